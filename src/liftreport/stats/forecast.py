"""The positives to expect on a new list, if a score still means what it did."""

import math

import numpy as np

from liftreport.stats.intervals import Estimate, near_a_limit, normal
from liftreport.stats.means import spreads_between
from liftreport.stats.ranking import AMOUNT, Array, Cuts, Ranking

FEW = 30


def expected_positives(measured: Ranking, new: Ranking, ends: Cuts, *, fixed_rate: bool) -> Estimate:
    """`ends` close the bins of the list. Each bin's new rows are taken to have its measured rate.

    The variance is that of the new outcomes themselves, plus that of the measured rates. With `fixed_rate` the
    share of positives among all measured rows was given, which takes some chance out of those rates.
    """
    if measured.amount:
        return _expected_amount(measured, new.negative.between(ends), ends)
    (positives, negatives), rows = (side.between(ends) for side in measured.sides), new.negative.between(ends)
    squares = [side.squares_between(ends) for side in measured.sides]
    weights = positives + negatives
    overall = positives.sum() / weights.sum()
    rates = np.divide(positives, weights, out=np.full(len(rows), overall), where=weights > 0)
    spread = spreads_between(measured, ends, rates)
    of_rates = np.divide(spread, weights**2, out=np.zeros(len(rows)), where=weights > 0)
    total, listed = float(rows @ rates), float(rows.sum())
    of_outcomes, of_measuring = rows @ (rates * (1 - rates)), rows**2 @ of_rates
    if fixed_rate:
        of_measuring -= of_outcomes**2 * sum(side.total("square") / side.total() ** 2 for side in measured.sides)
    estimate = normal(total, math.sqrt(of_outcomes + max(of_measuring, 0)))
    rare = 0 if overall < 0.5 else 1
    if (positives, negatives)[rare].sum() ** 2 <= FEW * squares[rare].sum():  # then the range is lopsided
        one_row = listed * sum(each.sum() for each in squares) / weights.sum() ** 2
        estimate = near_a_limit(estimate, (1 + one_row) * (1 if rare else -1))
    return Estimate(total, max(estimate.low or 0, 0), min(estimate.high or 0, listed), estimate.error)


def _expected_amount(measured: Ranking, rows: Array, ends: Cuts) -> Estimate:
    """`rows` are the new ones in each bin."""
    weights = sum(side.between(ends) for side in measured.sides)
    squares = sum(side.squares_between(ends) for side in measured.sides)
    amounts, known = measured.positive.between(ends, AMOUNT), weights > 0
    means = np.divide(amounts, weights, out=np.full(len(rows), amounts.sum() / np.sum(weights)), where=known)
    spread = spreads_between(measured, ends, means)
    of_a_row, of_a_mean = (np.divide(spread, by, out=np.zeros(len(rows)), where=known) for by in (squares, weights**2))
    return normal(float(rows @ means), math.sqrt(rows @ of_a_row + rows**2 @ of_a_mean))
