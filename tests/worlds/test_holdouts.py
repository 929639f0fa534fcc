"""Lists that a score does not explain, lists that only seem so, and thin holdouts."""

from dataclasses import replace

import numpy as np
import pytest

from liftreport.measure.effect import overall_effect
from liftreport.measure.list_size import is_enough_for_a_rate
from worlds import campaigns
from worlds.campaigns import FROM_LIST, THIN, UNNAMED, UPLIFT, top

RUNS = 12


def designs(world, rows):
    world = replace(world, rows=rows)
    random = world.random(rows)
    return [world.design(world.sample(random)) for _ in range(RUNS)]


def by_rule(listed, score=UPLIFT["a"], **changes):
    """With a holdout from everyone. The outcome follows `risk`, which the score does not show."""
    return replace(UNNAMED, scores={"a": score}, listed=listed, **changes)


def upper_half(rows):
    return (rows["other"] > 0) * 1.0


def lot(rows):
    return rows["wealth"] * 1000 % 1


BY_A_RULE = {
    "a third": replace(UNNAMED, scores=UPLIFT, listed=lambda rows: rows["risk"] * 0.3 + rows["wealth"] > 0.5),
    "a short list": by_rule(top(0.08)),
    "a long list": by_rule(top(0.7)),
    "partly by the score": by_rule(lambda rows: rows["other"] + 1.5 * rows["risk"] > 0.5),
    "one score for all": by_rule(top(0.4), lambda rows: rows["other"] * 0),
    "two scores": by_rule(top(0.4), upper_half),
    "within the top tie": by_rule(lambda rows: (rows["risk"] > 0) & (rows["other"] > 0), upper_half),
    "more held out where the list is": by_rule(
        lambda rows: rows["risk"] + 0.3 * rows["other"] > 0.5,
        held_share=lambda rows: np.where(rows["other"] > 0.5, 0.35, 0.15),
    ),
}


@pytest.mark.parametrize("rows", [100, 300, 1000, 5000])
@pytest.mark.parametrize("name", BY_A_RULE)
def test_a_list_by_a_rule_that_no_score_shows_gives_no_figure(name, rows):
    assert [trial for trial in designs(BY_A_RULE[name], rows) if trial and not trial.obstacle] == []


@pytest.mark.parametrize("listed", [top(0.93), lambda rows: rows["other"] + 0.2 * rows["risk"] > 0.3])
def test_a_rule_that_leaves_off_only_a_few_gives_no_figure_where_they_would_shift_it(listed):
    assert [trial for trial in designs(by_rule(listed), 20_000) if trial and not trial.obstacle] == []


VALID = {world.name: world for world in campaigns.LISTS}
for drawn in ("the list", "everyone"):
    usual = replace(FROM_LIST, from_everyone=drawn == "everyone")
    VALID[f"opt-outs, from {drawn}"] = replace(usual, listed=lambda rows: top(0.6)(rows) & (lot(rows) > 0.04))
    VALID[f"a tie at the cut, from {drawn}"] = replace(
        usual,
        scores={"a": lambda rows: -np.floor(rows["rank"] * 5)},
        listed=lambda rows: top(0.2)(rows) | (top(0.4)(rows) & (lot(rows) > 0.4)),
    )
VALID["many opt-outs, from the list"] = replace(FROM_LIST, listed=lambda rows: top(0.4)(rows) & (lot(rows) > 0.3))


@pytest.mark.parametrize("rows", [300, 3000])
@pytest.mark.parametrize("name", VALID)
def test_a_sound_holdout_is_not_refused(name, rows):
    obstacles = [trial.obstacle if trial else "stopped" for trial in designs(VALID[name], rows)]
    if rows == 300 and "uneven" in name:
        obstacles.remove("stopped")  # once, nobody is held out among the top 30
    assert set(obstacles) <= ({None, "few_held_out"} if rows == 300 else {None})


def test_a_thin_holdout_is_not_planned_by_only_when_luck_flatters_it():
    world = replace(THIN, rows=2500)
    random, errors = world.random(), []
    for _ in range(400):
        trial = world.design(world.sample(random))
        if trial and not trial.obstacle:
            effect = overall_effect(world.plan.measuring, trial)
            if is_enough_for_a_rate(effect, "fewer"):
                errors.append(effect.extra.value - world.caused())
    assert 100 < len(errors) < 300 and abs(np.mean(errors)) < 0.2 * np.std(errors)
