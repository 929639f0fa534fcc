"""An amount in `check`, `init`, `table`, `targets`, history and saved models."""

import json
import re
import shutil
from pathlib import Path

import joblib
import numpy as np
import pandas as pd
import pytest
import yaml
from amount_support import amounts, spenders
from pytest import approx
from support import cli, project, refusal, results

ROWS = spenders(3000).drop(columns=["y", "spend"])
AMOUNT = {"column": "revenue", "kind": "amount"}
MARGIN = {"kind": "response", "contact_cost": 1, "value_each": 0.4, "success_rate": "30%"}
FROZEN = Path(__file__).parents[1] / "fixtures" / "history-format-4"


def test_an_amount_that_the_config_does_not_declare(tmp_path):
    message = refusal(project(tmp_path, ROWS, outcome="revenue"))
    assert "`kind: amount`" in message and "`above: 0`" in message


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"outcome": AMOUNT | {"above": 0}}, "makes a yes or no"),
        ({"outcome": AMOUNT | {"positive": 1}}, "no positive or negative"),
        ({"outcome": AMOUNT | {"population_rate": "2%"}}, "data.weight"),
        ({"outcome": AMOUNT | {"classes": "all"}}, "classes"),
        ({"outcome": {"column": "revenue", "exposure": "good"}}, "needs `kind: amount`"),
        ({"outcome": AMOUNT | {"exposure": "good"}, "top": "100 rows"}, "share of the exposure"),
        ({"outcome": AMOUNT | {"exposure": "good"}, "campaign": MARGIN}, "share of the exposure"),
        ({"data": {"value": "good"}}, "each row's value already"),
        ({"models": [{"score": "good", "times": "rough"}]}, "probability of a yes or no"),
        ({"gates": [{"metric": "auc", "min": 0.7}]}, "Test gini, gain or lift"),
        ({"campaign": MARGIN | {"value_each": "good"}}, "one unit of it is worth"),
        ({"vocabulary": "credit"}, "credit"),
    ],
)
def test_check_refuses_what_makes_no_sense(tmp_path, settings, reason):
    assert reason in cli("check", project(tmp_path, ROWS, **{"outcome": AMOUNT} | settings), status=2).stderr


def test_a_total_that_is_not_positive_is_refused(tmp_path):
    assert "total" in refusal(project(tmp_path, ROWS.assign(revenue=ROWS.revenue - 500), outcome=AMOUNT))


def started(tmp_path, data, *options):
    cli("init", data, "--to", tmp_path / "first.yaml", *options)
    return yaml.safe_load((tmp_path / "first.yaml").read_text("utf-8")), results(tmp_path / "first.yaml")


def test_init_on_cdnow(tmp_path, reference):
    config, found = started(tmp_path, reference / "cdnow_scored.csv")
    assert config["outcome"] == {"column": "spend", "kind": "amount"} and config["models"] == [{"score": "pred_spend"}]
    assert found["evaluations"][0]["gini"]["value"] == approx(0.671901, abs=1e-6)


def test_init_on_datacar(tmp_path, reference):
    config, found = started(tmp_path, reference / "datacar_scored.parquet")
    assert config["outcome"] == {"column": "claimcst0", "kind": "amount", "exposure": "exposure"}
    assert config["models"] == [{"score": "rate_age"}, {"score": "rate_glm"}]
    assert found["evaluations"][1]["gini"]["value"] == approx(0.131610, abs=1e-6)


def test_init_takes_the_amount_that_is_named(tmp_path):
    ROWS.to_csv(tmp_path / "data.csv", index=False)
    config, _ = started(tmp_path, tmp_path / "data.csv", "--outcome", "revenue")
    assert config["outcome"] == AMOUNT and config["models"] == [{"score": "predicted"}] and config["data"]["id"] == "id"


def test_table(tmp_path):
    ROWS.to_csv(data := tmp_path / "data.csv", index=False)
    command = ("table", data, "--outcome", "revenue", "--score", "predicted")
    assert "add --amount" in cli(*command, status=2).stderr
    assert f"{ROWS.nlargest(300, 'predicted').revenue.sum():,.0f}" in cli(*command, "--amount").stdout


