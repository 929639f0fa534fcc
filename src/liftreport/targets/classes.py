"""A list for one of several classes, or by each row's best offer."""

from dataclasses import replace

import narwhals as nw

from liftreport.base.errors import InputError, quoted, suggest
from liftreport.config.classes import NEEDS_CLASSES, find_class
from liftreport.plan.models import ModelPlan
from liftreport.scoring.table import Table
from liftreport.sources.cells.text import literal
from liftreport.sources.frames import fetch
from liftreport.sources.source import Frame
from liftreport.targets.select import draw


def named_class(asked: str | None, names: list[str] | None, *, reasons: bool) -> str | None:
    """The class that --class means."""
    if names and reasons and not asked:
        raise InputError("--reasons: each class has its own. Name one with --class.")
    if not asked:
        return None
    if not names:
        raise InputError(f"--class: {NEEDS_CLASSES}")
    if not (name := find_class(asked, names)):
        raise InputError(f"--class: no class {quoted(asked)}. {suggest(asked, names)}")
    return name


def with_list_score(table: Table, classes: list[ModelPlan], name: str | None) -> tuple[Table, ModelPlan]:
    """The score of the class `name`, or else of each row's best offer. A row needs every class's score to get one."""
    for model in classes:
        if fetch(table.kept.filter(~nw.col(model.column).is_finite()).head(1)):
            raise table.unreadable(model.column)
    own = next((model for model in classes if model.class_ == name), classes[0])
    scores, chosen = [nw.col(model.column) for model in classes], replace(own, class_place=None)
    best = nw.max_horizontal(scores) if own.likeliest == "high" else nw.min_horizontal(scores)
    complete = nw.all_horizontal((~score.is_null() for score in scores), ignore_nulls=False)
    frame = table.frame.with_columns(nw.when(complete).then(nw.col(own.column) if name else best).alias(chosen.column))
    wanted, inputs = dict(table.wanted), dict(table.inputs)
    if own.column in wanted:
        wanted[chosen.column] = wanted[own.column]
    if own.column in inputs:
        inputs[chosen.column] = inputs[own.column]
    return replace(table, frame=frame, wanted=wanted, inputs=inputs), chosen


def with_best_offer(listed: Frame, classes: list[ModelPlan], seed: str) -> Frame:
    """Among classes that share a row's top score, a seeded hash of its id decides."""
    offers = ", ".join(
        f"{{key: {model.column} * {model.sign:.0f} + 0.0, draw: {draw(f'offer/{seed}/{model.class_}')}, "
        f"name: {literal(str(model.class_))}}}"
        for model in classes
    )
    return nw.from_native(listed.to_native().project(f"*, list_sort([{offers}])[1].name AS best_offer"))
