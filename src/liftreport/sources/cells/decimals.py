"""Whether the mark in 1.143 is decimal or stands between thousands."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from liftreport.config.inputs import Data
from liftreport.sources.cells.first_cells import FirstCells
from liftreport.sources.cells.part import Part, SqlCell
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


def evidence(cells: Iterable[str]) -> MarksSeen:
    """What cells show about their decimal mark.

    >>> evidence(["0,25"]).proven, evidence(["1,234.5"]).proven, evidence(["1.234", "7"])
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


class Decimals:
    """Reads the numbers in one part's text columns, each with the mark that its own cells prove.

    Where the first cells prove none, a cell that could change the answer is unreadable for the time being.
    If one turns up, `look_further` consults the whole column.
    """

    def __init__(self, part: Part, data: Data) -> None:
        self.part, self.data, self.given = part, data, data.decimal
        self.first_cells: dict[SqlCell, MarksSeen] = {}
        self.whole_column: dict[SqlCell, MarksSeen] = {}

    def sql(
        self, cell: SqlCell, text: str, sample: FirstCells, others: Sequence[SqlCell], is_score: bool
    ) -> tuple[str, bool]:
        """The SQL that reads `text`, and whether that is settled. `others` are the other number columns."""
        own = self.whole_column.get(cell) or self._first(cell, sample)
        if len(own.proven) == 1 and not (self.given and own.unclear):
            return number_sql(text, min(own.proven)), True
        if self.given:
            return number_sql(text, self.given), True
        settled = cell in self.whole_column
        if own.unclear and not own.proven and self.part.separator != ";":
            # Commas between cells go with decimal points. Scores rank the same at either scale.
            beside = {mark for other in others for mark in self._first(other, sample).proven}
            points = self.part.separator == "," or is_score
            if own.unclear == {"."} and points and not own.bare and "," not in beside:
                return _unless(text, f"NOT contains({text}, '.') OR contains({text}, ',')"), settled
            if own.unclear == {","} and beside == {"."}:
                return number_sql(text, "."), True
        unclear = f"contains({text}, '.') AND regexp_full_match({text}, '{THOUSANDS_OR_DECIMAL}')"
        return _unless(text, f"contains({text}, ',') OR ({unclear})"), settled

    def _first(self, cell: SqlCell, sample: FirstCells) -> MarksSeen:
        if cell not in self.first_cells:
            self.first_cells[cell] = evidence(sample.of(cell))
        return self.first_cells[cell]

    def look_further(self, cell: SqlCell, sample: FirstCells) -> None:
        self.whole_column[cell] = evidence(sample.patterns(cell))


def _unless(text: str, doubtful: str) -> str:
    """The number with a decimal point, unless the cell is doubtful."""
    return f"CASE WHEN {doubtful} THEN {unless_missing(text, UNREADABLE_NUMBER)} ELSE {number_sql(text, '.')} END"
