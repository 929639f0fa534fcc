"""The SQL that reads a column of one part as its kind."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import narwhals as nw
from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError, quoted
from liftreport.config.inputs import Data
from liftreport.plan.columns import Role, Want
from liftreport.sources.cells import dates
from liftreport.sources.cells import text as cells
from liftreport.sources.cells.decimals import Decimals
from liftreport.sources.cells.first_cells import FirstCells
from liftreport.sources.cells.nested import entry_sql
from liftreport.sources.cells.part import Part, SqlCell
from liftreport.sources.cells.stored import float_sql, is_utc, printed_sql, stored_as
from liftreport.sources.midnights import check_midnights
from liftreport.sources.source import UNREADABLE_DATE
from liftreport.sources.vectors import vector_shape

NUMERIC = ("number", "maybe_number", "whole", "auto")
DATED = ("date", "timestamp")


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
    """`numbers` are the cells that are wanted as numbers."""

    def __init__(
        self, part: Part, data: Data, sample: FirstCells, decimals: Decimals, numbers: Sequence[SqlCell]
    ) -> None:
        self.db, self.part, self.data, self.sample, self.decimals = sample.db, part, data, sample, decimals
        self.numbers = [cell for cell in numbers if stored_as(cell) == "text"]

    def read(self, cell: SqlCell, want: Want) -> CellReading | None:
        """None for a "maybe_number" column that holds no quantities."""
        stored = stored_as(cell)
        if want.entry and (stored == "nested" or (stored == "text" and vector_shape(self.sample.of(cell)))):
            return CellReading(entry_sql(self.db, cell, want.entry), parsed=True)
        if stored != "text" and (sql := self._as_stored(cell, want)):
            return CellReading(sql)
        return self._from_text(cell, want)

    def _as_stored(self, cell: SqlCell, want: Want) -> str | None:
        """None if the cell's type is of no use for this kind."""
        stored, kind = stored_as(cell), want.kind
        number = float_sql(cell, as_printed=want.meets_typed_numbers)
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
            if is_utc(cell):
                self._check_midnights(cell.sql, want)
            return f"{cell.sql}::{kind}"
        return None

    def _from_text(self, cell: SqlCell, want: Want) -> CellReading | None:
        kind, text = want.kind, printed_sql(cell)
        if kind == "label":
            return CellReading(text)
        if kind == "flag":
            return CellReading(cells.flag_sql(text), parsed=True)
        if kind in DATED:
            return CellReading(self._date(cell, text, want), parsed=True)
        if kind == "whole":
            if self.part.spreadsheet:
                self._check_sheet_digits(cell, want)
            # A float's ".0" stays on, so that a long one does not pass for exact.
            text = f"{cell.sql}::VARCHAR" if cell.type in ("DOUBLE", "FLOAT") else text
            number = self._number(cell, text, want)
            return number._replace(sql=cells.whole_sql(text, number.sql))
        guess = kind == "maybe_number" or (kind == "auto" and self.part.untyped)
        if kind == "number" or (guess and cells.looks_numeric(self.sample.of(cell))):
            return self._number(cell, text, want)
        return None if kind == "maybe_number" else CellReading(cells.text_sql(text))

    def _number(self, cell: SqlCell, text: str, want: Want) -> CellReading:
        if stored_as(cell) != "text":
            return CellReading(cells.number_sql(text, "."), parsed=True)
        sql, settled = self.decimals.sql(cell, text, self.sample, self.numbers, want.role is Role.SCORE)
        return CellReading(sql, parsed=True, settled=settled)

    def _date(self, cell: SqlCell, text: str, want: Want) -> str:
        data, order = self.data, "day first"
        if not data.date_format:
            order = dates.proven_order(self.db, self.sample.table, text, want, self.part.name)
        timestamp = dates.timestamp_sql(text, order, data)
        if not data.time_zone and dates.written_in_utc(self.sample.of(cell)):
            self._check_midnights(timestamp, want)
        if want.kind == "timestamp" or data.time_zone:
            return f"{timestamp}::{want.kind}"
        return dates.day_sql(text, order, data.date_format)

    def _check_midnights(self, timestamp: str, want: Want) -> None:
        times = self.db.sql(f"SELECT clock, clock AS utc FROM (SELECT {timestamp} AS clock FROM {self.sample.table})")
        with rare_steps_in_their_branch(self.db):
            check_midnights(nw.from_native(times), want, self.part.name)

    def _check_digits(self, cell: SqlCell, want: Want) -> None:
        """Ids that were stored as floats may be other people's."""
        limit = 2**24 if cell.type == "FLOAT" else cells.EXACT_IN_A_FLOAT
        long = f"SELECT {cell.sql} FROM {self.sample.table} WHERE abs({cell.sql}) BETWEEN {limit} AND 1e38 LIMIT 1"
        if found := self.db.sql(long).fetchall():
            raise self._lost_digits(want, f"{found[0][0]:.0f}")

    def _check_sheet_digits(self, cell: SqlCell, want: Want) -> None:
        """A sheet keeps 15 digits of a number, and gives back the nearest float."""
        long = [text for text in self.sample.of(cell) if re.fullmatch(r"[0-9]{16,99}", text)]
        if long and all(int(float(f"{int(text):.14e}")) == int(text) or _is_long_float(text) for text in long):
            raise self._lost_digits(want, long[0])

    def _lost_digits(self, want: Want, example: str) -> InputError:
        return InputError(
            f"column {quoted(want.column)} of {self.part.name} holds {example}, an id that may have lost its digits "
            "by being stored as a float. Export the ids again, as text.",
            want.key,
        )


def _is_long_float(digits: str) -> bool:
    return int(digits) >= cells.EXACT_IN_A_FLOAT and int(float(digits)) == int(digits)
