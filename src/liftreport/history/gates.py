"""Test a period's figures against the config's gates."""

from dataclasses import replace
from typing import NamedTuple

from liftreport.base.labels import fold, fold_name
from liftreport.history.record import Figures, Record, Timeline
from liftreport.plan.stages import GatePlan
from liftreport.results.periods import GateResult, GateStatus
from liftreport.results.ranking import SegmentValue
from liftreport.stats.intervals import (
    ALPHA,
    TREND_ALPHA,
    Estimate,
    difference,
    direction,
    mean_of,
    rows_to_settle,
    trend_direction,
)
from liftreport.stats.metrics import METRICS

ROUNDING = 1e-12
PERIODS = 6
"""How many periods `previous` and `baseline` are the mean of."""
STATUSES: dict[str, GateStatus] = {
    "within": "passed",
    "no_earlier": "skipped",
    "none_usable": "skipped",
    "within_chance": "inconclusive",
}
"""By reason. Any other reason is a failure."""


class Reference(NamedTuple):
    """What a gate compares the figure with."""

    value: Estimate
    change: Estimate
    periods: list[str]
    """The earlier periods whose mean it is; none for another model."""


def names_segment(gate: GatePlan, segment: SegmentValue | None) -> bool:
    """Whether the gate is about these rows."""
    if not (gate.segment and segment):
        return not (gate.segment or segment)
    same_column = fold_name(gate.segment.column) == fold_name(segment.column)
    return same_column and fold(gate.segment.value) == fold(segment.value)


def apply_gates(
    gates: list[GatePlan], record: Record, earlier: Timeline, paired: dict[int, Estimate]
) -> list[GateResult]:
    """`paired` holds the differences for the gates against another model, by the gate's place."""
    return [_apply(gate, record, earlier, paired.get(i, Estimate())) for i, gate in enumerate(gates)]


def _apply(gate: GatePlan, record: Record, earlier: Timeline, paired: Estimate) -> GateResult:
    model, top = gate.model, str(gate.top)
    now, over_time = record.find(model, gate.segment), gate.over_time
    value = now.estimate(gate.metric, top).scaled(gate.sign).value if now else None
    reference = None
    if now and over_time and (top in now.gains or not METRICS[gate.metric].has_depth):
        reference = _earlier_periods(gate, now, top, earlier)
    elif gate.against and (other := record.find(gate.against, gate.segment)):
        reference = Reference(other.estimate(gate.metric, top).scaled(gate.sign), paired.scaled(gate.sign), [])

    if now and gate.metric == "psi" and not now.drift:
        reason = "no_earlier"
    elif value is None:
        reason = "undefined"
    elif breach := _breach(gate, value):
        reason = breach
    elif gate.max_drop is None:
        reason = "within"
    elif reference is None:
        reason = "no_earlier" if over_time else "undefined"
    else:
        reason = _judge_drop(reference, gate.max_drop)

    if reason == "no_earlier" and gate.over_time and earlier.records and not any(r.passed for r in earlier.alike):
        reason = "none_usable"

    needed = None
    if now and reference and reason == "within_chance":
        needed = rows_to_settle(reference.change, now.sample_rows, TREND_ALPHA if over_time else ALPHA)
    return GateResult(
        metric=gate.metric,
        status=STATUSES.get(reason, "failed"),
        value=value,
        reason=reason,
        model=model,
        segment=SegmentValue(gate.segment.column, gate.segment.value) if gate.segment else None,
        top=top if METRICS[gate.metric].has_depth else None,
        min=gate.min,
        max=gate.max,
        max_drop=gate.max_drop,
        against=gate.against,
        period=reference.periods[-1] if reference and reference.periods else None,
        periods=reference.periods if reference else [],
        reference=reference.value.value if reference else None,
        change=reference.change if reference else Estimate(),
        rows_needed=needed,
        over_time=over_time,
    )


def with_value(gate: GatePlan, result: GateResult, value: float) -> GateResult:
    """The worse of a `psi` gate's result and its result on this month's rows, whose PSI is `value`."""
    reason = _breach(gate, value) or "within"
    if result.status == "failed" or (reason == "within" and (result.value or 0) > value):
        return result
    return replace(result, status=STATUSES.get(reason, "failed"), value=value, reason=reason, on_current=True)


def _breach(gate: GatePlan, value: float) -> str | None:
    if gate.min is not None and value < gate.min - ROUNDING:
        return "below_min"
    return "above_max" if gate.max is not None and value > gate.max + ROUNDING else None


def _judge_drop(reference: Reference, max_drop: float) -> str:
    """A drop past the limit never passes. Chance decides only whether it is a failure."""
    change = reference.change
    if change.value is None:
        return "undefined"
    if -change.value <= max_drop + ROUNDING:
        return "within"
    side = trend_direction(change) if reference.periods else direction(change)
    return "dropped" if side < 0 else "within_chance"


def _earlier_periods(gate: GatePlan, now: Figures, top: str, earlier: Timeline) -> Reference | None:
    """The mean of the last periods that passed, or for `baseline` of the first."""
    records = [record for record in earlier.alike if record.passed]
    found: dict[str, Estimate] = {}
    for record in records if gate.against == "baseline" else reversed(records):
        then = record.find(now.model, gate.segment)
        estimate = then.comparable_with(now, gate.metric, top).scaled(gate.sign) if then else Estimate()
        if estimate.low is not None:
            found[record.period] = estimate
        if len(found) == PERIODS:
            break
    if not found:
        return None
    mean, current = mean_of(list(found.values())), now.estimate(gate.metric, top).scaled(gate.sign)
    change = difference(current, mean)
    if change.value is None and current.value is not None and mean.value is not None:
        change = Estimate(current.value - mean.value)
    return Reference(mean, change, sorted(found))
