"""What a list's holdout could show, told from the measured rows."""

from fractions import Fraction

from liftreport.base.errors import InputError
from liftreport.base.top import Top
from liftreport.measure.holdout import power_of
from liftreport.plan.resolve import Plan
from liftreport.results.campaign import HoldoutPower
from liftreport.results.whole import Results
from liftreport.stats.contrast import FEWEST_ROWS
from liftreport.stats.power import smallest_effect
from liftreport.targets.size import measured_at


def describe_power(plan: Plan, index: int, size: int, count: int, held: int) -> str:
    """For model `index`'s list of `size` among `count` rows, of which `held` are held out."""
    if min(held, size - held) < FEWEST_ROWS:
        return f"that is too few to measure an effect, which takes {FEWEST_ROWS} of each group"
    try:
        results = measured_at(plan, Top(Fraction(size, count)), count)
    except InputError:  # a rate of a half is the hardest case
        return f"{_detects(smallest_effect(0.5, size, held, 1))} at worst, as the measured rows cannot be read"
    if not (money := results.campaign):
        return _detects(_without_a_campaign(results, index, size, held))
    listed, retention = money.models[index].plan, money.assumptions.kind == "retention"
    power = power_of(listed, held, retention=retention, contacted=not (retention or results.effect))
    tested = (
        "the measured effect" if money.basis == "measured_effect" else f"a success rate of {money.success_rate:.0%}"
    )
    return f"{_detects(power.smallest_effect)}{_as_success_rate(power)}; {_needed(power, size)} to test {tested}"


def _without_a_campaign(results: Results, index: int, size: int, held: int) -> float | None:
    """Without an aim, the larger of a rise and a fall."""
    top = results.overall[index].top
    signs = [results.good_sign] if results.good_sign else [1, -1]
    effects = [smallest_effect(min(top.positives / top.rows, 1), size, held, sign) for sign in signs]
    return max(filter(None, effects), default=None)


def _detects(effect: float | None) -> str:
    if effect is None:
        return "that could not show an effect of any size"
    return f"four times in five, that would show an effect of {effect * 100:.2g} points"


def _as_success_rate(power: HoldoutPower) -> str:
    return f" (a success rate of {power.smallest_success_rate:.0%})" if power.smallest_success_rate else ""


def _needed(power: HoldoutPower, size: int) -> str:
    if not power.rows_needed:
        return "even half of this list would be too few"
    return f"hold out at least {power.rows_needed:,} ({power.rows_needed / size:.1%})"
