"""Score bands, and a list that a score sets: their ranges and claims. The truth is that of the fixed scores."""

from dataclasses import replace
from functools import cache

import numpy as np

from liftreport.notes.ranking import last_rich_bin
from worlds import claims, ranges, truth
from worlds.claims import Claim, says
from worlds.trials import Trial
from worlds.world import logistic


def _fixed(world, score, edges, name=""):
    return replace(
        world,
        name=f"{world.name}{name}, at fixed scores",
        settings=world.settings | {"top": f"score {score}", "bins": edges},
    )


_BY_NAME = {world.name: world for world in ranges.WORLDS}
EDGES = [-1, 0, 0.5, 1.5]
WORLDS = [
    *(
        _fixed(_BY_NAME[name], 1, EDGES)
        for name in ("usual", "large ties", "80 positives", "a rate of 70%", "weights", "population rate", "values")
    ),
    _fixed(ranges.USUAL, -0.3, EDGES, ", a long list"),
    _fixed(_BY_NAME["times"], 150, [30, 60, 120, 250]),
]
BY_BAND = Trial(
    "a smaller holdout in the top band",
    12_000,
    logistic(0.15, 1.0),
    settings={"bins": [-1, 0, 1.1]},
    arms={"contact": logistic(0.2, 1.2)},
    held_share=lambda rows: np.where(rows["risk"] > 1.1, 0.15, 0.4),
)
SLIVERS = [-3.2, -3, -2.8, -1, 0, 1, 2.8, 3, 3.2, 9]
"""Most of these bands hold a few rows or none."""
CHANCE_SLIVERS = [0.004, 0.006, 0.008, 0.1, 0.3, 0.85, 0.9, 0.95]


@cache
def _depth(world):
    return float((world.key("a") >= world.config.top.score).mean())


@cache
def _means(world, low, high):
    """The chance among those over `low` and up to `high`, and how contact changes it."""
    within = (world.key("a") > (-np.inf if low is None else low)) & (
        world.key("a") <= (np.inf if high is None else high)
    )
    chance = world.everyone["chance"][within].mean()
    return chance, isinstance(world, Trial) and world.contacted[within].mean() - chance


def _band_rate(report, world):
    each = report.lead.bins[1]
    return each.likely_rate, _means(world, each.band_low, each.band_high)[0]


def _gain(report, world):
    if world.times:
        return report.lead.top.likely_value_gain, truth.gain(world, _depth(world), column="value")
    return report.lead.top.gain, truth.gain(world, _depth(world))


def _lift(report, world):
    return report.lead.top.lift, truth.gain(world, _depth(world)) / _depth(world)


def _net(report, world):
    return report.campaign.likely_net, truth.net(world, report.lead.rows * _depth(world), _depth(world))


def _gap(report, world):
    return report.comparison("b", "gain").difference, truth.gain(world, _depth(world), "b") - truth.gain(
        world, _depth(world)
    )


def _band_effect(report, world):
    each = report.effect.bins[0]
    return each.difference, _means(world, each.band_low, each.band_high)[1]


def _depth_note_is_true(report, world):
    following = next(each for each in report.lead.bins[last_rich_bin(report.lead).bin :] if each.rows)
    return _means(world, following.band_low, following.band_high)[0] < truth.found(world, 1) * (1 - 1e-3)


def _banded(world, edges):
    return replace(world, name=f"{world.name}, in bands", settings=world.settings | {"bins": edges})


RANGES = {
    "A score band's rate": (_band_rate, WORLDS),
    "A score band's effect": (_band_effect, [BY_BAND]),
    "Gain at a fixed score": (_gain, WORLDS),
    "Lift at a fixed score": (_lift, WORLDS),
    "Net return at a fixed score": (_net, WORLDS),
    "Two models: gain at a fixed score": (_gap, WORLDS),
}
FLAT_MIDDLE, BROKEN = _banded(claims.FLAT_MIDDLE, SLIVERS), _banded(claims.BROKEN, [0.52, 0.84, 1.28])
GOOD, TOO_HIGH = (_banded(world, CHANCE_SLIVERS) for world in (claims.GOOD, claims.TOO_HIGH))
CLAIMS = {
    "Bands: extra depth adds few": Claim(says("depth"), [FLAT_MIDDLE], GOOD, _depth_note_is_true),
    "Bands: a break in rank order": Claim(says("rank_break"), [FLAT_MIDDLE, GOOD], BROKEN),
    "Bands: probabilities are off": Claim(says("calibration"), [GOOD], TOO_HIGH),
}
