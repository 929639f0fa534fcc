"""What a column's name suggests. A name only ever backs up what the data shows."""

import re
from collections.abc import Sequence
from functools import lru_cache

from liftreport.base.labels import fold, fold_flag

OUTCOME = (
    r"churn\w*|target|label|outcome|y|truth|actual|observed|status|respon\w+|default\w*|conver\w+|purchased?|bought"
    r"|survived|exited|fraud\w*|bad|class|event|cancel\w*|left|lapsed?|attrit\w*|renewed|retained|subscribed|clicked"
    r"|accepted|donated"
)
PROBABILITY = r"prob|probs|proba|probabilit\w+|propensity|likelihood|confidence|phat|p"
PREDICTION = r"pred|preds|predict|predicted|predictions?|scored|yhat|hat|pgr"
SCORE = rf"scores?|risk|logit|{PROBABILITY}|{PREDICTION}"
_FILLERS = {"is", "has", "did", "flag", "ind", "yn"}


@lru_cache(maxsize=10_000)
def words(name: str) -> frozenset[str]:
    """The words of a name.

    >>> sorted(words("customerID")), sorted(words("P (left=1)"))
    (['customer', 'id'], ['left', 'p'])
    """
    return frozenset(re.findall(r"[^\W\d_]+", re.sub(r"([a-z])([A-Z])", r"\1 \2", name).lower()))


def has_word(name: str, pattern: str) -> bool:
    """Whether one of the name's words matches."""
    return any(re.fullmatch(pattern, word) for word in words(name))


def is_prediction(name: str) -> bool:
    """By a word, or by a prefix: SAS writes I_ and U_, SPSS Modeler $R- and the like."""
    return has_word(name, PREDICTION) or bool(re.match(r"[IU]_|_INTO_|\$[A-Z]+\d?-", name))


def is_prediction_beside(name: str, confidence: str) -> bool:
    """Beside a confidence, "Label" counts too: PyCaret 2 writes Label and Score."""
    return is_prediction(name) or (name, confidence) == ("Label", "Score")


def is_score(name: str) -> bool:
    """By a word, or by a prefix: SPSS writes PRE_1, and SPSS Modeler $RRP- and the like."""
    return has_word(name, SCORE) or bool(re.match(r"PRE_\d|\$[A-Z]+\d?-", name))


def is_outcome(name: str) -> bool:
    return has_word(name, OUTCOME) and not is_prediction(name)


def is_only_outcome(name: str) -> bool:
    """True of "is_churned", but not of "churned_before"."""
    own = words(name) - _FILLERS
    return bool(own) and all(re.fullmatch(OUTCOME, word) for word in own)


def mentions(score: str, outcome: str) -> bool:
    """Whether a score's name holds an outcome's, give or take the ending.

    >>> mentions("churn_probability", "is_churned"), mentions("churn_probability", "churn_reason")
    (True, False)
    """

    def alike(one: str, two: str) -> bool:
        short, long = sorted((one, two), key=len)
        return short == long or (len(short) >= 4 and long.startswith(short) and len(long) - len(short) <= 3)

    own = words(outcome) - _FILLERS
    return bool(own) and all(any(alike(word, other) for other in words(score)) for word in own)


def class_in_name(name: str, classes: Sequence[str]) -> str | None:
    """The class that a column's name ends with, or else the only one that it holds.

    >>> class_in_name("P (left=1)", ["No", "Yes"]), class_in_name(".pred_not_left", ["left", "not left"])
    ('Yes', 'not left')
    >>> class_in_name("stay_probability", ["stay", "leave"]), class_in_name("p10", ["0", "1"])
    ('stay', None)
    """
    parts = _parts(name)
    ending = [label for label in classes if (own := _parts(label)) and parts[-len(own) :] == own]
    within = [label for label in classes if (own := _parts(label)) and set(own) <= set(parts)]
    if ending:
        return max(ending, key=len)
    return within[0] if len(within) == 1 else None


def classes_in_names(names: Sequence[str], classes: Sequence[str]) -> dict[str, str]:
    """The name of each class's column, if the names hold every class once. Otherwise nothing."""
    found = {label: name for name in names if (label := class_in_name(name, classes))}
    return found if set(found) == set(classes) and len(found) == len(names) else {}


def _parts(text: str) -> list[str]:
    spaced = fold(re.sub(r"([a-z])([A-Z])", r"\1 \2", text))
    return [fold_flag(part) for part in re.findall(r"[^\W\d_]+|\d+(?:\.0\b)?", spaced)]
