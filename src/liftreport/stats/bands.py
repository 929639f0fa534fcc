"""Cuts at fixed scores: the ends of score bands, and of a list that a score sets."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from liftreport.stats.intervals import Estimate, rate
from liftreport.stats.ranking import Array, Cuts, Ranking

Band = tuple[float | None, float | None]
"""Scores over the first and up to the second. None is an open end."""


def widened(typed: float) -> float | None:
    """What a 32-bit score that prints as `typed` reads as, unless that is a number in its own right.

    >>> widened(0.1), widened(0.5), widened(0.50000001)
    (0.10000000149011612, None, None)
    """
    if abs(typed) > 1e30:
        return None
    short = np.float32(typed)
    wide = float(short)
    return wide if float(str(short)) == typed != wide and not wide.is_integer() else None


def bands_in_order(edges: Sequence[float], sign: float) -> list[Band]:
    """Likeliest first.

    >>> bands_in_order([0.1, 0.5], -1.0)
    [(0.5, None), (0.1, 0.5), (None, 0.1)]
    """
    rising = list(zip([None, *edges], [*edges, None], strict=True))
    return rising if sign > 0 else rising[::-1]


def band_cuts(edges: Sequence[float], sign: float) -> Cuts:
    """The end of each band but the last, likeliest first. A score on an edge is in the band of lower scores."""
    keys = np.sort(np.array(edges, dtype=float) * sign + 0.0)
    return Cuts(keys, np.full(len(keys), 1.0 if sign > 0 else 0.0))


def band_ends(ranking: Ranking, edges: Sequence[float]) -> Array:
    """The rows down to the end of each band."""
    return np.r_[ranking.above(band_cuts(edges, ranking.sign)), ranking.rows]


def depth_at_score(ranking: Ranking, score: float) -> Fraction:
    """The depth that holds exactly the rows at or past a score."""
    rows = float(ranking.above(Cuts(np.array([score * ranking.sign]), np.ones(1)))[0])
    return Fraction(rows / ranking.rows) if ranking.weighted else Fraction(round(rows), round(ranking.rows))


def rates_at_a_given_base(ranking: Ranking, edges: Sequence[float]) -> list[Estimate]:
    """Each band's rate, where that of all rows was given. Only each outcome's spread over the bands is then chance."""
    inner = band_cuts(edges, ranking.sign)
    cuts = Cuts(np.r_[inner.keys, np.inf], np.r_[inner.fractions, 1.0])
    weights = [side.between(cuts) for side in ranking.sides]
    has_both = np.minimum(*weights) > 0  # otherwise a band's range goes by the number of its rows
    squares = [
        side.squares_between(cuts) * (1 - has_both * within / side.total())
        for side, within in zip(ranking.sides, weights, strict=True)
    ]
    return [rate(*each) for each in np.array([*weights, *squares]).T.tolist()]
