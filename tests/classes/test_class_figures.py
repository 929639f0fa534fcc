"""Several classes: against published answers, each class's own run, and the definitions row by row."""

from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from by_hand import share_above
from class_support import GOOD, OUTCOME, PRODUCTS, WEAK, choices, report_on
from engine_support import assert_agree
from hypothesis import given, settings
from hypothesis import strategies as st
from support import codes, figures, text

import liftreport

SCORES = [f"p_{name}" for name in PRODUCTS]
EXACT = [(".", {"rel": 1e-9, "abs": 1e-9})]


@pytest.mark.parametrize("classes", ["all", ["sunshine", "private", "kleebler", "nabisco"]])
def test_cracker(reference, classes):
    outcome = {"column": "choice", "classes": classes}
    report = liftreport.run({"data": reference / "cracker_scored.csv", "outcome": outcome, "models": ["p_{class}"]})
    gains = {"kleebler": 0.771186, "nabisco": 0.381546, "private": 0.478188, "sunshine": 0.563636}
    assert {item.class_: item.top.gain.value for item in report.evaluations} == pytest.approx(gains, abs=5e-7)
    offer = report.to_dict()["best_offer"]
    assert offer["hit_rate"]["value"] == pytest.approx(0.766913, abs=5e-7)
    assert offer["bestseller"]["value"] == pytest.approx(0.493235, abs=5e-7)
    assert offer["difference"]["value"] == pytest.approx(0.766913 - 0.493235, abs=1e-6)
    assert report.headline == "The best offer is right for 77% of buyers, the bestseller for 49%"


DATA = [{}, {"weight": "w"}, {"count": "n"}, {"split": {"column": "part", "evaluate": "test"}}, {"date": "day"}]


@settings(max_examples=12)
@given(st.integers(0, 1000), st.sampled_from(DATA), st.sampled_from([1, 6]), st.sampled_from(["20%", "37 rows"]))
def test_each_class_equals_its_own_run(seed, data, decimals, top):
    frame = choices(900, seed).round(decimals)
    shared = {"segments": ["region"], "top": top, "gates": [{"metric": "gain", "min": 0.4}]}
    whole = report_on(frame, data, models=[GOOD, WEAK], **shared)
    assert sorted(whole.by_class()) == PRODUCTS
    for name, part in whole.by_class().items():
        outcome = {"column": "y", "positive": name, "negative": "rest"}
        models = [{"name": "Good", "score": f"p_{name}"}, {"name": "Weak", "score": f"q_{name}"}]
        own = report_on(frame, data, outcome=outcome, models=models, words={"positives": f"buyers of {name}"}, **shared)
        found = figures(part)
        for entries in found.values():
            for entry in entries if isinstance(entries, list) else ():
                if "class" in entry:
                    assert entry["class"] == name
                    entry["class"] = None
        assert_agree(found, own, EXACT)  # a database adds weights up in any order
        assert found["notes"] == figures(own)["notes"]


@pytest.mark.parametrize("data", DATA[:3])
@pytest.mark.parametrize("decimals", [1, 6])
def test_the_best_offer_and_the_overlap_by_hand(data, decimals):
    frame = choices(400, 3).round(decimals)
    frame["w"] += 0.1
    report = report_on(frame, data, models=[GOOD, WEAK])
    if "count" in data:
        frame = frame.loc[frame.index.repeat(frame.n)]
    weights = frame.w.to_numpy() if "weight" in data else np.ones(len(frame))
    chosen = np.array([frame.y == name for name in PRODUCTS]).T
    w = weights * chosen.any(axis=1)

    def hits(letter):
        scores = frame[[f"{letter}_{name}" for name in PRODUCTS]].to_numpy()
        on_top = scores == scores.max(axis=1, keepdims=True)
        return (on_top & chosen).sum(axis=1) / on_top.sum(axis=1)

    def check(estimate, x):
        mean = np.average(x, weights=w)
        assert estimate.value == pytest.approx(mean)
        assert estimate.error == pytest.approx(np.sqrt(np.sum(w**2 * (x - mean) ** 2)) / w.sum(), rel=0.02)

    offer, commonest = report.best_offer, np.argmax(w @ chosen)
    assert offer.bestseller_class == PRODUCTS[commonest] and offer.sample_rows == chosen.sum()
    assert (offer.tied > 0) == (decimals == 1)
    check(offer.hit_rate, hits("p"))
    check(offer.bestseller, chosen[:, commonest])
    check(offer.difference, hits("p") - chosen[:, commonest])
    check(report.other_offers[0].against_lead, hits("q") - hits("p"))

    own_weights = list(weights) if "weight" in data else None
    on = {name: share_above(list(frame[f"p_{name}"]), Fraction(1, 5), own_weights) for name in PRODUCTS}
    near = {"abs": 0.015 if "weight" in data else 1e-9}  # a weighted row at the cut counts whole
    shared = {pair: weights @ (on[pair[0]] * on[pair[1]]) / (weights @ on[pair[0]]) for pair in combinations(on, 2)}
    assert {tuple(sorted(each.classes)): each.share for each in report.overlap.pairs} == pytest.approx(shared, **near)
    a, b, c = on.values()
    on_any, on_several = 1 - (1 - a) * (1 - b) * (1 - c), a * b + a * c + b * c - 2 * a * b * c
    assert report.overlap.on_any == pytest.approx(np.average(on_any, weights=weights), **near)
    assert report.overlap.on_several == pytest.approx(weights @ on_several / (weights @ on_any), **near)


