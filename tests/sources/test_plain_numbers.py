"""A frame of nothing but numbers is read without DuckDB, and must give what DuckDB gives."""

import numpy as np
import pytest
from engine_support import assert_agree
from hypothesis import given, settings
from hypothesis import strategies as st
from support import customers

import liftreport
from liftreport import InputError
from liftreport.scoring import load

CAMPAIGN = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500, "success_rate": "30%"}
SETTINGS = [
    {},
    {"weight": "spend", "campaign": CAMPAIGN, "top": "best"},
    {"weight": "sometimes"},
    {"weight": "signed"},
    {"population_rate": "3%", "likeliest": "low", "bins": 4},
    {"bins": [0.1, 0.3], "top": "score 0.3"},
    {"gates": [{"metric": "gain", "model": "weak", "against": "good", "max_drop": 0.01}]},
    {"outcome": "revenue", "kind": "amount", "scores": ["predicted", "spend"]},
    {"outcome": "revenue", "above": 50},
    {"outcome": "revenue"},
    {"outcome": "flag", "scores": "points"},
    {"outcome": "as_float", "positive": 0},
    {"outcome": "is_high"},
    {"current": customers(300, 9)[["good", "weak"]]},
]


def answer(frame, more):
    try:
        return liftreport.evaluate(frame, **{"outcome": "y", "scores": ["good", "weak"]} | more)
    except InputError as error:
        return str(error)


@pytest.mark.parametrize("more", SETTINGS, ids=lambda more: " ".join(more))
@settings(max_examples=6)
@given(seed=st.integers(0, 1000), rows=st.sampled_from([3, 40, 900]), decimals=st.sampled_from([1, 12]))
def test_the_report_or_the_refusal_is_the_same(more, seed, rows, decimals):
    frame = customers(rows, seed).drop(columns=["id", "region"]).round(decimals)
    frame = frame.assign(revenue=frame.y * frame.spend, predicted=frame.good * 80, flag=frame.y == 1)
    frame = frame.assign(sometimes=np.arange(rows) % 3, signed=frame.spend - 30, as_float=frame.y * 1.0)
    frame = frame.assign(points=(frame.good * 50).astype(int), is_high=frame.good > 0.2)
    before, expected = frame.copy(), answer(frame.assign(note="text"), more)
    found = answer(frame, more)
    if isinstance(expected, str):
        assert found == expected
    else:
        assert_agree(found, expected, [("", {"rel": 1e-9, "abs": 1e-9})])
        assert found.notes == expected.notes
    assert frame.equals(before)


def test_two_arrays_open_no_database(monkeypatch):
    monkeypatch.setattr(load, "connect", None)
    rows = customers()
    assert liftreport.evaluate(rows.y, rows.good).lead.rows == 2000
