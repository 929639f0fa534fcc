"""Each kind of report gets the row that its own figures give."""

import pandas as pd
import pytest
from class_support import SETTINGS as SEVERAL_CLASSES
from class_support import choices
from overview_support import DATED, months, overview, run
from pytest import approx
from support import customers, experiment

import liftreport


def row_and_report(tmp_path, frame, status=0, **settings):
    folder = run(tmp_path / "model", frame, status, **settings)
    (row,) = overview(tmp_path / "all", folder, status=status, formats="html")
    report = liftreport.load(folder)
    assert (row["verdict"], row["headline"]) == (report.document.status, report.headline)
    return row, report, (tmp_path / "all" / "overview.html").read_text("utf-8")


@pytest.mark.parametrize(("signal", "direction"), [(0.5, "worse"), (1.3, "unclear"), (2.8, "better")])
def test_a_monthly_report(tmp_path, signal, direction):
    frame = months(signal=signal)
    row, report, page = row_and_report(tmp_path, frame, **DATED)
    gains = [part.nlargest(800, "good").y.sum() / part.y.sum() for _, part in frame.groupby("day")]
    assert [point["estimate"]["value"] for point in row["trend"]] == approx(gains, abs=0.002)
    assert row["change"] == {
        "since": "2025-11",
        "difference": approx(gains[2] - gains[1], abs=0.004),
        "direction": direction,
    }
    assert (row["period"], row["figure"]["depth"], row["drift"]["psi"]) == ("2025-12", 0.2, report.drift.psi)
    assert row["drift"]["level"] == ("small" if direction == "unclear" else "large")
    assert f">{report.lead.top.gain.value:.0%}<" in page


def test_the_drift_of_this_months_rows(tmp_path):
    customers().assign(good=lambda rows: rows.good**0.4).to_csv(tmp_path / "now.csv", index=False)
    row, report, _ = row_and_report(tmp_path, customers(), current="../now.csv")
    assert (row["drift"], row["change"]) == ({"psi": report.current.psi, "level": "large"}, None)


def test_a_failed_gate_is_named_and_is_exit_3(tmp_path):
    row, report, _ = row_and_report(tmp_path, customers(), 3, gates=[{"metric": "auc", "min": 0.99}])
    assert (row["status"], row["passed"]) == ("failed", False) and "0.990" in row["warning"]


@pytest.mark.parametrize(("aim", "direction"), [("more", "worse"), ("fewer", "better")])
def test_an_experiment_goes_by_what_contact_causes(tmp_path, aim, direction):
    frame = months(experiment)
    frame["y"] = frame.y.mask(frame.day > "2025-12", months().y.to_numpy())  # contact has stopped working
    data = {"date": "day", "control": {"column": "group", "experiment": True, "aim": aim}}
    row, report, _ = row_and_report(tmp_path, frame, data=data, models=["uplift"])
    extra = report.uplift[0].top.extra.value
    assert (row["figure"]["metric"], row["figure"]["estimate"]["value"]) == ("extra", extra)
    assert (row["trend"][-1]["estimate"]["value"], row["change"]["direction"]) == (approx(extra), direction)


def test_a_model_that_ranks_by_value(tmp_path):
    row, report, _ = row_and_report(tmp_path, customers(), models=[{"score": "good", "times": "spend"}])
    assert (row["figure"]["metric"], row["figure"]["estimate"]["value"]) == ("value", report.lead.top.value_gain)


def test_an_amount(tmp_path):
    frame = months().assign(y=lambda rows: rows.y * rows.spend)
    row, _, _ = row_and_report(tmp_path, frame, outcome={"column": "y", "kind": "amount"}, **DATED)
    last = frame[frame.day > "2025-12"]
    assert row["figure"]["estimate"]["value"] == approx(last.nlargest(800, "good").y.sum() / last.y.sum(), abs=0.003)
    assert (len(row["trend"]), row["change"]["direction"]) == (3, "unclear")


def test_score_bands_and_a_list_that_a_score_sets(tmp_path):
    frame = customers()
    row, _, _ = row_and_report(tmp_path, frame, bins=[0.1, 0.3, 2], top="score 0.3")
    listed = frame[frame.good >= 0.3]
    assert row["figure"]["depth"] == approx(len(listed) / len(frame))
    assert row["figure"]["estimate"]["value"] == approx(listed.y.sum() / frame.y.sum())


def test_several_classes_follow_the_one_that_got_worse(tmp_path):
    parts = [choices(4000, seed).assign(day=f"2025-{seed}-15") for seed in (11, 12)]
    parts[1]["p_savings"] = parts[1].p_savings.to_numpy()[::-1]
    row, report, page = row_and_report(tmp_path, pd.concat(parts), **SEVERAL_CLASSES, **DATED)
    assert (row["figure"]["metric"], row["figure"]["estimate"]["value"]) == (
        "hit_rate",
        report.best_offer.hit_rate.value,
    )
    assert (row["trend_class"], row["change"]["direction"], len(row["trend"])) == ("savings", "worse", 2)
    assert "in the list for “savings”" in page


def test_an_unfit_edition_is_named_and_may_have_a_row_of_its_own(tmp_path):
    frame = customers(8000).assign(good=lambda rows: rows.good.mask(rows.region == "East", 0.5 - rows.good))
    folder = run(tmp_path, frame, editions=[{"name": name, "only": {"region": name}} for name in ("North", "East")])
    rows = overview(tmp_path / "all", folder / "North", folder, folder / "East")
    assert [(row["edition"], row["status"], row["unfit_editions"]) for row in rows] == [
        ("East", "unfit", []),
        (None, "care", ["East"]),
        ("North", "ready", []),
    ]
    (folder / ".unfinished").touch()
    assert overview(tmp_path / "all", folder / "North")[0]["status"] == "unfinished"
