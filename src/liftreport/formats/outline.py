"""The outline: what a template places, in its order. The deck, the workbook and summary.md follow it."""

from typing import Any, NamedTuple

from lxml.html import document_fromstring
from markupsafe import Markup

from liftreport.base.errors import quoted
from liftreport.document.content import Cell, CellTable, Row, Section
from liftreport.document.publication import Publication
from liftreport.formats.html import Page
from liftreport.formats.templating import fill
from liftreport.results.whole import Note


class Outline(NamedTuple):
    dropped: set[str]
    """The blocks of page 1 that the template leaves empty."""
    notes: list[Note]
    """The report's and then the template's own; none if it drops them."""
    sections: list[Section]
    slides: list[Section]
    """The sections that get slides."""


def outline_of(publication: Publication) -> Outline:
    """Fills the template as for the PDF, but with marks in place of the built-in parts, and reads the marks."""
    document = publication.document

    def mark_sections(name: str, details: bool = False) -> Markup:
        if name not in document.sections:
            raise LookupError(f"no section {quoted(name)}")
        return Markup('<hr data-sections="{}">').format(name)

    context = Page(publication, pdf=True).context() | {"draw": lambda *_, **__: "", "mark": _mark}
    html = fill(publication.look.template, context, sections=mark_sections)
    root = document_fromstring(f"{html}<br>")  # lxml refuses an empty page
    sections, slides = [], []
    for node in root.xpath('//*[@data-sections] | //section[not(ancestor::*[@data-mark="more_notes"])]'):
        found = _own_section(node) if node.tag == "section" else document.sections[node.get("data-sections")]
        sections += found
        if not node.xpath('ancestor::*[@data-mark="no_slides"]'):
            slides += found
    dropped = set(root.xpath("//@data-empty"))
    notes = [*document.notes, *map(_own_note, root.xpath('//*[@data-mark="extra_notes"]//li'))]
    return Outline(dropped, [] if "notes" in dropped else notes, sections, slides)


def _mark(name: str, html: str) -> Markup:
    return Markup('<div data-{}="{}">{}</div>').format("mark" if html.strip() else "empty", name, Markup(html))


def _text(node: Any) -> str:
    return " ".join(node.text_content().split())


def _own_note(item: Any) -> Note:
    text, bold = _text(item), item.findtext("b", "").strip()
    return Note("own", "info", text, lead=bold if text.startswith(bold) else "")


def _own_section(node: Any) -> list[Section]:
    """The heading, paragraphs, list items and tables of a <section> that the user wrote."""
    headings = node.xpath(".//h1 | .//h2 | .//h3")
    if not headings or node.xpath("ancestor::section"):
        return []
    texts = [_text(each) for each in node.xpath('(.//p | .//li)[not(ancestor::li | ancestor::td or @class="topic")]')]
    topic = "".join(map(_text, node.xpath('p[@class="topic"][1]')))
    heading, tables = _text(headings[0]), [table for each in node.iter("table") if (table := _own_table(each))]
    return [Section(heading, heading, list(filter(None, texts)), tables=tables, kind="verdict", topic=topic)]


def _own_table(node: Any) -> CellTable | None:
    """The first row holds the headers. Short rows are filled up."""
    lines = [[_text(cell) for cell in row.xpath("th | td")] for row in node.iter("tr")]
    if len(lines) < 2 or not (width := max(map(len, lines))):
        return None
    headers, *rows = (line + [""] * (width - len(line)) for line in lines)
    return CellTable(headers, [Row(list(map(Cell, row))) for row in rows])
