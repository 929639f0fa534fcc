"""Rules on what the last campaign caused."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from liftreport.notes.finding import Finding
from liftreport.results.effect import BinEffect, Effect, SegmentEffect, TwoGroups
from liftreport.results.ranking import JUDGED_FROM
from liftreport.results.whole import Results, Severity
from liftreport.stats.intervals import Estimate, difference, direction, pooled

LOOKS = 2
"""A report looks for differences by bin, by segment and by arm, so each is held to half the usual level."""

Part = TypeVar("Part", bound=TwoGroups)


def more_or_fewer(value: float | None) -> str:
    return "fewer" if (value or 0) < 0 else "more"


def in_size(extra: Estimate) -> dict[str, Any]:
    """The facts of a count that a sentence calls more or fewer."""
    turned = extra.scaled(-1 if (extra.value or 0) < 0 else 1)
    return {"n": turned.value, "low": turned.low, "high": turned.high}


def leads_with_effect(results: Results) -> bool:
    return bool(results.effect and not results.effect.obstacle and not results.setup.experiment)


def what_happened(results: Results) -> Iterator[Finding]:
    if not (found := results.effect) or found.obstacle:
        return
    side = direction(found.difference)
    severity: Severity = "warning" if side * results.good_sign < 0 else "info"
    facts = {"contacted": found.contacted_rate.value, "holdout": found.holdout_rate.value}
    facts |= in_size(found.extra) if side else {"low": found.extra.low, "high": found.extra.high}
    message = f"effect.{more_or_fewer(side)}" if side else "no_effect"
    of_a_sample = "split" in results.setup.columns or results.setup.population_rate
    if not results.setup.experiment:
        finding = Finding(f"{message}.sample" if side and of_a_sample else message, severity, **facts)
        yield finding.followed_by("effect.sample") if of_a_sample else finding
        return
    net = found.net or Estimate()
    facts |= {"rows": found.contacted_rows, "cost": found.cost, "net": net.value, "least": net.low, "most": net.high}
    finding = Finding(f"{message}.test", **facts).followed_by("effect.test.money" if found.net else "effect.test.rows")
    yield finding.followed_by("effect.sample") if of_a_sample else finding


def obstacle(results: Results) -> Iterator[Finding]:
    if (found := results.effect) and found.obstacle:
        message = "no_effect.apart" if found.obstacle == "other_score" else f"no_effect.{found.obstacle}"
        rows = found.contacted_rows if found.obstacle == "few_contacted" else found.holdout_rows
        yield Finding(message, "warning", n=rows, model=results.setup.chosen_by)


def success_rate(results: Results) -> Iterator[Finding]:
    """The assumed rate against the measured one."""
    assumed, measured = results.setup.success_rate, results.effect.success_rate if results.effect else Estimate()
    if assumed is None or measured.low is None:
        return
    variant = {-1: "lower", 0: "fits", 1: "higher"}[direction(measured, assumed)]
    if variant == "fits" and not direction(measured):  # the range holds no effect too
        variant = "unclear"
    relied_on = not results.uplift
    money, needed = results.campaign, results.campaign and results.campaign.break_even
    if variant == "fits" and needed and measured.low < needed < assumed:
        variant = "may_not_pay"
    severity: Severity = "warning" if relied_on and variant in ("lower", "unclear", "may_not_pay") else "info"
    facts = {"measured": measured.value, "low": measured.low, "high": measured.high, "assumed": assumed}
    finding = Finding(f"success_rate.{variant}", severity, needed=needed, **facts)
    replaced = money and money.basis != "assumed_rate"
    yield finding.followed_by("success_rate.replaced") if replaced else finding


def too_few_to_plan(results: Results) -> Iterator[Finding]:
    found, money = results.effect, results.campaign
    if not results.setup.currency:
        return
    if results.uplift:
        if not money:
            yield Finding("no_plan.short_list", "warning")
    elif not found or found.obstacle:
        if not money:
            yield Finding("no_plan.no_rate", "warning")
    elif not money or (found.holdout_positives < JUDGED_FROM and results.setup.aim == "more"):
        finding = Finding(f"no_plan.{results.setup.aim}", "warning", n=found.holdout_positives)
        yield finding.followed_by("no_plan.rough" if money else "no_plan.none")


def measured(parts: Sequence[Part]) -> list[Part]:
    return [part for part in parts if part.difference.value is not None]


def _best_first(results: Results, parts: Sequence[Part]) -> list[Part]:
    """Those that have a figure. Without an aim, contact works better where it does more of what it does overall."""
    overall = results.effect.difference.value if results.effect else None
    sign = results.good_sign or (-1 if (overall or 0) < 0 else 1)
    return sorted(measured(parts), key=lambda part: -sign * (part.difference.value or 0))


def strongest_and_weakest(results: Results, parts: Sequence[Part], columns: int = 1) -> tuple[Part, Part] | None:
    """Of parts that share no row, if the two clearly differ. `columns` is the number of ways that rows are parted."""
    ordered = _best_first(results, parts)
    pairs = [(first, second) for place, first in enumerate(ordered) for second in reversed(ordered[place + 1 :])]
    for first, second in pairs:
        if direction(difference(first.difference, second.difference), tests=LOOKS * len(pairs) * columns):
            return first, second
    return None


def shown_bins(results: Results) -> list[BinEffect]:
    if results.setup.experiment:
        return results.uplift[0].bins
    return results.effect.bins if results.effect else []


def by_bin(results: Results) -> Iterator[Finding]:
    if pair := strongest_and_weakest(results, shown_bins(results)):
        first, second = pair
        facts = {"strong": first.bin, "weak": second.bin, **_two_effects(first, second)}
        yield Finding(_worded(results, f"effect_by_bin.{results.bin_word}", first), **facts)


def _worded(results: Results, message: str, best: TwoGroups) -> str:
    """Contact did not "work better" where it did the less harm."""
    return f"{message}.harm" if (best.difference.value or 0) * results.good_sign < 0 else message


def _harms_throughout(results: Results) -> bool:
    """Then the finding on the whole says so, and naming a part would acquit the rest."""
    overall = direction(results.effect.difference) if results.effect else 0
    helps = any(direction(each.difference) == results.good_sign for each in shown_bins(results))
    return overall * results.good_sign < 0 and not helps


def _two_effects(first: TwoGroups, second: TwoGroups) -> dict[str, Any]:
    return {"strong_effect": first.difference.value, "weak_effect": second.difference.value}


def harm(results: Results) -> Iterator[Finding]:
    """In one bin, or in all those from one down. The most certain stretch is named, with any harmed neighbours."""
    bins, bad = measured(shown_bins(results)), -results.good_sign
    if not bad or len(bins) < 2 or _harms_throughout(results):
        return
    stretches = [[each] for each in bins] + [bins[start:] for start in range(1, len(bins) - 1)]
    harmed = [each for each in stretches if direction(_joint_effect(each), tests=len(stretches)) == bad]
    if harmed:
        surest = max(
            harmed, key=lambda each: abs(_joint_effect(each).value or 0) / (_joint_effect(each).error or 1e-300)
        )
        start, stop = bins.index(surest[0]), bins.index(surest[-1]) + 1
        while start and direction(bins[start - 1].difference) == bad:
            start -= 1
        while stop < len(bins) and direction(bins[stop].difference) == bad:
            stop += 1
        stretch, effect = bins[start:stop], _joint_effect(bins[start:stop])
        first, last = stretch[0].bin, stretch[-1].bin
        on_list = stretch[0].span(results.setup.bins)[0] < results.lead.top.asked - 1e-9
        message = f"harm_in_list.{results.bin_word}" + (".several" if last > first else "")
        yield Finding(message, "warning" if on_list else "info", first=first, last=last, effect=effect.value)


def _joint_effect(bins: list[BinEffect]) -> Estimate:
    return pooled([each.difference for each in bins], [each.contacted_rows for each in bins])


def segment_columns(effect: Effect | None) -> list[list[SegmentEffect]]:
    columns: dict[str, list[SegmentEffect]] = {}
    for each in effect.segments if effect else []:
        columns.setdefault(each.segment.column, []).append(each)
    return list(columns.values())


def of_column(results: Results, values: list[SegmentEffect]) -> Finding | None:
    """What one segment column shows of the effect, if anything."""
    columns, name = segment_columns(results.effect), values[0].segment.name
    if len(values) < 2:
        return None
    for each in values:
        side = direction(each.difference, tests=sum(map(len, columns)))
        if side * results.good_sign < 0 and not _harms_throughout(results):
            return Finding(
                "harm_in_segment", "warning", column=name, segment=each.segment, effect=each.difference.value
            )
    if pair := strongest_and_weakest(results, values, len(columns)):
        first, second = pair
        return Finding(
            _worded(results, "effect_by_segment", first),
            column=name,
            strong=first.segment,
            weak=second.segment,
            **_two_effects(*pair),
        )
    sides = {direction(each.difference) for each in values}
    if sides in ({1}, {-1}):
        return Finding("effect_everywhere", column=name)
    return None


def by_segment(results: Results) -> Iterator[Finding]:
    found = [each for values in segment_columns(results.effect) if (each := of_column(results, values))]
    yield from [each for each in found if each.code != "effect_everywhere"] or found[:1]


def by_arm(results: Results) -> Iterator[Finding]:
    """Arms share their holdout, so two differ by their own rates."""
    if not (found := results.effect) or not found.arms:
        return
    if found.arms_are != "alike":
        yield Finding(f"arms.{found.arms_are}")
        return
    arms = _best_first(results, found.arms)
    if len(arms) < 2:
        return
    first, last = arms[0], arms[-1]
    clear = direction(difference(first.contacted_rate, last.contacted_rate), tests=LOOKS * math.comb(len(arms), 2))
    yield Finding(
        _worded(results, "arms_differ", first) if clear else "arms.close",
        strong=first.arm,
        weak=last.arm,
        **_two_effects(first, last),
    )
