import numpy as np
import pytest
from support import codes, customers, text

import liftreport
from liftreport.notes.numbers import Numbers

FRAME = customers(6000)


def report_of(frame=FRAME, scores="good", **settings):
    return liftreport.evaluate(
        frame, outcome="y", scores=scores, words={"population": "members", "positives": "leavers"}, **settings
    )


def test_a_sound_model_is_ready_and_uses_the_given_nouns():
    report = report_of(segments=["region"])
    assert (
        codes(report) == ["headline", "counts", "action", "cutoff", "depth"] and report.document.badge == "Ready to use"
    )
    assert report.headline == f"The top 20% of members captures {report.lead.top.gain.value:.0%} of leavers"
    assert f"top 1,200 include {FRAME.nlargest(1200, 'good').y.sum()} of the {FRAME.y.sum():,} leavers" in text(
        report, "counts"
    )


@pytest.mark.parametrize("likeliest", ["high", "low"])
def test_the_printed_cutoff_selects_the_list(likeliest):
    sign = 1 if likeliest == "high" else -1
    words = text(report_of(FRAME.assign(good=FRAME.good * sign), likeliest=likeliest), "cutoff").split()
    assert (FRAME.good >= float(words[-3].replace("−", "-")) * sign).sum() == 1200


@pytest.mark.parametrize(
    ("score", "code", "badge"),
    [
        (FRAME.spend, "random", "Do not use"),
        (-FRAME.good, "backwards", "Do not use"),
        (FRAME.y + FRAME.good / 2, "leak", "Use with care"),
        ((FRAME.good > 0.5) * 1, "predicted_classes", "Use with care"),
        (FRAME.good.where(FRAME.good.rank() > 600, 0.99), "rank_break", "Use with care"),
        (FRAME.good.rank() // 3100, "predicted_classes", "Use with care"),
        (FRAME.good.rank() // 2100, "ties", "Ready to use"),
    ],
)
def test_doubtful_models(score, code, badge):
    report = report_of(FRAME.assign(good=score))
    assert code in codes(report) and report.document.badge == badge
    assert (codes(report)[0] == code) == (badge == "Do not use")


def test_few_rows_claim_nothing():
    report = report_of(customers(60), ["good", "weak"], segments=["region"])
    assert "few_positives" in codes(report) and report.document.badge != "Ready to use"
    assert not {"model_wins", "segment_weak", "depth"} & set(codes(report))


def test_which_model_wins():
    assert text(report_of(scores=["good", "weak"]), "model_wins").startswith("good is clearly the best")
    assert text(report_of(scores=["weak", "good"]), "model_better").startswith("good is clearly better")
    close = FRAME.assign(twin=FRAME.good + np.random.default_rng(1).normal(0, 0.01, len(FRAME)))
    report = report_of(close, ["good", "twin", "weak"])
    assert "within chance" in text(report, "no_clear_winner") and text(report, "model_worse").startswith("weak is")


def test_weak_and_missed_segments():
    east = FRAME.region == "East"
    shuffled = FRAME.good.where(~east, np.random.default_rng(1).permutation(FRAME.good))
    assert "weaker for “East”" in text(report_of(FRAME.assign(good=shuffled), segments=["region"]), "segment_weak")
    report = report_of(FRAME.assign(good=FRAME.good - east), segments=["region"])
    assert f"none of the {FRAME.y[east].sum()} leavers" in text(report, "segment_missed")


@pytest.mark.parametrize(
    ("change", "words"), [(np.sqrt, "too high"), (np.square, "too low"), (lambda p: 0.2 + p / 8, "in part")]
)
def test_probabilities_that_are_off(change, words):
    assert words in text(report_of(FRAME.assign(good=change(FRAME.good))), "calibration")


def test_points_are_not_probabilities():
    report = report_of(FRAME.assign(good=FRAME.good * 900))
    assert report.calibration == [] and report.document.sections["calibration"] == []


def test_split_reports_on_held_back_rows_and_spots_overfitting():
    frame = FRAME.assign(part=np.where(FRAME.index % 3, "train", "test"))
    split = {"column": "part", "evaluate": "test"}
    assert "no_overfit" in codes(report_of(frame, split=split))
    report = report_of(frame.assign(good=frame.good + frame.y * (frame.part == "train")), split=split)
    assert "overfit" in codes(report) and report.data.set_aside == {"split": 4000}
    assert report.lead.auc == report_of(frame[frame.part == "test"]).lead.auc


def test_rounding_never_misleads():
    numbers = Numbers("en", report_of().lead)
    shares = (0.996, 0.99996, 0.9999999, 1, 0.004, 1e-9, 0, 0.125)
    assert [numbers.percent(share) for share in shares] == [
        "99.6%",
        ">99.99%",
        ">99.99%",
        "100%",
        "0.4%",
        "<0.01%",
        "0%",
        "13%",
    ]
    assert (numbers.times(1.04), numbers.money(31_339), numbers.money(-0.001), numbers.price(0.035)) == (
        "1.04×",
        "$31,300",
        "$0",
        "$0.035",
    )
