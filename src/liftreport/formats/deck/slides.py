"""Slides with a title, a footer and a number, and the ways to fill them."""

import copy
import io
import math
from collections.abc import Sequence
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER as Kind

from liftreport.base.labels import one_line
from liftreport.document.charts import Chart
from liftreport.document.content import CellTable, Section
from liftreport.document.publication import Publication
from liftreport.formats.charts.draw import Drawing
from liftreport.formats.deck import master
from liftreport.formats.deck.tables import Grid
from liftreport.formats.deck.text import Box, panel, paragraph, run, write
from liftreport.formats.office import Styles
from liftreport.formats.theme import MUTED, SEVERITIES, TEXT
from liftreport.results.whole import Note

GAP, CAPTION, TERM_SIZE = 14, 20, 13
TOPIC, TOPIC_SIZE = Box(48, 10, 740, 14), 10
ZOOM, SMALL_ZOOM = 1.5, 1.25
"""Charts are drawn small and placed large, which makes their text about 12 points; 10 in a small box."""
PIXELS = 2.2
"""For each point of the slide: a little more than a full HD screen shows."""
TABLE_SIZES, SHARED_SIZES = (18, 16, 14, 13, 12), (14, 13, 12)
"""Of the type in tables: alone on a slide, and with a chart."""
BESIDE, UNDER = 450, 100
"""The width of tables that stand beside a chart, and the height of those under one."""


