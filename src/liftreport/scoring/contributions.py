"""How far each of the user's columns moves a row towards the top of a saved model's list."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pandas as pd

from liftreport.base.errors import InputError
from liftreport.plan.models import ModelPlan
from liftreport.scoring.inputs import ModelInputs
from liftreport.scoring.models.saved import explained
from liftreport.scoring.swapping import contributions_by_swapping, spread_by_score

SWAPPED_ROWS = 500
"""How many rows are explained at a time by swapping."""
ROUNDING = 1e-7
"""A contribution this small is only the error of adding up."""

MOST_ROWS, FEWEST_ROWS = 1000, 50
LEAF_VISITS = 6_000_000
"""Rows times leaves that take about a second."""


class Explainer:
    """Raises an `InputError` if the model has no contributions. A `quick` one estimates those of very large trees."""

    def __init__(self, inputs: ModelInputs, model: ModelPlan, *, quick: bool = False) -> None:
        self.inputs, self.scorer, self.direction = inputs, inputs.scorer, -model.sign
        if not (find_terms := self.scorer.model.terms):
            raise InputError(
                "an ONNX model does not say what each input adds to a score, so it has no reasons. "
                "Name the model that it was converted from.",
                self.scorer.key,
            )
        with self._working():
            self.terms = find_terms()
            if quick and self.terms and self.terms.leaves * FEWEST_ROWS > LEAF_VISITS:
                self.terms = None
            self.baseline = self._baseline()
        self.batch_rows = self.terms.batch_rows if self.terms else SWAPPED_ROWS

    @property
    def quick_rows(self) -> int:
        """How many rows a quick one explains in about a second."""
        if not self.terms:
            return FEWEST_ROWS
        return min(LEAF_VISITS // max(self.terms.leaves, 1), MOST_ROWS)

    def raising(self, frame: pd.DataFrame) -> np.ndarray:
        """The contributions that raise each row's place, and zero for the others."""
        contributions = self.contributions(frame)
        return np.where(contributions > ROUNDING, contributions, 0.0)

    def contributions(self, frame: pd.DataFrame) -> np.ndarray:
        """One for each row, and each column in `inputs.headers`."""
        used = [place for place, alias in enumerate(self.scorer.features) if alias in self.inputs.headers]
        with self._working():
            if not self.terms:
                return self.direction * contributions_by_swapping(self.scorer.predict, frame, self.baseline, used)
            terms = self.terms.of(frame)
            weights = class_weights(terms.sum(axis=2), self.scorer.columns, softmax=self.terms.softmax)
            return self.direction * np.einsum("ro,roc->rc", weights, (terms - self.baseline)[:, :, used])

    def _baseline(self) -> np.ndarray | pd.DataFrame:
        """What a row is compared with: everyone's mean terms or, for a model without terms, some typical rows."""
        if self.terms and self.terms.centred:
            return np.zeros(1)
        if self.terms:
            return self.terms.of(self.inputs.everyone).mean(axis=0)
        return spread_by_score(self.scorer.predict, self.inputs.everyone)

    @contextmanager
    def _working(self) -> Iterator[None]:
        with explained("work out the model's reasons", self.scorer.key), warnings.catch_warnings(action="ignore"):
            yield


def class_weights(outputs: np.ndarray, positive: list[int], *, softmax: bool) -> np.ndarray:
    """For each row, how much each of the model's raw outputs counts towards the `positive` classes.

    Under a softmax a class also gains when its rivals lose, so these are the slopes of the positives' log-odds.

    >>> class_weights(np.log([[0.6, 0.3, 0.1]]), [0], softmax=True).round(2).tolist()
    [[1.0, -0.75, -0.25]]
    """
    if outputs.shape[1] == 1:  # it is the second class's
        return np.full(outputs.shape, 1.0 if positive == [1] else -1.0)
    is_positive = np.isin(range(outputs.shape[1]), positive)
    weights = np.zeros(outputs.shape)
    if not softmax:
        weights[:, is_positive] = 1.0
        return weights
    for side, sign in ((is_positive, 1.0), (~is_positive, -1.0)):
        own = outputs[:, side]
        weights[:, side] = sign * np.exp(own - np.logaddexp.reduce(own, axis=1, keepdims=True))
    return weights
