"""The population stability index, and whether it is beyond noise."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from liftreport.stats.intervals import chi_square_tail
from liftreport.stats.ranking import Array, Cuts, Ranking


def edges_of(ranking: Ranking, bins: int) -> Array:
    """The distinct keys that end each bin but the last."""
    keys = np.unique(ranking.cut(ranking.sizes(Fraction(k, bins) for k in range(1, bins))).keys)
    return keys[keys < ranking.key_range[1]]


def counts_on(ranking: Ranking, edges: Array) -> Array:
    """Effective rows per bin. An edge belongs to the likelier bin, and both ends are open."""
    above = ranking.above(Cuts(edges, np.ones(len(edges))))
    return np.diff(np.r_[0, above, ranking.rows]) * (ranking.size / ranking.rows)


def information_value(some: Array, others: Array) -> float:
    """How far two sets of rows differ across a column's values, from their counts in each.

    >>> round(information_value(np.array([80, 20]), np.array([20, 80])), 3)
    1.625
    """
    first, second = ((counts + 0.5) / (counts + 0.5).sum() for counts in (some, others))
    return float((first - second) @ np.log(first / second))


def psi(reference: Sequence[float] | Array, current: Sequence[float] | Array) -> tuple[float, float]:
    """The index, and the chance of one as large between two samples of one population.

    >>> round(psi([50, 50], [20, 80])[0], 3)
    0.416
    """
    counts = np.array([reference, current], dtype=float)
    sizes = counts.sum(axis=1)
    if (counts <= 0).any():
        counts += 0.5
    before, after = counts / counts.sum(axis=1, keepdims=True)
    index = float(((after - before) * np.log(after / before)).sum())
    return index, chi_square_tail(index / float((1 / sizes).sum()), len(before) - 1)
