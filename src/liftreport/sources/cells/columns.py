"""The SQL that reads a column of one part as its kind."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple

import narwhals as nw
from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError, quoted
from liftreport.base.labels import is_missing
from liftreport.config.inputs import Data
from liftreport.plan.columns import Role, Want
from liftreport.sources.cells import dates, decimals
from liftreport.sources.cells import text as cells
from liftreport.sources.cells.cell import SqlCell
from liftreport.sources.cells.currencies import check_signs
from liftreport.sources.cells.part import Part, Request, new_name
from liftreport.sources.midnights import check_midnights
from liftreport.sources.source import SAMPLE_ROWS, UNREADABLE_DATE, WHERE, find_columns
from liftreport.sources.vectors import entry_sum, positions_of, vector_shape

NUMERIC = ("number", "maybe_number", "whole", "auto")
SUMMED = (Role.OUTCOME, Role.VALUE, Role.WORTH, Role.TIMES)
DATED = ("date", "timestamp")
_SPARK_VECTOR = 'STRUCT("type" TINYINT, size INTEGER, indices INTEGER[], "values" DOUBLE[])'


class CellReading(NamedTuple):
    sql: str
    parsed: bool = False
    """Whether numbers or dates are read from text, which is slow and may find a cell unreadable."""
    settled: bool = True
    """False if an unreadable cell may only mean that the decimal mark is not known yet."""


def is_unreadable(sql: str, want: Want) -> str:
    """SQL that tests a value for the stand-in of an unreadable cell."""
    if want.kind in DATED:
        return f"{sql}::DATE = DATE '{UNREADABLE_DATE}'"
    return f"{sql} = {cells.UNREADABLE_WHOLE}" if want.kind == "whole" else f"isinf({sql})"


@contextmanager
def rare_steps_in_their_branch(db: DuckDBPyConnection) -> Iterator[None]:
    """DuckDB would lift the steps that rare cells share out of their branch, and run them on every cell."""
    db.execute("SET disabled_optimizers = 'common_subexpressions'")
    try:
        yield
    finally:
        db.execute("RESET disabled_optimizers")


class ColumnReader:
    """Opens a part for the `asked` columns. Their first cells say how to read them, but for the `unclear` ones."""

    def __init__(
        self, db: DuckDBPyConnection, part: Part, data: Data, asked: Sequence[Want], unclear: Collection[str]
    ) -> None:
        self.db, self.part, self.data, self.asked, self.unclear = db, part, data, asked, unclear
        found = find_columns({str(index): want for index, want in enumerate(asked)}, part.columns, part.name)
        self.positions = {want.column: position for want, position in zip(asked, found.values(), strict=True)}
        requests = list(dict.fromkeys(map(self._request, asked)))
        self.table, opened = part.open(db, requests)
        if part.sample_size:
            sample = f"FROM {self.table} USING SAMPLE reservoir({part.sample_size} ROWS) REPEATABLE (1)"
            self.table = new_name()
            db.execute(f"CREATE TEMP TABLE {self.table} AS {sample}")
        self._cells = {request: cell.on_clock(data.time_zone) for request, cell in zip(requests, opened, strict=True)}
        self._filled: dict[SqlCell, list[str]] = {}

    def _request(self, want: Want) -> Request:
        return Request(self.positions[want.column], self.part.spreadsheet and want.kind in (*NUMERIC, "flag"))

    def cell(self, want: Want) -> SqlCell:
        return self._cells[self._request(want)]

    @cached_property
    def _first_rows(self) -> dict[SqlCell, list[str | None]]:
        """One query serves all the columns that may have to be judged."""
        judged = list({self.cell(want) for want in self.asked if want.kind in NUMERIC + DATED or want.key == WHERE})
        texts = ", ".join(cell.text for cell in judged)
        rows = self.db.sql(f"SELECT {texts} FROM {self.table} LIMIT {SAMPLE_ROWS}").fetchall()
        return {cell: [row[index] for row in rows] for index, cell in enumerate(judged)}

    def first_cells(self, cell: SqlCell) -> list[str]:
        """A column's first cells that are not missing, as trimmed text."""
        if cell not in self._filled:
            first = self._first_rows[cell]
            found = [text.strip() for text in first if text and (text[-1].isdigit() or not is_missing(text))]
            if not found and len(first) == SAMPLE_ROWS:  # blank at first, so look further
                found = self._filled_cells(cell, cell.text, f"LIMIT {SAMPLE_ROWS}")
            self._filled[cell] = found
        return self._filled[cell]

    def _filled_cells(self, cell: SqlCell, select: str, rest: str) -> list[str]:
        rows = self.db.sql(f"SELECT {select} FROM {self.table} WHERE {cells.filled_sql(cell.text)} {rest}")
        return [text.strip() for (text,) in rows.fetchall()]

    def read(self, want: Want) -> CellReading | None:
        """None for a "maybe_number" column that holds no quantities."""
        cell = self.cell(want)
        if want.entry and (cell.stored == "nested" or (cell.stored == "text" and vector_shape(self.first_cells(cell)))):
            return CellReading(_entry_sql(self.db, cell, want.entry), parsed=True)
        if cell.stored != "text" and (sql := self._as_stored(cell, want)):
            return CellReading(sql)
        return self._from_text(cell, want)

    def _as_stored(self, cell: SqlCell, want: Want) -> str | None:
        """None if the cell's type is of no use for this kind."""
        stored, kind = cell.stored, want.kind
        number = cell.as_float(as_printed=want.meets_typed_numbers)
        decimal = cell.type.startswith("DECIMAL")
        if stored in ("whole", "real", "boolean") and kind in ("number", "maybe_number"):
            return number
        if (stored, kind) in (("boolean", "flag"), ("real", "label")):
            return number
        if stored == "whole" and kind == "whole":
            return f"{cell.sql}::{'HUGEINT' if decimal or re.match('U?HUGE|UBIG', cell.type) else 'BIGINT'}"
        if kind == "auto":
            return number if stored == "real" or (stored == "whole" and decimal) else cell.sql
        if (stored, kind) in (("whole", "label"), ("boolean", "label"), ("whole", "id")) and not decimal:
            return cell.sql
        if stored == "real" and kind == "id" and not decimal:
            self._check_digits(cell, want)
        if stored == "date" and kind in DATED:
            if cell.in_utc and not self.data.time_zone:
                self._check_midnights(cell.sql, want)
            return f"{cell.sql}::{kind}"
        return None

    def _from_text(self, cell: SqlCell, want: Want) -> CellReading | None:
        kind = want.kind
        if kind == "label":
            return CellReading(cell.printed)
        if kind == "flag":
            return CellReading(cells.flag_sql(cell.printed), parsed=True)
        if kind in DATED:
            return CellReading(self._date(cell, want), parsed=True)
        if kind == "whole":
            # A float's ".0" stays on, so that a long one does not pass for exact.
            text = cell.text if cell.type in ("DOUBLE", "FLOAT") else cell.printed
            number = self._number(cell, want)
            return number._replace(sql=cells.whole_sql(text, number.sql))
        guess = kind == "maybe_number" or (kind == "auto" and self.part.untyped)
        if kind == "number" or (guess and cells.looks_numeric(self.first_cells(cell))):
            return self._number(cell, want)
        return None if kind == "maybe_number" else CellReading(cells.text_sql(cell.printed))

    def _number(self, cell: SqlCell, want: Want) -> CellReading:
        if cell.stored != "text":
            return CellReading(cells.number_sql(cell.printed, "."), parsed=True)
        examples = self.first_cells(cell)
        if want.role in SUMMED and set("".join(examples)) & set(cells.CURRENCY_SIGNS.values()):
            check_signs(self.db, self.table, cell.text, want, self.part.name)
        if want.column in self.unclear:  # from the whole column, a cell for each way of placing marks among digits
            pattern = f"translate({cell.text}, '023456789', '111111111'), regexp_matches({cell.text}, '^[^1-9.,]*0')"
            examples = self._filled_cells(cell, f"min({cell.text})", f"GROUP BY {pattern}")
        own = decimals.marks_in(examples)
        beside = self._proven_marks if own.unclear and not own.proven else set()
        if mark := decimals.proven_mark(own, beside, self.data.decimal, self.part.separator):
            return CellReading(cells.number_sql(cell.text, mark), parsed=True)
        sql = decimals.unproven_sql(cell.text, own, beside, self.part.separator, is_score=want.role is Role.SCORE)
        return CellReading(sql, parsed=True, settled=want.column in self.unclear)

    @cached_property
    def _proven_marks(self) -> set[str]:
        """The decimal marks that the first cells of any number column prove."""
        numbers = [self.cell(want) for want in self.asked if want.kind in NUMERIC and want.key != WHERE]
        texts = (text for cell in numbers if cell.stored == "text" for text in self.first_cells(cell))
        return decimals.marks_in(texts).proven

    def _date(self, cell: SqlCell, want: Want) -> str:
        data, order = self.data, "day first"
        if not data.date_format:
            order = dates.proven_order(self.db, self.table, cell.printed, want, self.part.name)
        timestamp = dates.timestamp_sql(cell.printed, order, data)
        if not data.time_zone and dates.written_in_utc(self.first_cells(cell)):
            self._check_midnights(timestamp, want)
        if want.kind == "timestamp" or data.time_zone:
            return f"{timestamp}::{want.kind}"
        return dates.day_sql(cell.printed, order, data.date_format)

    def _check_midnights(self, timestamp: str, want: Want) -> None:
        times = self.db.sql(f"SELECT clock, clock AS utc FROM (SELECT {timestamp} AS clock FROM {self.table})")
        with rare_steps_in_their_branch(self.db):
            check_midnights(nw.from_native(times), want, self.part.name)

    def _check_digits(self, cell: SqlCell, want: Want) -> None:
        """Ids that were stored as floats may be other people's."""
        limit = 2**24 if cell.type == "FLOAT" else 2**53  # from here on, a float skips whole numbers
        long = f"SELECT {cell.sql} FROM {self.table} WHERE abs({cell.sql}) BETWEEN {limit} AND 1e38 LIMIT 1"
        if found := self.db.sql(long).fetchall():
            raise InputError(
                f"column {quoted(want.column)} of {self.part.name} holds {found[0][0]:.0f}, an id that may have lost "
                "its digits by being stored as a float. Export the ids again, as text.",
                want.key,
            )


def _entry_sql(db: Any, cell: SqlCell, entries: Sequence[str]) -> str:
    """The sum of a vector's entries: null for a blank cell, and infinite for an unreadable one."""
    import pyarrow as pa

    def read(texts: Any) -> Any:
        return pa.array([entry_sum(text, entries) for text in texts.to_pylist()], pa.float64())

    db.create_function(function := new_name(), read, ["VARCHAR"], "DOUBLE", type="arrow")
    in_python = f"CASE WHEN {cells.filled_sql(cell.text)} THEN {function}({cell.text}) END"
    positions = positions_of(entries)
    if not positions or not cell.type.startswith((_SPARK_VECTOR, "VARCHAR", "DOUBLE[", "FLOAT[")):
        return in_python
    # DuckDB reads a plain list of numbers many times faster.
    dense = f'CASE WHEN {cell.sql}."type" = 1 THEN {cell.sql}."values" END'
    numbers = dense if cell.type == _SPARK_VECTOR else f"try_cast({cell.sql} AS DOUBLE[])"
    total = " + ".join(f"({numbers})[{position + 1}]" for position in positions)
    return f"coalesce(nullif({total}, 'nan'::DOUBLE), {in_python})"
