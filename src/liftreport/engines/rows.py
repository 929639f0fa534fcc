"""What an engine does with prepared rows: rank them, and sum what paired comparisons need.

A prepared frame has a boolean "positive" and keys, "score_0", "product_0" and so on, signed so that the
likeliest row has the smallest. It may have "count" or "weight" and "square", the values "value",
"worth" and "amount", and whole-number codes to split by: "segment_0" and so on, "month" and "cell".
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from liftreport.stats.influence import Overlap, moment
from liftreport.stats.ranking import AMOUNT, Cuts, Ranking

VALUES = ("value", "worth", AMOUNT)
MOMENTS = {moment(name, power): (name, power) for name in VALUES for power in (1, 2)}
"""The sums that a value's standard errors need. Engines work them out for the positives."""


@dataclass(frozen=True)
class Score:
    """A key column, and the places at which its ranking must be exact."""

    column: str
    sign: float = 1.0
    depths: tuple[Fraction, ...] = ()
    """A cut at each of these depths, and the row after it."""
    keys: tuple[float, ...] = ()
    edges: tuple[float, ...] = ()
    """Keys at which the nearest row on each side must be exact too."""


PERFECT = Score("perfect", -1.0)
"""Where the rows have an amount, engines can rank them by it, although the frame has no such key."""


class Rows(Protocol):
    @property
    def has_amounts(self) -> bool: ...

    def split(self, column: str) -> Mapping[int, "Rows"]:
        """The rows of each code that occurs."""

    def rankings(self, scores: Sequence[Score]) -> list[Ranking]: ...

    def overlaps(self, first: tuple[Score, Cuts], second: tuple[Score, Cuts]) -> Overlap:
        """The sum of "square" and of each moment, times each score's share above its one cut.

        Also what the lists have in common: "shared_weight" and any "shared_amount", times the smaller share.
        """

    def placement_gaps(self, first: tuple[Score, Ranking], second: tuple[Score, Ranking]) -> tuple[float, float]:
        """For positives, then negatives: the sum of (weight * (difference of placements - its mean)) squared."""

    def gini_spread(self, terms: Sequence[tuple[Score, Ranking, float]]) -> float:
        """The sum of (weight * the sum of each factor times the row's influence in that ranking) squared."""
