"""Which scorings are models of the outcome, and the settings that name each."""

import math
from dataclasses import dataclass, replace

import numpy as np

from liftreport.base.labels import YES, fold, fold_flag
from liftreport.evidence import names, proofs
from liftreport.evidence.sample import SampledColumn
from liftreport.starter.scorings import Scoring
from liftreport.stats.ranking import Array

AMOUNT = "weight|amount|price|spend|charges|revenue|income|fee|cost|balance"
UPLIFT = r"uplift|cate|ite|tau|incremental\w*"
MOST_MODELS = 8
LEAK_AUC = 0.99

Settings = dict[str, str | dict[str, str] | None]
"""None stands for a choice of class that the file leaves open."""


@dataclass(frozen=True, eq=False)
class ModelEntry:
    """One entry under `models`."""

    scoring: Scoring
    name: str
    settings: Settings
    why: str
    fit: proofs.Fit
    scores: Array
    """Higher for the rows that are likelier to be positive."""


def choose_models(
    scorings: list[Scoring], outcome: SampledColumn, positive: str | None, columns: list[SampledColumn]
) -> tuple[list[ModelEntry], list[ModelEntry]]:
    """The models, lead first; and the other columns that might be scores, best first."""
    classes = len(outcome.values)
    covered = [column for scoring in scorings for column in scoring.columns]
    scorings = [scoring for scoring in scorings if scoring.kind == "column" or len(scoring.scores) == classes]
    scorings = [scoring for scoring in scorings if not _repeats_a_probability(scoring, scorings)]
    measures = [
        Scoring("column", [column], {column.name: column.numbers})
        for column in columns
        if column.numbers is not None and column is not outcome and column not in covered and len(column.values) != 2
    ]
    entries = [_entry_of(scoring, outcome, positive) for scoring in scorings + measures]
    models = _proved(entries, outcome)
    rest = [entry for entry in entries if entry not in models]
    others = [entry for entry in rest if entry.scoring.declared or (entry.fit.direction and entry.fit.auc < LEAK_AUC)]
    return _lead_first(models, outcome)[:MOST_MODELS], sorted(others, key=lambda entry: -entry.fit.auc)


def uplift_first(models: list[ModelEntry], columns: list[SampledColumn], outcome: SampledColumn) -> list[ModelEntry]:
    """In an experiment, a column that is named as an uplift score is a model, however it ranks the outcome."""
    found = []
    for column in columns:
        if column.numbers is not None and names.has_word(column.name, UPLIFT) and len(column.values) != 2:
            entry = _entry_of(Scoring("column", [column], {column.name: column.numbers}), outcome, None)
            found.append(replace(entry, why="is named as an uplift score"))
    others = [entry for entry in models if entry.name not in {each.name for each in found}]
    return [*found, *others][:MOST_MODELS]


def _repeats_a_probability(scoring: Scoring, scorings: list[Scoring]) -> bool:
    """Whether it is a confidence in a prediction whose own probability is in the file too."""
    predicted = scoring.predicted
    if not predicted:
        return False
    if len(predicted.values) == 1:  # then it equals that class's probability, give or take smoothing
        own = scoring.scores.values()
        plain = [score for other in scorings if not other.predicted for score in other.scores.values()]
        return any(proofs.add_up_to(1, [one, two]) for one in own for two in plain)
    return any(other.probability and other.cut(predicted) for other in scorings)


def _proved(entries: list[ModelEntry], outcome: SampledColumn) -> list[ModelEntry]:
    """The entries that are scores by their names, their shapes or their fit, and not inputs."""
    declared = [e for e in entries if e.scoring.declared or e.scoring.named_classes(outcome)]
    calibrated = [e for e in entries if e.fit.direction and e.scoring.is_calibrated(outcome)]
    if not any(entry.scoring.probability and entry.fit.direction for entry in declared):
        best = max((entry.fit.auc for entry in declared), default=0.5)
        declared += [entry for entry in calibrated if entry.fit.auc > best]
    # Whole numbers, such as a satisfaction score or a decile, count only where they are all there is.
    fine = [e for e in declared if e.scoring.fractional]
    if any(entry.fit.direction for entry in fine):
        return fine
    if found := fine + [e for e in declared if e not in fine and (e.fit.direction or not e.scoring.columns[0].values)]:
        return found
    numbers = [e for e in entries if e.scoring.fractional]
    if len(numbers) == 1 and not names.has_word(numbers[0].scoring.name, AMOUNT):
        only = numbers[0]
        return [only] if only.fit.direction and (only.scoring.probability or len(entries) == 1) else []
    return []


