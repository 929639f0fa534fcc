"""`targets` agrees with the report about the best depth and the budget."""

import pandas as pd
import pytest
from support import cli, customers, project, results

FRAME = customers(3000)
TERMS = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500, "success_rate": "30%"}


def listed(config, *options, rows=FRAME, status=0):
    """The list's size, and what was printed on stderr."""
    rows.drop(columns="y").to_csv(config.parent / "now.csv", index=False)
    to = config.parent / "list.csv"
    done = cli("targets", config, "--data", config.parent / "now.csv", "--to", to, *options, status=status)
    return len(pd.read_csv(to)) if to.exists() else None, done.stderr


def config_of(folder, top=None, **terms):
    settings = {"top": top} if top else {}
    return project(folder, FRAME, data={"id": "id"}, campaign=TERMS | terms, models=["good", "weak"], **settings)


@pytest.mark.parametrize(("top", "budget"), [("best", 9000), ("best", 10**6), (None, 9000), (None, 25_000)])
def test_the_list_is_the_report_s_plan(tmp_path, top, budget):
    config = config_of(tmp_path, top, budget=budget)
    assert listed(config) == (results(config)["campaign"]["plan"]["rows"], "")


def test_the_option_and_another_model(tmp_path):
    config = config_of(tmp_path, "10%")
    best = results(config)["campaign"]["models"][1]["best"]
    assert listed(config, "--top", "best", "--model", "weak")[0] == best["rows"]


def test_more_rows_than_planned_for_still_fit_the_budget(tmp_path):
    rows = customers(12_000, seed=5)
    expected = results(config_of(tmp_path / "planned", "best", budget=9000, audience=12_000))["campaign"]["plan"]
    assert listed(config_of(tmp_path, "best", budget=9000), rows=rows) == (expected["rows"], "")


def test_it_warns_just_when_the_report_is_over_budget(tmp_path, caplog):
    cost = results(config_of(tmp_path, "20%"))["campaign"]["plan"]["cost"]
    assert listed(config_of(tmp_path, "20%", budget=cost + 1)) == (600, "")
    assert f"costs about {cost:,.0f} USD" in listed(config_of(tmp_path, "20%", budget=cost - 1))[1]
    assert listed(config_of(tmp_path, "20%", budget=cost - 1), "--holdout", "10%") == (600, "")
    (tmp_path / "data.csv").unlink()
    assert "cannot tell more" in listed(tmp_path / "config.yaml")[1]
    caplog.clear()


def test_without_a_depth_that_pays_there_is_no_best_list(tmp_path):
    size, printed = listed(config_of(tmp_path, "best", value_each=20), status=2)
    assert size is None and "no depth clearly pays" in printed


def test_too_few_rows_to_bear_the_fixed_cost_have_no_best_list(tmp_path):
    config = config_of(tmp_path, "best", fixed_cost=15_000)
    assert "no depth clearly pays" in listed(config, rows=FRAME[:600], status=2)[1]
    assert listed(config)[0] == results(config)["campaign"]["best"]["rows"]
