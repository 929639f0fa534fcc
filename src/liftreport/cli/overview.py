"""`liftreport overview`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from liftreport.base.errors import GateError, InputError, listing
from liftreport.config.outputs import format_names
from liftreport.overview.write import write_overview


def show_overview(
    folders: Sequence[Path], out: Path, formats: Sequence[str], locale: str | None, stale_after: int | None
) -> None:
    """Write the overview, and exit with the gates' verdict."""
    page, files = write_overview(folders, out, format_names(",".join(formats)), locale, stale_after)
    for row, place in zip(page.rows, page.places, strict=True):
        if row.problem:
            click.echo(f"warning: {place}: {page.problem(row)}", err=True)
    click.echo(page.headline)
    for file in files:
        click.echo(f"wrote {file}", err=True)
    if not all(row.passed for row in page.rows):
        sys.exit(GateError.exit_code)
    if missing := [place for row, place in zip(page.rows, page.places, strict=True) if row.problem == "no_folder"]:
        raise InputError(f"there is no folder {listing(missing)}. The overview says so.")
