"""Page 1's table: how far down the list to go."""

from dataclasses import replace
from math import isclose
from typing import NamedTuple

import numpy as np

from liftreport.document.content import Cell, Section, Style
from liftreport.document.sections.kit import Kit, curve_of, gain_points
from liftreport.document.sections.money import BEST_LABELS, assumptions
from liftreport.notes.bins import bin_depth
from liftreport.notes.campaign import best_kind
from liftreport.notes.ranking import last_rich_bin
from liftreport.notes.voice import nominal_depth, plan_depth
from liftreport.results.campaign import ContactList, Money
from liftreport.stats.intervals import Estimate

LISTS_COMPARED = 3
LEAST_GAP = 0.008
"""Between the depths of two of them."""


class _Choice(NamedTuple):
    """A list that could be contacted."""

    kind: str
    rows: float
    cells: dict[str, Cell]


def decision(kit: Kit) -> Section:
    """The chosen list beside a few others and a random one, under what to do if the figures say."""
    say, money = kit.say, kit.results.campaign
    heading = say("decision.heading")
    if audience := kit.results.audience:
        heading = say("decision.heading.audience", audience=audience)
    if kit.after_campaign:
        heading = say("decision.heading.next", heading=heading)
    codes = ("current_list", "who", *(("best_depth", "more_budget") if money else ("depth",)))
    advice = [note.text for note in kit.results.notes if note.place == "advice" and note.code in codes]
    if money:
        choices = _money_choices(kit, money)
    else:
        choices = _effect_choices(kit) if kit.results.setup.experiment else _plain_choices(kit)
    listed = kit.results.uplift[0].top.rows if kit.results.setup.experiment else kit.lead.top.rows
    choices.sort(key=lambda choice: (choice.kind == "random", choice.rows))
    styles: list[Style] = [
        "muted" if kind == "random" else "chosen" if isclose(rows, money.plan.rows if money else listed) else ""
        for kind, rows, _ in choices
    ]
    name, table = say("section.decision"), kit.table([choice.cells for choice in choices], styles)
    section = Section(name, heading, advice, tables=[table], footnote=_small_print(kit))
    if action := kit.texts("action"):
        return replace(section, topic=heading, heading=action[0].removesuffix("."))
    return section


def _small_print(kit: Kit) -> str:
    money, now = kit.results.campaign, kit.results.current
    sentences = [assumptions(kit, money)] if money else []
    if now and now.expected:
        sentences.append(kit.say("decision.measured_rates"))
    return " ".join([*sentences, *kit.texts("cutoff")])


def _other_percents(kit: Kit, taken: list[float]) -> list[int]:
    """Whole percents to set beside the depths taken: a shorter list, then longer ones."""
    plan, depths = round(kit.depth * 100), curve_of(kit.lead).depth
    shorter = next((percent for percent in (50, 25, 20, 10, 5, 2, 1) if percent <= plan / 2), 0)
    chosen: list[int] = []
    for percent in (shorter, *(p for p in (1, 5, 10, 20, 30, 40, 50, 75, 100) if p >= plan * 1.5)):
        others = taken + [float(depths[p - 1]) for p in chosen]
        if percent and len(others) < LISTS_COMPARED and all(abs(depths[percent - 1] - d) > LEAST_GAP for d in others):
            chosen.append(percent)
    return chosen


def _plain_choices(kit: Kit) -> list[_Choice]:
    lead, top, curve = kit.lead, kit.lead.top, curve_of(kit.lead)
    choices = [_plain_choice(kit, "chosen", kit.depth, top.rows, top.positives)]
    if (rich := last_rich_bin(lead)) and abs(rich.depth - top.depth) > LEAST_GAP:
        choices.append(_plain_choice(kit, "top", bin_depth(lead, rich), rich.cum_rows, rich.cum_positives))
    for percent in _other_percents(kit, [choice.rows / lead.rows for choice in choices]):
        depth, rows, found = (float(column[percent - 1]) for column in (curve.depth, curve.rows, curve.positives))
        choices.append(_plain_choice(kit, "top", nominal_depth(percent / 100, depth), rows, found))
    return [*choices, _plain_choice(kit, "random", kit.depth, top.rows, top.depth * lead.positives)]


