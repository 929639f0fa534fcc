"""What an XGBoost model takes as missing. Training is told, but the saved model does not keep it."""

import re
from collections import Counter
from collections.abc import Callable

import numpy as np
import pandas as pd

from liftreport.base.errors import InputError, Key
from liftreport.stats.auc import auc, delong_error, placements
from liftreport.stats.ranking import Ranking, Side

MOST_PLACEHOLDERS = 3
CLEAR_ERRORS = 3
LEAST_GAIN = 0.005
"""Another reading is clearly better if its AUC is higher by this much, and by so many standard errors."""


def check_missing(
    inputs: pd.DataFrame, scores: np.ndarray, classes: np.ndarray, score_with: Callable[[float], np.ndarray], key: Key
) -> None:
    """Stop if the rows are ranked clearly better with zeros, or a placeholder such as -999, as missing."""
    positive, negative = classes == "positive", classes == "negative"
    if not (positive.any() and negative.any()):
        return
    ranking, given_places = _rank(scores, positive, negative)
    given, better = auc(ranking).value or 0.0, []
    for number in _candidates(inputs):
        other_ranking, other_places = _rank(score_with(number), positive, negative)
        other = auc(other_ranking).value or 0.0
        spreads = [np.var(one - two) * len(one) for one, two in zip(given_places, other_places, strict=True)]
        error = delong_error(ranking, (spreads[0], spreads[1]))
        if error is not None and other - given > max(LEAST_GAIN, CLEAR_ERRORS * error):
            better.append((other, given, number))
    if better:
        other, given, number = max(better)
        setting = f"{number:.10g}" if number else "zero"
        cause = f"with missing={setting}" if number else "on a sparse matrix"
        raise InputError(
            f"the model ranks clearly better with {number:.10g} as missing (AUC {other:.3f} against {given:.3f}), "
            f"as it would if trained {cause}. XGBoost does not save that. "
            f"Add `missing: {setting}` to this model, or `missing: nan` if only blanks were missing in training.",
            key,
        )


def _candidates(inputs: pd.DataFrame) -> list[float]:
    """Zero if it occurs, and the commonest numbers that look like placeholders."""
    placeholders = Counter[float]()
    zeros = False
    for _, column in inputs.select_dtypes(["number", "bool"]).items():
        values, counts = np.unique(column.dropna().to_numpy(float), return_counts=True)
        zeros = zeros or 0 in values
        for place in (0, -1) if len(values) > 1 else ():
            if counts[place] > 1 and _looks_like_placeholder(values[place], np.delete(values, place)):
                placeholders[float(values[place])] += counts[place]
    numbers = [number for number, _ in placeholders.most_common(MOST_PLACEHOLDERS) if number]
    return [0.0, *numbers] if zeros else numbers


def _looks_like_placeholder(end: float, others: np.ndarray) -> bool:
    """Whether a column's lowest or highest value is all nines, its only negative one, or far from the others."""
    nines = re.fullmatch(r"-9+|99+", f"{end:.10g}")
    far = len(others) > 1 and np.abs(others - end).min() > np.ptp(others)
    return bool(nines or end < 0 <= others.min() or far)


def _rank(scores: np.ndarray, positive: np.ndarray, negative: np.ndarray) -> tuple[Ranking, list[np.ndarray]]:
    """The ranking, and the placements of the positive rows and of the negative ones, in the rows' order."""
    keys = [-scores[positive], -scores[negative]]
    ranking = Ranking(Side(np.sort(keys[0])), Side(np.sort(keys[1])), sum(map(len, keys)), len(keys[0]))
    sides = zip(ranking.sides, placements(ranking), keys, strict=True)
    return ranking, [places[np.searchsorted(side.keys, own)] for side, places, own in sides]
