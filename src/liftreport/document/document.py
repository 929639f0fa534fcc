"""The report as templates and other formats see it. Parts are made when first asked for."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial

from liftreport.document.charts import Chart
from liftreport.document.content import Section, Tile
from liftreport.document.sections import (
    appendix,
    classes,
    decision,
    effect,
    front,
    gates,
    models,
    money,
    people,
    ranking,
    segments,
    since,
    trend,
    uplift,
)
from liftreport.document.sections.kit import Kit
from liftreport.notes.voice import Voice
from liftreport.plan.stages import Look
from liftreport.results.status import status_of
from liftreport.results.whole import Note, Results, Spot

Makers = dict[str, Callable[[Kit], list[Section]]]
SECTIONS: Makers = {
    "gates": gates.gates,
    "classes": classes.together,
    "bins": partial(ranking.bins, lead=True),
    "other_bins": partial(ranking.bins, lead=False),
    "lift": ranking.lift,
    "value": ranking.value,
    "ks": ranking.ks,
    "money": money.returns,
    "effect": lambda kit: effect.by_bin(kit) + effect.by_segment(kit) + effect.by_arm(kit) + uplift.comparison(kit),
    "current": people.current,
    "profile": people.profile,
    "drivers": people.drivers,
    "trend": trend.trend,
    "models": models.comparison,
    "double_lift": models.double_lift,
    "overfit": models.overfit,
    "calibration": models.calibration,
    "every_calibration": partial(models.calibration, every=True),
    "segments": segments.columns,
    "segment_figures": segments.figures,
    "segment_bins": segments.bin_tables,
    "segment_gains": segments.gains,
    "measured": appendix.measured,
    "glossary": appendix.glossary,
    "intervals": appendix.intervals,
    "method": appendix.method,
}
"""By the names that templates place them with. `Document` adds the provenance."""
BY_GAIN = (
    "bins",
    "lift",
    "value",
    "ks",
    "double_lift",
    "overfit",
    "calibration",
    "every_calibration",
    "segment_figures",
    "segment_bins",
    "segment_gains",
)
EXPERIMENT_SECTIONS: Makers = {name: lambda _: [] for name in BY_GAIN} | {
    "effect": lambda kit: uplift.bins(kit, lead=True) + effect.by_arm(kit),
    "other_bins": partial(uplift.bins, lead=False),
    "models": uplift.comparison,
    "segments": effect.by_segment,
}
"""An experiment has these in place of the sections that go by gain."""


class SectionMap(Mapping[str, list[Section]]):
    """Each name gives a list, which is empty when the report has nothing to say there."""

    def __init__(self, kit: Kit, makers: Makers) -> None:
        self._kit, self._makers = kit, makers
        self._made: dict[str, list[Section]] = {}

    def __getitem__(self, name: str) -> list[Section]:
        if name not in self._made:
            self._made[name] = self._labelled(self._makers[name](self._kit), name)
        return self._made[name]

    def _labelled(self, sections: list[Section], name: str) -> list[Section]:
        say, key = self._kit.say, f"topic.{name}"
        topics = [each.topic or (say(key) if key in say.messages else each.name) for each in sections]
        return [
            replace(
                each,
                topic=topics[place],
                repeats_topic=place > 0 and topics[place] == topics[place - 1],
                anchor=f"{name}-{place + 1}" if place else name,
            )
            for place, each in enumerate(sections)
        ]

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


class Document:
    """Holds only text and plain numbers in its public attributes, since templates can read them all."""

    def __init__(self, results: Results, say: Voice, look: Look, results_json: Callable[[], str]) -> None:
        """`results` are at the audience's scale."""
        self._kit = Kit(results, say)
        setup, first = results.setup, results.notes[0]

        def at(place: Spot) -> list[Note]:
            return [note for note in results.notes if note.place == place]

        self.title, self.edition, self.headline = setup.title or say("title"), setup.edition, results.headline
        self.period = results.period and say.numbers.period(results.period)
        self.label = " · ".join(filter(None, (self.title, self.edition, self.period)))
        """The title, edition and period in one line."""
        self.footer = look.brand.footer or self.label
        self.language = setup.locale.replace("_", "-")
        self.alerts = [first.rest] if first.place == "alert" and first.lead and first.rest else []
        """Why the headline is a warning, if it is."""
        self.alerts += [note.text for note in at("alert") if note is not first]
        found = at("headline")[0]
        self.finding = (found.lead or found.text).removesuffix(".")
        """What the list captures, or what contact causes; the headline unless there are alerts."""
        counts = [f"{note.text}." if note.code == "headline" else note.text for note in at("counts")]
        self.summary = " ".join(filter(None, [found.lead and found.rest, *appendix.edition_scope(self._kit), *counts]))
        self.opening = f"{self.finding}. {self.summary}" if self.alerts else self.summary
        """The first paragraph, which holds the finding when the headline cannot."""
        self.topic = say("topic.last_campaign") if self._kit.after_campaign else ""
        """The label over the finding, where page 1 speaks of two campaigns."""
        self.notes = at("notes")
        self.status = status_of(results)
        self.badge = say(f"badge.{self.status}")
        makers = SECTIONS | EXPERIMENT_SECTIONS if setup.experiment else dict(SECTIONS)
        makers |= classes.makers(SECTIONS) if results.classes else {}
        makers |= {"provenance": lambda kit: appendix.provenance(kit, look, results_json())}
        self.sections = SectionMap(self._kit, makers)

    @cached_property
    def figures(self) -> list[Tile]:
        """The four key figures."""
        if self._kit.results.classes:
            return classes.tiles(self._kit)
        tiles = uplift.tiles(self._kit) if self._kit.results.setup.experiment else front.tiles(self._kit)
        return since.with_change(self._kit, tiles)

    @cached_property
    def chart(self) -> Chart:
        """The chart of page 1."""
        if self._kit.results.classes:
            return classes.chart(self._kit)
        return uplift.chart(self._kit) if self._kit.results.setup.experiment else front.gain_chart(self._kit)

    @cached_property
    def decision(self) -> Section:
        """How far down the list to go."""
        return classes.decision(self._kit) if self._kit.results.classes else decision.decision(self._kit)
