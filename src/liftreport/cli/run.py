"""`liftreport run`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from liftreport.base.errors import GateError
from liftreport.formats.typeset import pdf_worker
from liftreport.output.manifest import begin

if TYPE_CHECKING:
    from liftreport.config import Config


def run_config(path: Path, out: Path, overrides: Sequence[str] = (), *, record: bool = True, **given: Any) -> None:
    """Build and write the report, and exit with the gates' verdict. `given` replaces top-level settings."""
    begin(out)

    with pdf_worker("pdf" in (given.get("formats") or "pdf")):
        if is_fresh := "duckdb" not in sys.modules:  # so the other libraries are still to load too
            from liftreport.sources.connection import open_early

            open_early()
        from liftreport.config import load_config
        from liftreport.pipeline import build
        from liftreport.write_run import write_run

        config = load_config(path, overrides, **given)
        if is_fresh:
            _do_without_sklearn(config)
        run = build(config)
        written = write_run(config, run, out, record=record)
    report = run.report
    for note in report.notes:
        if note.severity != "info" or note.code in ("left_out", "hidden_rows", "gate_skipped", "not_compared"):
            click.echo(f"warning: {note.text}", err=True)
        elif note.code == "gate_passed":
            click.echo(note.text, err=True)
    click.echo(report.headline)
    for file in written:
        click.echo(f"wrote {file}", err=True)
    if not report.passed:
        sys.exit(GateError.exit_code)


def _do_without_sklearn(config: "Config") -> None:
    """LightGBM and XGBoost import scikit-learn if they can, which takes most of a second. Their own files need none."""
    files = [model.file for model in config.models if model.file]
    if files and not any(model.mlflow for model in config.models):
        from liftreport.scoring.models.files import is_booster

        if all(map(is_booster, files)):
            sys.modules.setdefault("sklearn", None)  # type: ignore[arg-type]
