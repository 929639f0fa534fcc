"""What pointing at a chart shows: at each place along it, the value of every line and bar there."""

from dataclasses import dataclass, field

import numpy as np

from liftreport.document.charts import Axis, Chart, Line
from liftreport.notes.voice import Voice


@dataclass(frozen=True)
class Reading:
    y: float
    text: str
    range: str = ""


@dataclass(frozen=True)
class Series:
    name: str
    look: Line | str
    """The line, or the tone of the bars."""
    readings: dict[float, Reading] = field(default_factory=dict)
    """By place."""


def places_of(chart: Chart, say: Voice) -> dict[float, str]:
    """From left to right, each place that has a value, and what the axis calls it."""
    if chart.x.names:
        return {float(place): name for place, name in enumerate(chart.x.names, 1)}
    places = [x for line in chart.lines if line.role == "model" for x in line.x] + [bar.x for bar in chart.bars]
    return {x: _written(x, chart.x, say) for x in sorted(set(map(_place, places)))}


def series_of(chart: Chart, places: list[float], say: Voice) -> list[Series]:
    """A level line, such as the overall rate, is left out: its label gives its value."""
    models = [_measured(line, chart.y, say) for line in chart.lines if line.role == "model"]
    references = [line for line in chart.lines if line.role != "model" and len(set(line.y)) > 1]
    return [*_bars(chart, say), *models, *(_reference(line, places, chart.y, say) for line in references)]


def _place(x: float) -> float:
    """Without the noise that would make one place two."""
    return float(f"{x:.9g}")


def _written(value: float, axis: Axis, say: Voice) -> str:
    """As the axis writes its ticks, with three significant digits. Only money loses digits of a whole number."""
    if axis.write == say.numbers.price:
        return say.numbers.money(value)
    write = axis.write or say.numbers.exact
    return write(round(value) if abs(value) >= 100 else float(f"{round(value, 12):.3g}"))


def _reading(y: float, ends: tuple[float, float] | None, axis: Axis, say: Voice) -> Reading:
    text = _written(y, axis, say)
    if not ends or ends[0] == ends[1]:
        return Reading(y, text)
    low, high = (_written(end, axis, say) for end in ends)
    return Reading(y, text, say("range.signed" if min(ends) < 0 else "range", low=low, high=high))


def _measured(line: Line, axis: Axis, say: Voice) -> Series:
    """Only where the line has a point."""
    ends = list(zip(*line.band, strict=True)) if line.band else [None] * len(line.x)
    points = zip(line.x, line.y, ends, strict=True)
    return Series(line.label, line, {_place(x): _reading(y, band, axis, say) for x, y, band in points})


def _reference(line: Line, places: list[float], axis: Axis, say: Voice) -> Series:
    within = [x for x in places if _place(line.x[0]) <= x <= _place(line.x[-1])]
    heights = np.interp(within, line.x, line.y).tolist()
    return Series(line.label, line, {x: _reading(y, None, axis, say) for x, y in zip(within, heights, strict=True)})


def _bars(chart: Chart, say: Voice) -> list[Series]:
    """One series, or one for each entry of the legend."""
    found: dict[str, Series] = {}
    for bar in chart.bars:
        name = chart.legend.get(bar.tone, "")
        reading = _reading(bar.y, bar.interval, chart.y, say)
        series = found.setdefault(name, Series(name, bar.tone if name else "strong"))
        place = float(round(bar.x)) if chart.x.names else _place(bar.x)
        series.readings[place] = Reading(bar.y, bar.label or reading.text, reading.range)
    return list(found.values())
