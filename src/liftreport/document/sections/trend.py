"""The trend over periods."""

from collections.abc import Callable

from liftreport.document.charts import Chart, Line, category_axis, value_axis
from liftreport.document.content import Cell, CellTable, Section
from liftreport.document.sections.kit import Kit
from liftreport.notes.change import effect_of
from liftreport.notes.voice import NOTHING
from liftreport.results.periods import TrendPoint
from liftreport.stats.intervals import Estimate

GAIN_CHANGES = ("gain_slid", "gain_fell", "gain_rose", "gain_steady")
DOTTED_PERIODS = 18


def trend(kit: Kit) -> list[Section]:
    """The lead model, period by period."""
    points = kit.results.lead_trend
    if len(points) < 2:
        return []
    with_effect = [point for point in points if effect_of(kit.results, point).value is not None]
    charts = [] if kit.results.setup.experiment else _ranking_charts(kit, points)
    if len(with_effect) > 1:
        charts += _effect_charts(kit, with_effect)
    changes = ("effect_changed", "effect_steady") if kit.results.setup.experiment else GAIN_CHANGES
    heading, rest = kit.finding("same_data", *changes)
    others = kit.texts("drift") if kit.results.setup.experiment else kit.texts("effect_changed", "drift")
    name, intro = kit.say("section.trend"), " ".join([rest, *others]).strip()
    footnote = " ".join([kit.say("trend.footnote"), *kit.texts("not_compared", "not_in_yet")])
    tables = [] if kit.results.setup.experiment else [_periods_table(kit)]
    if with_effect:
        tables.append(_effects_table(kit, with_effect))
    return [Section(name, heading or name, [intro], charts, tables, footnote=footnote, kind="tabulated")]


def _ranking_charts(kit: Kit, points: list[TrendPoint]) -> list[Chart]:
    """Lift at one depth is the gain on another scale, so only the table has it."""
    return [
        _chart(kit, points, "top_gain", [point.gain for point in points], kit.numbers.depth),
        _chart(kit, points, "base_rate", [point.likely_rate for point in points], kit.numbers.rate_tick),
    ]


def _effect_charts(kit: Kit, points: list[TrendPoint]) -> list[Chart]:
    effects = [effect_of(kit.results, point) for point in points]
    extra = [point.effect.extra.scaled(kit.sign) for point in points if point.effect]
    column = "top_effect" if kit.results.setup.experiment else "effect"
    return [
        _chart(kit, points, column, effects, kit.numbers.effect_tick, signed=True),
        _chart(kit, points, f"campaign_extra.{kit.aim}", extra, kit.numbers.outcome_tick, signed=True),
    ]


def _effects_table(kit: Kit, points: list[TrendPoint]) -> CellTable:
    rows, column = [], "top_effect" if kit.results.setup.experiment else "effect"
    with_money = any(point.effect and point.effect.net for point in points)
    for point in points:
        assert point.effect
        row = {
            "period": Cell(kit.numbers.period(point.period, short=True)),
            column: kit.estimate(effect_of(kit.results, point), "effect"),
            "contacted": kit.cell(point.effect.contacted_rows, "count"),
            f"extra.{kit.aim}": kit.estimate(point.effect.extra.scaled(kit.sign), "outcomes"),
        }
        rows.append(row | {"net": kit.estimate(point.effect.net or Estimate(), "money")} if with_money else row)
    return kit.table(rows, ["chosen" if point is kit.results.lead_trend[-1] else "" for point in points])


def _periods_table(kit: Kit) -> CellTable:
    points = kit.results.lead_trend
    rows = []
    for point in points:
        note = "" if point.passed else kit.say("trend.failed")
        row = {
            "period": Cell(kit.numbers.period(point.period, short=True), note=note),
            "version": Cell(point.version or NOTHING),
            "rows_measured": kit.cell(point.rows, "count"),
            "rate": kit.cell(point.base_rate, "fine_rate"),
            "top_gain": kit.estimate(point.gain, "percent"),
            "lift": kit.cell(point.lift.value, "lift"),
            kit.order_metric: kit.cell(getattr(point, kit.order_metric).value, "number"),
            "psi": kit.cell(point.psi, "number"),
        }
        if not any(each.version for each in points):
            del row["version"]
        rows.append(row)
    return kit.table(rows, ["chosen" if point is points[-1] else "" for point in points])


def _chart(
    kit: Kit,
    points: list[TrendPoint],
    column: str,
    estimates: list[Estimate],
    write: Callable[[float], str],
    *,
    signed: bool = False,
) -> Chart:
    """A figure that is `signed` is shown against zero."""
    title, values = kit.say(f"column.{column}", depth=kit.depth), [each.value or 0.0 for each in estimates]
    low = [each.value or 0.0 if each.low is None else each.low for each in estimates]
    high = [each.value or 0.0 if each.high is None else each.high for each in estimates]
    margin = (max(high) - min(low)) / 4
    span = [max(min(low) - margin, 0), max(high) + (margin if max(high) + margin < 1 or max(high) > 1 else 0)]
    names = [kit.numbers.period(point.period, short=True) for point in points]
    alt = kit.say("chart.trend.alt", figure=title, first=names[0], last=names[-1])
    line = Line(list(range(1, len(names) + 1)), values, band=(low, high), dots=len(names) <= DOTTED_PERIODS)
    x, y = category_axis("", names), value_axis("", [*low, *high] if signed else span, write, zero=signed)
    return Chart(title, alt, x, y, [line], height=105, half=True, name=f"trend {column.removeprefix('top_')}")
