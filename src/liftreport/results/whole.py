"""All that one report has found."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, Self

from liftreport.base.errors import InputError, quoted, suggest
from liftreport.results.campaign import Money
from liftreport.results.classes import BestOffer, ListOverlap
from liftreport.results.effect import SIGNS, Aim, Effect, Uplift
from liftreport.results.json_types import plain
from liftreport.results.people import Current, Driver, Profile
from liftreport.results.periods import Drift, GateResult, PeriodLeftOut, TrendPoint
from liftreport.results.ranking import Bin, Calibration, Comparison, DoubleLift, Evaluation, Overfit
from liftreport.results.rivals import Swap
from liftreport.stats.intervals import DETAIL

Severity = Literal["critical", "warning", "info"]
"""Critical and warning notes keep the badge from reading "Ready to use"."""
Spot = Literal["alert", "headline", "counts", "advice", "notes"]
"""Where on page 1 a note stands."""


@dataclass(frozen=True)
class Note:
    code: str
    severity: Severity
    text: str
    lead: str = field(default="", metadata=DETAIL, repr=False)
    """The start of the text, which pages set in bold."""
    place: Spot = field(default="notes", metadata=DETAIL, repr=False)

    @property
    def rest(self) -> str:
        return self.text[len(self.lead) :].strip()


@dataclass(frozen=True)
class Setup:
    """The settings that a report's sentences mention or depend on."""

    title: str | None = None
    locale: str = "en"
    words: dict[str, str] = field(default_factory=dict)
    """The user's own nouns."""
    messages: dict[str, Any] = field(default_factory=dict)
    """The user's own sentences."""
    vocabularies: list[str] = field(default_factory=list)
    """The sets of built-in sentences that replace the usual ones, each over those before it."""
    bins: int = 10
    """The number of equal groups, for a model without score bands."""
    top_score: float | None = None
    """The lead model's score that sets the list, if one does."""
    columns: dict[str, str] = field(default_factory=dict)
    """The user's names for the outcome, exposure, weight, count, value and split."""
    where: str | None = None
    population_rate: float | None = None
    about: str | None = None
    aim: Aim | None = None
    experiment: bool = False
    chosen_by: str | None = None
    """With a control group: the model that is taken to have chosen the last list."""
    success_rate: float | None = None
    """The assumed one."""
    currency: str | None = None
    """None without a campaign."""
    amount_currency: str | None = None
    """That of an outcome which is money."""
    above: float | None = None
    """The number that a positive's outcome is over."""
    from_frame: bool = False
    edition: str | None = None
    only: dict[str, list[str]] = field(default_factory=dict)
    """In an edition: the rows that it covers."""
    overall_gates: Literal["failed", "inconclusive"] | None = None
    """In an edition: trouble with the gates on all rows, of which it holds no figure."""
    class_: str | None = None
    """The one of several classes that these results are limited to."""

    @property
    def group_word(self) -> str:
        return "decile" if self.bins == 10 else "group"


@dataclass(frozen=True)
class DataSummary:
    """`rows_read` is `rows_used` plus all of `left_out` and `set_aside`."""

    rows_read: int
    rows_used: int
    left_out: dict[str, int]
    """Rows that could not be used, by reason."""
    set_aside: dict[str, int]
    """Rows that the config excludes: where, split, period, contacted, not listed."""
    source: str
    positive: list[str]
    merged: dict[str, list[list[str]]]
    """Per segment column, the spellings that were read as one value."""
    blank_values: dict[str, int]
    """Per value column, the positives whose blank counted as 0."""
    dates: tuple[str, str] | None
    totals_rows: int
    hidden_rows: int
    """Rows that a workbook hides or filters out, and that were read all the same."""
    unused_control: str | None = None
    """A column that tells contacted rows from held-out ones, although the config names none."""


@dataclass(frozen=True)
class ClassResult:
    """One of several classes. The rest of its figures stand in the lists that `BY_CLASS` names."""

    class_: str
    positives: float
    rate: float
    drift: Drift | None = None
    current: Current | None = None
    profile: list[Profile] = field(default_factory=list)
    drivers: list[Driver] = field(default_factory=list)
    not_compared: list[str] = field(default_factory=list)
    periods_left_out: list[PeriodLeftOut] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    """Those of a report on this class alone. There are none if no measured row has the class."""


BY_CLASS = ("evaluations", "comparisons", "overfit", "calibration", "trend", "gates", "swaps")
"""The lists of `Results` whose entries each name their class."""
OF_EACH_CLASS = ("drift", "current", "profile", "drivers", "not_compared", "periods_left_out", "notes")
"""The fields of `Results` that each `ClassResult` has for itself."""


