"""The weights that undo how rows were sampled."""

from collections.abc import Mapping
from typing import Any

import narwhals as nw

from liftreport.engines.rows import VALUES
from liftreport.prepare.census import Group
from liftreport.prepare.scope import Scope
from liftreport.sources.frames import coded, first_true, month_of


class Weights:
    def __init__(self, scope: Scope, groups: list[Group], months: list[Any]) -> None:
        """`groups` may be one edition's. The class weights still come from all rows, whose true rate is known."""
        self.scope, self.groups = scope, scope.by_month(groups)
        self.positive: dict[Any, float] = {}
        self.negative: dict[Any, float] = {}
        if rate := scope.reading.outcome.population_rate:
            everyone = scope.by_month(scope.groups)
            for month in months:
                positives, negatives = self._sums(everyone[month], month)
                self.positive[month] = float(rate) * (positives + negatives) / positives
                self.negative[month] = float(1 - rate) * (positives + negatives) / negatives

    def _sums(self, groups: list[Group], month: Any) -> tuple[float, float]:
        """The weight of positives and of negatives, contacted or not."""
        scope, sums = self.scope, {"positive": 0.0, "negative": 0.0}
        for group in scope.used(groups, month) + scope.contacted_among(groups, month):
            sums[scope.classes[group.outcome]] += group.weight
        return sums["positive"], sums["negative"]

    def total(self, month: Any) -> float:
        positives, negatives = self._sums(self.groups[month], month)
        return positives * self.positive.get(month, 1) + negatives * self.negative.get(month, 1)

    def columns(self, names: list[str], factor: nw.Expr | None = None) -> dict[str, nw.Expr]:
        """The count, weight, square and value columns of a prepared frame, with one more `factor` if given."""
        factors = [] if factor is None else [factor]
        if self.positive:
            factors.append(nw.when(nw.col("positive")).then(_monthly(self.positive)).otherwise(_monthly(self.negative)))
        return weight_columns(names, factors)


def weight_columns(names: list[str], factors: list[nw.Expr]) -> dict[str, nw.Expr]:
    """Of a frame with these columns, whose rows' own weights are multiplied by the `factors`."""
    if "weight" in names:
        factors = [nw.col("weight"), *factors]
    columns = {"count": nw.col("count")} if "count" in names else {}
    if factors:
        each = factors[0]
        for factor in factors[1:]:
            each = each * factor
        columns["weight"] = each * nw.col("count") if "count" in names else each
        columns["square"] = columns["weight"] * each
    weight = columns.get("weight", columns.get("count"))
    for name in VALUES:
        if name in names:
            value = nw.col(name).fill_null(0.0)
            columns[name] = value if weight is None else value * weight
    return columns


def _monthly(factors: Mapping[int | None, float]) -> nw.Expr:
    chosen = first_true([], factors[None]) if None in factors else coded(month_of("day"), factors, 1.0)
    return chosen.cast(nw.Float64)
