"""A chart's two axes: their ranges, ticks, grid and titles."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from matplotlib.axes import Axes
from matplotlib.axis import Axis as AxisArtist
from matplotlib.ticker import FixedLocator, FuncFormatter, Locator, MaxNLocator, NullLocator

from liftreport.document.charts import Axis, Chart
from liftreport.formats.charts.lettering import Lettering
from liftreport.formats.theme import FAINT, GRID, MUTED

X_PITCH, Y_PITCH = 34, 11
"""The least room for a tick, in points."""
_round_steps = partial(MaxNLocator, steps=[1, 2, 5, 10])


def round_ticks(axis: Axis, most_steps: float) -> list[float]:
    """Round values that cover the axis, if it is one of numbers."""
    if not axis.write:
        return []
    locator = _round_steps(int(min(max(most_steps, 2), 5)))
    return [_tidy(tick) for tick in locator.tick_values(_tidy(axis.low), _tidy(axis.high))]


def tick_text(axis: Axis, letters: Lettering, value: float, _position: int | None = None) -> str:
    """What stands at `value` on the axis."""
    if axis.write:
        return letters.fitted(axis.write(_tidy(value)))
    return letters.fitted(axis.names[round(value) - 1]) if 1 <= value <= len(axis.names) else ""


def _tidy(value: float) -> float:
    """Without the noise of float arithmetic, as in 0.6000000000000001 or -0.0."""
    return float(f"{value:.14g}") + 0.0


def set_scales(chart: Chart, ax: Axes, letters: Lettering) -> None:
    """Give `ax` the chart's ranges, and as many ticks as its size has room for."""
    width, height = (pixels * letters.per_pixel(ax) for pixels in ax.bbox.size)
    ax.spines[:].set_visible(False)
    ax.set_axisbelow(True)
    ticks: dict[str, Any] = {"length": 0, "pad": 5.5, "labelcolor": MUTED, "labelsize": letters.size}
    ax.xaxis.set_tick_params(bottom=False, top=False, gridOn=False, **ticks)
    ax.yaxis.set_tick_params(left=False, right=False, gridOn=True, grid_color=GRID, grid_linewidth=0.6, **ticks)
    _set_scale(ax.xaxis, ax.set_xlim, chart, width, letters)
    _set_scale(ax.yaxis, ax.set_ylim, chart, height, letters)
    if ax.get_ylim()[0] <= 0:
        ax.axhline(0, color=FAINT, linewidth=0.6, linestyle="-", zorder=0.6)


def _set_scale(
    artist: AxisArtist, set_range: Callable[[float, float], object], chart: Chart, length: float, letters: Lettering
) -> None:
    upright = artist is artist.axes.yaxis
    axis = chart.y if upright else chart.x
    if ticks := round_ticks(axis, length / (Y_PITCH if upright else X_PITCH)):
        set_range(ticks[0], ticks[-1])
        artist.set_major_locator(_round_steps(len(ticks)))
    else:
        set_range(axis.low, axis.high if axis.high > axis.low else axis.low + 1)
        # Bars count from the first; periods from the latest.
        artist.set_major_locator(_category_locator(axis, length, letters, from_end=not chart.bars))
    write = partial(tick_text, axis, letters)
    artist.set_major_formatter(FuncFormatter(write))
    artist.set_minor_locator(NullLocator())
    places = artist.get_majorticklocs()
    for place, tick in zip(places, artist.get_major_ticks(len(places)), strict=True):
        tick.label1.update(letters.style(write(place)) | {"verticalalignment": "center" if upright else "top"})
    title = letters.fitted(axis.label, length + 10)
    artist.set_label_text(title, color=MUTED, **letters.style(title))


def _category_locator(axis: Axis, length: float, letters: Lettering, *, from_end: bool) -> Locator:
    """Every nth category, with the smallest n that keeps their names apart."""
    if not axis.names:
        return NullLocator()
    widest = max(letters.width(name) for name in axis.names)
    step = math.ceil((widest + 4) * (axis.high - axis.low) / length)
    skipped = (len(axis.names) - 1) % step if from_end else 0
    return FixedLocator(range(1 + skipped, len(axis.names) + 1, step))
