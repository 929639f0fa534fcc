"""Give a column's values the form that they had in training, and tell the user of those that had none."""

import logging
from collections import Counter
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from liftreport.base.errors import InputError, listing, quoted, tallied
from liftreport.base.labels import as_text
from liftreport.scoring.models.saved import Feature

BLANKS = frozenset({"", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "None"})
"""The usual spellings that pandas reads as missing, and that a model has therefore seen as missing."""

FEW = 20
"""With more categories than this, as with ids, it is no surprise if the data holds only new ones."""

log = logging.getLogger(__name__)


class Categories:
    """One feature's training values, and a count of the cells that did not match them."""

    def __init__(self, feature: Feature) -> None:
        self.feature = feature
        trained = feature.categories or ()
        self.blank = next((value for value in trained if pd.isna(value)), np.nan)
        self.exact = {value: value for value in trained if not pd.isna(value)}
        forms = Counter(map(loosely, self.exact))
        self.loose = {form: value for value in self.exact if forms[form := loosely(value)] == 1}
        self.unseen: Counter[Any] = Counter()
        self.respelt: Counter[Any] = Counter()
        self.any_known = False

    def convert(self, cells: pa.Array) -> pd.Series:
        """The cells as the model saw them in training."""
        encoded = cells.dictionary_encode(null_encoding="encode")
        places = encoded.indices.to_numpy()
        values = list(map(self._match, encoded.dictionary.to_pylist(), np.bincount(places).tolist()))
        if self.feature.coded:
            known = pd.Index(list(self.exact))
            codes = known.get_indexer(pd.Index(values, dtype=object))
            return pd.Series(pd.Categorical.from_codes(codes[places], known))
        distinct = pd.Series(values, dtype=object)
        if self.feature.kind == "number" or all(isinstance(value, bool) for value in values):
            distinct = distinct.infer_objects()
        return pd.Series(distinct.to_numpy()[places], dtype=distinct.dtype)

    def _match(self, cell: Any, rows: int) -> Any:
        if cell in self.exact:
            self.any_known = True
            return self.exact[cell]
        if cell is None or cell in BLANKS:
            # Trained on text that was read without pandas' idea of missing, or was made text afterwards.
            return next((text for text in ("", "nan") if text in self.exact), self.blank)
        if (value := self.loose.get(loosely(cell))) is not None:
            self.any_known = True
            if isinstance(cell, str) and isinstance(value, str):
                self.respelt[cell] += rows
            return value
        if self.exact:
            self.unseen[cell] += rows
        return as_text(cell) if self.feature.kind == "text" and not isinstance(cell, str) else cell

    def report(self, model: str, column: str) -> None:
        """Warn of unseen and respelt values, or stop if the column holds no known one."""
        if self.unseen and not self.any_known and len(self.exact) <= FEW:
            raise InputError(
                f"column {quoted(column)} holds {_counted(self.unseen)}, but the model was trained on "
                f"{listing(map(quoted, self.exact))}. Give the column the values that it had in training."
            )
        where = f"{model}: column {quoted(column)} holds"
        if self.unseen:
            log.warning(f"{where} {_counted(self.unseen)}, which the model did not see in training.")
        if self.respelt:
            trained = listing(quoted(self.loose[loosely(cell)]) for cell, _ in self.respelt.most_common())
            log.warning(f"{where} {_counted(self.respelt)}, scored as the training spelling: {trained}.")


def _counted(cells: Counter[Any]) -> str:
    return listing(
        tallied(cell if isinstance(cell, str) else as_text(cell), rows) for cell, rows in cells.most_common()
    )


def loosely(value: Any) -> str:
    """Without stray spaces, and the same whether a number or a boolean is stored as such or as text."""
    text = as_text(value)
    try:
        return as_text(float({"true": "1", "false": "0"}.get(text.lower(), text)))
    except (ValueError, OverflowError):
        return text
