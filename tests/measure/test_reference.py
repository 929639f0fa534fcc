"""Public data sets, against figures that others published or that follow from the definitions."""

import re

import pandas as pd
import pytest
from pytest import approx
from support import cli, codes

import liftreport

TELCO_MODELS = ["score_logit", "score_boosting", "score_tree"]
RETENTION = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500, "success_rate": "30%"}


def run(path, outcome, models, data=None, **settings):
    return liftreport.run({"data": {"path": path, **(data or {})}, "outcome": outcome, "models": models, **settings})


@pytest.fixture(scope="module")
def telco(reference):
    settings = {"segments": ["Contract"], "campaign": RETENTION, "words": {"positives": "churners"}}
    return run(reference / "telco_scored.csv", "Churn", TELCO_MODELS, {"value": "MonthlyCharges"}, **settings)


def test_telco_headline(telco):
    lead = telco.lead
    assert telco.headline == "The top 20% of customers captures 50% of churners"
    assert (lead.top.rows, lead.top.positives, lead.positives) == (423, 283, 561)
    assert (lead.top.gain.value, lead.auc.value, lead.ks.value) == approx((0.504456, 0.830591, 0.525849), abs=1e-6)
    assert (lead.top.lift.value, lead.top.gain.low, lead.top.gain.high) == approx((2.52, 0.47, 0.54), abs=0.005)
    assert [each.positives for each in lead.bins] == [154, 129, 89, 64, 41, 30, 26, 16, 5, 7]


def test_telco_segments(telco):
    monthly, _, two_years = telco.segments()["Contract"]
    assert (monthly.rows, monthly.top.gain.value, monthly.on_list.rows) == approx((1159, 0.343434, 422), abs=1e-6)
    assert (two_years.positives, two_years.judged) == (11, False)
    assert "list_concentrated" in codes(telco)


def test_telco_models(telco):
    _, boosting, tree = telco.overall
    gap = telco.comparison("score_boosting", "gain").difference
    assert (gap.value, gap.high - gap.value) == approx((0.005, 0.019), abs=0.001)
    assert (boosting.top.gain.value, tree.top.positives, tree.auc.value) == approx(
        (0.509804, 247.956175, 0.776482), abs=1e-6
    )
    assert "no_clear_winner" in codes(telco)


def test_telco_money_and_value(telco):
    money = telco.campaign
    assert (money.plan.net, money.plan.cost, money.best.net) == approx((31_339, 11_111, 40_386))
    assert (money.best.depth, money.break_even) == approx((0.44, 0.06), abs=0.001)
    assert telco.lead.top.value_gain == approx(0.5404, abs=5e-5)


def test_titanic(reference):
    bins = run(reference / "titanic_scored.csv", "survived", ["score_rf"]).lead.bins
    assert [each.rows for each in bins] == [33, 33, 33, 32, 33, 33, 32, 33, 33, 33]
    assert [round(each.gain, 2) for each in bins] == [0.26, 0.49, 0.62, 0.74, 0.82, 0.86, 0.91, 0.94, 0.97, 1]
    assert [each.positives for each in bins] == approx([32.5, 28.5, 16, 15, 11, 4.8571, 6.1429, 4, 3, 4], abs=1e-4)


def test_asah_agrees_with_proc(reference):
    report = run(reference / "asah.csv", {"column": "outcome", "positive": "Poor"}, ["s100b", "wfns", "ndka"])
    _, wfns, ndka = (item.auc for item in report.overall)
    assert (wfns.value, ndka.value, ndka.low, ndka.high) == approx(
        (0.823678861789, 0.611957994580, 0.501244999272, 0.722670989888), abs=1e-10
    )
    test = report.comparison("wfns", "auc")
    assert (test.difference.low, test.difference.high, test.p_value) == approx(
        (0.010406176956, 0.174214419249, 0.027175782229), abs=1e-10
    )


@pytest.mark.parametrize(("data", "auc"), [({}, 0.939313857390), ({"weight": "weight"}, 0.93244052)])
def test_two_class_agrees_with_yardstick(reference, data, auc):
    report = run(reference / "two_class_weighted.csv", {"column": "truth", "positive": "Class1"}, ["Class1"], data)
    assert report.lead.auc.value == approx(auc, abs=1e-8)


def test_bank_has_one_large_tie(reference):
    report = run(reference / "bank_scored.csv", "y", ["score_tree"])
    assert report.lead.top.gain.value == approx(0.614823, abs=1e-6)
    assert len({round(each.rate, 12) for each in report.lead.bins[2:]}) == 1
    assert "ties" in codes(report) and "rank_break" not in codes(report)


def test_no_churn_wording_outside_retention(reference):
    terms = {"kind": "response", "contact_cost": 8, "value_each": 120, "success_rate": "60%"}
    bank = run(reference / "bank_scored.csv", "y", ["score_logit"], campaign=terms)
    loans = run(reference / "loans.csv", {"column": "Status", "positive": "CO"}, ["Score"])
    for report, words in ((bank, "churn|retention|saved|kept|stay"), (loans, "churn|retention|contact|campaign")):
        page = report.document
        text = repr([report.notes, page.figures, page.chart, page.decision, dict(page.sections)])
        assert not re.search(words, text, re.I)


