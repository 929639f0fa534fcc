"""A model, as the stages need it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from liftreport.base.errors import InputError, Key, listing, quoted
from liftreport.base.labels import fold_flag
from liftreport.config.inputs import Model, Outcome
from liftreport.plan.columns import Role, Want


@dataclass(frozen=True)
class ModelPlan:
    index: int
    name: str
    score: str | None
    """The user's column, which `by_class` may have chosen."""
    classes: list[str] | None
    """The model's own labels for the positive outcome."""
    predicted: str | None
    likeliest: Literal["high", "low"]
    times: str | None
    version: str | None
    predictions: Path | None
    saved: Model | None
    """The settings of a model that must be loaded and run."""
    by_class: dict[str, str] | None = None
    """Each class's column, entry or label, as the config gives them."""
    class_: str | None = None
    """With several classes: the one that this scores."""
    class_place: int | None = None
    """Tells its score from those of the other classes, where a frame holds them all."""
    all_in_one: bool = False
    """Whether one vector or saved model has the scores of all the classes."""
    edges: tuple[float, ...] = ()
    """The rising upper ends of its score bands."""
    borrows_edges: bool = False
    """Whether those were written for the lead model."""
    cutoffs: tuple[float, ...] = ()
    """The scores that set a list."""

    @property
    def typed_scores(self) -> list[float]:
        """Those that the user typed, to which its own are compared."""
        return sorted({*self.edges, *self.cutoffs})

    def edges_for(self, lowest: float, highest: float) -> tuple[float, ...]:
        """Given the range of its scores. There are none if the lead model's edges are plainly of another scale."""
        if not self.borrows_edges:
            return self.edges
        both_or_neither_are_shares = (0 <= lowest <= highest <= 1) == (0 <= self.edges[0] <= self.edges[-1] <= 1)
        divides = any(lowest <= edge < highest for edge in self.edges)
        return self.edges if both_or_neither_are_shares and divides else ()

    @property
    def column(self) -> str:
        """Our name for its score."""
        name = Role.SCORE.of(self.index)
        return name if self.class_place is None else f"{name}_{self.class_place}"

    @property
    def times_column(self) -> str:
        return Role.TIMES.of(self.index)

    @property
    def list_column(self) -> str:
        """What its list goes by."""
        return Role.PRODUCT.of(self.index) if self.times else self.column

    @property
    def sign(self) -> float:
        """Makes a score into a key, of which the likeliest row has the smallest."""
        return -1.0 if self.likeliest == "high" else 1.0

    def key(self, *setting: str) -> Key:
        """Where one of its settings stands in the config."""
        return ("models", self.index, *setting)

    def score_wants(self) -> dict[str, Want]:
        """The columns that hold its scores. A saved model has none."""
        wanted = {}
        if self.score:
            wanted[self.column] = Want(self.score, "number", self.key("score"), Role.SCORE, self.index)
        if self.predicted:
            want = Want(self.predicted, "label", self.key("predicted"), Role.PREDICTED, self.index)
            wanted[Role.PREDICTED.of(self.index)] = want
        return wanted

    def times_wants(self) -> dict[str, Want]:
        if not self.times:
            return {}
        return {self.times_column: Want(self.times, "number", self.key("times"), Role.TIMES, self.index)}


def plan_model(model: Model, index: int, outcome: Outcome) -> ModelPlan:
    """`by_class` gives the column or the entry of the outcome to find."""
    score, classes = model.score, model.class_
    if model.by_class and not outcome.classes:
        named = [fold_flag(label) for label in outcome.positive or ["yes"]]
        choices = {fold_flag(label): choice for label, choice in model.by_class.items()}
        if not set(named) <= choices.keys():
            raise positive_needed(list(model.by_class))
        chosen = [choices[label] for label in named]
        if score or model.file or model.mlflow:
            classes = chosen
        elif len(chosen) == 1:
            score = chosen[0]
        else:
            text = "takes one positive outcome. Add up the columns of several, and name that in `score`."
            raise InputError(text, ("models", index, "by_class"))
    return ModelPlan(
        index=index,
        name=model.name,
        score=score,
        classes=classes,
        predicted=model.predicted,
        likeliest=model.likeliest,
        times=model.times,
        version=model.version,
        predictions=model.predictions,
        saved=model if model.file or model.mlflow else None,
        by_class=model.scores or model.by_class,
        edges=tuple(model.bins or ()),
    )


def with_fixed_scores(models: list[ModelPlan], bins: int | list[float], cutoffs: Sequence[float]) -> list[ModelPlan]:
    """The report's bands go to the lead model, and to the others that rank the same way and have none of their own."""
    lead, *others = models
    edges = () if isinstance(bins, int) else tuple(bins)
    planned = [replace(lead, edges=lead.edges or edges, cutoffs=tuple(cutoffs))]
    for model in others:
        borrows = edges and not model.edges and (model.likeliest, model.times) == (lead.likeliest, lead.times)
        planned.append(replace(model, edges=edges, borrows_edges=True) if borrows else model)
    return planned


def positive_needed(classes: Sequence[str], otherwise: str = "") -> InputError:
    text = f"the model's classes are {listing(map(quoted, classes))}. Set outcome.positive to the one to find"
    return InputError(f"{text}{otherwise}.", ("outcome", "positive"))
