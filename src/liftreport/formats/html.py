"""The report's pages: its template, filled for the browser or for the PDF."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from liftreport.base.errors import InputError, quoted
from liftreport.document.charts import Chart
from liftreport.document.content import CellTable
from liftreport.document.publication import Publication
from liftreport.document.what_if import what_if
from liftreport.formats import screen
from liftreport.formats.assets import data_url, read_image
from liftreport.formats.line_breaks import with_numbers_whole
from liftreport.formats.templating import fill
from liftreport.formats.theme import Theme
from liftreport.formats.typeset import submit
from liftreport.results.file import figures_of

PAGE_WIDTH, HALF_WIDTH, PHONE_WIDTH = 505, 246, 290
"""Charts' widths in points."""
MOST_SQUEEZE = 6


def base_context(publication: Publication) -> dict[str, Any]:
    """What every template gets. Lambdas keep our objects out of its reach."""
    voice = publication.voice
    return {
        "report": publication.document,
        "results": figures_of(publication.results),
        "words": dict(voice.nouns),
        "colors": Theme(publication.look.brand).colors(),
        "say": lambda key, **facts: voice(key, **facts),
        "write": lambda form, *values: getattr(voice.numbers, form.lstrip("_"))(*values),
    }


class Page:
    """The report's template, with the pictures and fonts that it uses."""

    def __init__(self, publication: Publication, *, pdf: bool) -> None:
        self.publication, self.pdf = publication, pdf
        self.theme = Theme(publication.look.brand)
        self.letters: set[str] = set()
        """Those in the PDF's charts, which the page's own text does not show."""

    def context(self) -> dict[str, Any]:
        """The template's variables."""
        brand = self.publication.look.brand
        return base_context(self.publication) | {
            "pdf": self.pdf,
            "paper": brand.paper,
            "squeeze": 0,
            "logo": brand.logo and data_url(*read_image(brand.logo, ("brand", "logo"))),
            "fonts": "",
            "parts": {},
            "draw": lambda chart, height=None: self._draw(chart, height),
            "image": lambda name: self._image(name),
            "what_if": lambda: self._what_if(),
            "script_json": lambda data: screen.script_json(data),
            "on_screen": lambda table, label: self._on_screen(table, label),
        }

    def html(self, squeeze: int = 0) -> str:
        """A higher `squeeze` makes page 1 shorter."""
        fonts_here = f"/*{os.urandom(8).hex()}*/"
        html = fill(self.publication.look.template, self.context() | {"squeeze": squeeze, "fonts": Markup(fonts_here)})
        html = with_numbers_whole(html)
        return html.replace(fonts_here, self.theme.fonts.css("".join(self.letters | set(html))))

    def _svg(self, chart: Chart, width: float, height: float | None) -> str:
        from liftreport.formats.charts.draw import Drawing  # summary.md needs no matplotlib

        key = id(chart), width, height
        if key not in self.publication.drawings:
            self.publication.drawings[key] = Drawing(chart, self.theme, width, height).svg()
        return self.publication.drawings[key]

    def _draw(self, chart: Chart, height: float | None) -> Markup:
        svg = self._svg(chart, HALF_WIDTH if chart.half else PAGE_WIDTH, height)
        if self.pdf:
            self.letters |= set(svg)
            return Markup('<img src="{}" alt="{}">').format(data_url("image/svg+xml", svg.encode()), chart.alt)
        sizes = {"": svg}
        if not chart.half:
            sizes = {"wide": svg, "narrow": self._svg(chart, PHONE_WIDTH, min(chart.height, 200))}
        start = '<svg class="{}" role="img" aria-label="{}" '
        svgs = (text.replace("<svg ", start.format(name, escape(chart.alt)), 1) for name, text in sizes.items())
        readings = screen.readings_json(chart, self.publication.voice, self.theme)
        return Markup("".join(svgs)) + Markup('<script type="application/json" class="readings">{}</script>').format(
            readings
        )

    def _what_if(self) -> dict[str, Any]:
        data = what_if(self.publication.shown, self.publication.voice)
        return data | {"pens": screen.model_pens(self.publication.document.chart, data["models"], self.theme)}

    def _on_screen(self, table: CellTable, label: str) -> dict[str, str]:
        """What the macro `table` puts around a table."""
        return {
            "widths": screen.TableWidths(table, self.theme.fonts).style(),
            "csv": screen.csv_address(table, self.publication.voice),
            "file": screen.csv_name(label),
        }

    def _image(self, name: str) -> str:
        template = self.publication.look.template
        folder = template.parent.resolve() if isinstance(template, Path) else None
        if not folder or not (folder / name).resolve().is_relative_to(folder):
            raise InputError(f"the image {quoted(name)} is not in the template's folder.", ("template",))
        return data_url(*read_image(folder / name, ("template",)))


def render_html(publication: Publication) -> bytes:
    """One file that needs no other."""
    return Page(publication, pdf=False).html().encode()


def start_pdf(publication: Publication) -> Callable[[], bytes]:
    """Hands the pages to the typesetter, and returns a function that waits for the file."""
    page = Page(publication, pdf=True)
    first = submit(page.html())

    def finish() -> bytes:
        tighter = (submit(page.html(squeeze))() for squeeze in range(1, MOST_SQUEEZE + 1))
        if content := first() or next(filter(None, tighter), None):
            return content
        raise InputError("page 1 cannot hold its content. Shorten the title, the names or your notes.", ("template",))

    return finish


def render_pdf(publication: Publication) -> bytes:
    """With page 1 made shorter until it stands alone."""
    return start_pdf(publication)()
