"""The Excel workbook: a summary, the tidy tables, and a sheet for each of the template's other sections."""

import io
from itertools import takewhile, zip_longest

from liftreport.base.files import now
from liftreport.base.labels import one_line
from liftreport.document.content import Section
from liftreport.document.publication import Publication
from liftreport.document.sections.kit import Kit
from liftreport.formats.outline import outline_of
from liftreport.formats.workbook.book import Book
from liftreport.formats.workbook.columns import columns_of
from liftreport.formats.workbook.sheet import Sheet, widths_of
from liftreport.formats.workbook.summary import write_summary
from liftreport.formats.workbook.tidy import tidy_tables

PROSE_WIDTH = 500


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
    write_summary(book, outline)
    before = list(takewhile(lambda section: section.kind != "tabulated", outline.sections))
    for section in before:
        _write_section(book, section)
    _write_tidy_tables(book)
    for section in outline.sections[len(before) :]:
        if section.kind != "tabulated":
            _write_section(book, section)
    book.workbook.close()
    return file.getvalue()
