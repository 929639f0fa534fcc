"""Fill a template, for the browser or for the PDF."""

import base64
import os
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from liftreport.base.errors import InputError, quoted
from liftreport.document.charts import Chart
from liftreport.document.publication import Publication
from liftreport.document.what_if import what_if
from liftreport.formats.assets import read_image
from liftreport.formats.templating import fill
from liftreport.formats.theme import Theme
from liftreport.results.file import figures_of

PAGE_WIDTH, HALF_WIDTH, PHONE_WIDTH = 505, 246, 290
"""Charts' widths in points."""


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
        self.assets: dict[str, tuple[str, bytes]] = {}
        """By address: all that the PDF may load."""
        self.letters: set[str] = set()

    def context(self) -> dict[str, Any]:
        """The template's variables."""
        brand = self.publication.look.brand
        return base_context(self.publication) | {
            "pdf": self.pdf,
            "paper": brand.paper,
            "squeeze": 0,
            "logo": brand.logo and self._add(*read_image(brand.logo, ("brand", "logo"))),
            "fonts": "",
            "parts": {},
            "draw": lambda chart, height=None: self._draw(chart, height),
            "image": lambda name: self._image(name),
            "what_if": lambda: what_if(self.publication.shown, self.publication.voice),
        }

    def html(self, squeeze: int = 0) -> str:
        """A higher `squeeze` makes page 1 shorter."""
        fonts_here = f"/*{os.urandom(8).hex()}*/"
        html = fill(self.publication.look.template, self.context() | {"squeeze": squeeze, "fonts": Markup(fonts_here)})
        faces = [
            f'@font-face{{font-family:"{family}";font-weight:{weight};src:url("{self._add("font/ttf", font)}")}}'
            for family, weight, font in self.theme.fonts.embedded("".join(self.letters | set(html)))
        ]
        return html.replace(fonts_here, "\n".join(faces))

    def _add(self, kind: str, content: bytes) -> str:
        """The address that the page loads a picture or a font from. One HTML file must hold the data itself."""
        if not self.pdf:
            return f"data:{kind};base64,{base64.b64encode(content).decode()}"
        self.assets[address := f"asset:{len(self.assets)}"] = kind, content
        return address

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
            return Markup('<img src="{}" alt="{}">').format(self._add("image/svg+xml", svg.encode()), chart.alt)
        sizes = {"": svg}
        if not chart.half:
            sizes = {"wide": svg, "narrow": self._svg(chart, PHONE_WIDTH, min(chart.height, 200))}
        start = '<svg class="{}" role="img" aria-label="{}" '
        return Markup(
            "".join(text.replace("<svg ", start.format(name, escape(chart.alt)), 1) for name, text in sizes.items())
        )

    def _image(self, name: str) -> str:
        template = self.publication.look.template
        folder = template.parent.resolve() if isinstance(template, Path) else None
        if not folder or not (folder / name).resolve().is_relative_to(folder):
            raise InputError(f"the image {quoted(name)} is not in the template's folder.", ("template",))
        return self._add(*read_image(folder / name, ("template",)))


def render_html(publication: Publication) -> bytes:
    """One file that needs no other."""
    return Page(publication, pdf=False).html().encode()


def notebook_view(publication: Publication) -> str:
    """In a frame of its own, so that the notebook's styles and ours stay apart."""
    frame = Markup(
        '<iframe title="{}" srcdoc="{}" sandbox="allow-scripts" style="width:100%;height:960px;border:0"></iframe>'
    )
    return str(frame.format(publication.document.title, render_html(publication).decode()))
