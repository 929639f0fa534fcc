"""The bin table and headline figures of one model on one set of rows."""

from dataclasses import replace
from fractions import Fraction

import numpy as np

from liftreport.measure.bins import Binning
from liftreport.measure.depths import PERCENTS
from liftreport.measure.slice import Slice
from liftreport.plan.models import ModelPlan
from liftreport.results.ranking import JUDGED_FROM, STEADY_FROM, Bin, Curve, Evaluation, OnList, Tie, TopList
from liftreport.stats.gain import gain_at, gain_interval, value_gain_at
from liftreport.stats.gini import errors_at_random
from liftreport.stats.influence import share_that_matters, steadiness
from liftreport.stats.intervals import Estimate
from liftreport.stats.means import dispersion_above, means_between, overall_mean
from liftreport.stats.ranking import Array, Cuts, Ranking


def evaluate(part: Slice, plan: ModelPlan, depth: Fraction, bins: Binning, on_list: OnList | None = None) -> Evaluation:
    model, ranking = plan.name, part.rankings[plan.name]
    first, last = ranking.key_range
    lowest, highest = _score_range(ranking)
    return Evaluation(
        model=model,
        times=plan.times,
        segment=part.segment,
        rows=ranking.rows,
        positives=ranking.outcomes,
        base_rate=ranking.outcomes / ranking.rows,
        auc=part.estimate("auc", model),
        gini=part.estimate("gini", model),
        ks=Estimate(part.estimate("ks", model).value),
        top=_top(part, model, depth),
        bins=bins_of(ranking, bins),
        sample_rows=ranking.sample_rows,
        sample_positives=ranking.sample_positives,
        judged=part.has_order and ranking.sample_positives >= JUDGED_FROM,
        approximate=not ranking.exact,
        score_min=lowest,
        score_max=highest,
        on_list=on_list,
        likely_rate=overall_mean(ranking),
        own_scores=_score_range(part.plain_rankings[model]),
        likeliest=plan.likeliest,
        two_scores=bool(ranking.next_keys(Cuts(np.array([first]), np.ones(1)))[0] == last),
        curve=_curve(part, ranking) if part.has_gain else None,
        bands=list(bins.edges),
        of_amounts=bool(ranking.amount),
    )


def _score_range(ranking: Ranking) -> tuple[float, float]:
    lowest, highest = sorted(key * ranking.sign + 0.0 for key in ranking.key_range)
    return lowest, highest


def _value_gain(ranking: Ranking, cuts: Cuts) -> Array | None:
    side = ranking.positive
    return side.above(cuts, "value") / side.total("value") if "value" in side.sums and side.total("value") > 0 else None


def _top(part: Slice, model: str, depth: Fraction) -> TopList:
    ranking = part.rankings[model]
    sizes = ranking.sizes([depth])
    cuts = ranking.cut(sizes)
    value_gain, steady = _value_gain(ranking, cuts), _steadiness(part, ranking)
    is_rough = part.has_order and steady < STEADY_FROM
    before, after = neighbours(ranking, cuts)
    estimate = part.estimate_at_score if part.is_cut_at_score(model, depth) else part.estimate
    return TopList(
        depth=part.depth(depth),
        rows=float(sizes[0]),
        positives=float(ranking.outcomes_above(cuts)[0]),
        cutoff=float(cuts.keys[0]) * ranking.sign + 0.0,
        gain=estimate("gain", model, depth),
        lift=estimate("lift", model, depth),
        value_gain=None if value_gain is None else float(value_gain[0]),
        likely_value_gain=estimate("value", model, depth),
        tie=tie_at(ranking, cuts),
        asked=float(depth),
        score_before=before,
        score_after=after,
        steadiness=steady,
        perfect=float(_perfect_gain(part.perfect, sizes)[0]) if part.perfect and part.has_gain else None,
        dispersion=dispersion_above(ranking, cuts) if ranking.amount else None,
        luck=errors_at_random(ranking, part.perfect, part.depth(depth)) if part.perfect and is_rough else (0.0, 0.0),
    )


def _steadiness(part: Slice, ranking: Ranking) -> float:
    summed = ranking.amount or "value"
    if not part.has_sum(summed):
        return ranking.sample_positives
    return steadiness(ranking, summed) / (share_that_matters(part.perfect) if part.perfect else 1) ** 2


def _perfect_gain(perfect: Ranking, sizes: Array) -> Array:
    return perfect.outcomes_above(perfect.cut(sizes)) / perfect.outcomes


def tie_at(ranking: Ranking, cuts: Cuts) -> Tie | None:
    """The rows with one score that a cut divides. With sampling weights it may divide a single row, which is no tie."""
    tied, fraction = float(ranking.around(cuts.keys)[1][0]), float(cuts.fractions[0])
    if fraction == 1 or (ranking.weighted and tied <= 5 * ranking.rows / ranking.size):
        return None
    return Tie(tied, float(ranking.positive.around(cuts.keys, ranking.amount or "weight")[1][0]), tied * fraction)


