"""Colours and fonts, from the brand."""

import math
from functools import cached_property

from PIL.ImageColor import getrgb

from liftreport.config.outputs import Brand
from liftreport.formats.fonts import Fonts

TEXT, SOFT, SLATE, MUTED, GREY = "#111827", "#374151", "#4b5565", "#5b6474", "#8a93a3"
FAINT, BORDER, GRID, BACKDROP, PANEL, WHITE = "#c6ccd6", "#d9dee7", "#e9ecf1", "#eef1f6", "#f3f5f9", "#ffffff"
RED, PALE_RED, AMBER = "#a31d1d", "#fdf1f1", "#7a4b00"
BADGES = {"ready": ("#17653a", "#e5f4ea"), "care": (AMBER, "#fdf1d6")}
BADGES["unfit"] = BADGES["failed"] = RED, "#fde8e8"
"""The colours of the text and its ground."""
SEVERITIES = {"info": TEXT, "warning": AMBER, "critical": RED}
SERIES = ("#d55e00", "#009e73", "#222222", "#cc79a7", "#e69f00", "#56b4e9", "#7a5195", "#0072b2")
"""After Okabe and Ito's palette for colour-blind readers."""
DASHES = ((), (5, 1.6), (1.2, 1.4), (), (5, 1.4, 1.2, 1.4), (2.6, 2.6), (9, 2), (4, 1.2, 1, 1.2, 1, 1.2))
"""Each model's line also has its own pattern or width, for greyscale."""


def mix(color: str, other: str, share: float) -> str:
    """The colour that lies `share` of the way to the other."""
    pairs = zip(getrgb(color), getrgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def contrast_on_white(color: str) -> float:
    """As WCAG 2 defines it.

    >>> round(contrast_on_white("#000000"))
    21
    """
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in getrgb(color))
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


def _darkened(color: str, contrast: float) -> str:
    return next(shade for step in range(21) if contrast_on_white(shade := mix(color, "#000000", step / 20)) >= contrast)


class Theme:
    def __init__(self, brand: Brand) -> None:
        self._font = brand.font
        self.brand = brand.color
        self.accent = _darkened(brand.color, 3)
        """For lines and bars."""
        self.ink = _darkened(brand.color, 5.3)
        """For text."""
        self.light, self.wash, self.tint = (mix(self.accent, WHITE, share) for share in (0.68, 0.85, 0.92))
        nearest = min(SERIES, key=lambda color: math.dist(getrgb(color), getrgb(self.accent)))
        self.series = [self.accent, *(color for color in SERIES if color != nearest)]

    def colors(self) -> dict[str, object]:
        """By the names that templates use."""
        return {
            **{name: getattr(self, name) for name in ("brand", "accent", "ink", "light", "wash", "tint")},
            **{"text": TEXT, "soft": SOFT, "slate": SLATE, "muted": MUTED, "grey": GREY, "faint": FAINT},
            **{"border": BORDER, "grid": GRID, "backdrop": BACKDROP, "panel": PANEL, "white": WHITE},
            **{"red": RED, "pale_red": PALE_RED, "badges": BADGES, "severities": SEVERITIES},
        }

    @cached_property
    def fonts(self) -> Fonts:
        """Loaded when text is first measured."""
        return Fonts(self._font)
