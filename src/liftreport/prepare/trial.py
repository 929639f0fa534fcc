"""The rows of a month with a campaign, divided by stratum and by group."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from liftreport.engines.rows import Rows, Score
from liftreport.results.effect import Obstacle
from liftreport.stats.contrast import TINY, Contrast, GroupMean, Sums, sums_above, sums_between
from liftreport.stats.ranking import Array, Cuts, Ranking

HELD_OUT, ARMS, OFF_LIST = 0, slice(1, -1), -1
"""The groups, in the order of their codes."""
EVERY_ROW = Cuts(np.array([np.inf]), np.ones(1))
FEWEST_IN_STRATUM = 5
"""With fewer rows of a group than this, a stratum says nothing about it."""

Cells = dict[tuple[int, int], Ranking]
"""By stratum and group."""


@dataclass(frozen=True)
class Trial:
    """A table of sums has four axes: the fields of `Sums`, the stratum, the group and the part of the rows."""

    rows: Rows
    """The column "cell" holds each row's stratum times the number of groups, plus its group."""
    arms: list[str]
    ends: Cuts
    """Of each stratum, in the ranking that chose the list."""
    totals: Array
    """The table of sums, with all rows as its one part."""
    obstacle: Obstacle | None = None
    """Why the effect cannot be measured, if it cannot."""
    arms_are: Literal["alike", "by_score", "not_random"] = "alike"
    of_amounts: bool = False
    """Whether the outcome is an amount, so that its means are compared in place of rates."""

    @cached_property
    def parts(self) -> Mapping[tuple[int, int], Rows]:
        return {divmod(code, len(self.arms) + 2): rows for code, rows in self.rows.split("cell").items()}

    def within(self, rows: Rows) -> "Trial":
        """Some of the rows, weighed as they are in the whole."""
        return replace(self, rows=rows)

    def ranked(self, score: Score, cuts: Cuts) -> Cells:
        """Each cell's ranking, exact at the cuts."""
        exact = Score(score.column, score.sign, keys=tuple(np.unique(cuts.keys[np.isfinite(cuts.keys)]).tolist()))
        return {cell: rows.rankings([exact])[0] for cell, rows in self.parts.items()}

    def table(self, by_cell: Mapping[tuple[int, int], Array]) -> Array:
        """Each cell's sums in one table, in which an empty cell has zeros."""
        fields, parts = next(iter(by_cell.values())).shape
        table = np.zeros((fields, len(self.ends.keys), len(self.arms) + 2, parts))
        for (stratum, group), sums in by_cell.items():
            table[:, stratum, group] = sums
        return table

    def above(self, cells: Cells, cuts: Cuts) -> Array:
        return self._summed(cells, cuts, sums_above)

    def between(self, cells: Cells, cuts: Cuts) -> Array:
        return self._summed(cells, cuts, sums_between)

    def _summed(self, cells: Cells, cuts: Cuts, sums_of: Callable[[Ranking, Cuts], Array]) -> Array:
        return self.table({cell: sums_of(ranking, cuts) for cell, ranking in cells.items()})

    def by_code(self, column: str, count: int) -> Array:
        """The table with a part for each code of a segment column, which an engine sums as if it were a score."""
        cuts = Cuts(np.arange(count, dtype=float), np.ones(count))
        return self.between(self.ranked(Score(column), cuts), cuts)

    def total(self, group: int | slice) -> Sums:
        return sums_of(self.totals, group)

    @property
    def covers_everyone(self) -> bool:
        """Whether every row was contacted or held out, with some of both all the way down the ranking."""
        fewest = min(_counts(self.total(group)).min() for group in (HELD_OUT, ARMS))
        return not (self.obstacle or self.total(OFF_LIST).rows.any()) and fewest >= FEWEST_IN_STRATUM

    def standing_for(self, group: int | slice, groups: int | slice) -> Array:
        """By stratum, the factor that makes one group's rows stand for those of `groups`."""
        own = self.total(group).rows
        return np.where(own > 0, self.total(groups).rows / np.maximum(own, TINY), 0.0)

    def among_contacted(self, table: Array, arm: int | slice = ARMS) -> Contrast:
        """The rates that the contacted had, and would have had without contact."""
        return Contrast(self._mean(table, arm, arm), self._mean(table, HELD_OUT, arm))

    def among_everyone(self, table: Array) -> Contrast:
        """The rates that all rows would have with contact, and without."""
        listed = slice(HELD_OUT, OFF_LIST)
        return Contrast(self._mean(table, ARMS, listed), self._mean(table, HELD_OUT, listed))

    def mean_for(self, rows: Array, group: int) -> GroupMean:
        """One group's mean, had it this many rows in each stratum."""
        own = self.total(group)
        return self._weighted_mean(own, rows / np.where(own.rows > 0, own.rows, np.inf), group)

    def _mean(self, table: Array, group: int | slice, groups: int | slice) -> GroupMean:
        return self._weighted_mean(sums_of(table, group), self.standing_for(group, groups), group)

    def _weighted_mean(self, sums: Sums, factors: Array, group: int | slice) -> GroupMean:
        rate = GroupMean(sums, factors, _counts(self.total(group)))
        if not self.of_amounts:
            return rate
        everyone = self.total(slice(None))
        usual = float(everyone.worth.sum() / max(everyone.positives.sum(), TINY))
        return replace(rate, flat=0.0, per_worth=1.0, usual_worth=usual)


def sums_of(table: Array, group: int | slice) -> Sums:
    """Of one group, or of several together."""
    chosen = table[:, :, group]
    return Sums(*(chosen.sum(axis=2) if isinstance(group, slice) else chosen))


def _counts(sums: Sums) -> Array:
    return sums.rows / np.maximum(sums.squares, TINY) * sums.rows
