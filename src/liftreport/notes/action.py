"""What to do, in one sentence and in head counts. Where the figures do not support advice, there is none."""

from collections.abc import Iterator, Sequence

from liftreport.notes.campaign import clearly_beats_plan, plan_is_near
from liftreport.notes.finding import Finding
from liftreport.notes.numbers import printed_gap
from liftreport.notes.people import has_own_return
from liftreport.notes.verdict import Verdict, verdict
from liftreport.results.campaign import ContactList, Money
from liftreport.results.whole import Results
from liftreport.stats.intervals import direction

NO_OBSTACLE = (
    # The advice is the answer to these.
    "over_budget",
    "plan_loses",
    "plan_unclear",
    # These leave this period's figures as good as they were.
    "success_rate.lower",
    "gain_fell",
    "gain_slid",
    "gate_skipped.none_usable",
)
"""The warnings beside which advice is still given. Any other warning withholds it."""


def what_to_do(results: Results, findings: Sequence[Finding]) -> Iterator[Finding]:
    """`findings` are all the report's others. Of several classes, each has its own advice."""
    in_doubt = any(each.severity != "info" and each.message not in NO_OBSTACLE for each in findings)
    if in_doubt or results.classes or any(each.code == "model_better" for each in findings):
        return
    if not (money := results.campaign):
        yield from _where_to_start(results)
    elif money.best and not has_own_return(results):
        yield _how_many(money, money.best)


def _how_many(money: Money, best: ContactList) -> Finding:
    """The plan stands unless it is over budget, may not pay, or clearly earns much less than the best list."""
    plan, gap = money.plan, money.best_over_plan
    facts = {"rows": best.rows, "planned": plan.rows, "net": best.net}
    if money.follows_best or best.rows == plan.rows:
        return Finding("action.best", **facts)
    if money.over_budget:
        return Finding("action.over_budget", **facts)
    if gap and clearly_beats_plan(money) and not plan_is_near(money):
        message = "action.change" if money.budget is None else "action.change.budget"
        return Finding(message, extra=printed_gap(best.net, plan.net, gap), **facts)
    if direction(plan.likely_net) <= 0:
        return Finding("action.safer", **facts)
    return Finding("action.keep", rows=plan.rows, net=plan.net)


def _where_to_start(results: Results) -> Iterator[Finding]:
    """Without costs, no length of list is better than another. All that shows is who should come first."""
    lead = results.lead
    if lead.top.depth >= 1:
        return
    if results.setup.experiment:
        item, sign = results.uplift[0], results.good_sign
        ahead = (item.top.over_random.value or 0) * sign
        yield Finding(f"action.first.{results.setup.aim}", rows=item.top.rows, n=ahead)
        return
    contact_may_be_idle = results.effect and direction(results.effect.difference) * results.good_sign <= 0
    captured = lead.captured.value or 0
    if verdict(lead) is Verdict.USEFUL and captured <= 1 and not contact_may_be_idle:
        at_random = float(f"{captured * lead.rows:.3g}")
        yield Finding("action.first.value" if lead.times else "action.first", rows=lead.top.rows, at_random=at_random)
