"""A column's name as a sentence can hold it."""

import re

_WORD_START = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")


def plain_name(column: str) -> str:
    """Words in place of underscores and humps. A name that has a space was written for people, and stays.

    >>> [plain_name(name) for name in ("usual_margin", "InternetService", "customerID", "TENURE_MONTHS", "CLV")]
    ['usual margin', 'Internet service', 'customer ID', 'tenure months', 'CLV']
    >>> plain_name("PayPal user"), plain_name("eBay"), plain_name("_")
    ('PayPal user', 'eBay', '_')
    """
    words = _WORD_START.sub("_", column).replace("_", " ").split()
    if " " in column or len(words) < 2:
        return column
    if column.isupper():
        return " ".join(words).lower()
    return " ".join([words[0], *(word if word.isupper() else word.lower() for word in words[1:])])


def capital(text: str) -> str:
    """For the start of a sentence. The other letters stay as they are."""
    return text[:1].upper() + text[1:]
