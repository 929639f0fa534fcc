"""Rules on what changed since earlier periods."""

from collections.abc import Iterator
from typing import Any

from liftreport.notes.finding import Apart, Finding
from liftreport.notes.voice import top_depth
from liftreport.results.people import LARGE_PSI, NOTABLE_PSI
from liftreport.results.periods import TrendPoint
from liftreport.results.whole import Results, Severity
from liftreport.stats.intervals import TREND_ALPHA, Estimate, difference, direction, trend_direction

MATERIAL_GAIN = 0.01
"""A fall that is beyond chance but smaller than this, and than a tenth of the gain, does not change the badge."""


def change(results: Results) -> Iterator[Finding]:
    points, lead = results.lead_trend, results.lead
    if len(points) < 2:
        return
    first, before, now = points[0], points[-2], points[-1]
    if (now.rows, now.base_rate, now.auc.value) == (before.rows, before.base_rate, before.auc.value):
        yield Finding("same_data", "warning", period=before.period)
        return
    if results.setup.experiment:
        return
    gap, facts = difference(now.gain, before.gain), {"depth": top_depth(lead), **_gains(now, before)}
    side = trend_direction(gap)
    if not lead.judged:
        yield Finding("gain_steady.few", **facts)
    elif side > 0:
        yield Finding("gain_rose", **facts)
    elif side < 0:
        yield Finding("gain_fell", "warning" if _is_material(gap, before) else "info", **facts)
    else:
        yield Finding("gain_steady", **facts | {"gain": now.gain.value, "before": before.gain.value})
    # A slow slide never shows from one period to the next.
    slide = difference(now.gain, first.gain)
    told = side < 0 and _is_material(gap, before)
    if lead.judged and not told and direction(slide, tests=50) < 0 and _is_material(slide, first):
        yield Finding("gain_slid", "warning", **_gains(now, first))


def effect_of(results: Results, point: TrendPoint) -> Estimate:
    """The effect on a contacted row that the trend shows: in an experiment, on a row of the lead model's list."""
    if results.setup.experiment:
        return point.uplift or Estimate()
    return point.effect.difference if point.effect else Estimate()


def last_two_campaigns(results: Results) -> list[TrendPoint]:
    """The last earlier period with a measured effect, and this one; empty unless there are both."""
    points = [point for point in results.lead_trend if effect_of(results, point).value is not None]
    return points[-2:] if len(points) > 1 and points[-1] is results.lead_trend[-1] else []


def effect_change(results: Results) -> Iterator[Finding]:
    if not (points := last_two_campaigns(results)):
        return
    before, now = (effect_of(results, point) for point in points)
    side, facts = trend_direction(difference(now, before)), {"period": points[-2].period}
    if side:
        severity: Severity = "warning" if side * results.good_sign < 0 else "info"
        yield Finding("effect_changed", severity, before=before.value, effect=now.value, **facts)
    elif results.setup.experiment:
        yield Finding("effect_steady", before=before.value, effect=now.value, **facts)


def _gains(now: TrendPoint, then: TrendPoint) -> dict[str, Any]:
    gain, before = now.gain.value or 0, then.gain.value or 0
    return {"gain": Apart(gain, before), "before": Apart(before, gain), "period": then.period}


def _is_material(change: Estimate, then: TrendPoint) -> bool:
    return abs(change.value or 0) >= min(MATERIAL_GAIN, (then.gain.value or 0) / 10)


def drift(results: Results) -> Iterator[Finding]:
    found = results.drift
    if found and found.psi >= NOTABLE_PSI and found.p_value < TREND_ALPHA:
        yield Finding("drift", "warning" if found.psi >= LARGE_PSI else "info", period=found.reference)


def not_compared(results: Results) -> Iterator[Finding]:
    """With the reason for the latest."""
    if earlier := [each for each in results.periods_left_out if each.reason != "pending"]:
        last = earlier[-1]
        facts = {"period": last.period, "settings": last.settings, "model": results.lead.model}
        yield Finding("not_compared", n=len(earlier), **facts).followed_by(f"not_compared.{last.reason}")
    if later := [each for each in results.periods_left_out if each.reason == "pending"]:
        periods = [each.period for each in later]
        yield Finding("not_in_yet", n=len(later), first=periods[0], period=periods[-1], day=later[0].known_on)
