"""Settle the size of the list, which the money may decide."""

from dataclasses import replace

from liftreport.base.errors import InputError, quoted
from liftreport.measure.effect import overall_effect, prices_of
from liftreport.measure.ledger import Ledger
from liftreport.measure.period import Period
from liftreport.measure.returns import AssumedReturns, MeasuredRateReturns, MeasuredReturns, terms_of
from liftreport.measure.slice import Slice
from liftreport.plan.models import ModelPlan
from liftreport.plan.stages import Measuring
from liftreport.prepare.rows import Prepared
from liftreport.results.campaign import NEARLY_EVERYONE, Assumptions
from liftreport.results.effect import Aim, Effect
from liftreport.results.ranking import JUDGED_FROM
from liftreport.stats.intervals import Estimate, direction

LUCK_AT_A_GIVEN_RATE, LUCK_OF_MEASURED_LISTS = 0.29, 0.15
"""For `Ledger.luck`, set by simulation. In these two cases much of a return's error is that of its very cut."""
PLANNED_FROM = 10
"""With fewer who respond unasked among the held out, nothing is planned. A measured rate needs more."""
POOLED_FROM = 20


def rank_and_plan(period: Period, prepared: Prepared) -> tuple[Period, Slice, Ledger | None]:
    """The period with its depth settled, its ranked rows, and with a campaign the lead model's ledger."""
    top, overall = period.plan.top, period.overall()
    _check_products(period.plan.models, overall)
    _check_amounts(overall)
    if not (ledger := _ledger(period, prepared, overall)):
        return period, overall, None
    unaffordable_default = top.is_default and not ledger.fits(ledger.plan.cost)
    if not ((top.best or unaffordable_default) and ledger.best) or ledger.best.depth > NEARLY_EVERYONE:
        return period, overall, ledger
    period = replace(period, best=ledger.best.asked)
    if not all(each.exact for each in (*overall.rankings.values(), ledger.returns.ranking)):
        overall = period.overall()  # has the engine sharpen the new cut
        ledger = _ledger(period, prepared, overall) or ledger
        period = replace(period, best=ledger.best.asked if ledger.best else period.best)
    return period, overall, replace(ledger, planned=period.depth(period.top))


def _ledger(period: Period, prepared: Prepared, overall: Slice) -> Ledger | None:
    if not (campaign := period.plan.campaign):
        return None
    lead, depth = period.plan.models[0].name, period.depth(period.top)
    if overall.has_uplift:
        if any(overall.estimate("extra", model, depth).value is None for model in overall.scores):
            return None
        return Ledger(MeasuredReturns(overall, lead, prices_of(campaign)), campaign, depth, LUCK_OF_MEASURED_LISTS)
    returns = _returns_at_a_rate(period.plan, campaign, overall, prepared.fixed_rate)
    luck = LUCK_AT_A_GIVEN_RATE if prepared.fixed_rate else 0.0
    return Ledger(returns, campaign, depth, luck) if returns else None


def _returns_at_a_rate(
    plan: Measuring, campaign: Assumptions, overall: Slice, fixed_rate: bool
) -> AssumedReturns | None:
    """At the assumed success rate, unless there is none or the last campaign rejects it."""
    lead, assumed, value = plan.models[0].name, campaign.success_rate, campaign.flat_value
    effect = overall_effect(plan, overall.trial) if overall.trial else None
    measured = effect.success_rate if effect else Estimate()
    use_measured = assumed is None or direction(measured, assumed) != 0
    unasked = effect is not None and campaign.kind == "response"
    if effect and not effect.obstacle:
        if use_measured and not is_enough_for_a_rate(effect, plan.aim):
            return None
        if unasked and effect.holdout_positives < PLANNED_FROM:
            return None
    rate = measured.value if use_measured else assumed
    if rate is None or (unasked and rate >= 1):
        return None
    terms = terms_of(campaign, rate, unasked=unasked)
    if use_measured:
        return MeasuredRateReturns(overall, lead, terms, value, fixed_rate, measured.error or 0.0)
    return AssumedReturns(overall, lead, terms, value, fixed_rate)


def _check_amounts(overall: Slice) -> None:
    if not (perfect := overall.perfect) or overall.has_order:
        return
    if perfect.outcomes <= 0 and overall.trial:
        text = "the amounts of those who were not contacted add up to 0 or less. The ranking is measured on them,"
        raise InputError(f"{text} and a list's share needs a total over 0.", ("outcome",))
    if perfect.outcomes <= 0:
        text = f"the amounts add up to {perfect.outcomes:,.6g}, and a list's share needs a total over 0."
        raise InputError(f"{text} If these are losses or costs, write them as positive numbers.", ("outcome",))
    raise InputError("every row has the same amount, so there is nothing to rank.", ("outcome",))


def is_enough_for_a_rate(effect: Effect, aim: Aim | None) -> bool:
    """Whether the holdout has the positives for a success rate to plan by.

    Where the aim is fewer, its own count would pass just the campaigns that luck has flattered. So it is counted at
    the rate of both groups together, which says nothing of the gap between them.
    """
    own, held_rate = effect.holdout_positives, effect.holdout_rate.value
    if aim != "fewer" or own < PLANNED_FROM or not held_rate:
        return own >= JUDGED_FROM
    held, contacted = effect.holdout_rows, effect.contacted_rows
    pooled_rate = (held * held_rate + contacted * (effect.contacted_rate.value or 0.0)) / (held + contacted)
    return own * max(pooled_rate / held_rate, 0.5) >= POOLED_FROM


def _check_products(models: list[ModelPlan], overall: Slice) -> None:
    """A column that is zero unless the outcome happened is part of the outcome, and was not known beforehand."""
    for model in models:
        if not model.times:
            continue
        key, column = model.key("times"), quoted(model.times)
        ranking = overall.rankings[model.name]
        if not overall.has_sum("value"):
            raise InputError(f"the positives have no value to capture: column {column} is 0 for all of them.", key)
        if not ranking.negative.keys.any():
            raise InputError(
                f"column {column} is 0 for every row that is not a positive, so it gives the outcome away. "
                "Name a column that was known when the rows were scored.",
                key,
            )
