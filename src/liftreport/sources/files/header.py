"""Find the header of a grid of cells, below any titles, and prove that it is one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from liftreport.base.errors import InputError, listing, quoted
from liftreport.base.labels import fold_name
from liftreport.sources.cells.text import is_number
from liftreport.sources.files.ordinary_rows import Row, RowSample, count_filled, text_at


class Header(NamedTuple):
    """A row that may be the header."""

    line: int
    matches: int
    """How many of the expected columns it names."""
    shape: tuple[bool, bool, int]
    """Whether it is about as wide as the other rows, whether it holds no number, and its width. More is better."""


def find_header(head: Sequence[Row], expected: Iterable[str]) -> Header | None:
    """The first row that names the most expected columns, or else the first full row."""
    names = set(map(fold_name, expected))
    rows = {line: row for line, row in enumerate(head) if count_filled(row)}
    if not rows:
        return None
    width = Counter(map(len, reversed(rows.values()))).most_common(1)[0][0]
    fullest = max(count_filled(row) for row in rows.values() if len(row) == width)
    enough = max(fullest - 1, min(fullest, 2))  # a column of row numbers may have no name

    def matches(row: Row) -> int:
        return len(names & {fold_name(cell) for cell in row if isinstance(cell, str)}) if names else 0

    line = next(iter(rows))
    if matches(rows[line]) < len(names) or count_filled(rows[line]) < enough:  # else no later row can be better
        line = max(rows, key=lambda line: (matches(rows[line]), count_filled(rows[line]) >= enough))
    row = rows[line]
    fits = len(row) > 1 and len(row) in (width, width - 1)
    return Header(line, matches(row), (fits, not any(is_number(str(cell)) for cell in row), len(row)))


def check_header(above: Sequence[Row], header: Row, below: Sequence[Row], expected: Iterable[str], name: str) -> None:
    """Stop if the header, or a supposed title above it, is a row of data."""
    sample = RowSample(below, len(header))
    if count_filled(header) > 1 and _is_data(header, sample, expected):
        raise InputError(
            f"{name} has no header: its first row, {_shown(header)}, looks like the others. "
            "Add a first row that names the columns."
        )
    for row in above:
        if len(row) >= len(header) and sample.resembles(row):
            raise InputError(
                f"{name} has a row of data above its header: {_shown(row)}. Move the header to the top, "
                "or delete that row."
            )


def _shown(row: Row) -> str:
    return quoted(listing(text_at(row, position) for position in range(len(row))))


def _is_data(header: Row, sample: RowSample, expected: Iterable[str]) -> bool:
    """A bare list of ids needs no header, so this is asked of wider tables only."""
    if not sample.numeric or not sample.resembles(header):
        return False
    numbers = [text for position in sample.numeric if (text := text_at(header, position))]
    if not all(map(str.isdigit, numbers)):
        return True
    # Whole numbers can be names: pandas calls the columns of an array 0, 1, ..., and a year can head a column.
    counted = len(numbers) > 1 and numbers == [str(number) for number in range(len(numbers))]
    if counted and not all(value.isdigit() for at in sample.numeric for value in sample.columns[at].values):
        return False
    names = {fold_name(name) for name in expected if not is_number(name)}
    return not any(
        fold_name(text_at(header, at)) in names and text_at(header, at) not in column.values
        for at, column in enumerate(sample.columns)
    )
