"""How long the list is, and whether the budget covers it. Costs are the report's own, from the measured rows."""

import logging
from dataclasses import replace
from fractions import Fraction

from liftreport.base.errors import InputError
from liftreport.base.top import Top
from liftreport.measure.effect import prices_of
from liftreport.pipeline import carry_out
from liftreport.plan.resolve import Plan
from liftreport.results.campaign import Assumptions, ContactList, ModelMoney
from liftreport.results.whole import Results
from liftreport.stats.money import within_budget
from liftreport.stats.ranking import cut_rows

log = logging.getLogger("liftreport")


def list_size(plan: Plan, index: int, count: int, held_out: Fraction) -> int:
    """The size of model `index`'s list among `count` rows. The share `held_out` of it costs nothing."""
    campaign, top = plan.measuring.campaign, plan.measuring.top
    size = cut_rows(count, top.depth(count))
    if top.best:
        if not campaign:
            raise InputError("`best` is the depth that returns most, so it needs `campaign`.", ("top",))
        if not (best := _best_size(plan, campaign, index, count)):
            raise InputError("no depth clearly pays, so there is no best list. Give a size with --top.", ("top",))
        return best
    if not campaign or campaign.budget is None:
        return size
    try:
        if top.is_default:
            usual = _money(plan, index, Top(top.share), campaign.audience).plan
            cost = max(usual.cost, _cost_of(usual, cut_rows(count, usual.asked), campaign))  # the report's, or here
            if not within_budget(cost, campaign.budget):
                size = _best_size(plan, campaign, index, count) or size
        _check_budget(plan, campaign, index, Fraction(size, count), count, held_out)
    except InputError as error:
        low, high = _cost_bounds(campaign, float(size * (1 - held_out)))
        if not within_budget(high, campaign.budget):
            _warn(campaign, f"{low:,.0f} to {high:,.0f}", f"The measured rows cannot tell more: {error}")
    return size


def measured_at(plan: Plan, top: Top, audience: int | None) -> Results:
    """What the report would say, with this list size and audience."""
    campaign = plan.measuring.campaign and replace(plan.measuring.campaign, audience=audience)
    measuring = replace(plan.measuring, top=top, campaign=campaign, gates=[])
    return carry_out(replace(plan, measuring=measuring, history=None, editions=[], current=None)).report


def _money(plan: Plan, index: int, top: Top, audience: int | None) -> ModelMoney:
    if not (money := measured_at(plan, top, audience).campaign):
        raise InputError("there are too few held-out rows or positives to plan by.", ("campaign",))
    return money.models[index]


def _best_size(plan: Plan, campaign: Assumptions, index: int, count: int) -> int | None:
    """The report's best depth, unless so many rows would cost more than the budget or so few would not pay."""
    best = _money(plan, index, Top(plan.measuring.top.share), campaign.audience).best
    if not best:
        return None
    size = cut_rows(count, best.asked)
    bears_more_of_the_fixed_cost = campaign.fixed_cost and size < best.rows
    if bears_more_of_the_fixed_cost or not within_budget(_cost_of(best, size, campaign), campaign.budget):
        best = _money(plan, index, Top(plan.measuring.top.share), count).best
    return cut_rows(count, best.asked) if best else None


def _check_budget(
    plan: Plan, campaign: Assumptions, index: int, depth: Fraction, count: int, held_out: Fraction
) -> None:
    contacted = float(depth * count * (1 - held_out))
    if within_budget(_cost_bounds(campaign, contacted)[1], campaign.budget):
        return
    money = _money(plan, index, Top(depth), count)
    cost = _cost_of(money.plan, contacted, campaign)
    if not within_budget(cost, campaign.budget):
        advice = "Use --top best for the list that returns most" if money.best else "No list clearly pays"
        _warn(campaign, f"about {cost:,.0f}", f"{advice} within it.")


def _cost_of(listed: ContactList, rows: float, campaign: Assumptions) -> float:
    """The cost of contacting `rows` rows like those of the listed."""
    return campaign.fixed_cost + (listed.cost - campaign.fixed_cost) * rows / listed.rows


def _cost_bounds(campaign: Assumptions, rows: float) -> list[float]:
    """The least and the most that it can cost, however many are positive."""
    return sorted(prices_of(campaign).cost(rows, rate) + campaign.fixed_cost for rate in (0, 1))


def _warn(campaign: Assumptions, cost: str, advice: str) -> None:
    log.warning(f"the list costs {cost} {campaign.currency}, and the budget is {campaign.budget:,.0f}. {advice}")
