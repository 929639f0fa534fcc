"""One figure for how well a score ranks the effect of contact, over the whole ranking.

With u a row's mid-rank share (1 is the top), t whether it was contacted and p the contacted share of its stratum,
it is the mean of `G (u - 1/2)`, where `G = m1 - m0 + t (y - m1) / p - (1 - t) (y - m0) / (1 - p)`.
"""

import math
from typing import NamedTuple

import numpy as np

from liftreport.stats.influence import moment
from liftreport.stats.intervals import Estimate, normal
from liftreport.stats.ranking import AMOUNT, Array, Ranking, Side, dot

EXACT_UP_TO = 500_000
STEPS = 10_000
"""A longer ranking has this many steps for each outcome, which moves the figure by 1/10,000 of its error."""


class ScoredSide(NamedTuple):
    """Rows whose G is `flat`, plus `per_amount` times their amount if the outcome is one."""

    side: Side
    flat: float
    per_amount: float = 0.0


def qini(everyone: Ranking, scored_sides: list[ScoredSide]) -> Estimate:
    """`scored_sides` divide `everyone`."""
    long = sum(len(side.keys) for side in everyone.sides) > EXACT_UP_TO
    keys = np.unique(np.concatenate([s.keys[:: len(s.keys) // STEPS + 1 if long else 1] for s in everyone.sides]))
    rows, scores, squares, first, second = np.sum([_steps(each, keys) for each in scored_sides], axis=0)
    total = float(np.sum(rows))
    centred = 0.5 - (np.cumsum(rows) - rows / 2) / total
    value = dot(scores, centred) / total
    variance = dot(second, centred**2) - 2 * value * dot(first, centred) + value * value * squares.sum()
    return normal(value, math.sqrt(max(variance, 0)) / total)


def _steps(scored: ScoredSide, keys: Array) -> list[Array]:
    """Sums before the first key, at it, between it and the next, and so on.

    They are of the weight and the weight times G; then of the squared weight times 1, G and G squared.
    """
    side, flat, slope = scored
    places = np.column_stack([np.searchsorted(side.keys, keys, end) for end in ("left", "right")])
    bounds = np.r_[0, places.ravel(), len(side.keys)]
    weights, squares = (np.diff(side.before(bounds, name)) for name in ("weight", "square"))
    amounts = first = second = np.zeros(len(weights))
    if slope:
        names = AMOUNT, moment(AMOUNT, 1), moment(AMOUNT, 2)
        amounts, first, second = (np.diff(side.before(bounds, name)) for name in names)
    squared = flat * flat * squares + 2 * flat * slope * first + slope * slope * second
    return [weights, flat * weights + slope * amounts, squares, flat * squares + slope * first, squared]
