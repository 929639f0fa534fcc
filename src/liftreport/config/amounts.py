"""The settings that make no sense beside an outcome that is an amount, or that is made from a number."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from liftreport.base.errors import Key, Problem
from liftreport.base.top import Top
from liftreport.config.decisions import Campaign, Gate
from liftreport.config.inputs import NO_CURRENCY, CurrentData, Data, Model, Outcome
from liftreport.config.outputs import Edition
from liftreport.stats.metrics import METRICS

Reasons = Iterator[tuple[object, Key, str]]
"""Each a setting, its key, and why it is refused if it is given."""


class Settings(NamedTuple):
    """The parts of the config that these checks read."""

    data: Data
    current: CurrentData | None
    outcome: Outcome
    models: list[Model]
    top: Top
    campaign: Campaign | None
    gates: list[Gate]
    editions: list[Edition]


def number_conflicts(config: Settings) -> Iterator[Problem]:
    reasons = _of_amounts(config) if config.outcome.kind == "amount" else _of_yes_or_no(config.outcome)
    return (Problem(text, key) for given, key, text in reasons if given)


def _of_yes_or_no(outcome: Outcome) -> Reasons:
    for name in ("exposure", "currency"):
        yield getattr(outcome, name), ("outcome", name), "describes an amount, so it needs `kind: amount`."
    for name in ("positive", "negative") if outcome.above is not None else ():
        yield getattr(outcome, name), ("outcome", name), "`above` already says which rows are positive. Remove one."


def _of_amounts(config: Settings) -> Reasons:
    outcome, data = config.outcome, config.data
    yield outcome.above is not None, ("outcome", "above"), "makes a yes or no of the amount. Remove it, or `kind`."
    for name in ("positive", "negative"):
        yield getattr(outcome, name), ("outcome", name), "an amount has no positive or negative value. Remove this."
    yield outcome.population_rate, ("outcome", "population_rate"), "an amount has no rate. Use `data.weight`."
    yield data.value, ("data", "value"), "the outcome is an amount, so it is each row's value already. Remove this."
    for index, model in enumerate(config.models):
        for name in ("times", "predicted", "by_class"):
            text = "is for the probability of a yes or no. For an amount, give one column of scores."
            yield getattr(model, name), ("models", index, name), text
    for index, gate in enumerate(config.gates):
        text = f"an amount has no {gate.metric}. Test gini, gain or lift."
        yield not METRICS[gate.metric].of_amounts, ("gates", index, "metric"), text
    campaigns: list[tuple[Key, Campaign | None]] = [(("campaign",), config.campaign)]
    campaigns += [(("editions", index, "campaign"), each.campaign) for index, each in enumerate(config.editions)]
    for key, campaign in campaigns:
        if campaign:
            yield from _of_a_campaign(campaign, key, config)
    if outcome.exposure:
        yield from _of_exposure(config, campaigns)


def _of_a_campaign(campaign: Campaign, key: Key, config: Settings) -> Reasons:
    control, currency = config.data.control, config.outcome.currency
    text = "for an amount, write what one unit of it is worth, such as 0.4 for a margin of 40%."
    yield isinstance(campaign.value_each, str), (*key, "value_each"), text
    text = "is required for an amount with a campaign: `more` if more of it is good, as with spend, or `fewer`."
    yield control and not control.aim, ("data", "control", "aim"), text
    is_loss = control.aim == "fewer" if control else campaign.kind == "retention"
    text = "an amount does not show who stayed, and so who took the offer. Add its expected cost to `contact_cost`."
    yield is_loss and campaign.offer_cost, (*key, "offer_cost"), text
    differs = "currency" in campaign.model_fields_set and currency not in (None, NO_CURRENCY, campaign.currency)
    yield differs, (*key, "currency"), f"the outcome is in {currency}. Give the campaign in that currency too."


def _of_exposure(config: Settings, campaigns: Sequence[tuple[Key, Campaign | None]]) -> Reasons:
    text = "counts rows, while with `outcome.exposure` every list is a share of the exposure. Remove one of the two."
    yield config.data.control, ("data", "control"), text
    yield config.current, ("current",), text
    yield from ((campaign, key, text) for key, campaign in campaigns)
    tops: list[tuple[Key, Top | None]] = [((), config.top)]
    tops += [(("gates", index), gate.top) for index, gate in enumerate(config.gates)]
    tops += [(("editions", index), edition.top) for index, edition in enumerate(config.editions)]
    for key, top in tops:
        yield top and top.rows, (*key, "top"), "with `outcome.exposure` a list is a share of the exposure, such as 20%."
