from fractions import Fraction

import by_hand
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from support import codes, customers, text

import liftreport

FRAME = customers(3000)
TERMS = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500, "success_rate": "30%"}


def report_of(frame=FRAME, scores="good", top="20%", **terms):
    return liftreport.evaluate(frame, outcome="y", scores=scores, top=top, campaign=TERMS | terms)


@given(
    st.lists(
        st.tuples(st.integers(0, 1), st.integers(0, 9), st.integers(0, 900), st.integers(1, 5)), min_size=5, max_size=30
    ).filter(lambda rows: len({row[0] for row in rows}) == 2),
    st.sampled_from(["retention", "response"]),
    st.tuples(st.integers(0, 20), st.integers(0, 90), st.integers(0, 200), st.integers(0, 100)),
    st.booleans(),
)
def test_net_return_agrees_with_a_row_by_row_sum(rows, kind, prices, weighted):
    frame = pd.DataFrame(rows, columns=["y", "s", "worth", "w"])
    contact, offer, fixed, percent = prices
    terms = {
        "kind": kind,
        "contact_cost": contact,
        "offer_cost": offer,
        "fixed_cost": fixed,
        "value_each": "worth",
        "success_rate": f"{percent}%",
    }
    money = liftreport.evaluate(
        frame, outcome="y", scores="s", weight="w" if weighted else None, campaign=terms
    ).campaign

    def net(depth):
        total = -fixed
        shares = by_hand.share_above(list(frame.s), depth, list(frame.w) if weighted else None)
        for (y, _, worth, weight), share in zip(rows, shares, strict=True):
            changed = y * percent / 100
            takes_offer = changed + 1 - y if kind == "retention" else y
            total += share * (weight if weighted else 1) * (changed * worth - contact - takes_offer * offer)
        return total

    assert money.plan.net == approx(net(Fraction(1, 5)), abs=1e-6)
    assert [plan.net for plan in money.curve] == approx([net(Fraction(k, 100)) for k in range(1, 101)], abs=1e-6)


@pytest.mark.parametrize("engine", ["memory", "reduce"])
@pytest.mark.parametrize("sampling", [{}, {"weight": "w"}, {"count": "w"}, {"population_rate": 0.05}], ids=str)
def test_money_ranges_agree_with_the_row_by_row_influence(sampling, engine):
    frame = FRAME[:900].assign(w=np.arange(900) % 3 + 1, worth=FRAME.spend * 6)
    terms = TERMS | {"value_each": "worth"}
    report = liftreport.evaluate(frame, outcome="y", scores=["good", "weak"], campaign=terms, engine=engine, **sampling)
    if "count" in sampling:
        frame = frame.loc[frame.index.repeat(frame.w)]
    y, w = frame.y.to_numpy(), frame.w.to_numpy() if "weight" in sampling else np.ones(len(frame))
    if "population_rate" in sampling:
        w = np.where(y, 0.05 / y.mean(), 0.95 / (1 - y.mean()))
    x = y * 0.3 * frame.worth.to_numpy() - 5 - 40 * (1 - y + 0.3 * y)

    def error(h):
        groups = [y == 0, y == 1] if "population_rate" in sampling else [y >= 0]
        return sum((w[g] ** 2 * (h[g] - np.average(h[g], weights=w[g])) ** 2).sum() for g in groups) ** 0.5

    good, weak = (by_hand.net_influence(x, frame[name].to_numpy(), w, 0.2) for name in ("good", "weak"))
    assert report.campaign.likely_net.error == approx(error(good), rel=0.005)
    assert report.comparison("weak", "net").difference.error == approx(error(weak - good), rel=0.005)


def test_the_best_depth_is_the_highest_that_clearly_pays():
    money = report_of().campaign
    assert money.best.net == max(plan.net for plan in money.curve)
    assert money.best.likely_net.low < money.best.net < money.best.likely_net.high
    # One customer far down the list is worth more than all others: a higher return, which could well be luck.
    lucky = FRAME.index == FRAME[FRAME.y == 1].good.idxmin()
    report = report_of(FRAME.assign(worth=np.where(lucky, 10**7, 500)), value_each="worth")
    assert report.campaign.best.rows == money.best.rows and report.campaign.curve[-1].net > report.campaign.best.net
    assert "Of the depths that clearly pay" in text(report, "best_depth")


