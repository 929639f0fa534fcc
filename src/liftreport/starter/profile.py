"""The columns that tell most about who is on the list. Never one that names or reaches a person."""

import numpy as np

from liftreport.evidence import names
from liftreport.evidence.sample import SampledColumn
from liftreport.starter.segments import ranked_columns
from liftreport.stats.ranking import Array

MOST_TRAITS = 8
MOST_VALUES = 50
"""A column of text with more values than this is taken for names, places or free text."""
PERSONAL = (
    r"(first|last|full|given|family|middle|sur|fore|nick|user)_?names?|surname|vorname|nachname|address\w*|addr|street"
    r"|postcode|postal|zip\w*|e?mail|mobile|tel|birth\w*|dob|ssn|iban|passport|ip|comments?|notes?|remarks?|text"
    r"|description|message|feedback"
)
NAMES_OF_THINGS = r"plan|product|tariff|brand|region|country|state|segment|channel|store|category|campaign|package"


def choose_profile(columns: list[SampledColumn], truth: Array, scores: Array | None) -> list[str]:
    """Strongest first."""
    if scores is None:
        return []
    ranked = ranked_columns(columns, truth, scores)
    on_list = [(shares["the list"], name) for name, shares in ranked.items() if "the list" in shares]
    return [name for _, name in sorted(on_list, key=lambda each: -each[0])[:MOST_TRAITS]]


def is_personal(column: SampledColumn) -> bool:
    """By its name, or by what it holds. A yes or no, such as whether somebody has an email address, is not."""
    values, _ = column.categories
    if len(values) <= 2:
        return False
    named = names.has_word(column.name, "name") and not names.has_word(column.name, NAMES_OF_THINGS)
    if named or names.has_word(column.name, PERSONAL):
        return True
    if column.numbers is not None:
        return names.has_word(column.name, "phone|telephone") and not column.values
    return len(values) > MOST_VALUES or bool(
        np.mean(["@" in value or len(value.split()) > 5 for value in values]) > 0.3
    )
