"""Direct labels: beside the bar, mark or line that they name, and clear of everything else."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.transforms import Affine2D

from liftreport.document.charts import Chart, Line
from liftreport.formats.charts.lettering import Lettering
from liftreport.formats.charts.room import HEIGHT, SHADING, Extent, Place, Room, spaced
from liftreport.formats.charts.series import DATA, course, in_view, legend_lines, stem
from liftreport.formats.charts.tied_text import Label, Spot
from liftreport.formats.theme import MUTED, TEXT, Theme
from liftreport.stats.ranking import Array

BASELINE = 1.65
"""How far up in a label's box the letters stand, in points."""
LINE_GAPS, MARK_GAPS, POINTED_GAPS = (2.5, 4.5, 6.5), (5.0, 7.0), (13.0, 20.0, 28.0, 38.0, 50.0, 66.0)
"""From a label to what it names. Only with a pointer may it stand further off."""
PER_POINT, LEVEL, POINTED, BY_ANOTHER = 0.25, 1.2, 3.0, 7.0
"""What a place costs: per point of gap, for not running along its line, for a pointer, and by another mark."""
STEEP, MOST_BEND = math.radians(38), 6.0
"""A label runs along its line, unless the line is steeper, or bends away by more points."""
AROUND = ((1, -1), (-1, 1), (1, 0), (1, 1), (-1, 0), (0, 1), (-1, -1), (0, -1), (3, -1), (3, 1), (1, -3), (1, 3))
"""The sides of a point that a label may take, the best first."""


def headroom(chart: Chart) -> float:
    """How many points labels may take above the plot."""
    return 14 if chart.bars else 9


class Wording(NamedTuple):
    """What a label says, and where."""

    text: str
    spot: Spot | None
    """None if there is no room for it."""
    color: str
    gid: str | None = None
    bold: bool = False


