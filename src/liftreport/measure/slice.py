"""One set of rows, ranked by every model."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from liftreport.engines.rows import PERFECT, Rows, Score
from liftreport.measure.lists import TrialLists
from liftreport.prepare.trial import Trial
from liftreport.results.ranking import SegmentValue
from liftreport.stats.auc import auc, delong_error
from liftreport.stats.gain import gain_at, gain_estimate, ks_at_best, value_gain_at
from liftreport.stats.gini import amounts_differ, concentration, gini_error
from liftreport.stats.influence import CutFigure, Offset, Overlap, mean_near_cut, mean_on_list, nothing
from liftreport.stats.intervals import Estimate, normal
from liftreport.stats.metrics import METRICS
from liftreport.stats.ranking import Cuts

FEWEST_SWAPS = 6
"""Two lists that differ at all are taken to swap this many positives, as fewer say little about the spread."""
MERGED_GINI = 1e-4
"""About how far an engine that merges nearby scores moves an amount's Gini."""


class Slice:
    def __init__(
        self,
        rows: Rows,
        scores: dict[str, Score],
        segment: SegmentValue | None,
        fewest: int = 0,
        plain: dict[str, Score] | None = None,
        trial: Trial | None = None,
        score_depths: dict[str, Fraction] | None = None,
    ) -> None:
        """With under `fewest` rows, every figure is undefined.

        `scores` order each model's list. `plain` has the model's own score, where the list goes by a product.
        `trial` has these same rows and the contacted ones, after a campaign.
        `score_depths` has the depth of each `top` that is a score.
        """
        self.rows, self.scores, self.segment, self.trial = rows, scores, segment, trial
        self.score_depths = score_depths or {}
        self.cut_at_score: Fraction | None = None
        """The depth of the lead model's list, where that is exactly those of these rows that reach a fixed score."""
        self.plain_scores = scores | (plain or {})
        every = list(dict.fromkeys([*scores.values(), *self.plain_scores.values()]))
        every += [PERFECT] if rows.has_amounts else []
        ranked = dict(zip((score.column for score in every), rows.rankings(every), strict=True))
        self.perfect = ranked.get(PERFECT.column)
        """Where the outcome is an amount: the rows ranked by it."""
        if self.perfect and self.perfect.key_range[1] > 0:
            ranked = {column: replace(ranking, signed=True) for column, ranking in ranked.items()}
        self.rankings = {model: ranked[score.column] for model, score in scores.items()}
        self.plain_rankings = {model: ranked[score.column] for model, score in self.plain_scores.items()}
        first = next(iter(self.rankings.values()))
        self.has_gain = first.outcomes > 0 and first.sample_rows >= fewest
        self.has_order = self.has_gain and (amounts_differ(self.perfect) if self.perfect else first.negatives > 0)
        """Whether the outcomes differ, so that there is something to rank."""
        self._overlaps: dict[frozenset[tuple[str, float, float]], Overlap] = {}
        self._known: dict[tuple[str, str, Fraction | None], Estimate] = {}

    @cached_property
    def trial_lists(self) -> dict[str, TrialLists]:
        """Each model's lists among the contacted and the held out; none without a campaign to measure."""
        if not self.trial or self.trial.obstacle:
            return {}
        return {model: TrialLists(self.trial, score) for model, score in self.scores.items()}

    @property
    def has_uplift(self) -> bool:
        return bool(self.trial and self.trial.covers_everyone)

    def has_sum(self, name: str) -> bool:
        """Whether the positives have some of this sum for a list to capture."""
        side = next(iter(self.rankings.values())).positive
        return self.has_gain and (name == "weight" or (name in side.sums and side.total(name) > 0))

    def depth(self, asked: Fraction) -> float:
        """The depth that whole rows give."""
        ranking = next(iter(self.rankings.values()))
        return float(ranking.sizes([asked])[0]) / ranking.rows

    def estimate(self, metric: str, model: str, depth: Fraction | None = None) -> Estimate:
        """A metric of the list needs a depth."""
        about = METRICS[metric]
        if about.base and not self._is_gini_of_amounts(metric):
            return self.estimate(about.base, model, depth).scaled(
                about.scale(self.depth(depth) if depth else 1), about.shift
            )
        key = metric, model, depth if about.has_depth else None
        if key not in self._known:
            self._known[key] = self._estimate(*key)
        return self._known[key]

    def _is_gini_of_amounts(self, metric: str) -> bool:
        return metric == "gini" and self.perfect is not None

    def _gini(self, factors: dict[str, int]) -> Estimate:
        """The sum of these models' Ginis, each times its factor."""
        assert self.perfect
        terms = [(self.scores[model], self.rankings[model], factor) for model, factor in factors.items()]
        value = sum(concentration(ranking) * factor for _, ranking, factor in terms) / concentration(self.perfect)
        error = gini_error(self.perfect, self.rows.gini_spread([*terms, (PERFECT, self.perfect, -value)]))
        if error is not None and not all(ranking.exact for _, ranking, _ in terms):
            error = math.hypot(error, MERGED_GINI)
        limit = float(len(terms))
        value = min(max(value, -limit), limit)
        return Estimate(value) if error is None else normal(value, error, -limit, limit)

    def _estimate(self, metric: str, model: str, depth: Fraction | None) -> Estimate:
        if METRICS[metric].caused:
            return self.trial_lists[model].extra(depth) if self.has_uplift and depth else Estimate()
        captures = METRICS[metric].captures
        if not (self.has_sum(captures) if captures else self.has_order):
            return Estimate()
        if self.perfect and not captures:
            return self._gini({model: 1}) if METRICS[metric].of_amounts else Estimate()
        if metric == "auc":
            return auc(self.plain_rankings[model])
        figure = self._at_cut(metric, model, depth)
        if not captures:
            return normal(float(figure.values[0]), math.sqrt(figure.variance()[0]), 0.0, 1.0)
        return gain_estimate(figure)

    def is_cut_at_score(self, model: str, depth: Fraction) -> bool:
        return depth == self.cut_at_score and model == next(iter(self.scores))

    def score_size(self, model: str) -> float:
        """The rows of the model's list, if it ends at a fixed score. Else 0."""
        depth = self.cut_at_score
        return float(self.rankings[model].sizes([depth])[0]) if depth and self.is_cut_at_score(model, depth) else 0.0

    def estimate_at_score(self, metric: str, model: str, depth: Fraction) -> Estimate:
        """With the range of a list that ends at a fixed score, whose length is open to chance too."""
        about = METRICS[metric]
        if self.estimate(metric, model, depth).value is None:
            return Estimate()
        if about.base:
            per_row = gain_estimate(self._at_cut(about.base, model, depth, mean_on_list))
            return per_row.scaled(about.scale(self.depth(depth)))
        return gain_estimate(self._at_cut(metric, model, depth, nothing))

    def _at_cut(self, metric: str, model: str, depth: Fraction | None, offset: Offset = mean_near_cut) -> CutFigure:
        captures = METRICS[metric].captures
        if not (captures and depth):
            return ks_at_best(self.plain_rankings[model])
        ranking, figure_at = self.rankings[model], gain_at if captures == "weight" else value_gain_at
        return figure_at(ranking, ranking.sizes([depth]), offset)

    def difference(self, metric: str, model: str, against: str, depth: Fraction) -> Estimate:
        """`model` minus `against`, with the paired interval."""
        about = METRICS[metric]
        if self._is_gini_of_amounts(metric):
            return self._gini({model: 1, against: -1}) if self.has_order else Estimate()
        if about.base:
            return self.difference(about.base, model, against, depth).scaled(about.scale(self.depth(depth)))
        one, two = (self.estimate(metric, name, depth).value for name in (model, against))
        if one is None or two is None:
            return Estimate()
        if metric == "auc":
            pair = ((self.plain_scores[name], self.plain_rankings[name]) for name in (against, model))
            error = delong_error(self.rankings[model], self.rows.placement_gaps(*pair))
        elif about.caused:
            lists = self.trial_lists[model]
            error = lists.error_of_gap(self.trial_lists[against], lists.size(depth))
        else:
            error = self.error_of_gap({name: self._at_cut(metric, name, depth) for name in (model, against)})
        if error is None:
            return Estimate(one - two)
        if about.captures == "weight" and error > 1e-9:
            ranking = self.rankings[model]
            one_row = ranking.positive.total("square") / ranking.positives / ranking.positives
            # Where every row has an amount, a swap takes about as much out as it puts in.
            one_row *= ranking.negatives / ranking.rows if ranking.amount else 1
            error = max(error, math.sqrt(FEWEST_SWAPS) * one_row)
        is_bounded = about.at_most_one and not self.rankings[model].signed
        return normal(one - two, error, -1.0, 1.0) if is_bounded else normal(one - two, error)

    def error_of_gap(self, figures: dict[str, CutFigure]) -> float:
        """The standard error of the difference between two models' figures on these same rows."""
        cuts = []
        for model, figure in figures.items():
            scores = self.scores if figure.ranking is self.rankings[model] else self.plain_scores
            cuts.append((scores[model], figure.cuts))
        first, second = figures.values()
        return first.error_of_gap(second, self.overlaps(*cuts))

    def overlaps(self, first: tuple[Score, Cuts], second: tuple[Score, Cuts]) -> Overlap:
        """Kept, since the gain, the money and the swaps of two lists all need this pass over the rows."""
        key = frozenset((score.column, cuts.keys[0], cuts.fractions[0]) for score, cuts in (first, second))
        if key not in self._overlaps:
            self._overlaps[key] = self.rows.overlaps(first, second)
        return self._overlaps[key]
