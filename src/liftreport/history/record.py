"""What is kept of a period, and how periods line up."""

import math
import re
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from liftreport.base.labels import fold_flag, fold_name
from liftreport.base.spellings import Spellings
from liftreport.history.curve import ExtraCurve, GainCurve
from liftreport.plan.models import ModelPlan
from liftreport.plan.stages import Reading
from liftreport.results.json_types import rebuild
from liftreport.results.periods import Drift, PeriodEffect, PeriodLeftOut, TrendPoint
from liftreport.results.ranking import SegmentValue
from liftreport.stats.intervals import Estimate
from liftreport.stats.metrics import METRICS

SAME_DEPTH = 0.001
"""Depths that differ by less than this share of themselves are one."""
NEARBY_DEPTH = 0.1
"""A period without a curve is in the trend if its depth is within this share of the report's."""
BASIS_SETTINGS = {
    "outcome": "outcome.column",
    "kind": "outcome.kind",
    "above": "outcome.above",
    "exposure": "outcome.exposure",
    "positive": "outcome.positive",
    "negative": "outcome.negative",
    "window": "outcome.window",
    "resampled": "outcome.population_rate",
    "where": "data.where",
    "weight": "data.weight",
    "split": "data.split",
    "only": "only",
}
"""The setting behind each part of a basis."""


@dataclass(frozen=True)
class Figures:
    """One model on one set of rows."""

    model: str
    version: str | None
    likeliest: str
    segment: SegmentValue | None
    rows: float
    sample_rows: int
    base_rate: Estimate
    auc: Estimate
    ks: Estimate
    gains: dict[str, tuple[float, Estimate]]
    """For each `top`, the depth and the gain; but not for a score that no row reached."""
    edges: list[float]
    """The scores that end each bin but the last, likeliest first."""
    counts: list[float]
    drift: Drift | None
    curve: GainCurve | None = None
    """Kept for all rows together, and for the segments that gates test. Format 1 has none."""
    effect: PeriodEffect | None = None
    """With all rows together: what the period's campaign caused. Formats 1 and 2 have neither this nor `extra`."""
    extra: ExtraCurve | None = None
    gini: Estimate | None = None
    """Of an amount, from format 4. Any other follows from the AUC."""

    def estimate(self, metric: str, top: str) -> Estimate:
        about = METRICS[metric]
        if about.has_depth and top not in self.gains:
            return Estimate()
        if metric == "gini" and self.gini:
            return self.gini
        if about.base:
            return self.estimate(about.base, top).scaled(
                about.scale(self.gains[top][0] if about.captures else 1), about.shift
            )
        if about.captures:
            return self.gains[top][1]
        if about.caused:
            return self.extra.tops[top][1] if self.extra else Estimate()
        rows = Estimate(self.sample_rows, self.sample_rows, self.sample_rows, 0.0)
        return {"auc": self.auc, "ks": self.ks, "rows": rows, "psi": Estimate(self.drift.psi if self.drift else None)}[
            metric
        ]

    def comparable_with(self, now: "Figures", metric: str, top: str) -> Estimate:
        """This earlier period's figure, at the depth that `top` has in the period `now`."""
        about = METRICS[metric]
        if about.caused:  # on a list as long as this period's
            return self.uplift(now, top).scaled(now.extra.tops[top][0]) if now.extra else Estimate()
        if not about.captures:
            return self.estimate(metric, top)
        depth = now.gains[top][0]
        for name, (own_depth, _) in self.gains.items():
            if (name == top and top.endswith("%")) or math.isclose(own_depth, depth, rel_tol=SAME_DEPTH):
                return self.estimate(metric, name)
        gain = self.curve.at(depth) if self.curve else self._carried_along(now.curve, depth)
        return gain.scaled(about.scale(depth)) if about.base else gain

    def uplift(self, now: "Figures", top: str) -> Estimate:
        """The effect of contact on a row of the list, at the depth that `top` has in the period `now`."""
        return self.extra.difference_at(now.gains[top][0]) if self.extra else Estimate()

    def _carried_along(self, curve: GainCurve | None, depth: float) -> Estimate:
        """Without a curve of its own: the gain at the nearest depth, moved to `depth` along another period's curve.

        That keeps the gap between the two periods as it is where both were measured.
        """
        if not self.gains:
            return Estimate()
        own_depth, gain = min(self.gains.values(), key=lambda entry: abs(math.log(entry[0] / depth)))
        if not curve or gain.low is None:
            return Estimate()
        moved = gain.scaled(1, (curve.at(depth).value or 0) - (curve.at(own_depth).value or 0))
        value, low, high = (min(max(end or 0.0, 0.0), 1.0) for end in (moved.value, moved.low, moved.high))
        return Estimate(value, low, high, gain.error)

    def stored(self) -> dict[str, Any]:
        """As a history file holds it."""
        return asdict(replace(self, curve=None, extra=None)) | {
            "segment": self.segment and {"column": self.segment.column, "value": self.segment.value},
            "gains": {top: {"depth": depth, "gain": asdict(gain)} for top, (depth, gain) in self.gains.items()},
            "curve": self.curve and vars(self.curve),
            "extra": self.extra and self.extra.stored(),
        }

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Figures":
        typed: dict[str, Any] = {name: Estimate(**stored[name]) for name in ("base_rate", "auc", "ks")}
        typed["segment"] = stored["segment"] and SegmentValue(**stored["segment"])
        typed["gains"] = {top: (at["depth"], Estimate(**at["gain"])) for top, at in stored["gains"].items()}
        typed["drift"] = stored["drift"] and Drift(**stored["drift"])
        typed["curve"] = GainCurve(**stored["curve"]) if stored.get("curve") else None
        typed["gini"] = rebuild(Estimate, stored.get("gini"))
        typed["effect"] = rebuild(PeriodEffect, stored.get("effect"))
        typed["extra"] = ExtraCurve.from_stored(stored["extra"]) if stored.get("extra") else None
        return cls(**stored | typed)