def _plain_choice(kit: Kit, kind: str, depth: float, rows: float, found: float) -> _Choice:
    lead = kit.lead
    cells = {
        "list": Cell(kit.say(f"list.{kind}", depth=depth)),
        "population": kit.cell(rows, "count"),
        "reached": kit.with_share(found, found / lead.positives, "outcomes"),
        "hit_rate": kit.cell(found / rows, "rate"),
    }
    if lead.times:
        depths, shares, *_ = gain_points(lead, by_value=True)
        share = rows / lead.rows if kind == "random" else float(np.interp(rows / lead.rows, depths, shares))
        cells["top_value"] = kit.cell(share, "percent")
    else:
        cells["lift"] = kit.cell(found / rows / lead.base_rate, "times")
    return _Choice(kind, rows, cells)


def _effect_choices(kit: Kit) -> list[_Choice]:
    item = kit.results.uplift[0]
    top, curve = item.top, item.curve

    def choice(kind: str, depth: float, rows: float, extra: Estimate) -> _Choice:
        cells = {"list": Cell(kit.say(f"list.{kind}", depth=depth)), "contacted": kit.cell(rows, "count")}
        cells["effect"] = kit.cell(extra.scaled(1 / rows).value, "effect")
        return _Choice(kind, rows, cells | {f"extra.{kit.aim}": kit.estimate(extra.scaled(kit.sign), "outcomes")})

    def at(percent: int) -> Estimate:
        return Estimate(*(float(each[percent - 1]) for each in (curve.extra, curve.low, curve.high)))

    choices = [choice("chosen", kit.depth, top.rows, top.extra)]
    for percent in _with_everyone(kit, [top.depth]):
        if curve.has_enough[percent - 1]:
            choices.append(choice(_top_or_all(percent), percent / 100, float(curve.rows[percent - 1]), at(percent)))
    return [*choices, choice("random", kit.depth, top.rows, at(100).scaled(top.depth))]


def _with_everyone(kit: Kit, taken: list[float]) -> list[int]:
    """Where contact may do harm, the list of everyone is worth seeing too."""
    percents = _other_percents(kit, taken)
    return percents if 100 in percents or max(taken) >= 1 else [*percents, 100]


def _top_or_all(percent: int) -> str:
    return "everyone" if percent == 100 else "top"


def _money_choices(kit: Kit, money: Money) -> list[_Choice]:
    best_label = BEST_LABELS[best_kind(money)]
    lists: list[tuple[str, float, ContactList]] = []
    if not money.best or money.best.rows != money.plan.rows:
        label = "top" if money.follows_best else "plan"
        lists.append((f"{label}_over" if money.over_budget else label, kit.depth, money.plan))
    elif best_label == "best" and not money.follows_best:
        best_label = "plan_best"
    if money.best:
        lists.append((best_label, plan_depth(money.best), money.best))
    other_percents = _with_everyone if money.basis == "measured_effect" else _other_percents
    for percent in other_percents(kit, [plan.depth for *_, plan in lists]):
        if (plan := money.curve[percent - 1]).depth >= money.shortest:
            lists.append((_top_or_all(percent) if money.fits(plan) else "top_over", plan_depth(plan), plan))
    return [_money_choice(kit, money, *each) for each in (*lists, ("random", kit.depth, money.random))]


def _money_choice(kit: Kit, money: Money, kind: str, depth: float, plan: ContactList) -> _Choice:
    cells = {"list": Cell(kit.say(f"list.{kind}", depth=depth)), "contacted": kit.cell(plan.rows, "count")}
    if money.basis == "measured_effect":
        cells[f"extra.{kit.aim}"] = kit.cell((plan.extra or 0) * kit.sign, "outcomes")
    else:
        cells["reached"] = kit.with_share(plan.positives, plan.gain, "outcomes")
    net = kit.cell(plan.net, "money") if money.basis == "assumed_rate" else kit.estimate(plan.likely_net, "money")
    return _Choice(kind, plan.rows, cells | {"cost": kit.cell(plan.cost, "cost"), "net": net})
