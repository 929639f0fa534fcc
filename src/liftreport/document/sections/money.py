"""What the campaign would return, and what that rests on."""

from dataclasses import replace

import numpy as np

from liftreport.document.charts import Chart, Line, Mark, value_axis
from liftreport.document.content import Cell, CellTable, Section
from liftreport.document.sections.kit import DASH, Kit
from liftreport.notes.campaign import best_kind, near_lists
from liftreport.notes.numbers import printed_gap
from liftreport.notes.voice import plan_depth
from liftreport.results.campaign import ContactList, ModelMoney, Money

BEST_LABELS = {"all": "best", "budget": "best_in_budget", "clear": "best_clear"}
"""What the best list is called, for each `best_kind`."""


def returns(kit: Kit) -> list[Section]:
    """The net return at every depth, at other success rates, and by model."""
    say, money = kit.say, kit.results.campaign
    if not money:
        return []
    name, plan, likely = say("section.money"), money.plan, money.likely_net
    heading = kit.finding("no_depth_pays")[0] or kit.finding("over_budget")[0] or name
    intro = [say("money.plan", depth=kit.depth, cost=plan.cost, net=plan.net, low=likely.low, high=likely.high)]
    if plan.roi is not None:
        intro.append(say("money.roi", roi=plan.roi))
    if money.best:
        key = {"all": "money.heading", "budget": "money.heading.budget", "clear": "money.heading.clear"}
        heading = say(key[best_kind(money)], best=plan_depth(money.best), net=money.best.net)
    if near := near_lists(money):
        intro.append(say("money.near_best", **near))
    intro += kit.texts("more_budget")
    tables = [_scenarios(kit, money)] if money.scenarios else []
    if len(money.models) > 1:
        tables.append(_by_model(kit, money))
    texts, charts = [" ".join(intro), *_holdout(kit, money)], [_chart(kit, money)]
    return [Section(name, heading, texts, charts, tables, footnote=assumptions(kit, money))]


def _holdout(kit: Kit, money: Money) -> list[str]:
    """How many to hold out, so that next month's report can test the success rate."""
    if not (power := money.holdout) or money.success_rate <= 0:
        return []
    facts = {"listed": money.plan.rows, "success": money.success_rate, "held": power.rows, "n": power.rows_needed}
    facts |= {"share": power.rows / money.plan.rows, "smallest": power.smallest_success_rate}
    needed = "holdout.needed" if power.rows_needed else "holdout.too_short"
    detects = "holdout.detects" if power.smallest_success_rate else "holdout.detects_nothing"
    return [f"{kit.say(needed, **facts)} {kit.say(detects, **facts)}"]


def _chart(kit: Kit, money: Money) -> Chart:
    say, plan, best = kit.say, money.plan, money.best or money.plan
    curve = [each for each in money.curve if each.depth >= money.shortest]
    lists = sorted(filter(None, [*curve, plan, money.best]), key=lambda each: each.depth)
    depth, net = [0, *(each.depth for each in lists)], [-money.fixed_cost, *(each.net for each in lists)]
    label = say("chart.plan.usual" if money.follows_best else "chart.plan", net=plan.net, depth=kit.depth)
    marks = [Mark(plan.depth, plan.net, label, strong=best.rows == plan.rows)]
    if best.rows != plan.rows:
        marks.insert(0, Mark(best.depth, best.net, say(f"chart.{BEST_LABELS[best_kind(money)]}", net=best.net)))
    band, values = None, [*net, max(net) + 0.12 * (max(net) - min(net))]
    if money.basis != "assumed_rate":
        low, high = np.array([(net[0], net[0]), *((each.likely_net.low, each.likely_net.high) for each in lists)]).T
        band, values = (
            (low.tolist(), high.tolist()),
            [*values, *(end for end in (low.min(), high.max()) if abs(end) > np.ptp(net) / 20)],
        )
    random = Line([0, 1], [net[0], net[-1]], say("chart.random"), "random")
    return Chart(
        title=say("chart.net"),
        alt=say("chart.net.alt", depth=kit.depth, net=plan.net),
        x=kit.depth_axis(),
        y=value_axis(say("column.net"), values, kit.numbers.price),
        lines=[Line(depth, net, kit.lead.model, band=band), random],
        marks=marks,
    )


def _best_cells(kit: Kit, money: Money, best: ContactList | None) -> dict[str, Cell]:
    header = "best_depth" if money.budget is None else "best_in_budget"
    if not best:
        return {header: Cell(kit.say("money.no_depth")), "best_net": DASH}
    return {header: kit.cell(plan_depth(best), "depth"), "best_net": kit.cell(best.net, "money")}


def _scenarios(kit: Kit, money: Money) -> CellTable:
    assumed = money.success_rate
    rows = [
        {"success_rate": kit.cell(each.success_rate, "depth"), "plan_net": kit.cell(each.net, "money")}
        | _best_cells(kit, money, each.best)
        for each in money.scenarios
    ]
    return kit.table(rows, ["chosen" if abs(each.success_rate - assumed) < 1e-9 else "" for each in money.scenarios])


def _by_model(kit: Kit, money: Money) -> CellTable:
    rows = [
        {"model": Cell(each.model), **net_cells(kit, money, each), **_best_cells(kit, money, each.best)}
        for each in money.models
    ]
    return kit.table(rows, ["chosen"])


def net_cells(kit: Kit, money: Money, own: ModelMoney) -> dict[str, Cell]:
    """A model's net return, and that minus the first model's as the two are printed."""
    gap = DASH
    if own.model != kit.lead.model:
        printed = kit.say.format(printed_gap(own.plan.net, money.plan.net, own.difference), "money")
        gap = replace(kit.estimate(own.difference, "money"), text=printed)
    return {"plan_net": kit.cell(own.plan.net, "money"), "difference": gap}


def assumptions(kit: Kit, money: Money) -> str:
    """The small print under every amount of money."""
    campaign, say = money.assumptions, kit.say
    optional = {"offer": campaign.offer_cost, "fixed": campaign.fixed_cost, "budget": campaign.budget}
    parts = [say("assume.contact", amount=campaign.contact_cost)]
    parts += [say(f"assume.{name}", amount=amount) for name, amount in optional.items() if amount]
    if isinstance(campaign.value_each, str):
        parts.append(say(f"assume.{campaign.kind}.column", column=say.column(campaign.value_each)))
    else:
        parts.append(say(f"assume.{campaign.kind}.each", amount=campaign.value_each, unit=kit.numbers.outcome_tick(1)))
    sentences = [say("assume", parts=parts), *_basis(kit, money)]
    if campaign.shared and (campaign.budget or campaign.fixed_cost):
        sentences.append(say("assume.share"))
    if money.audience:
        sentences.append(say("assume.audience", audience=money.audience))
    return " ".join(sentences)


def _basis(kit: Kit, money: Money) -> list[str]:
    """What the return takes contact to do."""
    say, kind = kit.say, money.assumptions.kind
    if money.basis == "measured_effect":
        return [say("assume.measured")]
    sentences = [say(f"assume.{kind}", success=money.success_rate, odds=kit.odds_of(money))]
    if money.basis == "measured_rate":
        sentences.append(say("assume.measured_rate"))
    if money.break_even is None:
        sentences.append(say("assume.never_even", depth=kit.depth))
    elif money.break_even > 0:
        needed = say(f"assume.needed.{kind}", odds=say.odds(money.break_even, roughly=True), rate=money.break_even)
        sentences.append(say("assume.break_even", depth=kit.depth, rate=money.break_even, needed=needed))
    if kit.results.effect and kind == "response":
        sentences.append(say("assume.unasked"))
    return sentences