def neighbours(ranking: Ranking, cuts: Cuts) -> tuple[float | None, float | None]:
    """The nearest other score on each side of the cut-off, if there is one."""
    key = float(cuts.keys[0])
    earlier = [side.keys[place - 1] for side in ranking.sides if (place := np.searchsorted(side.keys, key))]
    before, after = max(earlier, default=np.inf), ranking.next_keys(Cuts(cuts.keys, np.ones(1)))[0]
    if not ranking.exact and cuts.fractions[0] < 1:  # an engine may have merged the scores beside a tie
        before, after = (key if np.isfinite(each) else each for each in (before, after))
    first, second = (float(each) * ranking.sign + 0.0 if np.isfinite(each) else None for each in (before, after))
    return first, second


def bins_of(ranking: Ranking, binning: Binning) -> list[Bin]:
    """With fewer rows than equal groups, there are none. Every band is there, with or without rows."""
    ends = binning.ends(ranking)
    if not binning.edges:
        return _bins_ending_at(ranking, ends) if ranking.sample_rows >= binning.groups else []
    has_rows = np.diff(ends, prepend=0) > 0
    with_rows = iter(_bins_ending_at(ranking, ends[has_rows]))
    bins: list[Bin] = []
    for place, (low, high) in enumerate(binning.bands(ranking)):
        found = next(with_rows) if has_rows[place] else _empty_band(ranking, bins[-1] if bins else None)
        bins.append(replace(found, bin=place + 1, band_low=low, band_high=high))
    return bins


def _empty_band(ranking: Ranking, before: Bin | None) -> Bin:
    """Its running figures are those of the band before it."""
    nothing = 0.0 if ranking.outcomes > 0 else None
    value_gain = None if _value_gain(ranking, ranking.cut(np.array([ranking.rows]))) is None else 0.0
    return Bin(
        bin=0,
        rows=0.0,
        positives=0.0,
        rate=None,
        share=nothing,
        bin_lift=None,
        cum_rows=before.cum_rows if before else 0.0,
        cum_positives=before.cum_positives if before else 0.0,
        depth=before.depth if before else 0.0,
        gain=before.gain if before else nothing,
        lift=before.lift if before else None,
        score_min=None,
        score_max=None,
        score_mean=None,
        value_gain=before.value_gain if before else value_gain,
        likely_rate=Estimate(),
    )


def _bins_ending_at(ranking: Ranking, ends: Array) -> list[Bin]:
    cuts = ranking.cut(ends)
    rows, found = np.diff(ends, prepend=0), ranking.outcomes_above(cuts)
    positives, most = np.diff(found, prepend=0), np.inf if ranking.signed else 1.0
    if not ranking.signed:  # sums carry rounding error
        positives = np.clip(positives, 0, None if ranking.amount else rows)
    starts = np.r_[ranking.key_range[0], ranking.next_keys(cuts)[:-1]]
    scale = max(map(abs, ranking.key_range)) or 1.0  # keeps sums of huge scores finite
    means = np.diff(sum(side.key_sums(cuts, scale) for side in ranking.sides), prepend=0) / rows * scale
    keys = np.array([starts, cuts.keys, np.clip(means, starts, cuts.keys)])
    first, last, mean = (keys * ranking.sign + 0.0).tolist()
    total, whole = max(ranking.outcomes, 0), ranking.rows
    value_gain, likely = _value_gain(ranking, cuts), means_between(ranking, cuts)
    return [
        Bin(
            bin=i + 1,
            rows=size,
            positives=hits,
            rate=hits / size,
            share=hits / total if total else None,
            bin_lift=hits / size / (total / whole) if total else None,
            cum_rows=end,
            cum_positives=so_far,
            depth=end / whole,
            gain=min(so_far / total, most) if total else None,
            lift=min(so_far / total, most) / (end / whole) if total else None,
            score_min=min(first[i], last[i]),
            score_max=max(first[i], last[i]),
            score_mean=mean[i],
            value_gain=None if value_gain is None else float(value_gain[i]),
            likely_rate=likely[i],
        )
        for i, (size, hits, end, so_far) in enumerate(np.array([rows, positives, ends, found]).T.tolist())
    ]


def _curve(part: Slice, ranking: Ranking) -> Curve:
    sizes = ranking.sizes(PERCENTS)
    figure = gain_at(ranking, sizes)
    low, high, _ = gain_interval(figure)
    value_gain = value_low = value_high = None
    if part.has_sum("value"):
        by_value = value_gain_at(ranking, sizes)
        value_gain, (value_low, value_high, _) = by_value.values, gain_interval(by_value)
    return Curve(
        depth=sizes / ranking.rows,
        rows=sizes,
        positives=figure.values * ranking.outcomes,
        negative_share=ranking.negative.above(figure.cuts) / (ranking.negatives or 1),
        gain=figure.values,
        low=low,
        high=high,
        value_gain=value_gain,
        value_low=value_low,
        value_high=value_high,
        perfect=_perfect_gain(part.perfect, sizes) if part.perfect else None,
    )
