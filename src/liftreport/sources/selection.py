"""The wanted columns of one part, with each row tested against the condition."""

import re
from collections.abc import Mapping

import duckdb

from liftreport.base.errors import InputError, quoted
from liftreport.config.inputs import Data
from liftreport.plan.columns import Want
from liftreport.sources.cells.columns import DATED, ColumnReader, is_unreadable, rare_steps_in_their_branch
from liftreport.sources.cells.part import Part, new_name
from liftreport.sources.cells.text import literal
from liftreport.sources.source import THOUSANDS_OR_DECIMAL, WHERE
from liftreport.sources.vectors import vector_advice, vector_shape


class PartSelect:
    def __init__(
        self, db: duckdb.DuckDBPyConnection, part: Part, data: Data, wanted: Mapping[str, Want], where: str | None
    ) -> None:
        self.db, self.part, self.data, self.wanted, self.where = db, part, data, wanted, where
        self.unclear: set[str] = set()
        """The columns whose decimal mark has to be looked for in every row."""

    def load(self, slice_by: str | None) -> str:
        """A SELECT of the rows. Text is parsed once, into a table; typed files are read in place."""
        try:
            self._open()
            sql = self._sql()
            if slice_by or self.part.untyped or self.parsed:
                # In a sorted table, a filter skips the blocks of other values.
                order = f"ORDER BY {slice_by}" if slice_by else ""
                with rare_steps_in_their_branch(self.db):
                    self.db.execute(f"CREATE TEMP TABLE {(table := new_name())} AS {sql} {order}")
                if self._read_again(table):
                    self.db.execute(f"DROP TABLE {table}")
                    return self.load(slice_by)
                sql = f"SELECT * FROM {table}"
        except duckdb.InvalidInputException:
            if self.part.retry():
                return self.load(slice_by)
            raise
        if not self.where:
            return sql
        for alias, doubt in self.condition.doubts:
            if alias in self.parsed and self._any(f"({sql})", doubt):
                raise self._unreadable(alias, doubt) or some_unreadable(self.columns[alias], self.part.name)
        return f"SELECT {', '.join([*filter(self.readings.get, self.wanted), 'kept'])} FROM ({sql})"

    def _open(self) -> None:
        """Settle how each column is read. The condition adds one for each way in which it reads a column."""
        if self.where:
            from liftreport.sources.where.comparisons import Condition  # sqlglot is slow to import

            self.condition = Condition(self.where, self.part.columns)
        asked = [*self.wanted.values(), *(self.condition.asked if self.where else ())]
        self.reader = ColumnReader(self.db, self.part, self.data, asked, self.unclear)
        self.columns = {**self.wanted, **(self.condition.settle(self.reader) if self.where else {})}
        self.readings = {alias: found for alias, want in self.columns.items() if (found := self.reader.read(want))}
        self.parsed = [alias for alias, reading in self.readings.items() if reading.parsed]
        """The columns whose numbers or dates are read from text."""

    def _sql(self, *extra: str) -> str:
        columns = [f"{reading.sql} AS {alias}" for alias, reading in self.readings.items()]
        select = f"SELECT {', '.join([*columns, *extra])} FROM {self.reader.table}"
        if floats := [alias for alias in self.parsed if self.columns[alias].kind not in (*DATED, "whole")]:
            # A step of its own, so that each text is parsed only once.
            without_nan = ", ".join(f"nullif({alias}, 'nan'::DOUBLE) AS {alias}" for alias in floats)
            select = f"SELECT * REPLACE ({without_nan}) FROM ({select})"
        return f"SELECT *, coalesce({self.condition.sql}, false) AS kept FROM ({select})" if self.where else select

    def _any(self, table: str, condition: str) -> bool:
        return bool(self.db.sql(f"SELECT 1 FROM {table} WHERE {condition} LIMIT 1").fetchall())

    def _read_again(self, table: str) -> bool:
        """Whether what was read shows that the part needs a closer look, which is then arranged."""
        if self._any(table, self._maybe_not_rows()) and self.part.look_closer():
            return True
        unsettled = {alias: self.columns[alias] for alias, reading in self.readings.items() if not reading.settled}
        unclear = {want.column for alias, want in unsettled.items() if self._any(table, is_unreadable(alias, want))}
        self.unclear |= unclear
        return bool(unclear)

    def _maybe_not_rows(self) -> str:
        """A test, on what was read, for what may be a wholly empty row or a repeated header."""
        unparsed = {alias: self.columns[alias] for alias in self.readings if alias not in self.parsed}
        texts = [alias for alias, want in unparsed.items() if self.reader.cell(want).type == "VARCHAR"]
        blank = [f"coalesce({alias}, '') < '!'" if alias in texts else f"{alias} IS NULL" for alias in self.readings]
        if not texts:
            return " AND ".join(blank)
        header = self.part.columns[self.reader.positions[self.columns[texts[0]].column]]
        return f"{' AND '.join(blank)} OR {texts[0]} = {literal(header)}"

    def worded(self) -> list[str]:
        """The "maybe_number" columns that hold something, but not quantities."""
        unread = {alias: self.reader.cell(want) for alias, want in self.wanted.items() if alias not in self.readings}
        return [alias for alias, cell in unread.items() if self.reader.first_cells(cell)]

    def unreadable(self, want: Want, *, only_kept: bool) -> InputError | None:
        """The error for a column's first cell that cannot be read, if this part has one."""
        if not (alias := next((alias for alias in self.readings if self.columns[alias] == want), None)):
            return None
        return self._unreadable(alias, is_unreadable(alias, want) + (" AND kept" if only_kept and self.where else ""))

    def _unreadable(self, alias: str, test: str) -> InputError | None:
        want = self.columns[alias]
        sql = self._sql(f"{self.reader.cell(want).text} AS raw", "row_number() OVER () AS place")
        with rare_steps_in_their_branch(self.db):
            found = self.db.sql(f"SELECT raw, place FROM ({sql}) WHERE {test} ORDER BY place LIMIT 1").fetchall()
        if not found:
            return None
        raw, row = found[0]
        place = f"column {quoted(want.column)}, row {row:,} of {self.part.name}"
        return InputError(f"{place}: {quoted(raw)} is not {_advice(want, raw, row)}", want.key)


