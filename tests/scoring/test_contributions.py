"""Contributions add up to each model's own output, and equal shap's. The data is synthetic."""

import sys
from dataclasses import replace

import lightgbm
import narwhals as nw
import numpy as np
import pandas as pd
import pytest
import shap
import xgboost
from catboost import CatBoostClassifier
from model_support import CATBOOST, COLUMNS, loaded, one_hot, subscribers, with_model
from skl2onnx import to_onnx
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.ensemble import GradientBoostingClassifier, HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import SelectKBest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline, make_union
from sklearn.preprocessing import (
    FunctionTransformer,
    Normalizer,
    OneHotEncoder,
    PolynomialFeatures,
    SplineTransformer,
    StandardScaler,
    TargetEncoder,
)
from sklearn.svm import LinearSVC
from support import project

from liftreport.config.load import load_config
from liftreport.plan.resolve import resolve
from liftreport.scoring import contributions as explaining
from liftreport.scoring import inputs as scanning
from liftreport.scoring.drivers import drivers
from liftreport.scoring.load import load_table, open_source
from liftreport.scoring.models import sklearn_terms
from liftreport.scoring.models.origins import Untraceable, trace

ROWS = subscribers()
INPUTS = ROWS[COLUMNS]
CODED = INPUTS.astype({"plan": "category", "plan_type": "category"})
NUMBERS = ["tenure", "spend"]
LIGHTGBM = {"n_estimators": 20, "verbose": -1, "n_jobs": 1}
XGBOOST = {"n_estimators": 20, "max_depth": 3, "n_jobs": 1}


def contributions(config):
    with loaded(config) as (table, model):
        inputs = table.inputs[model.column]
        values = explaining.Explainer(inputs, model).contributions(inputs.frame(np.arange(len(inputs.scored))))
        return pd.DataFrame(values, columns=list(inputs.headers.values()))


def close(found, expected):
    np.testing.assert_allclose(found, expected, atol=2e-5)


def adds_up(found, output):
    """But for a constant, which is the output for the usual row."""
    close(found.sum(axis=1) - found.sum(axis=1).mean(), output - output.mean())


def by_column(values):
    """`one_hot` gives two plan types, three plans, spend and tenure."""
    return pd.DataFrame(values.T).groupby(np.array(["plan_type"] * 2 + ["plan"] * 3 + ["spend", "tenure"])).sum().T


@pytest.mark.parametrize("name", ["lightgbm.txt", "xgboost.json", "catboost.cbm"])
@pytest.mark.parametrize("pickled", [False, True])
def test_a_boosters_contributions_add_up_to_its_output_and_equal_shaps(tmp_path, name, pickled):
    if name == "lightgbm.txt":
        model = lightgbm.LGBMClassifier(**LIGHTGBM).fit(CODED, ROWS.y)
        saved, output = model.booster_, model.predict(CODED, raw_score=True)
    elif name == "xgboost.json":
        saved = model = xgboost.XGBClassifier(enable_categorical=True, **XGBOOST).fit(CODED, ROWS.y)
        output = model.predict(CODED, output_margin=True)
    else:
        saved = model = CatBoostClassifier(cat_features=["plan", "plan_type"], **CATBOOST).fit(CODED, ROWS.y)
        output = model.predict(CODED, prediction_type="RawFormulaVal")
    found = contributions(with_model(tmp_path, ROWS, model) if pickled else with_model(tmp_path, ROWS, saved, name))
    reference = shap.TreeExplainer(model)
    close(found[COLUMNS], reference.shap_values(CODED))
    close(found.sum(axis=1) + reference.expected_value, output)


@pytest.mark.parametrize("sparse", [False, True])
def test_a_one_hot_logistic_pipeline(tmp_path, monkeypatch, sparse):
    monkeypatch.setattr(sklearn_terms, "MOST_CELLS", 1000)
    model = one_hot(sparse=sparse).fit(INPUTS, ROWS.y)
    found, output = contributions(with_model(tmp_path, ROWS, model)), model.decision_function(INPUTS)
    close(found.sum(axis=1) + output.mean(), output)
    encoded = one_hot()[0].fit_transform(INPUTS)
    reference = shap.LinearExplainer(model[-1], shap.maskers.Independent(encoded, max_samples=len(encoded)))
    close(found[COLUMNS], by_column(reference.shap_values(encoded))[COLUMNS])


