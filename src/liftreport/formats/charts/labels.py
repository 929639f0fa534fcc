"""Direct labels: beside the bar, mark or line that they name, and clear of everything else."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.text import Annotation
from matplotlib.transforms import Affine2D, IdentityTransform

from liftreport.document.charts import Chart, Line
from liftreport.formats.charts.lettering import Lettering
from liftreport.formats.charts.room import HEIGHT, SHADING, Extent, Place, Room, spaced
from liftreport.formats.charts.series import DATA, course, in_view, legend_lines, stem
from liftreport.formats.theme import GREY, MUTED, TEXT, Theme
from liftreport.stats.ranking import Array

BASELINE = 1.65
"""How far up in a label's box the letters stand, in points."""
LINE_GAPS, MARK_GAPS, POINTED_GAPS = (2.5, 4.5), (5.0, 7.0), (13.0, 20.0, 30.0, 42.0)
"""From a label to what it names. Only with a pointer may it stand further off."""
PER_POINT, POINTED = 0.25, 3.0
"""What a place costs for each point of its gap, and for a pointer."""
STEEP, MOST_BEND = math.radians(36), 4.0
"""A label runs along its line, unless the line is steeper, or bends away by more points."""
AROUND = ((1, -1), (-1, 1), (1, 0), (1, 1), (-1, 0), (0, 1), (-1, -1), (0, -1))
"""The sides of a point that a label may take, the best first."""


def headroom(chart: Chart) -> float:
    """How many points labels may take above the plot."""
    return 14 if chart.bars else 9


class SlantedLabel(Annotation):
    """Stays parallel to its line when the Axes change their shape."""

    chord: Array
    """Two points of the line, in the units of the data."""

    def get_rotation(self) -> float:
        assert self.axes
        (across, up), *_ = np.diff(self.axes.transData.transform(self.chord), axis=0)
        return math.degrees(math.atan(up / across)) % 360 if across else 0.0


