"""Figures that depend on a row only through its side of a cut, and their standard errors.

A row's *influence* is how far it moves the figure, per unit of its weight. The variance is the sum over
rows of (weight * influence) squared, which needs only a few sums on each side of the cut.
"""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from liftreport.stats.ranking import Array, Cuts, Ranking

POSITIVE, NEGATIVE = 0, 1

Overlap = tuple[Mapping[str, Any], Mapping[str, Any]]
"""For positives, then negatives: each moment, summed over the rows that are above two cuts at once."""


def moment(amount: str | None, power: int) -> str:
    """The name of the sum of squared weight times an amount to that power. With no amount, a positive counts as 1.

    >>> moment("worth", 0), moment("worth", 2)
    ('square', 'worth_2')
    """
    return f"{amount}_{power}" if amount and power else "square"


class Term(NamedTuple):
    """One outcome's influence holds `(slope * above_cut + offset) * amount ** power`."""

    side: int
    slope: Any
    offset: Any
    power: int = 0


class CutFigure(NamedTuple):
    """A figure at some cuts, and the terms of a row's influence on it."""

    ranking: Ranking
    cuts: Cuts
    values: Array
    terms: list[Term]
    amount: str | None = None
    """The positives' sum that terms with a power refer to."""

    def covariance(self, other: "CutFigure", overlap: Overlap) -> Array:
        """With a figure on the same rows, which may be ranked by another score."""
        total = np.zeros(len(self.values))
        for one in self.terms:
            for two in other.terms:
                if one.side != two.side:
                    continue
                name = moment(self.amount, one.power + two.power)
                own, others = self.ranking.sides[one.side], other.ranking.sides[one.side]
                total += one.slope * two.slope * overlap[one.side][name] + one.offset * two.offset * own.total(name)
                total += one.slope * two.offset * own.above(self.cuts, name)
                total += two.slope * one.offset * others.above(other.cuts, name)
        return total

    def variance(self) -> Array:
        return np.maximum(self.covariance(self, self.overlap_with(self.cuts)), 0)

    def covariance_with_outcomes(self, some: Ranking) -> Array:
        """Over some of the rows: the sum of squared weight times influence times (outcome - its mean among them)."""
        total, mean = np.zeros(len(self.values)), some.outcomes / some.rows

        def summed(term: Term, power: int) -> Array:
            side, name = some.sides[term.side], moment(self.amount, power)
            return term.slope * side.above(self.cuts, name) + term.offset * side.total(name)

        for term in self.terms:
            total -= mean * summed(term, term.power)
            if term.side == POSITIVE:
                total += summed(term, term.power + 1 if some.amount else term.power)
        return total

    def overlap_with(self, later: Cuts) -> Overlap:
        """With cuts of the same ranking that come no earlier than this figure's."""
        both = self.cuts.overlap(later)
        powers = (0, 1, 2) if self.amount else (0,)
        names = [moment(self.amount, power) for power in powers]
        positive = {name: self.ranking.positive.above(both, name) for name in names}
        return positive, {"square": self.ranking.negative.above(both, "square")}

    def error_of_gap(self, other: "CutFigure", overlap: Overlap) -> float:
        """The standard error of the difference between two figures, each at one cut."""
        variance = self.variance() + other.variance() - 2 * self.covariance(other, overlap)
        return math.sqrt(max(variance[0], 0))


def mean_near_cut(ranking: Ranking, sizes: Array, cuts: Cuts, of: str = "weight") -> Array:
    """A sum of the positives per row, in about n^(2/3) rows around each cut, or in its tie if that is large."""
    half = ranking.rows * ranking.sample_rows ** (-1 / 3) / 2
    start, stop = np.maximum(sizes - half, 0), np.minimum(sizes + half, ranking.rows)
    upper, lower = (ranking.positive.above(ranking.cut(end), of) for end in (start, stop))
    tied, in_tie = ranking.around(cuts.keys)[1], ranking.positive.around(cuts.keys, of)[1]
    large = (tied >= half) & (ranking.sample_rows * tied >= 2 * ranking.rows)
    return np.where(large, in_tie / np.where(large, tied, 1), (lower - upper) / (stop - start))


Offset = Callable[[Ranking, Array, Cuts, str], Array]
"""What a row that joins a list is set against. At a fixed depth it displaces one near the cut: `mean_near_cut`."""


def nothing(ranking: Ranking, sizes: Array, cuts: Cuts, of: str) -> Array:
    """At a fixed score, a row that joins the list displaces none."""
    return np.zeros(len(sizes))


def mean_on_list(ranking: Ranking, sizes: Array, cuts: Cuts, of: str) -> Array:
    """For a figure per listed row at a fixed score, such as lift."""
    return ranking.positive.above(cuts, of) / sizes


def share_that_matters(perfect: Ranking, trifle: float = 0.001) -> float:
    """Of the rows with an amount, the share that holds all but a trifle of the total. A cent is as good as nothing."""
    cuts = perfect.cut(perfect.rows * np.linspace(0.01, 1, 100))
    is_short = np.abs(perfect.outcomes_above(cuts) / perfect.outcomes - 1) > trifle
    enough = int(np.flatnonzero(is_short)[-1]) + 1 if is_short.any() else 0
    return float(perfect.positive.above(cuts, "weight")[enough]) / perfect.positive.total("weight")


def steadiness(ranking: Ranking, amount: str | None, cuts: Cuts | None = None) -> float:
    """How many positives of one amount would give a total as near to a bell curve; above one cut, if given.

    Unequal amounts cost more than they do in Kish's effective size: they skew the total too. For amounts with
    a lognormal spread, the squared skew is one over this figure.
    """

    def effective(total_name: str, squares_name: str) -> float:
        side = ranking.positive
        names = total_name, squares_name
        total, squares = (side.total(name) if cuts is None else float(side.above(cuts, name)[0]) for name in names)
        return total / squares * total if squares > 0 else 0.0

    by_count = effective("weight", "square")
    if not (amount and by_count):
        return by_count
    return by_count * (effective(amount, moment(amount, 2)) / by_count) ** 3
