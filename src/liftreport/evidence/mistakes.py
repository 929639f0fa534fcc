"""Stop a run whose config gives a column the wrong part, where the data proves it.

Each check starts from the figures in hand, and reads other columns only if those are suspicious.
"""

import narwhals as nw
import numpy as np

from liftreport.base.errors import quoted
from liftreport.base.labels import NO, YES, fold, fold_flag, fold_name
from liftreport.evidence import names, proofs
from liftreport.evidence.model_view import ModelView
from liftreport.evidence.sample import SampledColumn
from liftreport.prepare.scope import Scope
from liftreport.results.ranking import Evaluation, filled
from liftreport.scoring.table import Table
from liftreport.sources.frames import among, fetch
from liftreport.stats.ranking import Array

NEARLY_PERFECT = 0.995
PILED_ROWS = 15
"""So many scores just over a half, with none under it, are no accident."""


def check_roles(table: Table, scope: Scope, figures: list[Evaluation], gated: set[str], uplift: set[str]) -> None:
    """`figures` are each model's, on all rows.

    The `gated` models are tested by a gate, so they are meant as scores. Those in `uplift` rank the effect of
    contact, so they need not fit the outcome.
    """
    if scope.reading.kind.read_as == "number":  # the proofs are about columns of labels
        return
    for plan, item in zip(scope.reading.models, figures, strict=True):
        model = ModelView(table, scope, plan, item)
        _prediction_as_outcome(model)
        if plan.name in uplift:
            continue
        if not model.setting.score:  # a saved model knows its own classes
            continue
        if not model.setting.predicted:
            _confidence_as_score(model)
        if plan.index == 0:
            _input_as_outcome(model)
        if plan.index == 0 and plan.name not in gated:
            _input_as_lead(model)
        if not model.setting.predicted:
            _other_class_as_score(model)


def _prediction_as_outcome(model: ModelView) -> None:
    remedy = "Name the column with what really happened; without one, there is nothing to measure."
    if fold_name(model.setting.predicted or "") == fold_name(model.outcome):
        raise model.wrong("outcome", f"column {quoted(model.outcome)} is the model's prediction. {remedy}")
    if 1 - NEARLY_PERFECT < model.auc < NEARLY_PERFECT:
        return
    score, outcome = nw.col(model.alias), nw.col("outcome")
    rows = model.table.kept.filter(among(outcome, model.scope.values("positive", "negative")), ~score.is_null())
    rows = rows.with_columns(positive=among(outcome, model.scope.values("positive")))
    sides = fetch(rows.group_by("positive").agg(low=score.min(), high=score.max(), rows=nw.len()))
    cut = proofs.cut_of([(side["low"], side["high"]) for side in sides])
    if cut and proofs.proves_prediction(model.outcome, cut, sum(side["rows"] for side in sides), model.probability):
        raise model.wrong(
            "outcome",
            f"column {quoted(model.outcome)} is a prediction, not an outcome: in every row it only says whether "
            f"{quoted(model.name)} is over {sum(cut) / 2:.2g}. {remedy}",
        )


def _confidence_as_score(model: ModelView) -> None:
    whole = proofs.confidence_scale(model.lowest, model.highest)
    if not whole or model.vector:
        return
    half = f"column {quoted(model.name)} is never under {whole / 2:g}"
    if names.is_prediction(model.outcome) and model.lowest < whole * 0.55:
        raise model.wrong(
            "outcome",
            f"column {quoted(model.outcome)} is a prediction, not an outcome, and {half} because it is that "
            "prediction's confidence. Name the column with what really happened, and move this one to `predicted`.",
        )
    scores, truth, others = model.sample
    for column in sorted(others, key=lambda column: not names.is_prediction_beside(column.name, model.name)):
        predicted = _as_prediction(column, model)
        if predicted is None or (not np.any(predicted == 1) and _belongs_to_one_class(model)):
            continue
        named_so = names.is_prediction_beside(column.name, model.name)
        if proofs.is_confidence(scores, predicted, truth, named_so):
            low = " Remove `likeliest: low`." if model.setting.likeliest == "low" else ""
            raise model.wrong(
                "score",
                f"{half} because it is a confidence: the probability of whichever class {quoted(column.name)} holds. "
                f"Add `predicted: {column.name}` to this model, to turn it into that of the positive outcome.{low}",
            )
    piled = np.sum(scores < whole * 0.55) >= PILED_ROWS and model.lowest < whole * 0.51
    if piled and model.called_backwards and model.setting.likeliest == "high":
        raise model.wrong(
            "score",
            f"{half} and ranks backwards, as a confidence does: the probability of whichever class was predicted. "
            "Export the predicted class too and name it in `predicted`, or export the positive outcome's probability.",
        )


