"""Which settings go with `outcome.classes`, and which need it."""

from collections.abc import Iterator

from liftreport.base.errors import Key, Problem, listing, quoted, suggest
from liftreport.base.labels import fold, fold_flag
from liftreport.config.decisions import Gate
from liftreport.config.inputs import CLASS_MARK, Model, Outcome

NEEDS_CLASSES = "needs `outcome.classes`: a list of the classes, or `all`."
ONE_AT_A_TIME = "Report on one class at a time, with `outcome.positive` and `negative: rest`."
REFUSED = {
    "campaign": f"each class has its own costs and value, and a campaign has one of each. {ONE_AT_A_TIME}",
    "control": f"the rows do not say which class each contact offered. {ONE_AT_A_TIME}",
    "population_rate": "one rate cannot undo the sampling of several classes. Give each row a `data.weight`.",
    "positive": "each class is the positive in its turn. Remove this.",
    "kind": "an amount has no classes. Remove one of the two.",
    "above": "this makes a single yes or no of a number. Remove one of the two.",
    "vocabulary": f"credit has no words for offers and products. {ONE_AT_A_TIME}",
    "class": "this names one class. To say what the model calls each of them, use `by_class`.",
    "top": "one score would give each class a list of another length. Give a share, or a number of rows.",
    "predicted": "a confidence gives the score of one class only. Export a score for each.",
    "times": f"one value for every class cannot say which offer is worth most. {ONE_AT_A_TIME}",
}
"""Why each setting does not go with several classes."""


def class_conflicts(
    outcome: Outcome, models: list[Model], gates: list[Gate], others: dict[Key, object]
) -> Iterator[Problem]:
    """`others` are the settings of other sections that are named in `REFUSED`, by their places."""
    if not outcome.classes:
        for index, model in enumerate(models):
            if model.scores or CLASS_MARK in (model.score or ""):
                yield Problem(NEEDS_CLASSES, ("models", index, "scores" if model.scores else "score"))
        yield from (Problem(NEEDS_CLASSES, ("gates", i, "class")) for i, gate in enumerate(gates) if gate.class_)
        return
    given = others | {("outcome", name): getattr(outcome, name) for name in ("positive", "population_rate")}
    given |= {("outcome", "kind"): outcome.kind == "amount", ("outcome", "above"): outcome.above is not None}
    for index, model in enumerate(models):
        own = {"class": model.class_, "predicted": model.predicted, "times": model.times}
        given |= {("models", index, name): value for name, value in own.items()}
    for key, value in given.items():
        if value:
            yield Problem(f"does not go with `outcome.classes`: {REFUSED[str(key[-1])]}", key)
    if not outcome.all_classes:
        entries = [model.scores or model.by_class for model in models]
        yield from unknown_classes(outcome.classes, entries, [gate.class_ for gate in gates])
    elif [fold(value) for value in outcome.negative or ()] == ["rest"]:
        yield Problem("with `classes: all` there is no rest. List the values here.", ("outcome", "negative"))


def unknown_classes(
    names: list[str], entries: list[dict[str, str] | None], gated: list[str | None]
) -> Iterator[Problem]:
    """The models whose `entries` lack one of these classes, and the gates that name another."""
    for index, given in enumerate(entries):
        if missing := [name for name in names if find_class(name, list(given or names)) is None]:
            yield Problem(
                f"has no entry for {listing(map(quoted, missing))}. Every class needs one.", ("models", index)
            )
    for index, name in enumerate(gated):
        if name and find_class(name, names) is None:
            yield Problem(f"no class {quoted(name)}. {suggest(name, names)}", ("gates", index, "class"))


def find_class(name: str, names: list[str]) -> str | None:
    """The one of `names` that is meant: as typed, or else the only one that is spelt alike.

    >>> find_class("gold", ["Gold", "Silver"]), find_class("a", ["A", "a"]), find_class("b", ["A"])
    ('Gold', 'a', None)
    """
    alike = [name] if name in names else [each for each in names if fold_flag(each) == fold_flag(name)]
    return alike[0] if len(alike) == 1 else None
