"""The rows by which two lists differ, against pandas; and the page of a retrain."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from page_support import CAMPAIGN
from pytest import approx
from support import codes, customers, text

import liftreport

FRAME = customers(2000).assign(w=lambda rows: rows.spend / 50, n=lambda rows: rows.index % 4 + 1)
RETRAIN = [{"metric": "gain", "against": "good", "max_drop": 0.02}]


def report_of(frame=FRAME, scores=("weak", "good"), **more):
    return liftreport.evaluate(frame, outcome="y", scores=list(scores), **more)


def on_list(scores, weights, size):
    """Each row's share of a place: 1, 0, or the same fraction for all who tie for the last."""
    tied = weights.groupby(scores).sum().sort_index(ascending=False)
    return scores.map(((size - (tied.cumsum() - tied)) / tied).clip(0, 1))


@settings(max_examples=40)
@given(
    st.sampled_from(["memory", "reduce"]),
    st.sampled_from([{}, {"weight": "w"}, {"count": "n"}]),
    st.sampled_from([1, 2, 12]),
    st.sampled_from([1, 12]),
    st.sampled_from(["3%", "20%", "71%"]),
)
def test_swaps_are_those_by_hand(engine, sampling, good_decimals, weak_decimals, top):
    frame = FRAME.round({"good": good_decimals, "weak": weak_decimals})
    report = report_of(frame, engine=engine, top=top, **sampling)
    weights = frame[next(iter(sampling.values()))] if sampling else pd.Series(1.0, frame.index)
    change = on_list(frame.good, weights, report.lead.top.rows) - on_list(frame.weak, weights, report.lead.top.rows)
    come_in, drop_out = weights * change.clip(lower=0), weights * -change.clip(upper=0)
    counts = {"rows": come_in.sum(), "positives_in": come_in @ frame.y, "positives_out": drop_out @ frame.y}
    assert report.to_dict()["swaps"] == [
        approx({"model": "good", "against": "weak", "class": None, **counts}, abs=1e-6)
    ]


@pytest.mark.parametrize("engine", ["memory", "reduce"])
def test_models_that_rank_alike_swap_nobody_even_in_a_tie(engine):
    frame = FRAME.assign(good=FRAME.good.round(1)).assign(weak=lambda rows: rows.good**2)
    report = report_of(frame, engine=engine, gates=RETRAIN, weight="w")
    assert report.lead.top.tie and report.swaps[0].rows == 0 and "would stay the same" in text(report, "swaps")


def test_a_retrain_names_the_failed_model_draws_both_and_says_how_the_list_would_change():
    report = report_of(gates=RETRAIN)
    new, old = (set(FRAME[name].nlargest(400).index) for name in ("weak", "good"))
    rows, found_in, found_out = len(new - old), FRAME.y[list(new - old)].sum(), FRAME.y[list(old - new)].sum()
    assert report.headline == "weak failed a check" and "action" not in codes(report)
    assert [line.label for line in report.document.chart.lines if line.role == "model"] == ["weak", "good"]
    assert text(report, "swaps") == (
        f"With weak in place of good, {rows / 400:.0%} of the list would be new. The {rows} who come in include "
        f"{found_in} positives ({found_in / rows:.0%}); "
        f"those who drop out include {found_out} ({found_out / rows:.0%})."
    )
    assert "swaps" in [note.code for note in report.document.notes[:2]]
    scaled = report_of(gates=RETRAIN, campaign=CAMPAIGN | {"audience": 20_000})
    assert f"The {rows * 10:,} who come in" in text(scaled, "swaps") and scaled.swaps == report.swaps


def test_a_gate_between_two_other_models_has_its_swap_too():
    frame = FRAME.assign(luck=np.random.default_rng(3).random(len(FRAME)))
    report = report_of(frame, ["weak", "good", "luck"], gates=[RETRAIN[0] | {"model": "luck"}])
    assert [(each.model, each.against) for each in report.swaps] == [
        ("good", "weak"),
        ("luck", "weak"),
        ("luck", "good"),
    ]
    assert report.headline == "luck failed a check" and text(report, "swaps").startswith("With luck in place of good")


def test_other_reports_say_nothing_of_it():
    one, two = report_of(scores=["good"]), report_of(scores=["good", "weak"])
    assert one.to_dict()["swaps"] == [] and "swaps" not in codes(two)
    assert [line.label for line in two.document.chart.lines if line.role == "model"] == ["good"]


@pytest.mark.parametrize("engine", ["memory", "reduce"])
def test_swaps_of_an_amount_are_sums_of_it(engine):
    frame = FRAME.assign(paid=FRAME.y * (FRAME.spend - 30)).round({"good": 1})
    (swap,) = liftreport.evaluate(frame, outcome="paid", kind="amount", scores=["weak", "good"], engine=engine).swaps
    change = on_list(frame.good, frame.y * 0 + 1, 400) - on_list(frame.weak, frame.y * 0 + 1, 400)
    assert (swap.positives_in, swap.positives_out) == approx([(side * change).clip(0) @ frame.paid for side in (1, -1)])
