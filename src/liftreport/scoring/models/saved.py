"""What scoring needs from a model, whichever library made it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from liftreport.base.errors import InputError, Key

SEVERAL_OUTCOMES = "the model predicts several outcomes at once. Export the scores for one of them."
BATCH_ROWS = 2000

Predict = Callable[[pd.DataFrame], np.ndarray]


@dataclass(frozen=True)
class Feature:
    """One input of a model. An "auto" one, of which the model says nothing, is typed as pandas would read it."""

    name: str | None
    kind: Literal["number", "text", "auto", "unused"] = "auto"
    categories: Sequence[Any] | None = None
    """The values seen in training, in the training order."""
    coded: bool = False
    """Whether the model takes the categories as a pandas categorical."""
    dtype: str | None = None
    """The NumPy type that the model declares for a number."""
    hashed: bool = False
    """Whether the model takes text of which it keeps only hashes, so that its categories cannot be listed."""
    splits: bool = False
    """For hashed categories: whether some tree is known to use them."""
    filled: bool = False
    """For hashed categories: whether a step before the model fills in their blanks."""

    @classmethod
    def of_categories(cls, name: str | None, categories: Sequence[Any], *, coded: bool = False) -> "Feature":
        values = [value.item() if isinstance(value, np.number | np.bool_ | np.str_) else value for value in categories]
        numbers = all(type(value) in (int, float) for value in values if not pd.isna(value))
        return cls(name, "number" if numbers else "text", values, coded)


@dataclass(frozen=True)
class Terms:
    """A model's raw outputs, such as log-odds, as sums of one term for each feature and a constant."""

    of: Callable[[Any], np.ndarray]
    """From rows to an array by row, output and feature, with the constant as one more feature."""
    softmax: bool
    """Whether several outputs compete for one probability."""
    centred: bool = True
    """Whether a term says how the row differs from the usual one. A slope times a value does not."""
    leaves: int = 0
    """How many leaves each row has to visit, which decides the time that it takes."""
    batch_rows: int = BATCH_ROWS
    """How many rows are best explained at a time."""


@dataclass(frozen=True)
class SavedModel:
    features: list[Feature]
    classes: Sequence[Any] | int
    """The model's labels, or only how many there are if it does not store them."""
    predict: Predict
    """From one column per feature to one column of scores per class."""
    with_missing: Callable[[float], "SavedModel"] | None = None
    """For XGBoost: the same model, taking this number as missing too."""
    may_hide_missing: bool = False
    """Whether training may have taken some number as missing without the file saying so."""
    terms: Callable[[], Terms | None] | None = None
    """Gives the terms, or None if only its scores can explain the model. Absent if it is not to be explained."""


def per_class(scores: np.ndarray, *, probability: bool) -> np.ndarray:
    """A binary model's single score is for its second class; add the first class's."""
    scores = np.asarray(scores).reshape(len(scores), -1)
    return scores if scores.shape[1] > 1 else np.hstack([1 - scores if probability else -scores, scores])


def as_matrix(frame: pd.DataFrame, dtype: type) -> np.ndarray:
    """For boosters: each category as its training code."""
    matrix: np.ndarray = np.empty(frame.shape, dtype, order="F")
    for index, (_, column) in enumerate(frame.items()):
        matrix[:, index] = column.cat.codes.where(column.notna()) if column.dtype == "category" else column
    return matrix


def unchanged(rows: Any) -> Any:
    return rows


@contextmanager
def explained(doing: str, key: Key, advice: Callable[[], str] = str) -> Iterator[None]:
    """A model is the user's input, so whatever its library raises is an input error."""
    try:
        yield
    except InputError as error:
        if all(problem.key for problem in error.problems):
            raise
        raise InputError(str(error), key) from None
    except Exception as error:
        reason = str(error).strip().partition("\n")[0][:400].rstrip(".")
        raise InputError(f"cannot {doing} ({type(error).__name__}: {reason}). {advice()}".strip(), key) from None
