"""The mean outcome of some rows, with its range: a rate of positives, or a mean amount."""

import math

import numpy as np

from liftreport.stats.influence import moment
from liftreport.stats.intervals import Estimate, Z, normal, rate
from liftreport.stats.ranking import Array, Cuts, Ranking


def spreads_between(ranking: Ranking, cuts: Cuts, means: Array) -> Array:
    """From each cut to the next: the sum of (weight * (outcome - its mean there)) squared."""
    first, second = (ranking.positive.squares_between(cuts, moment(ranking.amount, power)) for power in (1, 2))
    squares = sum(side.squares_between(cuts) for side in ranking.sides)
    return np.maximum(second - 2 * means * first + means**2 * squares, 0)


def means_between(ranking: Ranking, cuts: Cuts) -> list[Estimate]:
    """From each cut to the next, starting at the top."""
    weights = [side.between(cuts) for side in ranking.sides]
    sums = np.array([*weights, *(side.squares_between(cuts) for side in ranking.sides)])
    rates = [rate(*each) for each in sums.T.tolist()]
    if not ranking.amount:
        return rates
    rows = np.maximum(weights[0] + weights[1], 1e-300)
    means = ranking.positive.between(cuts, ranking.amount) / rows
    errors = np.sqrt(spreads_between(ranking, cuts, means)) / rows
    return [_mean_amount(ranking, *each) for each in zip(means.tolist(), errors.tolist(), rates, strict=True)]


def dispersion_above(ranking: Ranking, cuts: Cuts) -> float | None:
    """The variance of an amount over its mean, down to one cut. None for a yes or no, or a mean that is not over 0."""
    mean = ranking.outcomes_above(cuts) / sum(side.above(cuts) for side in ranking.sides)
    if not ranking.amount or mean[0] <= 0:
        return None
    squares = sum(side.squares_between(cuts) for side in ranking.sides)
    return float((spreads_between(ranking, cuts, mean) / squares / mean)[0])


def overall_mean(ranking: Ranking) -> Estimate:
    return means_between(ranking, Cuts(np.array([np.inf]), np.ones(1)))[0]


def _mean_amount(ranking: Ranking, mean: float, error: float, any_amount: Estimate) -> Estimate:
    """`any_amount` is the share of the rows that have one."""
    if any_amount.value is None:
        return Estimate()
    if not any_amount.value:  # a few rows with the usual amount could have been among them
        usual = ranking.outcomes / ranking.positives if ranking.positives else 0.0
        return any_amount.scaled(usual)
    if ranking.signed or mean <= 0 or not math.isfinite(error):
        return normal(mean, error)
    # A mean that missed the large amounts has a small error too, so the range reaches further up than down.
    factor = math.exp(min(Z * error / mean, 100))
    return Estimate(mean, mean / factor, mean * factor, error)
