"""Contacted rows against those held out at random, within any parts of the rows.

A group's mean weighs each row by a factor for its stratum. A row's influence is its weighted residual over the
group's size in the part. Each stratum's size is known, so influences are centred within it.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from liftreport.stats.influence import Overlap, moment
from liftreport.stats.intervals import Estimate, Z, difference, wilson
from liftreport.stats.ranking import AMOUNT, Array, Cuts, Ranking

FEWEST_ROWS = 20
"""A comparison needs this many rows of each group."""
SYMMETRIC_FROM = 100
"""With fewer of the rarer outcome than this, a range is lopsided as Wilson's is."""
TINY = 1e-300


class Sums(NamedTuple):
    """Of some rows: three weighted sums, then the four that their variances need.

    Where the outcome is an amount, that is a positive's worth.
    """

    positives: Array
    negatives: Array
    worth: Array
    positive_square: Array
    negative_square: Array
    worth_1: Array
    worth_2: Array

    @property
    def rows(self) -> Array:
        return self.positives + self.negatives

    @property
    def squares(self) -> Array:
        return self.positive_square + self.negative_square


def sums_above(ranking: Ranking, cuts: Cuts) -> Array:
    """The fields of `Sums`, for the list down to each cut."""
    both = cuts.overlap(cuts)
    return _sums(ranking, lambda side, of: side.above(cuts, of), lambda side, of: side.above(both, of))


def sums_between(ranking: Ranking, cuts: Cuts) -> Array:
    """The fields of `Sums`, from each cut to the next."""
    return _sums(ranking, lambda side, of: side.between(cuts, of), lambda side, of: side.squares_between(cuts, of))


def sums_of_overlap(overlap: Overlap) -> Array:
    """The fields of `Sums` that a covariance needs, for the rows that are on two lists."""
    positive, negative = overlap
    moments = [positive.get(moment(AMOUNT, power), positive.get(moment("worth", power), 0)) for power in (1, 2)]
    squares = [positive["square"], negative["square"], *moments]
    return np.array([0, 0, 0, *squares], dtype=float)[:, None]


def _sums(ranking: Ranking, total: Callable[..., Array], squares: Callable[..., Array]) -> Array:
    positive, negative = ranking.sides
    found = total(positive, "weight")
    worth = moments = [np.zeros_like(found)] * 2
    if (name := ranking.amount or "worth") in positive.sums:
        worth, moments = [total(positive, name)], [squares(positive, moment(name, power)) for power in (1, 2)]
    variances = [squares(positive, "square"), squares(negative, "square"), *moments]
    return np.array([found, total(negative, "weight"), worth[0], *variances])


