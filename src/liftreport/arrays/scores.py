"""Scores from what a caller gives: a column, a column for each class, or a fitted estimator."""

from typing import Any, NamedTuple

import numpy as np

from liftreport.arrays.given import as_array, as_numbers, column_names, is_array, is_frame
from liftreport.arrays.outcomes import has_many_numbers, labels_of
from liftreport.base.errors import InputError, listing, quoted
from liftreport.base.labels import as_text
from liftreport.scoring.models.classes import positive_columns, positive_score
from liftreport.stats.ranking import Array

ROUNDING = 0.011
"""For each class: how far rounded probabilities may miss their sum."""


class Scores(NamedTuple):
    values: Array
    """One for each row, or a column for each of the `classes`."""
    classes: list[Any] | None = None
    assumed: bool = False
    """Whether nothing named the classes, so that they are taken to stand in sorted order."""


def is_estimator(given: object) -> bool:
    """Not by `hasattr`, which a frame answers for its columns too."""
    return any(callable(getattr(given, name, None)) for name in ("predict_proba", "decision_function", "predict"))


def name_of(given: Any, otherwise: str) -> str:
    """That of a Series, or the class of an estimator: in a pipeline or a search, of the one that predicts."""
    if not is_estimator(given):
        name = column_names(given)[0] if is_frame(given) else getattr(given, "name", None)
        return name if isinstance(name, str) and name.strip() else otherwise
    if inner := hasattr(given, "steps") and given.steps[-1]:
        return name_of(inner[1], otherwise)
    return name_of(given.best_estimator_, otherwise) if hasattr(given, "best_estimator_") else type(given).__name__


def add_up_to_one(values: Array) -> bool:
    """As the probabilities of all classes do, in every row that has them."""
    return not np.any(abs(values.sum(axis=1) - 1) > ROUNDING * values.shape[1])


def read_scores(given: Any, name: str, y: Array, X: Any = None) -> Scores:
    """`y` tells the classes of columns that have no names."""
    classes = None
    if is_estimator(given):
        given, classes = _predictions(given, X)
    values = as_numbers(as_array(given, name), name)
    if classes is not None:
        # One score is that of the second class.
        return Scores(np.column_stack([-values, values]) if values.ndim == 1 else values, classes)
    if values.ndim == 1:
        return Scores(values)
    width = values.shape[1]
    if not add_up_to_one(values):
        raise InputError(
            f"`{name}` has {width:,} columns that do not add up to 1, so they are not the probabilities of classes. "
            "Give one column for each model."
        )
    names = column_names(given) if is_frame(given) else []
    if names not in ([], list(range(width)), [f"column_{place}" for place in range(width)]):
        return Scores(values, names)
    if has_many_numbers(y):
        raise InputError(
            f"`{name}` has the probabilities of {width} classes, but `y` holds many different numbers. "
            "Give one column of scores."
        )
    if len(labels := labels_of(y)) != width:
        raise InputError(
            f"`{name}` has the probabilities of {width} classes, but `y` holds {listing(map(quoted, labels))}. "
            "Pass the estimator, or the column of the positive outcome."
        )
    return Scores(values, labels, assumed=True)


def _predictions(estimator: Any, X: Any) -> tuple[Any, list[Any] | None]:
    """With the classes, if it is a classifier."""
    kind, classes = name_of(estimator, ""), getattr(estimator, "classes_", None)
    if X is None:
        raise InputError(f"this {kind} needs the rows to score. Give them as X=.")
    if classes is not None and is_array(classes[0]):
        raise InputError(f"this {kind} predicts several outcomes. Pass the scores of one.")
    for method in ("predict_proba", "decision_function"):
        if hasattr(estimator, method):
            return getattr(estimator, method)(X), None if classes is None else np.asarray(classes).tolist()
    if classes is not None:
        raise InputError(f"this {kind} gives only classes. Ranking needs predict_proba or decision_function.")
    return estimator.predict(X), None


def score_of_positive(scores: Scores, name: str, y: Array, positive: Any = None) -> Array:
    """One score for each row of `y`."""
    if scores.classes is None:
        return scores.values
    named = None if positive is None else [as_text(each) for each in (positive if is_array(positive) else [positive])]
    try:
        columns = positive_columns(scores.classes, named, None, ())
    except InputError:
        remedy = "Pass only the column of the positive outcome" + ("" if named else ", or name it with positive=")
        raise InputError(
            f"`{name}` has scores for {listing(map(quoted, scores.classes))}, and it is not clear which is the "
            f"positive outcome's. {remedy}."
        ) from None
    values = positive_score(scores.values, columns)
    if scores.assumed and columns == [0]:
        _check_order(values, name, y, scores.classes[0])
    return values


def _check_order(values: Array, name: str, y: Array, label: Any) -> None:
    """A model that was fitted on `y == "churn"` has that class last, though it sorts first."""
    own = y == label
    if np.nanmean(values[own]) < np.nanmean(values[~own]):
        raise InputError(
            f"the first column of `{name}` should be that of {quoted(label)}, as classes stand in sorted order, but "
            "it ranks backwards. Pass only the column of the positive outcome, or the estimator."
        )
