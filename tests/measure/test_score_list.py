"""`top: score 0.4`: every row at or past that score of the lead model."""

import pandas as pd
import pytest
from page_support import CAMPAIGN
from pytest import approx
from support import cli, customers, project, refusal, results, text

import liftreport
from liftreport.notes.gates import gate_sentence
from liftreport.stats.intervals import wilson

FRAME = customers(3000).assign(good=lambda frame: frame.good.round(2))
LISTED = FRAME[FRAME.good >= 0.4]
NOW = customers(2000, seed=5, offset=-1.45).assign(good=lambda frame: frame.good.round(2)).drop(columns="y")
TWO = [{"name": "Good", "score": "good"}, {"name": "Weak", "score": "weak"}]


def report_of(frame=FRAME, scores=TWO, top="score 0.4", **settings):
    return liftreport.evaluate(frame, outcome="y", scores=scores, top=top, **settings)


@pytest.mark.parametrize("engine", ["memory", "reduce"])
def test_the_score_sets_one_depth_for_all_models(engine):
    report = report_of(segments="region", campaign=CAMPAIGN, engine=engine)
    lead, other = (item.top for item in report.overall)
    assert (lead.rows, lead.positives, lead.cutoff, lead.tie) == (len(LISTED), LISTED.y.sum(), 0.4, None)
    assert (lead.gain.low, lead.gain.high) == approx(wilson(LISTED.y.sum() / FRAME.y.sum(), FRAME.y.sum()))
    assert (other.rows, other.positives) == (len(LISTED), FRAME.nlargest(len(LISTED), "weak").y.sum())
    on_list = {item.segment.value: item.on_list.rows for item in report.segments()["region"]}
    assert on_list == LISTED.region.value_counts().to_dict() and report.campaign.plan.rows == len(LISTED)


@pytest.mark.parametrize(("likeliest", "score"), [("high", 0.7), ("high", 0.1), ("low", 0.1)])
def test_gain_from_32_bit_arrays_is_the_reports(likeliest, score):
    settings = {"top": f"score {score}", "likeliest": likeliest}
    found = liftreport.gain(FRAME.y, FRAME.good.astype("float32"), **settings)
    assert vars(found) == approx(vars(report_of(scores="good", **settings).lead.top.gain))


def test_low_scores_and_weights():
    frame = FRAME.assign(points=(850 - 550 * FRAME.good).round(), w=FRAME.spend)
    report, listed = report_of(frame, "points", "score 630.5", likeliest="low", weight="w"), frame[frame.points <= 630]
    assert report.lead.top.rows == approx(listed.w.sum()) and report.lead.top.positives == approx(listed.w @ listed.y)
    assert "a score of 630.5 or less" in text(report, "cutoff") and not report.lead.top.tie


def test_this_months_list_is_every_row_past_the_score():
    report, count = report_of(current=NOW, campaign=CAMPAIGN), (NOW.good >= 0.4).sum()
    assert report.current.listed == report.campaign.plan.rows == count and not report.current.tie
    assert report.lead.top.depth == approx(count / len(NOW), abs=1e-3)
    assert "0.4 or more. That holds this month. The measured figures are for a list" in text(report, "cutoff")


def test_gates_go_by_their_own_score_and_their_own_rows():
    north = FRAME[FRAME.region == "North"]
    gates = [
        {"metric": "gain", "min": 0.1},
        {"metric": "lift", "top": "score 0.6", "min": 1},
        {"metric": "gain", "segment": {"region": "North"}, "min": 0.1},
        {"metric": "gain", "model": "Weak", "against": "Good", "max_drop": 0.01},
        {"metric": "gain", "top": "score 5", "against": "Weak", "max_drop": 0.01},
    ]
    report = report_of(gates=gates)
    assert [gate.value for gate in report.gates] == [
        approx(LISTED.y.sum() / FRAME.y.sum()),
        approx(FRAME[FRAME.good >= 0.6].y.mean() / FRAME.y.mean()),
        approx(north[north.good >= 0.4].y.sum() / north.y.sum()),
        approx(report.overall[1].top.gain.value),
        None,
    ]
    assert [gate.status for gate in report.gates] == ["passed"] * 3 + ["failed"] * 2
    sentences = [gate_sentence(gate, report.publication.voice) for gate in report.gates]
    assert "down to a score of 0.6" in sentences[1] and "a score of 0.4 from Good sets" in sentences[3]
    assert "cannot be judged" in sentences[4]


