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
    except InputError:
        if plan.reading.kind.is_summed:
            return "what that could show is not known, as the measured rows cannot be read"
        hardest = smallest_effect(0.5, size, held, 1)
        return f"{_detects(hardest, of_amounts=False)} at worst, as the measured rows cannot be read"
    of_amounts, dispersion = results.lead.of_amounts, results.overall[index].top.dispersion
    if of_amounts and dispersion is None:
        return "what that could show is not known, as the measured list's amounts do not sum to over 0"
    if not (money := results.campaign):
        return _detects(_without_a_campaign(results, index, size, held), of_amounts=of_amounts)
    listed, retention = money.models[index].plan, money.assumptions.kind == "retention"
    power = power_of(
        listed, held, retention=retention, contacted=not (retention or results.effect), dispersion=dispersion
    )
    tested = (
        "the measured effect" if money.basis == "measured_effect" else f"a success rate of {money.success_rate:.0%}"
    )
    shown = _detects(power.smallest_effect, of_amounts=of_amounts)
    return f"{shown}{_as_success_rate(power)}; {_needed(power, size)} to test {tested}"


def _without_a_campaign(results: Results, index: int, size: int, held: int) -> float | None:
    """Without an aim, the larger of a rise and a fall."""
    top = results.overall[index].top
    signs = [results.good_sign] if results.good_sign else [1, -1]
    rate = top.positives / top.rows if results.lead.of_amounts else min(top.positives / top.rows, 1)
    effects = [smallest_effect(rate, size, held, sign, dispersion=top.dispersion) for sign in signs]
    return max(filter(None, effects), default=None)


def _detects(effect: float | None, *, of_amounts: bool) -> str:
    if effect is None:
        return "that could not show an effect of any size"
    size = f"{float(f'{effect:.2g}'):,.10g} a head" if of_amounts else f"{effect * 100:.2g} points"
    return f"four times in five, that would show an effect of {size}"


def _as_success_rate(power: HoldoutPower) -> str:
    return f" (a success rate of {power.smallest_success_rate:.0%})" if power.smallest_success_rate else ""


def _needed(power: HoldoutPower, size: int) -> str:
    if not power.rows_needed:
        return "even half of this list would be too few"
    return f"hold out at least {power.rows_needed:,} ({power.rows_needed / size:.1%})"
