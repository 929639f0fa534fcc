"""Estimates with 95% intervals, and tests of whether a difference is beyond chance."""

import math
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any

import numpy as np

from liftreport.stats.ranking import Array

Z = 1.959963984540054
SEARCH_Z = 2.58
"""The standard errors that a figure needs when it was picked from many depths."""
ALPHA = 0.05
TREND_ALPHA = 0.01
DETAIL = {"detail": True}
"""Marks a field that only pages need, which results.json keeps apart from the figures."""


@dataclass(frozen=True)
class Estimate:
    value: float | None = None
    low: float | None = None
    high: float | None = None
    error: float | None = field(default=None, metadata=DETAIL, repr=False)
    """The standard error."""

    def scaled(self, factor: float, shift: float = 0.0) -> "Estimate":
        """The same estimate on another scale."""
        ends = (None if end is None else end * factor + shift for end in (self.value, self.low, self.high))
        value, low, high = ends
        if factor < 0:
            low, high = high, low
        return Estimate(value, low, high, None if self.error is None else self.error * abs(factor))


def normal(value: float, error: float, lowest: float = -math.inf, highest: float = math.inf) -> Estimate:
    if not math.isfinite(error):  # squares of absurd weights and values overflow
        return Estimate(value)
    return Estimate(value, max(value - Z * error, lowest), min(value + Z * error, highest), error)


def near_a_limit(estimate: Estimate, step: float) -> Estimate:
    """The score interval for a figure that a few rare rows, each by `step`, keep from its limit.

    >>> of_400 = near_a_limit(normal(398, 2**0.5), 1)
    >>> round(of_400.low), round(of_400.high)
    (393, 399)
    """
    if estimate.value is None or estimate.error is None:
        return estimate
    centre, half = estimate.value - Z**2 / 2 * step, Z * math.hypot(estimate.error, Z * step / 2)
    return Estimate(estimate.value, centre - half, centre + half, estimate.error)


def wilson(share: Any, size: Any) -> tuple[Array, Array]:
    """Wilson's score interval for a share of `size` trials.

    >>> [round(float(end), 4) for end in wilson(0.5, 100)]
    [0.4038, 0.5962]
    """
    pull = Z**2 / np.maximum(size, 1e-12)
    centre = (share + pull / 2) / (1 + pull)
    half = np.sqrt(pull * np.maximum(share * (1 - share), 0) + pull**2 / 4) / (1 + pull)
    return np.clip(centre - half, 0, share), np.clip(centre + half, share, 1)


def rate(positives: float, negatives: float, positive_square: float, negative_square: float) -> Estimate:
    """A weighted rate, from each outcome's sum of weights and of squared weights."""
    total = positives + negatives
    if total <= 0:
        return Estimate()
    share = min(max(positives / total, 0.0), 1.0)
    variance = (positive_square * (1 - share) ** 2 + negative_square * share**2) / total / total
    if variance > 0 and 0 < share < 1:
        size = share * (1 - share) / variance
    else:
        size = total / max(positive_square + negative_square, 1e-300) * total
    low, high = map(float, wilson(share, size))
    return Estimate(share, low, high, math.sqrt(max(variance, 0)))


def difference(first: Estimate, second: Estimate) -> Estimate:
    """`first` minus `second`, for independent samples. Combines their intervals (Newcombe 1998)."""
    ends = (first.value, first.low, first.high, second.value, second.low, second.high)
    if None in ends:
        return Estimate()
    one, one_low, one_high, two, two_low, two_high = (end or 0.0 for end in ends)
    below, above = math.hypot(one - one_low, two_high - two), math.hypot(one_high - one, two - two_low)
    value = one - two
    # The error is taken on the side that faces zero, so that a test agrees with the interval.
    return Estimate(value, value - below, value + above, (below if value > 0 else above) / Z)


def p_value(estimate: Estimate, against: float = 0.0) -> float | None:
    """Two-sided."""
    if estimate.value is None or estimate.error is None:
        return None
    gap = abs(estimate.value - against)
    if gap < 1e-12:
        return 1.0
    return math.erfc(gap / estimate.error / math.sqrt(2)) if estimate.error else 0.0


def chi_square_tail(statistic: float, freedom: int) -> float:
    """Wilson and Hilferty's approximation, which spares the import of SciPy."""
    if not freedom:
        return 1.0
    spread = 2 / (9 * freedom)
    return math.erfc(((statistic / freedom) ** (1 / 3) - 1 + spread) / math.sqrt(2 * spread)) / 2


def direction(estimate: Estimate, against: float = 0.0, tests: int = 1) -> int:
    """1 if clearly above `against`, -1 if clearly below, else 0. Allows for `tests` looks (Bonferroni)."""
    if estimate.low is None or estimate.high is None or estimate.low - 1e-9 <= against <= estimate.high + 1e-9:
        return 0
    if tests > 1 and (p_value(estimate, against) or 0.0) > ALPHA / tests:
        return 0
    return 1 if estimate.low > against else -1


def trend_direction(change: Estimate) -> int:
    """Periods are compared again and again, so a change must be beyond chance at the 1% level."""
    return direction(change, tests=round(ALPHA / TREND_ALPHA))


def mean_of(estimates: list[Estimate]) -> Estimate:
    """The plain mean of independent estimates, with their intervals combined as in `difference`."""
    values, lows, highs = np.array([(item.value, item.low, item.high) for item in estimates], dtype=float).T
    mean, count = float(values.mean()), len(values)
    below, above = math.hypot(*(values - lows)) / count, math.hypot(*(highs - values)) / count
    return Estimate(mean, mean - below, mean + above, (below + above) / 2 / Z)


def rows_to_settle(change: Estimate, rows: int, alpha: float) -> int | None:
    """About how many rows would show a change of this size to be beyond chance, four times in five.

    >>> rows_to_settle(normal(-0.05, 0.04), 1000, 0.05)
    5000
    """
    if not (change.value and change.error):
        return None
    bell = NormalDist()
    errors_needed = bell.inv_cdf(1 - alpha / 2) + bell.inv_cdf(0.8)
    return round(float(f"{rows * (errors_needed * change.error / change.value) ** 2:.2g}"))


def pooled(estimates: list[Estimate], weights: list[float]) -> Estimate:
    """The weighted mean of independent estimates."""
    shares = np.array(weights) / sum(weights)
    values, errors = np.array([(item.value, item.error) for item in estimates], dtype=float).T
    return normal(float(shares @ values), float(np.hypot.reduce(shares * errors)))
