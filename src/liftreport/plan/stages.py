"""The settings of each stage of a run."""

from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any

from liftreport.config.decisions import GateSegment
from liftreport.config.inputs import Data, Outcome, Segment
from liftreport.config.outputs import Brand
from liftreport.config.types import Top
from liftreport.plan.columns import Want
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


@dataclass(frozen=True)
class GatePlan:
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

    def depth(self, top: Top, measured_rows: float) -> Fraction:
        """A number of rows counts against the audience, if there is one."""
        return top.depth((self.campaign and self.campaign.audience) or measured_rows)


@dataclass(frozen=True)
class Mail:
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
