"""From a loaded table to the sets of rows that a report measures."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import partial
from itertools import islice
from typing import Any

import narwhals as nw

from liftreport.base.errors import InputError, quoted
from liftreport.engines.choose import rows_of
from liftreport.engines.rows import VALUES, Rows
from liftreport.plan.columns import Role
from liftreport.plan.stages import Reading
from liftreport.prepare.census import Group, required_numbers
from liftreport.prepare.control import StandIns, cell_code, listed_share
from liftreport.prepare.current import newcomers
from liftreport.prepare.design import Campaigned, design_of
from liftreport.prepare.keys import keys_of
from liftreport.prepare.people import Crowd, Newcomers, People
from liftreport.prepare.periods import month_name
from liftreport.prepare.scope import Scope
from liftreport.prepare.segments import Coding, code_segment
from liftreport.prepare.trial import Trial
from liftreport.prepare.weights import Weights
from liftreport.results.ranking import SegmentValue
from liftreport.results.whole import DataSummary
from liftreport.scoring.current import CurrentTable, blaming_current
from liftreport.scoring.table import Table
from liftreport.sources.frames import among, first_true, month_of
from liftreport.sources.source import Frame
from liftreport.stats.ranking import Cuts


@dataclass(frozen=True)
class Prepared:
    period: str | None
    summary: DataSummary
    total: float
    """The measured rows, weighted."""
    rows: Rows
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


def prepare(
    reading: Reading, table: Table, groups: list[Group], scope: Scope, now: CurrentTable | None = None
) -> Prepared:
    """`table`, `groups` and `now` may be one edition's, while `scope` is always that of all rows."""
    *before, month = scope.months
    if problem := scope.problem(groups, month):
        raise problem
    months = scope.by_month(groups)
    measurable = [number for number in before if not scope.problem(months[number], number)]
    weights = Weights(scope, groups, [*measurable, month])

    usable = _usable(table, scope)
    evaluated = usable.filter(among(nw.col("split"), scope.evaluated)) if reading.data.split else usable
    current = _in_month(evaluated, month)
    size = sum(group.rows for group in scope.used(months[month], month) + scope.contacted_among(months[month], month))
    codings = {Role.SEGMENT.of(i): code_segment(reading, table, i, current, size) for i in range(len(reading.traits))}
    segments = {name: coding.values for name, coding in islice(codings.items(), len(reading.segments))}
    trait_codes = {name: coding.code.cast(nw.Int8) for name, coding in codings.items()}
    codes = {name: trait_codes[name] for name in segments}

    # Training rows and earlier months are held beside those measured. A campaign's rows add about half.
    held = round(sum(group.stored for group in groups if group.kept) * (1.5 if scope.contacted else 1))
    engine = partial(rows_of, size=held, data=reading.data)
    keys = keys_of(reading.models)
    chosen_key = keys[reading.chosen_by.list_column]

    def select(frame: Frame, more: dict[str, nw.Expr], values: tuple[str, ...], factor: nw.Expr | None) -> Frame:
        names = [name for name in frame.columns if name in values or name not in VALUES]
        return frame.select("positive", **keys, **weights.columns(names, factor), **more)

    def campaign_rows(frame: Frame, ends: Cuts) -> Rows:
        return engine(select(frame, codes | {"cell": cell_code(scope, chosen_key, ends)}, ("worth",), None))

    trials: dict[int | None, Trial] = {}
    for number in (month, *measurable):
        if share := listed_share(scope, months[number], number):
            rows_by = partial(campaign_rows, _in_month(evaluated, number))
            try:
                trials[number] = design_of(Campaigned(rows_by, list(scope.arms), share, reading, segments))
            except InputError:
                if number == month:
                    raise
                measurable.remove(number)

    def rows(frame: Frame, numbers: list[Any], more: dict[str, nw.Expr], values: tuple[str, ...] = ()) -> Rows:
        own_trials = {number: trials[number] for number in numbers if number in trials}
        stand_ins = StandIns(scope, own_trials, chosen_key)
        return engine(select(stand_ins.rows(frame), more, values, stand_ins.factor()))

    crowd, fixed_rate = None, reading.outcome.population_rate is not None and groups is scope.groups
    if (newest := _newcomers(reading, table, scope, codings, now)) or reading.profiled:
        traits = newest.traits if newest else {name: coding.values for name, coding in codings.items()}
        people = People(select(current, trait_codes, (), None), engine)
        crowd = Crowd(people, newest, traits, [Role.SEGMENT.of(index) for index in reading.profiled], fixed_rate)

    training = earlier = None
    if any(g.kept and g.split in scope.training and not scope.gap(g) for g in groups):
        training = partial(rows, usable.filter(among(nw.col("split"), scope.training)), [], {})
    if measurable:
        place = first_true(((month_of("day") == number, i) for i, number in enumerate(measurable)), -1).cast(nw.Int16)
        earlier = rows(evaluated.filter(among(month_of("day"), measurable)), measurable, codes | {"month": place})
    return Prepared(
        period=reading.period if month is None else month_name(month),
        summary=_summary(table, scope, groups, list(codings.values()), trials.get(month)),
        total=weights.total(month),
        rows=rows(current, [month], codes, VALUES),
        segments=segments,
        trial=trials.get(month),
        training=training,
        earlier=earlier,
        earlier_totals={month_name(number): weights.total(number) for number in measurable},
        earlier_trials={month_name(number): trials[number] for number in measurable if number in trials},
        unmeasurable=[month_name(number) for number in before if number not in measurable and months[number]],
        crowd=crowd,
        pending={month_name(number): day for number, day in scope.pending.items()},
        fixed_rate=fixed_rate,
    )


