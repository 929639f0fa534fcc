"""What a chart shows, in the units of its data."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

Role = Literal["model", "random", "ceiling", "fold"]

MOST_SERIES = 8
"""So many lines of one chart can be told apart."""


@dataclass(frozen=True)
class Axis:
    """The range to show, and how to write a tick. With neither `names` nor `write` it has no ticks."""

    label: str
    low: float
    high: float
    names: list[str] = field(default_factory=list)
    """Of the categories, which stand at 1, 2, 3 and so on."""
    write: Callable[[float], str] | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Line:
    x: list[float]
    y: list[float]
    label: str = ""
    role: Role = "model"
    series: int = 0
    """Which model's colour and dashes."""
    band: tuple[list[float], list[float]] | None = None
    dots: bool = False


@dataclass(frozen=True)
class Bar:
    x: float
    y: float
    label: str = ""
    tone: Literal["strong", "light", "grey"] = "light"
    width: float = 0.72
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Mark:
    x: float
    y: float
    label: str
    strong: bool = True


@dataclass(frozen=True)
class Chart:
    title: str
    alt: str
    x: Axis
    y: Axis
    lines: list[Line] = field(default_factory=list)
    bars: list[Bar] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    legend: dict[str, str] = field(default_factory=dict)
    """A name for each tone of bar."""
    height: float = 160
    """In points, without the legend."""
    half: bool = False
    """Whether two stand side by side."""
    name: str = field(default="", compare=False)
    """What `Report.plot` and its file call it, in any language. Default: the name that places its section."""


def value_axis(label: str, values: Iterable[float], write: Callable[[float], str], *, zero: bool = True) -> Axis:
    """An axis that covers the values, and with `zero` also 0."""
    values = [*values, 0.0] if zero else list(values)
    low, high = min(values), max(values)
    return Axis(label, low, high if high > low else low + (abs(low) or 1.0), write=write)


def category_axis(label: str, names: list[str]) -> Axis:
    """The first name stands at 1."""
    return Axis(label, 0.4, len(names) + 0.6, names)


def paired_bar(place: int, tone: str, y: float, interval: tuple[float, float] | None = None) -> Bar:
    """One of two bars at a place: the grey one on the left, or the strong one on the right."""
    if tone == "grey":
        return Bar(place - 0.19, y, tone="grey", width=0.36, interval=interval)
    return Bar(place + 0.19, y, tone="strong", width=0.36, interval=interval)
