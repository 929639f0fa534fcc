"""Keep a line from breaking within a number or a range. what-if.js does the same for the texts that it writes."""

import re

_MARKUP_OR_LOSS = re.compile(
    r"<(script|style|svg|title|select)\b.*?</\1>|<[^>]*>|(?P<loss>−[^\w\s<&]\d[\d.,]*(?<=\d))", re.DOTALL
)
_TILE_LABEL = re.compile(r'(?<=data-slot="label\d">)[^<]+')
_JOINED_WORDS = re.compile(r"[^ ]*[^\W\d]\xa0[^ ]*")


def with_numbers_whole(html: str) -> str:
    """A line may break after the minus of −$5,000, which would leave a loss looking like a profit."""
    html = _TILE_LABEL.sub(lambda label: _JOINED_WORDS.sub(_as_phrase, label[0]), html)
    return _MARKUP_OR_LOSS.sub(lambda found: f"<bdi>{found[0]}</bdi>" if found["loss"] else found[0], html)


def _as_phrase(words: re.Match[str]) -> str:
    """Words that no-break spaces join may be wider than a tile, so they get places to break as a last resort."""
    return '<bdi class="phrase">' + re.sub(r"(?<=[^\W\d]\xa0)", "<wbr>", words[0]) + "</bdi>"
