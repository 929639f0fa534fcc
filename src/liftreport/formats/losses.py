"""A loss keeps its minus sign, and a range its two ends, on the screen and in the PDF."""

import re

_MARKUP_OR_LOSS = re.compile(
    r"<(script|style|svg|title|select)\b.*?</\1>|<[^>]*>|(?P<loss>−[^\w\s<&]\d[\d.,]*(?<=\d)|\d[\d.,]*\xa0?%–\d[\d.,]*\xa0?%)", re.DOTALL
)


def with_losses_whole(html: str) -> str:
    """A line may break after the minus of −$5,000, which would leave a loss looking like a profit."""
    return _MARKUP_OR_LOSS.sub(lambda found: f"<bdi>{found[0]}</bdi>" if found["loss"] else found[0], html)
