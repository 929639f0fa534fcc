"""One model's bins and curves."""

import numpy as np

from liftreport.document.charts import Axis, Bar, Chart, Line, Mark, value_axis
from liftreport.document.content import Cell, CellTable, Section
from liftreport.document.sections.kit import Kit, curve_of, gain_points, perfect_points
from liftreport.notes.bins import scores_of, solid
from liftreport.notes.models import probabilities
from liftreport.notes.verdict import Verdict, verdict
from liftreport.results.ranking import Bin, Evaluation, filled

MOST_LABELLED_BARS = 12
"""More need an axis."""


def _on_list(item: Evaluation, each: Bin) -> bool:
    """Whether most of the bin is on the list."""
    listed = (
        item.on_list.rows if item.bands and item.on_list else item.top.rows
    )  # a band has the same scores everywhere
    return each.cum_rows - each.rows / 2 <= listed


def bins(kit: Kit, *, lead: bool) -> list[Section]:
    """The bins of the lead model, or of all the others."""
    return [_bins(kit, item) for item in kit.results.overall if item.bins and (item is kit.lead) == lead]


def _bins(kit: Kit, item: Evaluation) -> Section:
    say, leads, word = kit.say, item is kit.lead, kit.word_for(item.bins[0])
    rates, named = [each.rate for each in filled(item.bins)], solid(item) or filled(item.bins)
    first, last = named[0], named[-1]
    facts = {"model": item.model, "first": first.rate, "last": last.rate, "base": item.base_rate}
    facts |= {"top": scores_of(first), "bottom": scores_of(last)}
    heading = say(f"bins.heading.{word}" + (".one" if first is last else ""), **facts)
    of_bands = ".band" if item.bands else ""
    chart = Chart(
        title=kit.of_model(item.model, say(f"chart.bins.{word}")),
        alt=say(f"chart.bins.alt{of_bands}", **facts),
        x=kit.bin_axis(item.bins, titled=leads),
        y=Axis("", min(0, *rates), max(rates)) if len(item.bins) <= MOST_LABELLED_BARS else kit.rate_axis(rates),
        bars=[
            Bar(each.bin, each.rate, kit.numbers.rate(each.rate), "strong" if _on_list(item, each) else "light")
            for each in filled(item.bins)
        ],
        lines=[Line([0, len(item.bins) + 1], [item.base_rate] * 2, say("chart.base_rate", **facts), "random")],
        height=135 if leads else 92,
        name="bins" if leads else f"bins {item.model}",
    )
    return Section(
        say(f"section.bins{of_bands}", **facts),
        kit.of_model(item.model, heading),
        intro=[bins_intro(kit, item)] if leads or item.times or item.bands != kit.lead.bands else [],
        charts=[chart],
        tables=[bin_table(kit, item)],
        footnote=_bins_footnote(kit, item) if leads else "",
        kind="tabulated",
    )


def _bins_footnote(kit: Kit, item: Evaluation) -> str:
    sentences = [kit.say("bins.footnote.band")] if item.bands else []
    if any(each.positives < 0 for each in item.bins):
        sentences.append(kit.say("bins.footnote.signed"))
    return " ".join(sentences)


def bins_intro(kit: Kit, item: Evaluation) -> str:
    """How a model's rows are ranked and divided."""
    say, order = kit.say, ("band." if item.bands else "") + ("times" if item.times else item.likeliest)
    count = len(item.bands) + 1 if item.bands else kit.results.setup.bins
    intro = say(f"bins.intro.{order}", model=kit.called(item.model), bins=count, column=say.column(item.times or ""))
    return f"{intro} {say('bins.intro.other_scale')}" if kit.lead.bands and not item.bands else intro


def bin_table(kit: Kit, item: Evaluation) -> CellTable:
    """A row for each bin, with those on the list marked. Bands differ in size, so theirs say how sure a rate is."""
    overall, rows = next(each for each in kit.results.overall if each.model == item.model), []
    predicts_amounts = item.of_amounts and any(each.model == item.model for each in probabilities(kit.results))
    for each in item.bins:
        shows_share = item.bands and each.rows
        row = kit.bin_cells(each) | {
            "population": kit.with_share(each.rows, each.rows / item.rows)
            if shows_share
            else kit.cell(each.rows, "count"),
            "positives": kit.cell(each.positives, "outcomes"),
            "rate": kit.estimate(each.likely_rate, "rate") if item.bands else kit.cell(each.rate, "rate"),
        }
        if predicts_amounts:
            row["predicted"] = kit.cell(each.score_mean, "rate")
        bar = None if item.bands or each.gain is None else min(max(each.gain, 0), 1)
        row["gain"] = kit.cell(each.gain, "percent", bar=bar)
        if item.bins[0].value_gain is not None:
            row["value_gain"] = kit.cell(each.value_gain, "percent")
        row["lift_so_far"] = kit.cell(each.lift, "lift")
        rows.append(row if item.bands else row | {"scores": _score_range(kit, each, overall)})
    return kit.table(
        rows, ["muted" if not each.rows else "chosen" if _on_list(item, each) else "" for each in item.bins]
    )