@pytest.mark.parametrize(
    "final",
    [
        lightgbm.LGBMClassifier(**LIGHTGBM),
        xgboost.XGBClassifier(**XGBOOST),
        xgboost.XGBClassifier(booster="gblinear", n_estimators=5, n_jobs=1),
        CatBoostClassifier(**CATBOOST),
        GradientBoostingClassifier(n_estimators=10),
        GridSearchCV(LogisticRegression(), {"C": [1]}, cv=2),
    ],
)
@pytest.mark.parametrize("sparse", [False, True])
def test_the_last_step_of_a_pipeline(tmp_path, final, sparse):
    model = one_hot(final, sparse=sparse).fit(INPUTS, ROWS.y)
    found = contributions(with_model(tmp_path, ROWS, model))
    chances = model.predict_proba(INPUTS).astype(float)
    adds_up(found, np.log(chances[:, 1] / chances[:, 0]))
    assert found.abs().mean().idxmax() == "plan"


def test_forests_and_histograms_with_blanks_go_through_shap(tmp_path):
    rows = ROWS.assign(tenure=ROWS.tenure.where(ROWS.tenure > 9))
    forest = one_hot(RandomForestClassifier(10, max_depth=5, random_state=0)).fit(rows[COLUMNS], ROWS.y)
    found = contributions(with_model(tmp_path, rows, forest))
    adds_up(found, forest.predict_proba(rows[COLUMNS])[:, 1])
    reference = shap.TreeExplainer(forest[-1]).shap_values(forest[0].transform(rows[COLUMNS]))
    close(found[COLUMNS], by_column(reference[:, :, 1])[COLUMNS])
    model = HistGradientBoostingClassifier(max_iter=10).fit(rows[NUMBERS], ROWS.y)
    adds_up(contributions(with_model(tmp_path, rows, model)), model.decision_function(rows[NUMBERS]))


def test_xgboost_is_explained_as_it_scores(tmp_path):
    rows = ROWS.assign(tenure=ROWS.tenure.where(ROWS.tenure < 60, -999))
    inputs = rows[NUMBERS]
    model = xgboost.XGBClassifier(early_stopping_rounds=3, missing=-999, n_jobs=1)
    model.fit(inputs[:300], ROWS.y[:300], eval_set=[(inputs[300:], ROWS.y[300:])], verbose=False)
    for name in ("model.json", "model.joblib"):
        found = contributions(with_model(tmp_path, rows, model, name, missing=-999))
        adds_up(found, model.predict(inputs, output_margin=True))


def test_contributions_point_to_the_top_of_the_list(tmp_path):
    usual = contributions(with_model(tmp_path, ROWS, model := one_hot().fit(INPUTS, ROWS.y)))
    close(contributions(with_model(tmp_path, ROWS, model, **{"class": 0})), -usual)
    close(contributions(with_model(tmp_path, ROWS, model, likeliest="low")), -usual)
    close(contributions(with_model(tmp_path, ROWS, model, likeliest="low", **{"class": 0})), usual)
    model, churn = one_hot(LinearSVC()).fit(INPUTS, ROWS.word), {"column": "word", "positive": "churn"}
    adds_up(contributions(with_model(tmp_path, ROWS, model, outcome=churn)), -model.decision_function(INPUTS))


@pytest.mark.parametrize(
    "final",
    [
        LogisticRegression(),
        lightgbm.LGBMClassifier(**LIGHTGBM),
        CatBoostClassifier(**CATBOOST),
        RandomForestClassifier(10, max_depth=4, random_state=0),
        HistGradientBoostingClassifier(max_iter=10),
    ],
)
def test_several_classes(tmp_path, final):
    """Among those who stay, a high spend makes "paused" and a low one "active", so it says nothing of the two."""
    model = one_hot(final).fit(INPUTS, ROWS.tier)
    yearly, high = ROWS.plan != "Monthly", ROWS.spend > 100
    paused = contributions(with_model(tmp_path, ROWS, model, outcome={"column": "tier", "positive": "paused"}))
    assert paused[yearly & high].mean().idxmax() == "spend" and paused.spend[ROWS.spend < 60].mean() < 0
    stayed = {"column": "tier", "positive": ["paused", "active"]}
    either = contributions(with_model(tmp_path, ROWS, model, outcome=stayed))
    assert (either.plan[yearly] > 0).all() and (either.plan[~yearly] < 0).all()
    close(contributions(with_model(tmp_path, ROWS, model, outcome={"column": "tier", "positive": "gone"})), -either)


