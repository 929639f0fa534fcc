"""Contributions for a model that has no terms of its own, from its scores alone.

Start from a typical row, swap in the explained row's values one column at a time, and credit each column with the
change in score. The mean over typical rows and orders of columns estimates the Shapley values.
"""

import numpy as np
import pandas as pd

from liftreport.scoring.models.saved import Predict

TYPICAL_ROWS = 32


def spread_by_score(predict: Predict, everyone: pd.DataFrame) -> pd.DataFrame:
    """A few typical rows: the middle one of each equal band of scores."""
    bands = np.array_split(np.argsort(predict(everyone), kind="stable"), min(TYPICAL_ROWS, len(everyone)))
    return everyone.iloc[[band[len(band) // 2] for band in bands]]


def contributions_by_swapping(
    predict: Predict, frame: pd.DataFrame, typical: pd.DataFrame, columns: list[int]
) -> np.ndarray:
    """One for each row and each of the positions in `columns`. A row's add up to its score less the typical mean."""
    both = pd.concat([frame, typical], ignore_index=True)
    # One entry for each pair of a row and a typical row.
    row, partner = np.divmod(np.arange(len(frame) * len(typical)), len(typical))
    random = np.random.default_rng(0)
    # For each pair and column, the turn at which that column is swapped.
    turns = np.array([random.permutation(len(columns)) for _ in range(len(typical))])[partner]

    mixed = both.iloc[len(frame) + partner].reset_index(drop=True)
    before, changes = predict(typical)[partner], np.zeros(turns.shape)
    for turn in range(len(columns)):
        for index, column in enumerate(columns):
            taken_from = np.where(turns[:, index] <= turn, row, len(frame) + partner)
            mixed.isetitem(column, both.iloc[taken_from, column].reset_index(drop=True))
        after = predict(mixed)
        changes[turns == turn] = after - before
        before = after
    return np.nanmean(changes.reshape(len(frame), len(typical), len(columns)), axis=1)
