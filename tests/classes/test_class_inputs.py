"""Several classes: the ways to give their scores, and what is refused."""

import json

import joblib
import numpy as np
import pandas as pd
import pytest
from class_support import GOOD, OUTCOME, PRODUCTS, SETTINGS, choices, report_on
from engine_support import assert_agree
from sklearn.linear_model import LogisticRegression
from support import cli, project, refusal, results

import liftreport

SCORES = [f"p_{name}" for name in PRODUCTS]
EXACT = [(".", {"rel": 1e-9, "abs": 1e-9})]
CAMPAIGN = {"kind": "response", "value_each": 10, "success_rate": "30%"}


def with_vectors(frame):
    shares = frame[SCORES].set_axis(PRODUCTS, axis=1).assign(nothing=1 - frame[SCORES].sum(axis=1))
    labelled = list(map(json.dumps, shares.to_dict("records")))
    return frame.assign(labelled=labelled, plain=list(map(json.dumps, shares.to_numpy().tolist())))


@pytest.mark.parametrize(
    "model",
    [
        {"scores": {"Savings": "p_savings", "card": "p_card", "loan": "p_loan"}},
        {"by_class": dict(zip(PRODUCTS, SCORES, strict=True))},
        {"score": "labelled"},
        {"score": "plain", "by_class": {"loan": 1, "card": 0, "savings": 2}},
        {"score": "s {class}", "predictions": "scores.csv"},
        {"scores": {name: f"s_{name}" for name in PRODUCTS}, "predictions": "scores.csv"},
    ],
)
def test_every_way_to_give_the_scores(tmp_path, model):
    frame = with_vectors(choices(400))
    expected = results(project(tmp_path, frame, data={"id": "id"}, **SETTINGS))
    frame[["id", *SCORES]][::-1].rename(columns=lambda name: name.replace("p_", "s_")).to_csv(tmp_path / "scores.csv")
    config = project(tmp_path, data={"id": "id"}, outcome=OUTCOME, models=[{"name": "Good", **model}])
    cli("check", config)
    assert_agree(results(config), expected, EXACT)


def test_all_classes_in_a_file_as_people_save_it(tmp_path):
    frame = choices(600)
    expected = results(project(tmp_path, frame, **SETTINGS))
    frame.loc[::7, "y"] = frame.y.str.upper() + " "
    config = project(tmp_path, outcome=OUTCOME | {"classes": "all"}, models=[GOOD])
    frame.rename(columns=str.title).to_csv(tmp_path / "data.csv", sep=";", decimal=",", encoding="utf-8-sig")
    assert_agree(results(config), expected, EXACT)


def test_numbered_classes_are_a_vector_s_positions():
    frame = with_vectors(choices(400))
    numbered = frame.assign(y=frame.y.map({"card": 0.0, "loan": 1.0, "savings": 2.0, "nothing": 3.0}))
    found = report_on(numbered, outcome={"column": "y", "classes": "all", "negative": 3}, models=["plain"])
    assert found.best_offer.hit_rate == report_on(frame).best_offer.hit_rate
    outcome = {"column": "y", "classes": [1, 2, 3], "negative": 4}
    with pytest.raises(liftreport.InputError, match='not clear which stands for "1"'):
        report_on(numbered.assign(y=numbered.y + 1), outcome=outcome, models=["plain"])


def test_a_saved_model_predicts_once_for_all_classes(tmp_path, monkeypatch):
    frame, calls = choices(500), []
    model = LogisticRegression().fit(frame[SCORES], frame.y)
    joblib.dump(model, tmp_path / "model.joblib")
    frame[[f"own_{name}" for name in model.classes_]] = model.predict_proba(frame[SCORES])
    expected = results(project(tmp_path, frame, outcome=OUTCOME, models=[{"name": "model", "score": "own_{class}"}]))
    predict = LogisticRegression.predict_proba

    def predict_proba(self, rows):
        calls.append(len(rows))
        return predict(self, rows)

    monkeypatch.setattr(LogisticRegression, "predict_proba", predict_proba)
    found = results(project(tmp_path, outcome=OUTCOME, models=[{"file": "model.joblib", "trusted": True}]))
    assert calls == [500]
    for each in found["classes"]:
        assert each.pop("drivers")[0]["feature"] == f"p_{each['class']}"
        each["drivers"] = []
    assert_agree(found, expected, EXACT)


def test_a_booster_that_only_numbers_its_classes_must_be_told_them(tmp_path):
    from xgboost import XGBClassifier

    frame, places = choices(500, nothing=False), {"savings": 0, "card": 1, "loan": 2}
    model = XGBClassifier(n_estimators=5).fit(frame[SCORES], frame.y.map(places))
    model.save_model(tmp_path / "model.json")
    outcome = {"column": "y", "classes": "all"}
    assert "by_class" in refusal(project(tmp_path, frame, outcome=outcome, models=[{"file": "model.json"}]))
    found = results(project(tmp_path, outcome=outcome, models=[{"file": "model.json", "by_class": places}]))
    right = np.mean(model.predict(frame[SCORES]) == frame.y.map(places))
    assert found["best_offer"]["hit_rate"]["value"] == pytest.approx(right, abs=0.003)


