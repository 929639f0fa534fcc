"""What one model's lists would cost and return, on the measured rows and before any fixed cost.

There are three ways to know: from a success rate that is assumed, from one that a holdout measured, or from the
effect that was measured in each list itself.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Protocol, Self

import numpy as np

from liftreport.measure.depths import PERCENTS, UNDER_ONE_PERCENT
from liftreport.measure.lists import TrialLists
from liftreport.measure.slice import Slice
from liftreport.prepare.trial import HELD_OUT
from liftreport.results.campaign import Assumptions, ContactList
from liftreport.results.ranking import JUDGED_FROM
from liftreport.stats.influence import CutFigure, steadiness
from liftreport.stats.intervals import Estimate, near_a_limit, normal
from liftreport.stats.money import Prices, Terms, net_at, net_per_positive, worth_sum
from liftreport.stats.ranking import Array, Cuts, Ranking

FEW_OTHERS = 20
"""A list of positives with fewer other rows than this has a lopsided range."""


def terms_of(campaign: Assumptions, success_rate: float, *, unasked: bool = False) -> Terms:
    costs = campaign.contact_cost, campaign.offer_cost
    return Terms(campaign.kind == "retention", *costs, success_rate, unasked, campaign.of_amounts)


class ListFigures(NamedTuple):
    """Each has an entry for each list."""

    positives: Array
    worth: Array
    extra: Array
    """The positives that contact adds, or takes away."""
    costs: Array
    nets: list[Estimate]


class Returns(Protocol):
    @property
    def ranking(self) -> Ranking:
        """The rows that sizes are counted in."""

    @property
    def one_row(self) -> float:
        """How far one typical positive moves a net return."""

    @property
    def shortest(self) -> float:
        """The size of the shortest list that has a figure."""

    def at(self, sizes: Array) -> ListFigures: ...

    def costs(self, sizes: Array) -> Array: ...

    def of_model(self, model: str) -> Self: ...

    def within(self, part: Slice) -> Self:
        """On the same terms, for some of the rows."""

    def error_of_gap(self, other: Self, size: float) -> float:
        """The standard error of the difference between two models' returns."""

    def error_of_step(self, shorter: float, longer: float) -> float:
        """The standard error of what the longer list adds."""

    def steadiness(self, size: float) -> float: ...


@dataclass(frozen=True)
class AssumedReturns:
    """A share of the positives on a list change their outcome."""

    overall: Slice
    model: str
    terms: Terms
    value_each: float | None
    """None if each positive has a worth of its own."""
    fixed_rate: bool
    """Whether the share of positives was given, and not sampled."""
    shortest = 0.0

    @property
    def ranking(self) -> Ranking:
        return self.overall.rankings[self.model]

    @property
    def one_row(self) -> float:
        return abs(self._per_positive) * self.ranking.positive.total("square") / self.ranking.positives

    @property
    def _per_positive(self) -> float:
        return net_per_positive(self.ranking, self.terms, self.value_each)

    def of_model(self, model: str) -> Self:
        return replace(self, model=model)

    def within(self, part: Slice) -> Self:
        return replace(self, overall=part, fixed_rate=False)  # a given share of positives is that of all rows

    def at_rate(self, success_rate: float) -> "AssumedReturns":
        terms = replace(self.terms, success_rate=success_rate)
        return AssumedReturns(self.overall, self.model, terms, self.value_each, self.fixed_rate)

    def figure(self, sizes: Array | float, score_size: float = 0.0) -> CutFigure:
        """The net return, with each row's influence on it."""
        sizes, fixed = np.atleast_1d(sizes), self.fixed_rate
        return net_at(self.ranking, sizes, self.terms, self.value_each, fixed_rate=fixed, score_size=score_size)

    def variance(self, figure: CutFigure, sizes: Array) -> Array:
        return figure.variance()

    def at(self, sizes: Array) -> ListFigures:
        figure, others = self.figure(sizes, self.overall.score_size(self.model)), self.ranking.negative
        found, worth = self._on_list(figure.cuts)
        errors = np.maximum(np.sqrt(self.variance(figure, sizes)), self.one_row)
        nets = list(map(normal, figure.values.tolist(), errors.tolist()))
        if not figure.amount:
            weight = others.total("square") / others.total()
            for place in np.flatnonzero((others.above(figure.cuts) < FEW_OTHERS * weight) & (found > sizes / 2)):
                nets[place] = near_a_limit(nets[place], self._per_positive * weight)
        outcomes = self.ranking.outcomes_above(figure.cuts)
        changed = self.terms.per_positive(sizes, found)[0] * outcomes
        extra = -changed if self.terms.retention else changed
        return ListFigures(outcomes, worth, extra, self.terms.cost(sizes, found), nets)

    def _on_list(self, cuts: Cuts) -> tuple[Array, Array]:
        """The positives, and their worth."""
        side, (name, each) = self.ranking.positive, worth_sum(self.ranking, self.value_each)
        return side.above(cuts), side.above(cuts, name) * each

    def positives_of(self, plan: ContactList) -> float:
        """How many rows of the list are positives. Of an amount, its own `positives` is the sum."""
        if not self.ranking.amount:
            return plan.positives
        sizes = self.ranking.sizes([plan.asked])
        return float(self.ranking.positive.above(self.ranking.cut(sizes))[0] / sizes[0]) * plan.rows

    def costs(self, sizes: Array) -> Array:
        return self.terms.cost(sizes, self.ranking.positive.above(self.ranking.cut(sizes)))

    def error_of_gap(self, other: Self, size: float) -> float:
        return self.overall.error_of_gap({each.model: each.figure(size) for each in (self, other)})

    def error_of_step(self, shorter: float, longer: float) -> float:
        first, second = self.figure(shorter), self.figure(longer)
        return max(first.error_of_gap(second, first.overlap_with(second.cuts)), self.one_row)

    def steadiness(self, size: float) -> float:
        figure = self.figure(size)
        return steadiness(self.ranking, figure.amount, figure.cuts)


