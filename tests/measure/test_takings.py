"""The slider's money for a model or segment is that of a run with that model first, on that segment alone."""

import json

import numpy as np
import pytest
from support import customers, experiment, project

import liftreport

SCORES = {"First": "good", "Second": "weak"}
TERMS = {"contact_cost": 2, "offer_cost": 5, "fixed_cost": 300, "budget": 5000, "value_each": 90}
RATE = TERMS | {"success_rate": "30%"}
CONTROL = {"control": {"column": "group"}}
CASES = {
    "retention": (customers(3000), {"campaign": RATE | {"kind": "retention"}}),
    "own worth": (customers(3000), {"campaign": RATE | {"kind": "response", "value_each": "spend"}}),
    "weights": (customers(3000), {"campaign": RATE | {"kind": "response"}, "weight": "spend"}),
    "measured": (experiment(), {"campaign": TERMS | {"kind": "response"}, **CONTROL}),
    "measured worth": (experiment(), {"campaign": TERMS | {"kind": "response", "value_each": "spend"}, **CONTROL}),
}


def assert_same(takings, lists):
    for name in ("rows", "cost", "net"):
        assert getattr(takings, name) == pytest.approx([getattr(each, name) for each in lists]), name


@pytest.mark.parametrize("case", CASES)
def test_each_view_has_the_money_of_its_own_run(case):
    frame, settings = CASES[case]
    money = liftreport.evaluate(frame, outcome="y", scores=SCORES, segments=["region"], **settings).campaign
    assert len(money.takings) == 7 and (money.basis == "measured_effect") == case.startswith("measured")
    for takings in money.takings:
        rows = frame[frame.region == takings.segment.value] if takings.segment else frame
        alone = liftreport.evaluate(rows, outcome="y", scores=SCORES[takings.model], **settings).campaign
        assert_same(takings, alone.curve)
        assert takings.low[9:] == pytest.approx([each.likely_net.low for each in alone.curve[9:]], rel=0.02, abs=20)


def test_a_segment_gets_its_share_of_the_audience_and_bears_the_whole_fixed_cost():
    frame, campaign = customers(3000), RATE | {"kind": "response", "audience": 30_000}
    report = liftreport.evaluate(frame, outcome="y", scores="good", segments=["region"], campaign=campaign)
    for takings in report.campaign.takings:
        outcomes = frame[frame.region == takings.segment.value].sort_values("good").y
        assert takings.rows[-1] == len(outcomes) * 10
        assert takings.net[-1] == pytest.approx(10 * (outcomes.sum() * (0.3 * 90 - 5) - len(outcomes) * 2) - 300)


def test_a_measured_success_rate_holds_in_each_segment():
    frame = experiment(30_000)
    frame["group"] = np.where(frame.good > frame.good.median(), frame.group, "not listed")
    control = {"column": "group", "contacted": "contact", "holdout": "holdout", "not_listed": "not listed"}
    campaign = {"kind": "response", "contact_cost": 2, "value_each": 90}
    settings = {"scores": "good", "segments": ["region"], "control": control, "campaign": campaign}
    money = liftreport.evaluate(frame, outcome="y", **settings).campaign
    assert money.basis == "measured_rate"
    assert sum(each.net[-1] for each in money.takings) == pytest.approx(money.curve[-1].net)
    assert all((each.low < each.net).all() for each in money.takings)


def test_a_run_for_json_alone_skips_the_segments_and_stores_the_same_figures_and_history(tmp_path):
    frame, campaign = experiment(), TERMS | {"kind": "response"}
    kept = {}
    for formats in ("json", "json,html"):
        (folder := tmp_path / formats).mkdir()
        settings = {"segments": ["region"], "campaign": campaign, "period": "2026-01", "history": "history"}
        config = project(folder, frame, data={"path": "data.csv", **CONTROL}, **settings)
        report = liftreport.run(config, out=folder / "out", formats=formats)
        assert len(report.campaign.takings) == 3 * ("html" in formats)
        record = json.loads(next((folder / "history").glob("*/*.json")).read_text())
        kept[formats] = report.publication.figures_json, record["figures"]
    assert kept["json"] == kept["json,html"]
    page = liftreport.load(tmp_path / "json" / "out").save(tmp_path / "later.html").read_text()
    assert "These results hold no money for this choice." in page
