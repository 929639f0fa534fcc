"""Kinds of outcome. Each declares what is read, summed, compared and said; no stage asks which kind it has."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

import narwhals as nw

from liftreport.config.inputs import Outcome
from liftreport.plan.columns import Kind
from liftreport.plan.yes_or_no import Class, classify

Topic = Literal[
    "ranking", "effect", "uplift", "value", "models", "probabilities", "segments", "money", "periods", "data", "classes"
]
"""A group of the rules that write notes."""


class OutcomeKind(NamedTuple):
    read_as: Kind
    label: nw.Expr | None
    """Turns the outcome column into a few labels, unless it holds labels already."""
    classify: Callable[[Mapping[Any, float], Outcome], dict[Any, Class]]
    """Which side of the ranking each label is on, given how many rows have it."""
    metrics: tuple[str, ...]
    """What models are compared by: names in `METRICS`."""
    topics: tuple[Topic, ...]
    is_summed: bool = False
    """Whether rankings sum the outcome itself, in place of counting positives. Then no row needs to be a negative."""
    vocabularies: tuple[str, ...] = ()
    """The messages that reword the usual ones."""


YES_OR_NO = OutcomeKind(
    read_as="label",
    label=None,
    classify=classify,
    metrics=("auc", "gain"),
    topics=("ranking", "effect", "value", "models", "probabilities", "segments", "money", "periods", "data"),
)
_SIDES: dict[Any, Class] = {True: "positive", False: "negative", None: "blank"}
AMOUNT = YES_OR_NO._replace(
    read_as="number",
    label=nw.col("outcome") != 0,
    classify=lambda counts, outcome: {label: _SIDES[label] for label in counts},
    metrics=("gini", "gain"),
    is_summed=True,
    vocabularies=("amount",),
)
CLASSES = YES_OR_NO._replace(topics=("classes", "data"), vocabularies=("classes",))
"""Several outcomes. `plan/classes.py` makes a yes-or-no outcome of each."""
EXPERIMENT_TOPICS: tuple[Topic, ...] = ("effect", "uplift", "money", "periods", "data")
"""Where what counts is how contact changes the outcome."""


def kind_of(outcome: Outcome, *, experiment: bool) -> OutcomeKind:
    if outcome.classes:
        return CLASSES
    kind = AMOUNT if outcome.kind == "amount" else YES_OR_NO
    if outcome.above is not None:
        kind = kind._replace(read_as="number", label=nw.col("outcome") > outcome.above, classify=AMOUNT.classify)
    if outcome.exposure:
        kind = kind._replace(vocabularies=(*kind.vocabularies, "exposure"))
    return kind._replace(topics=EXPERIMENT_TOPICS) if experiment else kind
