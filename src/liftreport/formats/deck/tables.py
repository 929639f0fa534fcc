"""Real tables, measured first so that none runs off its slide."""

import math
from typing import Any

from pptx.oxml import parse_xml
from pptx.oxml.ns import qn
from pptx.util import Pt

from liftreport.document.content import BOLD_STYLES, Cell, CellTable, Row
from liftreport.formats.deck.text import NAMESPACES, Box, fill, paragraph, run
from liftreport.formats.office import LEADING, Styles
from liftreport.formats.theme import FAINT, GRID, MUTED

PADDING = 7
SMALL = 0.85
"""The size of headers and small print, against the table's."""
WRAP_FROM = 150
"""A column of words is never squeezed below this width."""
NO_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"


class Grid:
    """A table laid out at one width and size of type."""

    def __init__(self, table: CellTable, styles: Styles, width: float, size: int) -> None:
        self.table, self.styles, self.size, self.small = table, styles, size, max(round(size * SMALL), 10)
        self.air = size * (0.6 if size < 14 else 0.9 if size < 18 else 1.4)
        columns = range(len(table.headers))
        full = [max(self._width(row.cells[index], row) for row in table.rows) + 2 for index in columns]
        headers = [min(styles.header_width(header, self.small) + 2, WRAP_FROM) for header in table.headers]
        least = [max(min(full[i], WRAP_FROM) if i in table.text_columns else full[i], headers[i]) for i in columns]
        wanted = [max(pair) - low for pair, low in zip(zip(full, headers, strict=True), least, strict=True)]
        self.margins = [PADDING * (3 if index and index in table.text_columns else 1) for index in columns]
        room = width - sum(self.margins) - PADDING * len(columns)
        spare = room - sum(least)
        self.squeezed, self.wraps = spare < 0, spare < sum(wanted)
        if self.squeezed:
            self.rooms = [each * room / sum(least) for each in least]
        else:
            given = min(spare, sum(wanted))
            self.rooms = [
                low + more * given / (sum(wanted) or 1) + (spare - given) / len(columns)
                for low, more in zip(least, wanted, strict=True)
            ]
        pairs = zip(table.headers, self.rooms, strict=True)
        self.header = max(styles.height(text, self.small, room, True) for text, room in pairs) + self.air
        self.heights = [self._height(row) for row in table.rows]
        self.height = self.header + sum(self.heights)

    def _width(self, cell: Cell, row: Row) -> float:
        note = self.styles.width(f" {cell.note}", self.small) if cell.note else 0
        return self.styles.width(cell.text, self.size, row.style in BOLD_STYLES) + note

    def _height(self, row: Row) -> float:
        pairs, bold = zip(row.cells, self.rooms, strict=True), row.style in BOLD_STYLES
        long = [(f"{cell.text} {cell.note}", room) for cell, room in pairs if self._width(cell, row) > room]
        heights = (self.styles.height(text, self.size, room, bold) for text, room in long)
        return max(heights, default=self.size * LEADING) + self.air

    def _split(self, room: float, most: int) -> list[range]:
        parts, start, used = [], 0, self.header
        for index, height in enumerate(self.heights):
            if index > start and (used + height > room or index - start == most):
                parts.append(range(start, index))
                start, used = index, self.header
            used += height
        return [*parts, range(start, len(self.heights))]

    def parts(self, room: float) -> list[range]:
        """The rows of each slide: on as few as will do, and evenly spread."""
        rows = len(self.heights)
        fewest = self._split(room, rows)
        even = self._split(room, math.ceil(rows / len(fewest)))
        return even if len(even) == len(fewest) else fewest

    def _cell(self, index: int, runs: str, ground: str, rule: str, anchor: str) -> str:
        text = paragraph(runs, align="l" if index in self.table.text_columns else "r", size=self.small)
        open_sides = "".join(f'<a:ln{side} w="0"><a:noFill/></a:ln{side}>' for side in "LR")
        return (
            f'<a:tc><a:txBody><a:bodyPr/>{text}</a:txBody><a:tcPr marL="{Pt(self.margins[index])}" '
            f'marR="{Pt(PADDING)}" marT="{Pt(2)}" marB="{Pt(3)}" anchor="{anchor}">{open_sides}'
            f'<a:lnB w="{Pt(1)}">{fill(rule)}</a:lnB>'
            f"{fill(ground)}</a:tcPr></a:tc>"
        )

    def _row(self, row: Row) -> str:
        color, ground = self.styles.row(row.style)
        texts = (
            run(cell.text, self.size, color, row.style in BOLD_STYLES)
            + run(f" {cell.note}" if cell.note else "", self.small, MUTED)
            for cell in row.cells
        )
        return "".join(self._cell(index, text, ground, GRID, "ctr") for index, text in enumerate(texts))

    def draw(self, slide: Any, box: Box, rows: range | None = None) -> float:
        """Returns the height taken. The XML is written in one piece, since python-pptx is slow cell by cell."""
        headers = (run(text, self.small, MUTED, True) for text in self.table.headers)
        lines = [(self.header, "".join(self._cell(i, text, "", FAINT, "b") for i, text in enumerate(headers)))]
        lines += [(self.heights[i], self._row(self.table.rows[i])) for i in rows or range(len(self.heights))]
        height = sum(each for each, _ in lines)
        old = slide.shapes.add_table(1, 1, *box._replace(height=height).emu).element.find(f".//{qn('a:tbl')}")
        widths = [left + room + PADDING for left, room in zip(self.margins, self.rooms, strict=True)]
        grid = "".join(f'<a:gridCol w="{Pt(width)}"/>' for width in widths)
        body = "".join(f'<a:tr h="{Pt(each)}">{cells}</a:tr>' for each, cells in lines)
        style = f'<a:tblPr firstRow="1"><a:tableStyleId>{NO_STYLE}</a:tableStyleId></a:tblPr>'
        new = parse_xml(f"<a:tbl {NAMESPACES}>{style}<a:tblGrid>{grid}</a:tblGrid>{body}</a:tbl>")
        old.getparent().replace(old, new)
        return height
