"""The normalised Gini of an amount: how near a ranking comes to one by the amount itself.

With u a row's mid-rank share (1 is the top) and y its amount per unit of weight, a ranking's *concentration* is the
weighted mean of `y (u - 1/2)`. Gini is that over the concentration of the perfect ranking. Where y is 0 or 1, this
is `2 AUC - 1`.
"""

import math

import numpy as np

from liftreport.stats.auc import negative_runs
from liftreport.stats.influence import moment
from liftreport.stats.ranking import AMOUNT, Array, Ranking, dot


def _centred_ranks(ranking: Ranking) -> Array:
    """`u - 1/2` for each distinct key among the rows with an amount."""
    bounds, start, stop = ranking.steps
    own = ranking.positive.up_to(bounds)
    ranks = np.add(own[:-1], own[1:], dtype=float)
    ranks += ranking.negative.up_to(start)
    ranks += ranking.negative.up_to(stop)  # now twice the rows above
    ranks /= -2 * ranking.rows
    ranks += 0.5
    return ranks


def concentration(ranking: Ranking) -> float:
    return _concentration(ranking.positive.before(ranking.steps.bounds, AMOUNT), _centred_ranks(ranking)) / ranking.rows


def _concentration(so_far: Array, ranks: Array) -> float:
    """Times all the weight. `so_far` is the amount before each distinct key, and after the last."""
    return dot(np.diff(so_far), ranks)


def errors_at_random(ranking: Ranking, perfect: Ranking, depth: float) -> tuple[float, float]:
    """The standard errors of a random ranking's Gini and of its gain, where a few rows hold much of the total."""
    spread = math.sqrt(ranking.positive.total(moment(AMOUNT, 2)))
    of_gini = spread / math.sqrt(12) / perfect.rows / concentration(perfect)
    return of_gini, spread * math.sqrt(depth * (1 - depth)) / perfect.outcomes


def amounts_differ(perfect: Ranking) -> bool:
    first, last = perfect.key_range
    return last - first > 1e-9 * max(abs(first), abs(last))


def mean_influence(ranking: Ranking) -> float:
    """The weighted mean of `y (u - 1/2) + (the amount above a row + half the tied) / all weight`."""
    return 2 * concentration(ranking) + ranking.outcomes / ranking.rows / 2


def influences(ranking: Ranking, factor: float) -> tuple[Array, Array]:
    """How far each key moves the concentration, times `factor`: those with an amount, then the others.

    A row adds its own amount at its rank, and pushes every amount above it further up the list.
    """
    side, bounds = ranking.positive, ranking.steps.bounds
    so_far, ranks = side.before(bounds, AMOUNT), _centred_ranks(ranking)
    mean = (2 * _concentration(so_far, ranks) + ranking.outcomes / 2) / ranking.rows
    # In place, since fresh memory is slow to get.
    so_far /= ranking.rows
    so_far -= mean
    so_far *= factor
    ranks *= factor
    positive = _for_each_key(ranks, bounds)
    positive *= side.sums[AMOUNT] / side.sums["weight"] if "weight" in side.sums else side.sums[AMOUNT]
    pushed = so_far[:-1] + so_far[1:]
    pushed /= 2
    positive += _for_each_key(pushed, bounds)
    if not len(ranking.negative.keys):
        return positive, np.zeros(0)
    between, edges = negative_runs(ranking, so_far)
    return positive, np.repeat(between, np.diff(edges))


def _for_each_key(values: Array, bounds: Array) -> Array:
    """From one value for each distinct key."""
    return values if len(values) == bounds[-1] else np.repeat(values, np.diff(bounds))


def gini_error(perfect: Ranking, spread: float) -> float | None:
    """`spread` sums (weight * (a row's influence - Gini * its influence in the perfect ranking)) squared."""
    if (size := perfect.size) < 1 + 1e-9:
        return None
    return math.sqrt(max(spread, 0) * size / (size - 1)) / perfect.rows / concentration(perfect)
