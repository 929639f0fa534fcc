"""Several classes: one plan that reads every class's scores, and for each class a plan of one against the rest."""

import re
from dataclasses import replace
from functools import partial

from liftreport.base.labels import fold
from liftreport.base.stored import digest
from liftreport.config.classes import find_class
from liftreport.config.inputs import CLASS_MARK
from liftreport.plan.class_labels import against_the_rest
from liftreport.plan.columns import Role
from liftreport.plan.kinds import YES_OR_NO
from liftreport.plan.models import ModelPlan
from liftreport.plan.resolve import Plan
from liftreport.plan.stages import Reading


def with_classes(plan: Plan, names: list[str]) -> Plan:
    """Each model stands once for each class. Rows are counted with the first class as the positive."""
    reading = plan.reading
    models = [_for_class(model, place, name) for place, name in enumerate(names) for model in reading.models]
    reading = replace(reading, outcome=reading.outcome.model_copy(update={"classes": names}))
    return replace(plan, reading=_with_models(against_rest(reading, names[0]), models))


def _for_class(model: ModelPlan, place: int, name: str) -> ModelPlan:
    model = replace(model, class_=name, class_place=place)
    choice = model.by_class[str(find_class(name, list(model.by_class)))] if model.by_class else None
    if model.score and CLASS_MARK in model.score:
        return replace(model, score=model.score.replace(CLASS_MARK, name))
    if model.score or model.saved:
        return replace(model, classes=[choice] if choice else None, all_in_one=True)
    return replace(model, score=choice)


def _with_models(reading: Reading, models: list[ModelPlan]) -> Reading:
    columns = {alias: want for alias, want in reading.columns.items() if want.role is not Role.SCORE}
    for model in models:
        if not model.predictions:
            columns |= model.score_wants()
    return replace(reading, models=models, columns=columns, chosen_by=models[0])


def against_rest(reading: Reading, name: str) -> Reading:
    """The same columns, with this class as the positive."""
    return replace(
        reading,
        outcome=reading.outcome.model_copy(update={"positive": [name]}),
        kind=reading.kind._replace(classify=partial(against_the_rest, name)),
    )


def reading_of_class(reading: Reading, name: str) -> Reading:
    """With only this class's scores, under the names that a yes-or-no report has for them."""
    models = [replace(model, class_place=None) for model in reading.models if model.class_ == name]
    return _with_models(against_rest(reading, name), models)


def plan_class(whole: Plan, name: str) -> Plan:
    """A yes-or-no report on one of the classes of a plan `with_classes`."""
    names, reading = whole.reading.outcome.classes or [], reading_of_class(whole.reading, name)
    gates = [gate for gate in whole.measuring.gates if not gate.class_ or find_class(gate.class_, names) == name]
    return replace(
        whole,
        reading=replace(reading, kind=reading.kind._replace(topics=YES_OR_NO.topics)),
        measuring=replace(whole.measuring, models=reading.models, gates=gates),
        setup=replace(whole.setup, class_=name),
        history=whole.history and whole.history / "classes" / _folder(name, names),
        editions=[],
    )


def _folder(name: str, names: list[str]) -> str:
    """Safe on every file system, and the same however the data capitalises the class."""
    form = name if [fold(each) for each in names].count(fold(name)) > 1 else fold(name)
    letters = re.sub(r"[^a-z0-9]+", "-", fold(name))[:40].strip("-")
    return f"{letters or 'class'}-{digest(form.encode())[:8]}"
