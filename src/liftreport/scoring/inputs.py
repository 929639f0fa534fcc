"""A saved model and the cells that it scored, kept at hand so that some rows' scores can be explained."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyRelation

from liftreport.scoring.models.scorer import Scorer

SCAN_ROWS = 100_000
EVERYONE_ROWS = 10_000


@dataclass
class ModelInputs:
    """A row is named by its place, which is in the table's column `PLACE`."""

    scorer: Scorer
    cells: DuckDBPyRelation
    """The model's columns, in the order of places."""
    headers: dict[str, str]
    """What the data calls each of them."""
    flags: set[str]
    """Those that are 1 and 0 to the model, but true and false in the data."""
    scored: np.ndarray
    """For each place, whether it got a score."""
    fingerprints: np.ndarray
    """For each place, a hash of its cells."""

    @cached_property
    def everyone(self) -> pd.DataFrame:
        """A sample that stands for all the scored rows."""
        scored = np.flatnonzero(self.scored)
        return self.frame(scored[self.sample(scored, EVERYONE_ROWS)])

    def sample(self, places: np.ndarray, size: int) -> np.ndarray:
        """The positions of at most `size` of `places`. Their cells decide which, so the order of rows does not."""
        hashes = self.fingerprints[places]
        if len(places) <= size:
            return np.argsort(hashes, kind="stable")
        # Evenly spaced in the order of hashes, so that rows with the same cells get their share of the sample.
        ranks = ((np.arange(size) + 0.5) * len(places) / size).astype(int)
        in_order = np.sort(hashes)
        chosen = in_order[ranks]
        # Sorting positions is slow, so only the rows with a chosen hash are put in order.
        found = np.flatnonzero(pd.Series(hashes).isin(chosen))
        found = found[np.argsort(hashes[found], kind="stable")]
        among_equals = ranks - np.searchsorted(in_order, chosen)
        return found[np.searchsorted(hashes[found], chosen) + among_equals]

    def batches(self, places: np.ndarray, size: int) -> Iterator[pa.RecordBatch]:
        """The cells at `places`, which must rise, in batches of at most `size`."""
        start = 0
        for batch in self.cells.to_arrow_reader(SCAN_ROWS):
            first, last = np.searchsorted(places, [start, start + batch.num_rows])
            for begin in range(first, last, size):
                yield batch.take(places[begin : min(begin + size, last)] - start)
            start += batch.num_rows

    def frame(self, places: np.ndarray) -> pd.DataFrame:
        """A few rows as the model takes them, in the order of `places`."""
        rising = np.sort(places)
        cells = pa.Table.from_batches(list(self.batches(rising, len(places))))
        return self.scorer.prepare(cells.take(np.searchsorted(rising, places)).combine_chunks().to_batches()[0])
