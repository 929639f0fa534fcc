"""The overview's rows in words, as HTML and as PDF."""

import os
from collections import Counter
from datetime import date
from typing import Any, NamedTuple

from markupsafe import Markup

from liftreport.config.outputs import Brand
from liftreport.formats.assets import data_url
from liftreport.formats.templating import fill
from liftreport.formats.theme import BADGES, Theme
from liftreport.formats.typeset import typeset
from liftreport.notes.catalogue import built_in_for
from liftreport.notes.numbers import Numbers
from liftreport.notes.voice import NOTHING, Speaker
from liftreport.overview.rows import STATUS_WITH, Figure, Row
from liftreport.overview.sparkline import sparkline

ONE_PAGE_SIZES = (9.2, 8.2, 7.4)
"""Font sizes in points. The PDF takes the first at which it is one page, or else runs on at the first."""
MOST_ON_ONE_PAGE = 20


class Cell(NamedTuple):
    text: str = NOTHING
    note: str = ""
    tone: str = ""
    """good, bad or wary, for what is beyond chance."""


class Page:
    def __init__(self, rows: list[Row], places: list[str], today: date, locale: str) -> None:
        """`places` tell the rows' folders apart."""
        self.rows, self.places, self.today, self.locale = rows, places, today, locale
        self.say = Speaker(built_in_for(locale), Numbers(locale), {})
        self.numbers, self.theme = self.say.numbers, Theme(Brand())

    @property
    def headline(self) -> str:
        total, troubled = len(self.rows), sum(row.status != "ready" for row in self.rows)
        if not troubled:
            return self.say("overview.all_ready", n=total)
        return self.say("overview.attention.only" if total == 1 else "overview.attention", n=troubled, total=total)

    def problem(self, row: Row) -> str:
        return self.say(f"overview.problem.{row.problem}", day=row.written) if row.problem else ""

    def html(self) -> bytes:
        return self._filled(pdf=False).encode()

    def pdf(self) -> bytes:
        for size in ONE_PAGE_SIZES if len(self.rows) <= MOST_ON_ONE_PAGE else ():
            if content := typeset(self._filled(pdf=True, size=size, one_page=True)):
                return content
        content = typeset(self._filled(pdf=True))
        assert content, "without `one_page` there is nothing that could run over"
        return content

    def _filled(self, *, pdf: bool, size: float = ONE_PAGE_SIZES[0], one_page: bool = False) -> str:
        fonts_here = f"/*{os.urandom(8).hex()}*/"
        counts = Counter(row.status for row in self.rows)
        context = {
            "say": self.say,
            "language": self.locale.replace("_", "-"),
            "day": self.numbers.day(self.today.isoformat()),
            "headline": self.headline,
            "tally": [(name, self.say("overview.tally", badge=self._badge(name), n=n)) for name, n in counts.items()],
            "rows": [self.line(row, place, pdf=pdf) for row, place in zip(self.rows, self.places, strict=True)],
            "colors": self.theme.colors(),
            "fonts": Markup(fonts_here),
            **{"pdf": pdf, "paper": Brand().paper, "size": size, "one_page": one_page},
        }
        html = fill("overview/page", context)
        return html.replace(fonts_here, self.theme.fonts.css(html))

    def _badge(self, status: str) -> str:
        return self.say(f"badge.{status}" if status in BADGES else f"overview.badge.{status}")

    def line(self, row: Row, place: str, *, pdf: bool) -> dict[str, Any]:
        statuses = dict.fromkeys(filter(None, [row.status, row.problem and STATUS_WITH[row.problem]]))
        editions = row.unfit_editions
        remarks = [self.problem(row)]
        if editions:
            remarks.append(self.say("overview.unfit_editions", n=len(editions), names=editions))
        return {
            "name": " · ".join(filter(None, [row.title, row.edition])),
            "link": row.printable if pdf else row.link,
            "place": place if place != row.title else "",
            "badges": [(status, self._badge(status)) for status in statuses],
            "period": self.numbers.period(row.period) if row.period else "",
            "remarks": " ".join(filter(None, remarks)),
            "sentence": row.warning or (row.headline and f"{row.headline.removesuffix('.')}."),
            "language": row.locale and row.locale.replace("_", "-"),
            "is_current": not row.problem,
            "figure": self._figure(row.figure) if row.figure else Cell(),
            "change": self._change(row),
            "drift": self._drift(row),
            "trend": self._trend(row),
        }

    def _amount(self, figure: Figure, value: float | None) -> str:
        if value is None:
            return NOTHING
        if figure.metric != "extra":
            return self.numbers.portion(value)
        if figure.currency:
            return ("+" if value > 0 else "") + Numbers(self.locale, currency=figure.currency).cost(value)
        return self.numbers.signed(value, 0 if abs(value) >= 10 else 1)

    def _figure(self, figure: Figure) -> Cell:
        label = self.say(f"overview.figure.{figure.metric}", depth=figure.depth)
        return Cell(self._amount(figure, figure.estimate.value), label)

    def _change(self, row: Row) -> Cell:
        if not (row.change and row.figure):
            return Cell()
        change, since = row.change, self.numbers.period(row.change.since, short=True)
        note = self.say(f"overview.change.{change.direction}", period=since)
        tone = {"better": "good", "worse": "bad"}.get(change.direction, "")
        if row.figure.metric == "extra":
            return Cell(self._amount(row.figure, change.difference), note, tone)
        if row.trend_class:
            note = self.say("overview.of_class", text=note, name=row.trend_class)
        if row.figure.metric == "value":  # history keeps the share of the positives, and not of their value
            note = self.say("overview.change.by_count", text=note)
        return Cell(self.say("overview.points", change=change.difference), note, tone)

    def _drift(self, row: Row) -> Cell:
        if not (drift := row.drift):
            return Cell()
        tone = {"large": "bad", "notable": "wary"}.get(drift.level, "")
        return Cell(self.say(f"overview.drift.{drift.level}"), self.numbers.number(drift.psi, 2), tone)

    def _trend(self, row: Row) -> tuple[str, str] | None:
        """The picture's address, and its description."""
        if len(row.trend) < 2 or not row.figure:
            return None
        first, last = row.trend[0], row.trend[-1]
        ends = {"first": first.estimate.value, "last": last.estimate.value}
        facts = {name: self._amount(row.figure, value) for name, value in ends.items()}
        alt = self.say("overview.trend.alt", start=first.period, end=last.period, **facts)
        return data_url("image/svg+xml", sparkline(row.trend, self.theme).encode()), alt
