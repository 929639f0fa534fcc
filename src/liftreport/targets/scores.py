"""Check a list's scores against the measured ones, before anybody is contacted."""

import logging
from dataclasses import replace

import narwhals as nw
import numpy as np

from liftreport.base.errors import GateError, InputError
from liftreport.measure.current import gated_psi, score_shift
from liftreport.plan.classes import plan_class, reading_of_class
from liftreport.plan.columns import Role
from liftreport.plan.models import ModelPlan
from liftreport.plan.resolve import Plan
from liftreport.plan.stages import Reading
from liftreport.prepare.census import take_census
from liftreport.prepare.classes import class_scopes, positives_of, rows_of_class
from liftreport.prepare.people import Crowd
from liftreport.prepare.rows import Prepared, prepare
from liftreport.prepare.scope import Scope
from liftreport.results.people import LARGE_PSI
from liftreport.scoring.current import CurrentTable
from liftreport.scoring.load import load_table, open_source
from liftreport.scoring.table import Table
from liftreport.sources.frames import fetch
from liftreport.stats.intervals import TREND_ALPHA

BROKEN_PSI = 1.0
log = logging.getLogger("liftreport")


def check_scores(plan: Plan, model: ModelPlan, table: Table, *, force: bool) -> None:
    """Warn if the scores in `table` have moved far. Stop if they look broken, unless `force`."""
    fault = _constant(table, model)
    if not fault:
        try:
            fault = _compare(plan, model, table)
        except InputError as error:
            log.warning(f"the scores were not checked, as they cannot be set beside the measured rows: {error}")
    if fault and not force:
        raise GateError(f"{fault} No list was written. Check how the rows were scored, or use --force.")
    if fault:
        log.warning(fault)


def _constant(table: Table, model: ModelPlan) -> str | None:
    score = nw.col(model.column)
    found = fetch(table.kept.select(rows=score.count(), low=score.min(), high=score.max()))[0]
    if found["rows"] > 1 and found["low"] == found["high"]:
        return f"every row of {table.source.name} has the score {found['low']:g}, so any list would be a random one."
    return None


def _compare(plan: Plan, model: ModelPlan, table: Table) -> str | None:
    """With several classes, the scores of each, since they all decide the best offer."""
    reading, name = _for_comparing(plan.reading, model), table.source.name
    with open_source(reading) as source:
        measured = load_table(reading, source)
        groups = take_census(measured, reading.models)
        scope, now = Scope(reading, measured, groups), CurrentTable(reading, table)
        if not model.class_:
            return _fault(plan, model, prepare(reading, measured, groups, scope, now), f"the scores of {name}")
        for class_, own_scope in class_scopes(scope, groups).items():
            if positives_of(own_scope, groups):
                own, (rows, own_now) = (
                    reading_of_class(reading, class_),
                    rows_of_class(class_, measured, own_scope, now),
                )
                prepared, scores = prepare(own, rows, groups, own_scope, own_now), f"the scores of {name} for {class_}"
                if fault := _fault(plan_class(plan, class_), own.models[0], prepared, scores):
                    return fault
    return None


def _fault(plan: Plan, model: ModelPlan, prepared: Prepared, scores: str) -> str | None:
    """`scores` says which they are."""
    assert prepared.crowd
    crowd = _in_common(prepared.crowd)
    assert crowd.current
    now = crowd.current.people
    for gate in plan.measuring.gates:
        if gate.metric == "psi" and gate.model == model.name and gate.max is not None:
            value = gated_psi(plan.measuring, crowd, now, gate)
            if value is not None and value > gate.max:
                return f"{scores} fail a gate: their PSI is {value:.3g}, and must be at most {gate.max:g}."
    shift = score_shift(crowd.measured, now, model, plan.reading.bins)
    if shift.psi < LARGE_PSI or shift.p_value >= TREND_ALPHA:
        return None
    moved = f"{scores} are spread quite unlike those that were measured (PSI {shift.psi:.2f})."
    if shift.psi < BROKEN_PSI:
        log.warning(f"{moved} The report's figures may not hold for this list.")
        return None
    return moved


def _for_comparing(reading: Reading, model: ModelPlan) -> Reading:
    """Of the measured rows, only their scores, segments and weights matter here."""
    scores = [each for each in reading.models if each.index == model.index]
    unused = Role.CONTROL, Role.VALUE, Role.WORTH, Role.ONLY, Role.EXPOSURE
    reading = reading.for_models(scores).without(*unused).without_profile()
    return replace(reading, data=reading.data.model_copy(update={"control": None}), slice_by=None)


def _in_common(crowd: Crowd) -> Crowd:
    """Within the segment values that both have, since a file may be one region's. A column with none is passed over."""
    assert crowd.current
    measured, now = crowd.measured, crowd.current.people
    for column, values in crowd.traits.items():
        usual, own = (each.tally({column: values})[column][0] > 0 for each in (measured, now))
        if (usual & own).any() and (usual != own).any():
            codes = np.flatnonzero(usual & own).tolist()
            measured, now = measured.only(column, codes), now.only(column, codes)
    return crowd._replace(measured=measured, current=crowd.current._replace(people=now))
