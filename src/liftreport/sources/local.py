"""The source for files and in-memory frames."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import duckdb
import narwhals as nw

from liftreport.base.errors import InputError, Key
from liftreport.base.location import Location
from liftreport.config.inputs import Data
from liftreport.plan.columns import Want
from liftreport.sources.cells.part import Part, new_name
from liftreport.sources.connection import first_line, new_folder
from liftreport.sources.files import delta
from liftreport.sources.files.folders import find_files
from liftreport.sources.files.paths import open_parts
from liftreport.sources.selection import PartSelect, some_unreadable
from liftreport.sources.source import WHERE, Frame

_CONDITION_ERRORS = duckdb.BinderException, duckdb.CatalogException, duckdb.ConversionException, duckdb.ParserException


class LocalSource:
    def __init__(
        self, db: duckdb.DuckDBPyConnection, data: Data, parts: list[Part], name: str, files: Sequence[Path]
    ) -> None:
        self.db, self.data, self.parts, self.name, self.files = db, data, parts, name, files
        self.columns = parts[0].columns
        self.written = max((file.stat().st_mtime for file in files), default=None)
        self.totals_rows = self.hidden_rows = 0
        self._selections: list[PartSelect] = []
        """What has been read, in which to find an unreadable cell again."""

    @classmethod
    def of_path(
        cls, db: duckdb.DuckDBPyConnection, data: Data, path: Location, expected: Sequence[str] = (), key: Key = ()
    ) -> "LocalSource":
        """`expected` column names help to find the header under any title rows."""
        if isinstance(path, str):
            from liftreport.sources.files.stores import copied  # PyArrow is slow to import

            with copied(path, new_folder(db), key) as copy:
                source = cls.of_path(db, data, copy, expected, key)
            source.files = []  # the copies go when the rows have been read
            return source
        if delta.is_table(path):
            source = cls(db, data, [table := delta.DeltaTable(path)], path.name, [])
            source.written = table.written
            return source
        files = find_files(path, key)
        try:
            return cls(db, data, open_parts(db, path, files, data, expected), path.name, files)
        except duckdb.Error as error:
            raise InputError(f"cannot read {path.name}; is it whole? {first_line(error)}", key) from None

    @classmethod
    def of_frame(cls, db: duckdb.DuckDBPyConnection, data: Data, frame: Any) -> "LocalSource":
        from liftreport.sources.files.arrow import MemoryFrame  # PyArrow is slow to import

        try:
            part = MemoryFrame(frame, data.time_zone)
        except TypeError:
            raise InputError(f"expected a pandas, Polars, Arrow or Spark frame, not {type(frame).__name__}.") from None
        return cls(db, data, [part], part.name, [])

    @property
    def has_parsed_text(self) -> bool:
        """Whether any number or date so far was read from text."""
        return any(selection.parsed for selection in self._selections)

    def read(self, wanted: Mapping[str, Want], where: str | None = None, *, slice_by: str | None = None) -> Frame:
        selections = [PartSelect(self.db, part, self.data, wanted, where) for part in self.parts]
        try:
            rows = self.db.sql(" UNION ALL BY NAME ".join(selection.load(slice_by) for selection in selections))
        except _CONDITION_ERRORS as error:
            if not where:
                raise
            raise InputError(f"cannot apply the condition: {first_line(error)}", WHERE) from None
        self._selections += selections
        self.totals_rows = sum(part.totals_rows for part in self.parts)
        self.hidden_rows = sum(part.hidden_rows for part in self.parts)
        # Words in one part make a column no quantity. Read as one, that part's cells would all pass for blank.
        mixed = {alias for selection in selections for alias in selection.worded()} & set(rows.columns)
        return nw.from_native(rows).drop(mixed) if mixed else nw.from_native(rows)

    def keep(self, frame: Frame) -> Frame:
        """Hold a copy of a frame that is costly to work out."""
        frame.to_native().create(name := new_name())
        return nw.from_native(self.db.table(name))

    def unreadable(self, want: Want, where: str | None = None) -> InputError:
        errors = (selection.unreadable(want, only_kept=bool(where)) for selection in self._selections)
        return next(filter(None, errors), some_unreadable(want, self.name))
