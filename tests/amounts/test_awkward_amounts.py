"""Amounts that are negative, lopsided, nearly alike, or written with currency signs."""

import numpy as np
import pytest
from amount_support import amounts, spenders
from pytest import approx
from support import cli, codes, experiment, project, refusal, results, text

import liftreport

ROWS = spenders(4000)
AMOUNT = {"column": "revenue", "kind": "amount"}
PROFIT = ROWS.assign(revenue=ROWS.revenue - 0.9 * ROWS.revenue.mean())
TRIAL = experiment(8000).assign(revenue=lambda rows: rows.y * rows.spend)
CONTROL = {"column": "group", "aim": "more", "experiment": True}


def test_a_gap_in_gain_may_pass_one_where_amounts_are_negative():
    gap = amounts(PROFIT, ["good", "weak"]).comparison("weak", "gain").difference
    assert gap.low < gap.value < -1
    assert gap.high - gap.value == approx(gap.value - gap.low)


def test_no_words_of_shares_for_what_is_none():
    report = amounts(PROFIT, segments="region")
    assert report.document.figures[0].label.startswith("the total revenue")
    assert "extra depth loses revenue" in text(report, "depth")


@pytest.mark.parametrize("cent", [0.01, -0.01])
def test_a_cent_counts_as_nothing(cent):
    plain, with_cents = amounts(ROWS), amounts(ROWS.assign(revenue=ROWS.revenue.replace(0, cent / 10)))
    assert with_cents.lead.top.steadiness == approx(plain.lead.top.steadiness, rel=0.1)
    assert codes(with_cents) == codes(plain)


def test_one_huge_row_does_not_make_a_model_backwards():
    frame = ROWS.copy()
    frame.loc[frame.good.idxmin(), "revenue"] = 3 * frame.revenue.sum()
    found = codes(amounts(frame))
    assert "rough_value" in found and not {"backwards", "top_worse"} & set(found)


def test_a_backwards_model_of_lopsided_amounts_is_still_called_so():
    frame = ROWS.assign(revenue=ROWS.revenue * np.random.default_rng(0).lognormal(0, 1.5, len(ROWS)), bad=-ROWS.good)
    assert {"backwards", "rough_value"} <= set(codes(amounts(frame, "bad")))


def test_amounts_that_hardly_differ_give_no_useful_list():
    assert amounts(ROWS.assign(revenue=ROWS.revenue / 100 + 100)).document.status == "unfit"


@pytest.mark.parametrize("unit", [1e-3, 1, 1e3])
def test_a_tie_matters_in_any_unit(unit):
    frame = ROWS.assign(revenue=ROWS.revenue * unit, thirds=np.ceil(ROWS.good.rank(pct=True) * 3))
    assert "ties" in codes(amounts(frame, "thirds"))


def test_german_nouns_have_their_capital():
    report = amounts(ROWS.rename(columns={"revenue": "umsatz"}), outcome="umsatz", locale="de")
    assert report.document.figures[2].label.startswith("Umsatz")


def test_a_month_with_a_loss_is_left_out_for_that(tmp_path):
    days = np.resize(["2026-01-05", "2026-02-05", "2026-03-05"], len(ROWS))
    frame = ROWS.assign(day=days, revenue=ROWS.revenue - 100 * (days == "2026-02-05"))
    assert "do not add up to more than 0" in text(amounts(frame, date="day"), "not_compared")


@pytest.mark.parametrize(("cost", "said"), [(None, "contacted has an amount"), (100, "contacted add up to 0")])
def test_a_holdout_with_no_total_is_named(cost, said):
    held = TRIAL.group == "holdout"
    frame = TRIAL.assign(revenue=TRIAL.revenue - cost * held if cost else TRIAL.revenue * ~held)
    with pytest.raises(liftreport.InputError, match=said):
        amounts(frame, "uplift", control=CONTROL)


def test_a_column_has_one_currency(tmp_path):
    def config(signs, **outcome):
        cells = [f"{sign}{amount:.2f}" for sign, amount in zip(signs, ROWS.revenue, strict=True)]
        return project(tmp_path, ROWS.assign(revenue=cells), outcome=AMOUNT | outcome)

    dollars = ["$"] * len(ROWS)
    assert "Convert them to one currency" in refusal(config([*dollars[1:], "¥"]))
    assert "which is not in EUR" in refusal(config(dollars, currency="EUR"))
    for currency in ("USD", "CAD"):
        found = results(config(dollars, currency=currency))
        assert found["evaluations"][0]["positives"] == approx(ROWS.revenue.sum(), rel=1e-4)


def test_the_overview_writes_amounts_as_their_reports_do(tmp_path):
    in_dollars = {"outcome": AMOUNT | {"currency": "USD"}, "models": ["uplift"], "data": {"control": CONTROL}}
    results(project(tmp_path / "trial", TRIAL, **in_dollars))
    results(project(tmp_path / "profit", PROFIT, outcome=AMOUNT))
    cli("overview", *tmp_path.glob("*/report"), "--out", tmp_path / "all", "--format", "html")
    page = next((tmp_path / "all").glob("*.html")).read_text(encoding="utf-8")
    assert "+$" in page
    assert f"{amounts(PROFIT).lead.top.gain.value:.2f}×" in page


def test_probabilities_of_classes_are_no_scores_of_an_amount():
    with pytest.raises(liftreport.InputError, match="Give one column of scores"):
        liftreport.evaluate(ROWS.revenue, np.column_stack([1 - ROWS.good, ROWS.good]), kind="amount")
