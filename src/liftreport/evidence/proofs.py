"""What sampled columns prove about each other. `init` chooses by it, and `run` checks a config by it.

A score is an array of numbers. A truth is an array of 1 and 0. In both, NaN is a blank.
"""

import math
from typing import NamedTuple

import numpy as np

from liftreport.evidence import names
from liftreport.scoring.score_columns import ROUNDING
from liftreport.stats.ranking import Array

CLEAR = 3.0
"""Standard errors from chance. Stricter than the report's tests, because many columns are tried."""
NAMED_CUT_ROWS, HALF_CUT_ROWS, HALF_CUT_GAP = 20, 200, 0.03


class Fit(NamedTuple):
    """How well a score ranks a truth."""

    auc: float = 0.5
    error: float = math.inf

    @property
    def direction(self) -> int:
        """1 if clearly better than chance, -1 if clearly backwards, else 0."""
        return int(np.sign(self.auc - 0.5)) if abs(self.auc - 0.5) > CLEAR * self.error else 0


def midranks(score: Array) -> Array:
    """Each row's rank from 1. Ties share their mean rank."""
    ranks, known = np.full(len(score), np.nan), ~np.isnan(score)
    _, places, counts = np.unique(score[known], return_inverse=True, return_counts=True)
    ranks[known] = (np.cumsum(counts) - (counts - 1) / 2)[places]
    return ranks


def fit(score: Array, truth: Array, ranks: Array | None = None) -> Fit:
    """The Mann-Whitney test. `ranks` are the score's `midranks`, if they are at hand."""
    known = ~np.isnan(score) & ~np.isnan(truth)
    if ranks is None or np.isnan(truth).any():
        ranks = midranks(np.where(known, score, np.nan))
    ranks, positive = ranks[known], truth[known] == 1
    rows, positives = len(ranks), int(positive.sum())
    pairs = positives * (rows - positives)
    if not pairs or not ranks.std():
        return Fit()
    auc = (ranks[positive].sum() - positives * (positives + 1) / 2) / pairs
    return Fit(float(auc), float(ranks.std()) / math.sqrt(pairs * (rows - 1)))


def rates_match(rows: Array, rates: Array, means: Array) -> bool:
    """Whether groups have the rates that their mean scores foretell, each and all together.

    They may be off by chance, or by a quarter.
    """
    rates, means = (np.append(each, np.average(each, weights=rows)) for each in (rates, means))
    rows = np.append(rows, rows.sum())
    chance = 3.5 * np.sqrt((np.abs(means * (1 - means)) + 1 / rows) / rows)
    return bool(np.all(np.abs(rates - means) <= np.maximum(chance, np.minimum(means, 1 - means) / 4)))


def is_calibrated(score: Array, truth: Array, groups: int = 5) -> bool:
    """Whether the score is the probability of the truth: over all rows, and in each of so many equal groups."""
    known = ~np.isnan(score) & ~np.isnan(truth)
    score, truth = score[known], truth[known]
    if not len(score) or score.min() < 0 or score.max() > 1:
        return False
    edges = np.quantile(score, np.arange(1, groups) / groups)
    bins = np.unique(np.searchsorted(edges, score), return_inverse=True)[1]
    rows = np.bincount(bins)
    return rates_match(rows, np.bincount(bins, truth) / rows, np.bincount(bins, score) / rows)


def may_be_reweighted(score: Array, truth: Array) -> bool:
    """Whether a probability errs as those of a model trained on balanced classes do: towards a half."""
    mean, rate = np.nanmean(score), np.nanmean(truth)
    return bool(rate < mean < 0.65 if rate < 0.5 else 0.35 < mean < rate)


def is_reweighted(score: Array, truth: Array) -> bool:
    """Whether it errs in that way only: scaling its odds by one factor makes it the probability of the truth."""
    if not may_be_reweighted(score, truth):
        return False
    rate = np.nanmean(truth)
    for _ in range(10):  # each step brings the mean nearer to the rate
        mean = np.nanmean(score)
        factor = rate / (1 - rate) * (1 - mean) / mean
        score = score * factor / (score * factor + 1 - score)
    return is_calibrated(score, truth)


def add_up_to(whole: float, scores: list[Array]) -> bool:
    """Whether the scores share out `whole` in every row."""
    total = np.sum(scores, axis=0)
    total = total[~np.isnan(total)]
    return len(total) > 0 and bool(np.all(np.abs(total - whole) <= ROUNDING * max(whole, 1) * len(scores) / 2))


def cut_between(score: Array, truth: Array) -> tuple[float, float] | None:
    """If the truth is a threshold of the score: the nearest scores under and over it."""
    known = ~np.isnan(score)
    sides = [score[known & (truth == value)] for value in (0, 1)]
    if not all(map(len, sides)):
        return None
    return cut_of([(float(side.min()), float(side.max())) for side in sides])


def cut_of(spans: list[tuple[float, float]]) -> tuple[float, float] | None:
    """The same, from the lowest and highest score of each of two classes. Rounding may put both on the cut."""
    (lowest, under), (over, highest) = sorted(spans)
    return (under, over) if under <= over and lowest < over and under < highest else None


def proves_prediction(name: str, cut: tuple[float, float], rows: int, probability: bool) -> bool:
    """Whether a column that is a threshold of a score is surely made from it, and not just perfectly foretold."""
    under, over = cut
    at_half = probability and under <= 0.5 <= over and over - under <= HALF_CUT_GAP
    return (at_half and rows >= HALF_CUT_ROWS) or (names.is_prediction(name) and rows >= NAMED_CUT_ROWS)


def confidence_scale(low: float, high: float) -> float | None:
    """1 or 100 if numbers from `low` to `high` could be a confidence: never under a half, nor over the whole."""
    return next((whole for whole in (1.0, 100.0) if whole / 2 - 1e-6 <= low < high <= whole + 1e-6), None)


def is_confidence(score: Array, predicted: Array, truth: Array, named: bool) -> bool:
    """Whether a score that is never under a half is the probability of the class that `predicted` holds.

    If so, the surest of the rows that are predicted negative are the least often positive. That must
    be clear, unless the column is `named` as a prediction.
    """
    if not np.any(predicted == 0) or np.array_equal(predicted, truth, equal_nan=True):
        return False
    if cut_between(score, predicted):
        return False
    on_negative, on_positive = (fit(score, np.where(predicted == side, truth, np.nan)) for side in (0, 1))
    if named:
        # The other class's probability falls on both sides, and the positive's rises on both.
        return on_negative.direction <= 0 <= on_positive.direction and on_negative.auc <= max(on_positive.auc, 0.5)
    opposed = on_positive.auc - on_negative.auc > CLEAR * math.hypot(on_positive.error, on_negative.error)
    return opposed and on_negative.auc < 0.5 < on_positive.auc and fit(predicted, truth).direction > 0
