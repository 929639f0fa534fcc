"""Experiments: each model's effect against a calculation by hand, and the verdicts that follow."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from support import codes, experiment, figures, groups, text

import liftreport

FRAME = experiment()
MORE = {"experiment": True, "aim": "more"}
SELL = {"kind": "response", "contact_cost": 8, "offer_cost": 10, "value_each": 100}


def report_of(frame=FRAME, control=MORE, scores=("uplift", "good"), **settings):
    return liftreport.evaluate(
        frame, outcome="y", scores=list(scores), control={"column": "group", **control}, **settings
    )


def by_hand(frame, score, depth):
    """The list's difference, each row's influence on it, and Qini."""
    t, y, w = (frame.group == "contact").to_numpy(), frame.y.to_numpy(), frame.w.to_numpy()
    tied = frame.groupby(score).w.sum()
    above = frame[score].map(tied[::-1].cumsum() - tied).to_numpy()
    tied = frame[score].map(tied).to_numpy()
    listed = np.clip((depth * w.sum() - above) / tied, 0, 1) * w
    m1, m0 = (np.average(y[side], weights=listed[side]) for side in (t, ~t))
    influence = np.where(t, listed * (y - m1) / listed[t].sum(), -listed * (y - m0) / listed[~t].sum())
    all1, all0, p = np.average(y[t], weights=w[t]), np.average(y[~t], weights=w[~t]), np.average(t, weights=w)
    g = all1 - all0 + t * (y - all1) / p - ~t * (y - all0) / (1 - p)
    return m1 - m0, influence, np.average(g * (0.5 - (above + tied / 2) / w.sum()), weights=w)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.sampled_from([0, 1, 5]), st.booleans())
def test_figures_equal_those_by_hand_in_any_row_order(seed, decimals, weighted):
    frame = experiment(2000, seed).round({"uplift": decimals, "good": decimals + 1})
    frame["w"] = np.random.default_rng(seed).uniform(0.5, 2, 2000) if weighted else 1.0
    report, shuffled = (report_of(rows, weight="w") for rows in (frame, frame.sort_values(["y", "group"])))
    if report.effect.strata > 1:  # by chance
        return
    (one, first, qini), (two, second, _) = (by_hand(frame, score, 0.2) for score in ("uplift", "good"))
    top, gap = report.uplift[0].top, report.comparison("good", "extra").difference
    assert (top.difference.value, report.uplift[0].qini.value, gap.value) == approx((one, qini, (two - one) * top.rows))
    assert gap.error == approx(np.hypot.reduce(first - second) * top.rows, rel=0.002)
    assert top.difference.error == approx(np.hypot.reduce(first), rel=0.08)
    for name in ("top", "qini"):
        found, expected = (pd.json_normalize(figures(each)["uplift"][0][name]).iloc[0] for each in (shuffled, report))
        assert found.tolist() == approx(expected.tolist())


def test_qini_of_a_long_ranking_is_all_but_exact(monkeypatch):
    frame = experiment(60_000).assign(uplift=lambda rows: rows.uplift + rows.good / 10)
    exact = report_of(frame).uplift[0].qini
    monkeypatch.setattr("liftreport.stats.qini.EXACT_UP_TO", 0)
    assert report_of(frame).uplift[0].qini.value == approx(exact.value, abs=exact.error / 1000)


UPLIFT_SCORE = groups(
    *(
        (score, group, 200, hits)
        for score, pair in {0: (60, 60), 0.05: (60, 50), 0.1: (60, 40), 0.2: (65, 25), 0.3: (70, 10)}.items()
        for group, hits in zip(("contact", "holdout"), pair, strict=True)
    )
)


@pytest.mark.parametrize("control", [{}, MORE], ids=["undeclared", "declared"])
def test_an_uplift_score_is_not_called_backwards(control):
    report = report_of(UPLIFT_SCORE, control, ["good"])
    assert (report.uplift[0].top.difference.value, report.effect.difference.value) == approx((0.3, 0.13))
    assert not {"backwards", "top_worse", "calibration"} & set(codes(report))
    if control:
        assert (report.headline, report.document.status) == (
            "Contacting the top 20% brings about 120 extra positives",
            "ready",
        )
    else:
        assert "+30.0 points, against +13.0 overall" in text(report, "ranks_effect")
        assert "experiment: true" in text(report, "ranks_effect")


def sure_and_persuadable():
    """A fifth buy anyway, and another fifth only if contacted."""
    rows = np.arange(10_000)
    sure, persuadable, contacted = rows % 5 == 0, rows % 5 == 1, rows // 5 % 2 == 0
    frame = pd.DataFrame({"y": sure | (persuadable & contacted), "group": np.where(contacted, "contact", "holdout")})
    noise = np.random.default_rng(0).normal(0, 0.3, (2, len(rows)))
    return frame.assign(response=sure + noise[0], uplift=persuadable + noise[1])


@pytest.mark.parametrize("control", [{}, MORE], ids=["undeclared", "declared"])
def test_the_uplift_model_wins_where_the_response_model_loses_money(control):
    report = report_of(sure_and_persuadable(), control, ["response", "uplift"], campaign=SELL)
    response, uplift = (each.plan.net for each in report.campaign.models)
    assert response < -20_000 and uplift > 130_000 and "plan_loses" in codes(report)
    assert "uplift is clearly better" in text(report, "model_better" if control else "effect_better")
    assert not {"model_wins", "model_worse", "other_model"} & set(codes(report))


def test_models_are_compared_although_few_respond_unasked():
    frame = FRAME.assign(y=FRAME.y * ((FRAME.group == "contact") | (FRAME.index < 100)))
    assert not report_of(frame).lead.judged and "no_clear_winner" not in codes(
        report_of(frame, scores=["uplift", "spend"])
    )
    assert text(report_of(frame, scores=["spend", "uplift"]), "model_better").startswith("uplift is clearly better")


def test_measured_money_for_both_kinds_and_with_each_rows_own_value():
    top = FRAME[FRAME.good > FRAME.good.quantile(0.8)]
    contacted, held = (top[top.group == group] for group in ("contact", "holdout"))
    gained = (contacted.y * contacted.spend).mean() - (held.y * held.spend).mean()
    for kind, net in (
        ("response", gained - 10 * contacted.y.mean()),
        ("retention", -gained - 10 * (1 - contacted.y.mean())),
    ):
        terms = SELL | {"kind": kind, "value_each": "spend", "fixed_cost": 500, "audience": 80_000}
        money = report_of(control={"experiment": True}, scores=["good"], campaign=terms).campaign
        assert (money.basis, money.plan.net) == ("measured_effect", approx((net - 8) * 16_000 - 500))


def test_fewer_is_the_mirror_image_of_more():
    gates = [{"metric": "extra", "min": 200}, {"metric": "extra", "model": "good", "against": "uplift", "max_drop": 20}]
    more, fewer = report_of(gates=gates), report_of(FRAME.assign(y=1 - FRAME.y), MORE | {"aim": "fewer"}, gates=gates)
    assert fewer.uplift[0].top.extra.value == approx(-more.uplift[0].top.extra.value)
    assert fewer.uplift[0].qini.value == approx(more.uplift[0].qini.value)
    assert [gate.status for gate in fewer.gates] == [gate.status for gate in more.gates] == ["passed", "failed"]
    assert fewer.gates[0].value == approx(more.gates[0].value) and codes(fewer) == codes(more)


def test_a_gate_tests_a_segments_own_list():
    gate = {"metric": "extra", "segment": {"region": "North"}, "min": 10_000}
    north = report_of(FRAME[FRAME.region == "North"]).uplift[0].top.extra.value
    assert [(each.status, each.value) for each in report_of(gates=[gate]).gates] == [("failed", approx(north))]


def test_harm_in_part_of_the_list_is_named():
    lines = [(score, "contact", 1000, 300 if score > 2 else 140) for score in range(10)]
    frame = groups(*lines, *((score, "holdout", 1000, 200) for score in range(10)))
    assert text(report_of(frame, scores=["good"]), "harm_in_list").startswith("Contact does harm in deciles 8 to 10")
    backwards = report_of(frame, scores=["good"], likeliest="low")
    assert (backwards.headline, backwards.document.status) == ("Contacting the top 20% does harm", "unfit")


def test_with_an_audience_the_plan_is_scaled_and_the_test_itself_is_not():
    plain, scaled = (report_of(campaign=SELL | more) for more in ({}, {"audience": 80_000}))
    assert f"about {plain.uplift[0].top.extra.value * 10:,.0f} extra" in scaled.headline
    assert text(scaled, "effect") == text(plain, "effect") and scaled.uplift[0].top == plain.uplift[0].top


@pytest.mark.parametrize(
    ("frame", "changes", "words"),
    [
        (FRAME, {"control": {"experiment": True}}, "needs an aim"),
        (FRAME, {"control": {}, "gates": [{"metric": "extra", "min": 5}]}, "extra needs an aim"),
        (FRAME, {"gates": [{"metric": "extra", "min": "5%"}]}, "not a share"),
        (FRAME.assign(group=FRAME.group.where(FRAME.index > 9, "")), {}, "but 10 are neither"),
        (FRAME.assign(group=""), {}, "no row was contacted"),
        (FRAME.assign(group=np.where(FRAME.uplift > 0, FRAME.group, "holdout")), {}, "some of both at every score"),
        (FRAME.assign(y=FRAME.y * (FRAME.group == "contact")), {}, "too few respond unasked"),
        (FRAME, {"top": "30 rows"}, "Give a longer list"),
    ],
)
def test_what_is_no_experiment_is_refused(frame, changes, words):
    with pytest.raises(liftreport.InputError, match=words):
        report_of(frame, **changes)
