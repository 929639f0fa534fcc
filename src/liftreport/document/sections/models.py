"""The models side by side, and whether their scores can be trusted."""

from liftreport.document.charts import MOST_SERIES, Bar, Chart, Line, category_axis, paired_bar
from liftreport.document.content import Cell, Section
from liftreport.document.sections.kit import DASH, Kit, gain_points
from liftreport.document.sections.money import net_cells
from liftreport.notes.models import as_probabilities, is_spared, on_new_rows, probabilities, standing
from liftreport.results.ranking import Calibration, Evaluation, filled


def comparison(kit: Kit) -> list[Section]:
    """Every model against the first, if there are several."""
    say, models = kit.say, kit.results.overall
    if len(models) < 2:
        return []
    heading, rest = kit.finding("model_better", "model_wins", "no_clear_winner", "model_reaches_more")
    drawn, by_value = models[:MOST_SERIES], kit.results.compared_by == "value"
    lines = []
    for place, item in enumerate(drawn):
        depth, gain, *_ = gain_points(item, by_value=by_value)
        lines.append(Line(depth, gain, item.model, series=place))
    chart = Chart(
        title=say("chart.gain_by_model"),
        alt=say("chart.models.alt", models=[item.model for item in drawn]),
        x=kit.depth_axis(),
        y=kit.gain_axis(say("axis.gain_of_value" if by_value else "axis.gain"), lines),
        lines=[*lines, kit.random_line()],
        height=160,
    )
    name, table = say("section.models"), kit.table([_model_row(kit, item) for item in models], ["chosen"])
    intro = [" ".join([rest, *kit.texts("model_worse")]).strip()] if heading else []
    footnote = say("models.footnote", lead=kit.lead.model)
    if len(drawn) < len(models):
        footnote += " " + say("models.drawn", n=len(drawn))
    return [Section(name, heading or name, intro, [chart], [table], footnote=footnote, kind="verdict")]


def double_lift(kit: Kit) -> list[Section]:
    """Two models of an amount, from where one predicts most beyond the other to where it predicts least."""
    if not (found := kit.results.double_lift):
        return []
    say, names = kit.say, {"model": found.model, "lead": found.against}
    widest = max(found.bins[0], found.bins[-1], key=lambda each: abs(each.predicted - each.predicted_against))
    means = {"own": widest.predicted, "other": widest.predicted_against, "actual": widest.actual.value}
    heading, places = say("double_lift.heading", **means), [float(each.bin) for each in found.bins]
    series = {item.model: min(place, MOST_SERIES - 1) for place, item in enumerate(kit.results.overall)}
    lines = [
        Line(places, [each.predicted_against for each in found.bins], found.against, dots=True),
        Line(places, [each.predicted for each in found.bins], found.model, series=series[found.model], dots=True),
    ]
    bars = [
        Bar(each.bin, each.actual.value or 0, tone="grey", interval=(each.actual.low or 0, each.actual.high or 0))
        for each in found.bins
    ]
    heights = [*(end for bar in bars for end in bar.interval or ()), *lines[0].y, *lines[1].y]
    x = category_axis(say("axis.double_lift", **names), [str(each.bin) for each in found.bins])
    legend = {"grey": say("column.actual")}
    chart = Chart(say("chart.double_lift"), heading, x, kit.rate_axis(heights), lines, bars, legend=legend, height=140)
    rows = [
        {
            "group": kit.cell(each.bin, "whole"),
            "actual": kit.estimate(each.actual, "rate"),
            "first_model": kit.cell(each.predicted_against, "rate"),
            "other_model": kit.cell(each.predicted, "rate"),
        }
        for each in found.bins
    ]
    intro = say("double_lift.intro", **names, **means)
    return [Section(say("section.double_lift"), heading, [intro], [chart], details=[kit.table(rows, (), **names)])]


def _model_row(kit: Kit, item: Evaluation) -> dict[str, Cell]:
    results, metric, leads = kit.results, kit.results.compared_by, item is kit.lead
    row = {"model": Cell(item.model), "reached": kit.cell(item.top.positives, "outcomes")}
    if metric == "net" and (money := results.campaign):
        row |= net_cells(kit, money, next(each for each in money.models if each.model == item.model))
    else:
        row[f"top_{metric}"] = kit.estimate(
            item.top.likely_value_gain if metric == "value" else item.top.gain, "percent"
        )
        row["gap"] = DASH if leads else kit.estimate(results.comparison(item.model, metric).difference, "points")
    if leads:
        return row | {"verdict": DASH}
    kind = {-1: "worse", 0: "close", 1: "better"}[standing(results, item.model)]
    if kind != "close" and is_spared(results, item.model if kind == "worse" else kit.lead.model):
        kind = f"{kind}.reach"
    return row | {"verdict": Cell(kit.say(f"verdict.{kind}" if item.judged else "verdict.unjudged"))}


def overfit(kit: Kit) -> list[Section]:
    """The AUC, or an amount's Gini, on training rows against that on held-back rows."""
    if not (items := kit.results.overfit):
        return []
    metric = kit.order_metric
    rows = [
        {
            "model": Cell(item.model),
            f"training_{metric}": kit.estimate(getattr(item, f"training_{metric}"), "number"),
            f"held_back_{metric}": kit.estimate(getattr(item, metric), "number"),
            "verdict": Cell(kit.say(f"verdict.{on_new_rows(kit.results, item)}")),
        }
        for item in items
    ]
    heading, rest = kit.finding("overfit", "no_overfit", "overfit_unclear")
    name, intro = kit.say("section.overfit"), kit.say("overfit.intro", rows=items[0].training_rows)
    return [Section(name, heading or name, [f"{rest} {intro}".strip()], tables=[kit.table(rows)])]


def calibration(kit: Kit, *, every: bool = False) -> list[Section]:
    """Scores against actual rates: the lead model's, or every model's."""
    return [_calibration(kit, item) for item in probabilities(kit.results) if every or item.model == kit.lead.model]


def _calibration(kit: Kit, found: Calibration) -> Section:
    say, facts = kit.say, {"model": kit.called(found.model), "predicted": found.predicted, "actual": kit.lead.base_rate}
    bars, rows = [paired_bar(each.bin, "grey", each.score_mean) for each in filled(found.bins)], []
    for each in filled(found.bins):
        bars.append(paired_bar(each.bin, "strong", each.rate, (each.likely_rate.low or 0, each.likely_rate.high or 0)))
        rates = {"predicted": kit.cell(each.score_mean, "rate"), "actual": kit.estimate(each.likely_rate, "rate")}
        rows.append(kit.bin_cells(each) | rates)
    heading = say(f"calibration.heading.{as_probabilities(kit.results, found)}", **facts)
    chart = Chart(
        title=kit.of_model(found.model, say("chart.calibration")),
        alt=heading,
        x=kit.bin_axis(found.bins),
        y=kit.rate_axis(end for bar in bars for end in (bar.y, *(bar.interval or ()))),
        bars=bars,
        legend={"grey": say("column.predicted"), "strong": say("column.actual")},
        height=112,
        name="calibration" if found.model == kit.lead.model else f"calibration {found.model}",
    )
    name, intro = say("section.calibration", model=found.model), say("calibration.intro", **facts)
    return Section(name, heading, [intro], [chart], details=[kit.table(rows)])
