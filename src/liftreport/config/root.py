"""The whole config, and the checks that span its sections."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from re import fullmatch
from typing import Any, Literal, Self

from pydantic import PrivateAttr, field_validator, model_validator

from liftreport.base.errors import InputError, Key, Problem, quoted, suggest
from liftreport.base.labels import fold, fold_name
from liftreport.base.top import USUAL_DEPTH, Top
from liftreport.config.amounts import Settings, number_conflicts
from liftreport.config.bins import USUAL_BINS, Bins
from liftreport.config.classes import class_conflicts
from liftreport.config.decisions import EARLIER_PERIODS, Campaign, Gate
from liftreport.config.inputs import CurrentData, Data, Model, Outcome, Segment
from liftreport.config.outputs import Brand, Edition, Email, Format, LocaleName, Template, Words, format_names
from liftreport.config.types import File, Place, SettingsGroup, Text, TopSize, about
from liftreport.config.yaml_file import Places
from liftreport.stats.metrics import METRICS

MONTH = r"\d{4}-(0[1-9]|1[0-2])"
SORTABLE_PERIOD = rf"\d{{4}}|{MONTH}(-[0-3]\d)?|\d{{4}}-(Q[1-4]|H[12]|W[0-5]\d)"


@contextmanager
def locating(places: Places) -> Iterator[None]:
    """Add the file and line to errors that name a setting."""
    try:
        yield
    except InputError as error:
        error.problems = [replace(each, place=each.place or places.find(each.key)) for each in error.problems]
        raise


class Config(SettingsGroup):
    title: Text | None = about("The report's title.")
    period: Text | None = about("The period reported on, such as 2026-09.")
    data: Data = about("Where the rows are, and how to read them.", ...)
    current: CurrentData | None = about("The rows to act on now, which need no outcome.")
    outcome: Outcome = about("What happened to each row.", ...)
    models: list[Model] = about("The models. The first leads the report.", ..., min_length=1, max_length=20)
    segments: list[Segment] = about("Columns to report by.", [], max_length=30)
    profile: list[Segment] | None = about("Columns that describe the list. Default: the segments.", max_length=50)
    top: TopSize = about("The size of the list: 20%, 5000 rows, score 0.4 or best.", Top(USUAL_DEPTH, is_default=True))
    bins: Bins = about("The number of equal groups, or the rising upper ends of score bands.", USUAL_BINS)
    vocabulary: Literal["marketing", "credit"] = about("Whose words the report uses.", "marketing")
    words: Words = about("The nouns that sentences use.", {}, validate_default=True)
    campaign: Campaign | None = about("Costs and value, for the money figures.")
    history: Place | None = about("A folder that keeps each period's figures.")
    gates: list[Gate] = about("Tests that the model must pass.", [], max_length=200)
    email: Email | None = about("How `liftreport send` mails the report.")
    editions: list[Edition] = about("Reports limited to one team's rows.", [], max_length=200)
    template: Template = about("standard, executive, technical, or a file.", "standard")
    brand: Brand = about("Logo, colour, font, footer and paper.", {}, validate_default=True)
    locale: LocaleName = about("The language and number style.", "en")
    messages: File | None = about("A file of sentences that reword or translate the built-in ones.")
    formats: list[Format] | None = about("The files to write. Default: pdf, html and json.", min_length=1)

    _places: Places = PrivateAttr(default_factory=Places)

    @field_validator("formats", mode="before")
    @classmethod
    def _commas(cls, value: Any) -> Any:
        return format_names(value)

    @model_validator(mode="after")
    def _gated_segments(self) -> Self:
        """A column that a gate tests is a segment, listed or not."""
        for gate in self.gates:
            if gate.segment and fold_name(gate.segment.column) not in (fold_name(s.column) for s in self.segments):
                self.segments.append(Segment.model_validate(gate.segment.column))
        return self

    @property
    def file(self) -> Path | None:
        """The YAML file, if the config came from one."""
        return self._places.file

    @property
    def places(self) -> Places:
        return self._places

    @property
    def groups(self) -> int:
        """The number of equal groups. With score bands, drift is still measured on the usual ones."""
        return self.bins if isinstance(self.bins, int) else USUAL_BINS

    def compares_periods(self, gate: Gate) -> bool:
        """Whether a gate is against earlier periods. A model that is named baseline keeps the name."""
        if gate.against == "baseline":
            return all(model.name != "baseline" for model in self.models)
        return gate.against == "previous"

    def locating(self) -> AbstractContextManager[None]:
        """Add the file and line to errors that name a setting."""
        return locating(self._places)

    def conflicts(self) -> Iterator[Problem]:
        """Settings that are each valid but do not go together."""
        for section, names in (
            ("models", [model.name for model in self.models]),
            ("segments", [fold_name(segment.column) for segment in self.segments]),
            ("profile", [fold_name(segment.column) for segment in self.profile or ()]),
            ("editions", [fold(edition.name) for edition in self.editions]),
        ):
            for index, name in enumerate(names):
                if name in names[:index]:
                    yield Problem(f"{quoted(name)} is there twice. Give each its own name.", (section, index))
        for index, model in enumerate(self.models):
            if model.predictions and not self.data.id:
                yield Problem("needs `data.id`, the column to join on.", ("models", index, "predictions"))
        if self.current and (self.current.table or self.current.query) and not (self.current.url or self.data.url):
            yield Problem("`table` and `query` need `url`.", ("current",))
        if self.outcome.window is not None and not self.data.date:
            yield Problem("needs `data.date`.", ("outcome", "window"))
        if self.period and self.data.date and not fullmatch(MONTH, self.period):
            yield Problem("with `data.date`, write a month such as 2026-09.", ("period",))
        elif self.period and self.history and not fullmatch(SORTABLE_PERIOD, self.period):
            yield Problem("with `history`, write 2026-09, 2026-Q3, 2026-W38 or 2026-09-30.", ("period",))
        yield from number_conflicts(Settings(*(getattr(self, name) for name in Settings._fields)))
        yield from self._credit_conflicts()
        yield from self._campaign_conflicts()
        yield from self._control_conflicts()
        yield from self._gate_conflicts()
        yield from class_conflicts(self.outcome, self.models, self.gates, self._for_one_outcome())

    def _credit_conflicts(self) -> Iterator[Problem]:
        if self.vocabulary != "credit":
            return
        of_contact: dict[Key, object] = {("campaign",): self.campaign, ("data", "control"): self.data.control}
        of_contact |= {("editions", index, "campaign"): each.campaign for index, each in enumerate(self.editions)}
        remedy = "for which `vocabulary: credit` has no words. Remove one of the two; `words` renames the nouns alone."
        for key, setting in of_contact.items():
            if setting:
                yield Problem(f"is about contacting people, {remedy}", key)
        if self.outcome.kind == "amount":
            yield Problem(f"an amount is neither good nor bad, {remedy}", ("outcome", "kind"))

    def _for_one_outcome(self) -> dict[Key, object]:
        """The settings that only a single outcome can have, by their places."""
        given: dict[Key, object] = {("campaign",): self.campaign, ("data", "control"): self.data.control}
        given |= {("top",): self.top.score is not None, ("vocabulary",): self.vocabulary == "credit"}
        for index, edition in enumerate(self.editions):
            given["editions", index, "campaign"] = edition.campaign
            given["editions", index, "top"] = edition.top and edition.top.score is not None
        return given

    def _campaign_conflicts(self) -> Iterator[Problem]:
        sampled_by = "data.split" if self.data.split else self.outcome.population_rate and "outcome.population_rate"
        places: list[tuple[Key, Config | Edition]] = [((), self)]
        places += [(("editions", index), edition) for index, edition in enumerate(self.editions)]
        for key, place in places:
            campaign = place.campaign
            if place.top and place.top.best and not (campaign or self.campaign):
                yield Problem("`best` is the depth that returns most, so it needs `campaign`.", (*key, "top"))
            if self.current and campaign and campaign.audience and place.top and not place.top.share:
                text = (
                    f"a list of {place.top} is taken from the rows of `current`, so they are the audience. Remove this."
                )
                yield Problem(text, (*key, "campaign", "audience"))
            if campaign and campaign.success_rate is None and not self.data.control:
                text = "is required, unless `data.control` names a control group that measures it."
                yield Problem(text, (*key, "campaign", "success_rate"))
            if not (sampled_by and campaign) or campaign.audience or self.current:
                continue
            if campaign.fixed_cost or campaign.budget is not None:
                yield Problem(
                    f"with {sampled_by} the rows are a sample, which must not bear the whole campaign's cost or "
                    "have its whole budget. Set `audience` to the size of the real customer base, "
                    "or name its file in `current`.",
                    (*key, "campaign", "fixed_cost" if campaign.fixed_cost else "budget"),
                )

    def _control_conflicts(self) -> Iterator[Problem]:
        control, names = self.data.control, [model.name for model in self.models]
        no_aim = "Set `data.control.aim` to `more` or `fewer`, to say what contact should do to the positives."
        if control and control.chosen_by and control.chosen_by not in names:
            text = f"no model {quoted(control.chosen_by)}. {suggest(control.chosen_by, names)}"
            yield Problem(text, ("data", "control", "chosen_by"))
        if control and control.experiment and not (control.aim or self.campaign):
            yield Problem(f"needs an aim. {no_aim}", ("data", "control", "experiment"))
        for index, gate in enumerate(self.gates):
            if METRICS[gate.metric].caused and not (control and (control.aim or self.campaign)):
                text = f"needs an aim. {no_aim}" if control else "needs a control group, in `data.control`."
                yield Problem(f"{gate.metric} {text}", ("gates", index, "metric"))

    def _gate_conflicts(self) -> Iterator[Problem]:
        names = [model.name for model in self.models]
        for index, gate in enumerate(self.gates):
            references = [*names, *EARLIER_PERIODS]
            for key, name, known in (("model", gate.model, names), ("against", gate.against, references)):
                if name and name not in known:
                    yield Problem(f"no model {quoted(name)}. {suggest(name, known)}", ("gates", index, key))
            if gate.against == (gate.model or names[0]):
                yield Problem("tests a model against itself.", ("gates", index, "against"))
            metric = METRICS[gate.metric]
            if not metric.between_models and gate.against in names and not self.compares_periods(gate):
                yield Problem("every model has the same rows. Use `min` or `max`.", ("gates", index, "against"))
            if metric.has_depth and (gate.top or self.top).best:
                text = "the best depth moves from run to run, so give this gate its own `top`, such as 20%."
                yield Problem(text, ("gates", index, "top"))
