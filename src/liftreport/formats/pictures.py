"""Charts as PNG and SVG files, which stand alone: with their title, a margin and a white ground."""

from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from liftreport.document.charts import Chart
from liftreport.document.gallery import chart_named, named_charts, plain_name
from liftreport.document.publication import Publication
from liftreport.formats.charts.draw import Drawing
from liftreport.formats.charts.lettering import Lettering
from liftreport.formats.charts.svg import standalone_svg
from liftreport.formats.names import CHARTS
from liftreport.formats.theme import TEXT, Theme

WIDTH, LEAST_HEIGHT, MARGIN, TITLE_ROW = 440, 220, 14, 18
"""In points."""
TITLE_ZOOM, PIXELS_TO_A_POINT = 1.3, 3.5


class Picture(Drawing):
    def __init__(self, chart: Chart, theme: Theme) -> None:
        super().__init__(chart, theme, WIDTH, max(chart.height, LEAST_HEIGHT))
        corners = -MARGIN, -MARGIN, WIDTH + MARGIN, self.height + TITLE_ROW + MARGIN
        self.page = Bbox.from_extents(*(points / 72 for points in corners))

    def _figure(self) -> Figure:
        figure, letters = super()._figure(), Lettering(self.theme.fonts, TITLE_ZOOM)
        title = letters.fitted(self.chart.title, WIDTH / TITLE_ZOOM / 1.06)  # bold is wider
        figure.text(0, 1 + TITLE_ROW / 2 / self.height, title, color=TEXT, **letters.style(title, bold=True))
        return figure

    def content(self, kind: str) -> bytes:
        """Of the file, as `png` or `svg`."""
        if kind == "png":
            return self.png(PIXELS_TO_A_POINT)
        return standalone_svg(self.svg(), self.chart, self.theme.fonts)


def picture_file(publication: Publication, kind: str, name: str | None, stem: str) -> bytes:
    """The chart with this name. Without one, that which the file's `stem` names, or else page 1's."""
    document = publication.document
    chart = chart_named(document, name) if name else dict(named_charts(document)).get(plain_name(stem), document.chart)
    return Picture(chart, Theme(publication.look.brand)).content(kind)


def picture_files(publication: Publication, kind: str) -> dict[str, bytes]:
    """Every chart, by its path from the report's folder."""
    theme, charts = Theme(publication.look.brand), named_charts(publication.document)
    return {f"{CHARTS}/{name}.{kind}": Picture(chart, theme).content(kind) for name, chart in charts}
