"""Read the wanted columns of a typed table, each as its kind, in any engine."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb
from typing import Any

import narwhals as nw
from narwhals.dtypes import DType

from liftreport.base.errors import InputError, Key, Problem, listing, quoted
from liftreport.config.inputs import Data
from liftreport.plan.columns import Want
from liftreport.sources.frames import fetch
from liftreport.sources.midnights import check_midnights
from liftreport.sources.remote.vectors import entries_of_list, entries_of_text
from liftreport.sources.source import UNREADABLE_DATE, Frame, find_columns
from liftreport.sources.vectors import vector_advice, vector_shape

SAMPLE_CELLS = 100
_ENGINE_ERRORS = {"Error", "IbisError", "SqlglotError", "PySparkException", "Py4JError", "RpcError", "ConnectionError"}
"""Base classes by name, as the libraries are optional. Every DB-API driver has an Error."""


class RemoteSource(ABC):
    name: str
    columns: list[str]
    files: Sequence[Path] = ()
    written: float | None = None
    totals_rows = hidden_rows = 0
    has_nan = True
    """Whether the engine's floats can be NaN."""

    @abstractmethod
    def select(self, wanted: Mapping[str, Want], positions: Mapping[str, int], where: str | None) -> Any:
        """A native frame of the columns at these positions under their keys, plus "kept" if there is a condition."""

    @abstractmethod
    def clocks(self, place: int) -> Any:
        """For timestamps whose zone is only the session's: a native frame for `check_midnights`. Otherwise None."""

    def read(self, wanted: Mapping[str, Want], where: str | None = None, *, slice_by: str | None = None) -> Frame:
        """Nothing is kept, as that would write to the engine."""
        positions = find_columns(wanted, self.columns, self.name)
        frame = nw.from_native(self.select(wanted, positions, where))
        types, columns, problems = frame.collect_schema(), {}, []
        for alias, want in wanted.items():
            column = _read(nw.col(alias), types[alias], want, has_nan=self.has_nan)
            if column is None and want.kind == "number":
                column = self._from_vectors(frame, alias, want)
            if column is not None:
                columns[alias] = column
            elif want.kind != "maybe_number":
                problems.append(self._wrong_type(want, types[alias]))
        if problems:
            raise InputError(problems)
        for alias, want in wanted.items():
            if want.kind == "date" and (clocks := self.clocks(positions[alias])) is not None:
                check_midnights(nw.from_native(clocks), want, self.name)
        return frame.select(*(["kept"] if where else []), **columns)

    def _from_vectors(self, frame: Frame, alias: str, want: Want) -> nw.Expr | None:
        """None unless the column holds a probability per class."""
        if frame.implementation.is_spark_like() and frame.collect_schema()[alias] == nw.List:
            return entries_of_list(nw.col(alias), want.entry)
        text = nw.col(alias).cast(nw.String).str.strip_chars()
        sample = [row[alias] for row in fetch(frame.select(text).drop_nulls().head(SAMPLE_CELLS))]
        if not (shape := vector_shape(sample)):
            return None
        if not want.entry:
            raise InputError(f"{self._place(want)} is not one number. It {vector_advice(shape, ())}", want.key)
        return entries_of_text(text, want.entry, shape, sample)

    def _place(self, want: Want) -> str:
        return f"column {quoted(want.column)} of {self.name}"

    def _wrong_type(self, want: Want, stored: DType) -> Problem:
        held = "text" if stored == nw.String else "values of another type"
        needed, sql = ("dates", "DATE") if want.kind == "date" else ("numbers", "DOUBLE PRECISION, or DOUBLE on Spark")
        return Problem(f"{self._place(want)} holds {held}, not {needed}. In data.query, cast it to {sql}.", want.key)

    def unreadable(self, want: Want, where: str | None = None) -> InputError:
        held = f"the date {UNREADABLE_DATE}" if want.kind == "date" else "an infinite number"
        if want.entry:
            held = f"a cell with no number for `class` {listing(map(quoted, want.entry))}"
        return InputError(f"{self._place(want)} holds {held}. Mend it, or exclude the rows with data.where.", want.key)


def _read(column: nw.Expr, stored: DType, want: Want, *, has_nan: bool) -> nw.Expr | None:
    """None when the column cannot be read as its kind."""
    if want.kind == "date":
        return column.cast(nw.Date) if stored in (nw.Date, nw.Datetime) else None
    quantity = want.kind in ("number", "maybe_number")
    if stored == nw.Boolean:
        return column.cast(nw.Int32).cast(nw.Float64) if quantity else column
    if stored.is_integer():
        return column.cast(nw.Float64) if quantity else column
    # As a float, a long id or code would lose digits.
    code = want.kind == "id" or (want.kind == "label" and isinstance(stored, nw.Decimal) and stored.scale == 0)
    if stored.is_numeric() and not code:
        if stored == nw.Float32 and want.meets_typed_numbers:
            column = column.cast(nw.String)
        number = column.cast(nw.Float64)
        return nw.when(~number.is_nan()).then(number) if has_nan else number
    if quantity:
        return None
    if want.kind == "label" and not code:
        return column.cast(nw.String)
    text = column.cast(nw.String).str.strip_chars()
    return nw.when(text != "", text != "NaN").then(text)


def as_arrow(rows: Sequence[Sequence[Any]], schema: Any) -> Any:
    """A driver's rows as a table of this Arrow schema."""
    import pyarrow as pa

    columns = zip(*rows, strict=True) if rows else [()] * len(schema)
    arrays = [pa.array(values).cast(field.type) for values, field in zip(columns, schema, strict=True)]
    return pa.table(arrays, names=schema.names)


def select_of(data: Data, table: str) -> str:
    """The rows to read as one SELECT. As a subquery, the user's statement can be nothing else."""
    rows = f"(\n{data.query.strip().rstrip(';')}\n) AS given" if data.query else table
    return f"SELECT * FROM {rows}"


def source_key(data: Data) -> Key:
    """The setting that names the rows."""
    return "data", "query" if data.query else "table" if data.table else "path"


def is_engine_error(error: Exception) -> bool:
    """Some drivers raise classes of their own, or Python's. So whatever comes up through a back end counts too."""
    modules = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
    in_a_back_end = any(name.startswith("ibis.backends.") for name in modules) and not isinstance(error, InputError)
    return in_a_back_end or any(base.__name__ in _ENGINE_ERRORS for base in type(error).__mro__)


def reason(error: Exception) -> str:
    """The line that says what is wrong, without a query plan or a Java stack."""
    lines = [line.strip(" :") for line in str(error).splitlines() if line.strip()] or [type(error).__name__]
    line = lines[1] if len(lines) > 1 and lines[0].startswith("An error occurred while calling") else lines[0]
    return re.sub(r"\s+", " ", re.sub(r"\s*SQLSTATE.*|\x1b\[\d+m", "", line))


class EngineError(InputError):
    """It quotes the engine, which may quote a secret."""


@contextmanager
def blaming(key: Key, action: str, scrub: Callable[[str], str] = str) -> Iterator[None]:
    """Say which setting the engine refused. `scrub` takes secrets out of its words."""
    try:
        yield
    except EngineError as error:  # from a step within this one
        raise EngineError(scrub(error.problems[0].text), error.problems[0].key) from None
    except Exception as error:
        if not is_engine_error(error):
            raise
        raise EngineError(f"cannot {action}: {scrub(reason(error))}", key) from None
