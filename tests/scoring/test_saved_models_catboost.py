"""CatBoost models give the scores of CatBoost's own `predict_proba`. The data is synthetic."""

import os
import sys

import numpy as np
import pandas as pd
import pytest
from catboost import CatBoostClassifier, CatBoostRegressor, sum_models
from model_support import CATBOOST, loaded, subscribers, with_model
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from support import project, refusal

from liftreport.scoring import batches

ROWS = subscribers()
INPUTS = ROWS[["tenure", "plan", "spend", "plan_type"]]


def fitted(inputs=INPUTS, outcome=ROWS.y, cat_features=("plan", "plan_type"), **settings):
    return CatBoostClassifier(cat_features=list(cat_features), **CATBOOST, **settings).fit(inputs, outcome)


def same(path, expected):
    with loaded(path) as (table, _):
        np.testing.assert_allclose(table.frame.to_native().df().sort_values("id").score_0, expected, atol=1e-12)


@pytest.mark.parametrize("name", ["model.cbm", "model.json", "model.joblib", "model.bin"])
def test_each_format_with_blank_numbers_and_columns_in_another_order(tmp_path, name):
    inputs = INPUTS.assign(spend=INPUTS.spend.where(ROWS.tenure > 10)).rename(columns={"tenure": "learner_months"})
    model = fitted(inputs)
    rows = inputs.assign(id=ROWS.id, y=ROWS.y).iloc[:, ::-1]
    same(with_model(tmp_path, rows, model, name), model.predict_proba(inputs)[:, 1])


@pytest.mark.parametrize(
    ("in_data", "in_training"),
    [
        ([10, 20, 30], [10, 20, 30]),
        (["007", "7", "08"], ["007", "7", "08"]),
        (["007", "008", "009"], [7, 8, 9]),
        ([1.0, 2.0, None], ["1.0", "2.0", "nan"]),
        ([True, False, False], [True, False, False]),
        ([True, False, False], ["True", "False", "False"]),
        (["a", "b", None], ["a", "b", ""]),
        (["a", "None", None], ["a", "None", "nan"]),
        (["a ", "b", " c"], ["a", "b", " c"]),
    ],
)
@pytest.mark.parametrize("file", ["data.csv", "data.parquet"])
def test_a_category_gets_its_training_spelling(tmp_path, monkeypatch, in_data, in_training, file):
    monkeypatch.setattr(batches, "BATCH_ROWS", 250)
    codes = pd.factorize(ROWS.plan, sort=True)[0]
    inputs, rows = INPUTS.assign(plan=pd.Series(in_training)[codes].values), ROWS.copy()
    rows["plan"] = pd.Series(in_data)[codes].values
    rows.to_parquet(tmp_path / "data.parquet")
    model = fitted(inputs)
    same(with_model(tmp_path, rows, model, "model.cbm", data={"path": file}), model.predict_proba(inputs)[:, 1])


def test_values_and_blanks_that_the_model_does_not_know_are_reported(tmp_path, caplog):
    model = fitted()
    rows = ROWS.assign(plan=ROWS.plan.where(ROWS.index >= 3))
    same(with_model(tmp_path, rows, model, "model.cbm"), model.predict_proba(rows[INPUTS.columns].fillna(""))[:, 1])
    assert 'column "plan" is blank in 3 rows, scored as a new category' in caplog.messages[-1]
    rows = ROWS.assign(plan=ROWS.plan.str.upper())
    same(with_model(tmp_path, rows, model, "model.cbm"), model.predict_proba(rows[INPUTS.columns])[:, 1])
    assert "none of which the model seems to know" in caplog.messages[-1]
    caplog.clear()


def test_free_text(tmp_path):
    rows = ROWS.assign(note=np.where(ROWS.tenure < 20, "wants to leave", np.where(ROWS.spend > 80, "", "is happy")))
    inputs = rows[["plan", "note", "spend"]]
    model = fitted(inputs, cat_features=["plan"], text_features=["note"])
    same(with_model(tmp_path, rows, model, "model.cbm"), model.predict_proba(inputs)[:, 1])


