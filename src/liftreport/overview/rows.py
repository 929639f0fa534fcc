"""What the overview says of each report. These classes are the format of overview.json: add to them only."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, get_args
from urllib.parse import quote

from liftreport.notes.scale import at_audience_scale
from liftreport.notes.voice import nominal_depth
from liftreport.overview.folders import Fault, Folder
from liftreport.overview.stale import Staleness
from liftreport.results.people import NOTABLE_PSI
from liftreport.results.periods import TrendPoint
from liftreport.results.status import Status, status_of
from liftreport.results.whole import Results
from liftreport.stats.intervals import DETAIL, Estimate

WORST_FIRST = ("failed", "unfit", "damaged", "missing", "unfinished", "stale", "unknown", "care", "ready")
STATUS_WITH: dict[Fault | Staleness, str] = {
    "damaged": "damaged",
    "no_folder": "missing",
    "empty": "missing",
    "unfinished": "unfinished",
    "not_run": "stale",
    "behind": "stale",
    "old_period": "stale",
    "newer": "unknown",
    "no_figures": "unknown",
}
MOST_PERIODS = 12
Direction = Literal["better", "worse", "unclear", "same_data"]
Level = Literal["small", "unclear", "notable", "large"]


@dataclass(frozen=True)
class Figure:
    """Of the lead model's list; or with several classes, of its best offer."""

    metric: Literal["gain", "value", "extra", "hit_rate"]
    estimate: Estimate
    depth: float | None
    currency: str | None = None
    """That of `extra`, if it is money."""


@dataclass(frozen=True)
class Change:
    """From the period before, in the trend's figure."""

    since: str
    difference: float
    direction: Direction


@dataclass(frozen=True)
class Drift:
    psi: float
    level: Level


@dataclass(frozen=True)
class Point:
    period: str
    estimate: Estimate
    passed: bool


@dataclass(frozen=True)
class Row:
    title: str
    edition: str | None
    period: str | None
    status: str
    """The worse of its `verdict` and what its `problem` means."""
    verdict: Status | None
    """The report's own badge."""
    problem: Fault | Staleness | None
    passed: bool
    folder: str
    """From the overview's folder, as are `link` and `printable`."""
    link: str | None
    written: str | None
    headline: str | None
    warning: str | None = None
    """The report's first, unless its headline says it all."""
    unfit_editions: list[str] = field(default_factory=list)
    model: str | None = None
    figure: Figure | None = None
    change: Change | None = None
    drift: Drift | None = None
    trend: list[Point] = field(default_factory=list)
    trend_class: str | None = None
    """With several classes, the one that `change` and `trend` are of."""
    printable: str | None = field(default=None, metadata=DETAIL)
    """The link for the PDF."""
    locale: str | None = field(default=None, metadata=DETAIL)
    """That of its sentences, if it is known."""


def row_of(folder: Folder, name: str, stale: Staleness | None, out: Path) -> Row:
    """`name` stands in for a title."""
    results, problem = folder.results, folder.fault or stale
    verdict: Status | None = status_of(results) if results else None
    if not folder.passed:
        verdict = "failed"
    elif verdict == "ready" and folder.unfit_editions:  # a report of the first release does not know of them
        verdict = "care"
    statuses = filter(None, [verdict, problem and STATUS_WITH[problem]])
    links = {page.suffix: quote(os.fsencode(_relative(page, out))) for page in folder.pages}
    link = next(iter(links.values()), None)
    row = Row(
        title=folder.title or name,
        edition=folder.edition,
        period=folder.period,
        status=min(statuses, key=WORST_FIRST.index),
        verdict=verdict,
        problem=problem,
        passed=verdict != "failed",
        folder=printable_name(_relative(folder.path, out)),
        link=link,
        printable=links.get(".pdf", link),
        written=folder.written.isoformat() if folder.written else None,
        headline=folder.headline if results or folder.fault == "no_figures" else None,
        unfit_editions=folder.unfit_editions,
    )
    return _with_figures(row, results) if results else row


