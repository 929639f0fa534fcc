"""The Excel workbook: a summary, the tidy tables, and a sheet for each of the template's other sections."""

import io
from itertools import takewhile, zip_longest
from typing import Any

from liftreport.base.files import now
from liftreport.base.labels import one_line
from liftreport.document.content import Section
from liftreport.document.document import Document
from liftreport.document.publication import Publication
from liftreport.document.sections.kit import Kit
from liftreport.formats.columns import columns_of
from liftreport.formats.outline import Outline, outline_of
from liftreport.formats.theme import BADGES, MUTED, PALE_RED, PANEL, RED, SEVERITIES, WHITE
from liftreport.formats.workbook.book import Book
from liftreport.formats.workbook.sheet import Sheet, widths_of
from liftreport.formats.workbook.tidy import tidy_tables

TILES = ((0, 0), (1, 2), (3, 4), (5, 5))
"""The columns that each key figure spans. They are the decision table's too."""
WIDTHS = (156, 64, 106, 60, 96, 140)
ONE_PAGE_NOTES = 40
PROSE_WIDTH = 500


def _write_summary(book: Book, outline: Outline) -> None:
    """The first sheet says what page 1 says, without what the template drops."""
    document, say = book.publication.document, book.publication.voice
    (table,) = document.decision.tables
    columns = columns_of(table, say)
    widths = [max(pair) for pair in zip_longest(WIDTHS, widths_of(book, columns), fillvalue=0)]
    sheet = Sheet(book, say("sheet.summary"), widths)
    sheet.cells.set_portrait()
    sheet.cells.set_tab_color(book.styles.theme.brand)
    _masthead(sheet, document)
    sheet.small("" if document.alerts else document.topic)
    sheet.paragraph(document.headline, font_size=18, bold=True)
    for alert in document.alerts:
        sheet.paragraph(alert, font_color=RED, bg_color=PALE_RED, align="left", indent=1)
    sheet.paragraph(document.opening, font_size=11)
    if "figures" not in outline.dropped:
        _tiles(sheet, document)
    if "decision" not in outline.dropped:
        sheet.heading(document.decision.heading)
        sheet.small(document.decision.topic)
        sheet.table(columns, [row.style for row in table.rows])
        sheet.end_row(4)
        sheet.paragraph(" ".join(document.decision.intro))
        sheet.small(document.decision.footnote)
    if outline.notes:
        sheet.heading(say("section.notes"))
    for note in outline.notes:
        sheet.paragraph(note.text, note.lead, SEVERITIES[note.severity])
    if "chart" not in outline.dropped:
        sheet.chart(document.chart)
    sheet.close()
    if len(outline.notes) <= ONE_PAGE_NOTES:
        sheet.cells.fit_to_pages(1, 1)


def _masthead(sheet: Sheet, document: Document) -> None:
    color, ground = BADGES[document.status]
    last = len(sheet.widths) - 1
    label = sheet.put(document.label, 0, last - 1, bold=True, font_size=11)
    badge = sheet.put(document.badge, last, last, bold=True, align="center", font_color=color, bg_color=ground)
    sheet.end_row(max(label, badge) + 10)
    sheet.put("", 0, last, bottom=2, bottom_color=sheet.styles.theme.brand)
    sheet.end_row(6)
    sheet.end_row(8)


def _tiles(sheet: Sheet, document: Document) -> None:
    gaps = {"left": 5, "right": 5, "left_color": WHITE, "right_color": WHITE}
    panel: dict[str, Any] = {"bg_color": PANEL, "align": "left", "indent": 1, **gaps}
    tiles = list(zip(document.figures, TILES, strict=True))
    size = min(sheet.styles.fit(tile.value, 20, WIDTHS[-1] - 20, 25, True) for tile in document.figures)
    ink = sheet.styles.theme.ink
    sheet.end_row(6)
    for tile, span in tiles:
        sheet.put(tile.value, *span, font_size=size, bold=True, font_color=ink, valign="bottom", **panel)
    sheet.end_row(34)
    labels = [
        sheet.put(tile.label, *span, font_size=9, font_color=MUTED, valign="top", **panel) for tile, span in tiles
    ]
    sheet.end_row(max(labels) + 9)


def _write_section(book: Book, section: Section) -> None:
    tables = [(table, columns_of(table, book.publication.voice)) for table in (*section.tables, *section.details)]
    needed = [widths_of(book, columns) for _, columns in tables]
    # Prose gets two columns, since one wide one would not shrink to the page.
    widths = [max(column) for column in zip_longest(*needed, fillvalue=0.0)] or [1.0, 1.0]
    stretch = max(PROSE_WIDTH / sum(widths), 1)
    sheet = Sheet(book, section.name, [width * stretch for width in widths])
    sheet.heading(section.heading)
    for text in section.intro:
        sheet.paragraph(text)
    for table, columns in tables:
        sheet.end_row(4)
        sheet.table(columns, [row.style for row in table.rows], frozen=len(tables) == 1)
        sheet.end_row(6)
    for term, text in section.terms:
        sheet.paragraph(f"{term}  {text}", term)
    sheet.small(section.footnote)
    for chart in section.charts:
        sheet.chart(chart)
    sheet.close()


def _write_tidy_tables(book: Book) -> None:
    publication = book.publication
    for key, columns in tidy_tables(Kit(publication.shown, publication.voice)).items():
        if columns:
            sheet = Sheet(book, publication.voice(key), widths_of(book, columns))
            sheet.table(columns, frozen=True)
            sheet.close()
    _write_section(book, *publication.document.sections["intervals"])


def render_xlsx(publication: Publication) -> bytes:
    """The tidy tables stand for all tabulated sections: in the place of the first, or else at the end."""
    file, outline = io.BytesIO(), outline_of(publication)
    book = Book(publication, file)
    book.workbook.set_properties({"title": one_line(publication.document.label), "created": now()})
    _write_summary(book, outline)
    before = list(takewhile(lambda section: section.kind != "tabulated", outline.sections))
    for section in before:
        _write_section(book, section)
    _write_tidy_tables(book)
    for section in outline.sections[len(before) :]:
        if section.kind != "tabulated":
            _write_section(book, section)
    book.workbook.close()
    return file.getvalue()
