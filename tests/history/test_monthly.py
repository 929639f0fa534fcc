"""History, trends, gates and editions."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from support import cli, codes, customers, figures, project, refusal, results

import liftreport

GATES = [{"metric": "gain", "against": "previous", "max_drop": 0.02}, {"metric": "psi", "max": 0.25}]
FIXTURE = Path(__file__).parent.parent / "fixtures" / "history-format-1"


def month(number, decayed=False, rows=2000):
    frame = customers(rows, seed=100 + number)
    return frame.assign(good=np.sort(frame.good)[frame.weak.rank().astype(int) - 1]) if decayed else frame


def play(folder, number, *options, status=0, frame=None, **settings):
    config = project(
        folder, month(number) if frame is None else frame, **{"history": "history", "gates": GATES, **settings}
    )
    return results(config, "--period", f"2026-{number:02}", *options, status=status)


def stored(folder):
    return {path: path.read_bytes() for path in (folder / "history").rglob("*.json")}


def note_codes(found):
    return [note["code"] for note in found["notes"]]


def test_a_year_in_which_the_model_decays_in_month_nine(tmp_path):
    gates = [GATES[0] | {"max_drop": 0.05}, GATES[0] | {"against": "baseline", "max_drop": 0.05}]
    for number in range(1, 13):
        found = play(tmp_path, number, frame=month(number, number >= 9), status=3 * (number >= 9), gates=gates)
        previous, baseline = found["gates"]
        assert previous["status"] == ("skipped" if number == 1 else "passed" if number < 9 else "failed")
        assert ("gain_fell" in note_codes(found)) == (number == 9)
        assert (note_codes(found)[0] == "gate_failed") == (number >= 9)
    gains = [point["gain"]["value"] for point in found["trend"]]
    assert len(gains) == 12 and max(gains[8:]) < min(gains[:8]) - 0.05
    assert (previous["periods"], previous["period"]) == ([f"2026-0{n}" for n in range(3, 9)], "2026-08")
    assert (previous["reference"], baseline["reference"]) == approx((np.mean(gains[2:8]), np.mean(gains[:6])))


def steady(top_positives, rows=2000):
    """Of 400 positives in every 2,000 rows, this many are in the top 20%."""
    place = np.arange(rows) % 2000
    y = np.where(
        place < 400,
        place * top_positives % 400 < top_positives,
        place * (400 - top_positives) % 1600 < 400 - top_positives,
    )
    return pd.DataFrame({"y": y * 1, "good": -place - np.arange(rows) / rows})


def test_a_drop_that_could_be_chance_warns_and_does_not_become_the_new_normal(tmp_path):
    play(tmp_path, 1, frame=steady(200), gates=GATES[:1])
    for number, found_in_top in ((2, 188), (3, 186)):
        found = play(tmp_path, number, frame=steady(found_in_top), gates=GATES[:1])
        gate, note = found["gates"][0], found["notes"][2]
        assert (gate["status"], gate["periods"], found["trend"][-1]["passed"]) == ("inconclusive", ["2026-01"], False)
        assert (note["code"], note["severity"]) == ("gate_inconclusive", "warning")
        assert f"About {gate['rows_needed']:,} rows a period would settle it" in note["text"]
    assert play(tmp_path, 4, frame=steady(192), gates=GATES[:1])["gates"][0]["status"] == "passed"


def test_a_candidate_that_may_be_worse_does_not_pass(tmp_path):
    frame = steady(200).assign(old=lambda rows: rows.good)
    frame.loc[:199, "good"] -= 2000  # half of the list changes places with rows below it
    frame.loc[400:599, "y"] = (np.arange(200) % 20 < 9) * 1
    settings = {"models": ["good", "old"], "gates": [{"metric": "gain", "against": "old", "max_drop": 0.02}]}
    config = project(tmp_path, frame, **settings)
    assert "did not pass a check" in cli("run", config, "--format", "json,junit,md", status=3).stdout
    gate = json.loads((tmp_path / "report" / "results.json").read_text())["gates"][0]
    assert gate["status"] == "inconclusive" and gate["change"]["value"] < -0.02 and gate["rows_needed"] > 2000
    assert len(ElementTree.parse(tmp_path / "report" / "gates.xml").findall("testsuite/testcase/failure")) == 1
    assert not liftreport.run(config).passed and liftreport.run(config).document.status == "failed"


def test_a_model_named_baseline_is_still_a_model():
    gates = [{"metric": "auc", "against": "baseline", "max_drop": 0.01}]
    report = liftreport.evaluate(month(1), outcome="y", scores={"new": "weak", "baseline": "good"}, gates=gates)
    assert (report.gates[0].status, report.gates[0].reference) == ("failed", report.overall[1].auc.value)


@pytest.mark.parametrize("stored_as", [1, 2])
def test_a_new_audience_or_top_skips_no_gate(tmp_path, stored_as):
    terms = {"kind": "response", "value_each": 50, "success_rate": "50%", "audience": 100_000}
    if stored_as == 1:
        shutil.copytree(FIXTURE, tmp_path / "history")
    else:
        play(tmp_path, 2, top="20000 rows", campaign=terms)
    grown = {"top": "20000 rows", "campaign": terms | {"audience": 115_000}}
    halved = month(3).assign(good=np.random.default_rng(0).permutation(month(3).good))
    for settings in (grown, {"top": "7.5%"}):
        assert play(tmp_path, 3, frame=halved, status=3, **settings)["gates"][0]["status"] == "failed"
        assert play(tmp_path, 3, frame=month(2), **settings)["gates"][0]["status"] == "passed"


def test_the_trend_is_at_this_period_s_depth(tmp_path):
    play(tmp_path, 1)
    then = liftreport.evaluate(month(1), outcome="y", scores="good", top="7%").lead.top
    point = play(tmp_path, 2, top="7%", gates=[])["trend"][0]
    assert (point["gain"]["value"], point["gain"]["low"], point["lift"]["value"]) == approx(
        (then.gain.value, then.gain.low, then.lift.value), abs=1e-5
    )


def test_after_a_merge_the_latest_revision_counts_whatever_its_number(tmp_path):
    for rows in (500, 600):
        play(tmp_path / "one", 1, frame=month(1, rows=rows))
    play(tmp_path / "two", 1, frame=month(1, rows=700))
    shutil.copytree(tmp_path / "two" / "history", tmp_path / "one" / "history", dirs_exist_ok=True)
    assert play(tmp_path / "one", 2, gates=[])["trend"][0]["rows"] == 700


def test_a_rerun_counts_even_if_its_clock_is_behind(tmp_path, monkeypatch):
    play(tmp_path, 1)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000000000")
    play(tmp_path, 1, frame=month(1, rows=700))
    assert play(tmp_path, 2, gates=[])["trend"][0]["rows"] == 700


def test_a_dated_file_gives_the_same_trend_and_gates(tmp_path):
    months = {number: month(number, number >= 4) for number in range(1, 6)}
    for number, frame in months.items():
        run_by_run = play(tmp_path, number, frame=frame, status=3 * (number >= 4))
    dated = pd.concat([frame.assign(day=f"2026-{number:02}-15") for number, frame in months.items()])
    at_once = results(project(tmp_path / "dated", dated, data={"date": "day", "id": "id"}, gates=GATES), status=3)
    assert all(at_once[name] == run_by_run[name] for name in ("period", "trend", "gates", "evaluations"))


def test_only_months_with_known_outcomes_count(tmp_path):
    dated = pd.concat([month(number, rows=400).assign(day=f"2026-{number:02}-10") for number in (6, 7, 8)])
    outcome = {"column": "y", "window": "60 days", "as_of": "2026-09-30"}
    config = project(tmp_path, dated, data={"date": "day"}, outcome=outcome)
    found = results(config)
    assert (found["period"], found["data"]["dates"], len(found["trend"])) == ("2026-07", ["2026-07-10"] * 2, 2)
    assert results(config, "--period", "2026-06")["data"]["set_aside"] == {"period": 800}
    assert "not all known until 2026-10-09" in refusal(config, "--period", "2026-08")
    assert "no rows are dated 2026-01" in refusal(config, "--period", "2026-01")


def test_a_rerun_adds_a_revision_and_no_record_adds_nothing(tmp_path):
    play(tmp_path, 1)
    first = stored(tmp_path)
    newest = play(tmp_path, 1, frame=month(7))["trend"]
    both = stored(tmp_path)
    assert len(both) == 2 and first.items() < both.items()
    assert play(tmp_path, 2, "--no-record")["trend"][0] == newest[0] and stored(tmp_path) == both


def test_a_killed_run_loses_nothing_and_two_at_once_both_land(tmp_path):
    play(tmp_path, 1)
    before = stored(tmp_path)
    run = ["run", str(tmp_path / "config.yaml"), "--format", "json", "--period", "2026-02"]
    dies_while_recording = (
        "import os, pathlib; from liftreport.cli import main; move = pathlib.Path.replace\n"
        "pathlib.Path.replace = lambda a, b: os.kill(os.getpid(), 9) if 'history' in b.parts else move(a, b)\nmain()"
    )
    assert subprocess.run([sys.executable, "-c", dies_while_recording, *run]).returncode == -9
    assert stored(tmp_path) == before and (tmp_path / "report" / ".unfinished").exists()
    both = [subprocess.Popen([sys.executable, "-m", "liftreport", *run]) for _ in range(2)]
    assert [process.wait() for process in both] == [0, 0] and len(stored(tmp_path)) == 3
    assert [point["period"] for point in play(tmp_path, 3)["trend"]] == ["2026-01", "2026-02", "2026-03"]


@pytest.mark.parametrize(
    "damage", [lambda text: text[:200], lambda text: text.replace("0.5", "0.6"), lambda text: "[]"]
)
def test_a_damaged_file_is_named(tmp_path, damage):
    play(tmp_path, 1)
    (path,) = stored(tmp_path)
    path.write_text(damage(path.read_text()))
    assert f"{path} is damaged" in refusal(tmp_path / "config.yaml", "--period", "2026-02")


@pytest.mark.parametrize("version", [1, 2])
def test_every_format_still_opens(tmp_path, version):
    shutil.copytree(FIXTURE.with_name(f"history-format-{version}"), tmp_path / "history")
    gates = [*GATES, {"metric": "auc", "segment": {"region": "North"}, "against": "previous", "max_drop": 0.1}]
    found = play(tmp_path, 3, gates=gates)
    expected = [liftreport.evaluate(month(number), outcome="y", scores="good").lead.top.gain for number in (1, 2, 3)]
    assert [point["gain"]["value"] for point in found["trend"]] == [gain.value for gain in expected]
    assert [(gate["status"], gate["period"]) for gate in found["gates"]] == [
        ("passed", "2026-02"),
        ("passed", None),
        ("passed", "2026-02"),
    ]


@pytest.mark.parametrize("change", [{"data": {"where": "spend > 20"}}, {"outcome": {"column": "y", "positive": 0}}])
def test_periods_measured_another_way_are_not_compared(tmp_path, change):
    play(tmp_path, 1)
    found = play(tmp_path, 2, **change)
    assert (
        len(found["trend"]) == 1 and found["not_compared"] == ["2026-01"] and found["gates"][0]["status"] == "skipped"
    )


def test_psi_uses_the_first_edges_of_each_version(tmp_path):
    def psi(number, high, version, status=0, scores=(0.9, 0.1)):
        frame = pd.DataFrame({"y": [1, 0] * 50, "good": [scores[0]] * high + [scores[1]] * (100 - high)})
        models = [{"score": "good", "version": version}]
        return play(tmp_path, number, frame=frame, models=models, gates=GATES[1:], status=status)["gates"][0]["value"]

    assert psi(1, 50, "v1") is None
    assert psi(2, 20, "v1", 3) == psi(3, 20, "v1", 3) == approx(0.416, abs=5e-4)
    assert 1 < psi(4, 0, "v1", 3) < 10
    assert psi(5, 20, "v2") is None and psi(6, 20, "v2") == 0


def test_unrefreshed_data_is_noticed(tmp_path):
    play(tmp_path, 1)
    assert "same_data" in note_codes(play(tmp_path, 2, frame=month(1)))


@pytest.mark.parametrize(
    ("gate", "status"),
    [
        ({"metric": "lift", "top": "10%", "min": 2}, "passed"),
        ({"metric": "gain", "min": "60%"}, "failed"),
        ({"metric": "auc", "max": 0.7}, "failed"),
        ({"metric": "auc", "max": 0.7, "model": "weak"}, "passed"),
        ({"metric": "gini", "min": 0.5}, "passed"),
        ({"metric": "ks", "min": 0.9}, "failed"),
        ({"metric": "rows", "min": 2000, "max": 2000}, "passed"),
        ({"metric": "rows", "segment": {"column": "region", "value": "north"}, "min": 1000}, "failed"),
        ({"metric": "auc", "segment": {"region": "North"}, "min": 0.7}, "passed"),
        ({"metric": "auc", "segment": {"region": "Calm"}, "min": 0}, "failed"),
        ({"metric": "psi", "segment": {"region": "Nowhere"}, "max": 1}, "failed"),
        ({"metric": "psi", "max": 0.25}, "skipped"),
        ({"metric": "auc", "against": "previous", "max_drop": 0, "min": 0.99}, "failed"),
        ({"metric": "auc", "against": "weak", "max_drop": 0}, "passed"),
        *(
            ({"metric": name, "model": "weak", "against": "good", "max_drop": 0.02}, "failed")
            for name in ("gain", "lift", "auc", "gini", "ks")
        ),
        ({"metric": "gain", "model": "weak", "against": "good", "max_drop": 0.5}, "passed"),
        ({"metric": "gain", "model": "twin", "against": "good", "max_drop": 0}, "inconclusive"),
    ],
    ids=str,
)
def test_gates(gate, status):
    frame = month(1).assign(twin=lambda f: f.good + np.random.default_rng(0).normal(0, 0.03, len(f)))
    frame.loc[frame.index[frame.y == 0][:30], "region"] = "Calm"
    report = liftreport.evaluate(frame, outcome="y", scores=["good", "weak", "twin"], gates=[gate])
    assert [each.status for each in report.gates] == [status] and report.passed == (status in ("passed", "skipped"))
    assert ("gate_skipped" in codes(report)) == (status == "skipped")
    assert gate.get("model") != "twin" or report.gates[0].change.value < 0


def test_a_failed_gate_writes_the_whole_report(tmp_path):
    gates = [{"metric": "lift", "min": 4}, {"metric": "auc", "min": 0.5}, GATES[1]]
    cli("run", project(tmp_path, month(1), gates=gates), status=3)
    out = tmp_path / "report"
    assert {"report.pdf", "report.html", "results.json", "summary.md", "gates.xml"} < {
        path.name for path in out.iterdir()
    }
    assert (out / "summary.md").read_text().startswith("## The model failed a check")
    cases = ElementTree.parse(out / "gates.xml").findall("testsuite/testcase/*")
    assert [case.tag for case in cases] == ["failure", "system-out", "skipped"]
    assert "but must be at least 4.00×" in cases[0].text


def test_an_edition_equals_a_report_on_its_own_rows(tmp_path):
    frame = month(1).assign(group=lambda f: np.where(f.good > 0.4, np.where(f.index % 4, "contact", "holdout"), None))
    frame.loc[frame.region == "South", "good"] = frame.good.mask(frame.index < 30)
    settings = {"segments": ["region", "spend"], "data": {"control": {"column": "group"}}, "history": "history"}
    editions = [
        {"name": "north", "only": {"region": "north"}},
        {"name": "010", "only": {"region": ["South", "East"]}, "locale": "de"},
    ]
    results(project(tmp_path, frame, editions=editions, **settings))
    own = figures(tmp_path / "report" / "north" / "results.json")
    assert own == results(project(tmp_path / "alone", frame[frame.region == "North"], **settings))
    assert "Kunden" in (tmp_path / "report" / "010" / "results.json").read_text()
    assert len(list((tmp_path / "history" / "editions").glob("*/*/*.json"))) == 2


def test_editions_share_the_campaign_and_show_no_gate_figures(tmp_path):
    terms = {
        "kind": "response",
        "value_each": 50,
        "success_rate": "50%",
        "contact_cost": 1,
        "audience": 100_000,
        "fixed_cost": 900,
    }
    editions = [{"name": name, "only": {"region": name}} for name in ("North", "South", "East")]
    config = project(
        tmp_path, month(1), editions=editions, campaign=terms, top="5000 rows", gates=[{"metric": "auc", "min": 0.99}]
    )
    report = liftreport.run(config)
    parts = [edition.campaign for edition in report.editions.values()]
    assert (sum(part.plan.rows for part in parts), sum(part.fixed_cost for part in parts)) == approx((5000, 900), abs=3)
    north = report.editions["North"]
    assert (
        north.gates == []
        and north.document.status == "failed"
        and f"{report.lead.auc.value:.3f}" not in north.notes[0].text
    )
    assert north.document.summary.startswith("This edition covers only “North” (region).")
    assert 'no row has "Nort"' in refusal(config, "--set", "editions[0].only.region=Nort")


def test_editions_keep_their_own_rate_under_population_rate():
    frame = customers(30_000).assign(region=lambda f: np.where(f.good > 0.2, "High", "Low"))
    sample = pd.concat([frame[frame.y == 1], frame[frame.y == 0][::5]])
    settings = {
        "population_rate": frame.y.mean(),
        "segments": ["region"],
        "editions": [{"name": "Low", "only": {"region": "Low"}}],
    }
    terms = {"kind": "response", "value_each": 50, "success_rate": "50%", "audience": 30_000}
    report = liftreport.evaluate(sample, outcome="y", scores="good", campaign=terms, **settings)
    edition, segment = report.editions["Low"], report.segments()["region"][1]
    assert (edition.lead.base_rate, edition.lead.top.gain.value) == approx((segment.base_rate, segment.top.gain.value))
    assert edition.campaign.audience == approx((frame.region == "Low").sum(), rel=0.03)


def test_stored_months_are_measured_again_when_the_file_has_more(tmp_path):
    def run(rows, status=0, version="v1", **settings):
        dated = pd.concat([month(n, n == 3)[:size].assign(day=f"2026-0{n}-01") for n, size in enumerate(rows, 1)])
        models = [{"score": "good", "version": version}]
        return results(
            project(tmp_path, dated, data={"date": "day"}, history="history", models=models, **settings), status=status
        )

    run([2000, 100])
    gates = [{"metric": "lift", "top": "10%", "against": "previous", "max_drop": 0.2}]
    found = run([2000] * 3, 3, "v2", gates=gates)
    assert [(point["rows"], point["version"]) for point in found["trend"]] == [(2000, "v1"), (2000, "v1"), (2000, "v2")]
    before = len(stored(tmp_path))
    assert run([2000] * 3, 3, "v2", gates=gates) == found and len(stored(tmp_path)) == before + 1


def test_a_split_is_applied_in_every_stored_period(tmp_path):
    split = {"split": {"column": "part", "evaluate": "test"}}
    for number in (1, 2):
        frame = month(number).assign(part=["train", "test"] * 1000)
        found = play(tmp_path, number, frame=frame, data=split)
    assert [point["rows"] for point in found["trend"]] == [1000, 1000]
    assert play(tmp_path, 3)["not_compared"] == ["2026-01", "2026-02"]
