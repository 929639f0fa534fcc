"""Which of a model's classes are the positive outcome. Never chosen by position."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from liftreport.base.errors import InputError, Key, listing, quoted
from liftreport.base.labels import NO, YES, fold, fold_flag

if TYPE_CHECKING:  # `liftreport.gain` does without the config, which is slow to import
    from liftreport.config.inputs import Outcome
    from liftreport.plan.models import ModelPlan


def columns_of(model: "ModelPlan", outcome: "Outcome", classes: Sequence[Any] | int) -> list[int]:
    """The places, among the model's `classes`, of the positive outcome or of the one of several that it scores."""
    if model.class_ is None:
        return positive_columns(classes, outcome.positive, model.classes, model.key("class"))
    labels = list(range(classes)) if isinstance(classes, int) else list(classes)
    found = _find((model.classes or [model.class_])[0], labels, (str, fold, fold_flag))
    # Outcomes 1, 2, 3 are classes 0, 1, 2 to a model that only numbers them.
    outcomes = set(map(fold_flag, [*(outcome.classes or ()), *(outcome.negative or ())]))
    if len(found) != 1 or (isinstance(classes, int) and not model.classes and outcomes != set(map(str, labels))):
        raise InputError(
            f"the model's classes are {listing(map(quoted, labels))}, and it is not clear which stands for "
            f"{quoted(model.class_)}. Give the model's own label for each class, as in "
            f"`by_class: {{{model.class_}: {labels[0]}, ...}}`.",
            model.key("by_class") if model.classes else model.key(),
        )
    return found


def positive_columns(
    classes: Sequence[Any] | int, positive: list[str] | None, named: list[str] | None, key: Key
) -> list[int]:
    """`named` is the model's `class` setting, which wins over the outcome's `positive`.

    >>> positive_columns(["churn", "stay"], ["Churn"], None, ()), positive_columns(2, ["Yes"], None, ())
    ([0], [1])
    """
    labels = list(range(classes)) if isinstance(classes, int) else list(classes)
    known = f"the model's classes are {listing(map(quoted, labels))}"
    columns: set[int] = set()
    for label in named or positive or ["yes"]:
        found = _find(label, labels, (str, fold, fold_flag) if named else (str, fold)) or _yes(label, labels)
        # Outcomes 1, 2, 3 are classes 0, 1, 2 to a model that only numbers them.
        if len(found) != 1 or (not named and isinstance(classes, int) and classes > 2):
            if named:
                raise InputError(f"no class {quoted(label)}: {known}.", key)
            outcome = quoted(label) if positive else "the positive outcome"
            raise InputError(f"{known}, and it is not clear which stands for {outcome}. Name it with `class:`.", key)
        columns.update(found)
    if len(columns) == len(labels):
        raise InputError(f"{known}, and all would count as positive. Name the positive one with `class:`.", key)
    return sorted(columns)


def _find(label: str, labels: list[Any], forms: Sequence[Callable[[Any], str]]) -> list[int]:
    for form in forms:
        if found := [index for index, other in enumerate(labels) if form(other) == form(label)]:
            return found
    return []


def _yes(label: str, labels: list[Any]) -> list[int]:
    """Any spelling of yes is the yes of a yes-or-no model. A positive "No" may have been coded either way."""
    folded = list(map(fold, labels))
    if fold(label) in YES and len(labels) == 2 and set(folded) & {*NO, "-1"}:
        return [index for index, other in enumerate(folded) if other in YES]
    return []


def positive_score(scores: np.ndarray, columns: list[int]) -> np.ndarray:
    """Each row's score, summed over the positive classes."""
    if len(columns) > 1 and np.any(abs(scores.sum(axis=1) - 1) > 1e-3):
        raise InputError(
            "the model gives decision scores, which cannot be added up over several positive classes. "
            "Name one with `class:`, or use a model that gives probabilities."
        )
    return scores[:, columns].sum(axis=1)