def test_a_list_shorter_than_one_percent_can_be_the_best():
    frame = pd.DataFrame({"good": -np.arange(100_000), "y": np.arange(100_000) < 200})
    assert report_of(frame, contact_cost=60).campaign.best.rows == 200


def test_top_best_leads_with_the_best_list_that_the_budget_covers():
    usual, best = (report_of(top=top, budget=300_000, audience=200_000) for top in ("20%", "best"))
    assert usual.campaign.over_budget and best.campaign.plan == best.campaign.best == usual.campaign.best
    assert best.lead.top.gain.value == best.campaign.plan.gain and best.document.badge == "Ready to use"
    assert best.headline.startswith(f"The top {best.campaign.plan.depth:.1%} of")
    more = best.campaign.more_budget
    assert more.plan == report_of(audience=200_000).campaign.best
    assert more.extra_net.low < more.extra_net.value == approx(more.plan.net - best.campaign.plan.net)
    assert f"A budget of ${more.plan.cost:,.0f} would pay for" in text(best, "more_budget")


def test_the_usual_depth_gives_way_only_if_it_is_over_budget():
    assert report_of(top=None, budget=9000).campaign.plan == report_of(top="best", budget=9000).campaign.plan
    assert report_of(top=None, budget=25_000).lead.top.depth == 0.2


def test_top_best_without_a_depth_that_pays_shows_the_usual_one():
    report = report_of(top="best", value_each=20)
    assert report.lead.top.depth == 0.2 and text(report, "no_depth_pays").startswith("No depth clearly pays")


def test_each_edition_has_its_own_best_depth_within_its_share():
    editions = [{"name": name, "only": {"region": name}} for name in ("North", "South")]
    settings = {"campaign": TERMS | {"budget": 9000}, "top": "best", "editions": editions}
    for edition in liftreport.evaluate(FRAME, outcome="y", scores="good", **settings).editions.values():
        assert edition.campaign.plan == edition.campaign.best and not edition.campaign.over_budget


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"top": "best"}, "needs `campaign`"),
        ({"top": "best", "campaign": TERMS, "gates": [{"metric": "lift", "min": 2}]}, "its own `top`"),
        ({"split": {"column": "region", "evaluate": "North"}, "campaign": TERMS | {"fixed_cost": 9}}, "`audience`"),
        ({"population_rate": 0.02, "campaign": TERMS | {"budget": 900}}, "`audience`"),
    ],
)
def test_settings_that_would_mislead_are_refused(settings, words):
    with pytest.raises(liftreport.InputError, match=words):
        liftreport.evaluate(FRAME, outcome="y", scores="good", **settings)


def test_a_sample_with_its_audience_gives_the_return_on_all_rows():
    frame = customers(50_000).assign(part=lambda rows: np.where(rows.index % 5, "train", "test"))
    terms, split = TERMS | {"fixed_cost": 200_000}, {"column": "part", "evaluate": "test"}
    whole = liftreport.evaluate(frame, outcome="y", scores="good", campaign=terms).campaign
    sample = liftreport.evaluate(frame, outcome="y", scores="good", campaign=terms | {"audience": 50_000}, split=split)
    assert 0 < sample.campaign.likely_net.low < whole.plan.net < sample.campaign.likely_net.high


