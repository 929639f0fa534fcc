"""Measure one period: every model, overall and in each segment value."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

import numpy as np

from liftreport.base.top import Top
from liftreport.engines.rows import Rows, Score
from liftreport.history.curve import ExtraCurve, GainCurve
from liftreport.history.gates import names_segment
from liftreport.history.record import Figures, Timeline
from liftreport.measure.depths import PERCENTS, UNDER_ONE_PERCENT, bin_depths
from liftreport.measure.effect import overall_effect
from liftreport.measure.score_list import depth_among
from liftreport.measure.slice import Slice
from liftreport.plan.models import ModelPlan
from liftreport.plan.stages import Measuring
from liftreport.prepare.trial import Trial
from liftreport.results.periods import Drift, PeriodEffect
from liftreport.results.ranking import SegmentValue
from liftreport.stats.drift import counts_on, edges_of, psi
from liftreport.stats.intervals import Estimate
from liftreport.stats.means import overall_mean
from liftreport.stats.metrics import METRICS


@dataclass(frozen=True)
class Period:
    plan: Measuring
    rows: Rows
    total: float
    segments: dict[str, list[SegmentValue]]
    earlier: Timeline
    trial: Trial | None
    best: Fraction | None = None
    """The depth to report on, once the money or this month's scores have settled it."""
    versions: dict[str, str | None] = field(default_factory=dict)
    """By model: a month that is measured again was still scored by the versions of its own time."""

    def _first(self, model: ModelPlan, segment: SegmentValue | None) -> tuple[str, Figures] | None:
        return self.earlier.first(model, self.versions.get(model.name, model.version), segment)

    @property
    def top(self) -> Top:
        return Top(self.best) if self.best else self.plan.top

    def depth(self, top: Top) -> Fraction:
        """0 for a score that no row reaches."""
        return self.plan.depth(top, self.total) if top.score is None else self._score_depths[str(top)]

    @property
    def everyone(self) -> Rows:
        """The measured rows, or after a campaign all those that they stand for."""
        return self.trial.rows if self.trial else self.rows

    @property
    def _asked(self) -> list[Top]:
        return [*(gate.top for gate in self.plan.gates), self.plan.top, self.top]

    @cached_property
    def _score_depths(self) -> dict[str, Fraction]:
        return self._depths_of_scores(self.everyone, self._asked)

    def _depths_of_scores(self, rows: Rows, tops: list[Top]) -> dict[str, Fraction]:
        return {str(top): depth_among(rows, self.plan.models[0], top.score) for top in tops if top.score is not None}

    def _tops(self, score_depths: dict[str, Fraction]) -> dict[str, Fraction]:
        """The report's depth and those of its gates, in a slice that has these `score_depths`. None is empty."""
        depths = {str(top): self.depth(top) for top in self._asked} | score_depths
        return {top: depth for top, depth in depths.items() if depth}

    def overall(self) -> Slice:
        part = self._slice(self.rows, self.trial, None, [None], {})
        if self.top.score is not None and not self.trial:
            part.cut_at_score = self.depth(self.top)
        return part

    def segment_slices(
        self, cutoffs: dict[str, float], *, gated_only: bool = False, with_trials: bool = False
    ) -> Iterator[Slice]:
        """One at a time, so that only one segment's rankings are held. `cutoffs` are the overall list's keys."""
        for column, values in self.segments.items():
            wanted = [value for value in values if not gated_only or self._is_gated(value)]
            if wanted:
                trials = self._trials(column, every=with_trials)
                for code, rows in self.rows.split(column).items():
                    if values[code] in wanted:
                        yield self._slice(rows, trials.get(code), values[code], wanted, cutoffs)

    def _trials(self, column: str, *, every: bool) -> dict[int, Trial]:
        """By code: for `every` value, or for the values in which a gate tests what contact causes."""
        values = self.segments[column]
        codes = [code for code, value in enumerate(values) if every or self._is_effect_gated(value)]
        if not (self.trial and codes):
            return {}
        return {code: self.trial.within(rows) for code, rows in self.trial.rows.split(column).items() if code in codes}

    def _is_gated(self, segment: SegmentValue) -> bool:
        return any(names_segment(gate, segment) for gate in self.plan.gates)

    def _is_effect_gated(self, segment: SegmentValue) -> bool:
        return any(METRICS[gate.metric].caused and names_segment(gate, segment) for gate in self.plan.gates)

    def _slice(
        self,
        rows: Rows,
        trial: Trial | None,
        segment: SegmentValue | None,
        siblings: Sequence[SegmentValue | None],
        cutoffs: dict[str, float],
    ) -> Slice:
        """An engine ranks all the values of a column in one go, so `siblings` ask for the same exact places."""
        # A gate on a segment value and a score is about that value's own rows at or past the score.
        gated = [gate.top for gate in self.plan.gates if segment and names_segment(gate, segment)]
        own_depths = self._depths_of_scores(
            trial.rows if trial and segment and self._is_effect_gated(segment) else rows, gated
        )
        depths = (*bin_depths(self.plan.bins), *self._tops(own_depths).values())
        if not segment:
            depths += UNDER_ONE_PERCENT + PERCENTS
        scores, plain = {}, {}
        for model in self.plan.models:
            sign = model.sign
            firsts = [first for sibling in siblings if (first := self._first(model, sibling))]
            edges = tuple(edge * sign for _, figures in firsts for edge in figures.edges)
            cutoff = (cutoffs[model.name],) if model.name in cutoffs else ()
            bands = tuple(edge * sign for edge in model.edges)
            if model.times:
                scores[model.name] = Score(model.list_column, sign, depths, cutoff, bands)
                plain[model.name] = Score(model.column, sign, bin_depths(self.plan.bins), edges)
            else:
                scores[model.name] = Score(model.column, sign, depths, cutoff + edges, bands)
        return Slice(rows, scores, segment, self.plan.bins if segment else 0, plain, trial, own_depths)

    def figures(self, part: Slice) -> list[Figures]:
        """What history keeps of a slice, and gates test."""
        kept, effect, tops = [], None, self._tops(part.score_depths)
        if self.trial and not (part.segment or self.trial.obstacle):
            found = overall_effect(self.plan, self.trial)
            effect = PeriodEffect(found.contacted_rows, found.difference, found.extra, found.net)
        for model in self.plan.models:
            ranking, drift = part.plain_rankings[model.name], None
            if first := self._first(model, part.segment):
                counts = counts_on(ranking, np.array(first[1].edges) * ranking.sign)
                drift = Drift(*psi(first[1].counts, counts), first[0])
            edges = edges_of(ranking, self.plan.bins)
            kept.append(
                Figures(
                    model=model.name,
                    version=self.versions.get(model.name, model.version),
                    likeliest=model.likeliest,
                    segment=part.segment,
                    rows=ranking.rows,
                    sample_rows=ranking.sample_rows,
                    base_rate=overall_mean(ranking),
                    auc=part.estimate("auc", model.name),
                    ks=part.estimate("ks", model.name),
                    gains={top: (part.depth(d), part.estimate("gain", model.name, d)) for top, d in tops.items()},
                    edges=(edges * ranking.sign).tolist(),
                    counts=counts_on(ranking, edges).tolist(),
                    drift=drift,
                    curve=self._curve(part, model.name),
                    effect=effect,
                    gini=part.estimate("gini", model.name) if part.perfect else None,
                    extra=self._extra(part, model.name),
                )
            )
        return kept

    def _curve(self, part: Slice, model: str) -> GainCurve | None:
        if not part.has_gain or (part.segment and not self._is_gated(part.segment)):
            return None
        ranking, tops = part.rankings[model], self._tops(part.score_depths)
        return GainCurve.of(ranking, ranking.sizes([*UNDER_ONE_PERCENT, *PERCENTS, *tops.values()]))

    def _extra(self, part: Slice, model: str) -> ExtraCurve | None:
        if not part.has_uplift or (part.segment and not self._is_effect_gated(part.segment)):
            return None
        lists, tops = part.trial_lists[model], self._tops(part.score_depths)
        at_tops = {top: (lists.size(d), part.estimate("extra", model, d)) for top, d in tops.items()}
        sizes = np.unique(lists.ranking.sizes([*UNDER_ONE_PERCENT, *PERCENTS, *tops.values()]))
        return ExtraCurve.of(lists.contrast(sizes), sizes, at_tops)

    def paired(self, part: Slice) -> dict[int, Estimate]:
        """For each gate that tests this slice against another model, the difference."""
        tops, unused = self._tops(part.score_depths), Fraction(1)  # a gate on an empty list has no figure to compare
        return {
            index: part.difference(gate.metric, gate.model, gate.against, tops.get(str(gate.top), unused))
            for index, gate in enumerate(self.plan.gates)
            if gate.against and not gate.over_time and names_segment(gate, part.segment)
        }
