"""The rows under a header in a grid of cells: without empty rows, repeated headers, totals or a footer.

A word such as Total raises the question whether a row is a customer's; the cells answer it.
"""

import math
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import chain, islice
from typing import Any

from liftreport.base.errors import InputError, quoted
from liftreport.base.labels import fold_name
from liftreport.sources.cells.text import is_number
from liftreport.sources.files.ordinary_rows import Row, RowSample, count_filled, text_at

HEAD_ROWS = 100
"""How far down the header is looked for."""
TAIL_ROWS = 100
LONGEST_FOOTER = 12
SAMPLE_ROWS = 1000
LAST_ROWS = 6
"""How far from the end a row of sums is looked for, if no word announces it."""

_LABEL = re.compile(
    r"\W*((grand |sub ?)?totals?( général| general)?|totaal|totale|sum|summe|somme|gesamt\w*"
    r"|average|avg|mean|mittelwert|durchschnitt|moyenne)\b\W*(\(.*\))?",
    re.I,
)
_GROUP_LABEL = re.compile(r".+ (Total|Ergebnis)")
"""As Excel labels a subtotal: North Total."""


def label_position(row: Row) -> int | None:
    """Where the row says "Total" or the like, if its first filled cell does."""
    for position, cell in enumerate(row):
        if text := str(cell).strip():
            return position if _LABEL.fullmatch(text) or _GROUP_LABEL.fullmatch(text) else None
    return None


