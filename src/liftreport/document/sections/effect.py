"""What the last campaign caused: by bin, by segment and by arm."""

from collections.abc import Sequence
from dataclasses import replace

from liftreport.document.charts import Axis, Chart, Line, category_axis, paired_bar, value_axis
from liftreport.document.content import Cell, Section, Tile
from liftreport.document.sections.kit import Kit
from liftreport.document.sections.segments import MOST_BARS
from liftreport.notes.effect import in_size, measured, more_or_fewer, of_column, segment_columns
from liftreport.results.effect import BinEffect, Effect, SegmentEffect, TwoGroups
from liftreport.stats.intervals import Estimate, direction


def tiles(kit: Kit, effect: Effect) -> list[Tile]:
    """How many were contacted, what that caused, and then the money or the two rates."""
    found = [kit.tile("contacted", rows=effect.contacted_rows, held=effect.holdout_rows), extra_tile(kit, effect.extra)]
    if not effect.net:
        return [*found, rates_tile(kit, effect)]
    return [*found, kit.tile("cost", cost=effect.cost), net_tile(kit, effect.net)]


def extra_tile(kit: Kit, extra: Estimate) -> Tile:
    if direction(extra):
        return kit.tile(more_or_fewer(extra.value), **in_size(extra))
    return kit.tile("change", n=extra.value, low=extra.low, high=extra.high)


def rates_tile(kit: Kit, groups: TwoGroups) -> Tile:
    return kit.tile("rates", contacted=groups.contacted_rate.value, holdout=groups.holdout_rate.value)


def net_tile(kit: Kit, net: Estimate) -> Tile:
    return kit.tile("measured_net", net=net.value, low=net.low, high=net.high)


def group_cells(kit: Kit, groups: TwoGroups) -> dict[str, Cell]:
    """A table's columns for the two groups and their difference."""
    too_few = Cell("", note=kit.say("effect.few"))
    return {
        "contacted": kit.cell(groups.contacted_rows, "count"),
        "held_out": kit.cell(groups.holdout_rows, "count"),
        "contacted_rate": kit.cell(groups.contacted_rate.value, "fine_rate"),
        "holdout_rate": kit.cell(groups.holdout_rate.value, "fine_rate"),
        "effect": too_few if groups.difference.value is None else kit.estimate(groups.difference, "effect"),
    }


def bin_cells(kit: Kit, each: BinEffect) -> dict[str, Cell]:
    so_far = kit.cell(None if each.cum_extra is None else each.cum_extra * kit.sign, "outcomes")
    column = "extra" if kit.aim == "more" else "fewer_so_far"
    return {**kit.bin_cells(each), **group_cells(kit, each), column: so_far}


def by_bin(kit: Kit) -> list[Section]:
    """Those who were contacted against those who were held out, down the list."""
    effect = kit.results.effect
    if not (effect and effect.bins):
        return []
    heading, rest = kit.finding("harm_in_list", "effect_by_bin")
    if not heading:
        alike = len(measured(effect.bins)) > 1
        heading = kit.say(f"effect.heading.{kit.bin_word}" + (".alike" if alike else ""))
    intro = " ".join([rest, *kit.texts("success_rate", "no_plan")]).strip()
    # A list seldom ends just where a bin does, and the few rows that spill over are not worth a line.
    bins = [each for each in effect.bins if each.contacted_rows >= effect.contacted_rows / 1000]
    table, charts = kit.table([bin_cells(kit, each) for each in bins]), _charts(kit, bins)
    return [Section(kit.say("section.effect"), heading, [intro], charts, [table], footnote=kit.say("effect.footnote"))]


def _rates_chart(kit: Kit, parts: Sequence[TwoGroups], x: Axis, alt: str) -> Chart:
    """The held out beside the contacted, in each part."""
    bars = []
    for place, each in enumerate(parts, 1):
        for tone, rate in (("grey", each.holdout_rate), ("strong", each.contacted_rate)):
            bars.append(paired_bar(place, tone, rate.value or 0, (rate.low or 0, rate.high or 0)))
    legend = {"grey": kit.say("column.held_out"), "strong": kit.say("column.contacted")}
    y = kit.rate_axis(end for bar in bars for end in bar.interval or ())
    return Chart(kit.say("chart.effect"), alt, x, y, bars=bars, legend=legend, height=100)


def _charts(kit: Kit, bins: Sequence[BinEffect]) -> list[Chart]:
    say, both = kit.say, measured(bins)
    if len(both) < 2:
        return []
    x = kit.bin_axis(both, most_named=3)
    rates = replace(_rates_chart(kit, both, x, " ".join(kit.texts("effect", "no_effect"))), height=135, half=True)
    extra = [(each.cum_extra or 0) * kit.sign for each in both]
    alt, y = say("chart.qini.alt", extra=both[-1].cum_extra), value_axis("", extra, kit.numbers.outcome_tick)
    line = Line([x.low, *range(1, len(both) + 1)], [0, *extra])
    title = say("chart.qini" if kit.aim == "more" else "chart.qini.fewer")
    return [rates, Chart(title, alt, x, y, [line], height=135, half=True, name="extra")]


def by_segment(kit: Kit) -> list[Section]:
    """One section for each segment column."""
    return [_column(kit, values) for values in segment_columns(kit.results.effect)]


def _column(kit: Kit, values: list[SegmentEffect]) -> Section:
    say, column = kit.say, values[0].segment.name
    heading = name = say("section.effect.segment", column=column)
    if finding := of_column(kit.results, values):
        heading = say.parts(f"note.{finding.message}", **finding.facts)[0].rstrip(".,")
    rows = [{"segment": Cell(say.segment(each.segment)), **_with_extra(kit, each)} for each in values]
    charts, drawn = [], measured(values)
    if 2 <= len(drawn) <= MOST_BARS:
        x = category_axis("", [say.segment(each.segment) for each in drawn])
        charts.append(replace(_rates_chart(kit, drawn, x, heading), name=f"effect {values[0].segment.column}"))
    return Section(name, heading, charts=charts, tables=[kit.table(rows, column=column)])


def by_arm(kit: Kit) -> list[Section]:
    """Each kind of contact against the same holdout."""
    effect = kit.results.effect
    if not (effect and measured(effect.arms)):
        return []
    name, (heading, rest) = kit.say("section.effect.arms"), kit.finding("arms", "arms_differ")
    table = kit.table([{"arm": Cell(each.arm), **_with_extra(kit, each)} for each in effect.arms])
    return [Section(name, heading or name, [rest], tables=[table])]


def _with_extra(kit: Kit, groups: TwoGroups) -> dict[str, Cell]:
    return group_cells(kit, groups) | {f"extra.{kit.aim}": kit.cell(groups.extra.scaled(kit.sign).value, "outcomes")}
