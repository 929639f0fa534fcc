"""Which reports are out of date."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple

from liftreport.overview.folders import Folder

Staleness = Literal["not_run", "behind", "old_period"]
USUAL_DAYS = 45
"""A monthly run has then missed its turn by half a month."""
YEAR = 365
"""Outcomes may take this long to come in."""
MONTHS_IN = {"": 1, "Q": 3, "H": 6}


class Span(NamedTuple):
    start: date
    end: date
    """The day after its last."""


def span_of(period: str | None) -> Span | None:
    """None for a period whose name is no date.

    >>> [str(day) for day in span_of("2026-Q4")], span_of("Autumn")
    (['2026-10-01', '2027-01-01'], None)
    """
    try:
        if found := re.fullmatch(r"(\d{4})(?:-([QH]?)(\d\d?))?", period or ""):
            year, months = int(found[1]), MONTHS_IN[found[2]] if found[3] else 12
            before = (int(found[3] or 1) - 1) * months
            more_years, month = divmod(before + months, 12)
            return Span(date(year, before + 1, 1), date(year + more_years, month + 1, 1))
        start = date.fromisoformat(period or "")  # a day, or a week such as 2026-W38
        return Span(start, start + timedelta(7 if "W" in str(period) else 1))
    except (ValueError, OverflowError):
        return None


def staleness(folders: Sequence[Folder], today: date, days: int | None) -> list[Staleness | None]:
    """For each folder, why it is out of date. `days` replaces the usual allowance."""
    spans = [_latest_span(folder) for folder in folders]
    newest = max((min(span.end, today) for span in spans if span and span.start <= today), default=None)

    def judge(folder: Folder, span: Span | None) -> Staleness | None:
        length = (span.end - span.start).days if span else 0
        allowed = days or (1.5 * length if length > 31 else USUAL_DAYS)
        if folder.written and (today - folder.written).days > allowed:
            return "not_run"
        if span and (today - span.end).days > YEAR + allowed:
            return "old_period"
        return "behind" if span and newest and (newest - span.end).days > allowed else None

    return list(map(judge, folders, spans))


def _latest_span(folder: Folder) -> Span | None:
    """A report that waits for later months' outcomes is as fresh as the last of those months."""
    return max(filter(None, map(span_of, [folder.period, *folder.pending])), default=None)
