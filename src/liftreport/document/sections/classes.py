"""A report on several classes: its page 1, and the yes-or-no sections once for each class."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from liftreport.document.charts import MOST_SERIES, Chart, Line
from liftreport.document.content import Cell, CellTable, Row, Section, Style, Tile
from liftreport.document.sections import ranking
from liftreport.document.sections.kit import DASH, Kit, gain_points
from liftreport.notes.classes import class_verdict, offer_of, offer_standing, own_notes
from liftreport.notes.finding import ends_apart
from liftreport.notes.voice import Voice
from liftreport.results.ranking import JUDGED_FROM, Evaluation
from liftreport.results.whole import ClassResult

Maker = Callable[[Kit], list[Section]]

ROWS_ON_PAGE_ONE = 8
MOST_IN_HEADING = 3
CHART_HEIGHT = 80
"""In points: so low that two classes share a page."""
ONE_EACH = ["other_bins", "value", "ks", "current", "profile", "drivers", "trend", "every_calibration"]
ONE_EACH += ["segments", "segment_figures", "segment_bins"]
IN_ONE_TABLE = ("overfit", "glossary", "intervals")
TOLD_ELSEWHERE = (
    "action",
    "depth",
    "value",
    "who",
    "swaps",
    "model_",
    "no_clear_winner",
    "other_model",
    "overfit",
    "no_overfit",
    "gain_",
)
"""How the codes start of a class's notes that other sections have, or that would only lengthen its own."""


def makers(usual: Mapping[str, Maker]) -> dict[str, Maker]:
    """What takes the place of the `usual` sections."""
    found: dict[str, Maker] = {name: partial(_one_each, usual[name]) for name in ONE_EACH}
    found |= {name: partial(_in_one_table, usual[name]) for name in IN_ONE_TABLE}
    found |= dict.fromkeys(("lift", "calibration"), lambda _: [])
    return found | {"bins": _each_class, "models": partial(_models, usual["models"])}


def _leads(kit: Kit) -> dict[str | None, Evaluation]:
    """The lead model's evaluation of each class that was measured."""
    return {item.class_: item for item in kit.results.overall if item.model == kit.lead.model}


def _useful(kit: Kit) -> list[str | None]:
    return [name for name, item in _leads(kit).items() if class_verdict(item) == "useful"]


def tiles(kit: Kit) -> list[Tile]:
    """The four key figures."""
    offer, overlap = offer_of(kit.results), kit.results.overlap
    return [
        kit.tile("best_offer", hits=offer.hit_rate.value, **ends_apart(offer.hit_rate.low, offer.hit_rate.high)),
        kit.tile("bestseller", hits=offer.bestseller.value, bestseller=offer.bestseller_class),
        kit.tile("useful_lists", n=len(_useful(kit)), total=len(kit.results.classes)),
        kit.tile("on_several", share=overlap.on_several if overlap else 0.0),
    ]


def chart(kit: Kit) -> Chart:
    """The gain of the commonest classes. Those that are not judged are drawn only if none is."""
    say, items = kit.say, list(_leads(kit).values())
    drawn = ([item for item in items if item.judged] or items)[:MOST_SERIES]
    lines = []
    for place, item in enumerate(drawn):
        depth, gain, *_ = gain_points(item)
        lines.append(Line(depth, gain, str(item.class_), series=place))
    title = say("chart.classes" if len(drawn) == len(kit.results.classes) else "chart.classes.some", n=len(drawn))
    x, y = kit.depth_axis(), kit.share_axis(say("axis.gain"), [1])
    alt = say("chart.classes.alt", classes=[line.label for line in lines])
    return Chart(title, alt, x, y, [*lines, kit.random_line()], height=235)


def decision(kit: Kit) -> Section:
    """A row for each class, or for the commonest where there are many."""
    say, classes = kit.say, kit.results.classes
    footnote = [say("classes.footnote", listed=kit.lead.top.rows)]
    if kit.lead.base_rate > kit.lead.top.depth:
        most = kit.lead.top.depth / kit.lead.base_rate
        footnote.append(say("classes.footnote.ceiling", name=kit.lead.class_, most=most))
    if len(classes) > ROWS_ON_PAGE_ONE:
        footnote.append(say("classes.footnote.more", n=ROWS_ON_PAGE_ONE, total=len(classes)))
    return Section(
        say("section.classes"),
        _what_to_do(kit),
        kit.texts("overlap"),
        tables=[class_table(kit, classes[:ROWS_ON_PAGE_ONE])],
        footnote=" ".join(footnote),
    )


def _what_to_do(kit: Kit) -> str:
    """Names the classes whose own reports advise their lists, and none after a failed gate."""
    results = kit.results
    useful = [each.class_ for each in results.classes if any(note.code == "action" for note in each.notes)]
    hard_to_find = len(useful) > MOST_IN_HEADING and useful != _useful(kit)
    if hard_to_find or not (useful and results.passed):
        return kit.say("classes.heading", depth=kit.depth)
    kind = "every" if len(useful) == len(results.classes) else "named" if len(useful) <= MOST_IN_HEADING else "some"
    return kit.say(f"classes.heading.{kind}", depth=kit.depth, classes=useful, n=len(useful))


def class_table(kit: Kit, classes: list[ClassResult]) -> CellTable:
    """The rate, gain, lift and verdict of each."""
    leads, rows, styles = _leads(kit), [], list[Style]()
    for each in classes:
        item = leads.get(each.class_)
        rows.append(
            {
                "class": Cell(each.class_),
                "positives": kit.cell(item.positives if item else 0, "count"),
                "rate": kit.cell(each.rate, "fine"),
                "class_gain": kit.estimate(item.top.gain, "percent") if item else DASH,
                "lift": kit.cell(item.top.lift.value if item else None, "times"),
                "verdict": Cell(kit.say(f"classes.verdict.{class_verdict(item)}")),
            }
        )
        styles.append("" if item and item.judged else "muted")
    return kit.table(rows, styles)


