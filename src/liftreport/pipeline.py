"""Join the stages: plan, read, prepare, measure and write the notes."""

from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from liftreport.base.errors import InputError, quoted
from liftreport.base.labels import fold_name
from liftreport.config import Config
from liftreport.evidence.contacts import unused_control
from liftreport.evidence.mistakes import check_roles
from liftreport.history.record import Record, Timeline, basis_of
from liftreport.history.store import add_record, read_history
from liftreport.measure.bins import check_fixed_scores
from liftreport.measure.classes import joined
from liftreport.measure.offers import with_offers
from liftreport.measure.report import measure
from liftreport.notes.catalogue import check_messages, own_messages
from liftreport.notes.uplift import ranks_only_effect
from liftreport.notes.write import naming_unfit_editions, write_notes
from liftreport.output.overwrite import inputs_of
from liftreport.plan.classes import plan_class
from liftreport.plan.resolve import Plan, plan_edition, resolve
from liftreport.plan.stages import Reading
from liftreport.prepare.census import Group, take_census
from liftreport.prepare.classes import class_code, class_scopes, positives_of, rows_of_class
from liftreport.prepare.editions import Editions
from liftreport.prepare.keys import keys_of
from liftreport.prepare.rows import Prepared, prepare
from liftreport.prepare.scope import Scope
from liftreport.prepare.weights import Weights
from liftreport.report import Report
from liftreport.results.file import parts_of
from liftreport.results.people import Driver
from liftreport.results.whole import Results
from liftreport.scoring.classes import settle_classes
from liftreport.scoring.current import CurrentTable, blaming_current, open_current
from liftreport.scoring.drivers import drivers
from liftreport.scoring.load import load_table, open_source
from liftreport.scoring.table import Table
from liftreport.sources.ids import check_ids


@dataclass
class Run:
    """A report, and the records that history gains once it is written."""

    report: Report
    records: list[tuple[Path, Record]] = field(default_factory=list)

    def record(self) -> None:
        for folder, record in self.records:
            add_record(folder, record)


def build(config: Config, frame: Any = None, current_frame: Any = None) -> Run:
    """Work out the report and its editions. Writes nothing."""
    with config.locating():
        run = carry_out(resolve(config), frame, current_frame)
    origin: dict[str, Any] = {"inputs": tuple(path.absolute() for path in inputs_of(config)), "places": config.places}
    editions = {name: replace(edition, **origin) for name, edition in run.report.editions.items()}
    return Run(replace(run.report, editions=editions, **origin), run.records)


def carry_out(plan: Plan, frame: Any = None, current_frame: Any = None) -> Run:
    """The frames stand in for the plan's data and for its current rows."""
    with open_source(plan.reading, frame) as source, ExitStack() as stack:
        plan = settle_classes(plan, source)
        reading, now = plan.reading, stack.enter_context(_open_current(plan, current_frame))
        check_messages(plan)
        table = load_table(reading, source)
        groups = take_census(table, reading.models)
        scope = Scope(reading, table, groups)
        table.unused_control = unused_control(reading, source)
        if "id" in table.wanted:
            check_ids(table.kept, table.wanted["id"], source.name)
        run = _report_on(plan, table, groups, scope, now)
        for part in run.report.by_class().values() or [run.report]:
            check_fixed_scores([model for model in reading.models if model.class_ == part.setup.class_], part)
        if plan.editions:
            _add_editions(plan, run, table, scope, now)
        report, gated = run.report, {gate.model for gate in plan.measuring.gates}
        uplift = {
            item.model for item in report.uplift if plan.setup.experiment or ranks_only_effect(report, item.model)
        }
        if not reading.outcome.classes:  # the proofs are about one score and two outcomes
            check_roles(table, scope, report.overall, gated, uplift)
    return run


def _open_current(plan: Plan, frame: Any) -> AbstractContextManager[CurrentTable | None]:
    """With the scores of the lead model, and of those whose drift a gate tests."""
    if not plan.current:
        return nullcontext()
    gated = {gate.model for gate in plan.measuring.gates if gate.metric == "psi"}
    models = [model for model in plan.reading.models if model.index == 0 or model.name in gated]
    return open_current(plan.reading.for_models(models), plan.current, frame)


