"""What only the browser's page needs: values for pointing, tables to take away, and sizes that keep numbers whole."""

import csv
import io
import re
from typing import Any
from urllib.parse import quote

from babel.numbers import get_decimal_symbol
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from liftreport.base.labels import as_cell
from liftreport.document.charts import Chart, Line
from liftreport.document.content import Cell, CellTable
from liftreport.document.readings import places_of, series_of
from liftreport.formats.columns import Value, columns_of
from liftreport.formats.fonts import Fonts
from liftreport.formats.theme import DASHES, FAINT, GREY, Theme
from liftreport.notes.voice import Voice


def script_json(data: Any) -> Markup:
    """Safe inside a <script>."""
    return htmlsafe_json_dumps(data, separators=(",", ":"), ensure_ascii=False)


def readings_json(chart: Chart, say: Voice, theme: Theme) -> Markup:
    """For each series, a [y, text, range] or null at each place."""
    places = places_of(chart, say)
    series = [
        {
            "name": each.name,
            "color": _color(each.look, theme),
            "dot": isinstance(each.look, Line),
            "values": [
                (at := each.readings.get(x)) and [float(f"{at.y:.5g}") + 0.0, at.text, at.range] for x in places
            ],
        }
        for each in series_of(chart, list(places), say)
    ]
    along = {"axis": chart.x.label, "places": list(places), "names": list(places.values())}
    return script_json(along | {"series": series, "hint": say("screen.point")})


def _color(look: Line | str, theme: Theme) -> str:
    if isinstance(look, str):
        return {"strong": theme.accent, "light": theme.light}.get(look, FAINT)
    return {"model": theme.series[look.series], "random": GREY}.get(look.role, FAINT)


def model_pens(chart: Chart, models: list[str], theme: Theme) -> list[dict[str, Any]]:
    """How the slider draws each model. One that the chart already shows keeps the look that its legend gives it."""
    shown = {line.label: line.series for line in chart.lines if line.role == "model" and line.label in models}
    shown = shown if len(shown) > 1 else {}
    spare = min(set(range(len(DASHES))) - set(shown.values()), default=0)
    places = [shown.get(model, spare) for model in models]
    return [
        {"color": theme.series[place], "dashes": DASHES[place], "always": model in shown}
        for model, place in zip(models, places, strict=True)
    ]


def csv_address(table: CellTable, say: Voice) -> str:
    """The table with its numbers unrounded, as a spreadsheet of the report's locale opens it."""
    point = "," if get_decimal_symbol(say.numbers.locale) == "," else "."

    def written(value: Value) -> str:
        if value is None or isinstance(value, str):
            return as_cell(value or "")
        return repr(float(value) + 0.0).removesuffix(".0").replace(".", point)

    columns, headers = columns_of(table, say), list[str]()
    for column in columns:
        headers.append(column.header or say("screen.csv.note", figure=headers[-1] if headers else ""))
    text = io.StringIO()
    rows = [headers, *zip(*(column.values for column in columns), strict=True)]
    csv.writer(text, delimiter=";" if point == "," else ",").writerows(map(written, row) for row in rows)
    return "data:text/csv;charset=utf-8," + quote("\ufeff" + text.getvalue(), safe=",;:()")


def csv_name(label: str) -> str:
    """
    >>> csv_name("The top 20% / all: why?")
    'the-top-20-all-why.csv'
    """
    return ("-".join(re.findall(r"\w+", label.lower()))[:60].rstrip("-") or "table") + ".csv"


class TableWidths:
    """The room that a table needs in each of the layouts of controls.css, in em."""

    HEADER_SIZE, NOTE_SIZE = 0.85, 0.86
    BAR, WORDS, LONG_WORD = 8.0, 11.0, 8.0
    """In em: a cell with a bar; a cell of text, before it should wrap; one with a word that may be split."""

    def __init__(self, table: CellTable, fonts: Fonts) -> None:
        self.fonts = fonts
        self.roomy = self.tight = self.cell = 0.0
        """As on paper; with no bars and with ranges below; and for the widest number alone."""
        for index, header in enumerate(table.headers):
            cells, is_text = [row.cells[index] for row in table.rows], index in table.text_columns
            head = self._longest_word(header) * self.HEADER_SIZE
            least = max((self._least(cell, is_text) for cell in cells), default=0)
            self.tight += max(head, least) + 0.6
            self.roomy += max(head, least, *(self._usual(cell, is_text) for cell in cells)) + 1.1
            self.cell = max(self.cell, 0 if is_text else max(head, least))

    def style(self) -> str:
        return f"--roomy:{self.roomy:.1f};--tight:{self.tight:.1f};--cell:{self.cell:.1f}"

    def _width(self, text: str) -> float:
        """In em. In a table all digits are as wide as 0, and a row may be bold."""
        return self.fonts.width(re.sub(r"\d", "0", text), 1.05)

    def _longest_word(self, text: str) -> float:
        return max(map(self._width, text.split(" ")))

    def _least(self, cell: Cell, is_text: bool) -> float:
        own = self._longest_word(cell.text.replace(" – ", "\xa0– "))
        if is_text and max(map(len, cell.text.split()), default=0) > 16:
            own = self.LONG_WORD
        return max(own, self._longest_word(cell.note.replace("–", "– ")) * self.NOTE_SIZE)

    def _usual(self, cell: Cell, is_text: bool) -> float:
        own, note = self._width(cell.text), self._width(f" {cell.note}") * self.NOTE_SIZE if cell.note else 0
        line = max(own, note) if len(cell.note) > 24 else own + note
        return (
            min(line, self.WORDS)
            if is_text
            else line + (0 if cell.bar is None and not cell.dot else max(self.BAR, line * 1.2))
        )
