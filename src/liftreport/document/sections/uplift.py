"""What contacting each model's list would cause, where every row was contacted or held out."""

from dataclasses import replace

import numpy as np

from liftreport.document.charts import MOST_SERIES, Bar, Chart, Line, Mark, value_axis
from liftreport.document.content import Cell, Section, Style, Tile
from liftreport.document.sections.effect import bin_cells, extra_tile, net_tile, rates_tile
from liftreport.document.sections.kit import DASH, Kit
from liftreport.document.sections.money import net_cells
from liftreport.document.sections.ranking import bins_intro
from liftreport.notes.effect import measured
from liftreport.notes.models import effect_standing
from liftreport.notes.numbers import printed_count
from liftreport.results.effect import Uplift
from liftreport.stats.intervals import direction


def tiles(kit: Kit) -> list[Tile]:
    """The four key figures of an experiment."""
    item, money = kit.results.uplift[0], kit.results.campaign
    top, everyone = item.top, item.curve
    # A ratio to a random list means something only if that clearly does good too.
    if direction(top.extra) * kit.sign > 0 and min(everyone.low[-1] * kit.sign, everyone.high[-1] * kit.sign) > 0:
        against_random = kit.tile("times_random", lift=(top.extra.value or 0) / item.at_random)
    else:
        against_random = kit.tile("at_random", n=item.at_random)
    last = net_tile(kit, money.likely_net) if money else kit.tile("listed", listed=top.rows, rows=everyone.rows[-1])
    return [extra_tile(kit, top.extra), against_random, rates_tile(kit, top), last]


def _line(kit: Kit, item: Uplift, place: int) -> Line:
    """From the origin, through the report's own depth, and only where both groups have enough rows."""
    curve, own = item.curve, item.top.extra
    figures = np.array([curve.depth, curve.extra, curve.low, curve.high]).T[curve.has_enough > 0]
    points = {0.0: [0.0, 0.0, 0.0], **{depth: rest for depth, *rest in figures.tolist()}}
    if own.value is not None:
        points[item.top.depth] = [own.value, own.low or 0.0, own.high or 0.0]
    depths = sorted(points)
    extra, *band = (np.array([points[depth] for depth in depths]).T * kit.sign).tolist()
    low, high = band if kit.sign > 0 else reversed(band)
    return Line(depths, extra, item.model, series=place, band=None if place else (low, high))


def chart(kit: Kit) -> Chart:
    """Every model's extra outcomes at every depth, against a random list's."""
    say, models = kit.say, kit.results.uplift
    lead = models[0]
    lines = [_line(kit, item, place) for place, item in enumerate(models[:MOST_SERIES])]
    lines.append(Line([0, 1], [0, lines[0].y[-1]], say("chart.random"), "random"))
    marks = []
    if (extra := lead.top.extra.scaled(kit.sign).value) is not None:
        at_random = lead.at_random * kit.sign
        marks.append(Mark(lead.top.depth, extra, say("chart.top_extra", depth=kit.depth, n=extra)))
        marks.append(Mark(lead.top.depth, at_random, say("chart.extra_at_random", n=at_random), strong=False))
    values = [value for line in lines for value in line.y]
    slack = (max(values) - min(values)) / 20  # a band that just dips under zero is not worth another tick
    values += [end for ends in lines[0].band or () for end in ends if abs(end) > slack]
    title, alt = say(f"chart.extra.{kit.aim}"), say("chart.extra.alt", models=[item.model for item in models])
    x, y = (
        kit.share_axis(say("axis.contacted"), [1]),
        value_axis(say(f"column.extra.{kit.aim}"), values, kit.numbers.outcome_tick),
    )
    return Chart(title, alt, x, y, lines, marks=marks, height=235, name="uplift")


def bins(kit: Kit, *, lead: bool) -> list[Section]:
    """The effect in each bin of the lead model, or of all the others."""
    return [_bins(kit, item) for place, item in enumerate(kit.results.uplift) if (place == 0) == lead]


