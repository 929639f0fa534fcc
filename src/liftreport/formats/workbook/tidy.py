"""The tidy tables, which only the workbook has: every model, one observation to a row."""

from collections.abc import Sequence

import numpy as np

from liftreport.document.sections.kit import Kit, curve_of
from liftreport.formats.columns import Column, Value, with_ends
from liftreport.results.periods import PeriodEffect
from liftreport.results.ranking import Evaluation
from liftreport.stats.intervals import Estimate

BIN_FIGURES = (
    ("band_low", "band_low", "exact"),
    ("band_high", "band_high", "exact"),
    ("rows", "population", "count"),
    ("positives", "positives", "outcomes"),
    ("rate", "rate", "rate"),
    ("share", "share", "percent"),
    ("bin_lift", "bin_lift", "lift"),
    ("cum_rows", "cum_rows", "count"),
    ("cum_positives", "cum_positives", "outcomes"),
    ("depth", "depth", "depth"),
    ("gain", "gain", "percent"),
    ("value_gain", "value_gain", "percent"),
    ("lift", "lift_so_far", "lift"),
    ("score_min", "score_min", "score"),
    ("score_max", "score_max", "score"),
    ("score_mean", "score_mean", "score"),
)
"""Each field of a bin, with its header and its format."""


def tidy_tables(kit: Kit) -> dict[str, list[Column]]:
    """By the message that names the sheet. A table with nothing to hold has no columns."""
    return {
        "sheet.bins": _bins(kit),
        "sheet.segments": _segments(kit),
        "sheet.curve": _curve(kit),
        "section.trend": _trend(kit),
    }


def _column(kit: Kit, name: str, values: Sequence[Value], form: str = "") -> list[Column]:
    """Left out when it holds nothing."""
    header = kit.say(f"column.{name}", depth=kit.depth)
    filled = any(value is not None for value in values)
    return [Column(header, values, [form] * len(values), words=not form)] if filled else []


def _estimate(kit: Kit, name: str, estimates: Sequence[Estimate], form: str) -> list[Column]:
    found = _column(kit, name, [each.value for each in estimates], form)
    return with_ends(found[0], [(each.low, each.high) for each in estimates], kit.say) if found else []


def _keys(kit: Kit, items: Sequence[Evaluation]) -> list[Column]:
    """Rows on everyone say so, so that a filter can pick them."""
    keys = _column(kit, "class", [item.class_ for item in items])
    keys += _column(kit, "model", [item.model for item in items])
    if segments := {item.segment for item in items if item.segment}:
        everyone, names = kit.say("what_if.everyone"), {each: kit.say.segment(each) for each in segments}
        keys += _column(kit, "segment_column", [i.segment.name if i.segment else everyone for i in items])
        keys += _column(kit, "segment_value", [names[i.segment] if i.segment else everyone for i in items])
    return keys


def _bins(kit: Kit) -> list[Column]:
    items = [item for item in kit.results.evaluations for _ in item.bins]
    bins = [each for item in kit.results.evaluations for each in item.bins]
    columns = _keys(kit, items) + _column(kit, kit.bin_word, [each.bin for each in bins], "whole")
    for field, name, form in BIN_FIGURES:
        columns += _column(kit, name, [getattr(each, field) for each in bins], form)
    return columns


def _segments(kit: Kit) -> list[Column]:
    items = [item for item in kit.results.evaluations if item.segment]
    return [
        *_keys(kit, items),
        *_column(kit, "population", [item.rows for item in items], "count"),
        *_column(kit, "positives", [item.positives for item in items], "outcomes"),
        *_column(kit, "rate", [item.base_rate for item in items], "rate"),
        *_column(kit, "on_list", [item.on_list.rows if item.on_list else None for item in items], "count"),
        *_column(kit, "list_reaches", [item.reached for item in items], "percent"),
        *_estimate(kit, "own_gain", [item.top.gain for item in items], "percent"),
        *_column(kit, "top_lift", [item.top.lift.value for item in items], "lift"),
        *_estimate(kit, kit.order_metric, [getattr(item, kit.order_metric) for item in items], "number"),
        *_column(kit, "ks", [item.ks.value for item in items], "number"),
        *_column(kit, "verdict", [kit.doubt(item) for item in items]),
    ]


def _curve(kit: Kit) -> list[Column]:
    """With the net return, which is worked out for the first model only."""
    models, money = kit.results.overall, kit.results.campaign

    def joined(field: str) -> list[float]:
        arrays = (getattr(curve_of(item), field) for item in models)
        return [value for array in arrays if array is not None for value in array.tolist()]

    depths, gains = joined("depth"), joined("gain")
    extra = [
        Estimate(*ends).scaled(kit.sign) if has_enough else Estimate()
        for item in kit.results.uplift
        for *ends, has_enough in np.array(
            [item.curve.extra, item.curve.low, item.curve.high, item.curve.has_enough]
        ).T.tolist()
    ]
    return [
        *_keys(kit, [item for item in models for _ in curve_of(item).depth]),
        *_column(kit, "depth", depths, "depth"),
        *_column(kit, "cum_rows", joined("rows"), "count"),
        *_column(kit, "cum_positives", joined("positives"), "outcomes"),
        *_estimate(kit, "gain", list(map(Estimate, gains, joined("low"), joined("high"))), "percent"),
        *_column(kit, "value_gain", joined("value_gain"), "percent"),
        *_column(kit, "lift_so_far", [gain / depth for gain, depth in zip(gains, depths, strict=True)], "lift"),
        *_estimate(kit, f"extra.{kit.aim}", extra, "outcomes"),
        *_column(kit, "cost", [plan.cost for plan in money.curve] if money else [], "cost"),
        *_column(kit, "net", [plan.net for plan in money.curve] if money else [], "money"),
    ]


def _trend(kit: Kit) -> list[Column]:
    points = kit.results.trend if len(kit.results.lead_trend) > 1 else []
    effects = [point.effect or PeriodEffect(0, Estimate(), Estimate(), None) for point in points]
    return [
        *_column(kit, "class", [point.class_ for point in points]),
        *_column(kit, "model", [point.model for point in points]),
        *_column(kit, "period", [point.period for point in points]),
        *_column(kit, "version", [point.version for point in points]),
        *_column(kit, "rows_measured", [point.rows for point in points], "count"),
        *_column(kit, "base_rate", [point.base_rate for point in points], "rate"),
        *_estimate(kit, "top_gain", [point.gain for point in points], "percent"),
        *_estimate(kit, "top_lift", [point.lift for point in points], "lift"),
        *_estimate(kit, kit.order_metric, [getattr(point, kit.order_metric) for point in points], "number"),
        *_column(kit, "psi", [point.psi for point in points], "number"),
        *_column(kit, "contacted", [each.contacted_rows or None for each in effects], "count"),
        *_estimate(kit, "effect", [each.difference for each in effects], "effect"),
        *_estimate(kit, f"extra.{kit.aim}", [each.extra.scaled(kit.sign) for each in effects], "outcomes"),
        *_estimate(kit, "net", [each.net or Estimate() for each in effects], "money"),
        *_estimate(kit, "top_effect", [point.uplift or Estimate() for point in points], "effect"),
        *_column(kit, "result", [None if point.passed else kit.say("trend.failed") for point in points]),
    ]
