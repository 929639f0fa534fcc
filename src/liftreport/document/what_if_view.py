"""What the slider shows of one model on one set of rows, and how that is packed for the script."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from liftreport.notes.voice import Voice
from liftreport.stats.ranking import Array


@dataclass
class View:
    messages: dict[str, str]
    """The message that fills each slot of the page."""
    facts: dict[str, Any]
    """For those messages. A list has a value for each percent of depth."""
    points: dict[str, Array]
    """The curve's x, y, low and high; and for an amount, the y of a perfect model."""
    base: float | None = None
    """The depth at which a perfect model has reached all, if the chart shows one."""
    troubles: dict[str, Array] = field(default_factory=dict)
    """For each kind, the depths that have it."""

    def warn(self, trouble: str, where: Array) -> None:
        """At these depths, the page shows the trouble's badge and sentence."""
        if where.any():
            self.troubles[trouble] = where
            self.messages[trouble] = f"what_if.{trouble}"

    def tile(self, place: int, name: str) -> None:
        self.messages |= {f"value{place}": f"{name}.value", f"label{place}": name}


def only_where(shown: Iterable[Any], values: Array) -> list[float | None]:
    """A fact that has no value at some depths."""
    return [value if is_shown else None for is_shown, value in zip(shown, values.tolist(), strict=True)]


class Packer:
    """Writes each figure once, into a pool of texts that all views share."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.pool: dict[str, int] = {}
        self._places: dict[tuple[Any, str], int] = {}

    def pack(self, view: View) -> dict[str, Any]:
        """A slot is a list of pieces: a text, or the name of a column that has a place in the pool for each depth."""
        columns: dict[str, list[int]] = {}
        return {
            "slots": {slot: self._pieces(key, view.facts, columns) for slot, key in view.messages.items()},
            "columns": columns,
            "troubles": {name: "".join("01"[each] for each in at.tolist()) for name, at in view.troubles.items()},
            "base": view.base and round(view.base * 1000, 1),  # in thousandths, as the points are
            **{name: np.rint(values * 1000).astype(int).tolist() for name, values in view.points.items()},
        }

    def _pieces(self, key: str, facts: dict[str, Any], columns: dict[str, list[int]]) -> list[Any]:
        pieces: list[Any] = []
        for text, name, form in self.voice.pieces(key):
            pieces.append(text)
            if name and isinstance(values := facts.get(name), list):
                if (column := f"{name}:{form}") not in columns:
                    columns[column] = [self._place(value, form) for value in values]
                pieces.append([column])
            elif name:
                pieces.append(self.voice.format(facts[name] if name in facts else self.voice.nouns[name], form))
        return [piece for piece in pieces if piece]

    def _place(self, value: Any, form: str) -> int:
        if (value, form) not in self._places:
            self._places[value, form] = self.pool.setdefault(self.voice.format(value, form), len(self.pool))
        return self._places[value, form]
