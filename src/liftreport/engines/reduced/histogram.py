"""Rows summed into buckets of nearby keys, and the ranking that they give."""

from dataclasses import dataclass

import numpy as np

from liftreport.engines.rows import MOMENTS, VALUES
from liftreport.stats.ranking import AMOUNT, Array, Ranking, Side

OUTCOMES = ("positive", "negative")
SUMMED_KEYS = (1e-200, 1e190)
"""The sizes of key that an engine can weight and sum without leaving the range of a float."""
LARGEST_SHARE = 0.002
"""Of the rows, in a bucket of several keys. It bounds the error between the exact cuts."""
FEW_ROWS = 10_000
"""Merging no more than these is not worth an approximate answer."""


@dataclass(frozen=True)
class Histogram:
    """One entry per bucket, in rank order.

    The columns are "level" and "cell" on the grid, the "low" and "high" key, the weighted sum of "keys",
    the number of "stored" rows, and sums by outcome such as "positive_count" and "negative_weight".
    """

    columns: dict[str, Array]
    even_level: int
    """A level at which no cell is crowded, once the histogram is refined."""

    @classmethod
    def of(cls, columns: dict[str, Array], chosen: Array, even_level: int) -> "Histogram":
        places = np.flatnonzero(chosen)
        places = places[np.argsort(columns["low"][places], kind="stable")]
        return cls({name: values[places] for name, values in columns.items()}, even_level)

    def __getitem__(self, name: str) -> Array:
        return self.columns[name]

    def __len__(self) -> int:
        return len(self["low"])

    def replacing(self, opened: Array, finer: "Histogram") -> "Histogram":
        """With the finer buckets that lie within the opened ones in their place."""
        lows, highs = self["low"][opened], np.maximum.accumulate(self["high"][opened])
        place = np.searchsorted(lows, finer["low"], "right") - 1
        inside = (place >= 0) & (finer["low"] <= highs[place])
        joined = {name: np.concatenate([values, finer[name]]) for name, values in self.columns.items()}
        even_level = finer.even_level if self.crowded.any() else self.even_level
        return Histogram.of(joined, np.r_[~opened, inside], even_level)

    @property
    def merged(self) -> Array:
        """Which buckets hold more than one key."""
        return self["low"] < self["high"]

    @property
    def crowded(self) -> Array:
        """Which buckets merge too large a share of the rows, or merge them when there is no need."""
        return self.merged & ((self["stored"].sum() <= FEW_ROWS) | (self.weights > LARGEST_SHARE * self.weights.sum()))

    def sums(self, name: str) -> tuple[Array, Array]:
        """The positives' and the negatives' "weight" or "square"; without sampling weights, both are counts."""
        name = name if f"positive_{name}" in self.columns else "count"
        return self[f"positive_{name}"], self[f"negative_{name}"]

    @property
    def weights(self) -> Array:
        return np.add(*self.sums("weight"))

    @property
    def shares(self) -> tuple[Array, Array]:
        """Each bucket's share of the positives, and of the negatives; or of the amount, and of all rows."""
        sums = self.sums("weight")
        if f"positive_{AMOUNT}" in self.columns:
            sums = abs(self[f"positive_{AMOUNT}"]), self.weights
        positive, negative = (weights / (weights.sum() or 1) for weights in sums)
        return positive, negative

    def ranking(self, sign: float) -> Ranking:
        """A bucket's rows are tied at their mean key, which keeps the mean score of a bin exact."""
        low, high = self["low"], self["high"]
        summed = np.all([(abs(end) >= SUMMED_KEYS[0]) & (abs(end) <= SUMMED_KEYS[1]) for end in (low, high)], axis=0)
        keys = np.clip(np.where(summed, self["keys"] / self.weights, low / 2 + high / 2), low, high)
        sides = []
        for outcome, weights in zip(OUTCOMES, self.sums("weight"), strict=True):
            names = [name for name in ("square", *VALUES, *MOMENTS) if f"{outcome}_{name}" in self.columns]
            more = {name: self[f"{outcome}_{name}"] for name in names}
            held = weights > 0
            sides.append(Side(keys[held], {name: sums[held] for name, sums in {"weight": weights, **more}.items()}))
        positives, negatives = (round(counts.sum()) for counts in self.sums("count"))
        return Ranking(sides[0], sides[1], positives + negatives, positives, sign, exact=not self.merged.any())