@pytest.mark.parametrize("more", [{}, {"exposure": "good"}])
def test_targets_lists_the_largest_predictions(tmp_path, more):
    config = project(tmp_path, ROWS, outcome=AMOUNT | more, models=["predicted"], data={"id": "id"})
    ROWS[["id", "predicted"]].to_csv(tmp_path / "now.csv", index=False)
    cli("targets", config, "--data", tmp_path / "now.csv", "--to", tmp_path / "list.csv")
    assert list(pd.read_csv(tmp_path / "list.csv").id) == list(ROWS.nlargest(600, "predicted").id)


def test_a_holdout_shows_the_effect_that_targets_names_four_times_in_five(tmp_path):
    rows = spenders(20_000)
    config = project(tmp_path, rows, outcome=AMOUNT, models=["predicted"], data={"id": "id"}, campaign=MARGIN)
    said = cli(
        "targets", config, "--data", tmp_path / "data.csv", "--to", tmp_path / "l.csv", "--holdout", "10%"
    ).output
    effect, random = float(re.search(r"an effect of ([\d.]+) a head", said)[1]), np.random.default_rng(0)
    on_list = rows.nlargest(4000, "predicted").revenue.to_numpy()  # these were contacted; without it, fewer buy
    contacted, held = random.choice(on_list, (1000, 3600)), random.choice(on_list, (1000, 400))
    held = held * (random.random(held.shape) > effect / on_list.mean())
    errors = np.sqrt(contacted.var(axis=1) / 3600 + held.var(axis=1) / 400)
    assert np.mean(contacted.mean(axis=1) - held.mean(axis=1) > 1.96 * errors) == approx(0.8, abs=0.06)


def regressors():
    from catboost import CatBoostRegressor
    from lightgbm import LGBMRegressor
    from sklearn.linear_model import Ridge
    from xgboost import XGBRegressor

    return {
        "ridge.joblib": (Ridge(), joblib.dump),
        "tweedie.txt": (LGBMRegressor(objective="tweedie", verbose=-1), lambda m, path: m.booster_.save_model(path)),
        "trees.json": (XGBRegressor(n_estimators=10), lambda model, path: model.save_model(path)),
        "trees.cbm": (
            CatBoostRegressor(iterations=10, verbose=0, allow_writing_files=False),
            lambda model, path: model.save_model(path),
        ),
    }


@pytest.mark.parametrize("file", ["ridge.joblib", "tweedie.txt", "trees.json", "trees.cbm"])
def test_a_saved_regressor_gives_the_figures_of_its_predictions(tmp_path, file):
    (model, save), inputs = regressors()[file], ROWS[["good", "weak"]]
    save(model.fit(inputs, ROWS.revenue), str(tmp_path / file))
    saved = {"file": file, **({"trusted": True} if file.endswith("joblib") else {})}
    found = results(project(tmp_path, ROWS, outcome=AMOUNT, models=[saved]))["evaluations"][0]
    expected = amounts(ROWS.assign(p=model.predict(inputs)), "p").lead
    assert (found["gini"]["value"], found["score_max"]) == approx((expected.gini.value, expected.score_max), rel=1e-5)


def month(folder, period, seed):
    gates = [{"metric": "gini", "against": "previous", "max_drop": 0.1}]
    config = project(folder, spenders(2000, seed), outcome=AMOUNT, models=["predicted"], history="history", gates=gates)
    return results(config, "--period", period)


def test_history_of_format_4_opens_whole(tmp_path):
    shutil.copytree(FROZEN, tmp_path / "history")
    stored = json.loads(next(FROZEN.glob("2026-01/*.json")).read_text())
    found, january = month(tmp_path, "2026-02", 2), amounts(spenders(2000, 1), "predicted").lead
    assert stored["format"] == 4 and found["gates"][0]["reference"] == approx(january.gini.value)
    assert (found["trend"][0]["base_rate"], found["trend"][0]["gain"]["value"]) == approx(
        (january.base_rate, january.top.gain.value)
    )
