"""Why a row is on the list: the inputs that raise its score most, in words."""

from typing import Any

import numpy as np
import pyarrow as pa

from liftreport.base.labels import as_text
from liftreport.base.progress import progress
from liftreport.scoring.contributions import Explainer
from liftreport.scoring.table import PLACE

LONGEST_TEXT = 60


def reasons_for(
    explainer: Explainer, places: np.ndarray, columns: list[str], names: dict[str, str], flags: set[str]
) -> pa.Table:
    """A table of `places` with their reasons in `columns`, the strongest first.

    `names` has the words to use for some of the data's headers, and `flags` are the inputs whose 1 means yes.
    """
    inputs, places, parts = explainer.inputs, np.sort(places), []
    with progress("Finding reasons", len(places)) as advance:
        for batch in inputs.batches(places, explainer.batch_rows):
            raising = explainer.raising(inputs.scorer.prepare(batch))
            strongest = np.argsort(-raising, axis=1, kind="stable")[:, : len(columns)]
            words = np.full((batch.num_rows, len(columns)), None, object)
            for index, (alias, header) in enumerate(inputs.headers.items()):
                rows, ranks = np.nonzero((strongest == index) & (raising[:, [index]] > 0))
                cells = batch[alias].take(rows).to_pylist()
                if alias in flags:
                    cells = [bool(cell) if cell in (0, 1) else cell for cell in cells]
                texts = {cell: f"{names.get(header, header)}: {in_words(cell)}" for cell in set(cells)}
                words[rows, ranks] = [texts[cell] for cell in cells]
            parts.append(pa.table([pa.array(column, pa.string()) for column in words.T], columns))
            advance(batch.num_rows)
    return pa.concat_tables(parts).append_column(PLACE, pa.array(places))


def in_words(cell: Any) -> str:
    """A cell as one would read it out. Numbers have no thousands marks, since they may be years or codes.

    >>> [in_words(cell) for cell in (2.0, 70.6999984, 123456.789, 0.0012345, True, None, " Fiber  optic")]
    ['2', '70.70', '123456.79', '0.00123', 'yes', '(blank)', 'Fiber optic']
    """
    if not (text := as_text(cell)):
        return "(blank)"
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float) and not cell.is_integer():
        return f"{cell:.2f}" if abs(cell) >= 1 else np.format_float_positional(cell, 3, fractional=False, trim="-")
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT].rstrip()}..."
