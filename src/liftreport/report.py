"""What the Python interface returns."""

import html
import json
from dataclasses import dataclass, field, fields
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from liftreport.base.errors import InputError, quoted, suggest
from liftreport.base.files import write_files
from liftreport.config.root import locating
from liftreport.config.yaml_file import Places
from liftreport.document.publication import Publication
from liftreport.formats.files import files_of, format_of, render
from liftreport.output.manifest import NAME as MANIFEST
from liftreport.output.overwrite import protect_inputs
from liftreport.plan.stages import Look
from liftreport.results.file import figures_json
from liftreport.results.whole import Results

if TYPE_CHECKING:
    import pandas as pd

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

    def save(self, path: str | PathLike[str]) -> Path:
        """Write one file, in the format of its ending; or, to a folder, the config's formats. Never over an input."""
        path = Path(path)
        with locating(self.places):
            if path.suffix and not path.is_dir():
                files = {path: render(self.publication, format_of(path))}
            else:
                files = {path / name: content for name, content in files_of([self.publication], mail=False)[0].items()}
            if path.name.lower() == MANIFEST and path.is_file():
                raise InputError(f"{path} lists other files, and would be replaced. Save under another name.")
            protect_inputs(files, self.inputs, "Save it somewhere else.")
            write_files(files)
        return path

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
        style = "width:100%;height:960px;border:0"
        return f'<iframe title="{title}" srcdoc="{page}" sandbox="allow-scripts" style="{style}"></iframe>'