def test_hillstrom_control_group(reference):
    control = {"control": {"column": "treated", "contacted": 1, "holdout": 0}}
    report = run(reference / "hillstrom_scored.csv", "visit", ["score_visit"], control)
    assert (report.data.rows_used, report.lead.top.gain.value) == approx((10_653, 0.318), abs=0.001)
    assert (report.effect.contacted_rate.value, report.effect.holdout_rate.value) == approx((0.1667, 0.1052), abs=5e-5)
    assert "effect" in codes(report)


def test_catalogue_held_back_rows(reference):
    path, models = reference / "catalogue_scored.parquet", ["logistic.score", "rf.score"]
    report = run(path, "conversion", models, {"split": {"column": "train", "evaluate": 0}})
    assert (report.lead.top.gain.value, report.overall[1].auc.value) == approx((0.339552, 0.491575), abs=1e-6)
    texts = " ".join(note.text for note in report.notes)
    assert (
        "rf.score is not clearly better than random" in texts and "too few positives to tell whether logistic" in texts
    )
    everything = run(path, "conversion", models)
    assert everything.data.rows_used == everything.data.rows_read == report.data.rows_read


@pytest.mark.parametrize(
    ("name", "positive"),
    [
        ("asah.csv", "Poor"),
        ("bank_scored.csv", None),
        ("catalogue_scored.parquet", None),
        ("hillstrom_scored.csv", None),
        ("loans.csv", "CO"),
        ("telco_scored.csv", None),
        ("titanic_scored.csv", None),
        ("two_class_weighted.csv", "Class1"),
    ],
)
def test_init_then_run(reference, tmp_path, name, positive):
    config = tmp_path / "liftreport.yaml"
    cli("init", reference / name, "--to", config)
    assert ("TODO" in config.read_text()) == bool(positive)
    if positive:
        config.write_text(config.read_text().replace("  positive: ", f"  positive: {positive} "))
    if name == "asah.csv":  # its markers are measurements, and nothing shows which is meant as the score
        config.write_text(config.read_text().replace("score:     ", "score: wfns "))
    assert cli("run", config, "--format", "json").stdout.startswith("The top 20% of customers captures")


def hillstrom(reference, top, **settings):
    arms = {"column": "segment", "contacted": ["Mens E-Mail", "Womens E-Mail"], "holdout": "No E-Mail"}
    data = {"path": reference / "hillstrom_scored.csv", "control": arms | {"experiment": True, "aim": "more"}}
    models = ["score_uplift", "score_visit"]
    return liftreport.run({"data": data, "outcome": "visit", "models": models, "top": top, **settings})


def test_hillstrom_uplift(reference):
    report = hillstrom(reference, "20%")
    uplift, response = report.uplift
    assert (uplift.top.difference.value, response.top.difference.value) == approx((0.0924672, 0.0948954), abs=5e-8)
    assert (uplift.top.difference.error, uplift.top.extra.value) == approx((0.00936, 591.8), rel=5e-4)
    gap = report.comparison("score_visit", "extra").difference
    assert (gap.value, gap.high - gap.value) == approx((16, 130), abs=0.5)
    assert uplift.qini.value == approx(0.0051456, abs=5e-8) and uplift.qini.error == approx(0.00122, rel=0.01)
    assert [arm.difference.value for arm in report.effect.arms] == approx([0.0760, 0.0470], abs=5e-5)


def test_hillstrom_money(reference):
    report = hillstrom(reference, "30%", campaign={"kind": "response", "contact_cost": 0.15, "value_each": 3})
    net = report.campaign.likely_net
    assert (report.uplift[0].top.extra.value, report.effect.extra.value) == approx((810.0, 1312.7), abs=0.05)
    assert (net.value, net.low, net.high) == approx((990, 573, 1407), abs=0.5)
    assert report.document.status == "ready"


def test_census_three_years_on(reference):
    file = reference / "census_scored.parquet"
    settings = {"data": {"path": file, "where": "year = 2015"}, "current": {"where": "year = 2018"}}
    now = liftreport.run({**settings, "outcome": "employed", "models": ["predicted_probability"]}).current
    assert (now.rows, now.listed) == (10_000, 2000) and now.psi == approx(0.0095, abs=1e-4)
    assert (now.expected.value, now.expected.high - now.expected.value) == approx((1853, 28), abs=2)
    assert now.expected.low < 1868 < now.expected.high


def test_telco_profile(reference):
    scored, people = (pd.read_csv(reference / f"telco_{name}.csv") for name in ("scored", "customers"))
    rows = scored.merge(people[["customerID", "PaymentMethod", "gender"]])
    report = liftreport.evaluate(
        rows, outcome="Churn", scores="score_logit", profile=["gender", "PaymentMethod", "Contract"]
    )
    values = {each.column: each.information_value for each in report.profile}
    assert values == approx({"Contract": 3.256, "PaymentMethod": 1.198, "gender": 0.001}, abs=5e-4)
    check = next(each for each in report.profile[1].values if each.value == "Electronic check")
    assert (check.on_list, check.rows, check.index) == approx((319, 718, 319 / 423 / (718 / 2113)))
