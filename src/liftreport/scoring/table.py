"""The rows that were read, under our own column names."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import narwhals as nw

from liftreport.base.errors import InputError
from liftreport.plan.columns import Want
from liftreport.sources.source import Frame, Source, find_columns

if TYPE_CHECKING:
    from liftreport.scoring.inputs import ModelInputs  # pandas is slow to import

PLACE = "scored_place"
"""With a saved model: the column that numbers the rows which it was given."""


@dataclass
class Table:
    source: Source
    frame: Frame
    wanted: dict[str, Want]
    """The user's column behind each of the frame's."""
    where: str | None
    hints: dict[str, str] = field(default_factory=dict)
    """Per score column, what may explain its blanks."""
    score_files: dict[str, "Table"] = field(default_factory=dict)
    """Per score column that was joined on, its file."""
    inputs: dict[str, "ModelInputs"] = field(default_factory=dict)
    """Per score column of a saved model, what it was worked out from."""
    unused_control: str | None = None

    @property
    def kept(self) -> Frame:
        """The rows that meet the condition."""
        return self.frame.filter(nw.col("kept")) if self.where else self.frame

    def unreadable(self, alias: str) -> InputError:
        return self.source.unreadable(self.wanted[alias], self.where)


def own_headers(source: Source, wanted: dict[str, Want]) -> dict[str, str]:
    """The data's own name for each wanted column, which a config or a model may spell otherwise."""
    positions = find_columns(wanted, source.columns, source.name)
    return {alias: source.columns[position].strip() for alias, position in positions.items()}