def test_thirty_classes(tmp_path):
    names = [f"plan {number}" for number in range(30)]
    config = project(tmp_path, choices(3000, products=names), outcome=OUTCOME | {"classes": "all"}, models=[GOOD])
    found = results(config)
    assert len(found["classes"]) == 30 and len(found["overlap"]["pairs"]) == 435
    document = liftreport.load(tmp_path / "report").document
    assert len(document.decision.tables[0].rows) == 8 and len(document.sections["classes"][0].tables[0].rows) == 30


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"outcome": OUTCOME | {"classes": list(range(31))}}, "lists 31 classes, and the limit is 30"),
        ({"outcome": {"column": "id", "classes": "all"}}, 'column "id" holds over 30 values'),
        ({"outcome": OUTCOME | {"classes": "card, loan"}}, "list at least two"),
        ({"outcome": OUTCOME | {"classes": ["card", "card"]}}, "a class twice"),
        ({"outcome": OUTCOME | {"classes": ["card", "Card"]}}, "both have their scores in column"),
        ({"outcome": OUTCOME | {"classes": "all", "negative": "rest"}}, "there is no rest"),
        ({"outcome": {"column": "y", "classes": "all"}}, "outcome.negative"),
        ({"outcome": OUTCOME | {"positive": "card"}}, "outcome.positive: does not go with"),
        ({"outcome": OUTCOME | {"population_rate": "2%"}}, "one rate cannot undo"),
        ({"outcome": OUTCOME | {"kind": "amount"}}, "an amount has no classes"),
        ({"outcome": OUTCOME | {"above": 0}}, "a single yes or no"),
        ({"vocabulary": "credit"}, "no words for offers"),
        ({"campaign": CAMPAIGN}, "each class has its own costs"),
        ({"editions": [{"name": "N", "only": {"region": "North"}, "campaign": CAMPAIGN}]}, "its own costs"),
        ({"data": {"control": {"column": "region"}}}, "which class each contact offered"),
        ({"top": "score 0.4"}, "a list of another length"),
        ({"models": [GOOD | {"times": "w"}]}, "which offer is worth most"),
        ({"models": [GOOD | {"predicted": "y"}]}, "one class only"),
        ({"models": [GOOD | {"class": "card"}]}, "use `by_class`"),
        ({"models": ["p_card"]}, "each class needs its own"),
        ({"models": ["plain"]}, 'not clear which stands for "card"'),
        ({"models": ["r_{class}"]}, 'no column "r_card"'),
        ({"models": [{"scores": {"card": "p_card", "loan": "p_loan"}}]}, 'has no entry for "savings"'),
        ({"models": [{"scores": dict.fromkeys(PRODUCTS, "p_card")}]}, "both have their scores in column"),
        ({"gates": [{"metric": "gain", "class": "lone", "min": 0.3}]}, 'Did you mean "loan"'),
        ({"outcome": OUTCOME | {"classes": "all"}, "gates": [{"metric": "auc", "class": "x", "min": 0}]}, "no class"),
        ({"outcome": "y"}, "needs `outcome.classes`"),
    ],
)
def test_check_and_run_refuse(tmp_path, settings, message):
    config = project(tmp_path, with_vectors(choices(100)), **SETTINGS | settings)
    assert message in refusal(config) and message in cli("check", config, status=2).stderr


@pytest.mark.parametrize(
    ("values", "negative", "message"),
    [
        ({}, None, 'beside the classes, column "y" holds "nothing"'),
        ({"nothing": "None"}, None, "may mean that nothing was chosen"),
        ({"loan": "loans"}, "rest", 'no row has "loan"'),
        ({}, ["nothing", "loan"], "as a class or as a negative"),
        ({"savings": "pension"}, "nothing", 'no row has "savings"'),
        ({"nothing": None}, None, "blank outcome"),
        (dict.fromkeys(PRODUCTS, "nothing"), "nothing", "only one outcome"),
    ],
)
def test_an_unclear_outcome_stops_the_run(values, negative, message):
    frame = choices(300)
    with pytest.raises(liftreport.InputError, match=message):
        report_on(frame.assign(y=frame.y.replace(values)), outcome=OUTCOME | {"negative": negative})


def test_a_value_in_neither_list_is_left_out_unless_it_is_of_the_rest():
    frame = pd.concat([choices(300), choices(5).assign(y="pension")])
    assert report_on(frame).data.left_out == {"other outcome": 5}
    assert report_on(frame, outcome=OUTCOME | {"negative": "rest"}).lead.rows == 305