class Labeller:
    """Finds places in points, at the Axes' present size, and ties each label to a point of the data."""

    def __init__(self, chart: Chart, ax: Axes, theme: Theme, letters: Lettering, earlier: Sequence[Any] = ()) -> None:
        """`earlier` are the lines that `ax` had before this chart."""
        self.chart, self.ax, self.theme, self.letters = chart, ax, theme, letters
        from_pixels = Affine2D().scale(letters.per_pixel(ax))
        self.to_points = ax.transData + from_pixels
        plot = ax.bbox.transformed(from_pixels)
        self.inside = plot.padded(-0.01).get_points()
        self.longest = plot.width * 0.55
        self.room = room = Room(Extent(plot.x0, plot.y0, plot.x1 + 5, plot.y1 + headroom(chart)))
        room.grid = [self._point(0, tick)[1] for tick in ax.get_yticks()]
        for written in filter(None, [ax.get_legend(), *ax.texts]):
            room.boxes.append(Extent(*written.get_window_extent().transformed(from_pixels).extents))
        for each in earlier:
            room.add_line(self.to_points.transform(in_view(ax, *each.get_xydata().T)))
        for bar in chart.bars:
            left, right = (self._point(bar.x + side * bar.width / 2, 0)[0] for side in (-1, 1))
            heights = [self._point(bar.x, end)[1] for end in (0, bar.y)]
            room.boxes.append(Extent(left, min(heights), right, max(heights)))
            if bar.interval:
                room.add_line(self.to_points.transform(in_view(ax, [bar.x, bar.x], bar.interval)))
        for owner, line in enumerate(chart.lines):
            room.add_line(self.to_points.transform(course(ax, line)), SHADING if line.role == "fold" else owner)
            for edge in line.band or ():
                room.add_line(self.to_points.transform(in_view(ax, line.x, edge)), SHADING)
        for mark in chart.marks:
            x, y = self._point(mark.x, mark.y)
            room.boxes.append(Extent(x - 1.5, y - 2.5, x + 1.5, y + 2.5))
            if mark.strong:
                room.add_line(self.to_points.transform(stem(ax, mark)))

    def _point(self, x: float, y: float) -> Array:
        return self.to_points.transform((x, y))

    def _write(self, text: str, place: Place, *, bold: bool = False, **style: Any) -> None:
        to_data, direction = self.to_points.inverted(), np.array([math.cos(place.angle), math.sin(place.angle)])
        tied_to = np.clip(place.anchor, *self.inside)  # beyond the edge, matplotlib would hide the label
        foot = place.centre - _normal(direction) * (HEIGHT / 2 - BASELINE)
        style |= self.letters.style(text, bold=bold) | {"ha": "center", "rotation_mode": "anchor"}
        kind = SlantedLabel if place.angle else Annotation
        (x, y), (right, up) = to_data.transform(tied_to), (foot - tied_to) * self.letters.zoom
        label = kind(text, (x, y), (right, up), textcoords="offset points", clip_on=False, **style)
        if isinstance(label, SlantedLabel):
            label.chord = to_data.transform([tied_to, tied_to + direction * 20])
        label.set_transform(IdentityTransform())  # as `Axes.annotate` does
        self.ax.add_artist(label)
        if label.arrow_patch:
            label.arrow_patch.set_gid(style.get("gid"))

    def _write_pointing(self, text: str, width: float, place: Place | None, **style: Any) -> None:
        """With a pointer, if the place is far from its anchor."""
        if not place:
            return
        if place.far:
            half = np.array([width, HEIGHT]) / 2
            nearest = np.clip(place.anchor - place.centre, -half, half)
            start = (nearest / half + 1) / 2
            style["arrowprops"] = {"arrowstyle": "-", "color": GREY, "linewidth": 0.5, "relpos": start, "patchA": None}
            self.room.add_line(np.array([place.centre + nearest, place.anchor]))
        self._write(text, place, **style)

    def label_bars(self) -> None:
        """Every nth, with the smallest n that keeps them apart. They may be the chart's only scale."""
        bars = [(self._point(bar.x, bar.y), bar.label) for bar in self.chart.bars if bar.label]
        spans = [(x - self.letters.width(text) / 2, x + self.letters.width(text) / 2) for (x, _), text in bars]
        step = 1
        while any(start - end < 4 for (_, end), (start, _) in pairwise(spans[::step])):
            step += 1
        levels = [self._point(0, line.y[0])[1] for line in self.chart.lines if line.role == "random"]
        for ((x, y), text), (left, right) in zip(bars[::step], spans[::step], strict=True):
            # Step over a reference line, so that it never strikes a label out.
            bottom = max([y + 2, *(level + 1.5 for level in levels if y + 1 < level < y + 2 + HEIGHT)])
            self.room.boxes.append(Extent(left, bottom, right, bottom + HEIGHT))
            self._write(text, Place(np.array([x, bottom + HEIGHT / 2]), np.array([x, y]), 0), color=TEXT)

    def label_marks(self) -> None:
        """A weak mark goes without its label if there is no free place."""
        whole = self.room.bounds
        for mark in self.chart.marks:
            point = self._point(mark.x, mark.y)
            # Each label keeps to its own side of a neighbouring mark.
            walls = [self._point(other.x, 0)[0] for other in self.chart.marks if other.x != mark.x]
            self.room.bounds = whole._replace(
                left=max([whole.left, *(wall for wall in walls if wall < point[0])]),
                right=min([whole.right, *(wall + 4 for wall in walls if point[0] < wall and wall - whole.left > 110)]),
            )
            between_walls = self.room.bounds.right - self.room.bounds.left
            text = self.letters.fitted(mark.label, max(self.longest, between_walls * 0.85))
            width = self.letters.width(text) * (1.06 if mark.strong else 1)  # bold is wider
            place = self.room.take([*_around(point, width, MARK_GAPS + POINTED_GAPS)], width, must=mark.strong)
            color = self.theme.ink if mark.strong else MUTED
            self._write_pointing(text, width, place, bold=mark.strong, color=color, gid=DATA)
        self.room.bounds = whole

    def label_lines(self) -> None:
        """Those that no legend names. A ceiling goes without its label if there is no free place."""
        for owner, line in enumerate(self.chart.lines):
            points = self.to_points.transform(course(self.ax, line))
            if not (line.label and len(points)) or line in legend_lines(self.chart):
                continue
            text = self.letters.fitted(line.label, self.longest)
            width, must = self.letters.width(text), line.role != "ceiling"
            place = self.room.take([*self._places_on(line, points, width)], width, owner=owner, must=must)
            color = self.theme.ink if line.role == "model" else MUTED
            self._write_pointing(text, width, place, color=color, gid=None if line.role == "random" else DATA)

    def _places_on(self, line: Line, corners: Array, width: float) -> Iterator[Place]:
        points = spaced(corners, 3.0)
        best_share = 1.0 if self.chart.bars else {"ceiling": 0.22, "random": 0.68}.get(line.role, 0.6)
        steps = math.ceil(width / 2 / 3.0)
        for number, index in enumerate(np.linspace(0, len(points) - 1, 25).round().astype(int)):
            cost, anchor = 2 * abs(number / 24 - best_share), points[index]
            if line.role == "ceiling" and anchor[1] > self.inside[1, 1] - HEIGHT:
                cost += POINTED  # along the plot's edge, the line passes for the grid
            if _is_steep(points[max(index - 1, 0) : index + 2]):
                yield from _beside(points, anchor, width, cost)
            elif steps <= index < len(points) - steps:
                yield from _along(points[index - steps : index + steps + 1], cost)
            if number % 4 == 0:
                yield from _around(anchor, width, POINTED_GAPS, cost + POINTED, sides=AROUND[:2] + AROUND[5:6])


