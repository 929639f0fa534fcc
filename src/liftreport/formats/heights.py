"""Rough heights of text in the PDF, in points, so that the first try at a page nearly always fits."""

import math
from collections.abc import Iterable

from liftreport.document.charts import Chart
from liftreport.document.content import Section
from liftreport.document.document import Document

TEXT_AREA = {"A4": 754, "Letter": 704}
LETTERS_A_LINE = 108
"""Of body text, which is 9.2 points in lines of `LINE`."""
TWO_TILE_LINES = 46
LINE, TABLE_ROW, LABEL = 13.4, 18.9, 14
FRONT_FURNITURE = 222
"""On page 1: the masthead, the four figures, the caption, the table's header, gaps, and some slack."""
CONTENTS, LEGEND = 30, 16
SECTION_FURNITURE = 62
"""A section's rule and label, and the caption of its chart."""
LOWEST_CHART, HIGHEST_CHART = 150, 265
LOWEST_LATER_CHART = 120
LARGEST_GAP = 246
"""Just under a third of a page's text. No block that cannot be broken should be taller."""


def _height(texts: Iterable[str], size: float = 1.0) -> float:
    """Of paragraphs in type that is `size` times the body's."""
    return sum(math.ceil(len(text) * size / LETTERS_A_LINE) * LINE * size for text in texts)


def _legend(chart: Chart) -> float:
    return LEGEND if chart.legend or sum(line.role == "model" for line in chart.lines) > 1 else 0


def front_page(document: Document, paper: str, most_notes: int, with_contents: bool) -> tuple[int, int]:
    """The height of page 1's chart, and how many notes to show: fewer, down to two, before the chart gets too low."""
    decision = document.decision
    used = FRONT_FURNITURE + TABLE_ROW * len(decision.tables[0].rows) + _height([document.headline], 1.9)
    used += _height([document.opening], 1.12) + _height([decision.heading], 1.3) + _height([decision.footnote], 0.84)
    used += _height([*document.alerts, " ".join(decision.intro)])
    used += LABEL * sum(map(bool, (document.topic, decision.topic, document.alerts, document.alerts)))
    used += _legend(document.chart)
    if with_contents:
        used += CONTENTS
    if any(len(tile.label) > TWO_TILE_LINES for tile in document.figures):
        used += LINE
    for shown in range(most_notes, 1, -1):
        room = TEXT_AREA[paper] - used - _height(note.text for note in document.notes[:shown])
        if room >= LOWEST_CHART:
            break
    return round(min(max(room, LOWEST_CHART), HIGHEST_CHART)), shown


def _room_under(section: Section) -> float:
    """What its heading and introduction leave of the largest block."""
    return LARGEST_GAP - SECTION_FURNITURE - _height([section.heading], 1.3) - _height(section.intro)


def chart_height(chart: Chart, section: Section) -> float:
    """Somewhat lower than its own, if that lets it stay with its heading."""
    room = math.floor(_room_under(section) - _legend(chart))
    return min(chart.height, room) if room >= LOWEST_LATER_CHART else chart.height


def opens_tall(section: Section) -> bool:
    """Whether a page may break after its introduction, since that and what follows are too tall for one block."""
    if section.charts and not section.bars_in_table:
        first = section.charts[0]
        return chart_height(first, section) + _legend(first) > _room_under(section)
    return _room_under(section) < 4 * TABLE_ROW
