"""How well models rank the rows."""

import math
from dataclasses import dataclass, field
from typing import Literal, cast

import numpy as np

from liftreport.stats.intervals import DETAIL, Estimate
from liftreport.stats.ranking import Array

JUDGED_FROM = 30
"""With fewer positives than this, figures are shown but not judged."""
STEADY_FROM = 20
"""A sum with less `steadiness` than this misses its range too often, and the report warns."""


def on_auc_scale(gini: Estimate) -> Estimate:
    return gini.scaled(0.5, 0.5)


@dataclass(frozen=True)
class SegmentValue:
    column: str
    value: str
    name: str = field(default="", metadata=DETAIL, compare=False)
    """What the report calls the column."""
    kind: Literal["value", "band", "missing", "other"] = field(default="value", metadata=DETAIL)
    band: tuple[float | None, float | None] = field(default=(None, None), metadata=DETAIL, compare=False)


@dataclass(frozen=True)
class Bin:
    """An equal group or a score band. A band that holds no row has no rate and no scores."""

    bin: int
    rows: float
    positives: float
    rate: float | None
    share: float | None
    bin_lift: float | None
    cum_rows: float
    cum_positives: float
    depth: float
    gain: float | None
    lift: float | None
    score_min: float | None
    score_max: float | None
    score_mean: float | None
    value_gain: float | None
    likely_rate: Estimate = field(metadata=DETAIL, repr=False)
    band_low: float | None = None
    band_high: float | None = None
    """A band holds the scores over `band_low` and up to this. An open end is None, as both are for an equal group."""


class FilledBin(Bin):
    """What a bin with rows is known to have."""

    rate: float
    score_min: float
    score_max: float
    score_mean: float


def filled(bins: list[Bin]) -> list[FilledBin]:
    """Without the empty bands."""
    return cast(list[FilledBin], [each for each in bins if each.rows])


@dataclass(frozen=True)
class Tie:
    """Rows with one score that the cut divides."""

    rows: float
    positives: float
    taken: float


@dataclass(frozen=True)
class TopList:
    """The rows down to the report's depth."""

    depth: float
    rows: float
    positives: float
    cutoff: float
    gain: Estimate
    lift: Estimate
    value_gain: float | None
    likely_value_gain: Estimate
    tie: Tie | None
    asked: float = field(metadata=DETAIL, repr=False)
    """The depth asked for, before it is rounded to whole rows."""
    score_before: float | None = field(metadata=DETAIL, repr=False)
    """The nearest score that ranks before the cut-off; the cut-off itself if that is not known exactly."""
    score_after: float | None = field(metadata=DETAIL, repr=False)
    """Likewise, the nearest score that ranks after it."""
    steadiness: float = field(metadata=DETAIL, repr=False)
    """With a value or an amount: how many positives of equal value would give a total as near to a bell curve."""
    perfect: float | None = field(default=None, metadata=DETAIL, repr=False)
    """Of an amount: the gain of a list that goes by the amount itself."""
    dispersion: float | None = field(default=None, metadata=DETAIL, repr=False)
    """Of an amount: its variance on the list, over its mean there."""
    luck: tuple[float, float] = field(default=(0.0, 0.0), metadata=DETAIL, repr=False)
    """Of an amount that is not steady: the standard errors of a random ranking's Gini and of its gain."""


@dataclass(frozen=True)
class Curve:
    """Figures at each whole percent of depth."""

    depth: Array
    rows: Array
    positives: Array
    negative_share: Array
    gain: Array
    low: Array
    high: Array
    value_gain: Array | None
    value_low: Array | None
    value_high: Array | None
    perfect: Array | None = None
    """Of an amount: the gain of a ranking by the amount itself."""

    def band(self, *, by_value: bool) -> Array:
        """Three rows: the share captured, and the low and high ends of its range."""
        ends = (self.value_gain, self.value_low, self.value_high) if by_value else (self.gain, self.low, self.high)
        return np.array(ends)


@dataclass(frozen=True)
class OnList:
    """A segment's part of the overall list."""

    rows: float
    positives: float
    share: float


@dataclass(frozen=True)
class Evaluation:
    """One model on one set of rows. Where the outcome is an amount, `positives` sum it and a rate is its mean."""

    model: str
    times: str | None
    """The column that the score is multiplied by, in the list's order and in every score shown."""
    segment: SegmentValue | None
    rows: float
    positives: float
    base_rate: float
    auc: Estimate
    gini: Estimate
    ks: Estimate
    top: TopList
    bins: list[Bin]
    sample_rows: int
    sample_positives: int
    judged: bool
    approximate: bool
    score_min: float
    score_max: float
    on_list: OnList | None
    likely_rate: Estimate = field(metadata=DETAIL, repr=False)
    own_scores: tuple[float, float] = field(metadata=DETAIL, repr=False)
    """The lowest and highest score before any `times`."""
    likeliest: Literal["high", "low"] = field(metadata=DETAIL, repr=False)
    two_scores: bool = field(metadata=DETAIL, repr=False)
    curve: Curve | None = field(metadata=DETAIL, repr=False, compare=False)
    bands: list[float] = field(default_factory=list)
    """The rising upper ends of its score bands; empty if `bins` are equal groups."""
    of_amounts: bool = field(default=False, metadata=DETAIL, repr=False)
    class_: str | None = None
    """With several classes: the one that is the positive here."""

    @property
    def ordering(self) -> Estimate:
        """How well it ranks as a whole, on the scale of the AUC: 0.5 is random and 1 perfect."""
        return on_auc_scale(self.gini) if self.of_amounts else self.auc

    @property
    def sample_others(self) -> int:
        """The rows observed that a positive can be ranked against."""
        return self.sample_rows if self.of_amounts else self.sample_rows - self.sample_positives

    @property
    def perfect_gain(self) -> float:
        """What a perfect list of this depth would capture."""
        return min(self.top.depth / self.base_rate, 1.0) if self.top.perfect is None else self.top.perfect

    @property
    def captured(self) -> Estimate:
        """What the list is judged by: its share of the positives, or with `times` of their value."""
        return self.top.likely_value_gain if self.times else self.top.gain

    @property
    def reached(self) -> float | None:
        """The share of a segment's positives that are on the overall list."""
        if not (self.on_list and self.positives > 0):
            return None
        return min(self.on_list.positives / self.positives, math.inf if self.of_amounts else 1)


@dataclass(frozen=True)
class Comparison:
    model: str
    against: str
    metric: str
    difference: Estimate
    p_value: float | None
    class_: str | None = None


@dataclass(frozen=True)
class Overfit:
    model: str
    training_rows: int
    training_auc: Estimate
    auc: Estimate
    difference: Estimate
    """Of the two AUCs; for an amount, of the two Ginis."""
    training_gini: Estimate = Estimate()
    gini: Estimate = Estimate()
    class_: str | None = None


@dataclass(frozen=True)
class Calibration:
    model: str
    predicted: float
    actual: Estimate
    bins: list[Bin] = field(metadata=DETAIL, repr=False)
    """By the model's own score."""
    class_: str | None = None


@dataclass(frozen=True)
class DoubleLiftBin:
    """Means, of which each model's is scaled so that its overall mean is the actual one."""

    bin: int
    rows: float
    actual: Estimate
    predicted: float
    predicted_against: float


@dataclass(frozen=True)
class DoubleLift:
    """Two models of an amount, in groups from where `model` predicts most beyond `against` to where least."""

    model: str
    against: str
    bins: list[DoubleLiftBin]