def _relative(path: Path, out: Path) -> str:
    return Path(os.path.relpath(path, out)).as_posix()


def printable_name(path: str) -> str:
    """A folder's name need not be UTF-8."""
    return os.fsencode(path).decode(errors="replace")


def _with_figures(row: Row, results: Results) -> Row:
    """Of several classes, the row follows one whose list got worse, or else the commonest."""
    parts = list(results.by_class().values()) or [results]
    worse = [part for part in parts if (change := _change(part)) and change.direction == "worse"]
    followed = (worse or parts)[0]
    trend = _trend(followed)
    return replace(
        row,
        warning=_first_warning(results),
        model=results.lead.model,
        figure=_figure(results),
        change=_change(followed),
        drift=_drift(parts),
        trend=trend,
        trend_class=followed.lead.class_ if trend else None,
        locale=results.setup.locale if results.lead.likeliest else None,  # the first release kept no detail
    )


def _first_warning(results: Results) -> str | None:
    warnings = [note for note in results.notes if note.severity != "info" and note.code != "edition_unfit"]
    if not warnings:
        return None
    first = warnings[0]
    if first.code.startswith("gate_"):  # its lead does not say which
        return first.text
    if first is results.notes[0]:
        return None
    return first.lead.rstrip(",.") + "." if first.lead else first.text


def _figure(results: Results) -> Figure:
    if results.best_offer:
        return Figure("hit_rate", results.best_offer.hit_rate, None)
    lead = results.lead
    depth = nominal_depth(lead.top.asked or round(lead.top.depth, 2), lead.top.depth)
    if results.setup.experiment:
        return Figure("extra", at_audience_scale(results).uplift[0].top.extra, depth, results.setup.amount_currency)
    return Figure("value" if lead.times else "gain", lead.captured, depth)


def _trend(results: Results) -> list[Point]:
    points = [Point(each.period, _tracked(results, each), each.passed) for each in results.lead_trend]
    return [point for point in points if point.estimate.value is not None][-MOST_PERIODS:]


def _tracked(results: Results, point: TrendPoint) -> Estimate:
    """The gain; or in an experiment, what contact would have caused on a list as long as this period's."""
    if not results.setup.experiment:
        return point.gain
    return (point.uplift or Estimate()).scaled(at_audience_scale(results).uplift[0].top.rows)


def _change(results: Results) -> Change | None:
    """Its direction is the one that the report's notes give, so the two always agree."""
    points = _trend(results)
    if len(points) < 2 or points[-1].period != results.lead_trend[-1].period:
        return None
    before, now = points[-2:]
    difference, codes = (now.estimate.value or 0) - (before.estimate.value or 0), {n.code for n in results.notes}
    direction: Direction = "unclear"
    if "same_data" in codes:
        direction = "same_data"
    elif results.setup.experiment and "effect_changed" in codes:
        direction = "better" if difference * results.good_sign > 0 else "worse"
    elif codes & {"gain_rose", "gain_fell"}:
        direction = "better" if difference > 0 else "worse"
    return Change(before.period, difference, direction)


def _drift(parts: list[Results]) -> Drift | None:
    """The worst of any class, between periods or in this month's rows."""
    found = [_judged(part.drift.psi, part, "drift") for part in parts if part.drift]
    found += [_judged(part.current.psi, part, "current_scores") for part in parts if part.current]
    return max(found, key=lambda drift: (get_args(Level).index(drift.level), drift.psi), default=None)


def _judged(psi: float, results: Results, code: str) -> Drift:
    """By the report's note on it, which it has only beyond chance."""
    if severities := {note.severity for note in results.notes if note.code == code}:
        return Drift(psi, "large" if "warning" in severities else "notable")
    return Drift(psi, "unclear" if psi >= NOTABLE_PSI else "small")
