"""Output folders in many states, and the overview of them."""

import json

import pandas as pd
from support import cli, customers, project

TODAY = {"SOURCE_DATE_EPOCH": "1767571200"}
"""5 January 2026."""
DATED = {"data": {"date": "day"}}


def months(make=customers, last=12, **in_the_last):
    """Three months of 2025, of which the last may differ."""
    parts = [make(4000, seed=month) for month in (last - 2, last - 1)] + [make(4000, seed=last, **in_the_last)]
    return pd.concat(part.assign(day=f"2025-{month:02}-15") for month, part in enumerate(parts, last - 2))


def run(folder, frame=None, status=0, formats="json", **settings):
    """The output folder of a real run."""
    cli("run", project(folder, customers() if frame is None else frame, **settings), "--format", formats, status=status)
    return folder / "report"


def overview(out, *arguments, status=0, formats="json", env=TODAY):
    """The rows of overview.json."""
    cli("overview", *arguments, "--out", out, "--format", formats, status=status, env=env)
    return json.loads((out / "overview.json").read_text("utf-8"))["reports"]
