"""Resolve a config, once, into the plan of a run."""

from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from liftreport.base.files import now
from liftreport.base.labels import fold_name
from liftreport.config import Config
from liftreport.config.decisions import Campaign, Gate
from liftreport.config.inputs import NO_CURRENCY, Control, Data, Outcome, Segment
from liftreport.config.outputs import Edition
from liftreport.plan.columns import Role
from liftreport.plan.kinds import kind_of
from liftreport.plan.models import plan_model, with_fixed_scores
from liftreport.plan.stages import DEFAULT_FORMATS, GatePlan, Look, Mail, Measuring, Reading
from liftreport.plan.wanted import wanted_columns
from liftreport.results.campaign import Assumptions
from liftreport.results.effect import SIGNS, Aim
from liftreport.results.whole import Setup
from liftreport.stats.metrics import METRICS

_NAMED_ON_PAGES = (Role.OUTCOME, Role.EXPOSURE, Role.WEIGHT, Role.COUNT, Role.VALUE, Role.SPLIT)
KINDS = {"fewer": "retention", "more": "response"}
"""The campaign that has each aim."""


@dataclass(frozen=True)
class Plan:
    reading: Reading
    measuring: Measuring
    setup: Setup
    messages: Path | None
    look: Look
    history: Path | None
    editions: list[Edition]
    current: Data | None


def resolve(config: Config) -> Plan:
    """Fill in every default, and settle which column plays which role."""
    data, control = config.data, config.data.control
    experiment = bool(control and control.experiment)
    kind = kind_of(config.outcome, experiment=experiment)
    campaign = _assumptions(config.campaign, control, config.outcome) if config.campaign else None
    aim = _aim(campaign, control)
    models = [plan_model(model, index, config.outcome) for index, model in enumerate(config.models)]
    tops = [config.top, *(gate.top for gate in config.gates), *(edition.top for edition in config.editions)]
    models = with_fixed_scores(models, config.bins, [top.score for top in tops if top and top.score is not None])
    traits, profiled = _traits(config)
    columns = wanted_columns(config, kind, models, traits)
    reading = Reading(
        data=data,
        outcome=config.outcome,
        kind=kind,
        models=models,
        segments=config.segments,
        traits=traits,
        profiled=profiled,
        gated_segments={index: gate.segment for index, gate in enumerate(config.gates) if gate.segment},
        period=config.period or (f"{now():%Y-%m}" if config.history and not data.date else None),
        columns=columns,
        folder=config.file.parent if config.file else Path(),
        bins=config.groups,
        chosen_by=next((model for model in models if control and model.name == control.chosen_by), models[0]),
        slice_by=Role.ONLY.of(0) if len(config.editions) > 4 else None,
    )
    by_value = ("value",) if any(model.times for model in models) else ()
    measuring = Measuring(
        models=models,
        metrics=tuple(dict.fromkeys(kind.metrics + by_value)),
        top=config.top,
        bins=config.groups,
        campaign=campaign,
        gates=[_plan_gate(config, gate, aim) for gate in config.gates],
        has_trend=bool(config.history or data.date),
        aim=aim,
        experiment=experiment,
        is_sample=bool(data.split or config.outcome.population_rate or (campaign and campaign.audience)),
        prices_segments=not experiment and _writes_html(config),
    )
    setup = Setup(
        title=config.title,
        locale=config.locale,
        words=config.words.model_dump(exclude_none=True),
        bins=config.groups,
        top_score=config.top.score,
        columns={role.value: columns[role].column for role in _NAMED_ON_PAGES if role in columns},
        where=data.where,
        population_rate=float(rate) if (rate := config.outcome.population_rate) else None,
        about=data.about_,
        vocabularies=[*kind.vocabularies, *({config.vocabulary} - {"marketing"})],
        amount_currency=_amount_currency(config.outcome, config.campaign),
        above=config.outcome.above,
        experiment=experiment,
        chosen_by=reading.chosen_by.name if control else None,
        **_told_of(campaign, aim),
    )
    current = config.current.as_data(data) if config.current else None
    return Plan(reading, measuring, setup, config.messages, _look(config), config.history, config.editions, current)


def _traits(config: Config) -> tuple[list[Segment], list[int]]:
    """A profile column that is only named, and is a segment too, has that segment's name and bands."""
    traits, profiled = list(config.segments), []
    places = {fold_name(segment.column): place for place, segment in enumerate(traits)}
    for entry in config.segments if config.profile is None else config.profile:
        place = places.get(fold_name(entry.column))
        if place is None or (entry != traits[place] and (entry.name or entry.bands)):
            place = len(traits)
            traits.append(entry)
        profiled.append(place)
    return traits, profiled


