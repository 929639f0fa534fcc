"""Parquet files, read as one table."""

from collections.abc import Sequence
from pathlib import Path

from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError, listing, quoted
from liftreport.sources.cells.part import Part, Request, Scan, cells_of, path_list, zone_of
from liftreport.sources.cells.text import identifier, literal


class ParquetFiles(Part):
    """`partitions` holds each file's values for the columns that folders name."""

    def __init__(
        self, db: DuckDBPyConnection, paths: Sequence[Path], name: str, partitions: Sequence[dict[str, str]]
    ) -> None:
        self.name, self.paths = name, paths
        self.sql = (
            f"read_parquet({path_list(paths)}, union_by_name = {len(paths) > 1}, "
            "hive_partitioning = false, can_have_nan = true)"
        )
        self.columns = db.sql(f"FROM {self.sql}").columns
        self.stored: dict[str, list[str]] = {}
        # DuckDB numbers a column that repeats another's name in any letter case. The first file has the true names.
        if len(paths) > 1 or any(column[-1:].isdigit() for column in self.columns):
            self.stored = _stored_columns(db, paths)
            first = next(iter(self.stored.values()))
            self.columns = first + self.columns[len(first) :]
        self.from_folders = list(dict.fromkeys(key for each in partitions for key in each if key not in self.columns))
        if self.from_folders:
            added = [_per_file([each.get(key, "") for each in partitions], key) for key in self.from_folders]
            self.sql = f"(SELECT *, {', '.join(added)} FROM {self.sql})"
            self.columns += self.from_folders

    def open(self, db: DuckDBPyConnection, requests: Sequence[Request]) -> Scan:
        stored, cells = cells_of(db, self.sql), []
        for position, _ in requests:
            cell, column = stored[position], self.columns[position]
            if column not in self.from_folders:
                self._check_in_every_file(column)
            cells.append(cell._replace(zone=self._zone(column)) if cell.is_zoned else cell)
        return Scan(self.sql, cells)

    def _check_in_every_file(self, column: str) -> None:
        for file, names in self.stored.items():
            if column.lower() not in map(str.lower, names):
                raise InputError(
                    f"no column {quoted(column)} in {Path(file).name}, though other files of {self.name} have it. "
                    "Write the files with the same columns, or leave that one out."
                )

    def _zone(self, column: str) -> str:
        """Parquet stores UTC. The zone is in the Arrow schema beside it, which DuckDB does not read."""
        from pyarrow import parquet

        schemas = [parquet.read_schema(path) for path in self.paths]
        zones = {zone_of(field.type) or "no zone" for schema in schemas for field in schema if field.name == column}
        if len(zones) > 1:
            raise InputError(
                f"column {quoted(column)} has different time zones in the files of {self.name}: "
                f"{listing(sorted(zones))}. Write them all in one zone."
            )
        return zones.pop().replace("no zone", "UTC")


def _stored_columns(db: DuckDBPyConnection, paths: Sequence[Path]) -> dict[str, list[str]]:
    """Each file's column names. Its schema lists a root, then each column followed by what is nested in it."""
    schemas = db.sql(f"SELECT file_name, name, coalesce(num_children, 0) FROM parquet_schema({path_list(paths)})")
    columns: dict[str, list[str]] = {}
    nested = 0
    for file, name, children in schemas.fetchall():
        if file not in columns:
            columns[file] = []
        elif nested:
            nested += children - 1
        else:
            columns[file].append(name)
            nested = children
    return columns


def _per_file(values: Sequence[str], column: str) -> str:
    listed = ", ".join(literal(value) if value else "NULL" for value in values)
    return f"([{listed}]::VARCHAR[])[file_index::BIGINT + 1] AS {identifier(column)}"
