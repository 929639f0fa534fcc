"""`evaluate(y, scores)` gives what the same columns give in a frame, or a message that names the cause."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from engine_support import assert_agree
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from support import customers, experiment, figures

import liftreport
from liftreport import InputError, evaluate

ROWS = customers(1500)
Y, GOOD, WEAK, X = ROWS.y, ROWS.good, ROWS.weak, ROWS[["weak", "spend"]]
WORDS = Y.map({1: "churn", 0: "stay"})
BOTH = np.column_stack([1 - GOOD, GOOD])
EXPECTED = evaluate(ROWS, outcome="y", scores="good").lead.top.gain
FORMS = {
    "array": np.asarray,
    "list": list,
    "tuple": tuple,
    "pandas": lambda values: values.set_axis(values.index[::-1] * 3),
    "nullable": lambda values: values.convert_dtypes(),
    "polars": pl.from_pandas,
    "arrow": pa.array,
    "chunked": lambda values: pa.chunked_array([values[:700], values[700:]]),
    "column": lambda values: values.to_numpy()[:, None],
    "nested": lambda values: [[each] for each in values],
    "frame": lambda values: values.to_frame(),
    "polars frame": lambda values: pl.from_pandas(values.to_frame()),
    "arrow table": lambda values: pa.table(values.to_frame()),
    "masked": np.ma.masked_invalid,
}


def both_ways(y, scores, **settings):
    """The gain of a report, which must be that of the function."""
    found = evaluate(y, scores, **settings).lead.top.gain
    assert liftreport.gain(y, scores, **settings) == found
    return found


def refused_both_ways(cause, y, scores, **settings):
    for call in (evaluate, liftreport.gain):
        with pytest.raises(InputError, match=cause):
            call(y, scores, **settings)


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_kind_of_array_gives_the_frames_figures(form):
    assert both_ways(form(Y), form(GOOD)) == EXPECTED
    weighted = evaluate(ROWS, outcome="y", scores="good", weight="spend").lead.top.gain
    assert both_ways(form(Y), form(GOOD), weight=form(ROWS.spend)) == weighted
    assert len(evaluate(form(Y), form(GOOD), segments=form(Y.index.to_series() % 3)).evaluations) == 4


def test_series_give_the_whole_report_of_their_frame():
    campaign = {"kind": "retention", "contact_cost": 2, "success_rate": 0.3}
    names = {"weight": "weak", "value": "spend", "campaign": campaign | {"value_each": "spend"}}
    arrays = {"weight": WEAK, "value": ROWS.spend, "campaign": campaign | {"value_each": ROWS.spend}}
    framed = evaluate(ROWS, outcome="y", scores=["good", "weak"], segments=["region", "spend"], **names)
    for scores in ([GOOD, WEAK], ROWS[["good", "weak"]], {"good": list(GOOD), "weak": WEAK.to_numpy()}):
        report = evaluate(Y, scores, segments=ROWS[["region", "spend"]], **arrays)
        assert_agree(report, framed)
        assert report.notes == framed.notes


def test_a_control_group_a_split_and_dates_may_be_arrays():
    rows = experiment(3000).assign(
        part=["train", "test", "test"] * 1000, day=pd.date_range("2025-01-01", periods=3000, freq="28min")
    )
    for name, column, more in (("control", "group", {"aim": "more"}), ("split", "part", {"evaluate": "test"})):
        framed = evaluate(rows[["y", "good", column]], outcome="y", scores="good", **{name: {"column": column, **more}})
        assert figures(evaluate(rows.y, rows.good, **{name: {"column": rows[column], **more}})) == figures(framed)
    assert [point.period for point in evaluate(rows.y, rows.good, date=rows.day).trend] == ["2025-01", "2025-02"]


def test_models_and_segments_get_names():
    report = evaluate(Y, [GOOD.to_numpy(), WEAK.to_numpy()], segments={"Area": list(ROWS.region)})
    assert [item.model for item in report.overall] == ["Model", "Model 2"]
    assert {item.segment.column for item in report.evaluations if item.segment} == {"Area"}
    report = evaluate(Y, {"y": GOOD, "Y ": WEAK}, segments=[{"column": ROWS.spend, "bands": [80], "name": "Spend"}])
    assert [item.model for item in report.overall] == ["y", "Y"] and len(report.evaluations) == 6
    assert report.lead.top.gain == EXPECTED
    assert evaluate(Y, [{"name": "Points", "score": -GOOD, "likeliest": "low"}]).lead.top.gain == EXPECTED


@pytest.mark.parametrize(
    ("y", "positive"),
    [
        (Y == 1, None),
        (Y * 2 - 1, None),
        (Y * 1.0, None),
        (Y.map({1: "Yes", 0: "No"}), None),
        (Y + 1, 2),
        (WORDS, "churn"),
    ],
)
def test_outcomes_are_spelt_in_many_ways(y, positive):
    assert both_ways(y, GOOD, positive=positive) == both_ways(y.astype("category"), GOOD, positive=positive) == EXPECTED


def test_two_columns_of_probabilities_give_the_positives():
    for scores in (BOTH, BOTH.tolist(), pd.DataFrame(BOTH), pl.DataFrame(BOTH), pd.DataFrame({1: GOOD, 0: 1 - GOOD})):
        assert both_ways(Y, scores) == EXPECTED
    assert both_ways(WORDS, BOTH[:, ::-1], positive="churn") == EXPECTED  # "churn" sorts first
    assert both_ways(WORDS, pd.DataFrame(BOTH, columns=["stay", "churn"]), positive="churn") == EXPECTED
    assert both_ways(1 - Y, BOTH[:, ::-1], positive=0) == EXPECTED


def test_columns_that_cannot_be_told_apart_are_refused():
    refused_both_ways("ranks backwards", WORDS, BOTH, positive="churn")
    refused_both_ways("not clear which", Y, pd.DataFrame(BOTH, columns=["a", "b"]))
    refused_both_ways("do not add up to 1", Y, np.column_stack([GOOD, WEAK]))
    refused_both_ways("probabilities of 3 classes", Y, np.column_stack([GOOD / 2, GOOD / 2, 1 - GOOD]))
    refused_both_ways(r"shape \(1500, 2\)", np.column_stack([Y, 1 - Y]), GOOD)


def test_an_estimator_scores_its_rows():
    logistic = LogisticRegression().fit(X, Y)
    expected = both_ways(Y, logistic.predict_proba(X)[:, 1])
    assert both_ways(Y, logistic, X=X) == expected
    assert both_ways(WORDS, LogisticRegression().fit(X, WORDS), X=X, positive="churn") == expected
    margins = make_pipeline(StandardScaler(), LinearSVC()).fit(X, WORDS)
    assert both_ways(WORDS, margins, X=X, positive="churn") == both_ways(Y, -margins.decision_function(X))
    search = GridSearchCV(LogisticRegression(), {"C": [1]}, cv=2).fit(X, Y)
    report = evaluate(Y, [search, margins.fit(X, Y), LinearRegression().fit(X, Y), GOOD], X=X, segments=["spend"])
    assert [item.model for item in report.overall] == ["LogisticRegression", "LinearSVC", "LinearRegression", "good"]
    assert report.lead.top.gain == expected and report.evaluations[-1].segment.column == "spend"
    refused_both_ways("Give them as X=", Y, logistic)
    refused_both_ways("not clear which", WORDS, logistic, X=X, positive="churn")
    refused_both_ways("`y` and `X` have different indexes", Y, logistic, X=X[::-1])


def test_this_months_rows_are_scores_or_an_estimators_inputs():
    model, now = LogisticRegression().fit(X, Y), customers(900, 5)[X.columns]
    by_model = evaluate(Y, model, X=X, current=now).current
    assert by_model.rows == 900
    assert by_model == evaluate(Y, model.predict_proba(X), current=model.predict_proba(now)[:, 1]).current


def test_rows_that_may_not_match_are_refused():
    refused_both_ways("`y` has 1,500 rows, but `scores` has 1,499", Y, list(GOOD)[1:])
    refused_both_ways("`y` has 1,500 rows, but `scores` has 1,499", Y, BOTH.tolist()[1:])
    refused_both_ways("`y` has 1,500 rows, but `weight` has 3", Y, GOOD, weight=[1, 2, 3])
    shuffled = ROWS.sample(frac=1, random_state=0)
    # By position the first pair is wrong, and by index the second.
    for y, scores in ((Y, shuffled.good), (shuffled.y, shuffled.good.reset_index(drop=True))):
        refused_both_ways("`y` and `scores` have different indexes", y, scores)
    refused_both_ways(
        "(`scores` and `weight`|`weight` and `scores`) have different", list(Y), GOOD, weight=shuffled.spend
    )
    assert both_ways(Y, shuffled.good.loc[Y.index]) == both_ways(shuffled.y, shuffled.good.to_numpy()) == EXPECTED
    with pytest.raises(InputError, match="`segments` has 2"):
        evaluate(Y, GOOD, segments=["North", "South"])


def test_a_report_accounts_for_missing_values_and_one_figure_refuses_them():
    gone = Y.index < 10
    expected = both_ways(Y[~gone], GOOD[~gone])
    for y, scores in (
        (Y, GOOD.mask(gone)),
        (Y.astype("boolean").mask(gone), GOOD),
        ([np.nan if out else ["No", "Yes"][each] for out, each in zip(gone, Y, strict=True)], GOOD),
        (Y, np.ma.array(GOOD, mask=gone)),
        (pl.from_pandas(Y.astype("Int8").mask(gone)), pa.array(GOOD)),
        (Y, np.where(gone[:, None], np.nan, BOTH)),
    ):
        report = evaluate(y, scores)
        assert report.lead.top.gain == expected and sum(report.data.left_out.values()) == 10
        with pytest.raises(InputError, match="no usable value in 10 rows"):
            liftreport.gain(y, scores)


def test_wrong_calls_are_named():
    refused_both_ways("What happened comes first", GOOD, Y)
    refused_both_ways("Set `positive` to the value to find", WORDS, GOOD)
    refused_both_ways("must hold numbers", Y, ROWS.region)
    refused_both_ways("has no rows", [], [])
    refused_both_ways("not a generator", Y, (each for each in GOOD))
    refused_both_ways("could be a share or a number of rows", Y, GOOD, top=20)
    for call, cause in (
        (lambda: evaluate(Y), r"evaluate\(y, scores\)"),
        (lambda: evaluate(ROWS, "good"), "name the frame's column"),
        (lambda: evaluate(ROWS, outcome="y", scores=GOOD), "takes column names"),
        (lambda: evaluate(ROWS, outcome=Y, scores="good"), r"evaluate\(y, scores\)"),
        (lambda: evaluate(Y, GOOD, segments="region"), "takes an array here"),
        (lambda: evaluate(Y, GOOD, X=X, weight="spent"), 'Did you mean "spend"'),
    ):
        with pytest.raises(InputError, match=cause):
            call()


def test_a_frame_may_be_given_by_its_keyword_and_nothing_given_is_changed():
    assert evaluate(frame=ROWS, outcome="y", scores="good").lead.top.gain == EXPECTED
    y, scores = Y.to_numpy(copy=True), GOOD.to_numpy(copy=True)
    both_ways(y=y, scores=scores, likeliest="low")
    assert (y == Y).all() and (scores == GOOD).all()
