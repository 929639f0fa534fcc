"""Whether the mark in 1.143 is decimal or stands between thousands."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from liftreport.sources.cells.text import UNREADABLE_NUMBER, is_quantity, number_pattern, number_sql, unless_missing
from liftreport.sources.source import THOUSANDS_OR_DECIMAL

_PATTERNS = {mark: re.compile(number_pattern(mark)) for mark in ".,"}
_UNCLEAR = re.compile(THOUSANDS_OR_DECIMAL)
_ANY_DIGIT = str.maketrans("023456789", "111111111")
_LEADING_ZERO = re.compile(r"\D*0")


class MarksSeen(NamedTuple):
    proven: set[str]
    """The marks that some cell proves to be decimal."""
    unclear: set[str]
    """The marks in cells such as 1.143."""
    bare: bool
    """Whether some cell is a whole number with no mark."""


def marks_in(cells: Iterable[str]) -> MarksSeen:
    """What cells show about their decimal mark.

    >>> marks_in(["0,25"]).proven, marks_in(["1,234.5"]).proven, marks_in(["1.234", "7"])
    ({','}, {'.'}, MarksSeen(proven=set(), unclear={'.'}, bare=True))
    """
    proven, unclear, bare = set(), set(), False
    # Cells that differ only in their digits, and not in a leading zero, show the same.
    unlike = {(cell.translate(_ANY_DIGIT), bool(_LEADING_ZERO.match(cell))): cell for cell in cells}
    for cell in unlike.values():
        if "e" in cell.lower() or not is_quantity(cell):  # a sheet's real numbers come with an exponent
            continue
        text = re.sub(r"[^\d.,'’\s]", "", cell).strip()
        text = re.sub(r"\s", " ", text)
        fitting = [mark for mark, pattern in _PATTERNS.items() if pattern.fullmatch(text)]
        if _UNCLEAR.fullmatch(text):
            unclear.add("." if "." in text else ",")
        elif len(fitting) == 1:
            proven.add(fitting[0])
        elif fitting:
            bare = True
    return MarksSeen(proven, unclear, bare)


def proven_mark(own: MarksSeen, beside: set[str], given: str | None, separator: str) -> str | None:
    """A column's decimal mark, if it is known. `beside` holds the marks that the other number columns prove."""
    if len(own.proven) == 1 and not (given and own.unclear):
        return min(own.proven)
    thousands = not own.proven and own.unclear == {","} and beside == {"."} and separator != ";"
    return given or ("." if thousands else None)


def unproven_sql(text: str, own: MarksSeen, beside: set[str], separator: str, *, is_score: bool) -> str:
    """Read a column whose mark is not known. Any cell that the mark could change is unreadable."""
    # Commas between cells go with decimal points. Scores rank the same at either scale, if all have the point.
    points = separator == "," or (is_score and separator != ";")
    if points and "," not in beside and own == MarksSeen(proven=set(), unclear={"."}, bare=False):
        doubtful = f"NOT contains({text}, '.')"
    else:
        doubtful = f"contains({text}, '.') AND regexp_full_match({text}, '{THOUSANDS_OR_DECIMAL}')"
    unreadable = unless_missing(text, UNREADABLE_NUMBER)
    return f"CASE WHEN contains({text}, ',') OR ({doubtful}) THEN {unreadable} ELSE {number_sql(text, '.')} END"