def _bins(kit: Kit, item: Uplift) -> Section:
    say, leads, count = kit.say, item.model == kit.lead.model, len(item.bins)
    word, ranked = kit.word_for(item.bins[0]), kit.results.overall[kit.results.uplift.index(item)]
    styles: list[Style] = [
        "muted" if start == end else "chosen" if (start + end) / 2 <= item.top.depth else ""
        for start, end in (each.span(count) for each in item.bins)
    ]
    bars = [
        Bar(
            each.bin,
            each.difference.value or 0,
            tone="strong" if styles[each.bin - 1] else "light",
            interval=(each.difference.low or 0, each.difference.high or 0),
        )
        for each in measured(item.bins)
    ]
    overall = float(item.curve.extra[-1] / item.curve.rows[-1])
    heading, rest = kit.finding("harm_in_list", "effect_by_bin") if leads else ("", "")
    heading = heading or say("of_model", model=item.model, text=say(f"effect.heading.{word}"))
    ends = [overall, *(end for bar in bars for end in bar.interval or ())]
    axis = kit.bin_axis(item.bins, titled=leads)
    picture = Chart(
        title=kit.of_model(item.model, say(f"chart.effect.{word}")),
        alt=heading,
        x=axis if word == "band" or not leads else replace(axis, label=say("axis.top_first")),
        y=value_axis("", ends, kit.numbers.effect_tick),
        bars=bars,
        lines=[Line([0, count + 1], [overall] * 2, say("chart.overall_effect", effect=overall), "random")],
        height=145 if leads else 105,
        name="effect" if leads else f"effect {item.model}",
    )
    intro = [f"{rest} {bins_intro(kit, ranked)}".strip()]
    table = kit.table([bin_cells(kit, each) for each in item.bins], styles)
    name, footnote = say("section.effect.model", model=item.model), say("uplift.footnote") if leads else ""
    if leads and (audience := kit.results.audience):
        footnote += " " + say("uplift.footnote.audience", audience=audience)
    return Section(name, heading, intro if leads else [], [picture] if bars else [], [table], footnote=footnote)


def comparison(kit: Kit) -> list[Section]:
    """Every model against the first. Outside an experiment, page 1 does not have the chart, so it stands here."""
    say, results, experiment = kit.say, kit.results, kit.results.setup.experiment
    if len(results.uplift) < (2 if experiment else 1):
        return []
    codes = ("model_better", "model_wins", "no_clear_winner") if experiment else ("effect_better", "ranks_effect")
    name, (heading, rest) = say("section.uplift"), kit.finding(*codes)
    intro = [" ".join([rest, *kit.texts("model_worse")]).strip() if experiment else rest]
    table = kit.table([_model_row(kit, item) for item in results.uplift], ["chosen"])
    charts = [] if experiment else [replace(chart(kit), height=160)]
    footnote = say("models.footnote", lead=kit.lead.model) if len(results.uplift) > 1 else ""
    return [Section(name, heading or name, intro, charts, [table], footnote=footnote, kind="verdict")]


def _model_row(kit: Kit, item: Uplift) -> dict[str, Cell]:
    results, lead = kit.results, kit.results.uplift[0]
    row = {"model": Cell(item.model), f"top_extra.{kit.aim}": kit.estimate(item.top.extra.scaled(kit.sign), "outcomes")}
    if len(results.uplift) == 1:
        return row | {"at_random": kit.cell(item.at_random * kit.sign, "outcomes")}
    if results.compared_by == "net" and (money := results.campaign):
        row |= net_cells(kit, money, next(each for each in money.models if each.model == item.model))
    elif item is lead or (gap := results.comparison(item.model, "extra").difference).value is None:
        row["difference"] = DASH
    else:  # the difference of the two counts as they are printed
        own, leads = (printed_count((each.top.extra.value or 0) * kit.sign, kit.lead) for each in (item, lead))
        row["difference"] = replace(kit.estimate(gap.scaled(kit.sign), "change"), text=kit.numbers.change(own - leads))
    if item is lead or not results.good_sign:
        return row | {"verdict": DASH}
    kind = {-1: "worse", 0: "close", 1: "better"}[effect_standing(results, item.model)]
    return row | {"verdict": Cell(kit.say("verdict.unjudged" if item.top.extra.value is None else f"verdict.{kind}"))}
