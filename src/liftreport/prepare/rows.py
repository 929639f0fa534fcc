"""From a loaded table to the sets of rows that a report measures."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import narwhals as nw

from liftreport.base.errors import InputError
from liftreport.engines.choose import rows_of
from liftreport.engines.rows import VALUES, Rows
from liftreport.plan.columns import Role
from liftreport.plan.stages import Reading
from liftreport.prepare.census import SIZES, Group, required_numbers
from liftreport.prepare.control import StandIns, cell_code, listed_share
from liftreport.prepare.current import newcomers
from liftreport.prepare.design import Campaigned, design_of
from liftreport.prepare.keys import keys_of
from liftreport.prepare.people import Crowd, Newcomers, People
from liftreport.prepare.periods import month_name
from liftreport.prepare.scope import Scope
from liftreport.prepare.segments import code_segment
from liftreport.prepare.summary import summarize
from liftreport.prepare.trial import Trial
from liftreport.prepare.weights import Weights
from liftreport.results.ranking import SegmentValue
from liftreport.results.whole import DataSummary
from liftreport.scoring.current import CurrentTable, blaming_current
from liftreport.scoring.table import Table
from liftreport.sources.frames import among, first_true, month_of
from liftreport.sources.source import Frame
from liftreport.stats.ranking import AMOUNT, Cuts


class Prepared(NamedTuple):
    period: str | None
    summary: DataSummary
    total: float
    """The measured rows, weighted."""
    rows: Rows
    frame: Frame
    """The same rows and the contacted ones, with all the table's columns."""
    segments: dict[str, list[SegmentValue]]
    """Per code column, what each code stands for."""
    trial: Trial | None
    """The last campaign's rows, if some were contacted."""
    training: Callable[[], Rows] | None
    """Made on demand, so that these rows are not held beside the others."""
    earlier: Rows | None
    """Earlier months' rows; "month" is the place in `earlier_totals`."""
    earlier_totals: dict[str, float]
    earlier_trials: dict[str, Trial]
    unmeasurable: list[str]
    pending: dict[str, date]
    """Later months, with the day on which their outcomes will all be known."""
    crowd: Crowd | None
    """If there is a profile, or rows without an outcome to compare."""
    fixed_rate: bool
    """Whether these rows' rate of positives was given, and so is not open to chance."""
    rows_with: Callable[..., Rows] | None = None
    """The measured rows again, with the key "other" and these columns in place of their own."""


def prepare(
    reading: Reading, table: Table, groups: list[Group], scope: Scope, now: CurrentTable | None = None
) -> Prepared:
    """`table`, `groups` and `now` may be one edition's, while `scope` is always that of all rows."""
    *before, month = scope.months
    if problem := scope.problem(groups, month):
        raise problem
    months = scope.by_month(groups)
    measurable = [number for number in before if not scope.problem(months[number], number)]
    frames = _Frames(reading, table, groups, scope, [*measurable, month])
    trials = {month: frames.trial(month)}
    for number in measurable:
        with suppress(InputError):  # a control group that is not random leaves an earlier month out
            trials[number] = frames.trial(number)
    measurable = [number for number in measurable if number in trials]
    campaigns = {number: trial for number, trial in trials.items() if trial}
    fixed_rate = reading.outcome.population_rate is not None and groups is scope.groups

    training = earlier = None
    if any(g.kept and g.split in scope.training and not scope.gap(g) for g in groups):
        training = partial(frames.rows, frames.usable.filter(among(nw.col("split"), scope.training)), {}, {})
    if measurable:
        place = first_true(((month_of("day") == number, i) for i, number in enumerate(measurable)), -1).cast(nw.Int16)
        past = frames.evaluated.filter(among(month_of("day"), measurable))
        earlier = frames.rows(past, campaigns, frames.segment_codes | {"month": place})
    own_campaign = {month: campaigns[month]} if month in campaigns else {}
    return Prepared(
        period=reading.period if month is None else month_name(month),
        summary=summarize(table, scope, groups, list(frames.codings.values()), trials[month]),
        total=frames.weights.total(month),
        rows=frames.rows(frames.in_month(month), own_campaign, frames.segment_codes, VALUES),
        frame=frames.in_month(month),
        segments=frames.segments,
        trial=trials[month],
        training=training,
        earlier=earlier,
        earlier_totals={month_name(number): frames.weights.total(number) for number in measurable},
        earlier_trials={month_name(number): campaigns[number] for number in measurable if number in campaigns},
        unmeasurable=[month_name(number) for number in before if number not in measurable and months[number]],
        pending={month_name(number): day for number, day in scope.pending.items()},
        crowd=frames.crowd(now, fixed_rate=fixed_rate),
        fixed_rate=fixed_rate,
        rows_with=lambda other, **columns: frames.rows(
            frames.in_month(month).with_columns(**columns), own_campaign, {"other": other}, VALUES
        ),
    )


