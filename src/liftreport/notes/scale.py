"""With an audience, pages give every count at its size. results.json keeps the counts as measured."""

from dataclasses import replace
from fractions import Fraction

import numpy as np

from liftreport.results.effect import Uplift
from liftreport.results.people import Profile
from liftreport.results.ranking import Bin, Evaluation, OnList, Tie
from liftreport.results.whole import Results
from liftreport.stats.ranking import Array, cut_rows


def at_audience_scale(results: Results) -> Results:
    """A list or a bin has the audience's rows at its depth, and the rate of positives that was measured."""
    if not (audience := results.audience):
        return results
    if results.classes:
        parts = map(at_audience_scale, results.by_class().values())
        return replace(results, evaluations=[item for part in parts for item in part.evaluations])
    listed = results.campaign.plan.rows if results.campaign else results.current.listed if results.current else 0
    curve_rows = [float(cut_rows(audience, Fraction(percent, 100))) for percent in range(1, 101)]
    scale, list_scale = audience / results.lead.rows, listed / results.lead.top.rows
    evaluations = [
        _segment(item, scale, list_scale) if item.segment else _overall(item, audience, listed, curve_rows)
        for item in results.evaluations
    ]
    uplift = [_uplift(item, listed, np.array(curve_rows)) for item in results.uplift]
    comparisons = [
        replace(item, difference=item.difference.scaled(listed / results.uplift[0].top.rows))
        if item.metric == "extra"
        else item
        for item in results.comparisons
    ]
    swaps = [each.scaled(list_scale) for each in results.swaps]
    profile = results.profile
    if not (results.current and results.current.is_audience):  # otherwise it is of this month's rows already
        profile = [_profile(each, audience, listed) for each in profile]
    return replace(
        results, evaluations=evaluations, uplift=uplift, comparisons=comparisons, profile=profile, swaps=swaps
    )


def _profile(column: Profile, audience: int, listed: float) -> Profile:
    values = [replace(each, rows=each.share * audience, on_list=each.share_on_list * listed) for each in column.values]
    return replace(column, values=values)


def _uplift(item: Uplift, listed: float, rows: Array) -> Uplift:
    """The groups' sizes stay those of the test."""
    top, curve, scale = item.top, item.curve, listed / item.top.rows
    extra, low, high = (each / curve.rows * rows for each in (curve.extra, curve.low, curve.high))
    overall = float(rows[-1] / curve.rows[-1])
    bins = [
        replace(each, extra=each.extra.scaled(overall), cum_extra=each.cum_extra and each.cum_extra * overall)
        for each in item.bins
    ]
    top = replace(top, rows=listed, extra=top.extra.scaled(scale), over_random=top.over_random.scaled(scale))
    return replace(item, top=top, bins=bins, curve=replace(curve, rows=rows, extra=extra, low=low, high=high))


def _overall(item: Evaluation, audience: int, listed: float, curve_rows: list[float]) -> Evaluation:
    if item.bands:
        bin_ends = [each.depth * audience for each in item.bins]
    else:
        bin_ends = [float(cut_rows(audience, Fraction(each.bin, len(item.bins)))) for each in item.bins]
    return _resized(item, audience / item.rows, listed / item.top.rows, bin_ends, curve_rows)


def _segment(item: Evaluation, scale: float, list_scale: float) -> Evaluation:
    curve_rows = (item.curve.rows * scale).tolist() if item.curve else []
    resized = _resized(item, scale, scale, [each.cum_rows * scale for each in item.bins], curve_rows)
    listed = item.on_list
    return replace(
        resized, on_list=listed and OnList(listed.rows * list_scale, listed.positives * list_scale, listed.share)
    )


def _resized(
    item: Evaluation, scale: float, list_scale: float, bin_ends: list[float], curve_rows: list[float]
) -> Evaluation:
    top, tie, curve = item.top, item.top.tie, item.curve
    if tie:
        tie = Tie(tie.rows * list_scale, tie.positives * list_scale, tie.taken * list_scale)
    if curve:
        rows = np.array(curve_rows)
        curve = replace(curve, rows=rows, positives=curve.positives / curve.rows * rows)
    return replace(
        item,
        rows=item.rows * scale,
        positives=item.positives * scale,
        top=replace(top, rows=top.rows * list_scale, positives=top.positives * list_scale, tie=tie),
        bins=[_bin(*each) for each in zip(item.bins, [0.0, *bin_ends], bin_ends, strict=False)],
        curve=curve,
    )


def _bin(each: Bin, start: float, end: float) -> Bin:
    positives, so_far = (each.rate or 0) * (end - start), each.cum_positives / (each.cum_rows or 1) * end
    return replace(each, rows=end - start, positives=positives, cum_rows=end, cum_positives=so_far)
