"""Type and row styles for the workbook and deck. Office files name a font, so text can only be measured roughly."""

import math

from PIL import ImageFont

from liftreport.document.content import Style
from liftreport.document.publication import Publication
from liftreport.formats.theme import MUTED, PALE_RED, RED, TEXT, Theme

DEFAULT_FONT = "Arial"
"""Every reader has it, and it is no wider than the font that text is measured in."""
LEADING = 1.25
PLAIN, BOLD = 1.02, 1.1
"""How much wider text may run than it measures."""


class Styles:
    def __init__(self, publication: Publication) -> None:
        self.theme, self.font = Theme(publication.look.brand), DEFAULT_FONT
        if publication.look.brand.font:
            self.font = ImageFont.truetype(self.theme.fonts.regular[0]).getname()[0] or DEFAULT_FONT

    def row(self, style: Style) -> tuple[str, str]:
        """A table row's text colour, and its ground if it has one."""
        colors = {"": (TEXT, ""), "chosen": (TEXT, self.theme.tint), "muted": (MUTED, ""), "failed": (RED, PALE_RED)}
        return colors[style]

    def width(self, text: str, size: float, bold: bool = False) -> float:
        """In points."""
        return self.theme.fonts.width(text, size * (BOLD if bold else PLAIN))

    def header_width(self, text: str, size: float) -> float:
        """The least room in which a bold header takes two lines and no word breaks."""
        words = text.split(" ")
        halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words)))
        return min(max(self.width(half, size, True) for half in pair) for pair in halves)

    def height(self, text: str, size: float, room: float, bold: bool = False) -> float:
        """Of the text when it wraps at `room`."""
        lines, used, space = 1, 0.0, self.width(" ", size, bold)
        for word in text.split(" "):
            width = self.width(word, size, bold)
            if used and used + width > room:
                lines, used = lines + 1, 0.0
            breaks = max(math.ceil(width / room) - 1, 0)
            lines, used = lines + breaks, used + width - breaks * room + space
        return lines * size * LEADING

    def fit(self, text: str, size: int, room: float, height: float, bold: bool = False) -> int:
        """The largest size, up to `size`, at which the text fits a box."""
        return next((each for each in range(size, 6, -1) if self.height(text, each, room, bold) <= height), 6)
