"""The settings of each stage of a run."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from liftreport.base.labels import fold_name
from liftreport.base.top import Top
from liftreport.config.decisions import GateSegment
from liftreport.config.inputs import Data, Outcome, Segment
from liftreport.config.outputs import Brand
from liftreport.plan.columns import Role, Want
from liftreport.plan.kinds import OutcomeKind
from liftreport.plan.models import ModelPlan
from liftreport.results.campaign import Assumptions
from liftreport.results.effect import Aim

DEFAULT_FORMATS = ("pdf", "html", "json")


@dataclass(frozen=True)
class Reading:
    """Which rows and columns are read, and what they mean."""

    data: Data
    outcome: Outcome
    kind: OutcomeKind
    models: list[ModelPlan]
    segments: list[Segment]
    traits: list[Segment]
    """The segments, then any other columns of the profile."""
    profiled: list[int]
    """The profile's places in `traits`."""
    gated_segments: dict[int, GateSegment]
    """By the place of the gate."""
    period: str | None
    columns: dict[str, Want]
    """The user's column behind each of ours."""
    folder: Path
    """The config's."""
    bins: int
    chosen_by: ModelPlan
    """With a control group: the model whose score chose the list."""
    slice_by: str | None = None
    """A column that many editions select by, so that it pays to store the rows in its order."""

    def for_models(self, models: list[ModelPlan]) -> "Reading":
        """Without what only the other models need."""
        own = (Role.SCORE, Role.PREDICTED, Role.TIMES)
        indexes = [model.index for model in models]
        columns = {alias: want for alias, want in self.columns.items() if want.role not in own or want.index in indexes}
        return replace(self, models=models, columns=columns, chosen_by=models[0])

    def without(self, *roles: Role) -> "Reading":
        return replace(self, columns={alias: want for alias, want in self.columns.items() if want.role not in roles})

    def without_profile(self) -> "Reading":
        columns = {alias: want for alias, want in self.columns.items() if want.key[:1] != ("profile",)}
        return replace(self, traits=self.segments, profiled=[], columns=columns)

    def for_current(self, data: Data, present: Collection[str] = ()) -> "Reading":
        """For rows with no outcome. Of the columns that they may do without, those `present` in their source count."""
        names = set(map(fold_name, present))
        reading = self.without(Role.OUTCOME, Role.EXPOSURE, Role.VALUE, Role.WORTH, Role.SPLIT, Role.CONTROL)
        optional = (Role.WEIGHT, Role.COUNT, Role.DAY)
        columns = {
            alias: want
            for alias, want in reading.columns.items()
            if want.role not in optional or fold_name(want.column) in names
        }
        models = []
        for model in self.models:
            # A predictions file holds the measured month's scores, so these rows' own come first.
            has_own = model.predictions and fold_name(model.score or "") in names
            models.append(replace(model, predictions=None) if has_own else model)
            columns |= model.score_wants() if has_own else {}
        return replace(self, data=data, models=models, columns=columns, slice_by=None)


class GatePlan(NamedTuple):
    """A gate, with its defaults filled in."""

    metric: str
    model: str
    segment: GateSegment | None
    top: Top
    min: float | None
    max: float | None
    max_drop: float | None
    against: str | None
    over_time: bool
    """Whether `against` stands for earlier periods, and not for a model."""
    sign: int = 1
    """-1 where less of the figure is better. The gate then tests its opposite."""
    class_: str | None = None
    """With several classes: the one to test, if not each."""


@dataclass(frozen=True)
class Measuring:
    models: list[ModelPlan]
    """The first leads."""
    metrics: tuple[str, ...]
    """What they are compared by."""
    top: Top
    bins: int
    campaign: Assumptions | None = None
    gates: list[GatePlan] = field(default_factory=list)
    has_trend: bool = False
    aim: Aim | None = None
    experiment: bool = False
    is_sample: bool = False
    """Whether the measured rows are only some of those whom the last campaign was for."""
    current_rows: int | None = None
    prices_segments: bool = False
    """Whether to work out each segment value's money, which only the HTML's slider shows."""

    def with_current(self, rows: int) -> "Measuring":
        """This month's rows are the audience, unless the config names another."""
        campaign = self.campaign and replace(self.campaign, audience=self.campaign.audience or rows)
        return replace(self, campaign=campaign, current_rows=rows)

    def depth(self, top: Top, measured_rows: float) -> Fraction:
        """A number of rows counts against the audience, if there is one."""
        return top.depth((self.campaign and self.campaign.audience) or self.current_rows or measured_rows)


class Mail(NamedTuple):
    template: Path | None
    attach: tuple[str, ...]


@dataclass(frozen=True)
class Look:
    """How results become files."""

    template: str | Path = "standard"
    brand: Brand = field(default_factory=lambda: Brand.model_validate({}))
    formats: tuple[str, ...] | None = None
    """None for the usual ones."""
    mail: Mail | None = None
    data_files: tuple[Path, ...] = ()
    settings: dict[str, Any] = field(default_factory=dict)
    """With `data_files`: what the technical report lists, so that the run can be repeated."""
