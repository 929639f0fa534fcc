"""The query that sums rows by cell of a grid over the keys.

A key's position is its 1024th root, with its sign. That lies within -2 and 2 for every float, and
spaces keys much as a logarithm would; Ibis has PostgreSQL take logarithms slowly, in decimals.
At level n a cell is 2^-n wide, which makes about 2^n / 1500 cells for each doubling of the key.
"""

import narwhals as nw
import numpy as np

from liftreport.base.progress import progress
from liftreport.engines.reduced.histogram import SUMMED_KEYS, Histogram
from liftreport.engines.rows import MOMENTS, VALUES
from liftreport.sources.frames import fetch_arrays, only
from liftreport.sources.source import Frame
from liftreport.stats.ranking import Array

FINEST = 50
"""The root has no more digits to give; a cell still spans thousands of floats."""
ROUNDED = FINEST + 1
"""The level at which a cell is a key without its last seven bits."""
EXACT = FINEST + 2
"""The level at which each distinct key has a cell to itself."""


def cell_of(column: str, level: int) -> nw.Expr:
    key = nw.col(column)
    if level == EXACT:
        return key
    if level == ROUNDED:  # Veltkamp's splitting
        return nw.when(key.abs() < 1e300).then(key * 129.0 - (key * 129.0 - key)).otherwise(key)
    scale = nw.when(key < 0).then(nw.lit(-(2.0**level))).otherwise(nw.lit(2.0**level))
    return (key.abs() ** 2.0**-10 * scale).floor().cast(nw.Int64)


def by_outcome(name: str, value: nw.Expr | int) -> dict[str, nw.Expr]:
    """Two columns that hold a value for one outcome's rows and 0 for the other's."""
    sides = {f"positive_{name}": nw.col("positive"), f"negative_{name}": ~nw.col("positive")}
    if isinstance(value, int):  # the 1 of `first_column`, for which a cast is quicker
        return {alias: test.cast(nw.Int32) for alias, test in sides.items()}
    return {alias: nw.when(test).then(value).otherwise(nw.lit(0.0)) for alias, test in sides.items()}


def first_column(frame: Frame, *names: str) -> nw.Expr | int:
    """The first of these columns that the frame has. Without any, each row counts 1."""
    return next((nw.col(name) for name in names if name in frame.columns), 1)


def moments_of(frame: Frame) -> dict[str, nw.Expr]:
    """For each value that the frame has, a row's squared weight times its first and second power."""
    weight, square = first_column(frame, "weight", "count"), first_column(frame, "square", "count")
    moments = {}
    for name, (value, power) in MOMENTS.items():
        if value in frame.columns:
            own = nw.col(value) / weight
            moments[name] = (own if power == 1 else own * own) * square
    return moments


def within(frame: Frame, column: str, by: str | None, level: int, cells: dict[int, Array]) -> Frame:
    """The rows in some cells of each code. At the level ROUNDED, some others come with them."""
    codes, cell = max(cells) + 1, cell_of(column, level)
    if level == ROUNDED:
        return only(frame.with_columns(parent=cell), "parent", np.concatenate(list(cells.values())).tolist())
    if by:
        frame, cell = frame.filter(nw.col(by) < codes), cell * codes + nw.col(by).cast(nw.Int64)
    numbers = np.concatenate([each.astype(np.int64) * codes + code for code, each in cells.items()])
    return only(frame.with_columns(parent=cell), "parent", numbers.tolist())


def sum_cells(frame: Frame, column: str, by: str | None, level: int, most: int | None = None) -> dict[int, Histogram]:
    """A histogram for each code of `by`, or for code 0 without it. `most` cuts the answer short."""
    key, weight = nw.col(column), first_column(frame, "weight", "count")
    summed = nw.when(key.abs().is_between(*SUMMED_KEYS)).then(key).otherwise(nw.lit(0.0))
    sums = {"keys": summed * weight} | by_outcome("count", first_column(frame, "count"))
    for name in ("weight", "square"):
        if name in frame.columns:
            sums |= by_outcome(name, nw.col(name))
    values = {name: nw.col(name) for name in VALUES if name in frame.columns} | moments_of(frame)
    for name, value in values.items():
        sums[f"positive_{name}"] = by_outcome(name, value)[f"positive_{name}"]
    groups = {"cell": cell_of(column, level)} | ({"code": nw.col(by)} if by else {})
    query = (
        frame.select(column, **groups, **sums)
        .group_by(*groups)
        .agg(nw.col(*sums).sum(), stored=nw.len(), low=key.min(), high=key.max())
    )
    with progress("Ranking the rows", None):
        found = fetch_arrays(query.head(most) if most else query)
    codes = found.pop("code", np.zeros(len(found["low"]), int))
    columns = {name: values.astype(float, copy=False) for name, values in found.items()}
    columns["level"] = np.full(len(codes), level, np.int8)
    return {code: Histogram.of(columns, codes == code, level) for code in (np.unique(codes).tolist() if by else [0])}
