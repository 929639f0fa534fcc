"""A loss keeps its minus sign, and a range of shares its two ends, on the screen and in the PDF."""

import re

_MARKUP = r"<(script|style|svg|title|select)\b.*?</\1>|<[^>]*>"
_LOSS, _RANGE = r"−[^\w\s<&]\d[\d.,]*(?<=\d)", r"\d[\d.,]*\xa0?%–\d[\d.,]*\xa0?%"
_MARKUP_OR_NUMBER = re.compile(rf"{_MARKUP}|(?P<number>{_LOSS}|{_RANGE})", re.DOTALL)


def with_losses_whole(html: str) -> str:
    """A line may break after the minus of −$5,000, which would leave a loss looking like a profit."""
    return _MARKUP_OR_NUMBER.sub(lambda found: f"<bdi>{found[0]}</bdi>" if found["number"] else found[0], html)
