"""`liftreport init`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from liftreport.base.errors import InputError
from liftreport.base.files import write_files
from liftreport.base.location import Location
from liftreport.config.fields import schema_text
from liftreport.config.load import apply_override, parse_config
from liftreport.sources.connection import connect
from liftreport.sources.local import LocalSource
from liftreport.starter.propose import propose
from liftreport.starter.text import MARK, SCHEMA_FILE

READING = ("encoding", "sheet", "decimal", "date_format", "time_zone")


def write_starter(
    data: Location, path: Path, outcome: str | None, positive: str | None, overrides: Sequence[str]
) -> None:
    """Write a config for `data` at `path`, and the JSON Schema beside it."""
    if path.exists():
        raise InputError(f"{path} exists. Name another file with --to.")
    settings = {"data": {"path": data if isinstance(data, str) else _seen_from(path.resolve().parent, data)}}
    for override in overrides:
        _section, *within = apply_override(settings, override)
        if within not in [[name] for name in READING]:
            raise InputError(f"here --set takes {', '.join(f'data.{name}' for name in READING)}.")
    with connect() as db:
        source = LocalSource.of_path(db, parse_config({**settings, "outcome": "?", "models": ["?"]}).data, data)
        text = propose(source, settings["data"], outcome, positive, _ask)
    write_files({path.with_name(SCHEMA_FILE): schema_text().encode(), path: text.encode()})
    step = f"Fill in the line marked {MARK}, then" if f"# {MARK}" in text else "Check it, then"
    click.echo(f"wrote {path}. {step}: liftreport run {path}")


def _seen_from(folder: Path, data: Path) -> str:
    far = data.is_absolute() and not data.resolve().is_relative_to(folder)
    return (data if far else Path(os.path.relpath(data.resolve(), folder))).as_posix()


def _ask(question: str, choices: list[str]) -> str | None:
    if not sys.stdin.isatty():
        return None
    return click.prompt(question, type=click.Choice(choices, case_sensitive=False), err=True)
