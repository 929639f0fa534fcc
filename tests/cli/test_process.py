"""The program among others: temporary files, a container's memory, and awkward output streams."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import cli, customers, project

import liftreport
from liftreport.base import machine
from liftreport.base.scratch import clear_abandoned, staging_folder
from liftreport.engines import choose as engine
from liftreport.sources.connection import connect

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
PROGRAM = [sys.executable, "-m", "liftreport"]
HALTS_WHILE_WRITING = """
import os, sys
from liftreport.cli import program
os.fsync = lambda _: (print("writing", flush=True), sys.stdin.read())
program()
"""


def leftovers(folder):
    return sorted(folder.rglob("*liftreport-*"))


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


def test_a_run_leaves_no_temporary_file(tmp_path, temporary, monkeypatch):
    config = project(tmp_path, customers(400), template="executive")
    monkeypatch.setenv("MPLCONFIGDIR", str(config / "unwritable"))  # so matplotlib takes a temporary one
    done = subprocess.run([*PROGRAM, "run", config], capture_output=True, text=True)
    assert done.returncode == 0 and "Traceback" not in done.stderr
    assert list(temporary.iterdir()) == leftovers(tmp_path) == []


def test_a_run_clears_up_after_a_killed_run_but_not_a_live_one(tmp_path, temporary):
    arguments = ["run", project(tmp_path, customers(400)), "--format", "json"]
    halted = [sys.executable, "-c", HALTS_WHILE_WRITING, *arguments]
    with subprocess.Popen(halted, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        try:
            assert first.stdout.readline() == b"writing\n"
            in_use = leftovers(tmp_path)
            subprocess.run([*PROGRAM, *arguments], check=True)
            assert leftovers(tmp_path) == in_use and {path.parent.name for path in in_use} == {"tmp", "report"}
        finally:
            first.kill()
    subprocess.run([*PROGRAM, *arguments], check=True)
    assert list(temporary.iterdir()) == leftovers(tmp_path) == []


def abandon(parent):
    (folder := parent / ".liftreport-0123456789abcdef.tmp").mkdir(parents=True)
    (folder / "0.tmp").write_text("half")
    return folder


def test_also_in_other_periods_and_editions_and_beside_a_list(tmp_path):
    config = project(tmp_path, customers(400), history="history", data={"id": "id"})
    for folder in ("history/2020-01", "history/sent", "history/editions/old/2020-01", "report/old/email", "lists"):
        abandon(tmp_path / folder)
    cli("run", config, "--format", "json")
    cli("targets", config, "--data", tmp_path / "data.csv", "--to", tmp_path / "lists/a.csv")
    assert leftovers(tmp_path) == []


def test_never_what_is_in_use_or_is_someone_elses(tmp_path, monkeypatch):
    (own := tmp_path / "liftreport-demo").mkdir()
    (link := tmp_path / "liftreport-0123456789abcdef.tmp").symlink_to(own)
    with staging_folder(tmp_path) as in_use:
        clear_abandoned(tmp_path)
        assert set(tmp_path.iterdir()) == {own, link, in_use}
    theirs = abandon(tmp_path)
    monkeypatch.setattr(os, "geteuid", lambda: theirs.stat().st_uid + 1)
    clear_abandoned(tmp_path)
    assert set(tmp_path.iterdir()) == {own, link, theirs} and not any(own.iterdir())


def test_many_folders_are_written_with_few_open_files(tmp_path):
    editions = [{"name": f"team {number}", "only": {"region": "North"}} for number in range(60)]
    config = project(tmp_path, customers(400), editions=editions)
    subprocess.run(["sh", "-c", 'ulimit -n 40; "$@"', "sh", *PROGRAM, "run", config, "--format", "json"], check=True)
    assert len(list(tmp_path.glob("report/*/results.json"))) == 60 and leftovers(tmp_path) == []


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_a_folder_that_shares_a_lock_is_in_use(tmp_path, monkeypatch, has_hard_links):
    def refuse(*_):
        raise PermissionError

    if not has_hard_links:
        monkeypatch.setattr(Path, "hardlink_to", refuse)
    with staging_folder(tmp_path) as first, staging_folder(tmp_path, locked_with=first) as second:
        clear_abandoned(tmp_path)
        assert set(tmp_path.iterdir()) == {first, second}
    assert leftovers(tmp_path) == []


@pytest.fixture
def container(tmp_path, monkeypatch):
    def enter(groups, limits):
        for name, text in {"own": groups, **limits}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")
        monkeypatch.setattr(machine, "OWN_GROUPS", tmp_path / "own")
        monkeypatch.setattr(machine, "GROUPS", tmp_path)

    return enter


@pytest.mark.parametrize(
    ("groups", "limits"),
    [
        ("0::/", {"memory.max": 300 * 2**20}),
        ("0::/pod/job", {"pod/memory.max": 300 * 2**20, "pod/job/memory.max": "max"}),
        ("5:cpu:/docker/a\n4:memory:/docker/a\n0::/", {"memory/memory.limit_in_bytes": 300 * 2**20}),
        ("4:memory:/a", {"memory/memory.limit_in_bytes": 2**63 - 4096, "memory/a/memory.limit_in_bytes": 300 * 2**20}),
    ],
)
def test_duckdb_gets_a_third_of_a_containers_memory(container, groups, limits):
    container(groups, limits)
    with connect() as db:
        assert db.sql("SELECT current_setting('memory_limit')").fetchall() == [("100.0 MiB",)]


@pytest.mark.parametrize(("limit", "in_memory"), [("max", True), (1_000_000, False)])
def test_rows_that_a_container_cannot_hold_are_reduced(container, monkeypatch, limit, in_memory):
    container("0::/", {"memory.max": limit})
    monkeypatch.setattr("liftreport.sources.connection.usable_memory", lambda: 10**9)
    collected, collect = [], engine.collect
    monkeypatch.setattr(engine, "collect", lambda frame: collected.append(frame) or collect(frame))
    assert liftreport.evaluate(customers(20_000), outcome="y", scores="good").lead.rows == 20_000
    assert bool(collected) == in_memory


def shell(redirection, *arguments, **variables):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *PROGRAM, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, env=os.environ | variables)
    assert b"Traceback" not in done.stderr and b"Exception" not in done.stderr
    return done


@pytest.mark.parametrize("redirection", [">/dev/full", ">&-", "2>/dev/full", ">&- 2>&-"])
def test_a_lost_stream_hides_no_failed_gate(tmp_path, redirection):
    config = project(tmp_path, customers(400), gates=[{"metric": "lift", "min": 9}])
    assert shell(redirection, "run", config, "--format", "junit").returncode == 3
    assert "<failure" in (tmp_path / "report/gates.xml").read_text()


@pytest.mark.parametrize("command", ["schema", "--help"])
def test_output_that_is_lost_is_an_error(command):
    done = shell(">/dev/full", command)
    assert (done.returncode, done.stderr) == (2, b"error: cannot write to stdout: No space left on device.\n")


def test_a_stream_that_lacks_the_letters(tmp_path):
    config = project(tmp_path, customers(400), words={"positives": "Ärzte 解約"})
    done = shell("", "run", config, "--format", "json", PYTHONIOENCODING="cp1252")
    assert done.returncode == 0 and "Ärzte ??" in done.stdout.decode("cp1252")
    table = ["table", config.with_name("data.csv"), "--outcome", "y", "--score", "good"]
    assert b"The top 20%" in shell("", *table, PYTHONIOENCODING="cp1252").stdout


def test_a_boosters_own_file_is_scored_without_scikit_learn(tmp_path):
    import lightgbm

    rows = customers()
    lightgbm.train({"objective": "binary", "verbose": -1}, lightgbm.Dataset(rows[["weak"]], rows.y), 3).save_model(
        tmp_path / "model.txt"
    )
    config = project(tmp_path, rows, models=[{"file": "model.txt"}])
    command = [sys.executable, "-X", "importtime", "-m", "liftreport", "run", config, "--format", "json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "lightgbm.basic" in done.stderr and "sklearn.base" not in done.stderr.replace("lightgbm.sklearn", "")
