"""One model's lists at any depth, with their cost and net return."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from liftreport.measure.depths import PERCENTS, UNDER_ONE_PERCENT
from liftreport.measure.returns import Returns
from liftreport.results.campaign import Assumptions, ContactList
from liftreport.results.ranking import JUDGED_FROM
from liftreport.stats.intervals import SEARCH_Z, Estimate, Z, normal
from liftreport.stats.money import within_budget
from liftreport.stats.ranking import Array, cut_rows

ANY_DEPTH_Z = 2.8
"""The standard errors by which at least one depth must pay."""


@dataclass(frozen=True)
class Ledger:
    """Counts and money are the audience's, if there is one."""

    returns: Returns
    campaign: Assumptions
    planned: Fraction
    """The depth of the plan, which the best depth is chosen from too."""
    luck: float
    """The standard errors by which picking the best depth may have flattered it. Its range reaches that much lower."""

    @property
    def population(self) -> float:
        return self.campaign.audience or self.returns.ranking.rows

    @property
    def shortest(self) -> float:
        """The depth of the shortest list that has a figure."""
        return self.returns.shortest / self.returns.ranking.rows

    def fits(self, cost: float) -> bool:
        return within_budget(cost, self.campaign.budget)

    def sizes(self, depths: Sequence[Fraction]) -> tuple[Array, Array]:
        """The rows contacted at each depth, and the measured rows that stand for them."""
        measured, audience = self.returns.ranking.sizes(depths), self.campaign.audience
        if not audience:
            return measured, measured
        return np.array([cut_rows(audience, depth) for depth in depths], dtype=float), measured

    def at(self, depths: Sequence[Fraction]) -> list[ContactList]:
        """An audience's list has the hit rate and the gain of the measured list of the same depth."""
        rows, measured = self.sizes(depths)
        found = self.returns.at(np.r_[measured, self.returns.ranking.rows])
        fixed, everyone = self.campaign.fixed_cost, found.positives[-1] or 1.0
        plans = []
        for place, (asked, size, scale) in enumerate(
            zip(depths, rows.tolist(), (rows / measured).tolist(), strict=True)
        ):
            net, cost = found.nets[place].scaled(scale, -fixed), float(found.costs[place]) * scale + fixed
            plan = ContactList(
                depth=size / self.population,
                rows=size,
                positives=float(found.positives[place]) * scale,
                gain=min(float(found.positives[place] / everyone), math.inf if self.campaign.of_amounts else 1.0),
                cost=cost,
                net=net.value or 0.0,
                likely_net=net,
                roi=(net.value or 0.0) / cost if cost else None,
                worth=float(found.worth[place]) * scale,
                asked=asked,
                extra=float(found.extra[place]) * scale,
            )
            plans.append(plan)
        return plans

    def at_random(self, plan: ContactList) -> ContactList:
        """A list of the same size drawn by lot: its share of the list of everyone."""
        everyone, share, fixed = self.curve[-1], plan.depth, self.campaign.fixed_cost
        net, cost = everyone.likely_net.scaled(share, (share - 1) * fixed), (everyone.cost - fixed) * share + fixed
        return replace(
            plan,
            positives=everyone.positives * share,
            gain=share,
            cost=cost,
            net=net.value or 0.0,
            likely_net=net,
            roi=(net.value or 0.0) / cost if cost else None,
            worth=everyone.worth * share,
            extra=(everyone.extra or 0.0) * share,
        )

    @cached_property
    def lists(self) -> list[ContactList]:
        """The plan, the lists under 1% that hold enough positives to judge, and each whole percent, in that order."""
        plan, *others = self.at((self.planned, *UNDER_ONE_PERCENT, *PERCENTS))
        short, whole = others[: len(UNDER_ONE_PERCENT)], others[len(UNDER_ONE_PERCENT) :]
        positives = self.returns.ranking.sample_positives
        return [plan, *(each for each in short if each.gain * positives >= JUDGED_FROM), *whole]

    @property
    def plan(self) -> ContactList:
        return self.lists[0]

    @property
    def curve(self) -> list[ContactList]:
        """Each whole percent."""
        return self.lists[-len(PERCENTS) :]

    def has_figure(self, plan: ContactList) -> bool:
        return not self.returns.shortest or self.sizes([plan.asked])[1][0] >= self.returns.shortest

    @cached_property
    def affordable(self) -> list[ContactList]:
        """The lists within the budget, and the one that spends it; shortest first."""
        within = [plan for plan in self.lists if self.fits(plan.cost)]
        if len(within) < len(self.lists) and (depth := self._spending_depth()):
            within += self.at([depth])
        return sorted(within, key=lambda plan: plan.rows)

    @cached_property
    def choices(self) -> list[ContactList]:
        return list(filter(self.has_figure, self.affordable))

    def _spending_depth(self) -> Fraction | None:
        """The longest list that fits. Cost rises with depth, so each round narrows in on it."""
        whole_rows = self.campaign.audience or not self.returns.ranking.weighted
        steps = round(self.population) if whole_rows else 10**9
        fits, too_long = 0, steps
        while too_long - fits > 1:
            tries = range(fits + 1, too_long, math.ceil((too_long - fits) / 40))
            rows, measured = self.sizes([Fraction(step, steps) for step in tries])
            costs = (self.returns.costs(measured) * (rows / measured) + self.campaign.fixed_cost).tolist()
            fits = max((step for step, cost in zip(tries, costs, strict=True) if self.fits(cost)), default=fits)
            too_long = min((step for step in tries if step > fits), default=too_long)
        return Fraction(fits, steps) if fits else None

    @cached_property
    def best(self) -> ContactList | None:
        """The best list within the budget."""
        return self.best_of(self.choices)

    def best_of(self, plans: list[ContactList]) -> ContactList | None:
        """The highest net return among the lists that clearly pay.

        Among a hundred depths, luck alone lifts one over that bar up to one time in ten. So at least one of
        them must also clear a higher bar, with a positive to spare.
        """
        spare = self.returns.one_row * self.population / self.returns.ranking.rows
        errors = [plan.likely_net.error or 0.0 for plan in plans]
        if not any(plan.net - spare > ANY_DEPTH_Z * error for plan, error in zip(plans, errors, strict=True)):
            return None
        paying = [plan for plan, error in zip(plans, errors, strict=True) if plan.net > SEARCH_Z * error]
        best = max(paying, key=lambda plan: plan.net)
        low = best.net - (Z + self.luck) * (best.likely_net.error or 0.0)
        return replace(best, likely_net=replace(best.likely_net, low=min(low, best.likely_net.low or low)))

    def gain_from(self, shorter: ContactList, longer: ContactList) -> Estimate:
        """What going on from one list to a longer one adds to the net return."""
        error = self.returns.error_of_step(*self.sizes([shorter.asked, longer.asked])[1].tolist())
        return normal(longer.net - shorter.net, error * self.population / self.returns.ranking.rows)
