"""Each range of the report, and the worlds in which its coverage is measured."""

from dataclasses import replace

import numpy as np

from worlds import truth
from worlds.world import World, logistic

TWO = {"a": lambda rows: rows["risk"], "b": lambda rows: rows["risk"] + 0.7 * rows["noise"]}
TIED = {name: lambda rows, score=score: np.round(score(rows)) for name, score in TWO.items()}
CHANCES = {"a": lambda rows: rows["chance"], "b": lambda rows: rows["chance"]}
KEEP = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500, "success_rate": "30%"}
SELL = {"kind": "response", "contact_cost": 8, "offer_cost": 5, "value_each": 500, "success_rate": "40%"}
BY_VALUE = {"value_each": "value"}


def _world(name, rows, rate, strength, campaign, scores=TWO, **more):
    return World(name, rows, logistic(rate, strength), scores, {"campaign": campaign}, **more)


USUAL = _world("usual", 2000, 0.25, 1.3, KEEP)
WORLDS = [
    USUAL,
    _world("large ties", 2000, 0.2, 1.0, KEEP, TIED),
    _world("80 positives", 3000, 0.03, 1.0, SELL),
    _world("a strong model", 3000, 0.05, 2.5, SELL),
    _world("a rate of 70%", 2000, 0.7, 0.8, KEEP),
    _world("a list of nearly all positives", 1000, 0.6, 2.0, KEEP),
    _world("weights", 10_000, 0.05, 1.2, SELL, negatives_kept=0.1),
    _world("population rate", 10_000, 0.05, 1.2, SELL, negatives_kept=0.1, true_rate=True),
    _world("a budget", 2000, 0.25, 1.3, KEEP | {"audience": 70_000, "budget": 300_000, "fixed_cost": 20_000}),
    _world("values", 3000, 0.2, 1.2, KEEP | BY_VALUE, value_spread=0.7),
    _world("times", 3000, 0.2, 1.2, KEEP | BY_VALUE, CHANCES, value_spread=0.7, times=("a",)),
]
ROUGH = [
    _world("20 positives", 1000, 0.02, 1.0, SELL),
    _world("40 positives", 2000, 0.02, 1.0, SELL),
    _world("40 positives, a strong model", 3200, 0.02, 2.5, SELL),
    _world("a campaign that barely pays", 6000, 0.035, 0.3, SELL),
    _world("a few rows hold the value", 3000, 0.1, 1.2, KEEP | BY_VALUE, value_spread=1.5),
    _world(
        "a few rows hold the value, with times",
        3000,
        0.1,
        1.2,
        KEEP | BY_VALUE,
        CHANCES,
        value_spread=1.5,
        times=("a",),
    ),
]
"""Worlds in which a range may miss, as long as the report warns."""
TRAINED = [replace(USUAL, name="training rows", settings={}, training=logistic(0.25, 1.8))]


def _gain(report, world):
    return report.lead.top.gain, truth.gain(world, report.lead.top.depth)


def _value(report, world):
    if world.times:
        return report.lead.top.likely_value_gain, truth.gain(world, report.lead.top.depth, column="value")
    return None


def _bin_rate(report, world):
    """Pages set it against the bin's own scores."""
    each = report.lead.bins[1]
    return each.likely_rate, truth.rate_between(world, each.score_min, each.score_max)


def _auc(report, world):
    return report.lead.auc, truth.auc(world)


def _gap(metric, column=None):
    def pair(report, world):
        if metric == "value" and not world.times:
            return None
        if metric == "auc" and world.times:  # both models have one score
            return None
        depth = report.lead.top.depth
        a, b = (truth.auc(world, name) if metric == "auc" else truth.gain(world, depth, name, column) for name in "ab")
        return report.comparison("b", metric).difference, b - a

    return pair


def _net_of(world, plan, model="a"):
    return truth.net(world, plan.rows, plan.depth, model) if plan else 0


def _net(report, world):
    return report.campaign.likely_net, _net_of(world, report.campaign.plan)


def _best_net(report, world):
    best = report.campaign.best
    return best and (best.likely_net, _net_of(world, best))


def _net_gap(report, world):
    plan = report.campaign.plan
    return report.campaign.models[1].difference, _net_of(world, plan, "b") - _net_of(world, plan)


def _more_budget(report, world):
    more = report.campaign.more_budget
    return more and (more.extra_net, _net_of(world, more.plan) - _net_of(world, report.campaign.best))


def _overfit(report, world):
    return report.overfit[0].difference, truth.auc(world, training=True) - truth.auc(world)


RANGES = {
    # name: (a function that gives the estimate and the truth, or None where there is none; its worlds)
    "Gain and lift": (_gain, WORLDS),
    "Share of value": (_value, WORLDS),
    "A bin's rate": (_bin_rate, WORLDS),
    "AUC and Gini": (_auc, WORLDS),
    "Net return at the plan": (_net, WORLDS),
    "Net return at the best depth": (_best_net, WORLDS),
    "What more budget adds": (_more_budget, WORLDS),
    "Two models: gain": (_gap("gain"), WORLDS),
    "Two models: share of value": (_gap("value", "value"), WORLDS),
    "Two models: AUC": (_gap("auc"), WORLDS),
    "Two models: net return": (_net_gap, WORLDS),
    "Training rows against held-back: AUC": (_overfit, TRAINED),
}
WARNINGS = {"few_positives", "few_negatives", "rough_money", "rough_value"}