def _belongs_to_one_class(model: ModelView) -> bool:
    """Where only one class is ever predicted, its probability looks just like a confidence."""
    numeric = (column.numbers for column in model.sample.others if column.numbers is not None)
    complement = any(proofs.add_up_to(1, [model.sample.scores, numbers]) for numbers in numeric)
    return complement or bool(names.class_in_name(model.name, model.negative))


def _as_prediction(column: SampledColumn, model: ModelView) -> Array | None:
    """1 where the column foretells the positive outcome. None unless it is spelt as a prediction could be."""
    forms = set(map(fold_flag, column.values))
    if forms and forms <= set(map(fold_flag, model.positive + model.negative)):
        return column.holds(model.positive)
    if not (0 < len(forms) <= 2 and names.is_prediction(column.name)) or column.fractional:
        return None
    if len(forms) == 1:
        return column.holds(YES) if fold(column.values[0]) in YES + NO else None
    first = column.holds(column.values[:1])
    return first if proofs.fit(first, model.sample.truth).auc > 0.5 else 1 - first


def _other_class_as_score(model: ModelView) -> None:
    classes = model.positive + model.negative
    high = model.setting.likeliest == "high"
    if model.vector:
        if high and model.direction < 0 and not model.setting.classes:
            raise model.wrong(
                "score",
                f"the entry of {quoted(model.name)} that should stand for the positive outcome ranks backwards, so "
                "the model numbers its classes otherwise. Name the right entry with `class:`, such as `class: 0`.",
            )
        return
    # Of two classes, the other one's probability ranks rightly from its low end.
    if not high and len(classes) == 2:
        return
    by_name = _siblings(model.name, model.source.columns, classes)
    named_wrongly = bool(by_name) and names.class_in_name(model.name, classes) in model.negative
    if not (named_wrongly or (high and model.auc < 0.5)) or model.lowest < 0:
        return
    numeric = {column.name: column.numbers for column in model.sample.others if column.numbers is not None}
    groups = [[name] for name in numeric] + [[name for name in by_name.values() if name in numeric]]
    for group in filter(None, groups):
        scores = [model.sample.scores, *(numeric[name] for name in group)]
        if not (proofs.add_up_to(1, scores) or proofs.add_up_to(100, scores)):
            continue
        if owners := names.classes_in_names([model.name, *group], classes):
            right = [owners[label] for label in model.positive]
        else:
            # The score that is named after the outcome is the right one, however it ranks.
            own = names.mentions(model.name, model.outcome) and not names.mentions(group[0], model.outcome)
            right = group if model.direction < 0 and len(group) == 1 and not own else []
        # A name that the figures flatly contradict proves nothing.
        if right and model.name not in right and not (model.direction > 0 and high and len(classes) == 2):
            raise model.wrong(
                "score",
                f"column {quoted(model.name)} is another class's probability; that of {quoted(model.positive[0])} is "
                f"in {quoted(right[0])}, and in every row they add up. Write `score: {right[0]}`"
                + ("." if high else ", and remove `likeliest: low`."),
            )


