"""Several classes: which there are, before any score is read; and each one's part of the table."""

from collections import Counter
from dataclasses import replace
from typing import Any

import narwhals as nw

from liftreport.base.errors import InputError, quoted
from liftreport.config.classes import unknown_classes
from liftreport.plan.class_labels import classes_among
from liftreport.plan.classes import with_classes
from liftreport.plan.columns import Role
from liftreport.plan.resolve import Plan
from liftreport.plan.stages import Reading
from liftreport.scoring.load import open_source
from liftreport.scoring.table import Table
from liftreport.sources.frames import fetch
from liftreport.sources.source import Frame, Source, find_columns

FIRST_ROWS = 2000


def with_settled_classes(plan: Plan) -> Plan:
    """For a command that has not opened the measured rows."""
    if not plan.reading.outcome.classes:
        return plan
    with open_source(plan.reading) as source:
        return settle_classes(plan, source)


def settle_classes(plan: Plan, source: Source) -> Plan:
    """If the plan has classes: the plan with a score for each model and class."""
    reading = plan.reading
    if not (names := reading.outcome.classes) or reading.models[0].class_:
        return plan
    if reading.outcome.all_classes:
        names = _all_classes(reading, source)
        entries, gated = [model.by_class for model in reading.models], [gate.class_ for gate in plan.measuring.gates]
        if problems := list(unknown_classes(names, entries, gated)):
            raise InputError(problems)
    plan = with_classes(plan, names)
    _check_apart(plan.reading, source)
    return plan


def _all_classes(reading: Reading, source: Source) -> list[str]:
    """The first rows already show a column of ids for what it is, which spares counting them all."""
    where = reading.data.where
    rows = source.read({"outcome": reading.columns["outcome"]}, where)
    rows = rows.filter(nw.col("kept")) if where else rows
    first = _tally(rows.head(FIRST_ROWS))
    return classes_among(first if len(first) > FIRST_ROWS / 4 else _tally(rows), reading.outcome)


def _tally(rows: Frame) -> Counter[Any]:
    found = fetch(rows.group_by("outcome").agg(rows=nw.len()).head(FIRST_ROWS))
    return Counter({row["outcome"]: row["rows"] for row in found})


def _check_apart(reading: Reading, source: Source) -> None:
    """Two classes must not share a column of scores, as they would if their names differ only in spacing or case."""
    models = [model for model in reading.models if model.column in reading.columns and not model.all_in_one]
    try:
        places = find_columns(
            {model.column: reading.columns[model.column] for model in models}, source.columns, source.name
        )
    except InputError as error:
        if not reading.outcome.negative and len(error.problems) < len(models):
            hint = "A value that means that nothing was chosen needs no score: name it in outcome.negative."
            error.problems = [replace(problem, text=f"{problem.text} {hint}") for problem in error.problems]
        raise
    owners: dict[tuple[int, int], str | None] = {}
    for model in models:
        if (first := owners.setdefault((model.index, places[model.column]), model.class_)) != model.class_:
            column = quoted(source.columns[places[model.column]])
            text = f"{quoted(first)} and {quoted(model.class_)} both have their scores in column {column}."
            raise InputError(f"{text} Give each class its own, in `scores`.", model.key())


def table_of_class(table: Table, reading: Reading, name: str) -> Table:
    """With this class's scores also under the names that a yes-or-no report has for them."""
    own = {Role.SCORE.of(model.index): model.column for model in reading.models if model.class_ == name}

    def aliased(by_column: dict[str, Any]) -> dict[str, Any]:
        return by_column | {alias: by_column[column] for alias, column in own.items() if column in by_column}

    frame = table.frame.with_columns(**{alias: nw.col(column) for alias, column in own.items()})
    return replace(table, frame=frame, wanted=aliased(table.wanted), inputs=aliased(table.inputs))