def test_periods_are_compared_at_this_periods_depth(tmp_path):
    """Scores that rise as a whole lengthen the list, and are no change in how well the model ranks."""
    months = {"2026-01-05": FRAME.good / 3, "2026-02-05": FRAME.good, "2026-03-05": FRAME.good * 1.5}
    frame = pd.concat(FRAME.assign(day=day, good=good) for day, good in months.items())
    gates = [{"metric": "gain", "against": "previous", "max_drop": 0.005}]
    config = project(tmp_path, frame, data={"date": "day"}, top="score 0.4", history="history", gates=gates)
    for _ in range(2):
        found = results(config)
        gain = FRAME[FRAME.good * 1.5 >= 0.4].y.sum() / FRAME.y.sum()
        assert [point["gain"]["value"] for point in found["trend"]] == approx([gain] * 3, abs=0.004)
        assert (found["gates"][0]["status"], found["gates"][0]["periods"]) == ("passed", ["2026-02"])
    assert len(list((tmp_path / "history" / "2026-01").iterdir())) == 1  # although none of its rows has the score


def test_an_edition_lists_its_own_rows_past_the_score(tmp_path):
    frame = FRAME.assign(good=FRAME.good.where(FRAME.region != "North", FRAME.good / 1.5))
    only = {"only": {"region": "North"}}
    editions = [
        {"name": "same", **only},
        {"name": "own", "top": "score 0.2", **only},
        {"name": "share", "top": 0.1, **only},
    ]
    report, north = report_of(frame, editions=editions), frame[frame.region == "North"]
    sizes = [each.lead.top.rows for each in report.editions.values()]
    assert sizes == [(north.good >= 0.4).sum(), (north.good >= 0.2).sum(), approx(len(north) / 10, abs=1)]
    assert "0.2 or more" in text(report.editions["own"], "cutoff") and "0.4" not in text(
        report.editions["share"], "cutoff"
    )
    assert 'in edition "same", no row' in refusal(project(tmp_path, frame, top="score 0.8", editions=editions))


@pytest.mark.parametrize(
    ("top", "message"),
    [
        (
            "score 40",
            f'of 40 or more from "Good", so the list would be empty. The highest score is {FRAME.good.max()}',
        ),
        ("score -1", "so the list would hold everyone"),
        ("score 0,4", "with a decimal point"),
        ("score 1.500", "could be thousands or a decimal"),
        ("score", "is not a score"),
    ],
    ids=lambda value: value[:12],
)
def test_a_score_that_gives_no_list_is_explained(tmp_path, top, message):
    found = refusal(project(tmp_path, FRAME, top=top))
    assert message in found and " top: " in found


def test_the_list_to_contact(tmp_path):
    NOW.to_csv(tmp_path / "now.csv", index=False)
    past = NOW[NOW.good >= 0.4]
    past.head(25)[["id"]].to_csv(tmp_path / "stop.csv", index=False)
    config = project(tmp_path, FRAME, data={"id": "id"}, models=TWO, current="now.csv", top="score 0.4")

    def listed(*options):
        cli("targets", config, "--to", tmp_path / "list.csv", *options)
        return set(pd.read_csv(tmp_path / "list.csv").id)

    assert listed() == set(past.id)
    assert listed("--exclude", tmp_path / "stop.csv") == set(past.id[25:])
    assert listed("--model", "Weak") == set(NOW.nlargest(len(past), "weak").id)
    assert listed("--model", "Weak", "--top", "score 0.7") == set(NOW[NOW.weak >= 0.7].id)
    for top, message in (("score 2", "no row of now.csv"), ("score 0", "would hold everyone")):
        assert message in cli("targets", config, "--to", tmp_path / "no.csv", "--top", top, status=2).stderr
    assert not (tmp_path / "no.csv").exists()
