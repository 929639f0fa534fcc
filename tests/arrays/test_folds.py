"""Cross-validation, against scikit-learn's own figures."""

import pickle

import numpy as np
import pytest
from matplotlib.figure import Figure
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import GroupKFold, KFold, RepeatedKFold, cross_val_predict, cross_val_score, cross_validate
from support import customers

import liftreport
from liftreport import Folds, InputError

ROWS = customers(1500).sample(frac=1, random_state=0)
X, Y, MODEL = ROWS[["weak", "spend"]], ROWS.y, LogisticRegression()


@pytest.fixture(scope="module")
def folds():
    return liftreport.cross_validate(MODEL, X, Y)


def test_the_figures_are_scikit_learns(folds):
    for spread, scoring in ((folds.auc, "roc_auc"), (folds.gain, liftreport.scorer())):
        expected = cross_val_score(MODEL, X, Y, scoring=scoring)
        assert spread.values == pytest.approx(expected)
        assert (spread.mean, spread.std) == pytest.approx((expected.mean(), expected.std()))
    table = folds.to_frame()
    assert table.rows.sum() == 1500 and table.positives.sum() == Y.sum() and tuple(table.lift) == folds.lift.values
    assert f"LogisticRegression in 5 folds: gain {folds.gain.mean:.1%}" in repr(pickle.loads(pickle.dumps(folds)))


def test_results_and_predictions_that_are_at_hand_give_the_same():
    words, cv = Y.map({1: "churn", 0: "stay"}), KFold(3)
    settings = {"positive": "churn", "top": "10%", "weight": ROWS.spend, "segments": ROWS.region}
    direct = liftreport.cross_validate(MODEL, X, words, cv=cv, **settings)
    results = cross_validate(MODEL, X, words, cv=cv, return_estimator=True, return_indices=True)
    scores = cross_val_predict(MODEL, X, words, cv=cv, method="predict_proba")
    assert Folds.from_cv_results(results, X, words, **settings).gain == direct.gain
    assert Folds.from_predictions(words, scores, np.repeat(list("abc"), 500), **settings).gain == direct.gain
    assert (
        direct.gain.values[1]
        == liftreport.gain(Y[500:1000], scores[500:1000, 0], 0.1, weight=ROWS.spend[500:1000]).value
    )


def test_groups_repeats_and_amounts():
    assert len(liftreport.cross_validate(MODEL, X, Y, cv=GroupKFold(3), groups=ROWS.region).reports) == 3
    cv, spend = RepeatedKFold(n_splits=2, n_repeats=2, random_state=0), Y * ROWS.spend
    found = liftreport.cross_validate(Ridge(), X.to_numpy(), spend, cv=cv, kind="amount")
    expected = cross_val_score(Ridge(), X, spend, cv=cv, scoring=liftreport.scorer(kind="amount"))
    assert found.gain.values == pytest.approx(expected) and found.gini.mean > 0.2 and np.isnan(found.auc.mean)
    assert found.plot("lift", Figure().subplots()).has_data()


@pytest.mark.parametrize("name", ["gain", "lift"])
def test_the_chart_has_each_fold_and_their_mean(folds, name):
    ax, spread = folds.plot(name, Figure().subplots()), getattr(folds, name)
    curves = [line for line in ax.lines if len(line.get_xdata()) > 50]
    assert [np.interp(0.2, *line.get_data()) for line in curves] == pytest.approx([*spread.values, spread.mean])
    assert curves[-1].get_label() == "LogisticRegression" and "5 folds" in ax.get_title() and not ax.patches
    assert ax.texts[0].get_text().endswith(f"(SD {spread.std:.1%})" if name == "gain" else f"(SD {spread.std:.2f}×)")


def test_wrong_calls_are_named(folds):
    scores = ROWS.good
    for call, cause in (
        (lambda: Folds.from_cv_results(cross_validate(MODEL, X, Y, cv=2), X, Y), "return_estimator=True"),
        (lambda: Folds.from_predictions(Y, scores, np.zeros(1500)), "from 2 to 200 folds"),
        (lambda: Folds.from_predictions(Y, scores, np.arange(1500)), "from 2 to 200 folds"),
        (lambda: Folds.from_predictions(Y, scores, Y), "in fold 1 of 2: .*only one outcome"),
        (lambda: Folds.from_predictions(Y, scores, [1, 2]), "`fold` has 2"),
        (lambda: liftreport.cross_validate(MODEL, X, Y.sort_index()), "different indexes"),
        (lambda: folds.plot("bins"), '"gain" and "lift"'),
    ):
        with pytest.raises(InputError, match=cause):
            call()
