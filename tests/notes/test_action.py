"""Page 1 says what to do where the figures support it, and what changed since last time."""

import pandas as pd
import pytest
from page_support import CAMPAIGN
from support import codes, customers, deciles, experiment, text

import liftreport
from liftreport.formats.files import render

FRAME = customers(6000)
STEPS = deciles(0.6, 0.5, 0.4, 0.3, 0.02, 0.02, 0.02, 0.02, 0.02, 0.02)
SELL = {"kind": "response", "contact_cost": 10, "value_each": 200, "success_rate": "50%"}
"""On STEPS, the deciles net 50,000, 40,000, 30,000, 20,000, and then -8,000 each."""


def report_of(frame=FRAME, scores="good", **settings):
    return liftreport.evaluate(frame, outcome="y", scores=scores, **settings)


@pytest.mark.parametrize(
    ("top", "terms", "advice"),
    [
        ("20%", {}, "Contact the top 4,000, not 2,000: that earns about $50,000 more"),
        ("90%", {}, "Contact the top 4,000, not 9,000: that earns about $40,000 more"),
        ("40%", {}, "Contact the top 4,000: that earns about $140,000"),
        ("best", {}, "Contact the top 4,000: that earns about $140,000"),
        ("43%", {}, "Contact the top 4,300, as planned: that earns about $138,000"),
        (
            "20%",
            {"budget": 30_000},
            "Contact the top 3,000, not 2,000: it fits the budget and earns about $30,000 more",
        ),
        ("40%", {"budget": 30_000}, "Contact the top 3,000, not 4,000: it fits the budget and earns about $120,000"),
        ("20%", {"audience": 100_000}, "Contact the top 40,000, not 20,000: that earns about $500,000 more"),
    ],
)
def test_the_advice_is_the_heading_of_the_decision(top, terms, advice):
    decision = report_of(STEPS, top=top, campaign=SELL | terms).document.decision
    assert decision.heading == advice and decision.topic.startswith("How far down the list to go")


def test_a_best_list_that_leads_by_chance_does_not_replace_the_plan():
    report = report_of(
        deciles(0.6, 0.5, 0.4, 0.16, *[0.02] * 6, rows=100), top="30%", campaign=SELL | {"fixed_cost": 3000}
    )
    assert report.campaign.best.rows > 300 and "top 300, as planned" in text(report, "action")
    assert text(report, "best_depth").endswith("The lead over your plan could be chance.")


def test_without_costs_it_only_says_who_comes_first():
    report = report_of(STEPS)
    assert text(report, "action") == (
        f"Start with the top 2,000: they include as many positives as {round(1100 / 0.192, -1):,.0f} picked at random."
    )
    decision = report.document.decision
    assert "score of" in decision.footnote and "score of" not in " ".join(decision.intro)


def test_an_experiment_says_what_the_list_adds_to_a_random_one():
    report = report_of(experiment(), "uplift", control={"column": "group", "experiment": True, "aim": "more"})
    ahead = report.uplift[0].top.extra.value - report.uplift[0].at_random
    assert text(report, "action").startswith(f"Contact the top 1,600 first: that brings about {ahead:.0f} more")


@pytest.mark.parametrize(
    "settings",
    [
        {"frame": customers(2000, signal=0.01)},
        {"frame": FRAME[:100]},
        {"frame": FRAME.assign(good=FRAME.y + FRAME.good), "campaign": CAMPAIGN},
        {"gates": [{"metric": "lift", "min": 9}], "campaign": CAMPAIGN},
        {"campaign": CAMPAIGN | {"contact_cost": 500}},
        {"scores": ["weak", "good"], "campaign": CAMPAIGN},
        {"frame": FRAME.assign(group=["contact", "holdout"] * 3000), "control": {"column": "group", "aim": "more"}},
    ],
    ids=["random", "few", "leak", "failed", "nothing pays", "a better model", "contact did nothing"],
)
def test_there_is_no_advice_that_the_figures_do_not_support(settings):
    report = report_of(**settings)
    assert "action" not in codes(report) and "How far down" in report.document.decision.heading


def test_the_last_campaign_and_the_next_have_a_label_each():
    frame = experiment(20_000).assign(group=lambda rows: rows.group.where(rows.good > 0.2))
    frame["y"] = frame.y.where(frame.group.notna(), customers(20_000).y)
    report = report_of(frame, control={"column": "group"}, campaign=SELL | {"success_rate": None})
    document, page = report.document, render(report.publication, "html").decode()
    assert document.topic == "Last campaign" and "Next campaign" in document.decision.topic + document.decision.heading
    assert page.index(">Last campaign<") < page.index("<h1") < page.index(">Next campaign")


def monthly(*gains):
    """A month for each gain in the top fifth, with 2,000 positives in 10,000 rows."""
    months = [
        deciles(*[gain] * 2, *[(1 - gain) / 4] * 8).assign(day=f"2026-{month:02}-01")
        for month, gain in enumerate(gains, 1)
    ]
    return report_of(pd.concat(months), date="day")


@pytest.mark.parametrize(
    ("gains", "value", "label"),
    [
        ((0.5, 0.6), "+10.0", "points since Jan 2026, when it reached 50.0%: a clear rise"),
        ((0.6, 0.5), "−10.0", "points since Jan 2026, when it reached 60.0%: a clear fall"),
        ((0.5, 0.512), "+1.2", "points since Jan 2026, when it reached 50.0%: no clear change"),
        ((0.6, 0.52, 0.5), "−2.0", "points since Feb 2026, when it reached 52.0%: clearly below Jan 2026"),
    ],
)
def test_a_monthly_report_has_the_change_among_its_four_figures(gains, value, label):
    tiles = monthly(*gains).document.figures
    assert len(tiles) == 4 and (tiles[2].value, tiles[2].label) == (value, label)


def test_a_monthly_experiment_has_the_change_in_the_effect():
    frame = pd.concat([experiment(seed=month).assign(day=f"2026-0{month}-01") for month in (1, 2)])
    report = report_of(frame, "uplift", date="day", control={"column": "group", "experiment": True, "aim": "more"})
    before, now = (point.uplift.value * 100 for point in report.lead_trend)
    tile = report.document.figures[2]
    assert tile.value == f"{now:+.1f}"
    assert tile.label == f"points of effect now, against {before:+.1f} in Jan 2026: no clear change"


def test_the_trend_draws_each_curve_once_and_lists_every_month():
    (trend,) = monthly(*(0.5 + month / 250 for month in range(12))).document.sections["trend"]
    assert [chart.title for chart in trend.charts] == ["Gain in top 20%", "Rate of positives"]
    assert [row.cells[0].text for row in trend.tables[0].rows] == trend.charts[0].x.names
    assert len(trend.tables[0].rows) == 12
