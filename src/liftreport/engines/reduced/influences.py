"""The sums over rows that the range of an amount's Gini needs, worked out in the engine."""

from collections.abc import Mapping
from itertools import combinations_with_replacement

import narwhals as nw
import numpy as np

from liftreport.base.progress import progress
from liftreport.engines.reduced.grid import cell_of, first_column
from liftreport.sources.frames import coded, fetch
from liftreport.sources.source import Frame
from liftreport.stats.ranking import AMOUNT, Array


def influence_products(
    frame: Frame, by: str | None, levels: Mapping[str, int], totals: Mapping[int, float]
) -> dict[int, Array]:
    """For each code of `by`: the sums of squared weight times each pair of 1 and a row's uncentred influences.

    `levels` has, for each key column, the level of the grid on which its rows count as tied. `totals` has
    the weight of each code.
    """
    cells = {f"cell_{place}": cell_of(column, level) for place, (column, level) in enumerate(levels.items())}
    sizes = {"weight": first_column(frame, "weight", "count"), "square": first_column(frame, "square", "count")}
    floats = {name: (nw.lit(1.0) if isinstance(each, int) else each).cast(nw.Float64) for name, each in sizes.items()}
    joined = rows = frame.select(AMOUNT, code=nw.col(by) if by else nw.lit(0), **floats, **cells)
    factors = [nw.lit(1.0)]
    for cell in cells:
        joined = joined.join(_above(rows, cell, totals), on=["code", cell], how="left")
        own = nw.col(AMOUNT) / nw.col("weight")
        factors.append(own * (0.5 - nw.col(f"weight_{cell}")) + nw.col(f"{AMOUNT}_{cell}"))
    pairs = {f"product_{i}_{j}": (i, j) for i, j in combinations_with_replacement(range(len(factors)), 2)}
    products = {name: nw.col("square") * factors[i] * factors[j] for name, (i, j) in pairs.items()}
    with progress("Working out the ranges", None):
        sums = fetch(joined.select("code", **products).group_by("code").agg(nw.col(*products).sum()))
    found = {int(row["code"]): np.zeros((len(factors), len(factors))) for row in sums}
    for row in sums:
        for name, (i, j) in pairs.items():
            found[int(row["code"])][[i, j], [j, i]] = float(row[name])
    return found


def _above(rows: Frame, cell: str, totals: Mapping[int, float]) -> Frame:
    """For each cell, the weight and the amount that rank before it, with half of its own; both over all weight."""
    sums = rows.group_by("code", cell).agg(nw.col("weight", AMOUNT).sum())
    # The totals are given, since MariaDB gets a running sum wrong beside a window over all the rows.
    above = {
        f"{name}_{cell}": (nw.col(name).cum_sum().over("code", order_by=cell) - nw.col(name) * 0.5)
        * coded(nw.col("code"), {code: 1 / total for code, total in totals.items()}, 0.0)
        for name in ("weight", AMOUNT)
    }
    return sums.with_columns(**above).select("code", cell, *above)
