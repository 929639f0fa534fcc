"""A score that is not one plain column: a column per class, a vector, or a confidence beside its prediction."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import narwhals as nw
import numpy as np

from liftreport.base.errors import InputError, listing, quoted
from liftreport.base.labels import NO, YES, as_text, fold, fold_flag, is_missing
from liftreport.config.inputs import Outcome
from liftreport.plan.columns import Role, Want
from liftreport.plan.models import ModelPlan, positive_needed
from liftreport.plan.stages import Reading
from liftreport.scoring.models.classes import columns_of
from liftreport.scoring.table import Table
from liftreport.sources.frames import among, fetch
from liftreport.sources.local import LocalSource
from liftreport.sources.source import Frame, Source, find_columns
from liftreport.sources.vectors import parse_vector, vector_shape

VECTOR_SAMPLE = 200
MOST_SPELLINGS = 50
ROUNDING = 0.011
"""How far probabilities that were rounded to two decimals may miss their sum."""


def read_scores(
    reading: Reading, source: Source, wanted: dict[str, Want], read: Callable[[dict[str, Want]], Table]
) -> Table:
    """What `read` gives, with each vector or confidence as the positive outcome's probability.

    Scores are first read as plain numbers, so that only a file with vectors pays for looking at them.
    """
    if vectors := class_vectors(reading, source, wanted):
        return read(wanted | vectors)
    try:
        table = read(wanted)
    except InputError as error:
        if not all(problem.key[2:] == ("score",) for problem in error.problems):
            raise
        find_columns(wanted, source.columns, source.name)
        if not (vectors := _vector_wants(reading, source, wanted)):
            raise
        table = read(wanted | vectors)
    else:
        if _starts_unreadable(source, table.frame, wanted) and (vectors := _vector_wants(reading, source, wanted)):
            table = read(wanted | vectors)
    for model in reading.models:
        if Role.PREDICTED.of(model.index) in wanted:
            table.frame = from_confidence(model, reading.outcome, table.frame)
    return table


def class_vectors(reading: Reading, source: Source, wanted: dict[str, Want]) -> dict[str, Want]:
    """With several classes, a column that is named for them all must hold vectors."""
    if not (models := [model for model in reading.models if model.all_in_one and model.column in wanted]):
        return {}
    vectors = _vector_wants(replace(reading, models=models), source, wanted)
    for model in models:
        if model.column not in vectors:
            raise InputError(
                f"column {quoted(model.score)} holds one score, and each class needs its own. Name their columns as "
                'in `score: "p_{class}"` or `scores: {class: column}`, or name a column of vectors.',
                model.key("score"),
            )
    return vectors


def _starts_unreadable(source: Source, frame: Frame, wanted: Mapping[str, Want]) -> bool:
    """Whether the first cell of some score is no number, as a vector is not. A typed column is refused instead."""
    if not (isinstance(source, LocalSource) and source.has_parsed_text):
        return False
    scores = [alias for alias, want in wanted.items() if want.role is Role.SCORE]
    return any(np.isinf(row[alias]) for alias in scores for row in fetch(frame.select(alias).drop_nulls().head(1)))


def _vector_wants(reading: Reading, source: Source, wanted: Mapping[str, Want]) -> dict[str, Want]:
    """The wanted scores that are vectors, each with the entries of the positive outcome."""
    found, cells = {}, dict[str, list[str]]()
    for model in reading.models:
        if want := wanted.get(model.column):
            if want.column not in cells:
                texts = source.read({"cell": Want(want.column, "text", want.key)}).drop_nulls().head(VECTOR_SAMPLE)
                cells[want.column] = [str(row["cell"]) for row in fetch(texts)]
            if entries := _positive_entries(model, reading.outcome, cells[want.column]):
                found[model.column] = replace(want, entry=entries)
    return found


def _positive_entries(model: ModelPlan, outcome: Outcome, cells: list[str]) -> tuple[str, ...]:
    shape = vector_shape(cells)
    if not shape:
        return ()
    if len(shape.entries) == 1 and not shape.labelled:
        return () if model.all_in_one else shape.entries
    vectors = [vector for cell in cells if (vector := parse_vector(cell))]
    sums = np.array([sum(vector.values() if isinstance(vector, dict) else vector) for vector in vectors])
    sums, rounding = sums[np.isfinite(sums)], ROUNDING * len(shape.entries)
    # Probabilities, margins and votes each add up alike in every row. A model's inputs do not.
    if not (model.classes or shape.labelled or np.allclose(sums, sums[:1], atol=rounding)):
        raise InputError(
            f"column {quoted(model.score)} holds vectors that are not a probability per class, as their sums differ. "
            "Name the column of probabilities, or the position of the score with `class:`.",
            model.key("score"),
        )
    places = _positive_places(model, outcome, shape.entries if shape.labelled else len(shape.entries))
    if len(places) > 1 and not np.allclose(sums, 1, atol=rounding):
        raise InputError(
            f"column {quoted(model.score)} does not hold probabilities, so those of several classes cannot be added.",
            model.key("score"),
        )
    return tuple(shape.entries[place] for place in places)


def from_confidence(model: ModelPlan, outcome: Outcome, frame: Frame) -> Frame:
    """Turn the probability of the predicted class into that of the positive outcome."""
    alias, label = model.column, Role.PREDICTED.of(model.index)
    confidence, predicted = nw.col(alias), nw.col(label)
    known = frame.filter(confidence.is_finite(), *(["kept"] if "kept" in frame.columns else []))
    groups = fetch(known.group_by(label).agg(low=confidence.min(), high=confidence.max()).head(MOST_SPELLINGS))
    groups = [group for group in groups if not is_missing(group[label])]
    positive = _positive_predictions(model, outcome, [group[label] for group in groups])
    negative = [group[label] for group in groups if group[label] not in positive]

    whole = 100.0 if any(group["high"] > 1 + ROUNDING for group in groups) else 1.0
    lowest = [min((g["low"] for g in groups if g[label] in side), default=whole) for side in (positive, negative)]
    # Every row that is predicted positive must come out above every other.
    if sum(lowest) < whole * (1 - ROUNDING) or any(group["high"] > whole * (1 + ROUNDING) for group in groups):
        raise InputError(
            f"column {quoted(model.score)} is not the probability of the class in {quoted(model.predicted)}: it runs "
            f"from {min(lowest):.4g} to {max(group['high'] for group in groups):.4g}. If it is the score of the "
            "positive outcome, remove `predicted`. Otherwise export that probability.",
            model.key("predicted"),
        )
    share = confidence / whole
    score = nw.when(among(predicted, positive)).then(share).when(among(predicted, negative)).then(1 - share)
    return frame.with_columns(score.alias(alias)).drop(label)


def _positive_predictions(model: ModelPlan, outcome: Outcome, stored: list[Any]) -> list[Any]:
    """The stored predictions that stand for the positive outcome."""
    labels = sorted({fold_flag(value): as_text(value) for value in stored}.values())
    if len(labels) > 2:
        raise InputError(
            f"column {quoted(model.predicted)} holds {listing(map(quoted, labels))}. With over two classes, a "
            "confidence does not give the positive outcome's probability. Export that, and name it in `score`.",
            model.key("predicted"),
        )
    if not labels:
        return []
    if len(labels) == 1:  # with a rare outcome, a model may never predict it
        labels += _other_class(labels[0], (model.classes or outcome.positive or ["yes"])[0], bool(model.classes))
    forms = {fold_flag(labels[place]) for place in _positive_places(model, outcome, labels)}
    return [value for value in stored if fold_flag(value) in forms]


def _other_class(seen: str, positive: str, certain: bool) -> list[str]:
    """The class that is never predicted, if the two are spelt in the same way or `class` makes it `certain`."""
    if fold(seen) in YES + NO:
        return ["0" if fold(seen) in YES else "1"]
    if fold(seen) == fold(positive):
        return [f"not {seen}"]
    return [positive] if certain or fold(positive) not in YES + NO else []


def _positive_places(model: ModelPlan, outcome: Outcome, classes: Sequence[str] | int) -> list[int]:
    try:
        return columns_of(model, outcome, classes)
    except InputError:
        if outcome.positive or model.classes or isinstance(classes, int):
            raise
        raise positive_needed(classes, ", or name it with `class:` if the outcome is spelt otherwise") from None
