"""A chart's bars, bands, lines and marks, and the legend that names them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon, Rectangle
from matplotlib.transforms import Bbox, TransformedBbox

from liftreport.document.charts import Chart, Line, Mark
from liftreport.formats.charts.lettering import Lettering
from liftreport.formats.theme import DASHES, FAINT, GREY, TEXT, Theme, mix
from liftreport.stats.ranking import Array

DATA = "data"
"""The gid of what the HTML's slider hides, to draw its own."""
CEILING = mix(FAINT, GREY, 0.4)
"""Dark enough not to pass for the grid."""


def in_view(ax: Axes, x: Sequence[float], y: Sequence[float]) -> Array:
    """The points as rows, with those beyond the axes' ranges moved to the edge."""
    return np.column_stack([np.clip(x, *ax.get_xlim()), np.clip(y, *ax.get_ylim())])


def course(ax: Axes, line: Line) -> Array:
    """The line's points in view. A ceiling may start above the plot."""
    points = in_view(ax, line.x, line.y)
    return points[np.isclose(points[:, 1], line.y)] if line.role == "ceiling" else points


def stem(ax: Axes, mark: Mark) -> Array:
    """From zero to the mark."""
    return in_view(ax, [mark.x, mark.x], [0, mark.y])


def draw_series(chart: Chart, ax: Axes, theme: Theme) -> None:
    """Everything that stands for a number. The axes' ranges must have been set."""
    clip = TransformedBbox(Bbox.unit().padded(0.02), ax.transAxes)  # a line along the edge keeps its width

    def add(artist: Artist) -> None:
        ax.add_artist(artist).set_clip_box(clip)

    def add_line(points: Array, **style: Any) -> None:
        add(Line2D(*points.T, solid_capstyle="round", **style))

    for bar in chart.bars:
        add(Rectangle((bar.x - bar.width / 2, 0), bar.width, bar.y, facecolor=_fill(bar.tone, theme), linewidth=0))
        if bar.interval:
            add_line(in_view(ax, [bar.x, bar.x], bar.interval), color=TEXT, linewidth=0.7)
    for line in sorted(chart.lines, key=lambda line: (line.role == "model", -line.series)):  # the lead model on top
        if line.band:
            low, high = line.band
            outline = in_view(ax, [*line.x, *reversed(line.x)], [*low, *reversed(high)])
            add(Polygon(outline, facecolor=theme.wash, linewidth=0, gid=DATA))
        style = _stroke(line, theme) | (_dots(5.2) if line.dots else {})
        add_line(course(ax, line), label=_for_legend(line.label), gid=None if line.role == "random" else DATA, **style)
    for mark in chart.marks:
        if mark.strong:
            add_line(stem(ax, mark), color=theme.accent, linewidth=0.8, dashes=(1, 2), gid=DATA)
        color, size = (theme.accent, 8.0) if mark.strong else (GREY, 4.8)
        add_line(in_view(ax, [mark.x], [mark.y]), color=color, linestyle="", gid=DATA, zorder=2.5, **_dots(size))


def _for_legend(name: str) -> str:
    """A user's own call of `legend` would read what stands between two dollar signs as a formula."""
    return name.replace("$", r"\$") if name.count("$") > 1 else name


def _fill(tone: str, theme: Theme) -> str:
    return {"strong": theme.accent, "light": theme.light, "grey": FAINT}[tone]


def _stroke(line: Line, theme: Theme) -> dict[str, Any]:
    if line.role == "model":
        width = 1.3 if line.series else 2.0
        return {"color": theme.series[line.series], "linewidth": width, "dashes": DASHES[line.series]}
    if line.role == "fold":
        return {"color": theme.light, "linewidth": 0.9}
    if line.role == "random":
        return {"color": GREY, "linewidth": 1.0, "dashes": (4, 3)}
    return {"color": CEILING, "linewidth": 1.0}


def _dots(size: float) -> dict[str, Any]:
    return {"marker": "o", "markersize": size, "markeredgecolor": "white", "markeredgewidth": size / 8}


def legend_lines(chart: Chart) -> list[Line]:
    """Several models' curves run too close for direct labels."""
    models = [line for line in chart.lines if line.role == "model" and line.label]
    return models if len(models) > 1 else []


def legend_names(chart: Chart) -> list[str]:
    """Empty if the chart needs no legend."""
    return [*(line.label for line in legend_lines(chart)), *chart.legend.values()]


def add_legend(chart: Chart, ax: Axes, theme: Theme, letters: Lettering, room: float, **placing: Any) -> Legend:
    """Each name gets `room` points. `placing` goes to `Axes.legend`."""
    handles: list[Artist] = [Line2D([], [], **_stroke(line, theme)) for line in legend_lines(chart)]
    handles += [Rectangle((0, 0), 1, 1, facecolor=_fill(tone, theme), linewidth=0) for tone in chart.legend]
    names = [letters.fitted(name, room) for name in legend_names(chart)]
    placing |= {"handlelength": 2.5 if legend_lines(chart) else 1.5, "handletextpad": 0.6, "columnspacing": 2}
    legend = ax.legend(handles, names, fontsize=letters.size, labelcolor=TEXT, frameon=False, borderpad=0, **placing)
    for text in legend.get_texts():
        text.update(letters.style(text.get_text()))
    return legend
