"""What the Python interface returns."""

import html
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from liftreport.base.errors import InputError, quoted, suggest
from liftreport.base.files import write_files
from liftreport.config.outputs import Format, format_names
from liftreport.config.root import locating
from liftreport.config.yaml_file import Places
from liftreport.document.publication import Publication
from liftreport.formats.files import files_of, format_of, render
from liftreport.formats.names import PICTURES
from liftreport.output.manifest import NAME as MANIFEST
from liftreport.output.overwrite import protect_inputs
from liftreport.output.saved_charts import replace_charts
from liftreport.plan.stages import Look
from liftreport.results.file import figures_json
from liftreport.results.whole import Results

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from liftreport.document.document import Document


@dataclass(frozen=True, repr=False)
class Report(Results):
    """A finished report: its results, and the ways to look at them."""

    editions: dict[str, "Report"] = field(default_factory=dict)
    look: Look | None = None
    """None for results that were loaded without the detail that pages need."""
    inputs: tuple[Path, ...] = ()
    """The files, folders and globs that the report was made from, which `save` never replaces."""
    places: Places = field(default_factory=Places)
    """The config's lines, for errors."""

    @cached_property
    def publication(self) -> Publication:
        if not self.look:
            raise InputError("these results are from liftreport 0.1, which kept the figures only. Run it again.")
        return Publication(self, self.look)

    @property
    def document(self) -> "Document":
        """The report's text, tables and charts, as a template sees them."""
        return self.publication.document

    @property
    def title(self) -> str:
        return self.setup.title or self.publication.voice("title")

    @property
    def edition(self) -> str | None:
        return self.setup.edition

    def to_dict(self) -> dict[str, Any]:
        """What results.json holds."""
        return json.loads(self.to_json())

    def to_json(self) -> str:
        """The text of results.json."""
        return self.publication.json if self.look else figures_json(self)

    def bins(self, model: str | None = None, *, segments: bool = False) -> "pd.DataFrame":
        """The bin tables of all models, or of one. `segments` adds those of each segment value."""
        import pandas as pd

        names = [item.model for item in self.overall]
        if model is not None and model not in names:
            raise InputError(f"no model {quoted(model)}. {suggest(model, names)}")
        rows = [
            row for row in self.bin_rows() if model in (None, row["model"]) and (segments or not row["segment_column"])
        ]
        unused = [] if segments else ["segment_column", "segment_value"]
        if "value" not in self.setup.columns and self.lead.top.value_gain is None:
            unused.append("value_gain")
        return pd.DataFrame(rows).drop(columns=unused, errors="ignore")

    @property
    def chart_names(self) -> list[str]:
        """Those that `plot` and `save` take. The first is page 1's."""
        from liftreport.document.gallery import named_charts

        return [name for name, _ in named_charts(self.document)]

    def plot(self, chart: str | None = None, ax: "Axes | None" = None, *, color: Any = None) -> "Axes":
        """Draw a chart on matplotlib Axes, and return them.

        Args:
            chart: One of `chart_names`, such as "gain", "lift" or "bins". Default: the chart of page 1.
            ax: Where to draw. Default: a new pyplot figure.
            color: Any matplotlib colour. Default: the brand's, or another if `ax` has a curve in that one.
        """
        from liftreport.document.gallery import chart_named
        from liftreport.formats.charts.plot import plot

        return plot(chart_named(self.document, chart), ax, self.publication.look.brand, color)

    def save(
        self, path: str | PathLike[str], *, formats: Sequence[str] | str | None = None, chart: str | None = None
    ) -> Path:
        """Write one file, in the format of its ending; or several, to a folder. Never over an input.

        Args:
            path: The file or the folder.
            formats: For a folder, such as "pdf, png". Default: the config's.
            chart: For a PNG or SVG file. Default: the chart that has the file's name, or else that of page 1.
        """
        path = Path(path)
        is_file = bool(path.suffix) and not path.is_dir() and formats is None
        if chart is not None and not (is_file and format_of(path) in PICTURES):
            raise InputError("`chart` chooses what one .png or .svg file shows.")
        with locating(self.places):
            files = {path: self._file(path, chart)} if is_file else self._folder(path, formats)
            if path.name.lower() == MANIFEST and path.is_file():
                raise InputError(f"{path} lists other files, and would be replaced. Save under another name.")
            protect_inputs(files, self.inputs, "Save it somewhere else.")
            write_files(files)
        replace_charts(path, files, self.inputs)
        return path

    def _file(self, path: Path, chart: str | None) -> bytes:
        if (kind := format_of(path)) not in PICTURES:
            return render(self.publication, kind)
        from liftreport.formats.pictures import picture_file

        return picture_file(self.publication, kind, chart, path.stem)

    def _folder(self, path: Path, formats: Sequence[str] | str | None) -> dict[Path, bytes]:
        publication = self.publication
        if formats is not None:
            names, known = tuple(format_names(formats)), get_args(Format)
            for name in (name for name in names if name not in known):
                raise InputError(f"no format {quoted(name)}. {suggest(str(name), known)}")
            publication = Publication(self, replace(publication.look, formats=names))
        return {path / name: content for name, content in files_of([publication], mail=False)[0].items()}

    def __getstate__(self) -> dict[str, Any]:
        """A pickle leaves out the pages, which are made again on demand."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __repr__(self) -> str:
        return f"<Report: {self.headline}>"

    def _repr_html_(self) -> str | None:
        """In a frame of its own, so that the notebook's styles and ours stay apart."""
        if not self.look:
            return None
        title, page = html.escape(self.title), html.escape(render(self.publication, "html").decode())
        style, allowed = "width:100%;height:960px;border:0", "allow-scripts allow-downloads"
        return f'<iframe title="{title}" srcdoc="{page}" sandbox="{allowed}" style="{style}"></iframe>'