def test_encoded_columns_are_traced_to_their_own():
    rows = INPUTS.assign(spend=INPUTS.spend.where(ROWS.index > 5), note=ROWS.word + " now")
    step = make_column_transformer(
        (OneHotEncoder(drop="first"), ["plan_type", "plan"]),
        (make_pipeline(SimpleImputer(add_indicator=True), FunctionTransformer(np.log1p)), ["tenure", "spend"]),
        (CountVectorizer(), "note"),
        (make_union(TargetEncoder(), "drop"), ["plan", "plan_type"]),
        (make_pipeline(SimpleImputer(), SelectKBest(k=1)), ["spend", "tenure"]),
        (SplineTransformer(n_knots=2, degree=1), ["tenure"]),
    ).fit(rows, ROWS.y)
    assert [rows.columns[origin] for origin in trace(step, list(range(5)))] == [
        *["plan_type", "plan", "plan"],
        *["tenure", "spend", "spend"],
        *["note"] * 3,
        *["plan", "plan_type"],
        *["tenure"] * 3,
    ]


@pytest.mark.parametrize("step", [PCA(), PolynomialFeatures(), Normalizer(), FunctionTransformer(np.fliplr)])
def test_mixed_columns_are_not_traced(step):
    with pytest.raises(Untraceable):
        trace(step.fit(ROWS[NUMBERS]), [0, 1])


def test_a_model_that_mixes_columns_is_explained_by_its_scores(tmp_path):
    """A linear model behind a PCA is still linear in the user's columns, so the right answer is known."""
    model = make_pipeline(StandardScaler(), PCA(), LinearSVC()).fit(ROWS[NUMBERS], ROWS.y)
    found = contributions(with_model(tmp_path, ROWS, model))
    expected = model[0].transform(ROWS[NUMBERS]) * (model[2].coef_ @ model[1].components_)
    close(found - found.mean(), expected)
    assert abs(found.tenure.mean()) < 0.05 * found.tenure.std()


@pytest.mark.parametrize(
    ("model", "inputs"),
    [
        (CalibratedClassifierCV(one_hot(LinearSVC()), cv=2), INPUTS),
        (HistGradientBoostingClassifier(max_iter=10), CODED),
        (one_hot(GradientBoostingClassifier(n_estimators=10, init="zero")), INPUTS),
        (lightgbm.LGBMClassifier(linear_tree=True, **LIGHTGBM), CODED),
    ],
)
def test_models_without_terms(tmp_path, model, inputs):
    found = contributions(with_model(tmp_path, ROWS, model.fit(inputs, ROWS.y)))
    adds_up(found, model.predict_proba(inputs)[:, 1])
    assert list(found.abs().mean().nlargest(2).index) == ["plan", "tenure"]


def test_xgboost_with_a_vector_in_each_leaf(tmp_path):
    model = one_hot(xgboost.XGBClassifier(multi_strategy="multi_output_tree", **XGBOOST))
    model.fit(INPUTS, pd.factorize(ROWS.tier, sort=True)[0])
    adds_up(contributions(with_model(tmp_path, ROWS, model, **{"class": 1})), model.predict_proba(INPUTS)[:, 1])


def drivers_of(config, lowest=0.5):
    with loaded(config) as (table, model):
        return drivers(table, model, table.kept.filter(nw.col(model.column) >= lowest))


def test_drivers_are_shares_of_what_raises_the_listed_rows(tmp_path):
    model = one_hot().fit(INPUTS, ROWS.y)
    found = drivers_of(config := with_model(tmp_path, ROWS, model))
    raising = contributions(config)[model.predict_proba(INPUTS)[:, 1] >= 0.5].clip(lower=0).sum()
    assert [column for column, _ in found[:2]] == ["plan", "tenure"]
    assert dict(found) == pytest.approx(dict(raising / raising.sum()))
    assert drivers_of(config, lowest=2) == []