def together(kit: Kit) -> list[Section]:
    """The classes that page 1 has no room for, and whose list each class's is most like."""
    say, classes, overlap, sections = kit.say, kit.results.classes, kit.results.overlap, []
    if len(classes) > ROWS_ON_PAGE_ONE:
        heading, name = say("classes.heading.all", depth=kit.depth, n=len(classes)), say("section.all_classes")
        sections.append(Section(name, heading, tables=[class_table(kit, classes)], kind="verdict", topic=name))
    if overlap and len(overlap.pairs) > 1 and overlap.pairs[0].share:
        rows = []
        for own in _leads(kit):
            pair = next(pair for pair in overlap.pairs if own in pair.classes)
            other = Cell(next(each for each in pair.classes if each != own)) if pair.share else DASH
            shared = kit.cell(pair.share, "percent", bar=pair.share)
            rows.append({"class": Cell(str(own)), "most_alike": other, "shared": shared})
        first, name = overlap.pairs[0], say("section.overlap")
        heading = say("overlap.heading", pair=list(first.classes), share=first.share)
        table = replace(kit.table(rows), text_columns=(0, 1))
        sections.append(Section(name, heading, [say("overlap.intro", depth=kit.depth)], tables=[table], topic=name))
    return sections


def class_kits(kit: Kit) -> dict[str, Kit]:
    """Each speaks of the positives of its own class."""
    return {name: Kit(part, Voice(part)) for name, part in kit.results.by_class().items()}


def _each_class(kit: Kit) -> list[Section]:
    return [_one_class(name, own) for name, own in class_kits(kit).items()]


def _one_class(name: str, kit: Kit) -> Section:
    say, lead, top = kit.say, kit.lead, kit.lead.top
    facts = {
        "listed": top.rows,
        "found": top.positives,
        "total": lead.positives,
        "at_random": top.rows * lead.base_rate,
    }
    intro = [say("classes.counts", **facts)]
    if not lead.judged:
        intro.append(say("classes.few", n=lead.sample_positives, fewest=JUDGED_FROM))
    intro += [note.text for note in own_notes(kit.results) if not note.code.startswith(TOLD_ELSEWHERE)]
    # The heading names the class, so the chart and the table need not.
    brief = Voice(replace(kit.results, setup=replace(kit.results.setup, class_=None)))
    bins = ranking.bins(Kit(kit.results, brief), lead=True)
    return Section(
        name,
        kit.texts("headline")[0],
        [" ".join(intro)],
        [replace(each.charts[0], height=CHART_HEIGHT, name=f"bins {name}") for each in bins],
        [each.tables[0] for each in bins],
        kind="tabulated",
        topic=say("section.each_class"),
    )


def _one_each(maker: Maker, kit: Kit) -> list[Section]:
    """The class's name leads each heading that does not hold it anyway."""
    sections = []
    for name, own in class_kits(kit).items():
        for each in maker(own):
            named = own.say.nouns["positives"].casefold() in each.heading.casefold()
            heading = each.heading if named else kit.say("of_model", model=name, text=each.heading)
            charts = [replace(one, name=f"{one.name} {name}") if one.name else one for one in each.charts]
            title, topic = kit.say("of_model", model=name, text=each.name), each.topic
            sections.append(replace(each, name=title, heading=heading, charts=charts, topic=topic))
    return sections


def _in_one_table(maker: Maker, kit: Kit) -> list[Section]:
    """One section, whose tables start with a column for the class."""
    found = {name: maker(Kit(part, kit.say)) for name, part in kit.results.by_class().items()}
    by_class = {name: sections[0] for name, sections in found.items() if sections}
    if not by_class:
        return []
    first, tables = next(iter(by_class.values())), []
    for place, table in enumerate(first.tables):
        rows = [
            Row([Cell(name), *row.cells], row.style)
            for name, each in by_class.items()
            for row in each.tables[place].rows
        ]
        words = (0, *(column + 1 for column in table.text_columns))
        tables.append(CellTable([kit.say("column.class"), *table.headers], rows, words))
    footnote = max((each.footnote for each in by_class.values()), key=len)
    return [replace(first, heading=first.name, intro=[], charts=[], tables=tables, footnote=footnote)]


def _models(maker: Maker, kit: Kit) -> list[Section]:
    """Every model's best offer, and then its list for each class."""
    if not (sections := _in_one_table(maker, kit)):
        return []
    rows = []
    for offer in (offer_of(kit.results), *kit.results.other_offers):
        row = {"model": Cell(offer.model), "offer_right": kit.estimate(offer.hit_rate, "percent")}
        if offer.against_lead:
            kind = {-1: "worse", 0: "close", 1: "better"}[offer_standing(kit.results, offer)]
            verdict = kit.say(f"verdict.{kind}" if offer.sample_rows >= JUDGED_FROM else "verdict.unjudged")
            row |= {"gap": kit.estimate(offer.against_lead, "points"), "verdict": Cell(verdict)}
        rows.append(row if offer.against_lead else row | {"gap": DASH, "verdict": DASH})
    heading, rest = kit.finding("model_better", "model_wins", "no_clear_winner")
    tables = [kit.table(rows, ["chosen"]), *sections[0].tables]
    return [replace(sections[0], heading=heading or sections[0].name, intro=[rest], tables=tables)]
