"""`targets` checks a list's scores against the measured ones."""

import numpy as np
import pandas as pd
import pytest
from support import cli, customers, project

PAST, NOW = customers(6000), customers(3000, seed=1).drop(columns="y")
NOISE = np.random.default_rng(0).random(len(NOW))


@pytest.fixture
def make(tmp_path, caplog):
    """Gives the warnings or the error, and whether a list was written."""

    def make(now, *options, past=PAST, status=0, **settings):
        now.to_csv(tmp_path / "now.csv", index=False)
        config = project(tmp_path, past, data={"id": "id"}, current="now.csv", **settings)
        result = cli("targets", config, "--to", tmp_path / "list.csv", *options, status=status)
        caplog.clear()
        return result.stderr, (tmp_path / "list.csv").exists()

    return make


def test_the_list_is_of_current_and_like_scores_pass_in_silence(make, tmp_path):
    assert make(NOW) == ("", True)
    assert pd.read_csv(tmp_path / "list.csv").id.tolist() == NOW.nlargest(600, "good").id.tolist()


def test_scores_that_have_moved_warn(make):
    warning, written = make(NOW.assign(good=NOW.good**0.7))
    assert written and "quite unlike those that were measured" in warning


@pytest.mark.parametrize(
    ("scores", "settings", "words"),
    [
        (NOISE, {}, "quite unlike"),
        (0.3, {}, "has the score 0.3"),
        (NOW.good**0.85, {"gates": [{"metric": "psi", "max": 0.03}]}, "fail a gate"),
    ],
    ids=["noise", "constant", "a gate"],
)
def test_broken_scores_stop_it_unless_forced(make, scores, settings, words):
    error, written = make(NOW.assign(good=scores), status=3, **settings)
    assert words in error and "--force" in error and not written
    warning, written = make(NOW.assign(good=scores), "--force", **settings)
    assert words in warning and written


def test_one_regions_file_is_compared_with_that_region(make):
    def riskier_north(frame):
        return frame.assign(good=frame.good.where(frame.region != "North", frame.good**0.25))

    north, past = riskier_north(NOW).query("region == 'North'"), riskier_north(PAST)
    assert make(north, past=past, segments=["region"]) == ("", True)
    assert "quite unlike" in make(north, past=past, status=3)[0]


def test_a_handful_of_rows_is_not_called_broken_by_chance(make):
    assert make(NOW[:8]) == ("", True)


def test_it_says_when_it_could_not_check(make):
    warning, written = make(NOW, past=None)
    assert written and "the scores were not checked" in warning and "no data file" in warning


def test_without_any_rows_to_list_it_names_both_ways(tmp_path):
    config = project(tmp_path, PAST, data={"id": "id"})
    assert "--data, or name them in" in cli("targets", config, "--to", tmp_path / "list.csv", status=2).stderr


def test_other_spellings_of_a_segment_do_not_hide_broken_scores(make):
    assert not make(NOW.assign(good=NOISE**0.5, region=NOW.region.str[0]), segments=["region"], status=3)[1]
