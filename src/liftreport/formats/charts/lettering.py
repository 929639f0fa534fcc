"""Users' text on a chart: measured, shortened, and set in fonts that have its letters."""

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties, fontManager, get_font
from matplotlib.patheffects import Normal

from liftreport.formats.fonts import Fonts

SIZE = 8.2
PLACEHOLDERS = "Last Resort High-Efficiency"
"""matplotlib's font of boxes, which it warns of unless asked for it. In SVG the reader's fonts supply the letters."""


@dataclass(frozen=True)
class Lettering:
    """Lengths are in points, for type of the report's size. With a `zoom`, every such point is that much longer."""

    fonts: Fonts
    zoom: float = 1.0

    @property
    def size(self) -> float:
        return SIZE * self.zoom

    def per_pixel(self, ax: Axes) -> float:
        return 72 / ax.figure.dpi / self.zoom

    def width(self, text: str) -> float:
        return self.fonts.width(text, SIZE)

    def fitted(self, text: str, room: float = math.inf) -> str:
        """One line of at most `room`. It is cut from the middle, since names often differ only at their end.

        A figure after a colon, as in "Best: $1,180,000", stays whole.
        """
        if labelled := re.fullmatch(r"(.+)(: \D{0,5}\d[^:]{0,24})", text):
            words, figure = labelled.groups()
            figure = self._shortened(figure, math.inf)
            return self._shortened(words, room - self.width(figure)) + figure
        return self._shortened(text, room)

    def _shortened(self, text: str, room: float) -> str:
        short = text = "".join(" " if unicodedata.category(c) == "Cc" or c in "\ufffe\uffff" else c for c in text)
        keep = len(text)
        while self.width(short) > room and keep > 4:
            keep -= max(keep // 20, 1)
            short = f"{text[: keep - keep // 3].rstrip()}…{text[len(text) - keep // 3 :].lstrip()}"
        return short

    def style(self, text: str, *, bold: bool = False) -> dict[str, Any]:
        """The properties of a matplotlib Text that shows `text` as it is written."""
        files, missing = self.fonts.files_for(text)
        if not missing and (len(files) == 1 or text.isascii()):
            weight = "semibold" if bold else "normal"
            font = FontProperties(family=[_family(files[0])], fname=files[0], size=self.size, weight=weight)
        else:
            font = FontProperties(family=[*map(_family, files), PLACEHOLDERS], size=self.size, weight="normal")
        style = {"fontproperties": font, "parse_math": False, "usetex": False}
        # WeasyPrint sets SVG text letter by letter, which would break scripts that join or reorder. Outlines do not.
        if not missing and any(map(_joins_or_reorders, text)):
            style["path_effects"] = [Normal()]
        return style


def _joins_or_reorders(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL") or unicodedata.category(letter).startswith("M")


@cache
def _family(path: Path) -> str:
    """matplotlib falls back from font to font only by their names."""
    fontManager.addfont(path)
    return get_font(path).family_name
