"""What the ordinary rows of a grid look like, so that a header, a total or a remark can be told from one."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from liftreport.base.labels import MISSING
from liftreport.sources.cells.text import is_number

Row = Sequence[Any]


def text_at(row: Row, position: int) -> str:
    """A cell as trimmed text; empty where it is absent or spells a missing value."""
    text = str(row[position]).strip() if position < len(row) else ""
    return "" if text.lower() in MISSING else text.removesuffix(".0")


def count_filled(row: Row) -> int:
    """How many cells hold anything."""
    return sum(bool(str(cell).strip()) for cell in row)


def _pattern(text: str) -> str:
    """The same for all ids of one scheme: C0042 gives a9."""
    return "@" if "@" in text else re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "a", text))


class ColumnSample:
    """A sample of one column's cells."""

    def __init__(self, texts: list[str]) -> None:
        self.filled = [text for text in texts if text]
        self.values = set(self.filled)
        self.never_blank = len(self.filled) == len(texts)
        self.repeats = 0 < len(self.values) <= len(self.filled) / 2
        self.zero_or_one = bool(self.values) and self.values <= {"0", "1"}

    @cached_property
    def numeric(self) -> bool:
        return sum(map(is_number, self.filled)) > 0.8 * len(self.filled)

    def could_hold_id(self, text: str) -> bool:
        """Whether a text is built like the ids, codes or addresses in the column."""
        return bool(re.search(r"[\d@]", text)) and _pattern(text) in map(_pattern, self.values)

    def is_too_wordy(self, text: str) -> bool:
        """Whether a text is a sentence, or a line such as "Source: CRM", and so unlike the column's cells."""
        most_words = max((len(value.split()) for value in self.values), default=0)
        return len(text.split()) > most_words + 1 or ": " in text


class RowSample:
    """Some rows of a table, by column."""

    def __init__(self, rows: Iterable[Row], width: int) -> None:
        self.rows = [row for row in rows if count_filled(row)]
        self.columns = [ColumnSample([text_at(row, position) for row in self.rows]) for position in range(width)]

    @cached_property
    def numeric(self) -> list[int]:
        """The positions of the columns of numbers."""
        return [position for position, column in enumerate(self.columns) if column.numeric]

    def resembles(self, row: Row) -> bool:
        """Whether a row has numbers where the sample has them or, in a table without numbers, an id."""
        if not self.numeric:
            return any(column.could_hold_id(text_at(row, at)) for at, column in enumerate(self.columns))
        texts = [text_at(row, at) for at in self.numeric if text_at(row, at) or self.columns[at].never_blank]
        return bool(texts) and all(map(is_number, texts))

    def is_footer(self, remarks: Iterable[Row], *, after_totals: bool) -> bool:
        """Whether last rows of one cell each are words about the table, rather than ids with nothing else."""
        cells = [(text_at(row, at), column) for row in remarks for at, column in enumerate(self.columns)]
        if not self.rows or any(column.could_hold_id(text) for text, column in cells):
            return False
        return after_totals or any(column.is_too_wordy(text) for text, column in cells)
