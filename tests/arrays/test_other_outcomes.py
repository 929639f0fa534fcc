"""Arrays and charts with amounts, several classes and score bands."""

import numpy as np
import pandas as pd
import pytest
from engine_support import assert_agree
from matplotlib.figure import Figure
from sklearn.linear_model import LogisticRegression, Ridge
from support import customers, figures

import liftreport
from liftreport import InputError, evaluate

ROWS = customers(1500).assign(amount=lambda rows: rows.y * rows.spend, years=np.linspace(0.2, 1, 1500))
ROWS["bought"] = np.where(ROWS.y == 1, "loan", np.where(ROWS.spend + 60 * ROWS.weak > 95, "card", "savings"))
X = ROWS[["weak", "good", "years"]]


def draws_every_chart(report, folder):
    for name in report.chart_names:
        ax = report.plot(name, Figure().subplots())
        ax.figure.draw_without_rendering()
        assert ax.has_data() and ax.get_title()
    saved = report.save(folder, formats="svg") / "charts"
    assert {file.stem for file in saved.glob("*.svg")} == {*report.chart_names}


def test_an_amount_with_an_exposure(tmp_path):
    report = evaluate(ROWS.amount, [ROWS.good, ROWS.weak], kind="amount", exposure=ROWS.years)
    framed = evaluate(ROWS, outcome="amount", scores=["good", "weak"], kind="amount", exposure="years")
    assert_agree(report, framed)
    assert report.notes == framed.notes and {"gain", "lift", "bins"} <= {*report.chart_names}
    draws_every_chart(report, tmp_path)
    model = Ridge().fit(X, ROWS.amount)
    assert evaluate(ROWS.amount, model, X=X, kind="amount").lead.top.gain.value == pytest.approx(
        liftreport.gain(ROWS.amount, model.predict(X), kind="amount").value
    )
    assert evaluate(ROWS.amount, ROWS.good, above=0).lead.top.gain == liftreport.gain(ROWS.y, ROWS.good)


def test_several_classes(tmp_path):
    model = LogisticRegression().fit(X, ROWS.bought)
    chances = pd.DataFrame(model.predict_proba(X), columns=model.classes_)
    frame = chances.add_prefix("p_").assign(bought=ROWS.bought)
    framed = evaluate(frame, outcome="bought", scores={"Offers": "p_{class}"}, classes="all")
    for scores in (model, chances.to_numpy(), chances, chances[["savings", "loan", "card"]]):
        report = evaluate(ROWS.bought, {"Offers": scores}, X=X, classes="all")
        assert figures(report) == figures(framed)
    draws_every_chart(report, tmp_path)
    for item in report.evaluations:
        assert liftreport.gain(ROWS.bought, model, X=X, positive=item.class_, negative="rest") == item.top.gain
    some = evaluate(ROWS.bought, chances, classes=["loan", "card"], negative="savings")
    assert {item.class_ for item in some.evaluations} == {"loan", "card"}
    numbered = ROWS.bought.map({"card": 0, "loan": 1, "savings": 2})
    assert evaluate(numbered, chances.to_numpy(), classes="all").best_offer.hit_rate == report.best_offer.hit_rate
    with pytest.raises(InputError, match="needs a column for each class"):
        evaluate(ROWS.bought, ROWS.good, classes="all")


def test_score_bands(tmp_path):
    report = evaluate(ROWS.y, ROWS.good, bins=[0.1, 0.2, 0.5], top="score 0.4")
    assert report.lead.top.rows == (ROWS.good >= 0.4).sum()
    assert len(report.plot("bins", Figure().subplots()).patches) == 4
    draws_every_chart(report, tmp_path)
    assert evaluate(ROWS.y, ROWS.good, bins=np.array([0.1, 0.2, 0.5])).lead.bins == report.lead.bins
