"""`gain`, `lift` and `scorer`: a report's figures, for loops and for scikit-learn."""

import pickle
import subprocess
import sys
from dataclasses import astuple

import numpy as np
import pandas as pd
import pytest
import sklearn
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import average_precision_score, make_scorer
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score, cross_validate
from support import customers

import liftreport

ROWS = customers(1500)
X, Y, WEIGHT = ROWS[["weak", "spend"]], ROWS.y, ROWS.spend.to_numpy()
WORDS, FOLDS = Y.map({1: "churn", 0: "stay"}), KFold(3)


@pytest.mark.parametrize("seed", range(60))
def test_they_equal_the_reports_estimates(seed):
    random = np.random.default_rng(seed)
    rows = customers(int(random.integers(40, 600)), seed, offset=-0.5)
    y, scores, size = rows.y, rows.good.round(random.choice([1, 2, 9])), len(rows)
    settings = {"top": random.choice(["20%", "3.3%", "100%", "17 rows", "score 0.5"]), "likeliest": "high"}
    if seed % 2:
        settings["weight"] = random.gamma(2, 1, size) * (random.random(size) > 0.1)
    if seed % 3 == 0:
        y, settings["kind"] = y * (rows.spend - 40 * (seed % 4 == 0)), "amount"
        if seed % 9 == 0 and "rows" not in settings["top"]:
            settings["exposure"] = random.uniform(0.1, 1, size)
    if seed % 5 == 0:
        scores, settings["likeliest"] = 1 - scores, "low"
    top = liftreport.evaluate(y, scores, **settings).lead.top
    assert astuple(liftreport.gain(y, scores, **settings)) == pytest.approx(astuple(top.gain), abs=1e-9)
    assert astuple(liftreport.lift(y, scores, **settings)) == pytest.approx(astuple(top.lift), abs=1e-9)


def test_published_figures(reference):
    rows = pd.read_csv(reference / "telco_scored.csv")
    assert liftreport.gain(rows.Churn, rows.score_logit).value == pytest.approx(283 / 561)
    assert liftreport.lift(rows.Churn, rows.score_logit).value == pytest.approx(2.52, abs=0.005)


@pytest.mark.parametrize(
    ("y", "settings", "cause"),
    [
        ([0, 0, 0], {}, "no positives"),
        ([1, 1, 1], {}, "no negatives"),
        ([1, 0, 0], {"weight": [0, 1, 1]}, "no positives"),
        ([1, 0, 0], {"weight": [1, -1, 1]}, "cannot be negative"),
        ([1, 0, 0], {"top": "best"}, "needs `evaluate`"),
        ([1, 0, 0], {"top": "score 9"}, "no row has a score"),
        ([1, 0, 0], {"likeliest": "up"}, 'write "high" or "low"'),
        ([1, 0, 0], {"exposure": [1, 1, 1]}, 'needs kind="amount"'),
        ([1, -2, 0], {"kind": "amount"}, "more than 0"),
        ([0, 0, 0], {"kind": "amount"}, "more than 0"),
        ([5, 0, 0], {"kind": "amount", "exposure": [0, 1, 1]}, "0 in a row that has an amount"),
    ],
)
def test_what_has_no_gain_is_refused(y, settings, cause):
    with pytest.raises(liftreport.InputError, match=cause):
        liftreport.gain(y, [3, 2, 1], **settings)


def test_gain_loads_little():
    code = "import sys, liftreport; liftreport.gain([1, 0], [2, 1]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pandas", "pyarrow", "duckdb", "pydantic", "matplotlib", "sklearn", "babel", "yaml"} & {*loaded}


def by_hand(weighted=False, **fitting):
    """Each fold's gain in its top 20%, which is 100 rows; the scores have no ties."""
    for train, test in FOLDS.split(X):
        model = LogisticRegression().fit(X.iloc[train], Y[train], **{k: v[train] for k, v in fitting.items()})
        order = test[np.argsort(-model.predict_proba(X.iloc[test])[:, 1])]
        weights = WEIGHT[order] if weighted else np.ones(len(order))
        found = np.cumsum(Y.to_numpy()[order] * weights)
        yield np.interp(0.2, np.cumsum(weights) / weights.sum(), found / found[-1])


def scores_of(scoring, y=Y, **options):
    return cross_val_score(LogisticRegression(), X, y, cv=FOLDS, scoring=scoring, error_score="raise", **options)


def test_a_scorer_in_cross_validation():
    expected = pytest.approx(list(by_hand()))
    assert scores_of(pickle.loads(pickle.dumps(liftreport.scorer("gain")))) == expected
    assert scores_of(liftreport.scorer("lift")) * 0.2 == expected
    assert scores_of(liftreport.scorer(positive="churn"), WORDS) == expected
    for spelling in ({1: "Yes", 0: "no"}, {1: 1, 0: -1}, {1: True, 0: False}):  # "Yes" sorts before "no"
        assert scores_of(liftreport.scorer(), Y.map(spelling)) == expected
    with pytest.raises(liftreport.InputError, match="Set `positive`"):
        scores_of(liftreport.scorer(), WORDS)


def test_another_scorers_class_does_not_reach_ours():
    precision = make_scorer(average_precision_score, response_method="predict_proba", pos_label="stay")
    scoring = {"precision": precision, "gain": liftreport.scorer(positive="churn")}
    found = cross_validate(LogisticRegression(), X, WORDS, cv=FOLDS, scoring=scoring)
    assert found["test_gain"] == pytest.approx(list(by_hand()))


def test_a_search_on_two_processes():
    search = GridSearchCV(LogisticRegression(), {"C": [1e-9, 1]}, cv=FOLDS, scoring=liftreport.scorer(), n_jobs=2)
    search = pickle.loads(pickle.dumps(search.fit(X, Y)))
    assert search.best_params_ == {"C": 1} and search.best_score_ == pytest.approx(np.mean(list(by_hand())))
    assert search.score(X, Y) == liftreport.gain(Y, search, X=X).value


def test_sample_weights_reach_the_scorer():
    expected = pytest.approx(np.mean(list(by_hand(True, sample_weight=WEIGHT))))
    for scoring, refit in ((liftreport.scorer(), True), ({"gain": liftreport.scorer(), "auc": "roc_auc"}, "gain")):
        search = GridSearchCV(LogisticRegression(), {"C": [1]}, cv=FOLDS, scoring=scoring, refit=refit)
        assert search.fit(X, Y, sample_weight=WEIGHT).best_score_ == expected
    with sklearn.config_context(enable_metadata_routing=True):
        model, options = (
            LogisticRegression().set_fit_request(sample_weight=False),
            {"cv": FOLDS, "error_score": "raise"},
        )
        for scorer, name in (
            (liftreport.scorer(), "sample_weight"),
            (liftreport.scorer().set_score_request(sample_weight="own"), "own"),
        ):
            found = cross_val_score(model, X, Y, scoring=scorer, params={name: WEIGHT}, **options)
            assert found == pytest.approx(list(by_hand(True)))


def test_a_regressor_of_amounts():
    spend = Y * ROWS.spend
    model = Ridge().fit(X, spend)
    share = spend[np.argsort(-model.predict(X))[:300]].sum() / spend.sum()
    assert liftreport.scorer(kind="amount")(model, X, spend) == pytest.approx(share)


def test_a_wrong_scorer_is_refused_at_once():
    for settings in ({"metric": "auc"}, {"top": 20}, {"kind": "amounts"}):
        with pytest.raises(liftreport.InputError):
            liftreport.scorer(**settings)