class RawTable:
    """A header and whatever stands under it. `rows` starts a pass over that."""

    skipped = 0
    """How many rows of totals and remarks have been passed over."""

    def __init__(self, rows: Callable[[], Iterable[Row]], header: list[str], name: str, id_column: str | None) -> None:
        self.rows, self.header, self.name = rows, header, name
        names = list(map(fold_name, header))
        self.id = names.index(fold_name(id_column)) if id_column and fold_name(id_column) in names else None

    def read_body(self, readers: Sequence[tuple[int, Callable[[Any], str]]]) -> list[Any]:
        """An Arrow text column for each position and the function that turns its cells into text."""
        import pyarrow as pa

        chunks: list[list[Any]] = [[] for _ in readers]
        rows = self._body()
        while batch := list(islice(rows, 20_000)):
            for column, (position, reader) in zip(chunks, readers, strict=True):
                column.append(pa.array([reader(row[position]) or None for row in batch], pa.string()))
        return [pa.chunked_array(column, pa.string()) for column in chunks]

    def _body(self) -> Iterator[Row]:
        """Each row, as wide as the header. Counts the others in `skipped`."""
        header, width, number = self.header, len(self.header), 0
        tail: deque[Row] = deque(maxlen=TAIL_ROWS)
        remarks: dict[int, Row] = {}  # rows of one cell after a break, held back until it is clear what follows
        after_break = after_totals = False
        for row in self.rows():
            first = row[0] if row else ""
            if type(first) is str and not first[-1:].isdigit():  # spares most rows the slower tests
                if not first.strip() and not count_filled(row):
                    after_break = True
                    continue
                if self._is_totals(row, number + 1):
                    self.skipped += 1
                    after_break = after_totals = True
                    continue
            if row == header:
                continue
            number += 1
            if after_break:
                if count_filled(row) == 1 < width:
                    remarks[number] = row
                    continue
                yield from (self._fit(held, place) for place, held in remarks.items())
                remarks, after_break, after_totals = {}, False, False
            tail.append(row)
            yield row if len(row) == width else self._fit(row, number)
        self._check_end(list(tail), number - len(remarks))
        if 0 < len(remarks) <= LONGEST_FOOTER and self.sample.is_footer(remarks.values(), after_totals=after_totals):
            self.skipped += len(remarks)
        else:
            yield from (self._fit(held, place) for place, held in remarks.items())

    def _fit(self, row: Row, number: int) -> Row:
        """A row may lack cells that the header does not name, or have empty ones beyond it."""
        width = len(self.header)
        if count_filled(row[width:]):
            cause = (
                "A separator inside a cell needs quotes around that cell, and so does a decimal comma. "
                "Or a column has no name."
            )
        elif count_filled(self.header[len(row) :]):
            cause = "If it is a note or a footer, delete it; otherwise the file may be cut short."
        else:
            return [*row, *[""] * (width - len(row))]
        raise InputError(f"row {number:,} of {self.name} has {len(row)} cells, but the header has {width}. {cause}")

    def _table_rows(self) -> Iterator[Row]:
        return (row for row in self.rows() if row != self.header and count_filled(row) > 1)

    @cached_property
    def sample(self) -> RowSample:
        first = islice(self._table_rows(), SAMPLE_ROWS)
        return RowSample((row for row in first if label_position(row) is None), len(self.header))

    def needs_care(self, head: Sequence[Row], tail: Sequence[Row]) -> bool:
        """Whether a file's first or last rows show a sign of totals or a footer."""
        tail = [row for row in tail if count_filled(row) and row != self.header]
        if len(self.header) == 1 or not tail:
            return False
        if count_filled(tail[-1]) == 1 or label_position(tail[-1]) is not None or any(self._possible_sums(tail)):
            return True
        return not all(map(self._is_customer, [*head, *tail]))

    def _is_totals(self, row: Row, number: int) -> bool:
        """Stops at a labelled row that is proved to be neither totals nor a customer's."""
        if (label := label_position(row)) is None or self._is_customer(row):
            return False
        if self.sample.columns[label].numeric or self._has_gap(row):
            return True
        unusual = [at for at in self._numbers_in(row) if text_at(row, at) not in self.sample.columns[at].values]
        if any(self._sums_up(row, at, labelled=True) for at in unusual):
            return True
        if label == self.id and all(self._is_near(row, at) for at in unusual):  # enough for any row but the last
            return False
        raise self._doubtful(row, label, number)

    def _check_end(self, tail: Sequence[Row], last_number: int) -> None:
        """Stop at a last row that passed for a customer's, but sums up the others."""
        if len(self.header) == 1 or not tail:
            return
        for index, position in self._possible_sums(tail):
            if self._sums_up(tail[index], position, below=tail[index:]):
                raise InputError(
                    f"row {last_number - (len(tail) - 1 - index):,} of {self.name} holds the sum of column "
                    f"{quoted(self.header[position])}. Delete the totals row."
                )
        last = tail[-1]
        if (label := label_position(last)) is not None:
            numbers = self._numbers_in(last)
            fractions = not all(text_at(last, at).isdigit() for at in numbers)
            is_means = fractions and all(self._sums_up(last, at, labelled=True) for at in numbers)
            if is_means or not self._is_customer(last):
                raise self._doubtful(last, label, last_number)

    def _doubtful(self, row: Row, label: int, number: int) -> InputError:
        return InputError(
            f"row {number:,} of {self.name} starts with {quoted(row[label])}, and may be a totals row or a "
            "customer's. Delete it if it is totals. If not, give it an id of its own in the column that data.id names."
        )

    def _is_customer(self, row: Row) -> bool:
        """Whether a row has no label, an id of its own, or the cells of an ordinary row."""
        label = label_position(row)
        if label is None or label >= len(self.header) or not self.sample.rows:
            return True
        if self.id is not None:
            own = text_at(row, self.id)
            if own and not _LABEL.fullmatch(own):
                return True
            if not own and self.sample.columns[self.id].never_blank:
                return False
        in_category = label != self.id and self.sample.columns[label].repeats
        if self.sample.columns[label].numeric or (self._has_gap(row) and not in_category):
            return False
        return self._fits(row, label)

    def _has_gap(self, row: Row) -> bool:
        return any(column.never_blank and not text_at(row, at) for at, column in enumerate(self.sample.columns))

    def _fits(self, row: Row, label: int) -> bool:
        """Whether some cell describes one customer, and no column of 0 and 1 holds a sum or a mean."""
        described = False
        for position, column in enumerate(self.sample.columns):
            text = text_at(row, position)
            if not text or position == label or _LABEL.fullmatch(text):
                continue
            if column.zero_or_one and text not in ("0", "1"):
                return False
            if column.zero_or_one or not is_number(text) or (column.repeats and text in column.values):
                described = True
        return described

    def _is_near(self, row: Row, position: int) -> bool:
        """Whether a number is no further from its column's numbers than they are from each other."""
        own, *others = (number or 0 for number in _numbers([row, *self.sample.rows], position))
        spread = max(others) - min(others)
        return not self.sample.columns[position].zero_or_one and min(others) - spread <= own <= max(others) + spread

    def _numbers_in(self, row: Row) -> list[int]:
        """The positions at which a row fills a column of numbers, other than the ids."""
        return [position for position in self.sample.numeric if position != self.id and text_at(row, position)]

    def _possible_sums(self, tail: Sequence[Row]) -> Iterator[tuple[int, int]]:
        """The row and column of each number, near the end, that is large enough to be a sum of those before it."""
        last = range(len(tail))[-LAST_ROWS:]
        for position in range(len(self.header)):
            if any(is_number(text_at(tail[index], position)) for index in last):
                numbers = [number or 0 for number in _numbers(tail, position)]
                for index in last:
                    before = list(filter(None, numbers[:index]))
                    if len(before) >= 5 and numbers[index] > max(before) and numbers[index] >= 0.99 * sum(before) > 0:
                        yield index, position

    def _sums_up(self, row: Row, position: int, *, labelled: bool = False, below: Sequence[Row] = ()) -> bool:
        """Whether a cell shows the sum of the customers that are not `below` it or, if `labelled`, their mean."""
        customers = (other for other in self._table_rows() if other not in (row, *below) and self._is_customer(other))
        shown, *others = _numbers(chain([row], customers), position)
        if shown is None or not (numbers := [number for number in others if number is not None]):
            return False
        rounding = 0.5 * 10 ** min(int(Decimal(repr(shown)).normalize().as_tuple().exponent), 0)
        if not labelled:  # rounding must not make 1 the sum of many small scores
            rounding = min(rounding, abs(shown) / 100)
        summaries = [sum(numbers), sum(numbers) / len(numbers)] if labelled else [sum(numbers)]
        return any(math.isclose(shown, summary, rel_tol=1e-6, abs_tol=rounding) for summary in summaries)


def _numbers(rows: Iterable[Row], position: int) -> list[float | None]:
    """A column's numbers, by its likelier decimal mark. Good enough to know a sum by, but not to report."""
    texts = [text_at(row, position).lower().replace("−", "-").replace("(", "-") for row in rows]
    decimal = "," if any(re.search(r",(\d\d?|\d{4,})\D*$|^0,", text) for text in texts) else "."
    digits = (re.sub(rf"[^-\de{decimal}]", "", text).replace(",", ".") if is_number(text) else "" for text in texts)
    return [float(text) if re.fullmatch(r"-?(\d+\.?\d*|\.\d+)(e-?\d\d?)?", text) else None for text in digits]
