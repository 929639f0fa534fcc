"""`liftreport table`."""

import re
from collections.abc import Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from liftreport.base.errors import InputError, Problem
from liftreport.base.location import Location
from liftreport.config.load import apply_override, parse_config
from liftreport.document.content import CellTable
from liftreport.document.sections.classes import class_kits, class_table
from liftreport.document.sections.kit import Kit
from liftreport.document.sections.ranking import bin_table
from liftreport.pipeline import build

_OPTIONS = {"outcome": "--outcome", "models": "--score", "top": "--top", "bins": "--bins"}


def print_table(
    data: Location,
    outcome: str,
    scores: Sequence[str],
    positive: Sequence[str],
    likeliest: str,
    overrides: Sequence[str],
    classes: str | None,
    amount: bool,
    **more: str,
) -> None:
    """Print each score's bins, and the notes."""
    settings: dict[str, Any] = {
        "data": {"path": data},
        "outcome": {"column": outcome, "positive": list(positive) or None, "classes": classes and classes.split(",")},
        "models": [{"score": score, "likeliest": likeliest} for score in scores],
        "words": {"population": "rows"},
        **more,
    }
    if amount:
        settings["outcome"]["kind"] = "amount"
    if re.search(r"[,\[.]", more["bins"]):  # the upper ends of score bands
        settings["bins"] = more["bins"].strip("[], ").split(",")
    for override in overrides:
        apply_override(settings, override)
    try:
        report = build(parse_config(settings)).report
    except InputError as error:
        raise InputError(list(map(_in_options, error.problems))) from None
    console = Console(markup=False, highlight=False, emoji=False)
    kit = Kit(report.publication.shown, report.publication.voice)
    for own in class_kits(kit).values() if report.classes else [kit]:
        for item in own.results.overall:
            if item.bins:
                console.print(_drawn(bin_table(own, item), " · ".join(filter(None, [item.class_, item.model]))))
    if report.classes:
        console.print(_drawn(class_table(kit, kit.results.classes), report.lead.model))
    for note in report.notes:
        style = "bold" if note is report.notes[0] else ""
        console.print(note.text.removesuffix(".") + ".", style=style, soft_wrap=True)


def _drawn(content: CellTable, title: str) -> Table:
    table = Table(title=Text(title), title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for header in content.headers:
        table.add_column(Text(header), justify="right", overflow="fold")
    for row in content.rows:
        table.add_row(*(Text(cell.text) for cell in row.cells), style="bold" if row.style == "chosen" else "")
    return table


def _in_options(problem: Problem) -> Problem:
    """There is no config here, so speak of the options."""
    text = problem.text.replace("outcome.positive", "--positive").replace("outcome.classes", "--classes")
    text = text.replace("write `kind: amount` under `outcome`", "add --amount")
    text = text.replace("`above: 0`", "--set outcome.above=0")
    text = text.removesuffix(" Paths are relative to the config file.")
    if " data." in text or " outcome." in text:
        text += " (Settings go in --set KEY=VALUE.)"
    match problem.key:
        case (_, "positive" | "negative" | "classes") | ():
            return Problem(text)
    return Problem(text, place=_OPTIONS.get(str(problem.key[0]), ""))
