"""What the campaign caused: contacted rows against those held out at random."""

from dataclasses import replace
from typing import Any

import numpy as np

from liftreport.measure.bins import Binning
from liftreport.measure.lists import TrialLists
from liftreport.plan.stages import Measuring
from liftreport.prepare.trial import ARMS, HELD_OUT, Trial, sums_of
from liftreport.results.campaign import Assumptions
from liftreport.results.effect import ArmEffect, BinEffect, Effect, SegmentEffect
from liftreport.results.ranking import SegmentValue
from liftreport.stats.contrast import Contrast, one_minus_ratio
from liftreport.stats.intervals import Estimate, difference
from liftreport.stats.money import Prices
from liftreport.stats.ranking import Array, Ranking

ESTIMATES = ("contacted_rate", "holdout_rate", "difference", "extra")


def two_groups(contrast: Contrast, rows: Array) -> list[dict[str, Any]]:
    """For each part, the fields of `TwoGroups`. `extra` is among these `rows`."""
    contacted, held_out = contrast
    sizes = [(group.sums.rows * (group.factors > 0)).sum(axis=0).tolist() for group in contrast]
    found = []
    for place, rates in enumerate(zip(contacted.estimates(), held_out.estimates(), strict=True)):
        figures = dict.fromkeys(ESTIMATES, Estimate())
        if contrast.has_enough[place]:
            gap = difference(*rates)
            figures = dict(zip(ESTIMATES, (*rates, gap, gap.scaled(float(rows[place]))), strict=True))
        found.append({"contacted_rows": sizes[0][place], "holdout_rows": sizes[1][place], **figures})
    return found


def _among_contacted(trial: Trial, table: Array, arm: int | slice = ARMS) -> list[dict[str, Any]]:
    return two_groups(trial.among_contacted(table, arm), sums_of(table, arm).rows.sum(axis=0))


def overall_effect(plan: Measuring, trial: Trial) -> Effect:
    """What happened to the contacted as a whole."""
    figures = _among_contacted(trial, trial.totals)[0]
    if trial.obstacle:
        figures |= dict.fromkeys(ESTIMATES, Estimate())
        return Effect(**figures, success_rate=Estimate(), bins=[], obstacle=trial.obstacle)
    contrast, rates = trial.among_contacted(trial.totals), (figures["contacted_rate"], figures["holdout_rate"])
    success_rate = Estimate()
    if plan.aim and all((each.low or 0) >= 0 for each in rates):  # a mean amount may be negative
        success_rate = one_minus_ratio(*rates) if plan.aim == "fewer" else one_minus_ratio(rates[1], rates[0])
    effect = Effect(
        **figures,
        success_rate=success_rate,
        bins=[],
        strata=len(trial.ends.keys),
        arms_are=trial.arms_are,
        holdout_positives=float(contrast.held_out.rate.values[0] * contrast.held_out.sample[0]),
    )
    return _with_money(effect, contrast, plan.campaign, trial, is_sample=plan.is_sample) if plan.campaign else effect


def _with_money(effect: Effect, contrast: Contrast, campaign: Assumptions, trial: Trial, *, is_sample: bool) -> Effect:
    """Rows that are a sample of the audience bear their share of the fixed cost."""
    rows, prices = effect.contacted_rows, prices_of(campaign)
    measured = float(sums_of(trial.totals, slice(None)).rows.sum())
    fixed = campaign.fixed_cost * (min(measured / (campaign.audience or measured), 1) if is_sample else 1)
    net = prices.payoff.applied_to(contrast).estimates()[0].scaled(rows, -rows * prices.per_row - fixed)
    return replace(effect, cost=float(prices.cost(rows, contrast.contacted.rate.values[0])) + fixed, net=net)


def prices_of(campaign: Assumptions) -> Prices:
    costs = campaign.contact_cost, campaign.offer_cost
    return Prices(campaign.kind == "retention", *costs, campaign.flat_value, campaign.of_amounts)


def detailed_effect(effect: Effect, lead: TrialLists, bins: Binning, segments: dict[str, list[SegmentValue]]) -> Effect:
    """With the effect in each of the lead model's bins, in each segment value and in each arm."""
    trial = lead.trial
    sizes = bins.ends(lead.ranking)
    each_bin = _among_contacted(trial, trial.between(lead.cells, lead.ranking.cut(sizes)))
    so_far = _among_contacted(trial, lead.table(sizes))
    by_segment = []
    for column, values in segments.items():
        found = zip(_among_contacted(trial, trial.by_code(column, len(values))), values, strict=True)
        by_segment += [SegmentEffect(**each, segment=value) for each, value in found if each["contacted_rows"]]
    with_contact = [each for each in bin_effects(each_bin, so_far, bins, lead.ranking) if each.contacted_rows > 0]
    return replace(effect, bins=with_contact, segments=by_segment, arms=_arms(trial))


def bin_effects(
    each_bin: list[dict[str, Any]], so_far: list[dict[str, Any]], bins: Binning, ranking: Ranking
) -> list[BinEffect]:
    depths = [0.0, *(bins.ends(ranking) / ranking.rows).tolist()]
    return [
        BinEffect(
            **own,
            bin=number,
            cum_extra=running["extra"].value,
            band_low=low,
            band_high=high,
            depths=(depths[number - 1], depths[number]) if bins.edges else None,
        )
        for number, (own, running, (low, high)) in enumerate(zip(each_bin, so_far, bins.bands(ranking), strict=True), 1)
    ]


def _arms(trial: Trial) -> list[ArmEffect]:
    arms = []
    for group, name in enumerate(trial.arms, HELD_OUT + 1):
        figures = _among_contacted(trial, trial.totals, group)[0]
        if trial.arms_are == "not_random":
            figures |= dict.fromkeys(ESTIMATES, Estimate())
        if np.any(figures["contacted_rows"]):
            arms.append(ArmEffect(**figures, arm=name))
    return arms if len(arms) > 1 else []
