"""Every text and point that the HTML's slider can show, so that the script only looks them up."""

from math import isclose
from typing import Any

import numpy as np

from liftreport.document.what_if_view import Packer, View, only_where
from liftreport.notes.finding import ends_apart
from liftreport.notes.voice import Voice, nominal_depth, top_depth
from liftreport.results.campaign import Money, Takings
from liftreport.results.effect import Uplift
from liftreport.results.ranking import Curve, Evaluation, SegmentValue
from liftreport.results.whole import Results
from liftreport.stats.money import within_budget
from liftreport.stats.ranking import Array

TROUBLES = {"loss": "unfit", "harm": "unfit", "over_budget": "care", "may_lose": "care", "few": "care"}
"""What can be wrong with a choice, worst first, and the status whose colours the badge then takes."""


def what_if(results: Results, say: Voice) -> dict[str, Any]:
    """The slider's data: a view for each model and segment value. `results` are at the audience's scale."""
    models = [item.model for item in results.overall]
    views: dict[tuple[str, SegmentValue | None], View] = {}
    if results.setup.experiment:
        views = {(item.model, None): _effect_view(results, item) for item in results.uplift}
    else:
        views = {
            (item.model, item.segment): _view(results, item, item.curve) for item in results.evaluations if item.curve
        }
    segments = list(dict.fromkeys(segment for _, segment in views))
    packer, packed = Packer(say), {}
    for (model, segment), view in views.items():
        _name(view, say, model, segment)
        packed[f"{models.index(model)}/{segments.index(segment)}"] = packer.pack(view)
    plan = top_depth(results.lead)
    start = min(max(round(plan * 100), 1), 100)
    return {
        "models": models,
        "segments": [_segment_name(say, segment) for segment in segments],
        "segment_keys": list(map(_segment_key, segments)),
        "start": start,
        "starts_at_plan": isclose(start, results.lead.top.asked * 100),
        "plan": say.numbers.depth(plan),
        "depths": [say.numbers.percent(percent / 100) for percent in range(1, 101)],
        "troubles": [
            {"name": name, "status": status, "badge": say(f"what_if.badge.{name}")} for name, status in TROUBLES.items()
        ],
        "words": {
            "other": say("what_if.badge.other"),
            "perfect": say("chart.perfect"),
            "random": say("chart.random"),
        },
        "views": packed,
        "texts": list(packer.pool),
    }


def _segment_name(say: Voice, segment: SegmentValue | None) -> str:
    return say("what_if.segment_value", column=segment.name, segment=segment) if segment else say("what_if.everyone")


def _segment_key(segment: SegmentValue | None) -> str:
    """For the address. It stays the same from month to month, and in every language."""
    if not segment:
        return ""
    return (
        f"{segment.column}:{segment.value}" if segment.kind in ("value", "band") else f"{segment.column}/{segment.kind}"
    )


def _name(view: View, say: Voice, model: str, segment: SegmentValue | None) -> None:
    """The words that say which choice this is."""
    view.facts |= {"model": model, "segment": segment, "column": segment and segment.name}
    view.facts |= {"rows_chosen": _segment_name(say, segment), "title": say(view.messages["caption"])}
    view.messages |= {"depth": "what_if.percent", "choice": "what_if.choice", "caption": "what_if.caption"}


def _depths(actual: Array) -> list[float]:
    return [nominal_depth(percent / 100, depth) for percent, depth in enumerate(actual.tolist(), 1)]


