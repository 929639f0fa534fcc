"""Turn a period's figures into its record, for this period and for the earlier months of a dated file."""

import math
from collections.abc import Iterable
from dataclasses import replace

from liftreport.history.gates import apply_gates
from liftreport.history.record import Record, Timeline
from liftreport.measure.period import Period
from liftreport.measure.slice import Slice
from liftreport.plan.stages import Measuring
from liftreport.prepare.rows import Prepared
from liftreport.prepare.trial import Trial
from liftreport.results.periods import GateResult, PeriodLeftOut, TrendPoint
from liftreport.stats.intervals import Estimate


class Recorder:
    """Gathers a period's slices into its record, and tests the gates on it."""

    def __init__(self, period: Period, name: str) -> None:
        self.period = period
        self.record = Record(name, period.earlier.basis, str(period.top), True, [])
        self.paired: dict[int, Estimate] = {}

    def add(self, slices: Iterable[Slice]) -> "Recorder":
        for part in slices:
            self.record.figures.extend(figures.stored() for figures in self.period.figures(part))
            self.paired |= self.period.paired(part)
        return self

    def finish(self) -> tuple[Record, list[GateResult]]:
        gates = apply_gates(self.period.plan.gates, self.record, self.period.earlier, self.paired)
        return replace(self.record, passed=all(gate.status in ("passed", "skipped") for gate in gates)), gates


def with_earlier_months(plan: Measuring, prepared: Prepared, stored: Timeline) -> tuple[Timeline, list[Record]]:
    """Measure the file's earlier months, as if each had been run in its turn, unless history has all of it."""
    records: list[Record] = []
    due = {
        name: total
        for name, total in prepared.earlier_totals.items()
        if not _suffices(stored.of(name), plan, total, prepared.earlier_trials.get(name))
    }
    months = prepared.earlier.split("month") if prepared.earlier and due else {}
    for place, name in enumerate(prepared.earlier_totals):
        if name in due:
            old = stored.of(name)
            versions = {figures["model"]: figures["version"] for figures in old.figures} if old else {}
            rows, trial = months[place], prepared.earlier_trials.get(name)
            period = Period(plan, rows, due[name], prepared.segments, stored.before(name), trial, versions=versions)
            recorder = Recorder(period, name).add([period.overall()]).add(period.segment_slices({}, gated_only=True))
            record = recorder.finish()[0]
            if record != old:
                records.append(record)
            stored = stored.plus(record)
    return stored.before(prepared.period or ""), records


def periods_left_out(prepared: Prepared, unlike: list[PeriodLeftOut], trend: list[TrendPoint]) -> list[PeriodLeftOut]:
    """In order: the stored periods that are `unlike` this one, and the file's months that cannot be measured yet."""
    found = {each.period: each for each in unlike}
    found |= {name: PeriodLeftOut(name, "incomplete") for name in prepared.unmeasurable}
    found |= {name: PeriodLeftOut(name, "pending", known_on=day.isoformat()) for name, day in prepared.pending.items()}
    return [found[name] for name in sorted(found.keys() - {point.period for point in trend})]


def _suffices(record: Record | None, plan: Measuring, total: float, trial: Trial | None) -> bool:
    """Whether a record is of these same rows, and holds every figure that the trend and the gates ask for."""
    asked = [(model.name, None, plan.top) for model in plan.models]
    gated = [(gate.model, gate.segment, gate.top) for gate in plan.gates]
    for model, segment, top in (*asked, *gated):
        found = record.find(model, segment) if record else None
        if not (found and found.curve and str(top) in found.gains):
            return False
        if not segment and bool(found.effect) != bool(trial and not trial.obstacle):
            return False
        if not (segment or math.isclose(found.rows, total)):
            return False
    return True
