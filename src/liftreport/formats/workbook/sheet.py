"""One sheet, written from the top down."""

import io
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

from liftreport.base.labels import one_line
from liftreport.document.charts import Chart
from liftreport.document.content import BOLD_STYLES, Style
from liftreport.formats.charts.draw import Drawing
from liftreport.formats.columns import Column
from liftreport.formats.theme import GRID, MUTED, TEXT, WHITE
from liftreport.formats.workbook.book import SIZE, Book

PADDING, CHART_WIDTH = 16, 520
NARROWEST, WIDEST, ROW, TALLEST = 44, 320, 18, 409
"""In points. Excel allows no taller row."""


def widths_of(book: Book, columns: Sequence[Column]) -> list[float]:
    """In points: room for each column's longest value, and for its header on two lines."""
    widths = []
    for column in columns:
        texts = {value for value in column.values if isinstance(value, str)}
        pairs = zip(column.values, column.forms, strict=True)
        numbers = [(abs(value), form) for value, form in pairs if isinstance(value, int | float)]
        if numbers:
            value, form = max(numbers)
            texts.add(f"-{value:,.0f}" + book.number_format(form, value).split(";")[0].replace("#,##", ""))
        longest = max((book.styles.width(text, SIZE, True) for text in texts), default=0)
        header = book.styles.header_width(column.header, SIZE)
        widths.append(min(max(longest, header, NARROWEST), WIDEST) + PADDING)
    return widths


def _aligned(column: Column) -> dict[str, Any]:
    return {"align": "left" if column.words else "right", "indent": 1}


class Sheet:
    def __init__(self, book: Book, name: str, widths: Sequence[float]) -> None:
        self.book, self.styles, self.widths = book, book.styles, widths
        self.cells, self.row = book.add_sheet(name), 0
        for index, width in enumerate(widths):
            self.cells.set_column_pixels(index, index, round(width * 4 / 3))
        if sum(widths) > 720:
            self.cells.set_landscape()

    def _string(self, row: int, column: int, text: str, style: Any) -> None:
        text = one_line(text)
        if text.startswith("<r>"):  # XlsxWriter would take it for its own markup
            self.cells.write_rich_string(row, column, style, "<", style, text.removeprefix("<"), style)
        elif text:
            self.cells.write_string(row, column, text, style)
        else:
            self.cells.write_blank(row, column, None, style)

    def put(self, text: str, first: int, last: int, **style: Any) -> float:
        """Write text across columns of this row. Returns the height that it needs, which Excel does not work out."""
        cell = self.book.format(text_wrap=True, **style)
        if last > first:
            self.cells.merge_range(self.row, first, self.row, last, "", cell)
        self._string(self.row, first, text, cell)
        room = sum(self.widths[first : last + 1]) - 6 - 8 * style.get("indent", 0)
        return self.styles.height(text, style.get("font_size", SIZE), room, style.get("bold", False))

    def end_row(self, height: float) -> None:
        """Give this row its height, and go on to the next."""
        self.cells.set_row(self.row, min(height, TALLEST))
        self.row += 1

    def close(self) -> None:
        """What has been written is what prints."""
        self.cells.print_area(0, 0, self.row - 1, len(self.widths) - 1)

    def paragraph(self, text: str, lead: str = "", lead_color: str = TEXT, **style: Any) -> None:
        """`lead` is the start of the text, to be set in bold."""
        if not text:
            return
        if lead == text:
            style |= {"bold": True, "font_color": lead_color}
        height = self.put(text, 0, len(self.widths) - 1, **style)
        if lead and lead != text:
            bold, plain = self.book.format(bold=True, font_color=lead_color), self.book.format(text_wrap=True)
            rest = text.removeprefix(lead)
            self.cells.write_rich_string(self.row, 0, bold, one_line(lead), plain, one_line(rest), plain)
        self.end_row(height + 7)

    def heading(self, text: str) -> None:
        """With a gap above it, except at the top."""
        if self.row:
            self.end_row(14)
        self.paragraph(text, font_size=13, bold=True)

    def small(self, text: str) -> None:
        """A footnote."""
        self.paragraph(text, font_size=9, font_color=MUTED)

    def table(self, columns: Sequence[Column], styles: Sequence[Style] = (), *, frozen: bool = False) -> None:
        """`frozen` keeps the header in view, on screen and in print, and gives it filters."""
        top, length = self.row, max(len(column.values) for column in columns)
        header: dict[str, Any] = {"bold": True, "font_color": WHITE, "bg_color": self.styles.theme.ink}
        header["valign"] = "top" if frozen else "vcenter"
        heights = [self.put(column.header, at, at, **_aligned(column), **header) for at, column in enumerate(columns)]
        self.end_row(max(heights) + (16 if frozen else 6))  # filter buttons sit below the words
        tall: dict[int, float] = {}
        for index, column in enumerate(columns):
            self._column(index, column, styles, tall)
        for row in range(self.row, self.row + length):
            self.end_row(tall.get(row, ROW))
        if frozen:
            keys = next((index for index, column in enumerate(columns) if not column.words), 0)
            self.cells.freeze_panes(top + 1, keys if not top and sum(self.widths[:keys]) < 420 else 0)
            self.cells.autofilter(top, 0, top + length, len(columns) - 1)
            self.cells.repeat_rows(top)

    def _column(self, index: int, column: Column, styles: Sequence[Style], tall: dict[int, float]) -> None:
        wraps = self.widths[index] >= WIDEST

        @cache
        def format_of(style: Style, number: str) -> Any:
            color, ground = self.styles.row(style)
            look = {"font_color": color, "bg_color": ground, "bold": style in BOLD_STYLES, **_aligned(column)}
            return self.book.format(num_format=number, text_wrap=wraps, bottom=1, bottom_color=GRID, **look)

        cells = zip_longest(column.values, column.forms, styles, fillvalue="")
        for row, (value, form, style) in enumerate(cells, self.row):
            if value is None or isinstance(value, str):
                self._string(row, index, value or "", format_of(style, ""))
                if value and wraps:
                    tall[row] = max(tall.get(row, ROW), self.styles.height(value, SIZE, WIDEST, True) + 6)
            else:
                number = value * 100 if form in self.book.in_points else value
                self.cells.write_number(row, index, number, format_of(style, self.book.number_format(form, value)))

    def chart(self, chart: Chart) -> None:
        """As a picture under its title."""
        drawing = Drawing(chart, self.styles.theme, CHART_WIDTH, min(chart.height * 1.2, 220))
        scale = min((sum(self.widths) - 8) / CHART_WIDTH, 1.2)  # XlsxWriter reads the PNG's resolution
        picture = {"image_data": io.BytesIO(drawing.png()), "x_scale": scale, "y_scale": scale}
        self.heading(chart.title)
        self.cells.insert_image(self.row, 0, "chart.png", {**picture, "description": one_line(chart.alt)})
        self.end_row(drawing.height * scale + 4)  # one tall row, which no page break can divide
