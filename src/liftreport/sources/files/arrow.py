"""Data that reaches DuckDB as Arrow: its files and streams, and pandas, Polars and Arrow frames."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import narwhals as nw
import pyarrow as pa
from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError
from liftreport.base.labels import as_text
from liftreport.sources.cells.cell import SqlCell
from liftreport.sources.cells.part import Part, Request, Scan, cells_of, new_name, scan_arrays, zone_of
from liftreport.sources.cells.text import literal
from liftreport.sources.files.formats import first_bytes


class ArrowFile(Part):
    def __init__(self, path: Path, constants: dict[str, str]) -> None:
        from pyarrow import dataset  # slow to import

        self.name = path.name
        try:
            is_stream = not first_bytes(path).startswith(b"ARROW1")
            self.data = pa.ipc.open_stream(path).read_all() if is_stream else dataset.dataset(path, format="ipc")
        except (pa.ArrowException, OSError) as error:
            raise InputError(f"cannot read {self.name} as Arrow: {error}") from None
        self.constants = {name: value for name, value in constants.items() if name not in self.data.schema.names}
        self.columns = [*self.data.schema.names, *self.constants]

    def open(self, db: DuckDBPyConnection, requests: Sequence[Request]) -> Scan:
        db.register(name := new_name(), self.data)
        cells = _with_zones(cells_of(db, name), self.data.schema.types)
        cells += [SqlCell(f"nullif({literal(value)}, '')", "VARCHAR") for value in self.constants.values()]
        return Scan(name, [cells[request.position] for request in requests])


class MemoryFrame(Part):
    """Only the columns needed are touched."""

    name = "the data frame"

    def __init__(self, frame: Any, time_zone: str | None) -> None:
        self.time_zone = time_zone
        self.pandas = nw.dependencies.is_pandas_dataframe(frame)
        if self.pandas:
            named = [name for name in frame.index.names if name is not None and name not in frame.columns]
            self.frame = frame.reset_index(named) if named else frame
            self.columns = list(map(str, self.frame.columns))
        else:
            self.frame = nw.from_native(frame).lazy()
            self.columns = self.frame.collect_schema().names()

    def open(self, db: DuckDBPyConnection, requests: Sequence[Request]) -> Scan:
        names = [self.columns[request.position] for request in requests]
        if self.pandas:
            blank = self.frame.iloc[:, requests[0].position].isna().any()
            rows = self.frame.dropna(how="all") if blank else self.frame  # a wholly empty row is no row
            arrays = [_from_pandas(rows.iloc[:, request.position]) for request in requests]
        else:
            types, filled = self.frame.collect_schema(), ~nw.all_horizontal(nw.all().is_null(), ignore_nulls=False)
            too_wide = {name for name in names if types[name] in (nw.Int128, nw.UInt128)}  # for Arrow
            columns = [nw.col(name).cast(nw.String) if name in too_wide else nw.col(name) for name in set(names)]
            table = self.frame.select(columns).collect().to_arrow()
            if table[names[0]].null_count:
                table = self.frame.filter(filled).select(columns).collect().to_arrow()
            arrays = [table[name] for name in names]
        scan = scan_arrays(db, [_for_duckdb(array, self.time_zone) for array in arrays])
        return Scan(scan.sql, _with_zones(scan.cells, [array.type for array in arrays]))


def _with_zones(cells: list[SqlCell], arrow_types: list[Any]) -> list[SqlCell]:
    return [cell._replace(zone=zone_of(each)) for cell, each in zip(cells, arrow_types, strict=True)]


def _from_pandas(series: Any) -> Any:
    values = series.cat.categories if series.dtype.name == "category" else series
    if values.dtype.name.startswith(("period", "interval")):
        series = series.astype("string")
    elif values.dtype.kind == "M":  # as a category, it would lose its zone in older versions of Arrow
        series = series.astype(values.dtype)
    with suppress(pa.ArrowException, OverflowError):
        array = pa.array(series, from_pandas=True)
        # Arrow puts every cell of an object column in the first one's zone. Text keeps each cell's own offset.
        times = series.dtype.name == "object" and pa.types.is_timestamp(array.type)
        if times and len({cell.tzinfo for cell in series.dropna()}) > 1:
            return pa.array(series.map(str, na_action="ignore"), pa.string(), from_pandas=True)
        return array
    cells = series.astype(object).map(_plain, na_action="ignore")
    try:
        return pa.array(cells, from_pandas=True)
    except (pa.ArrowException, OverflowError):  # mixed types, which text can hold
        return pa.array(cells.map(_cell_text, na_action="ignore"), pa.string(), from_pandas=True)


def _plain(cell: Any) -> Any:
    """A cell of an object column, as a type that Arrow knows."""
    if isinstance(cell, dict):
        return {str(key): value for key, value in cell.items()}
    if hasattr(cell, "toArray"):  # a Spark ML vector
        return cell.toArray().tolist()
    return cell.tolist() if hasattr(cell, "tolist") else cell


def _cell_text(cell: Any) -> str:
    return json.dumps(cell, default=str) if isinstance(cell, list | tuple | dict) else as_text(cell)


def _for_duckdb(array: Any, time_zone: str | None) -> Any:
    """A zoned timestamp is put on its clock here, as Arrow is quicker at that. DuckDB has no 16-bit floats."""
    if pa.types.is_dictionary(array.type) and pa.types.is_timestamp(array.type.value_type):
        array = array.cast(array.type.value_type)
    if zone := getattr(array.type, "tz", None):
        import pyarrow.compute as pc

        return pc.local_timestamp(array.cast(pa.timestamp(array.type.unit, time_zone or zone)))
    return array.cast(pa.float32()) if pa.types.is_float16(array.type) else array