@dataclass(frozen=True)
class GroupMean:
    """One group's mean in each part, of an amount that is 0 for a negative. By default, its rate of positives."""

    sums: Sums
    """With a line for each stratum and a column for each part."""
    factors: Array
    """By stratum, in one column."""
    counts: Array
    """Likewise, the effective number of the group's rows."""
    flat: float = 1.0
    per_worth: float = 0.0
    """A positive's amount is `flat` plus this times its own worth."""
    usual_worth: float | None = None
    """Where the outcome is an amount: its mean among all of the positives."""

    @property
    def rate(self) -> "GroupMean":
        """The share of the rows that are positives."""
        return GroupMean(self.sums, self.factors, self.counts)

    @cached_property
    def size(self) -> Array:
        return np.maximum((self.factors * self.sums.rows).sum(axis=0), TINY)

    @property
    def sample(self) -> Array:
        """The effective number of rows in each part (Kish)."""
        return self.size / np.maximum((self.factors**2 * self.sums.squares).sum(axis=0), TINY) * self.size

    @cached_property
    def _amounts(self) -> Array:
        return self.flat * self.sums.positives + self.per_worth * self.sums.worth

    @cached_property
    def values(self) -> Array:
        return (self.factors * self._amounts).sum(axis=0) / self.size

    def covariance(self, other: "GroupMean", shared: Sums) -> Array:
        """With the same amount's mean in other parts. `shared` is of the rows that are in both."""
        one, two = self.flat - self.values, other.flat - other.values
        products = one * two * shared.positive_square + self.values * other.values * shared.negative_square
        products += self.per_worth * (one + two) * shared.worth_1 + self.per_worth**2 * shared.worth_2
        first, second = (mean._amounts - mean.values * mean.sums.rows for mean in (self, other))
        counts = np.maximum(self.counts, 2)
        within = (products - first * second / counts) * counts / (counts - 1)
        return (self.factors**2 * within).sum(axis=0) / self.size / other.size

    @cached_property
    def variance(self) -> Array:
        return np.maximum(self.covariance(self, self.sums), 0)

    def estimates(self) -> list[Estimate]:
        """The rate of positives gives the range its shape, and a width where a group has none or only those."""
        rate, usual = self.rate, self.flat + self.per_worth * (self.usual_worth or 0.0)
        share, spread = np.clip(rate.values, 0, 1), rate.values * (1 - rate.values)
        varies = (spread > 1e-12) & (rate.variance * self.sample > 1e-6 * spread)
        size = np.where(varies, spread / np.maximum(rate.variance, TINY), self.sample)
        low, high = wilson(share, size)
        each = np.where(share > 0, self.values / np.maximum(share, TINY), usual)
        rest = Z * np.sqrt(np.maximum(self.variance - each**2 * rate.variance, 0))
        down, up = np.hypot(each * (share - low), rest), np.hypot(each * (high - share), rest)
        error = np.sqrt(self.variance)
        many = np.minimum(share, 1 - share) * self.sample >= SYMMETRIC_FROM
        if self.usual_worth is not None:  # then it is no limit that every row is a positive
            many |= (share > 0.5) & (error > 0)
        below = np.where(many, Z * error, np.where(each < 0, up, down))
        above = np.where(many, Z * error, np.where(each < 0, down, up))
        table = np.array([self.values, self.values - below, self.values + above, error])
        return [Estimate(*row) for row in table.T.tolist()]


class Contrast(NamedTuple):
    """The mean among the contacted, minus that among the held out."""

    contacted: GroupMean
    held_out: GroupMean

    @property
    def values(self) -> Array:
        return self.contacted.values - self.held_out.values

    @property
    def variance(self) -> Array:
        return self.contacted.variance + self.held_out.variance

    @property
    def has_enough(self) -> Array:
        """For each part, whether both groups have the rows for a figure."""
        return np.minimum(self.contacted.sample, self.held_out.sample) > FEWEST_ROWS - 1e-6

    def estimates(self) -> list[Estimate]:
        return list(map(difference, self.contacted.estimates(), self.held_out.estimates()))

    def error_of_gap(self, other: "Contrast", shared: tuple[Sums, Sums], scales: tuple[float, float]) -> float:
        """The standard error of the difference between two contrasts of one part each, times their `scales`."""
        covariance = sum(one.covariance(two, sums) for one, two, sums in zip(self, other, shared, strict=True))
        first, second = scales
        variance = first**2 * self.variance + second**2 * other.variance - 2 * first * second * covariance
        return math.sqrt(max(variance[0], 0))


def one_minus_ratio(top: Estimate, bottom: Estimate) -> Estimate:
    """Of two independent rates. The ratio's interval comes from their own (Donner and Zou's MOVER)."""
    if not bottom.value or top.value is None:
        return Estimate()
    one, one_low, one_high, two, two_low, two_high = (
        end or 0.0 for each in (top, bottom) for end in (each.value, each.low, each.high)
    )

    def limit(first: float, second: float, sign: int) -> float:
        product, a, b = one * two, first * (2 * one - first), second * (2 * two - second)
        root = math.sqrt(max(product**2 - a * b, 0))
        return (product + root) / b if sign > 0 else (a / (product + root) if a else 0.0)

    error = math.hypot(top.error or 0, one / two * (bottom.error or 0)) / two
    return Estimate(1 - one / two, 1 - limit(one_high, two_low, 1), 1 - limit(one_low, two_high, -1), error)
