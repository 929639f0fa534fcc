"""The lead model within each segment; for the technical report, every model's."""

from dataclasses import replace

from liftreport.base.column_names import capital
from liftreport.document.charts import Bar, Chart, category_axis, value_axis
from liftreport.document.content import Cell, CellTable, Row, Section
from liftreport.document.sections.kit import DASH, Kit
from liftreport.document.sections.ranking import bin_table
from liftreport.notes.segments import missed_values, richest, strength
from liftreport.notes.verdict import ranks
from liftreport.results.ranking import Evaluation, OnList, SegmentValue

MOST_BARS = 8
"""More would leave no room for their names."""
MOST_TABLES, MOST_SIDE_BY_SIDE = 2, 8
"""So many models each get a table in every segment value; and so many fit one table."""
MARKS = {-1: "▼ ", 0: "", 1: "▲ "}
"""For a segment where the model is clearly weaker, alike, or clearly stronger."""


def _segment(item: Evaluation) -> SegmentValue:
    assert item.segment
    return item.segment


def columns(kit: Kit) -> list[Section]:
    """One section for each segment column. The first explains the chart for all."""
    return [_column(kit, items, not place) for place, items in enumerate(kit.results.segments().values())]


def _listed(item: Evaluation) -> OnList:
    return item.on_list or OnList(0, 0, 0)


def _column(kit: Kit, items: list[Evaluation], explained: bool) -> Section:
    say, column = kit.say, _segment(items[0]).name
    most = max(item.positives for item in items)
    rows, header = [_drawn_row(kit, item, most) for item in items], capital(column)
    footnote = [say("segments.ranks")] if explained else []
    if any(row["ranks"].text.startswith(("▲", "▼")) for row in rows):
        footnote.append(say("segments.marks"))
    heading = _heading(kit, items)
    return Section(
        say("section.segment", column=column),
        heading,
        charts=[_chart(kit, items, heading)] if len(items) <= MOST_BARS else [],
        tables=[kit.table(rows, column=header)],
        footnote=" ".join(footnote),
        details=[kit.table([_value_row(kit, item) for item in items], column=header)],
        kind="tabulated",
        bars_in_table=True,
    )


def _heading(kit: Kit, items: list[Evaluation]) -> str:
    """Whom the list misses; or else where the positives are most common; or else where most of them are."""
    column = _segment(items[0]).name
    if missed := missed_values(kit.results, items):
        key = "segments.heading.missed" + (".rest" if missed.code == "list_concentrated" else "")
        return kit.say(f"{key}.none" if missed.message.endswith((".none", ".all")) else key, **missed.facts)
    if top := richest(items):
        return kit.say("segments.heading", column=column, segment=top.segment, rate=top.base_rate)
    largest = max(items, key=lambda item: item.positives)
    counts = {"reached": _listed(largest).positives, "total": largest.positives}
    return kit.say("segments.heading.reach", column=column, segment=largest.segment, **counts)


def _reach(kit: Kit, item: Evaluation) -> str:
    reached = _listed(item).positives
    is_no_share = item.of_amounts and not 0 <= reached <= item.positives * (1 + 1e-9)
    key = "segments.reach.no_share" if is_no_share else "segments.reach"
    return kit.say(key, reached=reached, total=item.positives)


def _drawn_row(kit: Kit, item: Evaluation, most: float) -> dict[str, Cell]:
    """`most` positives fill the room for a bar."""
    reached = _listed(item).positives
    bar, whole = (min(max(count / most, 0), 1) if most > 0 else 0 for count in (reached, item.positives))
    return {
        "segment": Cell(kit.say.segment(_segment(item))),
        "population": kit.cell(item.rows, "count"),
        "rate": kit.cell(item.base_rate, "rate"),
        "reach": Cell(_reach(kit, item), reached, "outcomes", bar=bar, whole_bar=whole),
        "ranks": _ranks(kit, item),
    }


def _ranks(kit: Kit, item: Evaluation) -> Cell:
    """Gini as a percentage. Unlike the gain, it is not held down where positives are common."""
    if (doubt := kit.doubt(item)) is not None:
        return Cell("", note=doubt)
    gini = item.gini
    if gini.value is None or gini.low is None or gini.high is None:
        return DASH
    low, value, high = (min(max(each, 0), 1) for each in (gini.low, gini.value, gini.high))
    cell = kit.cell(gini.value * 100, "whole", interval=(gini.low * 100, gini.high * 100), dot=(low, value, high))
    return replace(cell, text=MARKS[strength(kit.results, item)] + cell.text) if ranks(kit.lead) else cell


