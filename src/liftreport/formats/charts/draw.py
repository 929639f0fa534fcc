"""Draw a chart: on any matplotlib Axes, or as the report's SVG or PNG."""

import io
import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from liftreport.document.charts import Chart
from liftreport.formats.charts.labels import Labeller, headroom
from liftreport.formats.charts.lettering import SIZE, Lettering
from liftreport.formats.charts.room import Extent
from liftreport.formats.charts.scales import X_PITCH, Y_PITCH, round_ticks, set_scales, tick_text
from liftreport.formats.charts.series import add_legend, draw_series, legend_names
from liftreport.formats.charts.svg import inline_svg
from liftreport.formats.fonts import missing_font
from liftreport.formats.theme import Theme

LEGEND_ROW, SWATCH = 13, 40
"""In points: the height of a legend's row, and the width of an entry without its name."""
_SETTINGS: dict[Any, Any] = {key: value for key, value in matplotlib.rcParamsDefault.items() if key != "backend"}
_SETTINGS |= {"svg.fonttype": "none", "path.snap": False}
_ONE_AT_A_TIME = threading.RLock()
"""All threads share matplotlib's settings."""


def draw(chart: Chart, ax: Axes, theme: Theme, *, legend: bool = True, zoom: float = 1.0, spares: bool = False) -> Axes:
    """Draw the chart on `ax`, in the units of its data, and return `ax`.

    Ticks and labels are chosen for the size that `ax` has now, with type `zoom` times as large as the report's.
    `spares` keeps the labels that have no room, unseen, for another size. The chart's title is left to the caller.
    """
    letters = Lettering(theme.fonts, zoom)
    with _ONE_AT_A_TIME:
        set_scales(chart, ax, letters)
        draw_series(chart, ax, theme)
        if legend and legend_names(chart):
            room = ax.bbox.width * letters.per_pixel(ax) / 2
            add_legend(chart, ax, theme, letters, room, loc="upper right" if chart.bars else "lower right")
        Labeller(chart, ax, theme, letters).write(spares=spares)
    return ax


class Drawing:
    """A chart as the report shows it, with any legend below. Lengths are in points.

    The margins come from the font's own widths, since a layout engine would draw everything twice.
    """

    def __init__(self, chart: Chart, theme: Theme, width: float, height: float | None = None) -> None:
        self.chart, self.theme, self.width = chart, theme, width
        letters, names = Lettering(theme.fonts), legend_names(chart)
        entry = max((letters.width(name) for name in names), default=0) + SWATCH
        self.columns = max(min(int((width - 30) // entry), len(names)), 2 if width > 400 else 1)
        self.legend_height = math.ceil(len(names) / self.columns) * LEGEND_ROW + 3 if names else 0
        self.height = (height or chart.height) + self.legend_height
        bottom, top = self.legend_height + (33 if chart.x.label else 18), self.height - headroom(chart)
        y_texts = [tick_text(chart.y, letters, tick) for tick in round_ticks(chart.y, (top - bottom) / Y_PITCH)]
        left = max((letters.width(text) + 7 for text in y_texts), default=0) + (18 if chart.y.label else 1)
        # Half of the last tick's text may reach past the plot.
        last = max(round_ticks(chart.x, (width - left) / X_PITCH), default=len(chart.x.names))
        beyond_last = max(chart.x.high - last, 0) / (chart.x.high - chart.x.low) * width * 0.8
        overhang = letters.width(tick_text(chart.x, letters, last)) / 2 - beyond_last
        self.plot = Extent(left, bottom, width - max(overhang + 1, 5), top)
        self.page: Bbox | None = None
        """What is saved, in inches, if that is more than the figure."""

    @contextmanager
    def figure(self) -> Iterator[Figure]:
        """The drawn figure. Within the block, matplotlib has our settings in place of the user's."""
        with _ONE_AT_A_TIME:
            changes = {key: value for key, value in _SETTINGS.items() if matplotlib.rcParams[key] != value}
            with matplotlib.rc_context(changes):
                yield self._figure()

    def _figure(self) -> Figure:
        figure, plot = Figure((self.width / 72, self.height / 72), dpi=72), self.plot
        width, height = plot.right - plot.left, plot.top - plot.bottom
        place = plot.left / self.width, plot.bottom / self.height, width / self.width, height / self.height
        ax = draw(self.chart, figure.add_axes(place, frameon=False), self.theme, legend=False)
        ax.xaxis.set_label_coords(0.5, -20.4 / height)
        ax.yaxis.set_label_coords((10 - plot.left) / width, 0.5)
        for artist in (*ax.get_children(), *ax.get_ygridlines()):
            artist.set_clip_on(False)  # all is in view, and a clip path would need an id
        if self.legend_height:
            start = min(plot.left, 30)
            corner = (start - plot.left) / width, (self.legend_height - 4 - plot.bottom) / height
            room = (self.width - start) / self.columns - SWATCH
            placing = {"loc": "upper left", "bbox_to_anchor": corner, "borderaxespad": 0, "ncols": self.columns}
            gap = LEGEND_ROW / SIZE - self.theme.fonts.line_height
            add_legend(self.chart, ax, self.theme, Lettering(self.theme.fonts), room, labelspacing=gap, **placing)
        return figure

    def svg(self) -> str:
        """Text stays text.

        For the HTML's scripts, `data-plot` has the left, bottom, right, top and y range, and `data-x` the x range.
        """
        file, plot = io.BytesIO(), self.plot
        with self.figure() as figure:
            figure.set_frameon(False)
            (first, last), (low, high) = figure.axes[0].get_xlim(), figure.axes[0].get_ylim()
            metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Glyph .* missing")  # the reader's fonts supply it
                figure.savefig(file, format="svg", bbox_inches=self.page, metadata=metadata)
        box = f"{plot.left:.2f} {self.height - plot.bottom:.2f} {plot.right:.2f} {self.height - plot.top:.2f}"
        return inline_svg(
            file.getvalue(), {"data-plot": f"{box} {low:.9g} {high:.9g}", "data-x": f"{first:.9g} {last:.9g}"}
        )

    def png(self, scale: float = 2.5) -> bytes:
        """With `scale` pixels to the point. A letter that no font has is an error."""
        file = io.BytesIO()
        with self.figure() as figure:
            figure.savefig(file, format="png", dpi=72 * scale, bbox_inches=self.page, metadata={"Software": None})
            _, missing = self.theme.fonts.files_for("".join(text.get_text() for text in figure.findobj(Text)))
        if missing:
            raise missing_font(missing)
        return file.getvalue()