def _lead_first(models: list[ModelEntry], outcome: SampledColumn) -> list[ModelEntry]:
    """In the file's order, as picking the best of near equals would flatter it. Likely inputs go last."""
    best = max((entry.fit.auc for entry in models), default=0.5)

    def merit(entry: ModelEntry) -> tuple[bool, ...]:
        scoring = entry.scoring
        named_so = scoring.surely_a_score or names.mentions(scoring.name, outcome.name)
        near_best = best - entry.fit.auc < proofs.CLEAR * math.sqrt(2) * entry.fit.error
        return entry.fit.direction > 0, scoring.probability, named_so, scoring.is_calibrated(outcome), near_best

    return sorted(models, key=merit, reverse=True)


def _entry_of(scoring: Scoring, outcome: SampledColumn, positive: str | None) -> ModelEntry:
    """The settings that make a scoring a model. They hold for either value of a `positive` that is still open."""
    value = next((v for v in outcome.values if positive and fold_flag(v) == fold_flag(positive)), outcome.values[-1])
    if scoring.kind == "column":
        return _one_column(scoring, outcome, value, settled=bool(positive))
    classes = scoring.classes(outcome)
    key = classes.get(value, next(iter(scoring.scores)))
    fit, scores = scoring.fit(key, outcome.holds([value])), scoring.scores[key]
    name, auc = scoring.name, f"AUC {fit.auc:.2f}"
    if scoring.predicted:
        why = f"never under a half: the confidence in {scoring.predicted.name}; {auc} once converted"
        settings: Settings = {"score": name, "predicted": scoring.predicted.name}
        if positive and fold_flag(positive) == "0":  # a model's 0 could be either outcome, as far as `run` knows
            settings["class"] = next((v for v in scoring.predicted.values if fold_flag(v) == "0"), "0")
        return ModelEntry(scoring, name, settings, why, fit, scores)

    vector = scoring.kind == "vector"
    why = "holds a score per class" if vector else f"{', '.join(scoring.scores)} add up, so they are one model"
    settings = {"score": name} if vector else {}
    name = name if vector else "Model"
    if not classes:
        return ModelEntry(scoring, name, settings | {"class" if vector else "score": None}, why, fit, scores)
    if not positive:
        settings["by_class"] = classes
    elif not vector:
        name = settings["score"] = key
    elif not (key == "1" and fold(positive) in YES and len(classes) == 2):  # which is what `run` assumes
        settings["class"] = key
    return ModelEntry(scoring, name, settings, f"{why}; {auc}", fit, scores)


def _one_column(scoring: Scoring, outcome: SampledColumn, value: str, settled: bool) -> ModelEntry:
    name, scores = scoring.name, scoring.scores[scoring.name]
    fit = scoring.fit(name, outcome.holds([value]))
    settings: Settings = {"score": name}
    others = [other for other in outcome.values if other != value]
    # A probability that runs backwards is a fault to report, unless it is plainly that of the other outcome.
    maybe_confidence = proofs.confidence_scale(np.nanmin(scores), np.nanmax(scores))
    points_or_opposite = not scoring.probability or scoring.is_calibrated(outcome)
    reversible = names.class_in_name(name, outcome.values) in others or (points_or_opposite and not maybe_confidence)
    if fit.auc < 0.5 and (not settled or (fit.direction and reversible)):
        fit, scores = proofs.Fit(1 - fit.auc, fit.error), -scores
        if settled:
            settings["likeliest"] = "low"
    why = "ranks the outcome" if fit.direction > 0 else "is named as a score, but does not clearly rank the outcome"
    return ModelEntry(scoring, name, settings, f"{why}: AUC {fit.auc:.2f}", fit, scores)