def _view(results: Results, item: Evaluation, curve: Curve) -> View:
    by_value = bool(item.times) and curve.value_gain is not None
    gain, low, high = curve.band(by_value=by_value)
    takings = results.campaign.takings_of(item.model, item.segment) if results.campaign else None
    # Counts are those of the lists that the money is for.
    listed = takings.rows if takings else curve.rows
    rate = np.minimum(curve.positives / curve.rows, np.inf if item.of_amounts else 1)
    series = {"gain": gain, "lift": gain / curve.depth, "rate": rate, "listed": listed, "found": rate * listed}
    series["at_random"] = listed * item.base_rate
    facts: dict[str, Any] = {name: values.tolist() for name, values in series.items()}
    ranges = list(map(ends_apart, low.tolist(), high.tolist()))
    facts |= {end: [each[end] for each in ranges] for end in ("low", "high")}
    facts |= {"depth": _depths(curve.depth), "base": item.base_rate}
    facts |= {"total": facts["found"][-1], "rows": facts["listed"][-1]}

    of_value = "_of_value" if by_value else ""
    headline = "what_if.headline" if item.segment else "note.headline"
    messages = {
        "headline": f"{headline}.value" if by_value else headline,
        "summary": "what_if.summary" if item.judged else "what_if.summary.few",
        "caption": f"chart.gain{of_value}",
        "alt": f"chart.gain{of_value}.alt",
        "axis": f"axis.gain{of_value}",
        "mark": "chart.top_gain",
        "random_mark": "chart.at_random",
        "range": "what_if.range",
        "random": "what_if.percent",
    }
    points = {"x": curve.depth, "y": gain, "low": low, "high": high}
    if curve.perfect is not None and not by_value:
        points["perfect"] = curve.perfect
    view = View(messages, facts, points, None if by_value or item.of_amounts else item.base_rate)
    for place, name in enumerate((f"gain{of_value}", f"lift{of_value}", "rate", "found")):
        view.tile(place, f"tile.{name}")
    view.warn("few", np.full(len(gain), not item.judged))
    if results.campaign:
        _add_money(view, results.campaign, takings)
    return view


def _effect_view(results: Results, item: Uplift) -> View:
    curve, sign, aim = item.curve, results.good_sign, results.setup.aim
    extra, (low, high) = curve.extra * sign, np.sort([curve.low * sign, curve.high * sign], axis=0)
    enough = curve.has_enough > 0
    series = {"n": extra, "low": low, "high": high, "contacted": curve.contacted_rate, "holdout": curve.holdout_rate}
    facts: dict[str, Any] = {name: only_where(enough, values) for name, values in series.items()}
    facts |= {"listed": curve.rows.tolist(), "at_random": (curve.depth * extra[-1]).tolist()}
    facts |= {"depth": _depths(curve.depth), "rows": float(curve.rows[-1])}
    messages = {
        "headline": f"note.headline.{aim}",
        "summary": f"what_if.summary.{aim}",
        "caption": f"chart.extra.{aim}",
        "alt": f"note.headline.{aim}",
        "axis": f"column.extra.{aim}",
        "mark": "chart.top_extra",
        "random_mark": "what_if.random_mark",
        "range": "what_if.range.count",
        "random": "what_if.at_random.value",
    }
    view = View(messages, facts, {"x": curve.depth, "y": extra * enough, "low": low * enough, "high": high * enough})
    for place, name in enumerate((f"tile.{aim}", "what_if.at_random", "tile.rates", "tile.listed")):
        view.tile(place, name)
    view.warn("few", ~enough)
    view.warn("harm", enough & (high < 0))
    if results.campaign:
        _add_money(view, results.campaign, results.campaign.takings_of(item.model, None))
    return view


def _add_money(view: View, money: Money, takings: Takings | None) -> None:
    """In place of the last tile."""
    if not takings:
        view.messages["remark"] = "what_if.no_money"
        return
    has_figure = np.arange(len(takings.net)) >= takings.too_short
    may_lose = has_figure & (takings.net >= 0) & (takings.low < 0)
    view.facts |= {"net": only_where(has_figure, takings.net), "cost": takings.cost.tolist(), "budget": money.budget}
    view.facts |= {"net_low": only_where(may_lose, takings.low), "net_high": only_where(may_lose, takings.high)}
    label = "what_if.net" if money.budget is None else "what_if.net.budget"
    view.messages |= {"value3": "what_if.net.value", "label3": label}
    if takings.segment and (money.budget or money.fixed_cost):
        view.messages["remark"] = "what_if.segment_alone"
    view.warn("loss", has_figure & (takings.net < 0))
    view.warn("may_lose", may_lose)
    view.warn("over_budget", np.array([not within_budget(cost, money.budget) for cost in takings.cost.tolist()]))
    view.warn("few", ~has_figure | view.troubles.get("few", False))