def _siblings(name: str, columns: list[str], classes: list[str]) -> dict[str, str]:
    """Each class's column, among the neighbours of `name`, if their names hold every class once."""
    headers = [name if fold_name(column) == fold_name(name) else column.strip() for column in columns]
    place = headers.index(name)
    runs = (headers[start : start + len(classes)] for start in range(max(place - len(classes) + 1, 0), place + 1))
    return next(filter(None, (names.classes_in_names(run, classes) for run in runs)), {})


def _input_as_outcome(model: ModelView) -> None:
    if names.is_outcome(model.outcome) or names.mentions(model.name, model.outcome) or _calibrated_bins(model):
        return

    def suggested(name: str) -> bool:
        return not names.is_score(name) and (names.is_only_outcome(name) or names.mentions(model.name, name))

    # A model's score ranks its own inputs too, so against a column that it ranks, names must agree as well.
    if model.direction != 0 and not (model.probability and any(map(suggested, model.source.columns))):
        return
    scores, outcome, others = model.sample
    if not others or proofs.is_calibrated(scores, outcome):
        return
    # A model that has decayed ranks nothing either, but its mean score still lies near the outcome's rate.
    near = proofs.is_calibrated(scores, outcome, groups=1) or proofs.may_be_reweighted(scores, outcome)
    for column in others:
        if len(column.values) != 2 or names.is_prediction(column.name):
            continue
        for truth in (column.holds([value]) for value in column.values):
            found = proofs.fit(scores, truth)
            same = any(np.array_equal(truth, each) for each in (outcome, 1 - outcome))
            if found.direction <= 0 or same or proofs.cut_between(scores, truth):
                continue
            if proofs.is_calibrated(scores, truth):
                proved = suggested(column.name) or not (model.direction or near)
            else:
                proved = not model.direction and suggested(column.name) and names.mentions(model.name, column.name)
            if proved:
                raise model.wrong(
                    "outcome",
                    f"{quoted(model.name)} is the score for column {quoted(column.name)} (AUC {found.auc:.2f}), and "
                    f"does not fit {quoted(model.outcome)}, which looks like an input. Write `column: {column.name}`. "
                    f"If {quoted(model.outcome)} is what you mean to measure, put the word outcome in its name.",
                )


def _calibrated_bins(model: ModelView) -> bool:
    """Whether the figures in hand show the score to be the probability of the outcome, or of its opposite."""
    bins = filled(model.figures.bins)
    if not (bins and model.probability and model.direction):
        return False
    rates, means = np.array([each.rate for each in bins]), np.array([each.score_mean for each in bins])
    rows = np.array([each.rows for each in bins]) * (model.figures.sample_rows / model.figures.rows)
    return any(proofs.rates_match(rows, rates, each) for each in (means, 1 - means))


def _input_as_lead(model: ModelView) -> None:
    if model.probability or model.vector:
        return
    weak = model.direction <= 0
    has_features = any(names.has_word(name, "features") for name in model.source.columns)
    if not (weak or (has_features and not names.is_score(model.name))):
        return
    grades = np.unique(model.sample.scores[~np.isnan(model.sample.scores)])
    rating = len(grades) <= 11 and not np.any(grades % 1)
    feature = any(
        np.allclose(numbers, model.sample.scores, equal_nan=True)
        for column in model.sample.others
        if names.has_word(column.name, "features")
        for numbers in column.entries.values()
    )
    unnamed = not names.is_score(model.name) and not model.direction
    if not (feature or (weak and (rating or unnamed))):
        return
    for column in model.sample.others:
        for numbers in column.entries.values() if column.numbers is None else [column.numbers]:
            found = proofs.fit(numbers, model.sample.truth)
            if found.direction > 0 and len(column.values) != 2 and proofs.is_calibrated(numbers, model.sample.truth):
                raise model.wrong(
                    "score",
                    f"column {quoted(model.name)} looks like an input (AUC {model.auc:.2f}), while "
                    f"{quoted(column.name)} holds the probability of the outcome (AUC {found.auc:.2f}). "
                    f"Put `score: {column.name}` first under `models`; a later entry can compare this column with it.",
                )
