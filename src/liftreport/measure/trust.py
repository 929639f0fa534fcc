"""Whether scores can be trusted: on rows that the model has not seen, and as predictions."""

from typing import NamedTuple

from liftreport.engines.rows import Score
from liftreport.measure.bins import Binning
from liftreport.measure.evaluation import bins_of
from liftreport.measure.slice import Slice
from liftreport.plan.stages import Measuring
from liftreport.prepare.rows import Prepared
from liftreport.results.ranking import Calibration, Evaluation, Overfit, filled
from liftreport.stats.intervals import Estimate, difference

SAME_SCALE = 3
"""Scores are taken to predict an amount when their mean is within this factor of the actual one."""


class Training(NamedTuple):
    """One model on its training rows."""

    rows: int
    auc: Estimate
    gini: Estimate


def on_training_rows(plan: Measuring, prepared: Prepared) -> list[Training]:
    if not prepared.training:
        return []
    scores = {model.name: Score(model.column) for model in plan.models}
    part = Slice(prepared.training(), scores, None)
    return [
        Training(part.rankings[name].sample_rows, part.estimate("auc", name), part.estimate("gini", name))
        for name in scores
    ]


def overfit_of(item: Evaluation, training: Training) -> Overfit:
    gap = difference(training.gini, item.gini) if item.of_amounts else difference(training.auc, item.auc)
    return Overfit(item.model, training.rows, training.auc, item.auc, gap, training.gini, item.gini)


def calibrations(overall: Slice, items: list[Evaluation], groups: int) -> list[Calibration]:
    """Of the models whose scores are probabilities, or predicted amounts."""
    found = []
    for item in items:
        if item.likeliest != "high" or not item.bins:
            continue
        bins = bins_of(overall.plain_rankings[item.model], Binning(groups)) if item.times else item.bins
        predicted = sum(each.score_mean * each.rows for each in filled(bins)) / item.rows
        if _predicts_amounts(item, predicted) if item.of_amounts else _has_probabilities(item):
            found.append(Calibration(item.model, predicted, item.likely_rate, bins))
    return found


def _has_probabilities(item: Evaluation) -> bool:
    if item.times:  # which takes nothing else
        return True
    within = 0 <= item.score_min < item.score_max <= 1
    return within and not (item.two_scores and (item.score_min, item.score_max) == (0, 1))


def _predicts_amounts(item: Evaluation, predicted: float) -> bool:
    """A probability or a number of points ranks an amount too, but is no prediction of it."""
    is_probability = item.score_min >= 0 and item.score_max <= 1 < item.base_rate
    return not is_probability and item.base_rate / SAME_SCALE <= predicted <= item.base_rate * SAME_SCALE