class Labeller:
    """Finds places in points, at the Axes' present size, and ties each label to a point of the data."""

    def __init__(
        self,
        chart: Chart,
        ax: Axes,
        theme: Theme,
        letters: Lettering,
        lines: Sequence[Line2D] = (),
        texts: Sequence[Artist] = (),
    ) -> None:
        """`lines` and `texts` are what `ax` holds beside this chart."""
        self.chart, self.ax, self.theme, self.letters = chart, ax, theme, letters
        from_pixels = Affine2D().scale(letters.per_pixel(ax))
        self.to_points = ax.transData + from_pixels
        plot = ax.bbox.transformed(from_pixels)
        self.inside = plot.padded(-0.01).get_points()
        self.longest = plot.width * 0.55
        self.room = room = Room(Extent(plot.x0, plot.y0, plot.x1 + 5, plot.y1 + headroom(chart)))
        room.grid = [self._point(0, tick)[1] for tick in ax.get_yticks()]
        for written in filter(None, [ax.get_legend(), *texts]):
            room.boxes.append(Extent(*written.get_window_extent().transformed(from_pixels).extents))
        for each in lines:
            corners = (each.get_transform() + from_pixels).transform(each.get_xydata())
            room.add_line(np.clip(corners[np.isfinite(corners).all(axis=1)], *self.inside))
        for bar in chart.bars:
            left, right = (self._point(bar.x + side * bar.width / 2, 0)[0] for side in (-1, 1))
            heights = [self._point(bar.x, end)[1] for end in (0, bar.y)]
            room.boxes.append(Extent(left, min(heights), right, max(heights)))
            if bar.interval:
                room.add_line(self.to_points.transform(in_view(ax, [bar.x, bar.x], bar.interval)))
        for owner, line in enumerate(chart.lines):
            room.add_line(self.to_points.transform(course(ax, line)), owner)
            for edge in line.band or ():
                room.add_line(self.to_points.transform(in_view(ax, line.x, edge)), SHADING)
        for mark in chart.marks:
            x, y = self._point(mark.x, mark.y)
            room.boxes.append(Extent(x - 1.5, y - 2.5, x + 1.5, y + 2.5))
            if mark.strong:
                room.add_line(self.to_points.transform(stem(ax, mark)))

    def _point(self, x: float, y: float) -> Array:
        return self.to_points.transform((x, y))

    def wordings(self) -> list[Wording]:
        """Always the same labels, in the same order."""
        return [*self._of_bars(), *self._of_marks(), *self._of_lines()]

    def write(self, *, spares: bool) -> None:
        """Put the labels on the Axes. With `spares`, also those that have no room yet, unseen."""
        for text, spot, color, gid, bold in self.wordings():
            if spot or spares:
                Label(self.ax, text, spot, color=color, gid=gid, **self.letters.style(text, bold=bold))

    def _spot(self, place: Place, width: float) -> Spot:
        to_data, zoom = self.to_points.inverted(), self.letters.zoom
        cos, sin = math.cos(place.angle), math.sin(place.angle)
        anchor = np.clip(place.anchor, *self.inside)  # beyond the edge, matplotlib would hide the label
        right, up = (place.centre + np.array([sin, -cos]) * (HEIGHT / 2 - BASELINE) - anchor) * zoom
        spot = Spot(tuple(to_data.transform(anchor)), (right, up))
        if place.angle:
            return spot._replace(chord=to_data.transform([anchor, anchor + (20 * cos, 20 * sin)]))
        if place.far:
            end = place.nearest_edge(width) - anchor
            return spot._replace(pointer=np.array([end / np.hypot(*end) * 3, end]) * zoom)
        return spot

    def _of_bars(self) -> Iterator[Wording]:
        """Every nth, with the smallest n that keeps them apart. They may be the chart's only scale."""
        bars = [(self._point(bar.x, bar.y), bar) for bar in self.chart.bars if bar.label]
        halves = [self.letters.width(bar.label) / 2 for _, bar in bars]
        spans = [(x - half, x + half) for ((x, _), _), half in zip(bars, halves, strict=True)]
        step = 1
        while any(start - end < 4 for (_, end), (start, _) in pairwise(spans[::step])):
            step += 1
        levels = [self._point(0, line.y[0])[1] for line in self.chart.lines if line.role == "random"]
        for number, (((x, y), bar), (left, right)) in enumerate(zip(bars, spans, strict=True)):
            if number % step:
                yield Wording(bar.label, None, TEXT)
                continue
            # Step over a reference line, so that it never strikes a label out.
            bottom = max([y + 2, *(level + 1.5 for level in levels if y + 1 < level < y + 2 + HEIGHT)])
            self.room.boxes.append(Extent(left, bottom, right, bottom + HEIGHT))
            place = Place(np.array([x, bottom + HEIGHT / 2]), np.array([x, y]), 0)
            yield Wording(bar.label, self._spot(place, right - left), TEXT)

    def _of_marks(self) -> Iterator[Wording]:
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
            others = [self._point(other.x, other.y) for other in self.chart.marks if other is not mark]
            places = [_apart_from(others, each, width) for each in _around(point, width, MARK_GAPS + POINTED_GAPS)]
            place = self.room.take(places, width, must=mark.strong)
            color = self.theme.ink if mark.strong else MUTED
            yield Wording(text, place and self._spot(place, width), color, DATA, bold=mark.strong)
        self.room.bounds = whole

    def _of_lines(self) -> Iterator[Wording]:
        """Those that no legend names. A ceiling goes without its label if there is no free place."""
        for owner, line in enumerate(self.chart.lines):
            if not line.label or line in legend_lines(self.chart):
                continue
            points = self.to_points.transform(course(self.ax, line))
            text = self.letters.fitted(line.label, self.longest)
            width, must = self.letters.width(text), line.role != "ceiling"
            place = self.room.take([*self._places_on(line, points, width)], width, owner=owner, must=must)
            color = self.theme.ink if line.role == "model" else MUTED
            yield Wording(text, place and self._spot(place, width), color, None if line.role == "random" else DATA)

    def _places_on(self, line: Line, corners: Array, width: float) -> Iterator[Place]:
        if not len(corners):
            return
        points = spaced(corners, 3.0)
        best_share = 1.0 if self.chart.bars else {"ceiling": 0.22, "random": 0.68}.get(line.role, 0.6)
        steps = math.ceil(width / 2 / 3.0)
        for number, index in enumerate(np.linspace(0, len(points) - 1, 25).round().astype(int)):
            cost, anchor = 2 * abs(number / 24 - best_share), points[index]
            if line.role == "ceiling" and anchor[1] > self.inside[1, 1] - HEIGHT:
                cost += POINTED  # along the plot's edge, the line passes for the grid
            if _is_steep(points[max(index - 1, 0) : index + 2]):
                yield from _beside(points, anchor, width, cost + LEVEL)
            elif steps <= index < len(points) - steps:
                yield from _along(points[index - steps : index + steps + 1], cost)
            if number % 4 == 0:
                yield from _around(anchor, width, POINTED_GAPS, cost + POINTED, sides=AROUND[:2] + AROUND[5:6])


def _is_steep(points: Array) -> bool:
    across, up = abs(points[-1] - points[0])
    return math.atan2(up, across) > STEEP


def _around(
    point: Array, width: float, gaps: Sequence[float], cost: float = 0.0, sides: Sequence[tuple[int, int]] = AROUND
) -> Iterator[Place]:
    """Level, on each side of a point."""
    for gap, (rank, (right, up)) in product(gaps, enumerate(sides)):
        away, far = gap / math.hypot(right, up), gap in POINTED_GAPS
        centre = point + (right * away + np.sign(right) * width / 2, up * away + np.sign(up) * HEIGHT / 2)
        yield Place(centre, point, cost + gap * PER_POINT + rank * 0.1 + (POINTED if far else 0), far=far)


def _apart_from(others: list[Array], place: Place, width: float) -> Place:
    """Less welcome, if another mark is nearer to it than its own."""
    (x, y), half = place.centre, width / 2
    own, *gaps = (
        math.hypot(max(abs(point[0] - x) - half, 0), max(abs(point[1] - y) - HEIGHT / 2, 0))
        for point in (place.anchor, *others)
    )
    return place._replace(cost=place.cost + BY_ANOTHER) if any(gap < own for gap in gaps) else place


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
    for gap in LINE_GAPS[:2]:
        for centre in (level.max() + gap + 2 + width / 2, level.min() - gap - 2 - width / 2):
            yield Place(np.array([centre, anchor[1]]), anchor, cost + gap * PER_POINT)