def test_after_a_holdout_a_response_campaign_adds_to_those_who_respond_unasked():
    """One in 50 responds unasked, and five in 50 if contacted: a success rate of 80%."""
    rows = np.arange(20_000)
    group = np.where(rows >= 4000, "", np.where(rows // 50 % 2, "contact", "holdout"))
    y = rows % 50 < np.where(group == "contact", 5, 1)
    frame = pd.DataFrame({"y": y, "good": (rows < 4000) * 1.5, "group": group})
    terms = {"kind": "response", "contact_cost": 2, "offer_cost": 10, "value_each": 100, "success_rate": "80%"}
    money = liftreport.evaluate(frame, outcome="y", scores="good", control={"column": "group"}, campaign=terms).campaign
    assert money.plan.net == approx(320 * 100 - 400 * 10 - 4000 * 2)
    assert 80 / (1 - money.break_even) * 90 == approx(80 * 100 + 4000 * 2)


def test_break_even_and_the_near_best_range():
    money = report_of().campaign
    assert report_of(success_rate=money.break_even).campaign.plan.net == approx(0, abs=1e-6)
    low, high = money.near_best
    assert low < money.best.depth < high
    assert min(plan.net for plan in money.curve if low <= plan.depth <= high) >= 0.95 * money.best.net
    assert money.random.positives == approx(FRAME.y.sum() * 0.2) and money.plan.roi == money.plan.net / money.plan.cost


def test_a_budget_caps_the_depth_at_the_last_row_that_fits():
    report = report_of(budget=9000)
    best = report.campaign.best
    assert best.cost <= 9000 < report_of(top=f"{best.rows + 1:.0f} rows").campaign.plan.cost
    assert report.campaign.over_budget and "over_budget" in codes(report) and report.document.badge == "Use with care"
    assert "covers no list" in " ".join(note.text for note in report_of(budget=10, fixed_cost=50).notes)


def test_audience_scales_counts_and_money_but_not_fixed_cost():
    small, large = report_of(fixed_cost=100).campaign, report_of(fixed_cost=100, audience=300_000).campaign
    assert (large.plan.rows, large.plan.net + 100) == approx((60_000, (small.plan.net + 100) * 100))
    odd = report_of(FRAME[:2113], audience=5174)
    assert (odd.campaign.plan.rows, odd.campaign.plan.gain) == approx((1035, odd.lead.top.gain.value))
    report = report_of(top="6000 rows", audience=300_000)
    assert (report.campaign.plan.rows, report.lead.top.rows) == (6000, 60)


def test_it_can_say_that_no_depth_pays():
    report = report_of(value_each=20)
    assert report.campaign.best is None and report.campaign.break_even is None and "no_depth_pays" in codes(report)


def test_the_money_difference_between_models():
    good, weak = report_of(scores=["good", "weak"]).campaign.models
    assert weak.difference.value == approx(report_of(scores="weak").campaign.plan.net - good.plan.net)
    assert weak.difference.low < weak.difference.value < weak.difference.high < 0


def test_no_campaign_no_money(tmp_path):
    report = liftreport.evaluate(FRAME, outcome="y", scores="good")
    assert report.to_dict()["campaign"] is None and "$" not in report.save(tmp_path / "a.md").read_text()


def test_value_weights_only_what_is_captured():
    frame = FRAME.assign(spend=FRAME.spend.mask(FRAME.index < 50))
    report = liftreport.evaluate(frame, outcome="y", scores="good", value="spend")
    top, at_risk = frame.nlargest(600, "good"), frame.y * frame.spend
    assert (report.lead.top.rows, report.lead.top.value_gain) == approx((600, at_risk[top.index].sum() / at_risk.sum()))
    assert report.data.blank_values == {"spend": frame.y[:50].sum()}


@pytest.mark.parametrize(("kind", "held", "contacted"), [("retention", 0.4, 0.3), ("response", 0.3, 0.4)])
def test_measured_success_rate(kind, held, contacted):
    y = np.r_[np.arange(1000) < held * 1000, np.arange(1000) < contacted * 1000]
    frame = pd.DataFrame({"y": y, "s": np.arange(2000) % 7, "group": ["holdout"] * 1000 + ["contact"] * 1000})
    report = liftreport.evaluate(
        frame, outcome="y", scores="s", control={"column": "group"}, campaign=TERMS | {"kind": kind}
    )
    rate = report.effect.success_rate
    # The usual log-ratio interval, from 15.3% to 33.6%.
    assert (rate.value, rate.low, rate.high) == approx((0.25, 0.153, 0.336), abs=0.002)
    assert abs(report.effect.extra.value) == approx(100)
    assert report.effect.bins[-1].cum_extra == approx(report.effect.extra.value)