@settings(max_examples=10)
@given(st.integers(0, 1000), st.permutations(PRODUCTS), st.sampled_from(DATA[:2]))
def test_the_order_of_rows_and_classes_changes_nothing(seed, order, data):
    frame = choices(300, seed).round(dict.fromkeys(SCORES, 1))
    frame.loc[:239, "y"] = PRODUCTS * 80
    frame.loc[240:, "y"] = "nothing"  # so all three are the bestseller
    first = report_on(frame, data)
    other = report_on(frame.sample(frac=1, random_state=seed), data, outcome=OUTCOME | {"classes": order})
    assert_agree(other, first, EXACT)
    assert other.notes == first.notes


def test_low_scores_may_be_likeliest():
    frame = choices()
    flipped = frame.assign(**{name: -frame[name] for name in SCORES})
    found, expected = report_on(flipped, models=[GOOD | {"likeliest": "low"}]), report_on(frame)
    assert (found.best_offer, found.overlap) == (expected.best_offer, expected.overlap)


def test_a_row_without_one_score_is_left_out_for_every_class():
    frame = choices()
    frame.loc[:19, "p_loan"] = None
    report = report_on(frame)
    assert report.data.left_out == {"blank score: Good": 20}
    assert report.evaluations == report_on(frame[20:]).evaluations
    assert report.best_offer == report_on(frame[20:]).best_offer


def test_a_rare_class_is_shown_but_not_judged():
    frame = choices(offsets=[0.5, 0.3, -5.2, 0])
    frame["p_savings"] = 1e-3 - frame.p_savings / 1e3  # backwards, which is not said of so few
    frame.loc[frame.index[frame.y == "savings"][0], "p_card"] = None  # over 5% of its rows
    report = report_on(frame)
    row = report.document.decision.tables[0].rows[-1]
    assert (row.cells[0].text, row.cells[-1].text, row.style) == ("savings", "Too few to judge", "muted")
    assert 0 < report.of_class("savings").lead.sample_positives < 30
    assert text(report, "classes_unjudged").startswith("There are too few buyers to judge savings.")
    assert [note.code for note in report.notes if note.severity != "info"] == ["classes_unjudged"]
    assert "backwards" not in report.document.sections["bins"][-1].intro[0]


def test_a_class_that_nobody_chose_is_a_row_with_no_figures():
    frame = choices().query("y != 'loan'")
    report = report_on(frame, gates=[{"metric": "gain", "class": "loan", "min": 0.3}])
    assert [cell.text for cell in report.document.decision.tables[0].rows[-1].cells[:4]] == ["loan", "0", "0.0%", "–"]
    assert [(gate.class_, gate.reason) for gate in report.gates] == [("loan", "undefined")] and not report.passed
    with pytest.raises(liftreport.InputError, match='no class "loan" was measured'):
        report.of_class("loan")


def test_one_useless_list_is_a_warning_and_all_of_them_an_alert():
    frame = choices(3000)
    one = report_on(frame.assign(p_loan=0.4 - 0.4 * frame.p_loan))
    assert one.document.status == "care"
    assert text(one, "backwards").startswith("loan: Good ranks customers backwards.")
    every = report_on(frame, models=[GOOD | {"likeliest": "low"}])
    assert every.document.status == "unfit" and every.headline == "No product has a list worth using"
    assert text(every, "backwards").startswith("Every product: ") and "offer_worse" in codes(every)


def test_a_model_that_always_names_the_bestseller_is_no_better():
    frame = choices()
    report = report_on(frame.assign(p_card=frame.p_card + 1))
    assert report.best_offer.difference.value == 0 and "offer_unclear" in codes(report)


def test_an_outcome_that_is_the_prediction_is_doubted():
    frame = choices()
    report = report_on(frame.assign(y=frame[SCORES].idxmax(axis=1).str[2:]))
    assert "its own prediction" in text(report, "leak")


def test_models_are_compared_by_their_best_offers():
    frame = choices(4000)
    assert text(report_on(frame, models=[GOOD, WEAK]), "model_wins").startswith("Good makes clearly the best offers.")
    assert text(report_on(frame, models=[WEAK, GOOD]), "model_better").startswith("Good makes clearly better offers.")
    assert "no_clear_winner" in codes(report_on(frame, models=[GOOD, GOOD | {"name": "Twin"}]))