def _normal(direction: Array) -> Array:
    return np.array([-direction[1], direction[0]])


def _is_steep(points: Array) -> bool:
    across, up = abs(points[-1] - points[0])
    return math.atan2(up, across) > STEEP


def _around(
    point: Array, width: float, gaps: Sequence[float], cost: float = 0.0, sides: Sequence[tuple[int, int]] = AROUND
) -> Iterator[Place]:
    """Level, on each side of a point."""
    for gap, (rank, (right, up)) in product(gaps, enumerate(sides)):
        away, far = gap / math.hypot(right, up), gap in POINTED_GAPS
        centre = point + (right * (away + width / 2), up * (away + HEIGHT / 2))
        yield Place(centre, point, cost + gap * PER_POINT + rank * 0.1 + (POINTED if far else 0), far=far)


def _along(stretch: Array, cost: float) -> Iterator[Place]:
    """Parallel to a stretch of a line: above it and below it."""
    (across, up), middle = stretch[-1] - stretch[0], stretch[len(stretch) // 2]
    angle = math.atan2(up, across) if abs(up) > 1 else 0.0
    normal = np.array([-math.sin(angle), math.cos(angle)])
    heights = (stretch - middle) @ normal
    low, high = heights.min(), heights.max()
    if abs(angle) > STEEP or high - low > MOST_BEND:
        return
    cost += (high - low) * PER_POINT
    for gap in LINE_GAPS:
        yield Place(middle + normal * (high + gap + HEIGHT / 2), middle, cost + gap * PER_POINT, angle)
        yield Place(middle + normal * (low - gap - HEIGHT / 2), middle, cost + gap * PER_POINT + 0.2, angle)


def _beside(points: Array, anchor: Array, width: float, cost: float) -> Iterator[Place]:
    """Level, starting or ending at a steep part of a line."""
    x, y = points[abs(points - anchor).max(axis=1) < 2 * HEIGHT].T
    level = x[abs(y - anchor[1]) <= HEIGHT / 2]
    for gap in LINE_GAPS:
        for centre in (level.max() + gap + 2 + width / 2, level.min() - gap - 2 - width / 2):
            yield Place(np.array([centre, anchor[1]]), anchor, cost + gap * PER_POINT)
