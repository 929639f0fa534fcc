"""What an array of outcomes holds."""

from collections import Counter
from typing import Any

import numpy as np

from liftreport.base.errors import InputError
from liftreport.stats.ranking import Array

MOST_LABELS, LOOKED_AT = 20, 2000
"""More different numbers than this, in so many rows, are not the labels of classes."""


def usual_positive(y: Array) -> int | None:
    """1, where the outcomes are numbers and the other one is 0 or -1."""
    if y.dtype.kind not in "biuf":
        return None
    others = len(y) - np.count_nonzero(y == 1)
    return 1 if any(np.count_nonzero(y == other) == others for other in (0, -1)) else None


def has_many_numbers(y: Array) -> bool:
    return y.dtype.kind in "iuf" and len(np.unique(y[:LOOKED_AT])) > MOST_LABELS


def check_labels(y: Array) -> None:
    """Stop at outcomes that are amounts, or scores."""
    if has_many_numbers(y):
        raise InputError(
            "`y` holds many different numbers. What happened comes first, and the scores second. "
            'If it is an amount, such as spend, add kind="amount".'
        )


def labels_of(y: Array) -> list[Any]:
    """In scikit-learn's order of classes."""
    labels = [label for label in set(y.tolist()) if label is not None and label == label]
    return sorted(labels, key=lambda label: (isinstance(label, str), label))


def side_of_rows(y: Array, positive: Any = None, negative: Any = None) -> Array:
    """For each row: 1 if it is positive, 0 if it is negative, and NaN if it is neither. By the report's rules."""
    if negative is None and usual_positive(y) and (positive is None or (np.ndim(positive) == 0 and positive == 1)):
        return (y == 1).astype(float)
    # Other labels need the config's rules, which are slow to import.
    from liftreport.config.inputs import Outcome
    from liftreport.plan.yes_or_no import classify

    check_labels(y)
    values = [None if value != value else value for value in y.tolist()]
    sides = classify(Counter(values), Outcome(column="y", positive=positive, negative=negative))
    numbers = {value: {"positive": 1.0, "negative": 0.0}.get(side, np.nan) for value, side in sides.items()}
    return np.array([numbers[value] for value in values])
