"""One thing that DuckDB can select from: a file, a set of files, a sheet or a frame."""

import glob
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from liftreport.sources.cells.cell import SqlCell
from liftreport.sources.cells.text import identifier, literal

_numbers = count()


class Scan(NamedTuple):
    """A FROM clause, and one cell for each column asked for."""

    sql: str
    cells: list[SqlCell]


class Request(NamedTuple):
    position: int
    numeric: bool
    """A sheet gives a number's value in one way, and its text in another."""


class Part(ABC):
    name: str
    columns: list[str]
    untyped = False
    """Whether every cell is text, whatever it holds."""
    separator = ""
    """What stands between its cells, if it is text."""
    spreadsheet = False
    totals_rows = 0
    """Rows of totals, and remarks under the table, that were skipped. Known after `open`."""
    hidden_rows = 0
    """Rows that were read though the sheet hides them or filters them out."""
    sample_size = 0
    """If set, only so many rows are read: the same at every run, and drawn before any cell is parsed."""

    @abstractmethod
    def open(self, db: DuckDBPyConnection, requests: Sequence[Request]) -> Scan: ...

    def look_closer(self) -> bool:
        """Start to read whole rows, to drop empty ones and repeated headers. False if that changes nothing."""
        return False

    def retry(self) -> bool:
        """Switch to a slower, more tolerant way of reading, if there is one."""
        return False


def new_name() -> str:
    """A name that no table or function has yet."""
    return f"rows_{next(_numbers)}"


def path_list(paths: Sequence[Path]) -> str:
    """SQL for exactly these files, whatever characters their names hold."""
    return "[" + ", ".join(literal(glob.escape(str(path.absolute()))) for path in paths) + "]"


def cells_of(db: DuckDBPyConnection, table: str) -> list[SqlCell]:
    """A cell for each column of a FROM clause."""
    rows = db.sql(f"FROM {table}")
    return [SqlCell(identifier(name), str(stored)) for name, stored in zip(rows.columns, rows.types, strict=True)]


def scan_arrays(db: DuckDBPyConnection, arrays: Sequence[Any]) -> Scan:
    """Arrow arrays as the columns c0, c1 and so on."""
    import pyarrow as pa

    db.register(name := new_name(), pa.table({f"c{i}": array for i, array in enumerate(arrays)}))
    return Scan(name, cells_of(db, name))


def zone_of(arrow_type: Any) -> str:
    """The time zone of an Arrow type, if it has one."""
    values = getattr(arrow_type, "value_type", arrow_type)  # a category holds its values' type
    return getattr(values, "tz", None) or ""
