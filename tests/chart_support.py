"""Where a chart's texts are, as matplotlib itself measures them."""

from itertools import combinations

import numpy as np
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D


def outline(text):
    """A text's four corners in pixels, at whatever angle it stands. Text's own method leaves out a pointer."""
    box, angle = Text.get_window_extent(text), np.radians(text.get_rotation())
    cos, sin = abs(np.cos(angle)), abs(np.sin(angle))
    width, height = np.linalg.solve([[cos, sin], [sin, cos]], box.size)
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * (width / 2, height / 2)
    return Path(Affine2D().rotate(angle).translate(*box.get_points().mean(axis=0)).transform(corners))


def overlapping(texts):
    return [(one, other) for one, other in combinations(texts, 2) if outline(one).intersects_path(outline(other))]


def written(labels):
    return [label.get_text() for label in labels]
