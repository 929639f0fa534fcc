"""The columns that a config names, each with its role."""

from liftreport.base.errors import Key
from liftreport.config import Config
from liftreport.config.inputs import Segment
from liftreport.plan.columns import Kind, Role, Want
from liftreport.plan.kinds import OutcomeKind
from liftreport.plan.models import ModelPlan


def wanted_columns(
    config: Config, kind: OutcomeKind, models: list[ModelPlan], traits: list[Segment]
) -> dict[str, Want]:
    """By our name for each. Scores that are not in the data's own file are not among them."""
    wanted = _single_columns(config, kind)
    for model in models:
        if not model.predictions:
            wanted |= model.score_wants()
    for model in models:
        wanted |= model.times_wants()
    for index, segment in enumerate(traits):
        banded = segment.bands not in (None, "none")
        key = (
            ("segments", index) if index < len(config.segments) else ("profile", (config.profile or []).index(segment))
        )
        if not banded:
            wanted[Role.SEGMENT.of(index)] = Want(segment.column, "label", key, Role.SEGMENT, index)
        if segment.bands != "none":
            read_as: Kind = "number" if banded else "maybe_number"
            wanted[Role.MEASURE.of(index)] = Want(segment.column, read_as, key, Role.MEASURE, index)
    return wanted | _editions_columns(config)


def _single_columns(config: Config, kind: OutcomeKind) -> dict[str, Want]:
    data, outcome_key = config.data, ("outcome", "column")
    # A row's value is `data.value`, or else the column that a model's score is multiplied by.
    value = data.value or next((model.times for model in config.models if model.times), None)
    named: list[tuple[Role, object, Kind, Key]] = [
        (Role.OUTCOME, config.outcome.column, kind.read_as, outcome_key),
        (Role.EXPOSURE, config.outcome.exposure, "number", ("outcome", "exposure")),
        (Role.ID, data.id, "id", ("data", "id")),
        (Role.WEIGHT, data.weight, "number", ("data", "weight")),
        (Role.COUNT, data.count, "number", ("data", "count")),
        (Role.VALUE, value, "number", ("data", "value") if data.value else ("models",)),
        (Role.WORTH, config.campaign and config.campaign.value_each, "number", ("campaign", "value_each")),
        (Role.SPLIT, data.split and data.split.column, "label", ("data", "split", "column")),
        (Role.CONTROL, data.control and data.control.column, "label", ("data", "control", "column")),
        (Role.DAY, data.date, "date", ("data", "date")),
    ]
    return {
        role.value: Want(name, read_as, key, role, currency=config.outcome.currency if role is Role.OUTCOME else None)
        for role, name, read_as, key in named
        if isinstance(name, str)
    }


def _editions_columns(config: Config) -> dict[str, Want]:
    only: dict[str, Want] = {}
    worth = {}
    for index, edition in enumerate(config.editions):
        for column in edition.only:
            only.setdefault(column, Want(column, "label", ("editions", index, "only", column), Role.ONLY, len(only)))
        if edition.campaign and isinstance(each := edition.campaign.value_each, str):
            key = ("editions", index, "campaign", "value_each")
            worth[Role.WORTH.of(index)] = Want(each, "number", key, Role.WORTH, index)
    return {Role.ONLY.of(want.index): want for want in only.values()} | worth
