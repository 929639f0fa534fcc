"""The best offer's ranges, in worlds whose truth is known."""

import numpy as np
import pytest
from class_support import chances, drawn

from liftreport.stats.offers import Choices, Credit, against_bestseller, hit_rate, paired_gap

WORLDS = {
    "a clear bestseller": {"offsets": [1, 0, 0, -1]},
    "few rows": {"offsets": [1, 0, 0, -1], "rows": 150},
    "weights": {"offsets": [1, 0, 0, -1], "weighted": True},
    "tied top scores": {"offsets": [1, 0, 0, -1], "step": 0.5},
    "weights and ties": {"offsets": [1, 0, 0, -1], "weighted": True, "step": 0.5},
    "a weak model": {"offsets": [1, 0, 0, -1], "signal": 0.4},
    "two bestsellers": {"offsets": [1, 1, 0, -1]},
    "four bestsellers": {"offsets": [0] * 4},
    "twenty bestsellers": {"offsets": [0] * 20, "rows": 3000},
}


def credits(chance, step):
    """Each class's part of each row's best offer."""
    scores = np.ceil(chance / step) if step else chance
    on_top = scores == scores.max(axis=1, keepdims=True)
    return on_top / on_top.sum(axis=1, keepdims=True)


def coverage(offsets, rows=1000, weighted=False, step=0, signal=1.2, runs=2000):
    """Samples from a population of chances, in which the weights go with the likeliest class."""
    random, size = np.random.default_rng(1), len(offsets)
    chance = chances(5000, random, offsets, signal)
    equals = np.flatnonzero(np.array(offsets) == offsets[0])
    turns = [np.r_[np.roll(equals, turn), len(equals) : size] for turn in range(len(equals))]
    chance = np.vstack([chance[:, turn] for turn in turns])  # so that equal offsets give exactly equal shares
    weights = random.lognormal(chance.max(axis=1), 0.6) if weighted else np.ones(len(chance))
    own, rival = credits(chance, step), credits(chance * random.lognormal(0, 0.7, chance.shape), step)
    hits, rivals = (np.average((each * chance).sum(axis=1), weights=weights) for each in (own, rival))
    bestseller = np.average(chance, axis=0, weights=weights).max()
    truths, covered = [hits, bestseller, hits - bestseller, rivals - hits], np.zeros(4)
    for _ in range(runs):
        sample = random.integers(len(chance), size=rows)
        y, w = drawn(chance[sample], random), weights[sample]

        def summed(x, y=y, w=w):
            return Credit(*(np.bincount(y, each, size) for each in (w * x, w * w * x, w * w * x * x)))

        choices, x = Choices(*summed(1)[:2]), own[sample, y]
        found = [hit_rate(choices, summed(x)), *against_bestseller(choices, summed(x), np.argmax(choices.weights))]
        found.append(paired_gap(choices, summed(rival[sample, y] - x)))
        covered += [each.low <= truth <= each.high for each, truth in zip(found, truths, strict=True)]
    return covered / runs


@pytest.mark.parametrize("world", WORLDS)
def test_the_ranges_cover_the_truth(world):
    assert coverage(**WORLDS[world]) == pytest.approx([0.95] * 4, abs=0.02)
