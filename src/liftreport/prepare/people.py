"""Rows as scores and traits, whatever their outcome: the measured ones, and this month's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import narwhals as nw
import numpy as np

from liftreport.engines.rows import Rows, Score
from liftreport.results.ranking import SegmentValue
from liftreport.sources.frames import among, fetch_arrays, first_true
from liftreport.sources.source import Frame
from liftreport.stats.ranking import Array, Cuts, Ranking

COLUMNS_PER_PASS = 4
"""One pass sums the rows by every combination of so many columns' codes."""


@dataclass(frozen=True)
class People:
    frame: Frame
    """Each model's keys, any "count", "weight" and "square", and each trait's code."""
    engine: Callable[[Frame], Rows]

    def _sizes(self) -> list[str]:
        return [name for name in ("count", "weight", "square") if name in self.frame.columns]

    def ranked(self, column: str) -> Rows:
        """By that one key. No row counts as a positive."""
        return self.engine(self.frame.select(column, *self._sizes()).with_columns(positive=nw.lit(False)))

    def ranking(self, score: Score) -> Ranking:
        return self.ranked(score.column).rankings([score])[0]

    def only(self, column: str, codes: Sequence[int]) -> "People":
        return replace(self, frame=self.frame.filter(among(nw.col(column), codes)))

    def tally(
        self, traits: Mapping[str, list[SegmentValue]], listed: tuple[str, Cuts] | None = None
    ) -> dict[str, Array]:
        """For each trait, four lines with a number for each code: rows observed, weight, square and weight listed.

        `listed` is a key column, and the cut that ends its list.
        """
        place, shares = nw.lit(0), np.zeros(1)
        if listed:
            key, cutoff = nw.col(listed[0]), float(listed[1].keys[0])
            place, shares = first_true([(key < cutoff, 0), (key == cutoff, 1)], 2), np.r_[1, listed[1].fractions, 0]
        found, names = {}, iter(traits)
        while columns := list(islice(names, COLUMNS_PER_PASS)):
            rows = self.frame.select(*columns, *self._sizes(), place=place)
            totals = {name: nw.col(name).sum().cast(nw.Float64) for name in self._sizes()}
            cells = fetch_arrays(rows.group_by(*columns, "place").agg(stored=nw.len(), **totals))
            count = cells.get("count", cells["stored"])
            weight = cells.get("weight", count)
            lines = count, weight, cells.get("square", count), weight * shares[cells["place"]]
            for column in columns:
                found[column] = np.array([np.bincount(cells[column], each, len(traits[column])) for each in lines])
        return found


@dataclass(frozen=True)
class Newcomers:
    """Rows whose outcome is not known yet."""

    people: People
    traits: dict[str, list[SegmentValue]]
    """The measured rows' values, then any that only these rows have."""
    rows: float
    left_out: int
    period: str | None
    source: str
    is_audience: bool


@dataclass(frozen=True)
class Crowd:
    measured: People
    current: Newcomers | None
    traits: dict[str, list[SegmentValue]]
    """Per code column, what each code stands for. The segments come first, with their own codes."""
    profiled: list[str]
    fixed_rate: bool
    """Whether the measured rows' rate of positives was given."""
