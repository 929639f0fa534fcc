"""AUC with DeLong's error (DeLong, DeLong and Clarke-Pearson, Biometrics 1988).

A positive's placement is the share of negatives that it beats, a negative's the share of positives
that beat it; ties count one half. The AUC is the mean placement, and its variance comes from theirs.
"""

import math

import numpy as np

from liftreport.stats.intervals import Estimate, Z, normal, wilson
from liftreport.stats.ranking import Array, Ranking, Side, dot

FEW_MISPLACED = 7
"""When about this few rows of the rarer outcome are out of place, a symmetric interval misses too often."""


def _positive_placements(ranking: Ranking) -> Array:
    _, start, stop = ranking.steps
    places = np.add(ranking.negative.up_to(start), ranking.negative.up_to(stop), dtype=float)
    places /= -2 * ranking.negatives  # in place, since fresh memory is slow to get
    places += 1
    return places


def _negative_runs(ranking: Ranking) -> tuple[Array, Array]:
    return negative_runs(ranking, ranking.positive.up_to(ranking.steps.bounds) / ranking.positives)


def negative_runs(ranking: Ranking, share: Array) -> tuple[Array, Array]:
    """Negatives have the same `share` of the positives above them between two steps, and within a step.

    Gives that share for each such run, and the runs' bounds. `share` is known before each step and after the last.
    """
    _, start, stop = ranking.steps
    end = len(ranking.negative.keys)
    if stop is start:  # no negative ties with a positive
        return share, np.r_[0, start, end]
    places, edges = np.empty(2 * len(start) + 1), np.empty(2 * len(start) + 2, dtype=np.int64)
    places[::2], places[1::2] = share, (share[:-1] + share[1:]) / 2
    edges[0], edges[1:-1:2], edges[2::2], edges[-1] = 0, start, stop, end
    return places, edges


def placements(ranking: Ranking) -> tuple[Array, Array]:
    """The placement of every positive key and of every negative key."""
    places, edges = _negative_runs(ranking)
    positive = np.repeat(_positive_placements(ranking), np.diff(ranking.steps.bounds))
    return positive, np.repeat(places, np.diff(edges))


def delong_error(ranking: Ranking, spreads: tuple[float, float]) -> float | None:
    """From each outcome's sum of (weight * deviation of placement) squared. None with a single row of one."""
    variance = 0.0
    for side, spread in zip(ranking.sides, spreads, strict=True):
        pairs = 1 - side.total("square") / side.total() / side.total()
        if pairs < 1e-9:
            return None
        variance += max(spread, 0) / side.total() / side.total() / pairs
    return math.sqrt(variance)


def _spread(side: Side, places: Array, edges: Array, mean: float) -> float:
    """Uses `places` up."""
    places -= mean
    places *= places
    return dot(np.diff(side.up_to(edges, "square")), places)


def auc(ranking: Ranking) -> Estimate:
    if not (ranking.positives and ranking.negatives):
        return Estimate()
    places, bounds = _positive_placements(ranking), ranking.steps.bounds
    value = dot(np.diff(ranking.positive.up_to(bounds)), places) / ranking.positives
    value = min(max(value, 0.0), 1.0)
    positive = _spread(ranking.positive, places, bounds, value)
    del places
    error = delong_error(ranking, (positive, _spread(ranking.negative, *_negative_runs(ranking), value)))
    if error is None:
        return Estimate(value)
    fewer = min(ranking.sample_positives, ranking.sample_rows - ranking.sample_positives)
    misplaced = min(value, 1 - value)
    if misplaced < 1e-12:  # DeLong would claim certainty from a handful of rows
        low, high = wilson(value, fewer)
        return Estimate(value, float(low), float(high), error)
    if misplaced * fewer < FEW_MISPLACED:
        return _on_logit_scale(value, error)
    return normal(value, error, 0.0, 1.0)


def _on_logit_scale(value: float, error: float) -> Estimate:
    """The interval reaches further away from the nearer bound, as the estimate's own errors do."""
    odds, factor = value / (1 - value), math.exp(min(Z * error / (value * (1 - value)), 100))
    low, high = (end / (1 + end) for end in (odds / factor, odds * factor))
    return Estimate(value, low, high, error)
