"""A quick play of every simulated world. The bounds allow for so few runs; `make worlds` measures closely."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import liftreport
from worlds import campaigns, ranges
from worlds.tally import BIAS, CLAIMS, RANGES, ROUGH, SILENT_MISS, play

RUNS = 120
played = cache(lambda world: play(world, RUNS))


@pytest.mark.parametrize("name", CLAIMS)
def test_a_claim_is_rare_when_false_and_made_when_true(name):
    claim = CLAIMS[name]
    assert max(played(world)[name] for world in claim.false_in) <= (0.15 if name in campaigns.CLAIMS else 0.11)
    assert played(claim.true_in)[name] >= (0.15 if name == "The gain has slid" else 0.5)


@pytest.mark.parametrize("name", RANGES)
def test_a_range_covers_the_truth(name):
    shares = [played(world)[name] for world in RANGES[name][1] if name in played(world)]
    assert min(shares) >= (0.8 if name in campaigns.RANGES else 0.85)
    assert len(shares) < 8 or 0.93 <= np.mean(shares) <= (0.98 if name in campaigns.RANGES else 0.97)


@pytest.mark.parametrize(
    "name",
    [
        "A campaign's extra outcomes",
        "A campaign's net return",
        "Measured money at the plan",
        "Two models: measured money",
        "A list's extra outcomes",
    ],
)
def test_effects_and_money_are_unbiased(name):
    """The bounds are 3.5 times what chance does to one world's mean, and to that of all of them."""
    biases = [played(world)[BIAS, name] for world in RANGES[name][1] if name in played(world)]
    assert max(map(abs, biases)) < 0.45 and abs(np.mean(biases)) < 0.45 / len(biases) ** 0.5


@pytest.mark.parametrize("world", ROUGH, ids=lambda world: world.name)
def test_where_a_range_misses_the_report_warns(world):
    assert max(played(world).values()) <= 0.1


@pytest.mark.parametrize("world", ranges.WORLDS, ids=lambda world: world.name)
def test_a_world_gives_the_report_that_its_rows_give_a_user(world):
    rows = world.sample(world.random("as a user"))
    sampling = {"population_rate": world.everyone["chance"].mean()} if world.true_rate else {}
    if "weight" in rows and not world.true_rate:
        sampling = {"weight": "weight"}
    campaign = world.settings["campaign"]
    models = [model.model_dump(exclude_defaults=True) for model in world.config.models]
    real = liftreport.evaluate(pd.DataFrame(rows), outcome="y", scores=models, campaign=campaign, **sampling)
    quick = world.report(rows)[0]
    for report_part in (lambda r: r.campaign.likely_net, lambda r: r.campaign.models[1].difference):
        assert vars(report_part(real)) == approx(vars(report_part(quick)))
    assert [note.code for note in real.notes] == [note.code for note in quick.notes]


@pytest.mark.parametrize("world", [*campaigns.ALL, campaigns.UNNAMED], ids=lambda world: world.name)
def test_a_campaign_gives_the_report_that_its_rows_give_a_user(world):
    rows = world.sample(world.random("as a user"))
    settings = {"control": world.data["control"], "weight": "weight" if "weight" in rows else None, **world.settings}
    real = liftreport.evaluate(pd.DataFrame(rows), outcome="y", scores=list(world.scores), **settings)
    quick = world.campaign_report(rows)[0]
    for part in (lambda r: r.lead.top.gain, lambda r: r.effect.extra, lambda r: r.campaign and r.campaign.likely_net):
        assert part(real) is part(quick) or vars(part(real)) == approx(vars(part(quick)))
    assert [note.code for note in real.notes] == [note.code for note in quick.notes]


def test_the_method_page_has_a_row_for_each():
    page = (Path(__file__).parent.parent.parent / "docs" / "method.md").read_text("utf-8")
    assert [name for name in (*CLAIMS, *RANGES, SILENT_MISS) if f"\n| {name} |" not in page] == []
