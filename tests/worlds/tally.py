"""Play each world, and count how often each claim is made and each range holds the truth."""

from collections import defaultdict

import numpy as np

from worlds import advice, amounts, bands, campaigns, claims, months, newcomers, ranges
from worlds.trials import Trial, TwoCampaigns
from worlds.world import Year

_TOPICS = (months, campaigns, newcomers, bands, amounts)
CLAIMS = {name: claim for topic in (claims, advice, *_TOPICS) for name, claim in topic.CLAIMS.items()}
RANGES = {name: each for topic in (ranges, *_TOPICS) for name, each in topic.RANGES.items()}
ROUGH = {world: topic.WORLDS for topic in (ranges, amounts) for world in topic.ROUGH}
"""Worlds in which a range may miss if the report warns, each with the worlds whose ranges it has."""
SILENT_MISS = "A range misses, with no warning"
BIAS = "Bias, in standard deviations of one run's error"
LESS_OFTEN = {Year: 4, TwoCampaigns: 4, Trial: 2, amounts.Spending: 2}
"""These kinds of world cost more to play."""

WORLDS = list(
    dict.fromkeys(
        [
            *(world for claim in CLAIMS.values() for world in (*claim.false_in, claim.true_in)),
            *(world for _, worlds in RANGES.values() for world in worlds),
            *ROUGH,
        ]
    )
)


def play(world, runs):
    """For each claim and range that this world tests, the share of runs in which it was made, or covered.

    Each range also has its figure's bias, under `(BIAS, name)`.
    """
    seen, errors = defaultdict(list), defaultdict(list)
    for report in world.reports(runs // LESS_OFTEN.get(type(world), 1)):
        for name, claim in CLAIMS.items():
            if world in claim.false_in:
                made = claim.made(report)
                seen[name].append(False if made and claim.is_true and claim.is_true(report, world) else made)
            elif world is claim.true_in:
                seen[name].append(claim.made(report))
        for name, (pair_of, worlds) in RANGES.items():
            rough = worlds is ROUGH.get(world)
            if not (world in worlds or rough):
                continue
            pair = pair_of(report, world)
            covers = pair and pair[0].low <= pair[1] <= pair[0].high
            if rough:
                warned = any(note.code in ranges.WARNINGS for note in report.notes)
                seen[SILENT_MISS, name].append(bool(pair) and not covers and not warned)
            elif pair:
                seen[name].append(covers)
                errors[name].append(pair[0].value - pair[1])
    biases = {(BIAS, name): float(np.mean(each) / np.std(each)) for name, each in errors.items() if np.std(each)}
    return {name: float(np.mean(values)) for name, values in seen.items()} | biases
