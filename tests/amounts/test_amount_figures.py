"""An outcome that is an amount: published answers, the definitions by hand, and the yes-or-no report."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from amount_support import amounts, spenders
from by_hand import share_above
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from support import experiment

import liftreport

ENGINES = pytest.mark.parametrize("engine", ["memory", "reduce"])


def gini_by_hand(amount, scores, weight):
    """Gini, and each row's influence on it, from every pair of rows."""

    def concentration(key):
        below = (np.sign(key[:, None] - key) + 1) / 2
        rank = below @ weight / weight.sum()
        pushed_up = ((1 - below) @ amount - amount @ rank) / weight.sum()
        return amount @ (rank - 0.5), amount * (rank - 0.5) + weight * pushed_up

    (own, influence), (perfect, perfect_influence) = concentration(scores), concentration(amount / weight)
    return own / perfect, (influence - own / perfect * perfect_influence) / perfect


@ENGINES
def test_cdnow(reference, engine):
    report = amounts(pd.read_csv(reference / "cdnow_scored.csv"), ["pred_spend", "past_spend"], "spend", engine=engine)
    predicted, past = report.overall
    assert (predicted.gini.value, predicted.top.gain.value) == approx((0.671901, 0.672057), abs=1e-6)
    assert (predicted.gini.error, predicted.top.gain.error) == approx((0.0277, 0.0230), abs=1e-4)
    assert (past.gini.value, past.top.gain.value) == approx((0.680131, 0.662636), abs=1e-6)
    assert predicted.auc.value is None and predicted.ks.value is None


@pytest.mark.parametrize(("engine", "within"), [("memory", 1e-6), ("reduce", 1e-4)])
def test_datacar_with_exposure(reference, engine, within):
    frame = pd.read_parquet(reference / "datacar_scored.parquet")
    glm, age = amounts(frame, ["rate_glm", "rate_age"], "claimcst0", exposure="exposure", engine=engine).overall
    assert (glm.gini.value, age.gini.value) == approx((0.131610, 0.133672), abs=within)
    assert glm.gini.error == approx(0.0247, abs=1e-4)
    assert (glm.rows, glm.positives) == approx((frame.exposure.sum(), frame.claimcst0.sum()))


@ENGINES
def test_hillstrom_spend(reference, engine):
    control = {"column": "treated", "contacted": 1, "holdout": 0}
    frame = pd.read_csv(reference / "hillstrom_scored.csv")
    top = amounts(frame, "score_uplift", "spend", control=control, engine=engine).uplift[0].top
    assert top.difference.value == approx(1.0086244, abs=1e-7)
    assert top.difference.error == approx(0.446, abs=0.08)  # the range is lopsided, with so few buyers


@ENGINES
@settings(max_examples=15, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10_000), decimals=st.integers(0, 3), exposed=st.booleans(), lowest=st.sampled_from([0, -30]))
def test_the_figures_are_those_of_the_definitions(engine, seed, decimals, exposed, lowest):
    frame = spenders(200, seed).round({"good": decimals + 1, "weak": decimals + 1})
    frame["revenue"] = frame.y * (frame.spend.round(-1) + lowest) + (seed % 3 == 0) * 5
    frame["years"] = np.random.default_rng(seed).choice([0.25, 0.5, 1], 200) if exposed else 1.0
    report = amounts(frame, ["good", "weak"], exposure="years" if exposed else None, engine=engine)
    amount, years = frame.revenue.to_numpy(), frame.years.to_numpy()
    (good, of_good), (weak, of_weak) = (
        gini_by_hand(amount, frame[name].to_numpy(), years) for name in ("good", "weak")
    )
    listed = share_above(list(frame.good), Fraction(1, 5), list(years) if exposed else None)
    lead, gap = report.lead, report.comparison("weak", "gini").difference
    assert (lead.top.positives, lead.top.gain.value) == approx((listed @ amount, listed @ amount / amount.sum()))
    assert (lead.positives, lead.base_rate) == approx((amount.sum(), amount.sum() / years.sum()))
    assert sum(each.positives for each in lead.bins) == approx(amount.sum())
    assert (lead.gini.value, gap.value) == approx((good, weak - good))
    errors = [np.std(each, ddof=1) * 200**0.5 for each in (of_good, of_weak - of_good)]
    assert [lead.gini.error, gap.error] == approx(errors, rel=2e-3)


