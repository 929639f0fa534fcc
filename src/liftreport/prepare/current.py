"""Set rows whose outcome is not known yet beside the measured ones."""

from functools import partial
from typing import Literal

import narwhals as nw

from liftreport.base.errors import InputError, quoted
from liftreport.base.labels import as_text, fold_flag
from liftreport.base.spellings import Spellings
from liftreport.engines.choose import rows_of
from liftreport.plan.columns import Role
from liftreport.plan.stages import Reading
from liftreport.prepare.census import number_faults, stop_on_fault
from liftreport.prepare.keys import keys_of
from liftreport.prepare.people import Newcomers, People
from liftreport.prepare.periods import month_name, month_number
from liftreport.prepare.segments import MAX_SPELLINGS, MAX_VALUES, MISSING, OTHER, Coding
from liftreport.prepare.weights import weight_columns
from liftreport.results.ranking import SegmentValue
from liftreport.scoring.table import Table
from liftreport.sources.frames import coded, fetch, first_true
from liftreport.sources.source import UNREADABLE_DATE, Frame


def newcomers(
    reading: Reading, table: Table, frame: Frame, codings: dict[str, Coding], *, is_audience: bool
) -> Newcomers | None:
    """`frame` has some rows of `table`, and `codings` are the measured rows'. None for a month with no scores yet."""
    scored, counts = _scored(reading, table, frame)
    if not (counts["rows"] or is_audience):
        return None
    if not counts["rows"]:
        raise InputError(f"{table.source.name} has no rows with a score.", ("current",))
    blank, total = counts["left_out"], counts["rows"] + counts["left_out"]
    if is_audience and blank > reading.data.max_left_out * total:
        text = f"{blank:,.0f} of {total:,.0f} rows of {table.source.name} have no score, which is over the limit."
        raise InputError(" ".join([text, *table.hints.values()]), ("data", "max_left_out"))
    own = {name: _recode(coding, index, table, scored) for index, (name, coding) in enumerate(codings.items())}
    codes = {name: coding.code.cast(nw.Int8) for name, coding in own.items()}
    sizes = weight_columns([name for name in ("count", "weight") if name in scored.columns], [])
    engine = partial(rows_of, size=round(counts["rows"]), data=reading.data)
    people = People(scored.select(**keys_of(reading.models), **sizes, **codes), engine)
    period = None
    if "day" in scored.columns and (last := fetch(scored.select(nw.col("day").max()))[0]["day"]):
        if last == UNREADABLE_DATE:
            raise table.unreadable("day")
        period = month_name(month_number(last))
    traits = {name: coding.values for name, coding in own.items()}
    return Newcomers(
        people, traits, counts["weight"], round(counts["left_out"]), period, table.source.name, is_audience
    )


def _scored(reading: Reading, table: Table, frame: Frame) -> tuple[Frame, dict[str, float]]:
    """The rows with every score; and their number and weight, and the number left out."""
    faults = number_faults(table, reading.models)
    sizes = {name: nw.col(name).sum() for name in ("count", "weight") if name in frame.columns}
    marked = frame.with_columns(fault=first_true(((test, code) for code, test in enumerate(faults.values(), 1)), 0))
    counts = dict.fromkeys(("rows", "weight", "left_out"), 0.0)
    for row in fetch(marked.group_by("fault").agg(rows=nw.len(), **sizes)):
        fault, rows = [None, *faults][row["fault"]], row.get("count") or row["rows"]
        stop_on_fault(table, {"fault": fault}, faults, reading.models)
        if not fault:
            counts |= {"rows": rows, "weight": row.get("weight", rows)}
        elif fault.kind == "blank":
            counts["left_out"] += rows
    return marked.filter(nw.col("fault") == 0), counts


def _recode(coding: Coding, index: int, table: Table, rows: Frame) -> Coding:
    """Another source may store the same labels in other types, and have labels of its own."""
    values, first = list(coding.values), coding.values[0]
    if first.kind == "band":
        if Role.MEASURE.of(index) not in rows.columns:
            text = f"column {quoted(first.column)} holds numbers in the measured rows, but not in {table.source.name}."
            raise InputError(text, ("current",))
        return coding._replace(rows=None)

    def code_of(label: str, kind: Literal["value", "missing", "other"]) -> int:
        value = SegmentValue(first.column, label, first.name, kind)
        if value not in values:
            values.append(value)
        return values.index(value)

    column = Role.SEGMENT.of(index)
    counted = rows.group_by(column).agg(rows=nw.len()).sort("rows", column, descending=[True, False])
    stored = [row[column] for row in fetch(counted.head(MAX_SPELLINGS))]
    known = [value.value for value in values if value.kind == "value"]
    forms = Spellings([*known, *map(as_text, stored)]).forms
    if all(fold_flag(label) in ("0", "1", "") for label in forms):  # one file's True is another's 1
        forms = {label: fold_flag(label) for label in forms}
    codes = {forms[label]: code_of(label, "value") for label in known}
    has_other = any(value.kind == "other" for value in values)
    for label in map(as_text, stored):
        if forms[label] not in codes and not has_other and len(values) < 2 * MAX_VALUES:
            codes[forms[label]] = code_of(label, "value") if label else code_of(MISSING, "missing")
    if any(value.kind == "missing" for value in values):
        codes[""] = code_of(MISSING, "missing")
    matched = {each: codes[forms[as_text(each)]] for each in stored if forms[as_text(each)] in codes}
    others = code_of(OTHER, "other") if len(matched) < len(stored) else 0
    return Coding(values, coded(nw.col(column), matched, others), merged=[])
