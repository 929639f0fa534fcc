"""Users' text on a chart: measured, shortened, and set in fonts that have its letters."""

import math
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from matplotlib.font_manager import FontProperties, fontManager, get_font
from matplotlib.patheffects import Normal

from liftreport.formats.fonts import Fonts

SIZE = 8.2
PLACEHOLDERS = "Last Resort High-Efficiency"
"""matplotlib's font of boxes, which it warns of unless asked for it. In SVG the reader's fonts supply the letters."""


def fitted(text: str, room: float, fonts: Fonts) -> str:
    """One line of at most `room` points. It is cut from the middle, since names often differ only at their end.

    A figure after a colon, as in "Best: $1,180,000", stays whole.
    """
    if labelled := re.fullmatch(r"(.+)(: \D{0,5}\d[^:]{0,24})", text):
        words, figure = labelled.groups()
        figure = _shortened(figure, math.inf, fonts)
        return _shortened(words, room - fonts.width(figure, SIZE), fonts) + figure
    return _shortened(text, room, fonts)


def _shortened(text: str, room: float, fonts: Fonts) -> str:
    short = text = "".join(" " if unicodedata.category(c) == "Cc" or c in "\ufffe\uffff" else c for c in text)
    keep = len(text)
    while fonts.width(short, SIZE) > room and keep > 4:
        keep -= max(keep // 20, 1)
        short = f"{text[: keep - keep // 3].rstrip()}…{text[len(text) - keep // 3 :].lstrip()}"
    return short


def text_style(text: str, fonts: Fonts, *, bold: bool = False) -> dict[str, Any]:
    """The properties of a matplotlib Text that shows `text` as it is written."""
    files, missing = fonts.files_for(text)
    if not missing and (len(files) == 1 or text.isascii()):
        font = FontProperties(family=[_family(files[0])], fname=files[0], size=SIZE, weight=600 if bold else 400)
    else:
        font = FontProperties(family=[*map(_family, files), PLACEHOLDERS], size=SIZE, weight=400)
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
