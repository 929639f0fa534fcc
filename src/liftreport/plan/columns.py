"""The columns that a run reads: what each is for, and how it is read."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from liftreport.base.errors import Key


class Role(StrEnum):
    """What a column is for. In our frames a column is named after its role."""

    OUTCOME = "outcome"
    NUMBER = "number"  # an outcome that is read as a number, before it becomes a label
    EXPOSURE = "exposure"
    ID = "id"
    WEIGHT = "weight"
    COUNT = "count"
    VALUE = "value"
    WORTH = "worth"  # what a changed outcome is worth to the campaign
    SPLIT = "split"
    CONTROL = "control"
    DAY = "day"
    SCORE = "score"
    PREDICTED = "predicted"  # the class that a confidence is about
    TIMES = "times"
    PRODUCT = "product"  # a score times its `times`
    SEGMENT = "segment"
    MEASURE = "measure"  # a segment's column as numbers, for bands
    ONLY = "only"  # what editions select by
    CONDITION = "where"
    OTHER = "other"

    def of(self, index: int) -> str:
        """The column's name in a frame, for a role that each model, segment or edition has for itself.

        >>> Role.SCORE.of(0)
        'score_0'
        """
        return f"{self}_{index}"

    def names(self, column: str) -> bool:
        """Whether `of` gives this name, for some index."""
        return column.rpartition("_")[0] == self


Kind = Literal["label", "id", "text", "number", "maybe_number", "auto", "flag", "date", "whole", "timestamp"]
"""How a column is read.

label         text, a whole number, a float or a boolean, as stored
id            trimmed text, or a whole number as stored
text          trimmed text
number        a float: null where missing, infinite where the cell is not a number
maybe_number  as number if the column looks like quantities; otherwise absent from the frame
auto          as stored; in a text file, number if the column looks like numbers and otherwise text
date          a date: null where missing, UNREADABLE_DATE where the cell is not a date

For the columns of a condition on a file or frame, there are also:

flag          as number, with 1 for yes and 0 for no
whole         a whole number with every digit
timestamp     as date, with the time of day
"""


@dataclass(frozen=True)
class Want:
    column: str
    kind: Kind
    key: Key = ()
    """The setting that names the column."""
    role: Role = Role.OTHER
    index: int = 0
    """Which model, segment or edition it belongs to."""
    entry: tuple[str, ...] = ()
    """For a number in a cell that holds one per class: the labels or positions whose entries add up to it."""
    currency: str | None = None
    """The one that the config says an amount is in."""

    @property
    def meets_typed_numbers(self) -> bool:
        """Whether its numbers are compared with ones that the user typed, so that a 32-bit 0.1 must stay 0.1."""
        return self.role in (Role.OUTCOME, Role.CONDITION, Role.SEGMENT, Role.MEASURE, Role.ONLY)
