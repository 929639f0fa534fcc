"""A chart on a user's Axes, which have a style of their own and may hold other things already."""

from dataclasses import replace
from typing import Any

import matplotlib
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import is_color_like, to_hex, to_rgba
from matplotlib.legend import Legend
from matplotlib.patches import Polygon
from matplotlib.text import Text

from liftreport.base.errors import InputError, quoted
from liftreport.config.outputs import Brand
from liftreport.document.charts import MOST_SERIES, Axis, Chart
from liftreport.formats.charts.draw import draw
from liftreport.formats.charts.lettering import SIZE, Lettering
from liftreport.formats.charts.relabel import Drawn, Relabeller
from liftreport.formats.charts.series import course
from liftreport.formats.theme import BORDER, MUTED, TEXT, Theme, contrast_on_white, mix

TYPE_SHARE = 0.9
"""Of matplotlib's font.size, for ticks and labels."""
BAND_OPACITY = 0.15


def plot(chart: Chart, ax: Axes | None, brand: Brand, color: Any = None) -> Axes:
    """Without `ax`, on a new pyplot figure. Changes none of matplotlib's settings."""
    if not (ax is None or isinstance(ax, Axes)):
        raise InputError(f"`ax` takes one matplotlib Axes, such as axes[0], not a {type(ax).__name__}.")
    if not (color is None or is_color_like(color)):
        raise InputError(f"matplotlib knows no colour {quoted(color)}.")
    if ax is None:
        from matplotlib import pyplot  # starts a backend, which only a new figure needs

        ax = pyplot.subplots(layout="constrained")[1]
    theme = _theme(ax, brand, color)
    letters = Lettering(theme.fonts, matplotlib.rcParams["font.size"] * TYPE_SHARE / SIZE)
    if not any(ax.get_title(side) for side in ("left", "center", "right")):
        title = letters.fitted(chart.title, ax.bbox.width * letters.per_pixel(ax) / 1.1)
        ax.set_title(title, pad=14 * letters.zoom, **letters.style(title)).set_fontsize(letters.size * 1.15)
    before = set(ax.get_children())
    chart = _beside_others(chart, ax)
    draw(chart, ax, theme, zoom=letters.zoom, spares=True)
    added = [artist for artist in ax.get_children() if artist not in before]
    _blend_in(ax, added, theme)
    Relabeller.of(ax).charts.append(Drawn(chart, theme, letters, added))
    return ax


def _theme(ax: Axes, brand: Brand, color: Any) -> Theme:
    """Without a `color`, the first of the report's that no line has yet."""
    used = {to_hex(line.get_color()) for line in ax.lines}
    series = Theme(brand).series[:MOST_SERIES]
    chosen = to_hex(color) if color else next((each for each in series if each not in used), series[0])
    return Theme(brand if chosen == series[0] else brand.model_copy(update={"color": chosen}))


def _beside_others(chart: Chart, ax: Axes) -> Chart:
    """With room for what `ax` and those that share its scales show, and without references that it has already."""
    drawn, written = (
        [np.asarray(line.get_xydata()).tolist() for line in ax.lines],
        [text.get_text() for text in ax.texts],
    )
    lines = [line for line in chart.lines if line.role == "model" or course(ax, line).tolist() not in drawn]
    marks = [mark for mark in chart.marks if mark.strong or mark.label not in written]
    if any(other.lines or other.patches for other in ax.get_shared_y_axes().get_siblings(ax)):
        chart = replace(chart, y=_covering(chart.y, *ax.get_ylim()))
    return replace(chart, lines=lines, marks=marks)


def _covering(axis: Axis, low: float, high: float) -> Axis:
    return replace(axis, low=min(axis.low, low), high=max(axis.high, high))


def _blend_in(ax: Axes, added: list[Artist], theme: Theme) -> None:
    """Let other things show through bands, and keep text legible on a dark ground."""
    for artist in added:
        if isinstance(artist, Polygon):
            artist.set(facecolor=theme.accent, alpha=BAND_OPACITY)
        if not isinstance(artist, Legend):
            artist.set_in_layout(False)
    ax.relim()
    ground = to_hex(ax.get_facecolor())
    if ground != "#ffffff":
        ax.grid(axis="y", color=mix(ground, MUTED, 0.25))
    if contrast_on_white(ground) > 4.5 and to_rgba(ax.get_facecolor())[3]:
        ax.tick_params(labelcolor=BORDER)
        for text in ax.findobj(Text):
            color = to_hex(text.get_color())
            if color in (TEXT, MUTED, theme.ink):
                text.set_color(theme.light if color == theme.ink else BORDER)
