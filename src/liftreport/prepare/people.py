"""Rows as scores and traits, whatever their outcome: the measured ones, and this month's."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import narwhals as nw
import numpy as np

from liftreport.engines.rows import Rows, Score
from liftreport.results.ranking import SegmentValue
from liftreport.sources.frames import among, fetch_arrays
from liftreport.sources.source import Frame
from liftreport.stats.ranking import Array, Cuts, Ranking

COLUMNS_PER_PASS = 4
"""One pass sums the rows by every combination of so many columns' codes."""


@dataclass(frozen=True)
class People:
    frame: Frame
    """Each model's keys, any "count", "weight" and "square", and each trait's code."""
    engine: Callable[[Frame], Rows]
    counted: Mapping[str, list[float]] = field(default_factory=dict)
    """The rows of each code, for the traits that were counted already."""

    def _sizes(self) -> list[str]:
        return [name for name in ("count", "weight", "square") if name in self.frame.columns]

    def ranked(self, column: str) -> Rows:
        """By that one key. No row counts as a positive."""
        return self.engine(self.frame.select(column, *self._sizes()).with_columns(positive=nw.lit(False)))

    def ranking(self, score: Score) -> Ranking:
        return self.ranked(score.column).rankings([score])[0]

    def only(self, column: str, codes: Sequence[int]) -> "People":
        return People(self.frame.filter(among(nw.col(column), codes)), self.engine)

    def tally(self, traits: Mapping[str, list[SegmentValue]]) -> dict[str, Array]:
        """For each trait, three lines with a number for each code: the rows observed, their weight and its square."""
        found = {}
        for name, rows in self.counted.items():
            if name in traits and "weight" not in self.frame.columns:
                found[name] = np.tile(np.pad(rows, (0, len(traits[name]) - len(rows))), (3, 1))
        for columns in _in_passes(name for name in traits if name not in found):
            cells = self._cells(self.frame, columns)
            lines = [cells["count"], cells["weight"], cells["square"]]
            found |= {
                name: np.array([np.bincount(cells[name], each, len(traits[name])) for each in lines])
                for name in columns
            }
        return found

    def on_list(self, traits: Mapping[str, list[SegmentValue]], column: str, cut: Cuts) -> dict[str, Array]:
        """For each trait, the weight of each code among the rows that a key column has above the cut."""
        key, cutoff = nw.col(column), float(cut.keys[0])
        found: dict[str, Array] = {}
        listed = self.frame.filter(key <= cutoff).with_columns(tied=key == cutoff)
        for columns in _in_passes(traits):
            cells = self._cells(listed, [*columns, "tied"])
            weights = cells["weight"] * np.where(cells["tied"], cut.fractions[0], 1)
            found |= {name: np.bincount(cells[name], weights, len(traits[name])) for name in columns}
        return found

    def _cells(self, frame: Frame, columns: list[str]) -> dict[str, Array]:
        """Each combination of the columns, with its count, weight and square."""
        totals = {name: nw.col(name).sum().cast(nw.Float64) for name in self._sizes()}
        cells = fetch_arrays(frame.group_by(*columns).agg(stored=nw.len(), **totals))
        cells.setdefault("count", cells["stored"])
        return {"weight": cells["count"], "square": cells["count"]} | cells


def _in_passes(names: Iterable[str]) -> list[list[str]]:
    columns = list(names)
    return [columns[start : start + COLUMNS_PER_PASS] for start in range(0, len(columns), COLUMNS_PER_PASS)]


class Newcomers(NamedTuple):
    """Rows whose outcome is not known yet."""

    people: People
    traits: dict[str, list[SegmentValue]]
    """The measured rows' values, then any that only these rows have."""
    rows: float
    left_out: int
    period: str | None
    source: str
    is_audience: bool


class Crowd(NamedTuple):
    measured: People
    current: Newcomers | None
    traits: dict[str, list[SegmentValue]]
    """Per code column, what each code stands for. The segments come first, with their own codes."""
    profiled: list[str]
    fixed_rate: bool
    """Whether the measured rows' rate of positives was given."""
