"""Notice timestamps that are midnights in a zone that their source does not name."""

from collections import Counter
from datetime import timedelta

import narwhals as nw

from liftreport.base.errors import InputError, quoted
from liftreport.plan.columns import Want
from liftreport.sources.frames import fetch
from liftreport.sources.source import SAMPLE_ROWS, Frame

_EARLIEST_HOUR = 10
"""Midnight in the zone furthest east, on the clock of UTC."""


def check_midnights(times: Frame, want: Want, source: str) -> None:
    """Stop if most rows are midnights elsewhere, and some would fall in the month before.

    `times` has each timestamp twice, without a zone: as "clock", which gives its day, and in "utc".
    """
    times = times.filter(~nw.col("clock").is_null())
    if not _midnights(times.head(SAMPLE_ROWS), share=0.1) or not (minutes := _midnights(times, share=0.5)):
        return
    clock = nw.col("clock")
    days = times.filter(_minute_of_day("clock").is_in(minutes), clock.dt.day() >= 28)
    days = days.select(day=clock.cast(nw.Date), minute=_minute_of_day("clock")).unique().sort("day", "minute")
    for row in fetch(days):
        if (row["day"] + timedelta(days=1)).day == 1:
            example = f"{row['day']} {row['minute'] // 60}:{row['minute'] % 60:02}"
            raise InputError(
                f"column {quoted(want.column)} of {source} holds times such as {example}, which is midnight on the "
                "1st in another time zone, so their month is unclear. Set data.time_zone to the zone that the "
                "dates are meant in, such as Europe/Berlin or UTC.",
                want.key,
            )


def _minute_of_day(column: str) -> nw.Expr:
    time = nw.col(column).dt
    return time.hour().cast(nw.Int32) * 60 + time.minute().cast(nw.Int32)


def _midnights(times: Frame, share: float) -> list[int]:
    """The minute of the day, and the one that summer time makes of it, if over `share` of the rows have them."""
    clock, minute = nw.col("clock"), _minute_of_day("clock")
    # On another clock than UTC's, the source has named a zone. Only UTC's own midnights speak against it.
    unnamed = (clock == nw.col("utc")) | (_minute_of_day("utc") == 0)
    could_be = unnamed & (minute >= _EARLIEST_HOUR * 60) & (clock.dt.second() == 0)
    counted = times.select(minute=nw.when(could_be).then(minute)).group_by("minute").agg(rows=nw.len())
    rows = Counter({row["minute"]: row["rows"] for row in fetch(counted)})
    pairs = [[first, first + 60] for first in range(_EARLIEST_HOUR * 60, 24 * 60, 15)]
    best = max(pairs, key=lambda pair: rows[pair[0]] + rows[pair[1]])
    return best if rows[best[0]] + rows[best[1]] > share * rows.total() else []