def _report_on(plan: Plan, table: Table, groups: list[Group], scope: Scope, now: CurrentTable | None) -> Run:
    if plan.reading.outcome.classes and not plan.setup.class_:
        return _report_on_classes(plan, table, groups, scope, now)
    return _report_on_prepared(plan, table, prepare(plan.reading, table, groups, scope, now), now)


def _report_on_classes(plan: Plan, table: Table, groups: list[Group], scope: Scope, now: CurrentTable | None) -> Run:
    """A yes-or-no report on each class that some row has, all from the one table, and what they show together."""
    scopes, runs = class_scopes(scope, groups), dict[str, Run]()
    plans = {name: plan_class(plan, name) for name in scopes}
    for name, own in scopes.items():
        if positives_of(own, groups) or not runs:  # if not even the commonest has a row, its report says so
            rows, own_now = rows_of_class(name, table, own, now)
            prepared = prepare(plans[name].reading, rows, groups, own, own_now)
            runs[name], measured = _report_on_prepared(plans[name], rows, prepared, own_now), prepared.frame
            del prepared  # one class's rows in memory are enough
    parts: dict[str, Results] = {name: Results(**parts_of(run.report)) for name, run in runs.items()}
    results = with_offers(joined(parts, plans), measured, class_code(list(scopes.values())), plan.reading.models)
    results = replace(results, notes=write_notes(results, plan.reading.kind.topics))
    look = next(iter(runs.values())).report.look
    return Run(Report(**parts_of(results), look=look), [each for run in runs.values() for each in run.records])


def _report_on_prepared(plan: Plan, table: Table, prepared: Prepared, now: CurrentTable | None) -> Run:
    basis = basis_of(plan.reading, prepared.summary.positive, plan.setup.only)
    stored = read_history(plan.history) if plan.history else []
    results, records = measure(plan.measuring, prepared, Timeline(basis, stored))

    files = tuple(table.source.files)
    messages = own_messages(plan.setup.locale, plan.messages)
    setup = replace(plan.setup, messages=messages, from_frame=not (table.source.written or plan.reading.data.url))
    results = replace(results, setup=setup, drivers=_drivers(plan.reading, results, table, prepared, now))
    results = replace(results, notes=write_notes(results, plan.reading.kind.topics))
    report = Report(**parts_of(results), look=replace(plan.look, data_files=files))
    return Run(report, [(plan.history, record) for record in records if plan.history])


def _drivers(
    reading: Reading, results: Results, table: Table, prepared: Prepared, now: CurrentTable | None
) -> list[Driver]:
    """Of the list that the profile describes, by the names that the report has for the columns."""
    lead, rows, cutoff = reading.models[0], prepared.frame, results.lead.top.cutoff
    if not lead.saved:
        return []
    if now and results.current:
        table, rows, cutoff = now.table, now.table.kept, results.current.cutoff
    listed = rows.filter(keys_of([lead])[lead.list_column] <= cutoff * lead.sign)
    names = {fold_name(trait.column): trait.name for trait in reading.traits if trait.name}
    return [Driver(names.get(fold_name(column), column), share) for column, share in drivers(table, lead, listed)]


def _add_editions(plan: Plan, run: Run, table: Table, scope: Scope, now: CurrentTable | None) -> None:
    whole, editions = run.report, Editions(plan.editions, table)
    with blaming_current():
        current_editions = now and Editions(plan.editions, now.table)
    depth = plan.measuring.depth(plan.measuring.top, whole.audience or whole.lead.rows)
    plan = replace(plan, setup=replace(plan.setup, overall_gates=_gate_trouble(whole)))
    for index, edition in enumerate(plan.editions):
        rows = editions.table_of(index)
        try:
            groups = take_census(rows, plan.reading.models)
            share = Weights(scope, groups, scope.months[-1:]).total(scope.months[-1]) / whole.lead.rows
            own = now._replace(table=current_editions.table_of(index)) if now and current_editions else None
            part = _report_on(plan_edition(plan, edition, depth, share), rows, groups, scope, own)
        except InputError as error:
            text = f"in edition {quoted(edition.name)}, {error.problems[0].text}"
            raise InputError(text, ("editions", index)) from None
        whole.editions[edition.name] = part.report
        run.records += part.records
    run.report = replace(whole, notes=naming_unfit_editions(whole, whole.editions))


def _gate_trouble(report: Report) -> Literal["failed", "inconclusive"] | None:
    if not report.passed:
        return "failed"
    return "inconclusive" if any(gate.status == "inconclusive" for gate in report.gates) else None