def test_a_sample_of_drivers_ignores_row_order_and_is_fair_to_equal_rows(tmp_path, monkeypatch):
    rows = subscribers(4000).assign(spend=80, tenure=lambda frame: frame.tenure // 24 * 24)
    model = one_hot().fit(rows[COLUMNS], rows.y)
    whole = dict(drivers_of(with_model(tmp_path, rows, model)))
    monkeypatch.setattr(scanning, "SCAN_ROWS", 700)
    monkeypatch.setattr(explaining, "MOST_ROWS", 200)
    monkeypatch.setattr(scanning, "EVERYONE_ROWS", 1000)
    sampled = dict(drivers_of(with_model(tmp_path, rows, model)))
    assert sampled == pytest.approx(whole, abs=0.005) and sampled != whole
    assert dict(drivers_of(with_model(tmp_path, rows.sample(frac=1, random_state=0), model))) == sampled


def test_the_drivers_of_very_large_trees_are_estimated(tmp_path, monkeypatch):
    config = with_model(tmp_path, ROWS, one_hot(RandomForestClassifier(10, random_state=0)).fit(INPUTS, ROWS.y))
    exact = dict(drivers_of(config))
    monkeypatch.setattr(explaining, "LEAF_VISITS", 100)
    estimated = dict(drivers_of(config))
    assert estimated == pytest.approx(exact, abs=0.05) and estimated != exact


def test_drivers_of_a_second_model_in_a_frame_with_joined_predictions(tmp_path):
    model = one_hot().fit(INPUTS, ROWS.y)
    alone = drivers_of(with_model(tmp_path, ROWS, model))
    ROWS[::-1].to_csv(tmp_path / "other.csv")
    models = [{"predictions": "other.csv", "score": "spend"}, {"file": "model.joblib", "trusted": True}]
    reading = resolve(load_config(project(tmp_path, data={"id": "id"}, models=models))).reading
    with open_source(reading, ROWS) as source:
        table, saved = load_table(reading, source), reading.models[1]
        listed = table.frame.filter(nw.col(saved.column) >= 0.5)
        assert dict(drivers(table, saved, listed)) == pytest.approx(dict(alone))
        assert drivers(table, reading.models[0], listed) == []


def test_drivers_of_an_edition_a_condition_and_counted_rows(tmp_path):
    model = lightgbm.LGBMClassifier(**LIGHTGBM).fit(CODED, ROWS.y).booster_
    yearly = drivers_of(with_model(tmp_path, ROWS[ROWS.plan != "Monthly"], model, "m.txt"), 0.1)
    assert yearly[0][0] == "tenure" and "plan" not in dict(yearly)
    assert drivers_of(with_model(tmp_path, ROWS, model, "m.txt", data={"where": "plan <> 'Monthly'"}), 0.1) == yearly
    with loaded(with_model(tmp_path, ROWS, model, "m.txt", segments=["plan"])) as (table, plan):
        edition = replace(table, frame=table.frame.filter(nw.col("segment_0") != "Monthly"))
        assert drivers(edition, plan, edition.frame.filter(nw.col(plan.column) >= 0.1)) == yearly
    rows = ROWS.assign(n=np.where(ROWS.plan == "Monthly", 1, 2))
    counted = drivers_of(with_model(tmp_path, rows, model, "m.txt", data={"count": "n"}), 0.1)
    repeated = drivers_of(with_model(tmp_path, rows.loc[rows.index.repeat(rows.n)], model, "m.txt"), 0.1)
    assert dict(counted) == pytest.approx(dict(repeated))


def test_no_drivers_without_contributions(tmp_path, monkeypatch):
    assert drivers_of(project(tmp_path, ROWS, models=["spend"])) == []
    numbers = ROWS[NUMBERS].to_numpy(np.float32)
    graph = to_onnx(LogisticRegression().fit(numbers, ROWS.y), numbers[:1])
    assert drivers_of(with_model(tmp_path, ROWS, graph, "model.onnx", features=NUMBERS), 0) == []
    monkeypatch.setitem(sys.modules, "shap", None)
    assert drivers_of(with_model(tmp_path, ROWS, one_hot(RandomForestClassifier(2)).fit(INPUTS, ROWS.y))) == []
