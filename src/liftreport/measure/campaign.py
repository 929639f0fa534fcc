"""The money of the plan, of the best depth and of a random list."""

from dataclasses import replace

from liftreport.measure.holdout import power_of
from liftreport.measure.ledger import Ledger
from liftreport.measure.returns import AssumedReturns, MeasuredRateReturns
from liftreport.results.campaign import ContactList, ModelMoney, Money, MoreBudget, Scenario, Takings
from liftreport.stats.intervals import Estimate, normal
from liftreport.stats.means import dispersion_above

USUAL_HOLDOUT = 0.1
NEAR_BEST = 0.05
SCENARIOS = (1 / 3, 2 / 3, 4 / 3, 5 / 3)
"""Multiples of the assumed success rate."""


def measure_campaign(ledger: Ledger, names: list[str], *, follows_best: bool) -> Money:
    """`ledger` is that of the first of the models' `names`."""
    campaign, returns, plan, best = ledger.campaign, ledger.returns, ledger.plan, ledger.best
    size = float(returns.ranking.sizes([plan.asked])[0])
    models = [ModelMoney(names[0], plan, best, Estimate(0.0))]
    takings = []
    for name in names[1:]:
        other = replace(ledger, returns=returns.of_model(name))
        gap = normal(other.plan.net - plan.net, other.returns.error_of_gap(returns, size) * plan.rows / size)
        models.append(ModelMoney(name, other.plan, other.best, gap))
        takings.append(Takings.of(other.curve, other.shortest, name))
    near = _near(best, ledger.choices) if best else []
    money = Money(
        currency=campaign.currency,
        budget=campaign.budget,
        fixed_cost=campaign.fixed_cost,
        audience=campaign.audience,
        plan=plan,
        best=best,
        random=ledger.at_random(plan),
        likely_net=plan.likely_net,
        over_budget=not ledger.fits(plan.cost),
        affordable=bool(ledger.affordable),
        near_best=(near[0].depth, near[-1].depth) if near else None,
        more_budget=_more_budget(ledger),
        break_even=None,
        scenarios=[],
        models=models,
        curve=ledger.curve,
        near_plans=near,
        highest_net=max((each.net for each in ledger.choices), default=0.0),
        assumptions=campaign,
        follows_best=follows_best,
        steadiness=returns.steadiness(size),
        basis="measured_effect",
        best_over_plan=_best_over_plan(ledger),
        shortest=ledger.shortest,
        takings=takings,
    )
    return _with_success_rate(money, ledger, returns) if isinstance(returns, AssumedReturns) else money


def _with_success_rate(money: Money, ledger: Ledger, returns: AssumedReturns) -> Money:
    terms, plan, measured = returns.terms, ledger.plan, isinstance(returns, MeasuredRateReturns)
    held, contacted = max(round(plan.rows * USUAL_HOLDOUT), 1), not (terms.retention or terms.unasked)
    dispersion = dispersion_above(returns.ranking, returns.ranking.cut(returns.ranking.sizes([plan.asked])))
    power = power_of(plan, held, retention=terms.retention, contacted=contacted, dispersion=dispersion)
    return replace(
        money,
        basis="measured_rate" if measured else "assumed_rate",
        measured_rate=terms.success_rate if measured else None,
        break_even=terms.break_even(plan.rows, returns.positives_of(plan), plan.worth, money.fixed_cost),
        scenarios=_scenarios(ledger, returns),
        holdout=None if terms.of_amounts and dispersion is None else power,
    )


def _scenarios(ledger: Ledger, returns: AssumedReturns) -> list[Scenario]:
    """The rate in use, and others that are taken as given."""
    terms, plan, assumed = returns.terms, ledger.plan, ledger.campaign.success_rate
    usual = terms.success_rate if terms.success_rate > 0 else assumed or 0.0
    decimals = 2 if usual >= 0.05 else 4
    rates = {min(round(usual * factor, decimals), 1.0) for factor in SCENARIOS} | {assumed or usual}
    if terms.unasked:  # no more can respond than are on the list
        rates = {rate for rate in rates if rate < (1 if terms.of_amounts else 1 - plan.positives / plan.rows)}
    ledgers = {rate: replace(ledger, returns=returns.at_rate(rate)) for rate in rates} | {terms.success_rate: ledger}
    return [Scenario(rate, ledgers[rate].plan.net, ledgers[rate].best) for rate in sorted(ledgers)]


def _best_over_plan(ledger: Ledger) -> Estimate | None:
    plan, best = ledger.plan, ledger.best
    if not best or best.rows == plan.rows:
        return None
    return ledger.gain_from(plan, best) if plan.rows < best.rows else ledger.gain_from(best, plan).scaled(-1)


def _more_budget(ledger: Ledger) -> MoreBudget | None:
    """None unless the best list of all is over the budget."""
    unlimited, best = ledger.best_of(list(filter(ledger.has_figure, ledger.lists))), ledger.best
    if not unlimited or ledger.fits(unlimited.cost) or (best and best.net >= unlimited.net):
        return None
    return MoreBudget(unlimited, ledger.gain_from(best, unlimited) if best else unlimited.likely_net)


def _near(best: ContactList, choices: list[ContactList]) -> list[ContactList]:
    """The unbroken run of lists around the best that return nearly the same."""

    def is_near(plan: ContactList) -> bool:
        return abs(plan.net - best.net) <= NEAR_BEST * best.net

    first = last = [plan.rows for plan in choices].index(best.rows)
    while first and is_near(choices[first - 1]):
        first -= 1
    while last + 1 < len(choices) and is_near(choices[last + 1]):
        last += 1
    return choices[first : last + 1]
