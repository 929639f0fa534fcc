"""Tables and sections, apart from any output format."""

from dataclasses import dataclass, field
from typing import Literal

from liftreport.document.charts import Chart

Style = Literal["", "chosen", "muted", "failed"]
BOLD_STYLES = ("chosen", "failed")
SectionKind = Literal["verdict", "tabulated", "other"]
"""A verdict belongs in summary.md. The figures of a tabulated section are in the workbook's tidy tables."""


@dataclass(frozen=True)
class Cell:
    text: str
    value: float | None = None
    """The unrounded number, for spreadsheets."""
    form: str = ""
    """The name of the number's format, such as percent or money."""
    note: str = ""
    """Small print after the text."""
    interval: tuple[float, float] | None = None
    share: float | None = None
    """The unrounded share that the note gives."""
    bar: float | None = None
    """From 0 to 1: the length of a bar in the cell."""
    grey_bar: float | None = None
    """That of a thinner one under it, to compare with."""
    whole_bar: float | None = None
    """That of a pale one behind it, of which it is a part."""
    dot: tuple[float, float, float] | None = None
    """From 0 to 1: where a line starts, where its dot stands, and where it ends."""


@dataclass(frozen=True)
class Row:
    cells: list[Cell]
    style: Style = ""


@dataclass(frozen=True)
class CellTable:
    headers: list[str]
    rows: list[Row]
    text_columns: tuple[int, ...] = (0,)
    """The columns that hold words, which are set flush left and may wrap."""


@dataclass(frozen=True)
class Tile:
    value: str
    label: str
    is_loss: bool = False


@dataclass(frozen=True)
class Section:
    name: str
    """A short name, for a sheet."""
    heading: str
    """States the finding."""
    intro: list[str] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    tables: list[CellTable] = field(default_factory=list)
    terms: list[tuple[str, str]] = field(default_factory=list)
    footnote: str = ""
    details: list[CellTable] = field(default_factory=list)
    """Tables behind a chart, which only the technical report and the workbook show."""
    minor: bool = False
    """One of many alike, with a smaller heading."""
    kind: SectionKind = "other"
    bars_in_table: bool = False
    """Whether its table draws what its charts show. Then only formats with plain tables show the charts."""
    topic: str = ""
    """The label over the heading, and the entry in the contents. `Document` fills it in, unless it is given."""
    repeats_topic: bool = False
    """Whether the section before it has the same label, which a page then shows once."""
    anchor: str = ""
    """The section's id on the page, which `Document` fills in: "segments", "segments-2" and so on."""
