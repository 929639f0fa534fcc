"""Months, and which of them a dated file can report on."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from liftreport.base.errors import InputError, listing
from liftreport.base.files import now
from liftreport.plan.stages import Reading


def month_number(day: date) -> int:
    return day.year * 12 + day.month - 1


def month_name(number: int) -> str:
    return f"{number // 12:04}-{number % 12 + 1:02}"


def choose_months(days: Iterable[date], reading: Reading, written: float | None) -> tuple[list[int], dict[int, date]]:
    """The complete months up to the one to report on, which comes last; and when each later one will be complete."""
    last_days = {month_number(day): day for day in sorted(days)}
    if not last_days:
        raise InputError("the column holds no dates.", ("data", "date"))
    window = reading.outcome.window
    # A file cannot know outcomes from after the day it was written.
    as_of = reading.outcome.as_of or min(now(), datetime.fromtimestamp(written, UTC) if written else now()).date()

    def complete_on(month: int) -> date:
        next_month = date((month + 1) // 12, (month + 1) % 12 + 1, 1)
        return max(last_days[month] + timedelta(window or 0), next_month)

    complete = [month for month in last_days if window is None or complete_on(month) <= as_of]
    names = {month_name(month): month for month in last_days}
    if reading.period and reading.period not in names:
        raise InputError(f"no rows are dated {reading.period}. The data has {listing(reversed(names))}.", ("period",))
    chosen = names[reading.period] if reading.period else max(complete, default=min(last_days))
    if chosen not in complete:
        raise InputError(
            f"the outcomes of {month_name(chosen)} are not all known until {complete_on(chosen)}, and the data "
            f"is as of {as_of}. Report on an earlier month, or set outcome.as_of if the data is newer.",
            ("outcome", "window"),
        )
    pending = {month: complete_on(month) for month in last_days if month > chosen and month not in complete}
    return [month for month in complete if month <= chosen], pending