@dataclass(frozen=True)
class Results:
    period: str | None
    data: DataSummary
    evaluations: list[Evaluation]
    comparisons: list[Comparison]
    campaign: Money | None
    effect: Effect | None
    overfit: list[Overfit]
    calibration: list[Calibration]
    trend: list[TrendPoint]
    not_compared: list[str]
    """Earlier periods that were measured another way, or could not be measured."""
    drift: Drift | None
    gates: list[GateResult]
    uplift: list[Uplift] = field(default_factory=list)
    current: Current | None = None
    profile: list[Profile] = field(default_factory=list)
    drivers: list[Driver] = field(default_factory=list)
    double_lift: DoubleLift | None = None
    swaps: list[Swap] = field(default_factory=list)
    periods_left_out: list[PeriodLeftOut] = field(default_factory=list)
    classes: list[ClassResult] = field(default_factory=list)
    """Commonest first."""
    best_offer: BestOffer | None = None
    other_offers: list[BestOffer] = field(default_factory=list)
    """Those of the models after the first."""
    overlap: ListOverlap | None = None
    notes: list[Note] = field(default_factory=list)
    """Most important first."""
    setup: Setup = field(default_factory=Setup, metadata=DETAIL, repr=False)

    @property
    def headline(self) -> str:
        return (self.notes[0].lead or self.notes[0].text).removesuffix(".")

    @property
    def overall(self) -> list[Evaluation]:
        """Each model on all rows."""
        return [item for item in self.evaluations if item.segment is None]

    @property
    def lead(self) -> Evaluation:
        return self.evaluations[0]

    @property
    def passed(self) -> bool:
        return not any(gate.blocks for gate in self.gates)

    @property
    def lead_trend(self) -> list[TrendPoint]:
        return [point for point in self.trend if (point.model, point.class_) == (self.lead.model, self.lead.class_)]

    @property
    def audience(self) -> int | None:
        """The size of the real customer base, if it is known."""
        if self.campaign:
            return self.campaign.audience
        current = self.classes[0].current if self.classes else self.current
        return max(round(current.rows), 1) if current and current.is_audience else None

    @property
    def good_sign(self) -> int:
        """Of an effect that serves the aim; 0 if there is no aim."""
        return SIGNS[self.setup.aim]

    @property
    def compared_by(self) -> str:
        """The metric that decides between models: net, extra, value or gain."""
        by_value = any(item.times for item in self.overall)
        if self.campaign and (by_value or self.campaign.value_varies):
            return "net"
        if self.setup.experiment:
            return "extra"
        return "value" if by_value else "gain"

    @property
    def bin_word(self) -> str:
        """What the lead model's bins are called: band, decile or group."""
        return "band" if self.lead.bands else self.setup.group_word

    def of_class(self, name: str) -> Self:
        """One of several classes against the rest, as a yes-or-no report has it."""
        measured = {each.class_: each for each in self.classes if each.notes}
        if name not in measured:
            hint = suggest(name, measured) if measured else "It takes `outcome.classes`."
            raise InputError(f"no class {quoted(name)} was measured. {hint}")
        own: dict[str, Any] = {part: getattr(measured[name], part) for part in OF_EACH_CLASS}
        own |= {part: [item for item in getattr(self, part) if item.class_ == name] for part in BY_CLASS}
        own |= {"data": replace(self.data, positive=[name]), "setup": replace(self.setup, class_=name)}
        return replace(self, classes=[], best_offer=None, other_offers=[], overlap=None, **own)

    def by_class(self) -> dict[str, Self]:
        """Each class that was measured, commonest first."""
        return {each.class_: self.of_class(each.class_) for each in self.classes if each.notes}

    def uplift_of(self, model: str) -> Uplift | None:
        return next((item for item in self.uplift if item.model == model), None)

    def segments(self, model: str | None = None) -> dict[str, list[Evaluation]]:
        """One model's segment values by column; the lead model's by default."""
        columns: dict[str, list[Evaluation]] = {}
        for item in self.evaluations:
            if item.segment and item.model == (model or self.lead.model):
                columns.setdefault(item.segment.column, []).append(item)
        return columns

    def comparison(self, model: str, metric: str) -> Comparison:
        return next(item for item in self.comparisons if (item.model, item.metric) == (model, metric))

    @property
    def bin_fields(self) -> list[str]:
        """The figures of a bin. The ends of bands are among them only if a model has bands."""
        unused = () if any(item.bands for item in self.evaluations) else ("band_low", "band_high")
        return [each.name for each in fields(Bin) if not each.metadata and each.name not in unused]

    def bin_rows(self) -> list[dict[str, Any]]:
        """Every bin table in long form."""
        names = self.bin_fields
        return [
            {
                **({"class": item.class_} if self.classes else {}),
                "model": item.model,
                "segment_column": item.segment and item.segment.column,
                "segment_value": item.segment and item.segment.value,
                **{name: plain(getattr(each, name)) for name in names},
            }
            for item in self.evaluations
            for each in item.bins
        ]
