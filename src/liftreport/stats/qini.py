"""One figure for how well a score ranks the effect of contact, over the whole ranking.

With u a row's mid-rank share (1 is the top), t whether it was contacted and p the contacted share of its stratum,
it is the mean of `G (u - 1/2)`, where `G = m1 - m0 + t (y - m1) / p - (1 - t) (y - m0) / (1 - p)`.
"""

import math

import numpy as np

from liftreport.stats.intervals import Estimate, normal
from liftreport.stats.ranking import Array, Ranking, Side, dot

EXACT_UP_TO = 500_000
STEPS = 10_000
"""A longer ranking has this many steps for each outcome, which moves the figure by 1/10,000 of its error."""


def qini(everyone: Ranking, scored_sides: list[tuple[Side, float]]) -> Estimate:
    """`scored_sides` divide `everyone` into rows with one value of G."""
    long = sum(len(side.keys) for side in everyone.sides) > EXACT_UP_TO
    keys = np.unique(np.concatenate([s.keys[:: len(s.keys) // STEPS + 1 if long else 1] for s in everyone.sides]))
    steps = [(_steps(side, keys), score) for side, score in scored_sides]
    rows = sum(weights for (weights, _), _ in steps)
    total = float(np.sum(rows))
    centred = 0.5 - (np.cumsum(rows) - rows / 2) / total
    scores = sum(weights * score for (weights, _), score in steps)
    value = dot(np.asarray(scores), centred) / total
    variance = sum(dot(squares, (score * centred - value) ** 2) for (_, squares), score in steps)
    return normal(value, math.sqrt(variance) / total)


def _steps(side: Side, keys: Array) -> tuple[Array, Array]:
    """The weight and the squared weight before the first key, at it, between it and the next, and so on."""
    places = np.column_stack([np.searchsorted(side.keys, keys, end) for end in ("left", "right")])
    bounds = np.r_[0, places.ravel(), len(side.keys)]
    return np.diff(side.before(bounds)), np.diff(side.before(bounds, "square"))
