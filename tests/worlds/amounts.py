"""Worlds whose outcome is an amount. Every row's amount is drawn once, so the truth is that of the population."""

from dataclasses import dataclass, field, replace
from functools import cache, cached_property

import numpy as np
import pyarrow as pa

import liftreport
from worlds.claims import Claim, says
from worlds.world import POPULATION, World, _traits


@dataclass(eq=False)
class Spending(World):
    """`chance` is that of any amount. Given one, its log rises with the risk by `slope`, and varies by `spread`."""

    slope: float = 0.4
    spread: float = 0.6
    refunds: float = 0.0
    """The share of the amounts that are negative."""
    exposure: bool = False
    campaign: bool = False
    """Whether contact raises the chance, most where the risk is high."""
    listed_from: float = -np.inf
    outcome: dict = field(default_factory=dict)

    @cached_property
    def everyone(self):
        rows, random = dict(_traits()), np.random.default_rng(1)
        luck, sign, years = random.random((3, POPULATION))
        rows["exposure"] = 0.1 + 0.9 * years if self.exposure else np.ones(POPULATION)
        chance, usual = self.chance(rows), 80 * np.exp(self.slope * rows["risk"])
        rows["expected"] = chance * usual * (1 - 2 * self.refunds)
        size = usual * np.exp(self.spread * rows["wealth"] - self.spread**2 / 2) * np.where(sign < self.refunds, -1, 1)
        rows["amount"] = size * (luck < chance * rows["exposure"])
        rows["if_contacted"] = size * (luck < chance * (1.35 if self.campaign else 1))
        return rows | {name: score(rows) for name, score in self.scores.items()}

    def sample(self, random):
        drawn = random.integers(POPULATION, size=self.rows)
        rows = {name: values[drawn] for name, values in self.everyone.items()}
        if self.campaign:
            group = np.where(random.random(self.rows) < 0.35, "holdout", "contact")
            rows["group"] = np.where(rows["risk"] >= self.listed_from, group, "")
            rows["amount"] = np.where(rows["group"] == "contact", rows["if_contacted"], rows["amount"])
        kept = (rows["amount"] != 0) | (random.random(self.rows) < self.negatives_kept)
        rows["weight"] = np.where(rows["amount"] != 0, 1, 1 / self.negatives_kept)
        return {name: values[kept] for name, values in rows.items()}

    def reports(self, runs):
        random, settings = self.random(), {"outcome": "amount", "kind": "amount", **self.settings}
        settings |= {"exposure": "exposure"} if self.exposure else {}
        settings |= {"weight": "weight"} if self.negatives_kept < 1 else {}
        for _ in range(runs):
            yield liftreport.evaluate(pa.table(self.sample(random)), scores=list(self.scores), **settings)


@cache
def _running(world, score, column="amount"):
    """The depths at which each distinct score ends, and the column's sum up to there, per unit of exposure."""
    rows = world.everyone
    key = rows["amount"] / rows["exposure"] if score == "perfect" else rows[score]
    place, total = np.unique(-key, return_inverse=True)[1], rows["exposure"].sum()
    values = rows["if_contacted"] != 0 if column == "takers" else rows[column]
    return [np.r_[0, np.cumsum(np.bincount(place, each))] / total for each in (rows["exposure"], values)]


def held(world, depth, score="a", column="amount"):
    return float(np.interp(depth, *_running(world, score, column)))


def share(world, depth, score="a"):
    return held(world, depth, score) / held(world, 1, score)


@cache
def gini(world, score="a"):
    """The area between the gain curve and the diagonal, over that of a perfect ranking."""
    areas = []
    for name in (score, "perfect"):
        depths, sums = _running(world, name)
        areas.append(np.diff(depths) @ (sums[1:] + sums[:-1]) / 2 / sums[-1] - 0.5)
    return areas[0] / areas[1]


def caused(world, depth, score="a"):
    """What contacting a list adds, per row of the population."""
    return held(world, depth, score, "if_contacted") - held(world, depth, score)


def _buys(rate, strength):
    return lambda rows: 0.7 / (1 + np.exp(np.log(0.7 / rate - 1) - strength * rows["risk"]))


def _always(rows):
    return np.ones(POPULATION)


TWO = {"a": lambda rows: rows["risk"], "b": lambda rows: rows["risk"] + 0.7 * rows["noise"]}
TIED = {name: lambda rows, score=score: np.round(score(rows)) for name, score in TWO.items()}
TWINS = {"a": TWO["b"], "b": lambda rows: rows["risk"] + 0.7 * rows["other"]}
PREDICTED = {"a": lambda rows: rows["expected"]}
ASSUMED = {"kind": "response", "contact_cost": 2, "offer_cost": 3, "value_each": 0.4, "success_rate": "25%"}
MEASURED = {"kind": "response", "contact_cost": 1, "offer_cost": 3, "value_each": 0.4}
CONTROL = {"column": "group", "aim": "more"}

