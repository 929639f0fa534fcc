"""Gain, the share of value and KS, with their standard errors."""

import numpy as np

from liftreport.stats.influence import NEGATIVE, POSITIVE, CutFigure, Offset, Term, mean_near_cut
from liftreport.stats.intervals import Estimate, Z, wilson
from liftreport.stats.ranking import Array, Cuts, Ranking


def gain_at(ranking: Ranking, sizes: Array, offset: Offset = mean_near_cut) -> CutFigure:
    """The share of positives in the top `sizes` rows. Or that of an amount; the total must be over 0.

    The cut is itself estimated, so the error comes from the delta method (Jiang and Zhao, JASA 2015):
    a row's influence is `((y - L) * above_cut - gain * y) / base_rate`, with L the rate at the cut.
    """
    if ranking.amount:
        return value_gain_at(ranking, sizes, offset, ranking.amount)
    cuts, positives = ranking.cut(sizes), ranking.positives
    gain = np.clip(ranking.positive.above(cuts) / positives, 0, 1)
    local = offset(ranking, sizes, cuts, "weight")
    centre = local * sizes / ranking.rows
    terms = [
        Term(POSITIVE, (1 - local) / positives, (centre - gain) / positives),
        Term(NEGATIVE, -local / positives, centre / positives),
    ]
    return CutFigure(ranking, cuts, gain, terms)


def value_gain_at(ranking: Ranking, sizes: Array, offset: Offset = mean_near_cut, of: str = "value") -> CutFigure:
    """The share of the positives' value in the top `sizes` rows: gain's formula, with the value as y."""
    cuts, total = ranking.cut(sizes), ranking.positive.total(of)
    share = ranking.positive.above(cuts, of) / total
    local = offset(ranking, sizes, cuts, of)
    centre = local * sizes / ranking.rows
    terms = [
        Term(POSITIVE, 1 / total, -share / total, power=1),
        Term(POSITIVE, -local / total, centre / total),
        Term(NEGATIVE, -local / total, centre / total),
    ]
    return CutFigure(ranking, cuts, share, terms, of)


def gain_interval(figure: CutFigure) -> tuple[Array, Array, Array]:
    """Low, high and standard error. A Wilson interval, which holds up near 0% and 100%."""
    gain, variance, ranking = figure.values, figure.variance(), figure.ranking
    spread = gain * (1 - gain)
    effective_positives = ranking.positives / ranking.positive.total("square") * ranking.positives
    size = np.where(spread > 1e-12, spread / np.maximum(variance, 1e-30), effective_positives)
    low, high = wilson(gain, size)
    # With negative values, a share of value has no bounds.
    unbounded, error = (spread < 0) | ranking.signed, np.sqrt(variance)
    low, high = np.where(unbounded, gain - Z * error, low), np.where(unbounded, gain + Z * error, high)
    first, last = ranking.key_range
    certain = (first == last) | (ranking.above(figure.cuts) >= ranking.rows)
    return np.where(certain, gain, low), np.where(certain, gain, high), error


def gain_estimate(figure: CutFigure) -> Estimate:
    """The estimate at the figure's first cut."""
    value, low, high, error = (float(values[0]) for values in (figure.values, *gain_interval(figure)))
    return Estimate(value, low, high, error) if np.isfinite(error) else Estimate(value)


def ks_at_best(ranking: Ranking) -> CutFigure:
    """The largest true positive rate minus false positive rate. The ranking must hold both outcomes."""
    bounds, _, stop = ranking.steps
    positives, negatives = ranking.positives, ranking.negatives
    gaps = ranking.positive.up_to(bounds[1:]) / positives
    gaps -= ranking.negative.up_to(stop) / negatives
    best = [int(np.argmax(gaps))]
    true, false = ranking.positive.before(bounds[1:][best]) / positives, ranking.negative.before(stop[best]) / negatives
    cuts = Cuts(ranking.positive.keys[bounds[best]], np.ones(1))
    terms = [Term(POSITIVE, 1 / positives, -true / positives), Term(NEGATIVE, -1 / negatives, false / negatives)]
    return CutFigure(ranking, cuts, np.clip(true - false, 0, 1), terms)