@dataclass(frozen=True)
class Record:
    period: str
    basis: dict[str, Any]
    """How the period was measured. Periods are compared only if this is equal."""
    top: str
    passed: bool
    """False after a gate that failed or was inconclusive."""
    figures: list[dict[str, Any]]
    """`Figures` as stored, opened only when asked for."""

    def find(self, model: str, segment: Any) -> Figures | None:
        """`segment` is None or has a column and a value."""
        column = segment and fold_name(segment.column)
        by_value = {
            stored["segment"] and stored["segment"]["value"]: stored
            for stored in self.figures
            if stored["model"] == model and column == (stored["segment"] and fold_name(stored["segment"]["column"]))
        }
        value = segment and segment.value
        same = [value] if value in by_value else Spellings(by_value).named(value or "")  # a and A may be two values
        return Figures.from_stored(by_value[same[0]]) if same else None


def basis_of(reading: Reading, positive: list[str], only: dict[str, list[str]]) -> dict[str, Any]:
    """`only` is an edition's filter."""
    data, outcome = reading.data, reading.outcome

    def forms(values: list[str] | None) -> list[str]:
        return sorted(set(map(fold_flag, values or ())))

    negative = forms(outcome.negative)
    basis = {
        "outcome": fold_name(outcome.column),
        "kind": outcome.kind == "amount" and outcome.kind,
        "above": outcome.above is not None and [outcome.above],
        "exposure": outcome.exposure and fold_name(outcome.exposure),
        "positive": forms(positive),
        "negative": negative != ["rest"] and negative != ["0"] and negative,
        "window": outcome.window,
        "resampled": outcome.population_rate is not None,
        "where": data.where and " ".join(data.where.split()),
        "weight": data.weight and fold_name(data.weight),
        "split": data.split and [fold_name(data.split.column), *forms(data.split.evaluate)],
        "only": {fold_name(column): forms(values) for column, values in only.items()},
    }
    return {name: value for name, value in basis.items() if value}


def _unspaced(basis: dict[str, Any]) -> dict[str, Any]:
    """Outside its quotes, the spacing and letter case of a condition mean nothing."""
    parts = re.findall(r"'[^']*'|\S", basis.get("where", ""))
    return basis | {"where": [part if part.startswith("'") else part.lower() for part in parts]}


@dataclass(frozen=True)
class Timeline:
    """Records in order of period, seen from one way of measuring."""

    basis: dict[str, Any]
    records: list[Record]

    @cached_property
    def alike(self) -> list[Record]:
        basis = _unspaced(self.basis)
        return [record for record in self.records if _unspaced(record.basis) == basis]

    def of(self, period: str) -> Record | None:
        return next((record for record in self.alike if record.period == period), None)

    def before(self, period: str) -> "Timeline":
        return replace(self, records=[record for record in self.records if record.period < period])

    def plus(self, new: Record) -> "Timeline":
        kept = [record for record in self.records if record.period != new.period]
        return replace(self, records=sorted([*kept, new], key=lambda record: record.period))

    def first(self, model: ModelPlan, version: str | None, segment: SegmentValue | None) -> tuple[str, Figures] | None:
        """The first period of this version of the model, which drift is measured from."""
        for record in self.alike:
            found = record.find(model.name, segment)
            if found and (found.version, found.likeliest) == (version, model.likeliest):
                return record.period, found
        return None

    def trend(self, current: Record, models: list[str]) -> tuple[list[TrendPoint], list[PeriodLeftOut]]:
        """The points up to and including `current`, and the periods that cannot be compared with it."""
        points = []
        for model in models:
            now = current.find(model, None)
            for record in [*self.alike, current]:
                then = record.find(model, None)
                if now and then and (point := _trend_point(record, then, now, current.top)):
                    points.append(point)
        shown = {point.period for point in points if point.model == models[0]}
        points.sort(key=lambda point: point.period)
        return points, [self._why_left_out(record, models[0]) for record in self.records if record.period not in shown]

    def _why_left_out(self, record: Record, model: str) -> PeriodLeftOut:
        before, now = _unspaced(record.basis), _unspaced(self.basis)
        if settings := [setting for name, setting in BASIS_SETTINGS.items() if before.get(name) != now.get(name)]:
            return PeriodLeftOut(record.period, "settings", settings)
        if not (then := record.find(model, None)):
            return PeriodLeftOut(record.period, "model")
        return PeriodLeftOut(record.period, "depth" if (then.base_rate.value or 0) > 0 else "no_total")


def _trend_point(record: Record, then: Figures, now: Figures, top: str) -> TrendPoint | None:
    """None if the period's gain at this depth is not known."""
    nearest = min((abs(depth / now.gains[top][0] - 1) for depth, _ in then.gains.values()), default=math.inf)
    if not (then.curve or nearest < NEARBY_DEPTH) or (then.base_rate.value or 0) <= 0:
        return None
    return TrendPoint(
        period=record.period,
        model=then.model,
        version=then.version,
        rows=then.rows,
        base_rate=then.base_rate.value or 0.0,
        gain=then.comparable_with(now, "gain", top),
        lift=then.comparable_with(now, "lift", top),
        auc=then.auc,
        gini=then.estimate("gini", top),
        psi=then.drift.psi if then.drift else None,
        passed=record.passed,
        likely_rate=then.base_rate,
        effect=then.effect,
        uplift=then.uplift(now, top) if then.extra else None,
    )
