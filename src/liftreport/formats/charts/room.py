"""Which places on a chart are free for a label. Lengths are in points, with y upwards."""

from typing import Any, NamedTuple

import numpy as np

from liftreport.formats.charts.lettering import SIZE
from liftreport.stats.ranking import Array

HEIGHT = SIZE + 1
"""Of a label's box."""
BLOCKED, STRUCK, MISTAKABLE = 1e6, 25.0, 3.0
"""What speaks against a place: another label or the edge; a line through it; a nearer line than its own."""
CROWDED, ON_SHADING, ON_GRID = 1.5, 1.5, 0.3
"""And what does a little: a label close by; the edge of a band; a grid line."""
TANGLED, CROSSING = 15.0, 2.0
"""For a pointer through a label or another pointer, and for each line that it crosses."""
NOBODY, SHADING = -1, -2
"""The owners of lines that no label names: one that must stay clear, and one that a label may cross."""
PIECES = 12
"""A slanted label counts as so many upright boxes."""


class Extent(NamedTuple):
    left: Any
    bottom: Any
    right: Any
    top: Any


class Place(NamedTuple):
    """Where a label could stand."""

    centre: Array
    anchor: Array
    """The point that it names."""
    cost: float
    """How much less welcome it is than the first choice."""
    angle: float = 0.0
    far: bool = False
    """Whether it needs a pointer."""

    def nearest_edge(self, width: float) -> Array:
        """Where its pointer ends."""
        half = np.array([width + 2, HEIGHT + 2]) / 2
        return self.centre + np.clip(self.anchor - self.centre, -half, half)


class Room:
    def __init__(self, bounds: Extent) -> None:
        self.bounds = bounds
        self.boxes: list[Extent] = []
        self.grid: list[float] = []
        self.points = np.zeros((3, 0))
        """Along every line: x, y, and a number for the line."""
        self.pointers = np.zeros((0, 2))
        """Points along those so far."""

    def add_line(self, corners: Array, owner: int = NOBODY) -> None:
        """Keep labels off this line."""
        if not len(corners):
            return
        steps = spaced(corners, 8.0 if owner == SHADING else 3.0)
        self.points = np.c_[self.points, np.c_[steps, np.full(len(steps), owner)].T]

    def take(self, places: list[Place], width: float, *, owner: int | None = None, must: bool) -> Place | None:
        """The most welcome of the free places, which is then taken. With `must`, failing that the least crowded."""
        best, least = None, BLOCKED if must else STRUCK
        places = sorted(places, key=lambda place: place.cost)
        for start in range(0, len(places), 12):  # the first few usually settle it
            some = places[start : start + 12]
            if some[0].cost >= least:
                break
            costs = self._faults(some, width, owner) + [place.cost + self._tangle(place, width) for place in some]
            if costs.min() < least:
                best, least = some[costs.argmin()], costs.min()
        if best:
            self.boxes += map(Extent._make, np.concatenate(_pieces([best], width)).T)
        if best and best.far:
            pointer = np.array([best.anchor, best.nearest_edge(width)])
            self.add_line(pointer)
            self.pointers = np.r_[self.pointers, spaced(pointer, 2.0)]
        return best

    def _tangle(self, place: Place, width: float) -> float:
        """What speaks against its pointer: another pointer, a label or a dot in its way, and each line."""
        if not place.far:
            return 0.0
        steps = spaced(np.array([place.anchor, place.nearest_edge(width)]), 2.0)[3:]  # it starts among lines
        (x, y), taken = steps.T[:, :, None], Extent(*np.reshape(self.boxes, (-1, 4)).T)
        in_box = (taken.left - 1 < x) & (x < taken.right + 1) & (taken.bottom < y) & (y < taken.top)
        if in_box.any() or (np.hypot(self.pointers[:, 0] - x, self.pointers[:, 1] - y) < 2).any():
            return TANGLED
        crossed = self.points[2, (np.hypot(self.points[0] - x, self.points[1] - y) < 2).any(axis=0)]
        return len({*crossed} - {SHADING}) * CROSSING

    def _faults(self, places: list[Place], width: float, owner: int | None) -> Array:
        """One figure for each place."""
        outer, (left, bottom, right, top) = self.bounds, _pieces(places, width)
        blocked = (left < outer.left) | (right > outer.right) | (bottom < outer.bottom) | (top > outer.top)
        taken = Extent(*np.reshape(self.boxes, (-1, 4)).T[:, :, None, None])
        across = np.maximum(left - taken.right, taken.left - right)
        up = np.maximum(bottom - taken.top, taken.bottom - top)
        blocked |= ((across < 2) & (up < 1)).any(axis=0)
        grid = np.reshape(self.grid, (-1, 1, 1))
        faults = blocked.any(axis=1) * BLOCKED + ((bottom < grid) & (grid < top)).any(axis=(0, 2)) * ON_GRID
        if owner is not None:
            faults += ((across < 8) & (up < 8)).any(axis=(0, 2)) * CROWDED

        owners, gaps = self.points[2], _gaps(places, width, self.points[:2])
        faults += (gaps[:, owners != SHADING] < 2).sum(axis=1) * STRUCK
        faults += (gaps[:, owners == SHADING] < 0.5).any(axis=1) * ON_SHADING
        if owner is not None and (others := (owners != owner) & (owners != SHADING)).any():
            lead = gaps[:, others].min(axis=1) - gaps[:, owners == owner].min(axis=1)
            faults += np.where(lead < 4, MISTAKABLE + 4 - lead, 0)
        return faults


def spaced(corners: Array, step: float) -> Array:
    """Points along a line, at most `step` apart."""
    x, y = corners.T
    along = np.r_[0, np.cumsum(np.hypot(np.diff(x), np.diff(y)))]
    steps = np.linspace(0, along[-1], int(along[-1] / step) + 2)
    return np.column_stack([np.interp(steps, along, x), np.interp(steps, along, y)])


def _poses(places: list[Place]) -> tuple[Array, Array, Array, Array]:
    """As columns: the centres' x and y, and the angles' cosine and sine."""
    x, y, angle = np.array([(*place.centre, place.angle) for place in places]).T[:, :, None]
    return x, y, np.cos(angle), np.sin(angle)


def _pieces(places: list[Place], width: float) -> Extent:
    """The boxes that cover each label, in a row for each."""
    x, y, cos, sin = _poses(places)
    length = width / PIECES
    along = (np.arange(PIECES) + 0.5) * length - width / 2
    across, up = (length * cos + HEIGHT * abs(sin)) / 2, (length * abs(sin) + HEIGHT * cos) / 2
    x, y = x + along * cos, y + along * sin
    return Extent(x - across, y - up, x + across, y + up)


def _gaps(places: list[Place], width: float, points: Array) -> Array:
    """From each label to each point, in a row for each label."""
    x, y, cos, sin = _poses(places)
    across, up = points[0] - x, points[1] - y
    along, aside = abs(across * cos + up * sin) - width / 2, abs(up * cos - across * sin) - HEIGHT / 2
    return np.sqrt(np.maximum(along, 0) ** 2 + np.maximum(aside, 0) ** 2)
