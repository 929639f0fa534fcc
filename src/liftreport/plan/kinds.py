"""Kinds of outcome. Each declares what is read, summed, compared and said; no stage asks which kind it has."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

import narwhals as nw

from liftreport.config.inputs import Outcome
from liftreport.plan.columns import Kind, Role
from liftreport.plan.yes_or_no import Class, classify

Topic = Literal[
    "ranking", "effect", "uplift", "value", "models", "probabilities", "segments", "money", "periods", "data"
]
"""A group of the rules that write notes."""


class OutcomeKind(NamedTuple):
    read_as: Kind
    label: nw.Expr | None
    """Turns the outcome column into a few labels, unless it holds labels already."""
    classify: Callable[[Mapping[Any, float], Outcome], dict[Any, Class]]
    """Which side of the ranking each label is on, given how many rows have it."""
    sums: tuple[Role, ...]
    """The ranking's named sums that the outcome fills, beside the weights that every ranking has."""
    metrics: tuple[str, ...]
    """What models are compared by: names in `METRICS`."""
    topics: tuple[Topic, ...]


YES_OR_NO = OutcomeKind(
    read_as="label",
    label=None,
    classify=classify,
    sums=(),
    metrics=("auc", "gain"),
    topics=("ranking", "effect", "value", "models", "probabilities", "segments", "money", "periods", "data"),
)
EXPERIMENT = YES_OR_NO._replace(topics=("effect", "uplift", "money", "periods", "data"))
"""The same outcome, where what counts is how contact changes it."""
