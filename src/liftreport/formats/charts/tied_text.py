"""One label: tied to a point of the data, level or parallel to a line, and perhaps with a pointer."""

import math
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.lines import Line2D
from matplotlib.text import Annotation
from matplotlib.transforms import IdentityTransform

from liftreport.formats.theme import GREY
from liftreport.stats.ranking import Array

Point = tuple[float, float]


class Spot(NamedTuple):
    anchor: Point
    """In the units of the data."""
    offset: Point
    """From there to the middle of the text's baseline, in points."""
    chord: Array | None = None
    """Two points of the data, to which the text is parallel."""
    pointer: Array | None = None
    """Its two ends, in points from the anchor."""


class Label(Annotation):
    def __init__(self, ax: Axes, text: str, spot: Spot | None, **style: Any) -> None:
        """With no spot, it waits unseen until it is moved to one."""
        self.spot, self.has_room = spot or Spot((0, 0), (0, 0)), spot is not None
        style |= {"ha": "center", "rotation_mode": "anchor", "clip_on": False}
        super().__init__(text, self.spot.anchor, self.spot.offset, textcoords="offset points", **style)
        self.set_transform(IdentityTransform())  # as `Axes.annotate` does
        ax.add_artist(self)

    def move(self, spot: Spot | None) -> None:
        """One that the user has moved stays where it is."""
        if tuple(self.xyann) != self.spot.offset:
            return
        self.has_room = spot is not None
        if spot:
            self.spot, self.xy, self.xyann = spot, spot.anchor, spot.offset

    def get_rotation(self) -> float:
        """It follows the line, whatever shape the Axes take."""
        if self.spot.chord is None or not self.axes:
            return super().get_rotation()
        across, up = np.diff(self.axes.transData.transform(self.spot.chord), axis=0)[0]
        return math.degrees(math.atan(up / across)) % 360 if across else 0.0

    def draw(self, renderer: RendererBase) -> None:
        if not (self.has_room and self.get_visible() and self.axes):
            return
        anchor = self.axes.transData.transform(self.xy)
        if self.spot.pointer is not None and self.axes.bbox.contains(*anchor):
            ends = anchor + self.spot.pointer * renderer.points_to_pixels(1)
            Line2D(*ends.T, color=GREY, linewidth=0.5, ls="-", gid=self.get_gid(), figure=self.figure).draw(renderer)
        super().draw(renderer)
