"""Whether the file has an outcome of several classes, with a score for each."""

import re
from typing import NamedTuple

import numpy as np

from liftreport.base.labels import fold, fold_name
from liftreport.config.inputs import CLASS_MARK, MAX_CLASSES
from liftreport.evidence import names, proofs
from liftreport.evidence.sample import SampledColumn
from liftreport.starter.outcome import Ask, OutcomeChoice
from liftreport.starter.scorings import Scoring
from liftreport.stats.ranking import Array

NOTHING_CHOSEN = r"none|nil|nothing|no|(no|not)[ _-]\w+|nichts|keine?s?"
EARLIER = r"previous|prev|prior|last|past|old|current|before"
ALWAYS_RIGHT = 0.998
"""A column that the top score matches this often is the model's own prediction."""

Settings = dict[str, str | dict[str, str]]


class ClassModel(NamedTuple):
    settings: Settings
    columns: list[SampledColumn]
    scores: dict[str, Array]
    """By class."""


class ClassChoice(NamedTuple):
    outcome: OutcomeChoice
    models: list[ClassModel]


def choose_classes(
    columns: list[SampledColumn], scorings: list[Scoring], named: str | None, ask: Ask
) -> ClassChoice | None:
    """`named` is the outcome that the user gave. An earlier choice has the same values: calibration or a name tells."""
    found = {}
    for column in columns:
        wanted = fold_name(column.name) == fold_name(named) if named else not names.is_prediction(column.name)
        if (
            wanted
            and len(column.categories[0]) > 2
            and not column.fractional
            and (models := _models(column, columns, scorings))
        ):
            found[column] = models
    found = {column: models for column, models in found.items() if not _is_prediction(column, models[0])}
    rivals = list(found)
    rivals = [column for column in rivals if _is_calibrated(column, found[column][0])] or rivals
    rivals = [column for column in rivals if not names.has_word(column.name, EARLIER)] or rivals
    rivals = [column for column in rivals if names.is_outcome(column.name)] or rivals
    if not rivals:
        return None
    column, why = rivals[0], "as you named it" if named else "each of its values has a score"
    if len(rivals) > 1:
        if not (answer := ask("Which column holds what really happened?", [each.name for each in rivals])):
            return ClassChoice(OutcomeChoice(column, "", rivals), found[column])
        column, why = next(each for each in rivals if each.name == answer), "as you chose"
    return ClassChoice(OutcomeChoice(column, why, []), found[column])


def means_nothing(value: str) -> bool:
    """Whether a value of the outcome says that no class was chosen."""
    return bool(re.fullmatch(NOTHING_CHOSEN, fold(value)))


def _models(outcome: SampledColumn, columns: list[SampledColumn], scorings: list[Scoring]) -> list[ClassModel]:
    classes = [value for value in outcome.categories[0] if not means_nothing(value)]
    if not 2 <= len(classes) <= MAX_CLASSES:
        return []
    models = _by_pattern(classes, columns)
    taken = [column for model in models for column in model.columns]
    for scoring in scorings:
        keys = scoring.classes(outcome) if len(scoring.scores) > 2 and outcome.values else {}
        if set(classes) <= keys.keys() and not any(column in taken for column in scoring.columns):
            keys = {name: keys[name] for name in classes}
            settings: Settings = (
                {"score": scoring.name, "by_class": keys} if scoring.kind == "vector" else {"scores": keys}
            )
            models.append(ClassModel(settings, scoring.columns, {name: scoring.scores[keys[name]] for name in keys}))
    return [model for model in models if _ranks(outcome, model)]


def _by_pattern(classes: list[str], columns: list[SampledColumn]) -> list[ClassModel]:
    """Sets of scores whose names differ only in the class."""
    scores = {
        fold_name(column.name): (column, column.numbers)
        for column in columns
        if column.numbers is not None and column.fractional and (column.within(0, 1) or names.is_score(column.name))
    }
    first, models = re.compile(re.sub(r"(\\?[ _-])+", "[ _-]+", re.escape(classes[0])), re.IGNORECASE), []
    for column, _ in scores.values():
        for found in first.finditer(column.name):
            pattern = column.name[: found.start()] + CLASS_MARK + column.name[found.end() :]
            own = {
                name: scores[key] for name in classes if (key := fold_name(pattern.replace(CLASS_MARK, name))) in scores
            }
            if len(own) == len(classes):
                by_class = {name: numbers for name, (_, numbers) in own.items()}
                models.append(ClassModel({"score": pattern}, [each for each, _ in own.values()], by_class))
    return models


def _ranks(outcome: SampledColumn, model: ClassModel) -> bool:
    return any(proofs.fit(score, outcome.holds([name])).direction > 0 for name, score in model.scores.items())


def _is_calibrated(outcome: SampledColumn, model: ClassModel) -> bool:
    return all(proofs.is_calibrated(score, outcome.holds([name])) for name, score in model.scores.items())


def _is_prediction(outcome: SampledColumn, model: ClassModel) -> bool:
    scores, chosen = (
        np.array(list(model.scores.values())),
        np.array([outcome.holds([name]) == 1 for name in model.scores]),
    )
    on_top = (scores == scores.max(axis=0))[chosen]
    return bool(on_top.mean() >= ALWAYS_RIGHT) and not names.is_outcome(outcome.name)
