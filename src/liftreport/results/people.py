"""Who is on the list, and how this month's rows differ from the measured ones."""

from dataclasses import dataclass, field

from liftreport.results.ranking import SegmentValue, Tie
from liftreport.stats.intervals import DETAIL, Estimate

NOTABLE_PSI, LARGE_PSI = 0.1, 0.25


@dataclass(frozen=True)
class Trait:
    """One value of a profiled column."""

    value: str
    rows: float
    on_list: float
    share: float
    share_on_list: float
    index: float
    """`share_on_list` over `share`."""
    segment: SegmentValue = field(metadata=DETAIL, repr=False)
    against_rest: Estimate = field(metadata=DETAIL, repr=False)
    """Its share of the list, minus its share of the other rows."""


@dataclass(frozen=True)
class Profile:
    column: str
    information_value: float
    values: list[Trait]


@dataclass(frozen=True)
class Driver:
    feature: str
    share: float
    """Of all that raises the scores of the listed rows."""


@dataclass(frozen=True)
class ValueShift:
    value: str
    usual_share: float
    share: float
    segment: SegmentValue = field(metadata=DETAIL, repr=False)


@dataclass(frozen=True)
class ColumnShift:
    """The mix of a segment or profile column."""

    column: str
    psi: float
    p_value: float
    values: list[ValueShift]


@dataclass(frozen=True)
class ScoreShift:
    """One model's scores, in the bins of the measured rows."""

    psi: float
    p_value: float
    constant: bool
    usual_shares: list[float] = field(metadata=DETAIL, repr=False)
    shares: list[float] = field(metadata=DETAIL, repr=False)


@dataclass(frozen=True)
class Current(ScoreShift):
    """Rows whose outcome is not known yet, against the measured ones. Its scores are the lead model's."""

    period: str | None
    source: str
    is_audience: bool
    """False for the newest month of a dated file, which may be part of a month."""
    rows: float
    usual_rows: float
    left_out: int
    """Rows without a score."""
    listed: float
    cutoff: float
    usual_cutoff: float
    expected: Estimate | None
    """The positives on the list, if a score still means what it did."""
    segments: list[ColumnShift]
    """Also the profile columns; those that moved most come first."""
    tie: Tie | None = field(metadata=DETAIL, repr=False)
    score_before: float | None = field(metadata=DETAIL, repr=False)
    score_after: float | None = field(metadata=DETAIL, repr=False)
    cost: float | None = None
    net: float | None = None
    """With `cost`: of a campaign on this list, if it holds the expected positives."""