def some_unreadable(want: Want, source: str) -> InputError:
    """The error for an unreadable cell that cannot be found again."""
    place = f"column {quoted(want.column)} of {source}"
    return InputError(f"{place} holds a cell that is not {_advice(want, '', 0)}", want.key)


def _advice(want: Want, raw: str, row: int) -> str:
    if want.kind in DATED:
        if re.fullmatch(r"\d{5}(\.\d+)?", raw):
            return "a date. It looks like a spreadsheet's day number: format the column as dates, and save it again."
        return 'a date. Mend it, or set data.date_format, such as "%d/%m/%Y".'
    if want.kind == "flag":
        return "yes or no. Mend it, or compare the column with a value."
    if shape := vector_shape([raw]):
        return f"one number. It {vector_advice(shape, want.entry)}"
    if want.entry:
        return "a probability per class, such as [0.9, 0.1]. Mend it or leave the cell blank."
    if re.fullmatch(THOUSANDS_OR_DECIMAL, raw):
        return 'a clear number: it could be thousands or a decimal. Set data.decimal to "." or ",".'
    if want.kind == "whole":
        return "a whole number with all its digits. Mend it; a long id must be stored as text or as a whole number."
    if re.fullmatch(r"[\W\d]*[,.][\W\d]*", raw, re.ASCII):
        return 'a clear number. Mend it, or set data.decimal to "." or ",".'
    if want.key == WHERE:
        return "a finite number. Mend it, or put the value in single quotes to compare text."
    units = " If the row holds units, delete it." if row == 1 else ""
    return f"a finite number. Mend it or leave the cell blank.{units}"