USUAL = Spending("spend, of which 70% is zero", 3000, _buys(0.3, 1.0), TWO, {"campaign": ASSUMED})
WORLDS = [
    USUAL,
    replace(USUAL, name="spend with ties", scores=TIED),
    replace(USUAL, name="spend in every row", rows=1000, chance=_always),
    replace(USUAL, name="spend, weighted", rows=12_000, chance=_buys(0.05, 1.0), negatives_kept=0.15),
    replace(USUAL, name="spend with refunds", refunds=0.1),
    replace(USUAL, name="claims with exposure", rows=8000, chance=_buys(0.15, 0.6), exposure=True, settings={}),
]
ROUGH = [
    replace(USUAL, name="a few rows hold the spend", spread=1.6),
    replace(USUAL, name="a few large claims", rows=5000, chance=_buys(0.05, 0.6), spread=1.2),
    replace(USUAL, name="50 buyers", rows=2000, chance=_buys(0.02, 1.0)),
]
"""A range may miss here, as long as the report warns."""
EXPERIMENT = replace(
    USUAL,
    name="an experiment on spend",
    rows=8000,
    campaign=True,
    settings={"control": CONTROL | {"experiment": True}, "campaign": MEASURED},
)
HOLDOUT = replace(
    EXPERIMENT,
    name="a holdout from a list of spenders",
    rows=12_000,
    listed_from=0.5,
    settings={"control": CONTROL, "campaign": MEASURED},
)
RANDOM = Spending("spend at random", 2000, _buys(0.3, 0.0), TWO, slope=0.0)
RANDOM_SKEWED = replace(RANDOM, name="large amounts at random", spread=1.6)
RIGHT = replace(USUAL, name="spend predicted rightly", scores=PREDICTED, settings={})
ALIKE = replace(USUAL, name="two equal models of spend", scores=TWINS, settings={})
BY_REGION = replace(RIGHT, name="spend, alike in every region", rows=8000, settings={"segments": "region"})
NO_EFFECT = replace(EXPERIMENT, name="contact does nothing to spend", chance=_always, rows=2000)


def _bin_mean(report, world):
    each, rows = report.lead.bins[1], world.everyone
    within = (each.score_min <= rows["a"]) & (rows["a"] <= each.score_max)
    return each.likely_rate, rows["amount"][within].sum() / rows["exposure"][within].sum()


def _share_gap(report, world):
    depth = report.lead.top.depth
    return report.comparison("b", "gain").difference, share(world, depth, "b") - share(world, depth)


def _net(report, world):
    if not report.campaign:
        return None
    plan, terms = report.campaign.plan, world.settings["campaign"]
    added = caused(world, plan.depth) if world.campaign else 0.25 * held(world, plan.depth)
    offers = terms["offer_cost"] * held(world, plan.depth, column="takers")
    return plan.likely_net, plan.rows * ((terms["value_each"] * added - offers) / plan.depth - terms["contact_cost"])


def _what_happened(report, world):
    """The truth is what contact does to rows like those who got it."""
    rows = world.everyone
    effect = (rows["if_contacted"] - rows["amount"])[rows["risk"] >= world.listed_from].mean()
    return report.effect.extra, effect * report.effect.contacted_rows


def _list_causes(report, world):
    top = report.uplift[0].top
    return top.extra, caused(world, top.depth) / top.depth * top.rows


def _qini(report, world):
    rows = world.everyone
    effect = rows["if_contacted"] - rows["amount"]
    return report.uplift[0].qini, float(np.mean(effect * (0.5 - rows["rank"])))


def _ready(report):
    return report.document.status == "ready"


RANGES = {
    "Amounts: share": (lambda report, world: (report.lead.top.gain, share(world, report.lead.top.depth)), WORLDS),
    "Amounts: Gini": (lambda report, world: (report.lead.gini, gini(world)), WORLDS),
    "Amounts: a bin's mean": (_bin_mean, WORLDS),
    "Amounts, two models: share": (_share_gap, WORLDS),
    "Amounts, two models: Gini": (
        lambda report, world: (report.comparison("b", "gini").difference, gini(world, "b") - gini(world)),
        WORLDS,
    ),
    "Amounts: net return": (_net, [*WORLDS[:-1], EXPERIMENT, HOLDOUT]),
    "Amounts: what the campaign caused": (_what_happened, [EXPERIMENT, HOLDOUT]),
    "Amounts: what a list causes": (_list_causes, [EXPERIMENT]),
    "Amounts: Qini": (_qini, [EXPERIMENT]),
}
CLAIMS = {
    "Amounts: ready to use": Claim(_ready, [RANDOM, RANDOM_SKEWED], RIGHT),
    "Amounts: a model wins": Claim(
        says("model_better", "model_wins"), [ALIKE, replace(ALIKE, name="equal models, skewed", spread=1.6)], USUAL
    ),
    "Amounts: the predictions are off": Claim(
        says("calibration"),
        [RIGHT, replace(RIGHT, name="large amounts predicted rightly", spread=1.6)],
        replace(RIGHT, name="predictions 25% too high", scores={"a": lambda rows: rows["expected"] * 1.25}),
    ),
    "Amounts: the ranking is out of order": Claim(
        says("rank_break"),
        [RIGHT, replace(RIGHT, name="a weak model of large amounts", chance=_buys(0.3, 0.3), slope=0.1, spread=1.6)],
        replace(
            RIGHT,
            name="spend, with the top misplaced",
            scores={"a": lambda rows: -rows["rank"] - 0.4 * (rows["rank"] < 0.1)},
        ),
    ),
    "Amounts: a segment differs": Claim(
        says("segment_weak", "segment_strong"),
        [BY_REGION, replace(BY_REGION, name="large amounts, alike in every region", spread=1.6)],
        replace(
            BY_REGION,
            name="spend, unranked in one region",
            scores={"a": lambda rows: np.where(rows["region"], rows["risk"], rows["noise"])},
        ),
    ),
    "Amounts: contact had an effect": Claim(says("effect"), [NO_EFFECT], EXPERIMENT),
}