def _assumptions(campaign: Campaign, control: Control | None, outcome: Outcome) -> Assumptions:
    """An aim says which outcome is worth money, whatever the campaign is called."""
    given = campaign.model_dump()
    if control and control.aim:
        given["kind"] = KINDS[control.aim]
    if "currency" not in campaign.model_fields_set and outcome.currency not in (None, NO_CURRENCY):
        given["currency"] = outcome.currency
    return Assumptions(**given, of_amounts=outcome.kind == "amount")


def _amount_currency(outcome: Outcome, campaign: Campaign | None) -> str | None:
    if outcome.kind != "amount" or outcome.currency == NO_CURRENCY:
        return None
    return outcome.currency or (campaign.currency if campaign and "currency" in campaign.model_fields_set else None)


def _aim(campaign: Assumptions | None, control: Control | None) -> Aim | None:
    if control and campaign:
        return "fewer" if campaign.kind == "retention" else "more"
    return control.aim if control else None


def _told_of(campaign: Assumptions | None, aim: Aim | None) -> dict[str, Any]:
    """The fields of `Setup` that sentences need even where no money can be planned."""
    return {"aim": aim, "success_rate": campaign and campaign.success_rate, "currency": campaign and campaign.currency}


def _plan_gate(config: Config, gate: Gate, aim: Aim | None) -> GatePlan:
    model, top = gate.model or config.models[0].name, gate.top or config.top
    limits = gate.min, gate.max, gate.max_drop
    sign = SIGNS[aim] if METRICS[gate.metric].caused else 1
    return GatePlan(
        gate.metric, model, gate.segment, top, *limits, gate.against, config.compares_periods(gate), sign, gate.class_
    )


def _writes_html(config: Config) -> bool:
    return "html" in (*(config.formats or DEFAULT_FORMATS), *(config.email.attach if config.email else ()))


def _look(config: Config) -> Look:
    formats = tuple(config.formats) if config.formats else None
    email, mail = config.email, None
    if email and ("attach" in email.model_fields_set or set(email.attach) <= set(formats or DEFAULT_FORMATS)):
        mail = Mail(email.template, tuple(email.attach))
    return Look(config.template, config.brand, formats, mail, settings=_settings(config))


def _settings(config: Config) -> dict[str, Any]:
    """Those that decide the figures, without addresses, secrets or folders."""
    private: Any = {"data": {"url", "path"}, "models": {"__all__": {"mlflow"}}}
    names = {"data", "outcome", "models", "segments", "profile", "top", "bins", "campaign", "gates"}
    settings = config.model_dump(mode="json", by_alias=True, exclude_defaults=True, include=names, exclude=private)
    for stored, model in zip(settings["models"], config.models, strict=True):
        stored |= {name: path.name for name in ("file", "predictions") if (path := getattr(model, name))}
    return settings


def plan_edition(whole: Plan, edition: Edition, depth: Fraction, share: float) -> Plan:
    """`depth` is that of the whole report's list, and `share` the edition's part of the measured rows."""
    campaign = whole.measuring.campaign
    settings = {name: value for name, value in whole.look.settings.items() if name != "gates"}
    if edition.campaign:
        campaign = _assumptions(edition.campaign, whole.reading.data.control, whole.reading.outcome)
    elif campaign:
        campaign = replace(
            campaign,
            fixed_cost=campaign.fixed_cost * share,
            budget=campaign.budget and campaign.budget * share,
            audience=campaign.audience and max(round(campaign.audience * share), 1),
            shared=True,
        )
        settings["campaign"] = {name: getattr(campaign, name) for name in settings["campaign"]}
    settings |= edition.model_dump(mode="json", exclude_defaults=True, include={"top", "campaign"})
    top = whole.measuring.top
    top = edition.top or (replace(top, share=depth) if top.score is None else top)
    aim = _aim(campaign, whole.reading.data.control)
    setup = replace(
        whole.setup,
        title=edition.title or whole.setup.title,
        locale=edition.locale or whole.setup.locale,
        words=edition.words.model_dump(exclude_none=True) if edition.words else whole.setup.words,
        top_score=top.score,
        edition=edition.name,
        only=edition.only,
        **_told_of(campaign, aim),
    )
    return Plan(
        reading=replace(whole.reading, gated_segments={}),
        measuring=replace(whole.measuring, top=top, campaign=campaign, gates=[], aim=aim),
        setup=setup,
        messages=edition.messages or whole.messages,
        look=replace(whole.look, template=edition.template or whole.look.template, settings=settings),
        history=whole.history and whole.history / "editions" / edition.name,
        editions=[],
        current=whole.current,
    )
