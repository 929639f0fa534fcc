"""Excel workbooks. Cells become text, so that they take the same way as a CSV's."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

import python_calamine as calamine
from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError, listing, quoted, suggest
from liftreport.base.labels import fold
from liftreport.config.inputs import Data
from liftreport.sources.cells.part import Part, Request, Scan, scan_arrays
from liftreport.sources.cells.text import EXCEL_LIMIT
from liftreport.sources.files.grid import HEAD_ROWS, RawTable
from liftreport.sources.files.header import check_header, find_header
from liftreport.sources.files.ordinary_rows import count_filled
from liftreport.sources.files.sheet_display import CodeFormat, Display, read_display

_SHEET = ("data", "sheet")

Grid = list[list[Any]]
Range = tuple[tuple[int, int], tuple[int, int]]


class Code(NamedTuple):
    """A whole number that the sheet shows as a code, such as 00042 or C42."""

    number: int
    form: CodeFormat

    def __str__(self) -> str:
        return self.form.show(self.number)


def stored_number(cell: Any) -> float:
    """The number in a cell, however it is shown. 0 if there is none."""
    if type(cell) is Code:
        return cell.number
    return cell if type(cell) in (float, int) else 0


def _text(cell: Any) -> str:
    if type(cell) is float and cell.is_integer():
        return str(int(cell))
    return cell.value if type(cell) is calamine.CellError else str(cell)


def _number(cell: Any) -> str:
    """An exponent marks a real number, whatever decimal mark the sheet's text cells use."""
    if type(cell) is float:
        if cell.is_integer() and abs(cell) < EXCEL_LIMIT:
            return str(int(cell))
        return text if "e" in (text := str(cell)) else text + "e0"
    if type(cell) is Code and cell.form.zeros <= 1:  # CHF 42 is an amount
        return str(cell.number)
    return _text(cell)


class ExcelSheet(Part):
    """The sheet that data.sheet names, or else the one visible sheet that has the most expected columns."""

    untyped = spreadsheet = True

    def __init__(self, path: Path, data: Data, expected: Sequence[str]) -> None:
        self.name, self.id_column = path.name, data.id
        with open_workbook(path) as book:
            sheets = {name: read_sheet(book, name) for name in self._candidates(book, data.sheet)}
            chosen, line = self._choose({name: grid for name, (grid, _) in sheets.items()}, expected)
            display = read_display(path, chosen)
        grid = as_shown(*sheets[chosen], display)
        self.columns, self.grid = list(map(_text, grid[line])), grid[line + 1 :]
        check_header(grid[:line], self.columns, self.grid[:HEAD_ROWS], expected, self.name)
        self.hidden_rows = sum(line < row < len(grid) and count_filled(grid[row]) > 0 for row in display.hidden_rows)

    def _choose(self, grids: dict[str, Grid], expected: Sequence[str]) -> tuple[str, int]:
        """The sheet with the table, and the line of its header."""
        found = {name: find_header(grid[:HEAD_ROWS], expected) for name, grid in grids.items()}
        headers = {name: header for name, header in found.items() if header}
        if not headers:
            raise InputError(f"{self.name} is empty.")
        most = max(header.matches for header in headers.values())
        best = [name for name, header in headers.items() if header.matches == most]
        if len(best) > 1:
            raise InputError(f"{self.name} has several sheets: {listing(map(quoted, best))}. Set data.sheet.", _SHEET)
        return best[0], headers[best[0]].line

    def _candidates(self, book: calamine.CalamineWorkbook, sheet: str | None) -> list[str]:
        sheets = [item for item in book.sheets_metadata if item.typ == calamine.SheetTypeEnum.WorkSheet]
        if sheet is None:
            return [item.name for item in sheets if item.visible == calamine.SheetVisibleEnum.Visible]
        if named := [item.name for item in sheets if fold(item.name) == fold(sheet)]:
            return named
        raise InputError(f"no sheet {quoted(sheet)} in {self.name}. {suggest(sheet, book.sheet_names)}", _SHEET)

    def open(self, db: DuckDBPyConnection, requests: Sequence[Request]) -> Scan:
        table = RawTable(lambda: self.grid, self.columns, self.name, self.id_column)
        if table.id is not None:
            self._check_long_ids(table.id)
        arrays = table.read_body([(position, _number if numeric else _text) for position, numeric in requests])
        self.totals_rows = table.skipped
        return scan_arrays(db, arrays)

    def _check_long_ids(self, position: int) -> None:
        """Excel keeps 15 digits of a number and makes the rest zeros. Other programs keep those below 2^53."""
        long = [number for row in self.grid if (number := stored_number(row[position])) >= EXCEL_LIMIT]
        if long and (max(long) >= 2**53 or all(cell % 10 == 0 for cell in long)):
            raise InputError(
                f"{self.name} stores ids such as {max(long):.14E} as numbers, which have lost their last digits. "
                "Export the ids again, as text.",
                ("data", "id"),
            )


@contextmanager
def open_workbook(path: Path) -> Iterator[calamine.CalamineWorkbook]:
    """A workbook whose faults come out as input errors."""
    try:
        with calamine.CalamineWorkbook.from_path(path) as book:
            yield book
    except (calamine.CalamineError, OSError, BadZipFile, ParseError, KeyError) as error:
        remedy = "Open it and save it again as .xlsx, without a password, or as CSV."
        raise InputError(f"cannot read {path.name} as a workbook: {error}. {remedy}") from None


def read_sheet(book: calamine.CalamineWorkbook, name: str) -> tuple[Grid, list[Range]]:
    """A sheet's cells, and its merged ranges."""
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except calamine.MergedCellsNotSupported:  # .ods, where read_display stops at any that matter
        sheet, merged = book.get_sheet_by_name(name, load_merged_cells=False), []
    grid: Grid = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    _fill_merged(grid, merged)
    return grid, merged


def as_shown(grid: Grid, merged: list[Range], display: Display) -> Grid:
    """A sheet's cells, with a `Code` for each number that its format makes one."""
    for row, column, form in display.codes:
        cell = grid[row][column] if row < len(grid) and column < len(grid[row]) else None
        if type(cell) in (float, int) and cell is not None and cell >= 0 and cell == int(cell):
            grid[row][column] = Code(int(cell), form)
    _fill_merged(grid, merged)  # again, with the cells as they are shown
    return grid


def _fill_merged(grid: Grid, merged: list[Range]) -> None:
    """A cell merged downwards speaks for each of its rows. A row with no cell of its own is only a taller row."""
    for (top, left), (bottom, _) in merged:
        for row in grid[top + 1 : bottom + 1]:
            if left < len(row) and count_filled(row):
                row[left] = grid[top][left]
