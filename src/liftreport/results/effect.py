"""What contact caused, measured against rows that were held out at random.

Every difference and every count of extra outcomes is contacted minus held out.
"""

from dataclasses import dataclass, field
from typing import Literal

from liftreport.results.ranking import SegmentValue
from liftreport.stats.intervals import DETAIL, Estimate
from liftreport.stats.ranking import Array

Aim = Literal["more", "fewer"]
SIGNS = {"more": 1, "fewer": -1, None: 0}
"""For each aim, the sign of a good effect."""
Obstacle = Literal["few_held_out", "few_contacted", "other_score"]


@dataclass(frozen=True)
class TwoGroups:
    """The estimates are undefined where a group has too few rows."""

    contacted_rows: float
    holdout_rows: float
    contacted_rate: Estimate
    holdout_rate: Estimate
    difference: Estimate
    extra: Estimate


@dataclass(frozen=True)
class BinEffect(TwoGroups):
    bin: int
    cum_extra: float | None
    """The extra positives down to this bin."""
    band_low: float | None = None
    band_high: float | None = None
    depths: tuple[float, float] | None = field(default=None, metadata=DETAIL, repr=False)
    """Where a score band starts and ends."""

    def span(self, groups: int) -> tuple[float, float]:
        """The depths at which it starts and ends. Without bands there are so many equal groups."""
        return self.depths or ((self.bin - 1) / groups, self.bin / groups)


@dataclass(frozen=True)
class SegmentEffect(TwoGroups):
    segment: SegmentValue


@dataclass(frozen=True)
class ArmEffect(TwoGroups):
    arm: str


@dataclass(frozen=True)
class Effect(TwoGroups):
    """What happened. Here `extra` is among those who were contacted."""

    success_rate: Estimate
    bins: list[BinEffect]
    cost: float | None = None
    net: Estimate | None = None
    segments: list[SegmentEffect] = field(default_factory=list)
    arms: list[ArmEffect] = field(default_factory=list)
    """Empty unless there are several."""
    strata: int = 1
    obstacle: Obstacle | None = None
    """Why there is no figure."""
    arms_are: Literal["alike", "by_score", "not_random"] = field(default="alike", metadata=DETAIL, repr=False)
    holdout_positives: float = field(default=0.0, metadata=DETAIL, repr=False)
    """The effective number of positives among the held-out rows that stand for the contacted."""


@dataclass(frozen=True)
class UpliftTop(TwoGroups):
    """A model's list at the report's depth. Here `extra` is what contacting all of it would cause."""

    depth: float
    rows: float
    over_random: Estimate
    """`extra`, minus that of a random list of the same size."""


@dataclass(frozen=True)
class UpliftCurve:
    """At each whole percent of depth."""

    depth: Array
    rows: Array
    extra: Array
    low: Array
    high: Array
    contacted_rate: Array
    holdout_rate: Array
    has_enough: Array
    """1 where both groups have the rows for a figure."""


@dataclass(frozen=True)
class Uplift:
    """How well one model ranks the effect, where every row was contacted or held out."""

    model: str
    top: UpliftTop
    qini: Estimate
    """Negated for the aim `fewer`."""
    bins: list[BinEffect]
    curve: UpliftCurve = field(metadata=DETAIL, repr=False, compare=False)

    @property
    def at_random(self) -> float:
        """The extra positives of a random list of the same size."""
        return float(self.curve.extra[-1]) * self.top.depth
