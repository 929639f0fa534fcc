"""The PowerPoint deck: a cover, the headline, and then one finding a slide."""

import io
import zipfile
from typing import Any

from liftreport.base.files import now
from liftreport.base.labels import one_line
from liftreport.document.document import Document
from liftreport.document.publication import Publication
from liftreport.formats.deck import master
from liftreport.formats.deck.slides import GAP, Slides
from liftreport.formats.deck.text import Box, panel, paragraph, run
from liftreport.formats.outline import Outline, outline_of
from liftreport.formats.theme import BADGES, MUTED, PALE_RED, PANEL, RED

TILE_WIDTH, TILE_INSET = 270, 14
LONGEST_TITLE = 255


def _cover(slides: Slides, document: Document) -> None:
    slides.start(document.title, master.COVER)
    subtitle, top = slides.slide.placeholders[1], master.COVER_SUBTITLE.top + 8
    if text := " · ".join(filter(None, (document.edition, document.period))):
        slides.fill(subtitle, text, master.SUBTITLE_SIZE)
        top += master.COVER_SUBTITLE.height
    else:
        subtitle.element.getparent().remove(subtitle.element)
    color, ground = BADGES[document.status]
    box = Box(master.COVER_TITLE.left, top, slides.styles.width(document.badge, 16, True) + 44, 34)
    panel(slides.slide.shapes, box, [paragraph(run(document.badge, 16, color, True), align="ctr")], ground, 12, "ctr")


def _headline(slides: Slides, document: Document, outline: Outline) -> None:
    box = slides.start(document.headline)
    slides.label("" if document.alerts else document.topic)
    box = slides.text(box, " ".join(document.alerts), 15, 60, RED, PALE_RED)
    box = slides.text(box, document.opening, most=44)
    if "figures" not in outline.dropped:
        _tiles(slides, document, box)
        box = box.beside(TILE_WIDTH + 2 * GAP)
    if "chart" not in outline.dropped:
        slides.charts(box, [document.chart])


def _tiles(slides: Slides, document: Document, box: Box) -> None:
    styles = slides.styles
    height, room = (box.height + 8) / len(document.figures) - 8, TILE_WIDTH - 2 * TILE_INSET - 4
    large = min(styles.fit(tile.value, 28, room, height * 0.45, True) for tile in document.figures)
    small = min(styles.fit(tile.label, 13, room, height * 0.52) for tile in document.figures)
    for index, tile in enumerate(document.figures):
        lines = [paragraph(run(tile.value, large, styles.theme.ink, True)), paragraph(run(tile.label, small, MUTED))]
        own = Box(box.left, box.top + index * (height + 8), TILE_WIDTH, height)
        panel(slides.slide.shapes, own, lines, PANEL, TILE_INSET, "ctr")


def _saved(deck: Any, document: Document) -> bytes:
    """With properties that name nobody, and no clock time in the zip."""
    properties = deck.core_properties
    properties.author = properties.last_modified_by = properties.comments = ""
    properties.title, properties.language = one_line(document.label)[:LONGEST_TITLE], document.language
    properties.created = properties.modified = now()
    for page in (deck.slide_master, *deck.slide_layouts, *deck.slides):
        # On a master, python-pptx would count on from its layouts' ids of 2^31 and up, which Office reads as signed.
        for number, shape in enumerate(page.element.xpath(".//p:cNvPr"), 1):
            shape.set("id", str(number))
        for text in page.element.xpath(".//a:rPr"):
            text.set("lang", document.language)
    deck.save(stamped := io.BytesIO())
    with zipfile.ZipFile(stamped) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def render_pptx(publication: Publication) -> bytes:
    """Page 1, and then the template's sections."""
    document, outline, slides = publication.document, outline_of(publication), Slides(publication)
    _cover(slides, document)
    _headline(slides, document, outline)
    if "decision" not in outline.dropped:
        slides.section(document.decision)
    on_own_slide = any(section in outline.slides for section in document.sections["gates"])
    notes = [note for note in outline.notes if not (note.code == "gate_failed" and on_own_slide)]
    slides.notes(publication.voice("section.notes"), notes)
    for section in outline.slides:
        slides.section(section)
    return _saved(slides.deck, document)
