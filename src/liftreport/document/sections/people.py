"""This month's rows against the measured ones, who is on the list, and what drives it."""

from liftreport.base.column_names import capital
from liftreport.document.charts import Chart, category_axis, paired_bar
from liftreport.document.content import Cell, CellTable, Section
from liftreport.document.sections.kit import Kit
from liftreport.notes.numbers import shortest_between
from liftreport.notes.people import has_moved, shift_kind, strongest_trait, traits
from liftreport.results.people import ColumnShift, Current, Trait

NEARLY_ALL = 0.95
MOST_DRIVERS, MOST_MOVED = 8, 6


def current(kit: Kit) -> list[Section]:
    """Whether the scores, and the mix of the rows, are what they were."""
    say, now = kit.say, kit.results.current
    if not now:
        return []
    name = say("section.current") if now.is_audience else kit.numbers.period(now.period or "")
    heading, rest = kit.finding("current_scores")
    if not heading:
        key = f"current.heading.{shift_kind(now)}" + ("" if now.is_audience else ".month")
        heading, rest = say(key, period=now.period), say("current.no_proof")
    tables = [_sizes(kit, now, name)]
    if moved := [column for column in now.segments if has_moved(now, column)]:
        tables.append(kit.table([_moved_row(kit, column) for column in moved[:MOST_MOVED]], now=name))
    mix = kit.texts("current_mix")
    if now.segments and not moved:
        mix = [say("current.same_mix", columns=[column.values[0].segment.name for column in now.segments])]
    footnote = say("current.footnote", psi=now.psi, source=now.source)
    if now.left_out:
        footnote += " " + say("current.left_out", n=now.left_out)
    return [Section(name, heading, [rest, *mix], [_chart(kit, now, name, heading)], tables, footnote=footnote)]


def _chart(kit: Kit, now: Current, name: str, alt: str) -> Chart:
    bars = [paired_bar(place, "grey", share) for place, share in enumerate(now.usual_shares, 1)]
    bars += [paired_bar(place, "strong", share) for place, share in enumerate(now.shares, 1)]
    x = category_axis(kit.say("axis.usual_bins"), [str(place) for place in range(1, len(now.shares) + 1)])
    title = kit.say("chart.current")
    if kit.lead.bands:
        title, x = kit.say("chart.current.band"), kit.bin_axis(kit.lead.bins)
    legend, y = {"grey": kit.say("current.measured"), "strong": name}, kit.share_axis("", [bar.y for bar in bars])
    return Chart(title, alt, x, y, bars=bars, legend=legend, height=130)


def _sizes(kit: Kit, now: Current, name: str) -> CellTable:
    top = kit.lead.top
    lines = (
        (kit.say("current.measured"), now.usual_rows, now.usual_rows * top.depth, top),
        (name, now.rows, now.listed, now),
    )
    rows = [
        {
            "rows_of": Cell(label),
            "population": kit.cell(total, "count"),
            "top_rows": kit.cell(listed, "count"),
            "cutoff": Cell(kit.numbers.exact(shortest_between(edge.cutoff, None if edge.tie else edge.score_after))),
        }
        for label, total, listed, edge in lines
    ]
    if now.is_audience and (typed := kit.results.setup.top_score) is not None:
        rows[1]["cutoff"] = Cell(kit.numbers.exact(typed))
    return kit.table(rows, ["", "chosen"])


def _moved_row(kit: Kit, column: ColumnShift) -> dict[str, Cell]:
    value = max(column.values, key=lambda each: abs(each.share - each.usual_share))
    return {
        "moved": Cell(capital(kit.say("trait", column=value.segment.name, segment=value.segment))),
        "usual_share": kit.cell(value.usual_share, "percent"),
        "share_now": kit.cell(value.share, "percent"),
    }


def profile(kit: Kit) -> list[Section]:
    """Each column's strongest trait. Every value is in the details."""
    say, results = kit.say, kit.results
    if not results.profile:
        return []
    name, strong, values = say("section.profile"), traits(results), results.profile[0].values
    heading = say("profile.heading.none")
    if strong:
        first = strong[0]
        key = "profile.heading" + (".nearly_all" if NEARLY_ALL <= first.share_on_list < 1 - 1e-9 else "")
        key, column = "profile.heading.band" if first.segment.kind == "band" else key, first.segment.name
        heading = capital(
            say(key, column=column, segment=first.segment, share=first.share_on_list, overall=first.share)
        )
    of_now = ".current" if results.current and results.current.is_audience else ""
    intro = say(
        f"profile.intro{of_now}", listed=sum(each.on_list for each in values), rows=sum(each.rows for each in values)
    )
    plain = [each.values[0].segment.name for each in results.profile if not strongest_trait(results, each)]
    footnote = say("profile.no_difference", columns=plain, n=len(plain)) if plain else ""
    tables = [kit.table([_trait_row(kit, trait) for trait in strong])] if strong else []
    details = [kit.table([_trait_row(kit, trait) for each in results.profile for trait in each.values])]
    if not strong:
        return [Section(name, heading, [footnote], details=details)]
    return [Section(name, heading, [intro], tables=tables, footnote=footnote, details=details)]


def _trait_row(kit: Kit, trait: Trait) -> dict[str, Cell]:
    return {
        "trait": Cell(capital(kit.say("trait", column=trait.segment.name, segment=trait.segment))),
        "share_on_list": kit.cell(trait.share_on_list, "percent", bar=trait.share_on_list, grey_bar=trait.share),
        "share_overall": kit.cell(trait.share, "percent"),
        "index": kit.cell(trait.index, "times"),
    }


def drivers(kit: Kit) -> list[Section]:
    """The inputs of a saved model that put rows on its list."""
    if not (found := kit.results.drivers):
        return []
    say, shown = kit.say, [(kit.say.column(each.feature), each.share) for each in found[:MOST_DRIVERS]]
    if rest := found[MOST_DRIVERS:]:
        shown.append((say("drivers.rest", n=len(rest)), sum(each.share for each in rest)))
    widest = max(share for _, share in shown)
    rows = [
        {"input": Cell(name), "driver_share": kit.cell(share, "percent", bar=share / widest, grey_bar=0)}
        for name, share in shown
    ]
    heading, intro = say("drivers.heading", feature=capital(shown[0][0])), say("drivers.intro", model=kit.lead.model)
    return [Section(say("section.drivers"), heading, [intro], tables=[kit.table(rows)])]
