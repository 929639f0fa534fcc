"""`targets --reasons`, through the command line. The data is synthetic, but for the Telco customers."""

import sys

import lightgbm
import numpy as np
import openpyxl
import pandas as pd
import pytest
from catboost import CatBoostClassifier
from model_support import CATBOOST, COLUMNS, one_hot, subscribers, with_model
from skl2onnx import to_onnx
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from support import cli, project

from liftreport.scoring import inputs

ROWS = subscribers()
MODEL = one_hot().fit(ROWS[COLUMNS], ROWS.y)


def targets(config, *options, to="list.csv", status=0):
    path = config.parent / to
    result = cli("targets", config, "--data", config.parent / "data.csv", "--to", path, *options, status=status)
    if status:
        assert not path.exists()
        return result.stderr
    return {".csv": pd.read_csv, ".xlsx": pd.read_excel, ".parquet": pd.read_parquet}[path.suffix](path)


@pytest.mark.parametrize("to", ["list.csv", "list.xlsx", "list.parquet"])
def test_the_planted_driver_comes_first_and_the_list_is_otherwise_the_same(tmp_path, to):
    config = with_model(tmp_path, ROWS, MODEL, segments=["plan_type"])
    plain = targets(config, "--holdout", "50%", to=to)
    listed = targets(config, "--holdout", "50%", "--reasons", 2, to=to)
    assert list(listed) == [*plain, "reason_1", "reason_2"] and listed[plain.columns].equals(plain)
    assert set(listed.reason_1) == {"plan: Monthly"}
    new = listed.merge(ROWS[["id", "tenure"]]).query("tenure < 20")
    assert len(new) > 20 and list(new.reason_2) == [f"tenure: {months}" for months in new.tenure]


def test_reasons_stay_with_their_rows(tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "SCAN_ROWS", 170)
    (tmp_path / "out.csv").write_text("\n".join(ROWS.id[::7]))
    options, data = ["--reasons", 4, "--top", "60%", "--exclude", tmp_path / "out.csv"], {"where": "spend > 40"}
    listed = targets(with_model(tmp_path, ROWS, MODEL, data=data), *options)
    assert listed.equals(targets(with_model(tmp_path, ROWS[::-1], MODEL, data=data), *options))
    given = listed.filter(like="reason").set_index(listed.id).stack().dropna()
    cells = ROWS.set_index("id")
    for (row, _), reason in given.items():
        column, value = reason.split(": ")
        cell = cells.loc[row, column]
        assert value == cell if isinstance(cell, str) else float(value) == cell
    assert len(given) > 500


def test_what_does_not_raise_the_score_is_no_reason(tmp_path):
    """Dropping the first category leaves "Monthly" without a column, so it raises a score only by others' absence."""
    model = one_hot(drop="first").fit(ROWS[COLUMNS], ROWS.y)
    listed = targets(with_model(tmp_path, ROWS, model), "--reasons", 10, "--top", "100%").merge(ROWS)
    given = listed.filter(like="reason").map(str).agg("|".join, axis=1)
    assert list(given.str.contains("plan: ")) == list(listed.plan == "Monthly")
    assert list(given.str.contains("tenure: ")) == list(listed.tenure < ROWS.tenure.mean())
    assert listed.reason_5.isna().all() and listed.reason_1.isna().any() and "year" not in "".join(given)


def test_a_list_of_the_lowest_scores_has_what_lowers_them(tmp_path):
    config = with_model(tmp_path, ROWS, MODEL, likeliest="low", **{"class": 0})
    assert set(targets(config, "--reasons", 1).reason_1) == {"plan: Monthly"}


@pytest.mark.parametrize("file", ["data.csv", "data.parquet"])
@pytest.mark.parametrize(
    ("values", "words"),
    [([np.nan, 5], "(blank)"), ([True, False], "yes"), ([False, True], "no"), ([1 / 3, 5], "0.333"), ([1, 0], "1")],
)
def test_values_read_well_under_the_datas_own_header(tmp_path, file, values, words):
    rows = ROWS.assign(**{"Days Overdue": np.where(ROWS.y, *values)})
    model = lightgbm.LGBMClassifier(n_estimators=5, verbose=-1, n_jobs=1).fit(rows[["Days Overdue"]], ROWS.y)
    config = with_model(tmp_path, rows, model.booster_, "model.txt")
    rows.to_parquet(tmp_path / "data.parquet")
    assert set(targets(config, "--reasons", 1, "--data", tmp_path / file).reason_1) == {f"Days Overdue: {words}"}


def test_a_segments_name_is_used_and_stays_text(tmp_path):
    segments = [{"column": "PLAN", "name": "=Plan"}, "reason_1"]
    config = with_model(tmp_path, ROWS.assign(reason_1="price"), MODEL, segments=segments)
    first = targets(config, "--reasons", 1).iloc[0]
    assert first["reason_1"] == "'=Plan: Monthly" and first["reason_1 (segment)"] == "price"
    targets(config, "--reasons", 1, to="list.xlsx")
    cell = openpyxl.load_workbook(tmp_path / "list.xlsx").active["G2"]
    assert (cell.value, cell.data_type) == ("=Plan: Monthly", "s")


def test_a_score_column_is_refused_before_any_data_is_read(tmp_path):
    config = project(tmp_path, data={"id": "id"})
    assert '"Good" is a column of scores, which has no reasons' in targets(config, "--reasons", 3, status=2)
    assert "1<=x<=10" in targets(config, "--reasons", 11, status=2)


def test_models_without_a_way_to_their_reasons(tmp_path, monkeypatch):
    numbers = ROWS[["tenure", "spend"]].to_numpy(np.float32)
    graph = to_onnx(LogisticRegression().fit(numbers, ROWS.y), numbers[:1])
    config = with_model(tmp_path, ROWS, graph, "model.onnx", features=["tenure", "spend"])
    assert "an ONNX model does not say" in targets(config, "--reasons", 3, status=2)
    monkeypatch.setitem(sys.modules, "shap", None)
    config = with_model(tmp_path, ROWS, one_hot(RandomForestClassifier(2)).fit(ROWS[COLUMNS], ROWS.y))
    assert 'pip install "liftreport[shap]"' in targets(config, "--reasons", 3, status=2)


def test_telco_churners_are_new_and_on_monthly_contracts(tmp_path, reference):
    rows = pd.read_csv(reference / "telco_customers.csv", na_values=" ").rename(columns={"customerID": "id"})
    features = rows.drop(columns=["id", "Churn"])
    model = CatBoostClassifier(cat_features=list(features.select_dtypes(exclude="number")), **CATBOOST)
    config = with_model(tmp_path, rows, model.fit(features, rows.Churn), "model.cbm", outcome="Churn")
    given = targets(config, "--reasons", 3).filter(like="reason").stack()
    assert len(given) == 3 * 1409 and given.notna().all()
    assert given.value_counts().idxmax() == "Contract: Month-to-month" and (given == "tenure: 1").sum() > 300
    assert not given.str.contains("Two year|One year|gender").any()
    assert given[given.str.startswith("tenure")].str.removeprefix("tenure: ").astype(int).quantile(0.95) < 24
