"""One model's lists among all rows of a campaign, with both groups ranked together."""

from fractions import Fraction

import numpy as np

from liftreport.engines.rows import Score
from liftreport.prepare.trial import ARMS, HELD_OUT, Trial, sums_of
from liftreport.stats.contrast import Contrast, Sums, sums_of_overlap
from liftreport.stats.intervals import Estimate, normal
from liftreport.stats.money import Payoff
from liftreport.stats.ranking import Array


class TrialLists:
    """A `payoff` says what a positive counts for in each group. By default, its outcome."""

    def __init__(self, trial: Trial, score: Score) -> None:
        self.trial, self.score = trial, score
        self.ranking = trial.rows.rankings([score])[0]
        at_edges = self.ranking.around(np.array(score.edges))
        sizes = np.r_[self.ranking.sizes(score.depths), at_edges[0], sum(at_edges)]
        self.cells = trial.ranked(score, self.ranking.cut(sizes))

    def size(self, depth: Fraction) -> float:
        return float(self.ranking.sizes([depth])[0])

    def table(self, sizes: Array) -> Array:
        """The sums of the list of each size."""
        return self.trial.above(self.cells, self.ranking.cut(sizes))

    def contrast(self, sizes: Array, payoff: Payoff | None = None) -> Contrast:
        """For each row of a list, what contacting it adds."""
        outcomes = self.trial.among_everyone(self.table(sizes))
        return payoff.applied_to(outcomes) if payoff else outcomes

    def extra(self, depth: Fraction) -> Estimate:
        """What contacting the whole list causes."""
        contrast = self.contrast(self.ranking.sizes([depth]))
        return contrast.estimates()[0].scaled(self.size(depth)) if contrast.has_enough[0] else Estimate()

    def over_random(self, size: float) -> Estimate:
        """The list's extra positives, minus those of a random list of that size."""
        own, everyone = (self.contrast(np.array([rows])) for rows in (size, self.ranking.rows))
        error = own.error_of_gap(everyone, self._shared_with_longer(size, self.ranking.rows), (size, size))
        return normal(float(own.values[0] - everyone.values[0]) * size, error)

    def error_of_step(self, shorter: float, longer: float, payoff: Payoff) -> float:
        """The standard error of what the longer list adds to the shorter."""
        first, second = (self.contrast(np.array([size]), payoff) for size in (shorter, longer))
        return first.error_of_gap(second, self._shared_with_longer(shorter, longer), (shorter, longer))

    def error_of_gap(self, other: "TrialLists", size: float, payoff: Payoff | None = None) -> float:
        """The standard error of the difference between two models' lists of one size."""
        sizes = np.array([size])
        pair = [(lists.score, lists.ranking.cut(sizes)) for lists in (self, other)]
        shared = {cell: sums_of_overlap(rows.overlaps(*pair)) for cell, rows in self.trial.parts.items()}
        first, second = (lists.contrast(sizes, payoff) for lists in (self, other))
        return first.error_of_gap(second, _by_group(self.trial.table(shared)), (size, size))

    def _shared_with_longer(self, shorter: float, longer: float) -> tuple[Sums, Sums]:
        first, second = (self.ranking.cut(np.array([size])) for size in (shorter, longer))
        both = first.overlap(second)
        # `above` squares a tie's fraction for the variance, so it is given the root of the two lists' product.
        return _by_group(self.trial.above(self.cells, both._replace(fractions=np.sqrt(both.fractions))))


def _by_group(table: Array) -> tuple[Sums, Sums]:
    return sums_of(table, ARMS), sums_of(table, HELD_OUT)
