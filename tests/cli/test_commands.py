"""The commands and the Python interface, as users meet them."""

import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest
from page_support import FRAME, report_of
from pypdf import PdfReader
from support import cli, customers, project

import liftreport


def test_without_pango_everything_else_works(tmp_path):
    no_pango = (
        "import cffi\ndef missing(*_): raise OSError('cannot load library')\n"
        "cffi.FFI.dlopen = missing\nfrom liftreport.cli import main\nmain()"
    )
    command = [sys.executable, "-c", no_pango, "run", project(tmp_path, FRAME)]
    failed = subprocess.run(command, capture_output=True, text=True)
    assert failed.returncode == 2 and "apt-get install" in failed.stderr and "Traceback" not in failed.stderr
    assert subprocess.run([*command, "--format", "html,json,csv"]).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "unloaded"),
    [
        (["--help"], "numpy pydantic duckdb"),
        (["run", "CONFIG", "--format", "json"], "pandas matplotlib weasyprint jinja2 pyarrow"),
    ],
)
def test_heavy_libraries_load_only_when_used(tmp_path, arguments, unloaded):
    arguments = [str(project(tmp_path, FRAME)) if each == "CONFIG" else each for each in arguments]
    code = f"import sys; from liftreport.cli import main; main({arguments}, standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not set(unloaded.split()) & set(loaded)


def test_python_interface(tmp_path):
    report = liftreport.run(project(tmp_path, FRAME, segments=["region"], history="history"))
    assert isinstance(report, liftreport.Report) and not (tmp_path / "history").exists()
    assert (len(report.bins()), len(report.bins(segments=True)), report.bins().gain.iloc[-1]) == (10, 40, 1)
    assert json.loads(report.save(tmp_path / "a.json").read_text()) == report.to_dict()
    assert report._repr_html_().startswith("<iframe") and report.headline in report._repr_html_()
    with pytest.raises(liftreport.InputError, match='Did you mean "segments"'):
        report_of(segmnts=["region"])


def test_table_and_demo_commands(tmp_path):
    FRAME.assign(y=FRAME.y.map({0: "stay", 1: "[go]"})).to_csv(tmp_path / "a.csv")
    command = ["table", tmp_path / "a.csv", "--outcome", "y", "--score", "good"]
    assert "Set --positive" in cli(*command, status=2).stderr
    printed = cli(*command, "--positive", "[go]").stdout
    assert len(re.findall(r"^ +\d+ +150 ", printed, re.M)) == 10 and "The top 20% of rows captures" in printed
    cli("demo", tmp_path / "demo")
    found = json.loads((tmp_path / "demo" / "report" / "results.json").read_text())
    assert (
        len(found["trend"]) == 18
        and "synthetic" in PdfReader(tmp_path / "demo" / "report" / "report.pdf").pages[0].extract_text()
    )
    assert found["current"]["expected"] and len(found["profile"]) == 6 and found["drivers"]
    (tmp_path / "demo" / "liftreport.yaml").write_text("mine")
    assert "not the demo's own" in cli("demo", tmp_path / "demo", status=2).stderr


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_query_ends_cleanly(tmp_path, sign):
    slow = "damerau_levenshtein(repeat(id, 14), repeat(region, 20)) > 0"
    config = project(tmp_path, customers(100_000), data={"where": slow})
    (scratch := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-m", "liftreport", "run", config]
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ | {"TMPDIR": str(scratch)})
    while not any(scratch.glob("liftreport-*/liftreport-*")) and process.poll() is None:
        time.sleep(0.02)
    time.sleep(0.5)
    process.send_signal(sign)
    assert (process.communicate()[1], process.returncode) == ("interrupted\n", 130)
    assert not any(scratch.glob("liftreport-*")) and not (tmp_path / "report").exists()
