"""Which of the outcome column's values are positive."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from liftreport.base.errors import InputError, listing, quoted, tallied
from liftreport.base.labels import NO, YES, as_text, fold, fold_flag, is_missing
from liftreport.base.spellings import Spellings
from liftreport.config.inputs import Outcome

Class = Literal["positive", "negative", "blank", "other"]

AMOUNTS = (
    "If these are amounts, write `kind: amount` under `outcome` to rank by how much, "
    "or `above: 0` to count the rows over a number as the positives."
)
_NUMBER = r"[-−+(]?\s?[$€£¥]?\s?-?[\d.,' ]*\d(e[-+]?\d+)?\s?[$€£¥)]?"
_LETTERS = ({"y": "yes", "n": "no"}, {"t": "true", "f": "false"})


def classify(counts: Mapping[Any, float], outcome: Outcome) -> dict[Any, Class]:
    """The class of each stored value. Never guesses: an unclear outcome stops the run."""
    rest = [fold(value) for value in outcome.negative or ()] == ["rest"]
    named = [*(outcome.positive or ()), *(() if rest else outcome.negative or ())]
    spelt = set(map(fold, named))
    known = [value for value in counts if not is_missing(value) or fold(value) in spelt]
    flags = _are_flags(known, named)
    spellings = Spellings(known)

    def form(value: Any) -> str:
        """Of a stored value."""
        if flags:
            return "1" if fold(value) in YES else "0"
        return (
            fold_flag(value) if spellings.forms[value] in YES + NO and len(fold(value)) > 1 else spellings.forms[value]
        )

    def forms_named(names: Iterable[str]) -> set[str]:
        if flags:
            return set(map(form, names))
        # A name that no row has keeps a form of its own.
        return {each for name in names for each in list(map(form, spellings.named(name, flags=True))) or [quoted(name)]}

    forms = Counter[str]()
    spelling: dict[str, str] = {}
    for value in sorted(known, key=lambda value: (-counts[value], as_text(value))):
        forms[form(value)] += round(counts[value])
        spelling.setdefault(form(value), as_text(value))
    column = f"column {quoted(outcome.column)}"
    if not forms:
        raise InputError(f"{column} is blank in every row. A report needs known outcomes.", ("outcome",))
    found = f"{column} holds " + listing(tallied(spelling[f], n) for f, n in forms.most_common())
    if forms.keys() == {"0", "1", total := str(forms["1"])} and len(forms) == 3 and forms[total] == 1:
        raise InputError(f"{found}. The {total} is the sum of the others: delete the totals row.", ("outcome",))
    if not named and _are_amounts(list(forms)):
        raise InputError(f"{found}. {AMOUNTS}", ("outcome",))
    positive = forms_named(outcome.positive or ())
    negative = set() if rest else forms_named(outcome.negative or ())
    if not positive and not set(forms) - negative <= {"1", "0"}:
        more = ", and outcome.negative to the others or to `rest`" if len(forms) > 2 else ""
        counted = f" {AMOUNTS}" if more and _are_amounts(list(forms), fewest=3) else ""
        raise InputError(f"{found}. Set outcome.positive to the value to find{more}.{counted}", ("outcome", "positive"))
    positive = positive or {"1"}
    if positive & negative:
        raise InputError("a value cannot be both positive and negative.", ("outcome", "negative"))
    if outcome.positive and not positive & set(forms):
        raise InputError(f"no row has {listing(map(quoted, outcome.positive))}: {found}.", ("outcome", "positive"))
    if not (negative or rest) and len(set(forms) - positive) > 1:
        raise InputError(
            f"{found}. Set outcome.negative to the negative values, or to `rest`.", ("outcome", "negative")
        )
    if rest:
        spellings.check_named([value for value in known if form(value) in positive], outcome.column, ("outcome",))
    if not (flags or negative):
        _check_blanks([value for value in counts if value not in spellings.forms], outcome, rest)
    negative = negative or set(forms) - positive
    classes: dict[Any, Class] = dict.fromkeys(counts, "blank")
    for value in known:
        classes[value] = "positive" if form(value) in positive else "negative" if form(value) in negative else "other"
    return classes


def _are_amounts(forms: list[str], fewest: int = 13) -> bool:
    """Whether the values are numbers, with or without a currency, and too many for codes."""
    return len(forms) >= fewest and all(re.fullmatch(_NUMBER, form) for form in forms[:200])


def _are_flags(stored: Iterable[Any], named: Iterable[str]) -> bool:
    """Whether every value says yes or no. T, N and F together do not, and nor does an N beside 1 and 0."""
    held = set(map(fold, stored))
    used = held | set(map(fold, named))
    pairs = [pair for pair in _LETTERS if used & pair.keys()]
    if not used <= {*YES, *NO} or len(pairs) > 1:
        return False
    for pair in pairs:
        letters = held & pair.keys()
        if len(letters) == 1 and held != letters and not held.intersection(pair.values()):
            return False
    return True


def _check_blanks(blanks: Iterable[Any], outcome: Outcome, rest: bool) -> None:
    """Among outcomes such as Bought and Clicked, None may be one more, and so may NA among several."""
    doubtful = ("none", "nil", "na") if rest else ("none", "nil")
    if words := sorted(as_text(value) for value in blanks if fold(value) in doubtful):
        raise InputError(
            f"{quoted(words[0])} in column {quoted(outcome.column)} may be an outcome or a blank. List the negative "
            "values in outcome.negative: with it to count those rows, or without it to leave them out.",
            ("outcome", "negative"),
        )
