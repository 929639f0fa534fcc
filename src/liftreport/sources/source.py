"""What every source of rows offers, and how a config's column names are found in it."""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Protocol

import narwhals as nw

from liftreport.base.errors import InputError, Problem, quoted, suggest
from liftreport.base.labels import fold_name
from liftreport.plan.columns import Want

Frame = nw.LazyFrame[Any]

UNREADABLE_DATE = date(9876, 5, 4)
"""Stands for a cell that is not a date. Not 9999-12-31, which real data uses for "no end"."""

WHERE = ("data", "where")
SAMPLE_ROWS = 2000

ZONE_SUFFIX = r":[0-9]{2}(?:[.][0-9]+)?(?: ?[AP]M)? ?(Z|[-+][0-9]{2}(?::?[0-9]{2})?|[A-Z][A-Za-z/_]{2,})(?:[\[].*)? *$"
"""Finds the offset or zone at the end of a timestamp's text."""
THOUSANDS_OR_DECIMAL = r"[^0-9.,e]*[1-9][0-9]{0,2}[.,][0-9]{3}[^0-9.,e]*"
"""A number such as 1.143, whose mark proves nothing."""
UTC_NAMES = r"(Etc/)?(UTC|GMT)|Z|[-+]00(:?00)?"


class Source(Protocol):
    name: str
    """For the report: holds no folder and no password."""
    files: Sequence[Path]
    written: float | None
    """When its files were last changed, if it has any: here or in a store."""
    columns: list[str]
    totals_rows: int
    hidden_rows: int

    def read(self, wanted: Mapping[str, Want], where: str | None = None, *, slice_by: str | None = None) -> Frame:
        """The wanted columns under their keys, plus a boolean "kept" if there is a condition.

        `slice_by` names a column that the frame will be filtered by many times.
        """

    def unreadable(self, want: Want, where: str | None = None) -> InputError:
        """The error for a number or date column's first cell that cannot be read."""


def find_columns(wanted: Mapping[str, Want], columns: Sequence[str], source: str) -> dict[str, int]:
    """The position of each wanted column. A name as typed wins over one that differs in case or spacing."""
    folded = [fold_name(column) for column in columns]
    found, problems = {}, []
    for alias, want in wanted.items():
        name = fold_name(want.column)
        matches = [i for i, column in enumerate(columns) if column.strip() == want.column.strip()]
        matches = matches or [i for i, column in enumerate(folded) if column == name]
        if len(matches) == 1:
            found[alias] = matches[0]
        elif matches:
            text = f"{source} has {len(matches)} columns named {quoted(want.column)}. Rename all but one."
            problems.append(Problem(text, want.key))
        else:
            hint = suggest(want.column, filter(None, map(str.strip, columns)), "Its columns are")
            if want.key == WHERE:
                hint += f" If it is text, put it in single quotes: '{want.column}'."
            problems.append(Problem(f"no column {quoted(want.column)} in {source}. {hint}", want.key))
    if problems:
        raise InputError(list(dict.fromkeys(problems)))
    return found
