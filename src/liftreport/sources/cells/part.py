"""One thing that DuckDB can select from: a file, a set of files, a sheet or a frame."""

import glob
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from liftreport.sources.cells.text import identifier, literal

_numbers = count()


class SqlCell(NamedTuple):
    sql: str
    type: str
    instant: str = ""
    """For a timestamp with a zone: SQL for it as a TIMESTAMPTZ. `sql` gives it on the clock of `zone`."""
    zone: str = ""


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


def scan_of(db: DuckDBPyConnection, sql: str, positions: Sequence[int]) -> Scan:
    relation = db.sql(f"FROM {sql}")
    names, types = relation.columns, relation.types
    return Scan(sql, [SqlCell(identifier(names[i]), str(types[i])) for i in positions])


def scan_arrays(db: DuckDBPyConnection, arrays: Sequence[Any]) -> Scan:
    """Arrow arrays as the columns c0, c1 and so on."""
    import pyarrow as pa

    db.register(name := new_name(), pa.table({f"c{i}": array for i, array in enumerate(arrays)}))
    return scan_of(db, name, range(len(arrays)))
