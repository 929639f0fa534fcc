"""How the figures move from period to period, and what the gates make of them."""

from dataclasses import dataclass, field
from typing import Literal

from liftreport.results.ranking import SegmentValue
from liftreport.stats.intervals import DETAIL, Estimate

GateStatus = Literal["passed", "failed", "inconclusive", "skipped"]


@dataclass(frozen=True)
class Drift:
    psi: float
    p_value: float
    reference: str


@dataclass(frozen=True)
class PeriodEffect:
    contacted_rows: float
    difference: Estimate
    extra: Estimate
    net: Estimate | None


@dataclass(frozen=True)
class TrendPoint:
    period: str
    model: str
    version: str | None
    rows: float
    base_rate: float
    gain: Estimate
    lift: Estimate
    auc: Estimate
    psi: float | None
    passed: bool
    likely_rate: Estimate = field(metadata=DETAIL, repr=False)
    effect: PeriodEffect | None = None
    """What that period's campaign caused."""
    uplift: Estimate | None = None
    """The effect of contact on a row of the model's list, where every row was contacted or held out."""
    class_: str | None = None
    gini: Estimate = Estimate()


@dataclass(frozen=True)
class PeriodLeftOut:
    """A period that is not in the trend."""

    period: str
    reason: Literal["settings", "model", "depth", "no_total", "incomplete", "pending"]
    settings: list[str] = field(default_factory=list)
    """Those that differed."""
    known_on: str | None = None
    """For a later month: the day on which its outcomes will all be in."""


@dataclass(frozen=True)
class GateResult:
    metric: str
    status: GateStatus
    value: float | None
    reason: str
    """within, below_min, above_max, dropped, within_chance, undefined, no_earlier or none_usable."""
    model: str
    segment: SegmentValue | None
    top: str | None
    min: float | None
    max: float | None
    max_drop: float | None
    against: str | None
    """The other model, "previous" or "baseline"."""
    period: str | None
    """The last of `periods`."""
    periods: list[str]
    """The earlier periods whose mean is the reference."""
    reference: float | None
    change: Estimate
    rows_needed: int | None
    """If inconclusive: about how many rows would settle it."""
    over_time: bool
    """Whether `against` stands for earlier periods, and not for a model."""
    on_current: bool = False
    """Whether the figure is that of this month's rows."""
    class_: str | None = None

    @property
    def blocks(self) -> bool:
        """Whether the run ends as a failure. A candidate must show that it is no worse; a month need not."""
        return self.status == "failed" or (self.status == "inconclusive" and not self.over_time)
