"""Rules on what the next campaign would cost and return."""

from collections.abc import Iterator

from liftreport.notes.finding import Finding
from liftreport.notes.numbers import printed_gap
from liftreport.notes.voice import plan_depth, top_depth
from liftreport.results.campaign import NEARLY_EVERYONE, Money
from liftreport.results.ranking import STEADY_FROM
from liftreport.results.whole import Results
from liftreport.stats.intervals import SEARCH_Z, direction

THIN_MARGIN = 4
"""A best depth whose return is under this many standard errors was partly picked for its luck."""
CLEAR_LEAD = 3
"""The best list was picked from many, so it must lead the plan by this many standard errors."""


def warnings(results: Results) -> Iterator[Finding]:
    if not (money := results.campaign):
        return
    depth, net = top_depth(results.lead), money.likely_net
    if money.over_budget:
        message = "over_budget" if money.affordable else "over_budget.all"
        yield Finding(message, "warning", depth=depth, cost=money.plan.cost, budget=money.budget)
    if money.affordable and not money.best:
        yield Finding("no_depth_pays.budget" if money.more_budget or money.over_budget else "no_depth_pays", "warning")
    if money.plan.net < -SEARCH_Z * (net.error or 0):  # few positives understate their own error, so ask for more
        yield Finding("plan_loses", "warning", depth=depth, loss=-money.plan.net)
    elif direction(net) <= 0 and money.best:
        yield Finding("plan_unclear", "warning", depth=depth, low=net.low, high=net.high)
    if results.lead.judged and money.steadiness < STEADY_FROM:
        yield Finding("rough_money", "warning")
    elif money.best and money.best.net < THIN_MARGIN * (money.best.likely_net.error or 0):
        yield Finding("rough_money.best", "warning")


def best_kind(money: Money) -> str:
    """Among which lists the best one is the best: "all", those in "budget", or those that pay by a "clear" margin."""
    if money.best and money.best.net < money.highest_net:
        return "clear"
    return "budget" if money.more_budget else "all"


def near_lists(money: Money) -> dict[str, float]:
    """The facts on the lists that earn about as much as the best; none unless they would print as a range."""
    if not money.near_plans:
        return {}
    first, last = money.near_plans[0], money.near_plans[-1]
    low, high = plan_depth(first), plan_depth(last)
    if high - low < min(0.009, low / 2):
        return {}
    return {"low": low, "high": high, "fewest": first.rows, "most": last.rows}


def plan_is_near(money: Money) -> bool:
    """Whether the plan earns about as much as the best list."""
    return any(each.rows == money.plan.rows for each in money.near_plans)


def clearly_beats_plan(money: Money) -> bool:
    gap = money.best_over_plan
    return bool(gap and gap.error and (gap.value or 0) > CLEAR_LEAD * gap.error)


def best_depth(results: Results) -> Iterator[Finding]:
    money = results.campaign
    if not (money and (best := money.best)):
        return
    near, beside_a_plan = near_lists(money), not money.follows_best and money.plan.rows != best.rows
    if (kind := best_kind(money)) != "all":
        message = f"best_depth.{kind}"
    elif beside_a_plan and plan_is_near(money):
        message = "best_depth.near"
    else:
        message = "best_depth" if near else "best_depth.only"
    likely = {"net": best.net, "net_low": best.likely_net.low, "net_high": best.likely_net.high}
    finding = Finding(message, best=plan_depth(best), depth=top_depth(results.lead), **near, **likely)
    if money.follows_best and best.depth > NEARLY_EVERYONE:
        finding.followed_by("best_depth.everyone")
    elif beside_a_plan and message != "best_depth.near" and not money.over_budget:
        if plan_is_near(money):
            finding.followed_by("best_depth.alike")
        elif not clearly_beats_plan(money):
            finding.followed_by("best_depth.unclear")
    yield finding


def more_budget(results: Results) -> Iterator[Finding]:
    money = results.campaign
    if not (money and (more := money.more_budget)):
        return
    plan, extra = more.plan, more.extra_net
    clear = (extra.value or 0) > SEARCH_Z * (extra.error or 0)
    yield Finding(
        "more_budget" if clear else "more_budget.unclear",
        depth=plan_depth(plan),
        rows=plan.rows,
        cost=plan.cost,
        extra=printed_gap(plan.net, money.best.net if money.best else 0, extra),
    )
