"""History keeps what each campaign caused."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
from pytest import approx
from support import experiment, project, results

import liftreport

FROZEN = Path(__file__).parent.parent / "fixtures" / "history-format-3"
CONTROL = {"column": "group", "experiment": True}
SETTINGS = {
    "models": [{"name": "Uplift", "score": "uplift"}],
    "campaign": {"kind": "response", "contact_cost": 8, "value_each": 100},
    "gates": [{"metric": "extra", "against": "previous", "max_drop": 60}],
}


def month(folder, period, frame, status=0, **settings):
    config = project(folder, frame, data={"control": CONTROL}, history="history", **SETTINGS | settings)
    return results(config, "--period", period, status=status)


def test_the_trend_shows_the_effect_and_a_gate_catches_its_fall(tmp_path):
    first = month(tmp_path, "2026-01", experiment(seed=1))
    spent = experiment(seed=2).assign(uplift=lambda rows: np.random.default_rng(0).permutation(rows.uplift))
    second = month(tmp_path, "2026-02", spent, status=3)
    for point, own in zip(second["trend"], (first, second), strict=True):
        assert (point["effect"]["extra"], point["effect"]["net"]) == (own["effect"]["extra"], own["effect"]["net"])
    assert second["gates"][0]["reference"] == approx(first["uplift"][0]["top"]["extra"]["value"], rel=1e-5)
    assert "effect_changed" in [note["code"] for note in second["notes"]]


def test_each_month_of_one_file_has_its_own_design():
    def listed(seed, share):
        rows = experiment(seed=seed)
        return rows.assign(group=rows.group.where(rows.good > share, ""))

    apart = listed(3, 0.2).assign(group=lambda rows: np.where(rows.good > 0.4, "contact", "holdout"))
    frames = {
        "2026-01-01": listed(1, 0.2),
        "2026-02-01": listed(2, 2),
        "2026-03-01": apart,
        "2026-04-01": listed(4, 0.1),
    }
    settings = {"outcome": "y", "scores": "good", "control": {"column": "group"}}
    report = liftreport.evaluate(
        pd.concat(rows.assign(day=day) for day, rows in frames.items()), date="day", **settings
    )
    january = liftreport.evaluate(frames["2026-01-01"], **settings)
    assert [bool(point.effect) for point in report.trend] == [True, False, True] and report.not_compared == ["2026-03"]
    assert report.trend[0].effect.extra.value == approx(january.effect.extra.value)
    assert report.trend[0].gain.value == approx(january.lead.top.gain.value)


def test_format_3_opens_whole_and_is_compared_at_another_depth(tmp_path):
    shutil.copytree(FROZEN, tmp_path / "history")
    stored = json.loads(next(FROZEN.glob("2026-01/*.json")).read_text())["figures"][0]
    found = month(tmp_path, "2026-02", experiment(4000, seed=2), top="30%")
    assert found["trend"][0]["effect"]["extra"]["value"] == stored["effect"]["extra"]["value"]
    at_30 = stored["extra"]["difference"][stored["extra"]["depth"].index(0.3)]
    assert found["gates"][0]["reference"] == approx(at_30 * 1200)
