"""What a campaign would cost and return."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

import numpy as np

from liftreport.results.ranking import SegmentValue
from liftreport.stats.intervals import DETAIL, Estimate
from liftreport.stats.money import within_budget
from liftreport.stats.ranking import Array

NEARLY_EVERYONE = 0.9
"""Beyond this depth all lists are alike, so a best depth there is no place to judge a model."""


@dataclass(frozen=True)
class Assumptions:
    """What the user says of the campaign."""

    kind: Literal["retention", "response"]
    currency: str
    contact_cost: float
    offer_cost: float
    fixed_cost: float
    value_each: float | str
    """A number, or the column that gives each positive a worth of its own."""
    success_rate: float | None
    """None if it is left to a control group."""
    budget: float | None
    audience: int | None
    shared: bool = False
    """Whether the budget, fixed cost and audience are an edition's share of the whole campaign's."""
    of_amounts: bool = False
    """Whether the outcome is an amount, of which `value_each` is the worth of one unit."""

    @property
    def flat_value(self) -> float | None:
        """`value_each`, unless each positive has a worth of its own."""
        return None if isinstance(self.value_each, str) else self.value_each


@dataclass(frozen=True)
class ContactList:
    """Contacting the list down to one depth. Counts are scaled to the audience, if one is given."""

    depth: float
    rows: float
    positives: float
    gain: float
    cost: float
    net: float
    likely_net: Estimate
    roi: float | None
    worth: float = field(metadata=DETAIL, repr=False)
    """What the positives reached would be worth if every outcome changed."""
    asked: Fraction = field(metadata=DETAIL, repr=False)
    """The depth that gives this list."""
    extra: float | None = None
    """The positives that contacting it adds; negative if it prevents them."""


@dataclass(frozen=True)
class ModelMoney:
    model: str
    plan: ContactList
    best: ContactList | None
    difference: Estimate
    """Net return at the plan, minus the first model's."""


@dataclass(frozen=True)
class Takings:
    """One model's lists at each whole percent, among all rows or in one segment value."""

    model: str
    segment: SegmentValue | None
    rows: Array
    cost: Array
    net: Array
    low: Array
    high: Array
    too_short: int
    """So many of the first lists have too few rows of a group for a figure."""

    @classmethod
    def of(
        cls, lists: list[ContactList], shortest: float, model: str, segment: SegmentValue | None = None
    ) -> "Takings":
        """`shortest` is the depth from which lists have a figure."""
        figures = [(each.rows, each.cost, each.net, each.likely_net.low, each.likely_net.high) for each in lists]
        rows, cost, net, low, high = np.array(figures, dtype=float).T
        return cls(model, segment, rows, cost, net, low, high, sum(each.depth < shortest for each in lists))


@dataclass(frozen=True)
class Scenario:
    success_rate: float
    net: float
    best: ContactList | None


@dataclass(frozen=True)
class MoreBudget:
    """The best list without a budget, and the net return that it adds to the best within it."""

    plan: ContactList
    extra_net: Estimate


@dataclass(frozen=True)
class HoldoutPower:
    """What a holdout from the list could show, four times in five."""

    rows: int
    """The size of the holdout that the next two figures are for."""
    smallest_effect: float | None
    """The change in the rate of positives. None if it could show none."""
    smallest_success_rate: float | None
    rows_needed: int | None
    """To tell the success rate from no effect. None if half of the list is too few."""


@dataclass(frozen=True)
class Money:
    currency: str
    budget: float | None
    fixed_cost: float
    audience: int | None
    plan: ContactList
    best: ContactList | None
    random: ContactList
    likely_net: Estimate
    over_budget: bool
    affordable: bool
    """Whether the budget covers any list at all."""
    near_best: tuple[float, float] | None
    more_budget: MoreBudget | None
    break_even: float | None
    scenarios: list[Scenario]
    models: list[ModelMoney]
    curve: list[ContactList] = field(metadata=DETAIL, repr=False)
    near_plans: list[ContactList] = field(metadata=DETAIL, repr=False)
    """The lists that `near_best` spans."""
    highest_net: float = field(metadata=DETAIL, repr=False)
    """Of any list within the budget, whether or not it clearly pays."""
    assumptions: Assumptions = field(metadata=DETAIL, repr=False)
    follows_best: bool = field(metadata=DETAIL, repr=False)
    """Whether the config asks for the best depth, and not for one of its own."""
    steadiness: float = field(metadata=DETAIL, repr=False)
    """How many positives of equal worth would give a return as near to a bell curve as the plan's."""
    basis: Literal["assumed_rate", "measured_rate", "measured_effect"] = "assumed_rate"
    """What the returns come from: a success rate, or each list's own contacted and held-out rows."""
    measured_rate: float | None = None
    """The success rate in use, if it is not the assumed one."""
    holdout: HoldoutPower | None = None
    best_over_plan: Estimate | None = None
    """The best list's net return minus the plan's. None unless there is a best list, and it is another one."""
    shortest: float = field(default=0.0, metadata=DETAIL, repr=False)
    """The depth from which lists have enough rows of both groups for a figure."""
    takings: list[Takings] = field(default_factory=list, metadata=DETAIL, repr=False, compare=False)
    """Of the other models and of segment values. `curve` has the first model's on all rows."""

    @property
    def success_rate(self) -> float:
        return (self.assumptions.success_rate or 0.0) if self.measured_rate is None else self.measured_rate

    @property
    def value_varies(self) -> bool:
        """Whether each positive has a worth of its own."""
        return isinstance(self.assumptions.value_each, str)

    def takings_of(self, model: str, segment: SegmentValue | None) -> Takings | None:
        if model == self.models[0].model and not segment:
            return Takings.of(self.curve, self.shortest, model)
        return next((each for each in self.takings if (each.model, each.segment) == (model, segment)), None)

    def fits(self, plan: ContactList) -> bool:
        return within_budget(plan.cost, self.budget)
