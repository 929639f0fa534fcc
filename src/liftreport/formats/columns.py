"""Tables as a spreadsheet wants them: one value to a cell, and intervals in columns of their own."""

from collections.abc import Sequence
from dataclasses import dataclass

from liftreport.document.content import Cell, CellTable
from liftreport.notes.voice import NOTHING, Voice

Value = str | float | None


@dataclass(frozen=True)
class Column:
    header: str
    values: Sequence[Value]
    forms: Sequence[str]
    """The name of each value's number format."""
    words: bool = False
    """Whether it is set flush left."""


def with_ends(column: Column, intervals: Sequence[tuple[float | None, float | None]], say: Voice) -> list[Column]:
    """The column, and the ends of its intervals if it has any."""
    if all(low is None for low, _ in intervals):
        return [column]
    ends = zip(("low", "high"), zip(*intervals, strict=True), strict=True)
    return [column, *(Column(say(f"column.{end}", figure=column.header), each, column.forms) for end, each in ends)]


def _value(cell: Cell) -> Value:
    if cell.value is not None:
        return cell.value
    text = " · ".join(filter(None, (cell.text, cell.note)))
    return None if cell.text == NOTHING else text


def _remark(cell: Cell) -> str:
    """A number's small print, unless it is its range or share."""
    return cell.note if cell.value is not None and not cell.interval and cell.share is None else ""


def columns_of(table: CellTable, say: Voice) -> list[Column]:
    """A cell's range and its small print get columns of their own."""
    columns = []
    for index, header in enumerate(table.headers):
        cells = [row.cells[index] for row in table.rows]
        forms = [cell.form for cell in cells]
        column = Column(header, list(map(_value, cells)), forms, index in table.text_columns)
        columns += with_ends(column, [cell.interval or (None, None) for cell in cells], say)
        shares = [cell.share for cell in cells]
        if any(share is not None for share in shares):  # as text, a spreadsheet would read "(32%)" as minus 32%
            columns.append(Column(say("column.share_of", figure=header), shares, ["percent"] * len(cells)))
        notes = list(map(_remark, cells))
        if any(notes):
            columns.append(Column("", notes, forms, words=True))
    return columns
