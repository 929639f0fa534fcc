"""Which of the outcome column's values belong to each of several classes."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from liftreport.base.errors import InputError, listing, quoted, tallied
from liftreport.base.labels import as_text, fold, is_missing
from liftreport.base.spellings import Spellings
from liftreport.config.inputs import MAX_CLASSES, Outcome
from liftreport.plan.yes_or_no import Class

KEY = ("outcome", "classes")


def classes_among(counts: Mapping[Any, float], outcome: Outcome) -> list[str]:
    """For `classes: all`: each value that is neither blank nor negative, in its commonest spelling."""
    spellings = Spellings(value for value in counts if not is_missing(value))
    negative = {value for name in outcome.negative or () for value in spellings.named(name, flags=True)}
    names: dict[str, str] = {}
    for value in sorted(spellings.forms.keys() - negative, key=lambda value: (-counts[value], as_text(value))):
        names.setdefault(spellings.forms[value], as_text(value))
    found = listing(map(quoted, names.values()), 5)
    if len(names) > MAX_CLASSES:
        raise InputError(
            f"column {quoted(outcome.column)} holds over {MAX_CLASSES} values, the limit for classes: {found}. "
            "If it is the right column, list the classes to report on, and set `negative: rest`.",
            KEY,
        )
    if len(names) < 2:
        held = f"only the class {found}" if names else "no class"
        raise InputError(f"column {quoted(outcome.column)} holds {held}. It takes at least two.", KEY)
    return list(names.values())


def against_the_rest(name: str, counts: Mapping[Any, float], outcome: Outcome) -> dict[Any, Class]:
    """The side of each stored value, with the class `name` as the positive. An unclear outcome stops the run."""
    classes, rest = outcome.classes or [], [fold(value) for value in outcome.negative or ()] == ["rest"]
    named = [*classes, *(() if rest else outcome.negative or ())]
    spelt = set(map(fold, named))
    spellings = Spellings(value for value in counts if not is_missing(value) or fold(value) in spelt)
    owners: dict[Any, int] = {}
    for place, label in enumerate(named):
        for value in spellings.named(label, flags=True):
            if (first := owners.setdefault(value, place)) != place and first < len(classes):
                text = f"{quoted(named[first])} and {quoted(label)} are one value of column {quoted(outcome.column)}."
                raise InputError(f"{text} Name it once, as a class or as a negative.", KEY)
    unnamed = Counter({value: round(counts[value]) for value in spellings.forms if value not in owners})
    _check_unnamed(unnamed, [label for place, label in enumerate(classes) if place not in owners.values()], outcome)
    if rest:
        spellings.check_named(owners, outcome.column, KEY)
    if rest or not outcome.negative:
        _check_blanks([value for value in counts if value not in spellings.forms], outcome, rest)
    sides: dict[Any, Class] = dict.fromkeys(counts, "blank")
    sides |= dict.fromkeys(unnamed, "negative" if rest else "other")
    return sides | {value: "positive" if named[place] == name else "negative" for value, place in owners.items()}


def _check_unnamed(unnamed: Counter[Any], absent: list[str], outcome: Outcome) -> None:
    """A class that is `absent` may be one that nobody chose, unless the column has values that it could stand for."""
    if not unnamed:
        return
    values = sorted(unnamed, key=lambda value: (-unnamed[value], as_text(value)))
    also = f"column {quoted(outcome.column)} holds {listing(tallied(as_text(each), unnamed[each]) for each in values)}"
    if absent:
        raise InputError(f"no row has {listing(map(quoted, absent))}, but {also}. Spell each class as it does.", KEY)
    if not outcome.negative:
        raise InputError(
            f"beside the classes, {also}. Add each to outcome.classes; or to outcome.negative if those rows chose "
            "none of the classes, which `negative: rest` says of them all.",
            ("outcome", "negative"),
        )


def _check_blanks(blanks: list[Any], outcome: Outcome, rest: bool) -> None:
    doubtful = ("none", "nil", "na") if rest else ("none", "nil")
    if words := sorted(as_text(value) for value in blanks if fold(value) in doubtful):
        raise InputError(
            f"{quoted(words[0])} in column {quoted(outcome.column)} may mean that nothing was chosen, or be a blank. "
            "List it in outcome.negative to count those rows, or exclude them with data.where.",
            ("outcome", "negative"),
        )
