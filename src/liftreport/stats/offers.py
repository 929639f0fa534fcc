"""How often the top-scored class is the right one, against always naming the commonest."""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from liftreport.stats.intervals import ALPHA, Estimate, Z, wilson
from liftreport.stats.ranking import Array


class Credit(NamedTuple):
    """A figure x of each row, summed by the class that the row chose. With w a row's weight:"""

    weighted: Array
    """The sums of w x."""
    first: Array
    """The sums of w² x."""
    second: Array
    """The sums of w² x²."""


class Choices(NamedTuple):
    """The rows that chose each class: their sums of w and of w²."""

    weights: Array
    squares: Array

    def naming(self, place: int) -> Credit:
        """x is 1 for the rows of one class."""
        own = np.arange(len(self.weights)) == place
        return Credit(self.weights * own, self.squares * own, self.squares * own)

    def mean(self, credit: Credit) -> tuple[float, float]:
        """The weighted mean of x, and its variance."""
        total = self.weights.sum()
        mean = credit.weighted.sum() / total
        spread = credit.second.sum() - 2 * mean * credit.first.sum() + mean**2 * self.squares.sum()
        return float(mean), float(max(spread, 0.0) / total / total)

    @property
    def size(self) -> float:
        """How many rows of equal weight would say as much."""
        return float(self.weights.sum() / self.squares.sum() * self.weights.sum())


def hit_rate(choices: Choices, hits: Credit) -> Estimate:
    """With Wilson's interval, for as many trials as give the same variance."""
    mean, variance = choices.mean(hits)
    mean = min(max(mean, 0.0), 1.0)
    size = mean * (1 - mean) / variance if variance > 1e-18 and 0 < mean < 1 else choices.size
    low, high = map(float, wilson(mean, size))
    return Estimate(mean, low, high, math.sqrt(variance))


def paired_gap(choices: Choices, gaps: Credit) -> Estimate:
    """The mean of one hit minus another. Half a row each way keeps a few differing rows from seeming sure."""
    mean, variance = choices.mean(gaps)
    error = math.sqrt(variance + 1 / choices.size**2)
    return Estimate(mean, max(mean - Z * error, -1.0), min(mean + Z * error, 1.0), error)


def against_bestseller(choices: Choices, hits: Credit, place: int) -> tuple[Estimate, Estimate]:
    """The share of the commonest class, which is at `place`, and the hit rate minus that."""
    named = choices.naming(place)
    both = np.where(named.first > 0, hits.first, 0.0)
    gaps = Credit(hits.weighted - named.weighted, hits.first - named.first, hits.second - 2 * both + named.second)
    share, gap = hit_rate(choices, named), paired_gap(choices, gaps)
    assert share.low is not None and gap.high is not None
    luck = _luck(choices, place) * (share.error or 0.0)
    return (
        Estimate(share.value, max(share.low - luck, 0.0), share.high, share.error),
        Estimate(gap.value, gap.low, min(gap.high + luck, 1.0), gap.error),
    )


def _luck(choices: Choices, place: int) -> float:
    """The commonest of several classes that are about as common was lucky: by up to so many more standard errors."""
    weights, squares = choices
    rivals = np.count_nonzero(weights[place] - weights <= 2 * Z * np.sqrt(squares[place] + squares))
    return max(NormalDist().inv_cdf(1 - ALPHA / int(rivals)) - Z, 0.0)
