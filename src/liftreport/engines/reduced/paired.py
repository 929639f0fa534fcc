"""The sums over rows that a comparison of two models needs, worked out in the engine."""

from collections.abc import Sequence

import narwhals as nw

from liftreport.base.progress import progress
from liftreport.engines.reduced.grid import by_outcome, cell_of, first_column, moments_of
from liftreport.engines.reduced.histogram import OUTCOMES, Histogram
from liftreport.sources.frames import fetch, first_true
from liftreport.sources.source import Frame
from liftreport.stats.influence import Overlap
from liftreport.stats.ranking import AMOUNT, Cuts, dot


def overlaps(frame: Frame, pair: Sequence[tuple[str, Cuts]]) -> Overlap:
    at_cuts = []
    for column, cuts in pair:
        key = float(cuts.keys[0])
        frame = frame.filter(nw.col(column) <= key)
        at_cuts.append((nw.col(column) == key, float(cuts.fractions[0])))
    one, two = (first_true([case], 1.0) for case in at_cuts)
    factors = {"square": first_column(frame, "square", "count"), **moments_of(frame)}
    values = {name: one * two * each for name, each in factors.items()}
    on_both = first_true(sorted(at_cuts, key=lambda case: case[1]), 1.0)
    values["shared_weight"] = on_both * first_column(frame, "weight", "count")
    if AMOUNT in frame.columns:
        values["shared_amount"] = on_both * nw.col(AMOUNT)
    positive, negative = _sums(frame, **values)
    return positive, negative


def placement_gaps(frame: Frame, pair: Sequence[tuple[str, Histogram]]) -> tuple[float, float]:
    cells = {f"cell_{i}": cell_of(column, histogram.even_level) for i, (column, histogram) in enumerate(pair)}
    weights = [name for name in ("count", "weight", "square") if name in frame.columns]
    joined = rows = frame.select("positive", *weights, **cells)
    for cell, (_, histogram) in zip(cells, pair, strict=True):
        joined = joined.join(_shares_before(rows, cell, histogram), on=cell, how="left")
    # A row's placement is the other outcome's share before it, or one minus that.
    gaps = [nw.col(f"{outcome}_cell_0") - nw.col(f"{outcome}_cell_1") for outcome in OUTCOMES]
    joined = joined.with_columns(gap=nw.when(nw.col("positive")).then(gaps[1]).otherwise(gaps[0]))
    gap, weight, square = nw.col("gap"), first_column(frame, "weight", "count"), first_column(frame, "square", "count")
    found = _sums(joined, mean=gap * weight, first=gap * square, second=gap * gap * square)
    spreads, lead = [], pair[0][1]
    for side, sums in enumerate(found):
        mean = sums["mean"] / lead.sums("weight")[side].sum()
        spread = sums["second"] - 2 * mean * sums["first"] + mean * mean * lead.sums("square")[side].sum()
        spreads.append(float(spread) + sum(_blur(histogram, side) for _, histogram in pair))
    return spreads[0], spreads[1]


def _shares_before(rows: Frame, cell: str, histogram: Histogram) -> Frame:
    """For each cell, each outcome's share that ranks before it, with half of its own."""
    weights = by_outcome(cell, first_column(rows, "weight", "count"))
    sums = rows.select(cell, **weights).group_by(cell).agg(nw.col(*weights).sum().cast(nw.Float64))
    shares = {
        name: (nw.col(name).cum_sum().over(order_by=cell) - nw.col(name) * 0.5) * (1 / float(total.sum()))
        for name, total in zip(weights, histogram.sums("weight"), strict=True)
    }
    sums = sums.with_columns(**shares)
    # The limit drops nothing. It tells the planner that this is the small side of the join.
    return sums.head(len(histogram)) if histogram.even_level <= histogram["level"].min() else sums


def _blur(histogram: Histogram, side: int) -> float:
    """The most that merging keys hides of one outcome's spread.

    Counting it keeps two models that rank alike from differing "beyond chance" through their buckets alone.
    """
    others = histogram.shares[1 - side] * histogram.merged
    return dot(histogram.sums("square")[side], others * others) / 4


def _sums(frame: Frame, **values: nw.Expr) -> list[dict[str, float]]:
    """For the positive rows, then for the negative ones."""
    query = frame.select("positive", **values).group_by("positive").agg(nw.col(*values).sum())
    with progress("Comparing the models", None):
        found = {bool(row["positive"]): row for row in fetch(query)}
    return [{name: float(found.get(side, {}).get(name) or 0) for name in values} for side in (True, False)]
