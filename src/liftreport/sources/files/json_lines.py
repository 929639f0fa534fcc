"""Files with one JSON object on each line."""

from collections.abc import Sequence
from pathlib import Path

from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError
from liftreport.sources.cells.cell import SqlCell
from liftreport.sources.cells.part import Part, Request, Scan, path_list
from liftreport.sources.cells.text import identifier, literal


class JsonLines(Part):
    """Read as text, because DuckDB would type each key from a sample."""

    untyped = True
    separator = ","

    def __init__(self, db: DuckDBPyConnection, path: Path, constants: dict[str, str]) -> None:
        self.name, self.paths = path.name, path_list([path])
        keys = f"SELECT DISTINCT json_keys(json) FROM read_json_objects({self.paths}, hive_partitioning = false)"
        found = sorted((row[0] for row in db.sql(keys).fetchall()), key=lambda keys: (-len(keys), keys))
        self.columns = list(dict.fromkeys(key for keys in found for key in keys))
        if not self.columns:
            raise InputError(f"{self.name} is empty.")
        self.constants = {name: literal(value) for name, value in constants.items() if name not in self.columns}
        self.columns += self.constants

    def open(self, db: DuckDBPyConnection, requests: Sequence[Request]) -> Scan:
        names = [self.columns[request.position] for request in requests]
        types = ", ".join(f"{literal(name)}: 'VARCHAR'" for name in dict.fromkeys(names))
        sql = f"read_json({self.paths}, records = true, hive_partitioning = false, columns = {{{types}}})"
        return Scan(sql, [SqlCell(self.constants.get(name) or identifier(name), "VARCHAR") for name in names])
