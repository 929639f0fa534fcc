"""The rows under a header in a grid of cells: without empty rows, repeated headers, totals or a footer."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from liftreport.base.errors import InputError
from liftreport.sources.files.ordinary_rows import Row, count_filled
from liftreport.sources.files.totals import RawTable

HEAD_ROWS = 100
"""How far down the header is looked for."""
TAIL_ROWS = 100
LONGEST_FOOTER = 12


def read_body(table: RawTable, readers: Sequence[tuple[int, Callable[[Any], str]]]) -> list[Any]:
    """An Arrow text column for each position and the function that turns its cells into text."""
    import pyarrow as pa

    chunks: list[list[Any]] = [[] for _ in readers]
    rows = _body(table)
    while batch := list(islice(rows, 20_000)):
        for column, (position, reader) in zip(chunks, readers, strict=True):
            column.append(pa.array([reader(row[position]) or None for row in batch], pa.string()))
    return [pa.chunked_array(column, pa.string()) for column in chunks]


def _body(table: RawTable) -> Iterator[Row]:
    """Each row, as wide as the header. Counts the others in `table.skipped`."""
    header, width, number = table.header, len(table.header), 0
    tail: deque[Row] = deque(maxlen=TAIL_ROWS)
    remarks: dict[int, Row] = {}  # rows of one cell after a break, held back until it is clear what follows
    after_break = after_totals = False
    for row in table.rows():
        first = row[0] if row else ""
        if type(first) is str and not first[-1:].isdigit():  # spares most rows the slower tests
            if not first.strip() and not count_filled(row):
                after_break = True
                continue
            if table.is_totals(row, number + 1):
                table.skipped += 1
                after_break = after_totals = True
                continue
        if row == header:
            continue
        number += 1
        if after_break:
            if count_filled(row) == 1 < width:
                remarks[number] = row
                continue
            yield from (_fit(held, place, table) for place, held in remarks.items())
            remarks, after_break, after_totals = {}, False, False
        tail.append(row)
        yield row if len(row) == width else _fit(row, number, table)
    table.check_end(list(tail), number - len(remarks))
    if 0 < len(remarks) <= LONGEST_FOOTER and table.sample.is_footer(remarks.values(), after_totals=after_totals):
        table.skipped += len(remarks)
    else:
        yield from (_fit(held, place, table) for place, held in remarks.items())


def _fit(row: Row, number: int, table: RawTable) -> Row:
    """A row may lack cells that the header does not name, or have empty ones beyond it."""
    width = len(table.header)
    if count_filled(row[width:]):
        cause = (
            "A separator inside a cell needs quotes around that cell, and so does a decimal comma. "
            "Or a column has no name."
        )
    elif count_filled(table.header[len(row) :]):
        cause = "If it is a note or a footer, delete it; otherwise the file may be cut short."
    else:
        return [*row, *[""] * (width - len(row))]
    raise InputError(f"row {number:,} of {table.name} has {len(row)} cells, but the header has {width}. {cause}")
