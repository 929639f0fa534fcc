"""Categories of which a model keeps only a hash, as CatBoost does.

To such a model 7, 007 and 7.0 are three categories, and it cannot say which of them it was trained on. So it is
tried with each: it knows a spelling if that scores otherwise than a made-up category does.
"""

import logging
from collections import Counter

import numpy as np
import pandas as pd
import pyarrow as pa

from liftreport.base.errors import listing, quoted, rows_in_words
from liftreport.base.labels import as_text
from liftreport.scoring.models.categories import BLANKS, loosely
from liftreport.scoring.models.saved import Feature, Predict

TRIAL_ROWS = 20
"""How many of a value's rows it is tried on."""
MADE_UP = "liftreportunseencategory"
BLANKS_AS_TEXT = ["", "nan", "None", "<NA>"]

log = logging.getLogger(__name__)


class HashedCategories:
    """One feature's values, and the spellings of them that the model has proved to know."""

    def __init__(self, feature: Feature) -> None:
        self.feature = feature
        self.blanks = dict.fromkeys(BLANKS, np.nan) if feature.filled else {}
        """What a step before the model fills in."""
        self.known: dict[str, str] = {}
        self.unknown: Counter[str] = Counter()

    def convert(self, cells: pa.Array) -> pd.Series:
        """The cells as text, which `respell` then takes."""
        encoded = cells.dictionary_encode(null_encoding="encode")
        texts = [cell if isinstance(cell, str) else as_text(cell) for cell in encoded.dictionary.to_pylist()]
        return pd.Series(np.array(texts, object)[encoded.indices.to_numpy()], dtype=object)

    def respell(self, frame: pd.DataFrame, predict: Predict) -> pd.Series:
        """The feature's column of `frame`, with each value as the model saw it in training."""
        name = self.feature.name
        codes, distinct = pd.factorize(frame[name])
        values = distinct.tolist()
        untried = {value: spellings(value) for value in set(values) - self.known.keys() - self.blanks.keys()}
        if self.known or not self.feature.splits:  # nothing is left to learn from a value with one spelling
            untried = {value: forms for value, forms in untried.items() if len(forms) > 1}
        if untried:
            self._try(frame[frame[name].isin(untried)].groupby(name).head(TRIAL_ROWS), untried, predict)
        for value, rows in zip(values, np.bincount(codes).tolist(), strict=True):
            if value in untried and value not in self.known:
                self.unknown[value] += rows
        settled = self.known | self.blanks
        return pd.Series(np.array([settled.get(value, value) for value in values], object)[codes], dtype=object)

    def _try(self, rows: pd.DataFrame, untried: dict[str, list[str]], predict: Predict) -> None:
        name = str(self.feature.name)

        def scores_with(cells: list[str]) -> np.ndarray:
            return predict(rows.assign(**{name: pd.Series(cells, rows.index, object)}))

        values, unseen = rows[name].tolist(), scores_with([MADE_UP] * len(rows))
        for turn in range(max(map(len, untried.values()))):
            forms = [untried[value][turn] if turn < len(untried[value]) else MADE_UP for value in values]
            for row in np.flatnonzero(scores_with(forms) != unseen):
                self.known.setdefault(values[row], forms[row])
            if untried.keys() <= self.known.keys():
                return

    def report(self, model: str, column: str) -> None:
        """Warn of a column that the model splits on, if its blanks or all its values mean nothing to it."""
        if not self.feature.splits:
            return
        where = f"{model}: column {quoted(column)}"
        if not self.known and len(self.unknown) > 1:
            log.warning(
                f"{where} holds {listing(map(quoted, self.unknown))}, none of which the model seems to know. "
                "Give the column the values that it had in training."
            )
        elif (blanks := self.unknown[""]) and "" not in self.known:
            log.warning(
                f"{where} is blank in {rows_in_words(blanks)}, scored as a new category. "
                "If blanks were filled in for training, fill them in the same way."
            )


def spellings(text: str) -> list[str]:
    """What reading a cell and making it text again may have turned it into, with the cell itself first.

    >>> spellings("007"), spellings("TRUE"), spellings("North ")
    (['007', '7', '7.0'], ['TRUE', '1', '1.0', 'True'], ['North ', 'North'])
    """
    if text.strip() in BLANKS:
        return list(dict.fromkeys([text, *BLANKS_AS_TEXT]))
    plain = loosely(text)
    forms = [text, plain]
    if plain.removeprefix("-").isdecimal():
        forms.append(f"{plain}.0")
    if flag := {"1": "True", "0": "False"}.get(plain):
        forms.append(flag)
    return list(dict.fromkeys(forms))