def _score_range(kit: Kit, each: Bin, overall: Evaluation) -> Cell:
    lowest, highest = each.score_min or 0.0, each.score_max or 0.0
    low, high = kit.numbers.score(lowest, overall), kit.numbers.score(highest, overall)
    text = low if low == high else kit.say("range.signed" if lowest < 0 else "range.spaced", low=low, high=high)
    return Cell(text, interval=(lowest, highest))


def lift(kit: Kit) -> list[Section]:
    """The lift at every depth, between that of chance and the most that there can be."""
    say, lead, top = kit.say, kit.lead, kit.lead.top
    points = np.array(gain_points(lead))
    depth, *gains = points[:, points[0] > 0]
    lifts, low, high = ((gain / depth).tolist() for gain in gains)
    ceiling = (np.interp(depth, *perfect_points(lead)) / depth).tolist()
    facts = {"depth": kit.depth, "lift": top.lift.value, "model": lead.model, "best": lead.perfect_gain / top.depth}
    chart = Chart(
        title=say("chart.lift"),
        alt=say("chart.lift.alt", **facts),
        x=kit.depth_axis(),
        y=value_axis(
            say("axis.lift"), [*lifts, 1.2, min(max(ceiling), max(lifts) * 1.5)], lambda v: f"{kit.numbers.exact(v)}×"
        ),
        lines=[
            Line(depth.tolist(), lifts, band=(low, high)),
            Line([0, 1], [1, 1], say("chart.random_lift"), "random"),
            Line(depth.tolist(), ceiling, say("chart.ceiling"), "ceiling"),
        ],
        marks=[Mark(top.depth, top.lift.value or 0, say("chart.top_lift", **facts))],
        height=160,
    )
    clear = verdict(lead) in (Verdict.USEFUL, Verdict.MARGIN_UNCLEAR) and not lead.times
    heading = say("lift.heading" if clear else "lift.heading.plain", **facts)
    return [Section(say("section.lift"), heading, [say("lift.intro", **facts)], [chart], kind="tabulated")]


def value(kit: Kit) -> list[Section]:
    """The share of the value that each depth captures, beside that of the positives."""
    say, top, curve = kit.say, kit.lead.top, curve_of(kit.lead)
    if curve.value_gain is None or top.value_gain is None:
        return []
    heading, rest = kit.finding("value")
    depth, shares = [0, *curve.depth.tolist()], [0, *curve.value_gain.tolist()]
    chart = Chart(
        title=say("chart.value"),
        alt=" ".join(kit.texts("value")),
        x=kit.depth_axis(),
        y=kit.share_axis(say("axis.share"), shares),
        lines=[
            Line(depth, shares, say.nouns["Value"]),
            Line(depth, [0, *curve.gain.tolist()], say.nouns["Positives"], series=1),
            kit.random_line(),
        ],
        marks=[Mark(top.depth, top.value_gain, say("chart.top_gain", depth=kit.depth, gain=top.value_gain))],
    )
    intro = [rest, say("value.intro", column=say.column(kit.results.setup.columns["value"]))]
    if min(shares) < 0 or max(shares) > 1 + 1e-9:
        intro.append(say("value.intro.negative"))
    return [Section(say("section.value"), heading, [" ".join(intro)], [chart], kind="tabulated")]


def ks(kit: Kit) -> list[Section]:
    """The shares of the positives and of the others at every depth, and the widest gap between them."""
    say, lead, curve = kit.say, kit.lead, curve_of(kit.lead)
    if lead.times or lead.ks.value is None:  # with `times` the curves are the list's, and KS is the score's alone
        return []
    depth, widest = [0, *curve.depth.tolist()], np.argmax(curve.gain - curve.negative_share)
    facts = {"ks": lead.ks.value, "model": lead.model}
    chart = Chart(
        title=say("chart.ks"),
        alt=say("ks.heading", **facts),
        x=kit.depth_axis(),
        y=kit.share_axis(say("axis.share"), [1]),
        lines=[
            Line(depth, [0, *curve.gain.tolist()], say.nouns["Positives"]),
            Line(depth, [0, *curve.negative_share.tolist()], say("chart.negatives"), series=1),
        ],
        marks=[Mark(float(curve.depth[widest]), float(curve.gain[widest]), say("chart.ks_mark", **facts))],
    )
    return [Section(say("section.ks"), say("ks.heading", **facts), [say("ks.intro")], [chart])]
