"""Direct labels: beside the bar, mark or line that they name, and clear of everything else."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.transforms import Affine2D

from liftreport.document.charts import Chart
from liftreport.formats.charts.lettering import SIZE, fitted, text_style
from liftreport.formats.charts.series import DATA, course, in_view, legend_lines, stem
from liftreport.formats.theme import GREY, MUTED, TEXT, Theme
from liftreport.stats.ranking import Array

BLOCKED, STRUCK, MISTAKABLE, ON_GRID = 1e6, 20.0, 1.0, 0.5
"""What speaks against a place: another label or the edge; a line through it; a nearer line; a grid line."""
Point = tuple[float, float]
Place = tuple[Point, "Extent"]
HEIGHT, BASELINE = SIZE + 1, 1.65
"""Of a label's box, in points; and how far up in it the letters stand."""
ALONG = (0.62, 0.72, 0.52, 0.82, 0.42, 0.9, 0.32, 0.97, 0.22, 0.12, 0.05)
"""Where along a line its label is tried, in turn."""
AROUND = ((4, 0), (6, -4), (2, 8), (-4, 14), (0, 22), (0, 34), (2, -12), (14, 0))
"""The same for a mark, in points to its right and above it."""


class Extent(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Room:
    """What is taken and what is free, in points, with y upwards."""

    def __init__(self, bounds: Extent) -> None:
        self.bounds = bounds
        self.boxes: list[Extent] = []
        self.grid: list[float] = []
        self.points = np.zeros((3, 0))
        """Along every line: x, y, and a number for the line."""

    def add_line(self, corners: Array, owner: int = -1) -> None:
        """Keep labels off this line."""
        x, y = corners.T
        along = np.r_[0, np.cumsum(np.hypot(np.diff(x), np.diff(y)))]
        steps = np.arange(0, along[-1] + 1, 4.0)
        points = [np.interp(steps, along, x), np.interp(steps, along, y), np.full(len(steps), owner)]
        self.points = np.c_[self.points, points]

    def place(self, anchors: Sequence[Point], width: float, *, owner: int | None = None, must: bool) -> Place | None:
        """The first anchor with a free place beside it, and that place. With `must`, failing that the least crowded."""
        shifts = [*_corners(4, width), (-width / 2, 4), (-width / 2, -4 - HEIGHT)]
        shifts += [(8, -HEIGHT / 2), (-8 - width, -HEIGHT / 2), *_corners(9, width)]
        best, least = None, BLOCKED if must else MISTAKABLE
        for anchor in anchors:
            left, bottom = np.hsplit(np.add(shifts, anchor), 2)
            faults = self._faults(left, bottom, left + width, bottom + HEIGHT, owner)
            at = int(faults.argmin())
            if faults[at] < least:
                least = faults[at]
                best = anchor, Extent(left[at, 0], bottom[at, 0], left[at, 0] + width, bottom[at, 0] + HEIGHT)
            if not least:
                break
        if best:
            self.boxes.append(best[1])
        return best

    def _faults(self, left: Array, bottom: Array, right: Array, top: Array, owner: int | None) -> Array:
        """One figure for each box; the edges come as columns."""
        outer, (x, y, owners) = self.bounds, self.points
        blocked = (left < outer.left) | (right > outer.right) | (bottom < outer.bottom) | (top > outer.top)
        for box in self.boxes:
            blocked |= (left < box.right + 2) & (box.left < right + 2) & (bottom < box.top + 1) & (box.bottom < top + 1)
        across, up = np.clip(x, left, right) - x, np.clip(y, bottom, top) - y
        distance = np.hypot(across, up)
        faults: Array = np.where(blocked[:, 0], BLOCKED, 0) + (distance < 2).sum(axis=1) * STRUCK
        if owner is not None and (owners != owner).any():
            faults[((bottom < self.grid) & (top > self.grid)).any(axis=1)] += ON_GRID
            own, other = (distance[:, among].min(axis=1) for among in (owners == owner, owners != owner))
            faults += np.where(other < own + 4, MISTAKABLE + own + 4 - other, 0)
        return faults


def _corners(gap: float, width: float) -> list[Point]:
    return [(gap, -gap - HEIGHT), (-gap - width, gap), (gap, gap), (-gap - width, -gap - HEIGHT)]


def headroom(chart: Chart) -> float:
    """How many points labels may take above the plot."""
    return 14 if chart.bars else 9


class Labeller:
    """Finds places in points, at the Axes' present size, and ties each label to a point of the data."""

    def __init__(self, chart: Chart, ax: Axes, theme: Theme) -> None:
        self.chart, self.ax, self.theme = chart, ax, theme
        from_pixels = Affine2D().scale(72 / ax.figure.dpi)
        self.to_points = ax.transData + from_pixels
        plot = ax.bbox.transformed(from_pixels)
        self.inside = plot.padded(-0.01).get_points()
        self.longest = plot.width * 0.55
        self.room = room = Room(Extent(plot.x0, plot.y0, plot.x1 + 5, plot.y1 + headroom(chart)))
        room.grid = [self._point(0, tick)[1] for tick in ax.get_yticks()]
        if legend := ax.get_legend():
            room.boxes.append(Extent(*legend.get_window_extent().transformed(from_pixels).extents))
        for bar in chart.bars:
            foot, head = self._point(bar.x - bar.width / 2, 0), self._point(bar.x + bar.width / 2, bar.y)
            room.boxes.append(Extent(*foot, *head))
        for owner, line in enumerate(chart.lines):
            for points in (course(ax, line), *(in_view(ax, line.x, edge) for edge in line.band or ())):
                room.add_line(self.to_points.transform(points), owner)
        for mark in chart.marks:
            if mark.strong:
                room.add_line(self.to_points.transform(stem(ax, mark)))

    def _point(self, x: float, y: float) -> Point:
        across, up = self.to_points.transform((x, y))
        return across, up

    def _width(self, text: str) -> float:
        return self.theme.fonts.width(text, SIZE)

    def _write(self, text: str, tied_to: Point, start: Point, *, bold: bool = False, **style: Any) -> None:
        tied_to = tuple(np.clip(np.array(tied_to), *self.inside))  # beyond the edge, matplotlib would hide the label
        x, y = self.to_points.inverted().transform(tied_to)
        offset = start[0] - tied_to[0], start[1] + BASELINE - tied_to[1]
        style |= text_style(text, self.theme.fonts, bold=bold)
        label = self.ax.annotate(text, (x, y), offset, textcoords="offset points", **style)
        if label.arrow_patch:
            label.arrow_patch.set_gid(DATA)

    def label_bars(self) -> None:
        """Every nth, with the smallest n that keeps them apart. They may be the chart's only scale."""
        bars = [(self._point(bar.x, bar.y), bar.label) for bar in self.chart.bars if bar.label]
        spans = [(x - self._width(text) / 2, x + self._width(text) / 2) for (x, _), text in bars]
        step = 1
        while any(start - end < 4 for (_, end), (start, _) in pairwise(spans[::step])):
            step += 1
        levels = [self._point(0, line.y[0])[1] for line in self.chart.lines if line.role == "random"]
        for ((x, y), text), (left, right) in zip(bars[::step], spans[::step], strict=True):
            # Step over a reference line, so that it never strikes a label out.
            bottom = max([y + 2, *(level + 1.5 for level in levels if y + 1 < level < y + 2 + HEIGHT)])
            self.room.boxes.append(Extent(left, bottom, right, bottom + HEIGHT))
            self._write(text, (x, y), (x, bottom), color=TEXT, ha="center")

    def label_marks(self) -> None:
        """A weak mark goes without its label if there is no free place."""
        whole = self.room.bounds
        for mark in self.chart.marks:
            x, y = self._point(mark.x, mark.y)
            # Each label keeps to its own side of a neighbouring mark.
            walls = [self._point(other.x, 0)[0] for other in self.chart.marks if other.x != mark.x]
            self.room.bounds = whole._replace(
                left=max([whole.left, *(wall for wall in walls if wall < x)]),
                right=min([whole.right, *(wall + 4 for wall in walls if x < wall and wall - whole.left > 110)]),
            )
            between_walls = self.room.bounds.right - self.room.bounds.left
            text = fitted(mark.label, max(self.longest, between_walls * 0.85), self.theme.fonts)
            width = self._width(text) * (1.06 if mark.strong else 1)  # bold is wider
            if found := self.room.place([(x + right, y + up) for right, up in AROUND], width, must=mark.strong):
                _, box = found
                near = np.clip((x, y), (box.left, box.bottom - 1), (box.right, box.top + 1))
                side = np.clip((near - (box.left, box.bottom)) / (self._width(text), HEIGHT), 0, 1)
                pointer = {"arrowstyle": "-", "color": GREY, "linewidth": 0.5, "relpos": side, "patchA": None}
                style: dict[str, Any] = {"color": self.theme.ink if mark.strong else MUTED, "gid": DATA}
                if math.dist(near, (x, y)) > 16:
                    style["arrowprops"] = pointer
                self._write(text, (x, y), (box.left, box.bottom), bold=mark.strong, **style)
        self.room.bounds = whole

    def label_lines(self) -> None:
        """Those that no legend names. A ceiling goes without its label if there is no free place."""
        for owner, line in enumerate(self.chart.lines):
            if not line.label or line in legend_lines(self.chart):
                continue
            x, y = self.to_points.transform(course(self.ax, line)).T
            along = sorted(ALONG, reverse=True) if self.chart.bars else list(ALONG)
            if line.role == "ceiling":
                along = [0.2, 0.16, 0.25, 0.3, 0.12, 0.08, *along]
            places = [x[0] + (x[-1] - x[0]) * share for share in along]
            anchors = [(place, float(np.interp(place, x, y))) for place in places]
            if self.chart.bars:
                anchors += [(x[-1], y[-1] + rise) for rise in (14, 26, 38)]  # over the bars' labels
            text = fitted(line.label, self.longest, self.theme.fonts)
            if found := self.room.place(anchors, self._width(text), owner=owner, must=line.role != "ceiling"):
                anchor, box = found
                color = self.theme.ink if line.role == "model" else MUTED
                gid = None if line.role == "random" else DATA
                self._write(text, anchor, (box.left, box.bottom), color=color, gid=gid)
