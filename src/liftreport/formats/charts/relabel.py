"""Keeps the labels on a user's Axes clear of lines, when a layout resizes the Axes or more is drawn on them."""

from typing import Any, NamedTuple

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase

from liftreport.document.charts import Chart
from liftreport.formats.charts.labels import Labeller
from liftreport.formats.charts.lettering import Lettering
from liftreport.formats.charts.tied_text import Label
from liftreport.formats.theme import Theme


class Drawn(NamedTuple):
    chart: Chart
    theme: Theme
    letters: Lettering
    artists: list[Artist]
    """All that it added to the Axes."""


class Relabeller(Artist):
    """Draws nothing. Its turn comes before the labels', when the Axes have their final size."""

    zorder = -1000

    def __init__(self) -> None:
        super().__init__()
        self.charts: list[Drawn] = []
        self._placed_for: Any = None
        self.set_in_layout(False)

    @classmethod
    def of(cls, ax: Axes) -> "Relabeller":
        """Axes have only one."""
        for artist in ax.artists:
            if isinstance(artist, cls):
                return artist
        ax.add_artist(new := cls())
        return new

    def draw(self, renderer: RendererBase) -> None:
        ax = self.axes
        assert isinstance(ax, Axes)
        size = [round(pixels / ax.figure.dpi, 2) for pixels in ax.bbox.size]
        state = size, ax.get_xlim(), ax.get_ylim(), len(ax.get_children())
        if state == self._placed_for or not all(_shows_whole(ax, drawn.chart) for drawn in self.charts):
            return
        self._placed_for = state
        written: list[Artist] = [text for text in ax.texts if not isinstance(text, Label)]
        for chart, theme, letters, artists in self.charts:
            others = [line for line in ax.lines if line not in artists]
            labels = [each for each in artists if isinstance(each, Label)]
            wordings = Labeller(chart, ax, theme, letters, others, written).wordings()
            for label, wording in zip(labels, wordings, strict=True):
                label.move(wording.spot)
            written += [label for label in labels if label.has_room and label.axes]


def _shows_whole(ax: Axes, chart: Chart) -> bool:
    """Once the user zooms in, or changes a scale, labels just keep to their points."""
    for (low, high), axis in ((ax.get_xlim(), chart.x), (ax.get_ylim(), chart.y)):
        slack = (axis.high - axis.low) * 1e-6
        if low > axis.low + slack or high < axis.high - slack:
            return False
    return ax.get_xscale() == ax.get_yscale() == "linear"