class _Frames:
    """Selects rows from the table as an engine takes them: keys, weights and codes."""

    def __init__(self, reading: Reading, table: Table, groups: list[Group], scope: Scope, months: list[Any]) -> None:
        """The last of `months` is the one reported on."""
        self.reading, self.table, self.scope, self.month = reading, table, scope, months[-1]
        self.groups, self.weights = scope.by_month(groups), Weights(scope, groups, months)
        self.keys = keys_of(reading.models)
        self.usable = self.evaluated = _usable(table, scope)
        if reading.data.split:
            self.evaluated = self.usable.filter(among(nw.col("split"), scope.evaluated))

        own, rows = self.groups[self.month], self.in_month(self.month)
        size = sum(group.rows for group in scope.used(own, self.month) + scope.contacted_among(own, self.month))
        places = range(len(reading.traits))
        self.codings = {Role.SEGMENT.of(place): code_segment(reading, table, place, rows, size) for place in places}
        self.codes = {name: coding.code.cast(nw.Int8) for name, coding in self.codings.items()}
        self.segments = {name: self.codings[name].values for name in islice(self.codings, len(reading.segments))}
        self.segment_codes = {name: self.codes[name] for name in self.segments}

        # Training rows and earlier months are held beside those measured. A campaign's rows add about half.
        held = sum(group.stored for group in groups if group.kept) * (1.5 if scope.contacted else 1)
        self.engine = partial(rows_of, size=round(held), data=reading.data)

    def in_month(self, month: int | None) -> Frame:
        return self.evaluated if month is None else self.evaluated.filter(month_of("day") == month)

    def _select(
        self, frame: Frame, codes: dict[str, nw.Expr], values: tuple[str, ...] = (), factor: nw.Expr | None = None
    ) -> Frame:
        names = [name for name in frame.columns if name in (*values, AMOUNT) or name not in VALUES]
        return frame.select("positive", **self.keys, **self.weights.columns(names, factor), **codes)

    def rows(
        self, frame: Frame, trials: dict[Any, Trial], codes: dict[str, nw.Expr], values: tuple[str, ...] = ()
    ) -> Rows:
        """Those that a ranking is measured on. `trials` are the campaigns of the frame's months."""
        stand_ins = StandIns(self.scope, trials, self.keys[self.reading.chosen_by.list_column])
        return self.engine(self._select(stand_ins.rows(frame), codes, values, stand_ins.factor()))

    def trial(self, month: int | None) -> Trial | None:
        """None if nobody was contacted."""

        def rows_by(ends: Cuts) -> Rows:
            cell = cell_code(self.scope, self.keys[self.reading.chosen_by.list_column], ends)
            return self.engine(self._select(self.in_month(month), self.segment_codes | {"cell": cell}, ("worth",)))

        if not (share := listed_share(self.scope, self.groups[month], month)):
            return None
        design = design_of(Campaigned(rows_by, list(self.scope.arms), share, self.reading, self.segments))
        return replace(design, of_amounts=True) if self.reading.kind.is_summed else design

    def crowd(self, now: CurrentTable | None, *, fixed_rate: bool) -> Crowd | None:
        newest = self._newcomers(now)
        if not (newest or self.reading.profiled):
            return None
        traits = newest.traits if newest else {name: coding.values for name, coding in self.codings.items()}
        counted = {name: coding.rows for name, coding in self.codings.items() if coding.rows}
        people = People(self._select(self.in_month(self.month), self.codes), self.engine, counted)
        return Crowd(people, newest, traits, [Role.SEGMENT.of(place) for place in self.reading.profiled], fixed_rate)

    def _newcomers(self, now: CurrentTable | None) -> Newcomers | None:
        """The rows of `current`; or else a dated file's newest month, if its outcomes are not all in."""
        if now:
            with blaming_current():
                return newcomers(now.reading, now.table, now.table.kept, self.codings, is_audience=True)
        if not self.scope.pending:
            return None
        lead_only = self.reading.for_models(self.reading.models[:1])
        rows = self.table.kept.filter(month_of("day") == max(self.scope.pending))
        return newcomers(lead_only, self.table, rows, self.codings, is_audience=False)


def _usable(table: Table, scope: Scope) -> Frame:
    """The rows with an outcome, every score and a weight."""
    names, outcome = table.frame.columns, nw.col("outcome")
    tests = [nw.col("kept")] if "kept" in names else []
    # On complete rows these tests would only slow every pass. The census has no group for a count of 0.
    if "count" in names or any(group.fault for group in scope.groups):
        for name in required_numbers(table, scope.reading.models):
            tests.append(nw.col(name) > 0 if name in SIZES else ~nw.col(name).is_null())
    if scope.values("blank", "other"):
        tests.append(among(outcome, scope.values("positive", "negative")))
    kept = table.frame.filter(*tests) if tests else table.frame
    return kept.with_columns(positive=among(outcome, scope.values("positive")))
