"""A Delta Lake table, whose log says which files and rows belong to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError, optional
from liftreport.sources.cells.part import Part, Request, Scan, cells_of, new_name, zone_of
from liftreport.sources.cells.text import identifier

LOG = "_delta_log"


def is_table(path: Path) -> bool:
    return (path / LOG).is_dir()


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    """Its latest version."""
    deltalake = optional("deltalake", "delta")
    try:
        yield deltalake.DeltaTable(str(path))
    except (deltalake.exceptions.DeltaError, OSError) as error:
        raise InputError(f"cannot read the Delta table {path.name}: {str(error).splitlines()[0]}") from None


def live_files(path: Path) -> list[Path]:
    """Those that the latest version reads, with the files that mark deleted rows. Only the log is opened."""
    with _opened(path) as table:
        names = table.get_add_actions().column("path").to_pylist() if table.file_uris() else []
    return [*(path / unquote(name) for name in names), *path.rglob("deletion_vector_*.bin")]


class DeltaTable(Part):
    def __init__(self, path: Path) -> None:
        self.name, self.path = path.name, path
        with _opened(path) as self.table:
            self.columns = [field.name for field in self.table.schema().fields]
        self.written = max(file.stat().st_mtime for file in (path / LOG).iterdir())

    def open(self, db: DuckDBPyConnection, requests: Sequence[Request]) -> Scan:
        """The columns pass into DuckDB a batch at a time, so that they need not fit in memory."""
        import pyarrow as pa
        from deltalake import QueryBuilder

        names = ", ".join(f"{identifier(self.columns[each.position])} AS c{i}" for i, each in enumerate(requests))
        with _opened(self.path):
            rows = QueryBuilder().register("delta", self.table).execute(f"SELECT {names} FROM delta")
            batches = pa.RecordBatchReader.from_stream(rows)
            db.from_arrow(batches).create(name := new_name())
        types = batches.schema.types
        return Scan(
            name, [cell._replace(zone=zone_of(each)) for cell, each in zip(cells_of(db, name), types, strict=True)]
        )
