"""A small frame that holds nothing but finite numbers, as two arrays do. It is read without opening a database."""

from collections.abc import Mapping
from typing import Any

import narwhals as nw
import numpy as np
import pyarrow as pa

from liftreport.plan.columns import Want
from liftreport.sources.remote.reader import RemoteSource

MOST_CELLS = 200_000
"""With more, DuckDB is as fast."""


class PlainNumbers(RemoteSource):
    name, has_nan = "the data frame", False

    def __init__(self, frame: Any) -> None:
        self.columns, self.arrays = list(map(str, frame.columns)), [column.to_numpy() for _, column in frame.items()]

    @staticmethod
    def fits(frame: Any) -> bool:
        if not (nw.dependencies.is_pandas_dataframe(frame) and 0 < frame.size <= MOST_CELLS) or any(frame.index.names):
            return False
        usual = ("float64", "int64", "bool")
        return all(column.dtype in usual and np.isfinite(column.to_numpy()).all() for _, column in frame.items())

    def select(self, wanted: Mapping[str, Want], positions: Mapping[str, int], where: str | None) -> Any:
        return nw.from_native(pa.table({alias: self.arrays[place] for alias, place in positions.items()})).lazy()

    def clocks(self, place: int) -> None:
        return None