@pytest.mark.parametrize("name", ["model.cbm", "model.json"])
def test_the_positive_class_goes_by_the_stored_labels(tmp_path, name):
    model, churn = fitted(outcome=ROWS.word), {"column": "word", "positive": "churn"}
    same(with_model(tmp_path, ROWS, model, name, outcome=churn), model.predict_proba(INPUTS)[:, 0])
    assert '"churn", "stay", and it is not clear' in refusal(with_model(tmp_path, ROWS, model, name))
    model, lost = fitted(outcome=ROWS.tier), {"column": "tier", "positive": ["gone", "paused"]}
    same(with_model(tmp_path, ROWS, model, name, outcome=lost), 1 - model.predict_proba(INPUTS)[:, 0])


@pytest.mark.parametrize("loss", ["CrossEntropy", "MultiClass", "MultiClassOneVsAll"])
def test_other_losses(tmp_path, loss):
    model = fitted(loss_function=loss)
    same(with_model(tmp_path, ROWS, model, "model.cbm"), model.predict_proba(INPUTS)[:, 1])


@pytest.mark.parametrize("loss", ["RMSE", "Poisson"])
def test_a_regression_on_unnamed_columns(tmp_path, loss):
    numbers = ROWS[["tenure", "spend"]].to_numpy()
    model = CatBoostRegressor(loss_function=loss, **CATBOOST).fit(numbers, ROWS.y)
    assert "does not name its 2 inputs" in refusal(with_model(tmp_path, ROWS, model, "model.cbm"))
    same(with_model(tmp_path, ROWS, model, "model.cbm", features=["tenure", "spend"]), model.predict(numbers))


def test_a_sum_of_models(tmp_path):
    model = sum_models([fitted(), fitted(random_seed=1)], weights=[0.5, 0.5])
    same(with_model(tmp_path, ROWS, model, "model.cbm"), model.predict(INPUTS, prediction_type="Probability")[:, 1])


def test_inside_pipelines_and_searches(tmp_path):
    rows = ROWS.assign(plan=ROWS.plan.where(ROWS.plan != "Monthly"))
    inputs = rows[INPUTS.columns]
    filling = make_column_transformer(
        (SimpleImputer(strategy="constant", fill_value="other"), ["plan"]),
        (OneHotEncoder(sparse_output=False), ["plan_type"]),
        remainder="passthrough",
    )
    model = make_pipeline(filling, CatBoostClassifier(cat_features=[0], **CATBOOST)).fit(inputs, ROWS.y)
    same(with_model(tmp_path, rows, model), model.predict_proba(inputs)[:, 1])
    search = GridSearchCV(CatBoostClassifier(**CATBOOST), {"depth": [3]}, cv=2)
    for model in (search, make_pipeline(CatBoostClassifier(**CATBOOST))):
        model.fit(inputs := ROWS[["tenure", "spend"]], ROWS.y)
        same(with_model(tmp_path, ROWS, model), model.predict_proba(inputs)[:, 1])


def test_from_mlflow(tmp_path):
    os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
    import mlflow.catboost

    mlflow.catboost.save_model(model := fitted(), tmp_path / "model", pip_requirements=[])
    same(project(tmp_path, ROWS, data={"id": "id"}, models=[{"mlflow": "model"}]), model.predict_proba(INPUTS)[:, 1])


def test_models_that_cannot_be_used(tmp_path, monkeypatch):
    assert "trusted: true" in refusal(with_model(tmp_path, ROWS, fitted(), trusted=False))
    assert "after it is fitted" in refusal(with_model(tmp_path, ROWS, CatBoostClassifier()))
    both = fitted(outcome=np.column_stack([ROWS.y, ROWS.spend > 80]), loss_function="MultiLogloss")
    assert "several outcomes" in refusal(with_model(tmp_path, ROWS, both, "model.cbm"))
    assert 'no column "plan"' in refusal(with_model(tmp_path, ROWS.drop(columns="plan"), fitted(), "model.cbm"))
    for name in ("model.json", "model.cbm"):
        path = with_model(tmp_path, ROWS, fitted(), name)
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:3000])
        assert "models[0].file: cannot load the model" in refusal(path)
    monkeypatch.setitem(sys.modules, "catboost", None)
    assert 'pip install "liftreport[catboost]"' in refusal(path)