@ENGINES
def test_ones_and_zeros_give_the_yes_or_no_figures(engine):
    frame = experiment(4000).round({"weak": 1}).assign(w=lambda rows: rows.spend / 50)
    shared = {"segments": "region", "weight": "w", "control": {"column": "group", "aim": "more"}, "engine": engine}
    shared["campaign"] = {"kind": "response", "contact_cost": 1, "offer_cost": 2, "value_each": 20}
    as_amount = amounts(frame, ["good", "weak"], "y", **shared)
    usual = liftreport.evaluate(frame, outcome="y", scores=["good", "weak"], **shared)

    def figures(report):
        estimates = [each for item in report.evaluations for each in (item.top.gain, item.top.lift, item.gini)]
        estimates += [each for item in report.uplift for each in (item.top.extra, item.qini)]
        estimates += [report.effect.extra, report.effect.net, report.campaign.likely_net]
        return [each.value for each in estimates], [each.error for each in estimates]

    assert figures(as_amount)[0] == approx(figures(usual)[0])
    assert figures(as_amount)[1] == approx(figures(usual)[1], rel=0.02)


@pytest.mark.parametrize("exposure", [None, "years"])
def test_a_count_stands_for_so_many_rows(exposure):
    frame = spenders(600).assign(n=np.resize([1, 2, 3], 600), years=np.resize([0.5, 1], 600))
    counted = amounts(frame, count="n", exposure=exposure).lead
    repeated = amounts(frame.loc[frame.index.repeat(frame.n)], exposure=exposure).lead
    for part in (lambda item: item.gini, lambda item: item.top.gain, lambda item: item.bins[2].likely_rate):
        assert vars(part(counted)) == approx(vars(part(repeated)))
    assert counted.rows == approx(repeated.rows)


def test_the_engines_agree_on_many_rows_and_in_every_segment():
    frame = spenders(60_000).assign(revenue=lambda rows: rows.revenue * rows.good)
    memory, reduced = (
        amounts(frame, ["good", "weak"], segments="region", engine=name) for name in ("memory", "reduce")
    )
    assert reduced.lead.approximate
    for one, two in zip(memory.evaluations, reduced.evaluations, strict=True):
        assert one.top.gain.value == approx(two.top.gain.value, rel=1e-9)
        assert vars(one.gini) == approx(vars(two.gini), abs=1e-4)


@ENGINES
def test_the_double_lift_groups_go_by_the_ratio_of_the_predictions(engine):
    frame = spenders(1000).assign(good=lambda rows: rows.good * 80, weak=lambda rows: rows.weak * 70)
    found = amounts(frame, ["good", "weak"], engine=engine).double_lift
    means = frame.groupby(pd.qcut(-frame.weak / frame.good, 5), observed=True)[["revenue", "weak", "good"]].mean()
    scaled = means / means.mean() * frame.revenue.mean()
    assert (found.model, found.against) == ("weak", "good")
    assert np.array([(b.actual.value, b.predicted, b.predicted_against) for b in found.bins]) == approx(scaled.values)
    assert amounts(spenders(), ["good", "weak"]).double_lift is None  # probabilities predict no amount


@ENGINES
def test_above_makes_a_yes_or_no(engine):
    frame = spenders().assign(big=lambda rows: rows.revenue > 50).drop(columns="y")
    made = liftreport.evaluate(frame, outcome="revenue", above=50, scores="good", engine=engine)
    assert made.lead == liftreport.evaluate(frame, outcome="big", scores="good", engine=engine).lead