def _chart(kit: Kit, items: list[Evaluation], alt: str) -> Chart:
    first = _segment(items[0])
    bars = [Bar(place, item.positives, _reach(kit, item)) for place, item in enumerate(items, 1)]
    bars += [Bar(place, _listed(item).positives, tone="strong") for place, item in enumerate(items, 1)]
    return Chart(
        title=kit.say("chart.segments", column=first.name),
        alt=alt,
        x=category_axis("", [kit.say.segment(_segment(item)) for item in items]),
        y=replace(value_axis("", [bar.y for bar in bars], str), write=None),
        bars=bars,
        legend={"strong": kit.say("column.share_on_list"), "light": kit.say("chart.segments.missed")},
        name=f"segments {first.column}",
    )


def _value_row(kit: Kit, item: Evaluation) -> dict[str, Cell]:
    listed = _listed(item)
    return {
        "segment": Cell(kit.say.segment(_segment(item))),
        "on_list": kit.with_share(listed.rows, listed.share),
        "list_reaches": kit.cell(item.reached, "percent"),
        "own_gain": _own_gain(kit, item),
    }


def _own_gain(kit: Kit, item: Evaluation) -> Cell:
    if (doubt := kit.doubt(item)) is not None:
        return Cell("", note=doubt)
    return kit.estimate(item.top.gain, "percent")


def _by_value(kit: Kit) -> list[list[tuple[Evaluation, ...]]]:
    """For each column and each of its values, every model."""
    by_model = [kit.results.segments(overall.model) for overall in kit.results.overall]
    return [list(zip(*(segments[key] for segments in by_model), strict=True)) for key in by_model[0]]


def figures(kit: Kit) -> list[Section]:
    """Every model in every value."""
    sections = []
    for by_value in _by_value(kit):
        items = [item for models in by_value for item in models]
        rows = [
            {
                "segment": Cell(kit.say.segment(_segment(item))),
                "model": Cell(item.model),
                "top_gain": kit.estimate(item.top.gain, "percent"),
                **_order_cells(kit, item),
            }
            for item in items
        ]
        column = _segment(items[0]).name
        table = kit.table(rows, ["" if item.judged else "muted" for item in items], column=column)
        name = kit.say("section.segment_figures", column=column)
        footnote = "" if all(item.judged for item in items) else kit.say("segments.muted")
        sections.append(Section(name, name, tables=[table], footnote=footnote, kind="tabulated"))
    return sections


def _order_cells(kit: Kit, item: Evaluation) -> dict[str, Cell]:
    if item.of_amounts:
        return {"gini": kit.estimate(item.gini, "number")}
    return {"auc": kit.estimate(item.auc, "number"), "ks": kit.cell(item.ks.value, "number")}


def bin_tables(kit: Kit) -> list[Section]:
    """Every model's bins in every value."""
    sections = []
    for item in kit.results.evaluations:
        if item.segment and item.bins:
            name = kit.say("section.segment_bins", column=item.segment.name, segment=item.segment, model=item.model)
            sections.append(Section(name, name, tables=[bin_table(kit, item)], minor=True, kind="tabulated"))
    return sections


def gains(kit: Kit) -> list[Section]:
    """The same, but many models share one table, unless they have score bands."""
    models = kit.results.overall
    if len(models) <= MOST_TABLES or any(item.bands for item in models):
        return bin_tables(kit)
    return [_side_by_side(kit, items) for column in _by_value(kit) for items in column if items[0].bins]


def _side_by_side(kit: Kit, items: tuple[Evaluation, ...]) -> Section:
    """The gain so far of each model, bin by bin."""
    say, first, tables = kit.say, items[0], []
    for start in range(0, len(items), MOST_SIDE_BY_SIDE):
        some = items[start : start + MOST_SIDE_BY_SIDE]
        rows = [
            Row([kit.cell(each.bin, "whole"), kit.cell(each.cum_rows, "count"), *_gains(kit, some, place)])
            for place, each in enumerate(first.bins)
        ]
        headers = [say(f"column.{kit.bin_word}"), say("column.cum_rows"), *(item.model for item in some)]
        tables.append(CellTable(headers, rows))
    segment = _segment(first)
    name = say("section.segment_gains", column=segment.name, segment=segment)
    return Section(name, name, tables=tables, minor=True, kind="tabulated")


def _gains(kit: Kit, items: tuple[Evaluation, ...], place: int) -> list[Cell]:
    return [kit.cell(item.bins[place].gain, "fine") for item in items]
