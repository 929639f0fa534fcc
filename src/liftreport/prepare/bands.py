"""Round edges that cut a quantity into about four quarters."""

import math
from decimal import Decimal
from fractions import Fraction

import narwhals as nw

from liftreport.engines.rows import Score
from liftreport.sources.frames import fetch
from liftreport.sources.source import Frame
from liftreport.stats.ranking import Ranking

LEEWAY = Fraction(1, 100)
"""The share of the rows by which an edge may miss its quartile."""
SHORT_DIGITS = 4
"""A value with no more digits than this, such as a year or 29.99, can be an edge as it is."""
QUARTILES = Score("score_0", depths=tuple(Fraction(k, 4) + shift for k in (1, 2, 3) for shift in (-LEEWAY, 0, LEEWAY)))


def known_numbers(rows: Frame, column: str) -> Frame:
    """As an engine takes them, with the column as the score."""
    counts = ["count"] if "count" in rows.columns else []
    return rows.filter(~nw.col(column).is_null()).select(*counts, score_0=nw.col(column), positive=nw.lit(False))


def quartile_edges(known: Frame, ranking: Ranking) -> list[float]:
    """Round upper ends for about four quarters. They follow from exact quantiles, so every engine gives the same."""
    if not ranking.rows:
        return [0.0]
    edges: list[float] = []
    for low, quartile, high in ranking.cut(ranking.sizes(QUARTILES.depths)).keys.reshape(3, 3).tolist():
        if edges and low <= edges[-1]:  # one value fills more than a quarter
            continue
        if low == high and len(_decimal(low).normalize().as_tuple().digits) <= SHORT_DIGITS:
            edges.append(low + 0.0)
            continue
        if low == high:
            above = fetch(known.filter(nw.col("score_0") > low).select(nw.col("score_0").min()))[0]["score_0"]
            high = low + abs(low) / 10 if above is None else above
        edges.append(roundest(low, high, quartile))
    return edges


def roundest(low: float, high: float, target: float) -> float:
    """The roundest number from `low` up to but not including `high`; of several, the nearest to `target`.

    >>> roundest(20_712.4, 21_980.1, 21_336.89), roundest(0.231, 0.262, 0.24), roundest(2018, 2019, 2018)
    (21000.0, 0.25, 2018.0)
    """
    largest = _decimal(max(abs(low), abs(high))).adjusted()
    for power in range(largest + 1, largest - 15, -1):
        for step in (Decimal(10).scaleb(power), Decimal(5).scaleb(power)):
            first, last = math.ceil(_decimal(low) / step), math.ceil(_decimal(high) / step) - 1
            if first <= last:
                return float(min(max(round(_decimal(target) / step), first), last) * step)
    return low


def _decimal(number: float) -> Decimal:
    return Decimal(repr(number))
