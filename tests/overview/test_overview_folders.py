"""A run that is stale, unfinished or damaged is never shown as fine, and no file but our own is replaced."""

import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from overview_support import DATED, TODAY, months, overview, run
from support import cli, customers

import liftreport

FROZEN = Path(__file__).parents[1] / "fixtures" / "overview-format-1"
NOW = int(TODAY["SOURCE_DATE_EPOCH"])


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return run(tmp_path_factory.mktemp("sound"), months(), formats="json,md", **DATED)


@pytest.fixture
def folder(sound, tmp_path):
    return Path(shutil.copytree(sound, tmp_path / "churn"))


def edit(file, old, new):
    assert old in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old, new))


def newer(folder):
    (folder / "manifest.json").unlink()
    edit(folder / "results.json", b'"format": 1', b'"format": 99')


HARM = {
    "cut short": (lambda f: os.truncate(f / "results.json", 500), "damaged"),
    "edited": (lambda f: edit(f / "results.json", b'"2025-12"', b'"2026-01"'), "damaged"),
    "results gone": (lambda f: (f / "results.json").unlink(), "damaged"),
    "another program's manifest": (lambda f: (f / "manifest.json").write_text("[1]"), "damaged"),
    "emptied": (lambda f: [file.unlink() for file in f.iterdir()], "missing"),
    "running": (lambda f: (f / ".unfinished").touch(), "unfinished"),
    "not run for 46 days": (lambda f: os.utime(f / "manifest.json", (NOW - 46 * 86400,) * 2), "stale"),
    "not run for 44 days": (lambda f: os.utime(f / "manifest.json", (NOW - 44 * 86400,) * 2), "ready"),
    "a newer release": (newer, "unknown"),
    "checked out on Windows": (lambda f: [edit(file, b"\n", b"\r\n") for file in f.glob("*.json")], "ready"),
    "saved from Python": (lambda f: (f / "manifest.json").unlink(), "ready"),
}


@pytest.mark.parametrize("name", HARM)
def test_the_state_of_a_folder(name, folder, tmp_path):
    harm, status = HARM[name]
    harm(folder)
    (row,) = overview(tmp_path / "all", folder, formats="html")
    assert (row["status"], bool(row["figure"])) == (status, status in ("ready", "stale"))
    assert ("Ready to use" in (tmp_path / "all" / "overview.html").read_text("utf-8")) == (status == "ready")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=100)
@given(st.sampled_from(["manifest.json", "results.json"]), st.data())
def test_no_edit_of_a_file_costs_the_other_rows(sound, folder, name, data):
    shutil.copytree(sound, folder, dirs_exist_ok=True)
    (folder / "manifest.json").unlink()
    content = holder = json.loads((sound / name).read_bytes())
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else [0, -1]))
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 5))):
            break
        holder = holder[key]
    holder[key] = data.draw(st.sampled_from([None, 7, "x", [], {"a": 1}, float("nan")]))
    (folder / name).write_text(json.dumps(content))
    status = 3 if name == "manifest.json" and content["passed"] is not True else 0
    rows = overview(folder.parent / "all", folder, sound, formats="html", status=status)
    assert len(rows) == 2 and rows[-1]["status"] == "ready"


def test_worst_first_and_a_failed_gate_counts_after_a_broken_run(sound, tmp_path):
    failed = run(tmp_path / "failed", status=3, gates=[{"metric": "auc", "min": 0.99}])
    (tmp_path / "failed" / "data.csv").unlink()
    cli("run", tmp_path / "failed" / "config.yaml", status=2)
    unfit = run(tmp_path / "unfit", customers().assign(good=lambda rows: -rows.good))
    no_json = run(tmp_path / "no json", formats="md")
    shutil.copy(sound / "results.json", no_json)  # left over, and not this run's
    rows = overview(tmp_path / "all", sound, no_json, tmp_path / "typo", unfit.parent, failed, sound, status=3)
    assert [(row["status"], row["problem"]) for row in rows] == [
        ("failed", "unfinished"),
        ("unfit", None),
        ("missing", "no_folder"),
        ("unknown", "no_figures"),
        ("ready", None),
    ]
    assert overview(tmp_path / "all", sound, tmp_path / "typo", status=2)[0]["title"].endswith("typo")


@pytest.mark.parametrize(
    ("period", "alone", "beside_december"),
    [
        ("2025-11", None, None),
        ("2025-10", None, "behind"),
        ("2025-Q3", None, None),
        ("2025-Q2", None, "behind"),
        ("2025-W40", None, "behind"),
        ("2025-12-01", None, None),
        ("2024-09", "old_period", "old_period"),
        ("2052-01", None, None),
        ("Autumn", None, None),
    ],
)
def test_a_period_that_is_behind(period, alone, beside_december, sound, tmp_path):
    folder, out = run(tmp_path, period=period), tmp_path / "all"
    assert overview(out, folder)[0]["problem"] == alone
    assert {row["period"]: row["problem"] for row in overview(out, folder, sound)} == {
        period: beside_december,
        "2025-12": None,
    }
    assert overview(out, folder, sound, "--stale-after", 500)[0]["problem"] is None


def test_a_report_that_waits_for_outcomes_is_not_behind(sound, tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str(NOW))
    folder = run(tmp_path, months(), outcome={"column": "y", "window": "60 days"}, **DATED)
    assert {row["period"]: row["problem"] for row in overview(tmp_path / "all", folder, sound)} == {
        "2025-10": None,
        "2025-12": None,
    }


@pytest.mark.parametrize("name", ["overview.json", "overview.html"])
@pytest.mark.parametrize("after_an_overview", [False, True])
def test_a_report_that_has_our_name_is_not_replaced(name, after_an_overview, folder):
    if after_an_overview:
        overview(folder, folder, formats="html")
    liftreport.load(folder).save(folder / name)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    assert "would be replaced" in cli("overview", folder, "--out", folder, "--format", "html", status=2).output
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


@pytest.mark.parametrize("out", ["all", "."])
def test_a_pattern_may_match_the_last_overview_which_is_replaced(out, folder, tmp_path):
    first = overview(tmp_path / out, *tmp_path.glob("*"), formats="html")
    assert overview(tmp_path / out, *tmp_path.glob("*")) == first and len(first) == 1
    assert not (tmp_path / out / "overview.html").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["--format", "xlsx"], "no format"), (["--locale", "fr"], "no sentences"), ([__file__], "is a file")],
)
def test_a_wrong_call_writes_nothing(arguments, words, sound, tmp_path):
    assert words in cli("overview", sound, *arguments, "--out", tmp_path / "all", status=2).output
    assert not (tmp_path / "all").exists()


def holds(new, old):
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_the_first_releases_folders_still_give_format_1(tmp_path):
    """The frozen overview is replaced as our own, by one that has all that it had."""
    shutil.copytree(FROZEN, tmp_path, dirs_exist_ok=True, copy_function=shutil.copyfile)
    rows = overview(tmp_path, *tmp_path.glob("*/"), status=3)
    assert holds(*(json.loads((place / "overview.json").read_bytes()) for place in (tmp_path, FROZEN)))
    assert [(row["status"], row["unfit_editions"]) for row in rows] == [
        ("failed", []),
        ("unfinished", []),
        ("care", ["East"]),
    ]
    assert (rows[0]["change"]["direction"], rows[0]["drift"]["level"], len(rows[0]["trend"])) == ("worse", "small", 3)