@dataclass(frozen=True)
class MeasuredRateReturns(AssumedReturns):
    """The success rate is the last campaign's. Its held-out rows move both that rate and the count of positives."""

    rate_error: float

    def _slope(self, sizes: Array | float) -> Array:
        """How the net return changes with the success rate."""
        step = 1e-7
        found, worth = self._on_list(self.ranking.cut(np.atleast_1d(sizes)))
        lower = replace(self.terms, success_rate=self.terms.success_rate - step)
        return (self.terms.net(sizes, found, worth) - lower.net(sizes, found, worth)) / step

    def variance(self, figure: CutFigure, sizes: Array) -> Array:
        return self._with_rate(figure.variance(), self._slope(sizes), self._covariance(figure))

    def _covariance(self, figure: CutFigure) -> Array:
        """Of the figure with the success rate, through the rate of positives among the held out."""
        lists = self.overall.trial_lists[self.model]
        contacted, held_out = lists.trial.among_contacted(lists.trial.totals)
        total = np.zeros(len(figure.values))
        for (stratum, group), ranking in lists.cells.items():
            if group == HELD_OUT:
                factor = held_out.factors[stratum, 0]
                total += factor * (1 + factor) * figure.covariance_with_outcomes(ranking) / held_out.size
        with_contact, without = contacted.values[0], held_out.values[0]
        return total * (with_contact / without**2 if self.terms.retention else -1 / with_contact)

    def error_of_gap(self, other: Self, size: float) -> float:
        slope = self._slope(size) - other._slope(size)
        covariance = self._covariance(self.figure(size)) - other._covariance(other.figure(size))
        return math.sqrt(self._with_rate(super().error_of_gap(other, size) ** 2, slope, covariance)[0])

    def error_of_step(self, shorter: float, longer: float) -> float:
        sizes = np.array([shorter, longer])
        slope, covariance = np.diff(self._slope(sizes)), np.diff(self._covariance(self.figure(sizes)))
        return math.sqrt(self._with_rate(super().error_of_step(shorter, longer) ** 2, slope, covariance)[0])

    def _with_rate(self, variance: Array | float, slope: Array, covariance: Array) -> Array:
        """The variance, with what the uncertainty of the success rate adds to it."""
        return np.maximum(variance + (slope * self.rate_error) ** 2 + 2 * slope * covariance, 0)


@dataclass(frozen=True)
class MeasuredReturns:
    """Every list has contacted and held-out rows of its own."""

    overall: Slice
    model: str
    prices: Prices

    @property
    def lists(self) -> TrialLists:
        return self.overall.trial_lists[self.model]

    @property
    def ranking(self) -> Ranking:
        return self.lists.ranking

    @property
    def one_row(self) -> float:
        return 0.0  # these ranges are already wide where positives are few

    @cached_property
    def shortest(self) -> float:
        sizes = self.ranking.sizes(UNDER_ONE_PERCENT + PERCENTS)
        contrast = self.lists.contrast(sizes)
        positives = sum(group.rate.values * group.sample for group in contrast)
        usable = contrast.has_enough & ((positives >= JUDGED_FROM) | (sizes >= self.ranking.rows / 100))
        return float(sizes[np.argmax(usable)])

    def of_model(self, model: str) -> Self:
        return replace(self, model=model)

    def within(self, part: Slice) -> Self:
        return replace(self, overall=part)

    def at(self, sizes: Array) -> ListFigures:
        contrast, prices = self.lists.contrast(sizes), self.prices
        in_money = prices.payoff.applied_to(contrast)
        per_row = in_money.estimates()
        nets = [each.scaled(size, -size * prices.per_row) for each, size in zip(per_row, sizes.tolist(), strict=True)]
        worth = in_money.held_out.values * sizes
        costs = prices.cost(sizes, contrast.contacted.rate.values)
        return ListFigures(contrast.held_out.values * sizes, abs(worth), contrast.values * sizes, costs, nets)

    def costs(self, sizes: Array) -> Array:
        return self.prices.cost(sizes, self.lists.contrast(sizes).contacted.rate.values)

    def error_of_gap(self, other: Self, size: float) -> float:
        return self.lists.error_of_gap(other.lists, size, self.prices.payoff)

    def error_of_step(self, shorter: float, longer: float) -> float:
        return self.lists.error_of_step(shorter, longer, self.prices.payoff)

    def steadiness(self, size: float) -> float:
        amount = "worth" if self.prices.value_each is None else self.ranking.amount
        return steadiness(self.ranking, amount, self.ranking.cut(np.array([size])))