def _newcomers(
    reading: Reading, table: Table, scope: Scope, codings: dict[str, Coding], now: CurrentTable | None
) -> Newcomers | None:
    """The rows of `current`; or else a dated file's newest month, if its outcomes are not all in."""
    if now:
        with blaming_current():
            return newcomers(now.reading, now.table, now.table.kept, codings, is_audience=True)
    if not scope.pending:
        return None
    lead_only = reading.for_models(reading.models[:1])
    return newcomers(lead_only, table, _in_month(table.kept, max(scope.pending)), codings, is_audience=False)


def _in_month(frame: Frame, month: int | None) -> Frame:
    return frame if month is None else frame.filter(month_of("day") == month)


def _usable(table: Table, scope: Scope) -> Frame:
    """The rows with an outcome, every score and a weight."""
    names, outcome = table.frame.columns, nw.col("outcome")
    tests = [nw.col("kept")] if "kept" in names else []
    for name in required_numbers(table, scope.reading.models):
        tests.append(nw.col(name) > 0 if name in ("weight", "count") else ~nw.col(name).is_null())
    if scope.values("blank", "other"):
        tests.append(among(outcome, scope.values("positive", "negative")))
    return table.frame.filter(*tests).with_columns(positive=among(outcome, scope.values("positive")))


def _blank_values(table: Table, positives: list[Group], most: Fraction) -> dict[str, int]:
    """How many positives have no value, by column. More than the share `most` is an error."""
    count, blanks = sum(group.rows for group in positives), {}
    for name in (name for name in VALUES if name in table.wanted):
        want, blank = table.wanted[name], sum(getattr(group, f"blank_{name}") for group in positives)
        if blank > most * count:
            text = f"column {quoted(want.column)} is blank for {blank:,.0f} of {count:,} positive rows."
            raise InputError(f"{text} Fill it in, or raise data.max_left_out to count blanks as 0.", want.key)
        if blank:
            blanks[want.column] = int(blank)
    return blanks


def _summary(
    table: Table, scope: Scope, groups: list[Group], codings: list[Coding], trial: Trial | None
) -> DataSummary:
    fates = {"used": Counter[str](), "left_out": Counter[str](), "set_aside": Counter[str]()}
    used = []
    for group in groups:
        fate, reason = scope.fate(group, scope.months[-1])
        if fate == "used" and trial and trial.obstacle == "other_score" and group.control not in scope.holdout:
            fate, reason = "set_aside", "not listed"
        fates[fate][reason] += group.rows
        if fate == "used":
            used.append(group)
    days = sorted(group.day.isoformat() for group in used if group.day)
    positives = [group for group in used if scope.classes[group.outcome] == "positive"]
    return DataSummary(
        rows_read=sum(group.rows for group in groups),
        rows_used=fates["used"].total(),
        left_out=dict(sorted(fates["left_out"].items())),
        set_aside=dict(sorted(fates["set_aside"].items())),
        source=table.source.name,
        positive=scope.positive_names(),
        merged={coding.values[0].column: coding.merged for coding in codings if coding.merged},
        blank_values=_blank_values(table, positives, scope.reading.data.max_left_out),
        dates=(days[0], days[-1]) if days else None,
        totals_rows=table.source.totals_rows,
        hidden_rows=table.source.hidden_rows,
    )
