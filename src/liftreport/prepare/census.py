"""One pass that counts the rows by everything that decides how each is used."""

from datetime import date
from typing import Any, Literal, NamedTuple

import narwhals as nw

from liftreport.base.errors import InputError, quoted
from liftreport.plan.columns import Role
from liftreport.plan.models import ModelPlan
from liftreport.plan.yes_or_no import AMOUNTS
from liftreport.scoring.table import Table
from liftreport.sources.frames import fetch, first_true
from liftreport.sources.source import UNREADABLE_DATE

MAX_GROUPS = 500_000
LARGEST, SMALLEST = 1e100, 1e-100
"""Bounds on weights and values, which keep their squares finite."""
SIZES = ("exposure", "weight", "count")
"""The columns that say how much a row counts."""
MAY_BE_BLANK = ("value", "worth")


class Fault(NamedTuple):
    """What is wrong with a row's number in one of our columns."""

    kind: Literal["unreadable", "invalid", "zero", "blank"]
    column: str


class Group(NamedTuple):
    """Rows that are alike in all but their scores."""

    rows: int
    stored: int
    """The rows as stored, each once whatever its count."""
    weight: float
    outcome: Any
    fault: Fault | None
    kept: bool = True
    split: Any = None
    control: Any = None
    day: date | None = None
    blank_value: int = 0
    blank_worth: int = 0


def required_numbers(table: Table, models: list[ModelPlan]) -> list[str]:
    """The columns in which a blank leaves the row out. The first blank among them is the reason given."""
    sizes = [name for name in SIZES if name in table.wanted]
    return sizes + [model.times_column for model in models if model.times] + [model.column for model in models]


def take_census(table: Table, models: list[ModelPlan]) -> list[Group]:
    """Stops at a number that cannot be read or used."""
    frame, names, faults = table.frame, table.frame.columns, number_faults(table, models)
    keys = [name for name in ("outcome", "kept", "split", "control", "day") if name in names]
    each = nw.col("count").fill_null(0) if "count" in names else 1
    blanks = {f"blank_{name}": nw.col(name).is_null().cast(nw.Int32) * each for name in MAY_BE_BLANK if name in names}
    fault = first_true(((test, code) for code, test in enumerate(faults.values(), 1)), 0)
    marked = frame.with_columns(fault=fault, **blanks)
    if "weight" in names and "count" in names:  # an exposure is that of each counted row
        marked = marked.with_columns(weight=nw.col("weight") * each)
    sums = {name: nw.col(name).sum() for name in ("weight", "count", *blanks) if name in marked.columns}
    rows = fetch(marked.group_by(*keys, "fault").agg(rows=nw.len(), **sums).head(MAX_GROUPS))
    if len(rows) == MAX_GROUPS:
        text = "the outcome, split and control columns should each hold a few values, not thousands."
        raise InputError(f"{text} {AMOUNTS}", ("outcome",))
    kinds, groups = [None, *faults], []
    for row in rows:
        row["fault"] = kinds[row["fault"]]
        if row.get("kept", True):
            stop_on_fault(table, row, faults, models)
        count, row["stored"] = row.pop("count", None), row["rows"]
        if count is not None and not (row["fault"] and row["fault"].kind in ("unreadable", "invalid")):
            row["rows"] = int(count)
        row["weight"] = row.get("weight", row["rows"]) or 0.0
        groups.append(Group(**row))
    return [group for group in groups if group.rows]


def number_faults(table: Table, models: list[ModelPlan]) -> dict[Fault, nw.Expr]:
    """Tests in order of precedence."""
    names = table.frame.columns
    numbers = [name for name, want in table.wanted.items() if want.kind == "number" and name in names]
    faults = {Fault("unreadable", name): nw.col(name).abs() > 1.797e308 for name in numbers if name != "outcome"}
    for name in (*MAY_BE_BLANK, Role.NUMBER):
        if name in names:
            faults[Fault("invalid", name)] = nw.col(name).abs() > LARGEST
    for name in ("exposure", "weight"):
        if name in numbers:
            size = nw.col(name)
            faults[Fault("invalid", name)] = (size != 0) & ~size.is_between(SMALLEST, LARGEST)
            if name == "exposure" and Role.NUMBER in names:  # setting such a row aside would lose its amount
                faults[Fault("invalid", name)] |= (size == 0) & (nw.col(Role.NUMBER) != 0)
            faults[Fault("zero", name)] = size == 0
    if "count" in names:
        count = nw.col("count")
        faults[Fault("invalid", "count")] = ~count.is_between(0, 1e12) | (count != count.floor())
        faults[Fault("zero", "count")] = count == 0
    for model in models:
        faults |= product_faults(model)
    return faults | {Fault("blank", name): nw.col(name).is_null() for name in required_numbers(table, models)}


def product_faults(model: ModelPlan) -> dict[Fault, nw.Expr]:
    """Score times a column ranks by expected value only if the score is a probability and the column an amount."""
    limits = {model.times_column: LARGEST, model.column: 1.0} if model.times else {}
    return {Fault("invalid", name): ~nw.col(name).is_between(0, most) for name, most in limits.items()}


def product_error(model: ModelPlan, fault: Fault, example: float) -> InputError:
    if fault.column == model.column:
        text = f"needs a probability from 0 to 1, but the model has the score {example:g}."
    else:
        text = f"column {quoted(model.times)} holds {example:g}. It must be from 0 to {LARGEST:g}."
    return InputError(text, model.key("times"))


def stop_on_fault(table: Table, row: dict[str, Any], faults: dict[Fault, nw.Expr], models: list[ModelPlan]) -> None:
    if row.get("day") == UNREADABLE_DATE:
        raise table.unreadable("day")
    fault = row["fault"]
    if fault and fault.kind == "unreadable":
        raise table.unreadable(fault.column)
    if fault and fault.kind == "invalid":
        example = fetch(table.frame.filter(faults[fault]).select(fault.column).head(1))[0][fault.column]
        for model in models:
            if fault in product_faults(model):
                raise product_error(model, fault, example)
        rule = {
            "weight": f"A weight is 0, or from {SMALLEST:g} to {LARGEST:g}.",
            "exposure": f"An exposure is from {SMALLEST:g} to {LARGEST:g}, or 0 in a row with no amount.",
            "count": "A count is a whole number from 0 to 1e12; use data.weight for fractions.",
        }.get(fault.column, f"The limit is {LARGEST:g}.")
        want = table.wanted[fault.column]
        raise InputError(f"column {quoted(want.column)} holds {example:g}. {rule}", want.key)