class Slides:
    def __init__(self, publication: Publication) -> None:
        self.say, self.styles = publication.voice, Styles(publication)
        self.deck = master.blank_deck(publication, self.styles)
        self.slide: Any = None

    def start(self, heading: str, layout: str = master.TITLE_ONLY, *, continued: bool = False) -> Box:
        """Begin a slide. Returns the room under its title."""
        template = self.deck.slide_layouts.get_by_name(layout)
        self.slide = self.deck.slides.add_slide(template)
        heading = self.say("deck.continued", heading=heading) if continued else heading
        size = master.COVER_SIZE if layout == master.COVER else master.TITLE_SIZE
        self.fill(self.slide.shapes.title, heading, size, bold=True)
        for shape in template.placeholders if layout != master.COVER else ():
            if shape.placeholder_format.type in (Kind.FOOTER, Kind.SLIDE_NUMBER):
                own = copy.deepcopy(shape.element)
                own.spPr.clear()  # so that it moves with the layout
                self.slide.shapes.element.append(own)
        return master.BODY

    def label(self, topic: str) -> None:
        """Over the title."""
        if topic:
            size = self.styles.fit(topic.upper(), TOPIC_SIZE, TOPIC.width, TOPIC.height, True)
            panel(self.slide.shapes, TOPIC, [paragraph(run(topic.upper(), size, self.styles.theme.ink, True))])

    def fill(self, placeholder: Any, text: str, size: int, *, bold: bool = False) -> None:
        """In the layout's own size, unless the text needs a smaller one."""
        fitting = self.styles.fit(text, size, placeholder.width.pt, placeholder.height.pt, bold)
        write(placeholder, [paragraph(run(text, fitting if fitting < size else 0))])

    def text(self, box: Box, text: str, size: int = 16, most: float = 84, color: str = TEXT, ground: str = "") -> Box:
        """Write at the top of the box, in at most `most` points. Returns the room that is left."""
        if not text:
            return box
        inset = 12 if ground else 0
        size = self.styles.fit(text, size, box.width - 2 * inset, most)
        height = self.styles.height(text, size, box.width - 2 * inset) + inset
        panel(self.slide.shapes, box._replace(height=height), [paragraph(run(text, size, color))], ground, inset, "ctr")
        return box.below(height + GAP)

    def charts(self, box: Box, charts: Sequence[Chart]) -> None:
        """One chart fills the box; more stand two abreast."""
        across, down = min(len(charts), 2), math.ceil(len(charts) / 2)
        width, height = (box.width + 2 * GAP) / across - 2 * GAP, (box.height + GAP) / down - GAP
        for index, chart in enumerate(charts):
            own = Box(box.left + index % 2 * (width + 2 * GAP), box.top + index // 2 * (height + GAP), width, height)
            size = self.styles.fit(chart.title, 13, width, CAPTION, True)
            panel(self.slide.shapes, own._replace(height=CAPTION), [paragraph(run(chart.title, size, MUTED, True))])
            self._picture(own.below(CAPTION), chart)

    def _picture(self, box: Box, chart: Chart) -> None:
        zoom = ZOOM if box.height > 240 and box.width > 600 else SMALL_ZOOM
        width, height = box.width / zoom, box.height / zoom
        drawing = Drawing(chart, self.styles.theme, width, height)
        if drawing.legend_height:
            drawing = Drawing(chart, self.styles.theme, width, height - drawing.legend_height)
        picture = self.slide.shapes.add_picture(io.BytesIO(drawing.png(PIXELS * zoom)), *box.emu)
        picture.name = one_line(chart.title)
        picture.element.nvPicPr.cNvPr.set("descr", one_line(chart.alt))

    def notes(self, heading: str, notes: Sequence[Note], largest: int = master.BODY_SIZE) -> None:
        """As bullets, on as many slides as they need."""
        room, pages = master.BODY.width - master.INDENT, []
        size, left = largest if len(notes) <= 6 else min(largest, 16), 0.0
        for note in notes:
            own = self.styles.fit(note.text, size, room, master.BODY.height - master.SPACING, True)
            height = self.styles.height(note.text, own, room, True) + master.SPACING
            if height > left:
                page: list[str] = []
                pages.append(page)
                left = master.BODY.height
            lead = run(note.lead, own, SEVERITIES[note.severity], True)
            page.append(paragraph(lead, run(note.text.removeprefix(note.lead), own)))
            left -= height
        for index, page in enumerate(pages):
            self.start(heading, master.BULLETS, continued=index > 0)
            write(self.slide.placeholders[1], page)

    def _open(self, section: Section, *, continued: bool = False) -> Box:
        """A slide with the section's heading and footnote; the first also has its introduction."""
        box = self.start(section.heading, continued=continued)
        self.label(section.topic)
        if not continued:
            box = self.text(box, " ".join(section.intro).strip())
        if section.footnote:
            size = self.styles.fit(section.footnote, 12, box.width, 48)
            height = self.styles.height(section.footnote, size, box.width)
            self.text(box.below(box.height - height), section.footnote, size, color=MUTED)
            box = box._replace(height=box.height - height - GAP / 2)
        return box

    def _together(self, tables: Sequence[CellTable], box: Box, sizes: Sequence[int]) -> list[Grid]:
        """The tables in the largest type at which they all fit the box, without wrapping if that can be."""
        if sum(len(table.rows) + 1 for table in tables) * min(sizes) > box.height:
            return []
        fitting: list[Grid] = []
        for size in sizes:
            grids = [Grid(table, self.styles, box.width, size) for table in tables]
            if sum(grid.height + GAP for grid in grids) - GAP <= box.height and not any(g.squeezed for g in grids):
                fitting = grids
                if not any(grid.wraps for grid in grids):
                    break
        return fitting

    def _stack(self, grids: Sequence[Grid], box: Box) -> None:
        for grid in grids:
            box = box.below(grid.draw(self.slide, box) + GAP)

    def _share(self, section: Section, box: Box) -> bool:
        """Set the tables beside the chart or under it, if there is room."""
        for tables, chart in (
            (box.beside(box.width - BESIDE), box._replace(width=box.width - BESIDE - 2 * GAP)),
            (box.below(box.height - UNDER), box._replace(height=box.height - UNDER - 10)),
        ):
            grids = self._together(section.tables, tables, SHARED_SIZES)
            if grids and not any(grid.wraps for grid in grids):
                self.charts(chart, section.charts)
                self._stack(grids, tables)
                return True
        return False

    def section(self, section: Section) -> None:
        """Charts and tables first. Terms, and text that has neither, follow as bullets."""
        bullets = [Note("", "info", f"{term} {text}", term) for term, text in section.terms]
        if section.charts or section.tables:
            self._figures(section)
        else:
            texts = [Note("", "info", text) for text in section.intro]
            bullets = [*texts, *bullets, Note("", "info", section.footnote)]
            if not any(note.text for note in bullets):
                self.start(section.heading)
        size = TERM_SIZE if section.terms else master.BODY_SIZE
        self.notes(section.heading, [note for note in bullets if note.text], size)

    def _figures(self, section: Section) -> None:
        """On one slide if it fits; otherwise the charts first, and the tables on further slides."""
        box = self._open(section)
        if len(section.charts) == 1 and self._share(section, box):
            return
        if section.charts:
            self.charts(box, section.charts)
            if not section.tables:
                return
            box = self._open(section, continued=True)
        if grids := self._together(section.tables, box, TABLE_SIZES):
            self._stack(grids, box)
            return
        for number, table in enumerate(section.tables):
            box = self._open(section, continued=True) if number else box
            grid = Grid(table, self.styles, box.width, min(TABLE_SIZES))
            for index, rows in enumerate(grid.parts(box.height)):
                box = self._open(section, continued=True) if index else box
                grid.draw(self.slide, box, rows)
