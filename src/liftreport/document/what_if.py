"""Every text and point that the HTML's slider can show, so that the script only looks them up."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from liftreport.notes.finding import ends_apart
from liftreport.notes.voice import Voice, nominal_depth, top_depth
from liftreport.results.effect import Uplift
from liftreport.results.ranking import Curve, Evaluation, SegmentValue
from liftreport.results.whole import Results
from liftreport.stats.ranking import Array


class _Texts:
    """A sentence is a list of pieces: a text, or the name of a column of one text per depth."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.pool: dict[str, int] = {}

    def sentence(self, key: str, facts: dict[str, Any], columns: dict[str, list[int]]) -> list[Any]:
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

    def _place(self, value: float, form: str) -> int:
        return self.pool.setdefault(self.voice.format(value, form), len(self.pool))


def what_if(results: Results, say: Voice) -> dict[str, Any]:
    """The slider's data: a view for each model and segment value."""
    texts = _Texts(say)
    models = [item.model for item in results.overall]
    segments: list[SegmentValue | None] = [None]
    if results.setup.experiment:
        views = {f"{place}/0": _effect_view(results, item, texts) for place, item in enumerate(results.uplift)}
    else:
        segments = list(dict.fromkeys(item.segment for item in results.evaluations if item.curve))
        views = {
            f"{models.index(item.model)}/{segments.index(item.segment)}": _view(results, item, item.curve, texts)
            for item in results.evaluations
            if item.curve
        }
    names = [say("what_if.segment_value", column=s.name, segment=s) if s else say("what_if.everyone") for s in segments]
    start = min(max(round(top_depth(results.lead) * 100), 1), 100)
    depths = [say.numbers.percent(percent / 100) for percent in range(1, 101)]
    return {
        "models": models,
        "segments": names,
        "start": start,
        "plan": say.numbers.depth(top_depth(results.lead)),
        "depths": depths,
        "views": views,
        "texts": list(texts.pool),
    }


def _view(results: Results, item: Evaluation, curve: Curve, texts: _Texts) -> dict[str, Any]:
    depths = [nominal_depth(percent / 100, depth) for percent, depth in enumerate(curve.depth.tolist(), 1)]
    by_value = bool(item.times) and curve.value_gain is not None
    gain, low, high = curve.band(by_value=by_value)
    of_value = "_of_value" if by_value else ""
    series = {
        "gain": gain,
        "lift": gain / curve.depth,
        "rate": np.minimum(curve.positives / curve.rows, 1),
        "listed": curve.rows,
        "found": curve.positives,
        "at_random": curve.rows * item.base_rate,
    }
    facts: dict[str, Any] = {name: values.tolist() for name, values in series.items()}
    ranges = list(map(ends_apart, low.tolist(), high.tolist()))
    facts |= {end: [each[end] for each in ranges] for end in ("low", "high")}
    facts |= {"depth": depths, "base": item.base_rate, "total": item.positives, "rows": item.rows, "model": item.model}
    facts |= {"segment": item.segment, "column": item.segment and item.segment.name}
    headline = "what_if.headline" if item.segment else "note.headline"
    keys = {
        "headline": f"{headline}.value" if by_value else headline,
        "summary": "what_if.summary" if item.judged else "what_if.summary.few",
        "mark": "chart.top_gain",
        "alt": f"chart.gain{of_value}.alt",
    }
    for place, name in enumerate((f"gain{of_value}", f"lift{of_value}", "rate", "found")):
        keys |= {f"value{place}": f"tile.{name}.value", f"label{place}": f"tile.{name}"}
    if item is results.lead:
        _add_money(results, keys, facts)
    points = {"x": curve.depth, "y": gain, "low": low, "high": high}
    return _filled(texts, keys, facts, points) | {"base": None if by_value else round(item.base_rate * 1000)}


def _effect_view(results: Results, item: Uplift, texts: _Texts) -> dict[str, Any]:
    curve, sign, aim = item.curve, results.good_sign, results.setup.aim
    extra, (low, high) = curve.extra * sign, np.sort([curve.low * sign, curve.high * sign], axis=0)
    series = {"n": extra, "low": low, "high": high, "contacted": curve.contacted_rate, "holdout": curve.holdout_rate}
    facts: dict[str, Any] = {name: _where(curve.has_enough, values.tolist()) for name, values in series.items()}
    facts |= {"listed": curve.rows.tolist(), "at_random": (curve.depth * extra[-1]).tolist()}
    facts["depth"] = [nominal_depth(percent / 100, depth) for percent, depth in enumerate(curve.depth.tolist(), 1)]
    facts |= {"model": item.model, "rows": float(curve.rows[-1])}
    keys = dict.fromkeys(("headline", "alt"), f"note.headline.{aim}")
    keys |= {"summary": f"what_if.summary.{aim}", "mark": "chart.top_extra"}
    for place, name in enumerate((f"tile.{aim}", "what_if.at_random", "tile.rates", "tile.listed")):
        keys |= {f"value{place}": f"{name}.value", f"label{place}": name}
    if item is results.uplift[0]:
        _add_money(results, keys, facts)
    points = {"y": extra, "low": low, "high": high}
    points = {"x": curve.depth, **{name: values * curve.has_enough for name, values in points.items()}}
    return _filled(texts, keys, facts, points) | {"base": None}


def _where(shown: Iterable[Any], values: list[float]) -> list[float | None]:
    return [value if is_shown else None for is_shown, value in zip(shown, values, strict=True)]


def _add_money(results: Results, keys: dict[str, str], facts: dict[str, Any]) -> None:
    """In place of the last tile."""
    if money := results.campaign:
        keys |= {
            "value3": "what_if.net.value",
            "label3": "what_if.net" if money.budget is None else "what_if.net.budget",
        }
        nets = _where((plan.depth >= money.shortest for plan in money.curve), [plan.net for plan in money.curve])
        facts |= {"net": nets, "cost": [plan.cost for plan in money.curve], "budget": money.budget}


def _filled(texts: _Texts, keys: dict[str, str], facts: dict[str, Any], points: dict[str, Array]) -> dict[str, Any]:
    columns: dict[str, list[int]] = {}
    return {
        "slots": {slot: texts.sentence(key, facts, columns) for slot, key in keys.items()},
        "columns": columns,
        **{name: np.rint(values * 1000).astype(int).tolist() for name, values in points.items()},  # in thousandths
    }
