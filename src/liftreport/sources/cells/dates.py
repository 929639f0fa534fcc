"""SQL that reads dates and times from text, in the order of day, month and year that the column proves."""

import re
from collections.abc import Sequence

from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError, listing, quoted
from liftreport.config.inputs import Data
from liftreport.plan.columns import Want
from liftreport.sources.cells.text import TIME_OF_DAY, literal, text_sql, unless_missing
from liftreport.sources.source import UNREADABLE_DATE, UTC_NAMES, ZONE_SUFFIX

# The first that fits is used, so a short year comes before a long one, which would read 26 as the year 26.
_FORMATS = ["%Y/%m/%d", "%Y/%m", "%m/%Y", "%d/%b/%Y", "%d%b%Y", "%d %b %Y", "%d %B %Y"]
_FORMATS += ["%b %d, %Y", "%B %d, %Y", "%b %Y", "%B %Y", "%b/%Y", "%b%Y"]
_ORDERS = {
    "day first": ["%d/%m/%y", "%d/%m/%Y", "%d/%b/%y", "%d%b%y"],
    "month first": ["%m/%d/%y", "%m/%d/%Y"],
    "year first": ["%y/%m/%d", "%y/%b/%d", "%y%b%d"],
    "year and month": ["%Y/%m"],
}
_NAMED_MONTH = r"\d\d?[-/.]?[A-Za-z]{3}[-/.]?\d\d$"
_IN_DOUBT = rf"\d\d?[-/.]\d\d?[-/.]\d|\d{{6}}$|{_NAMED_MONTH}"
_YEARS_AHEAD = 15
"""A year of two digits that lands further ahead than this may as well be a century earlier."""


def written_in_utc(cells: Sequence[str]) -> bool:
    """Whether sample cells have zones, and all of those are UTC."""
    zones = {found[1] for cell in set(cells) if (found := re.search(ZONE_SUFFIX, cell))}
    return bool(zones) and all(re.fullmatch(UTC_NAMES, zone) for zone in zones)


def day_sql(cell: str, order: str, given: str | None = None) -> str:
    """The day as written. ISO dates take the first branch alone."""
    text, day = text_sql(cell), _without_time(cell)
    if given:
        # With the time taken off first, an offset in the format cannot move the day.
        day_format = re.sub(r",?[ T:]%-?[HIXT].*$", "", given)
        tries = [f"try_strptime({day}, {literal(day_format)})", f"try_strptime({text}, {literal(given)})"]
        parsed, latest = f"coalesce({', '.join(tries)})", "9999"
    else:
        parsed = _parsed(day, order)
        latest = rf"if(regexp_matches({day}, '(^|\D)\d{{4}}(\D|$)|\d{{8}}'), 9999, year(today()) + {_YEARS_AHEAD})"
    in_range = f"CASE WHEN year({parsed}) BETWEEN 1900 AND {latest} THEN {parsed}::DATE END"
    rest = unless_missing(cell, f"coalesce({in_range}, DATE '{UNREADABLE_DATE}')")
    if given and given.startswith("%Y-%d"):
        return rest
    iso = f"{cell} LIKE '____-__-__' OR {cell} LIKE '____-__-__ %' OR {cell} LIKE '____-__-__T%'"
    return f"coalesce(CASE WHEN {iso} THEN try_cast(left({cell}, 10) AS DATE) END, {rest})"


def _without_time(cell: str) -> str:
    return f"regexp_replace({text_sql(cell)}, '{TIME_OF_DAY}', '')"


def _parsed(day: str, order: str) -> str:
    day = rf"regexp_replace({day}, '^\d{{4}}\.1$', '')"  # as a number, 2026.10 has lost its zero
    six_digits = r"\1\2/\3" if order == "year and month" else r"\1/\2/\3"
    slashed = rf"regexp_replace(translate({day}, '.-', '//'), '^(\d{{4}})(\d\d)(\d\d)$', '\1/\2/\3')"
    slashed = rf"regexp_replace({slashed}, '^(\d\d)(\d\d)(\d\d)$', '{six_digits}')"
    if order == "year first":  # a year is never one digit
        slashed = rf"regexp_replace({slashed}, '^\d(/\d\d?/|/?[A-Za-z]{{3}}/?)\d\d?$', '')"
    return f"try_strptime({slashed}, [{', '.join(map(literal, _ORDERS[order] + _FORMATS))}])"


def timestamp_sql(cell: str, order: str, data: Data) -> str:
    """The day and time as written, or with `data.time_zone` as its clock shows a cell that has a zone."""
    clock = rf"regexp_extract(upper({cell}), '[ T:](\d{{1,2}}:\d\d(:\d\d(\.\d+)?)?( ?[AP]M\b)?)', 1)"
    forms = ["%H:%M", "%H:%M:%S", "%H:%M:%S.%n", "%I:%M%p", "%I:%M:%S%p", "%I:%M:%S.%n%p"]
    time = f"if({clock} = '', TIME '00:00', try_strptime(replace({clock}, ' ', ''), {forms})::TIMESTAMP::TIME)"
    unreadable = unless_missing(cell, f"TIMESTAMP '{UNREADABLE_DATE}'")
    written = f"{day_sql(cell, order, data.date_format)} + {time}"
    if not (data.date_format or "").startswith("%Y-%d"):
        iso = f"{cell} LIKE '____-__-__%' AND {cell} NOT LIKE '%M'"
        written = f"coalesce(CASE WHEN {iso} THEN try_cast({cell} AS TIMESTAMP) END, {written})"
    if not data.time_zone:
        return f"coalesce({written}, {unreadable})"
    zone = f"regexp_extract({cell}, '{ZONE_SUFFIX}', 1)"
    instant = f"try_cast(({written})::VARCHAR || regexp_replace({zone}, '^([A-Za-z].)', ' \\1') AS TIMESTAMPTZ)"
    converted = f"timezone({literal(data.time_zone)}, {instant})"
    as_written = f"{zone} = '' OR ({written})::DATE = DATE '{UNREADABLE_DATE}'"
    return f"coalesce(if({as_written}, {written}, {converted}), {unreadable})"


def proven_order(db: DuckDBPyConnection, table: str, cell: str, want: Want, source: str) -> str:
    """The one order in which all of a column's dates can be read, or any of several that agree."""
    standard = f"{cell} LIKE '____-__-__%' OR {cell} LIKE '_______:__:__%'"  # ISO, or SAS's 15APR26:10:30
    written = db.sql(f"SELECT DISTINCT {_without_time(cell)} FROM {table} WHERE NOT ({standard})").fetchall()
    doubtful = sorted(text for (text,) in written if text and re.match(_IN_DOUBT, text))
    if not doubtful or _first_numbers_are_days(doubtful):
        return "day first"
    days = ", ".join(f"{_parsed('cell', order)}::DATE::VARCHAR" for order in _ORDERS)
    listed = ", ".join(map(literal, doubtful))
    readings = {}
    for text, *found in db.sql(f"SELECT cell, {days} FROM unnest([{listed}]) AS cells(cell) ORDER BY cell").fetchall():
        # What no order reads is reported later, with its row.
        by_order = {order: day for order, day in zip(_ORDERS, found, strict=True) if day and "1900" < day < "2200"}
        if by_order:
            readings[text] = by_order
    possible = [order for order in _ORDERS if all(order in by_order for by_order in readings.values())]
    place = f"column {quoted(want.column)} of {source}"
    if not possible:
        unlike = {tuple(by_order): text for text, by_order in readings.items()}  # one for each set of orders
        raise InputError(
            f"the dates in {place} are not all in one order, such as {listing(map(quoted, unlike.values()))}. "
            'Mend them, or set data.date_format, such as "%d/%m/%Y".',
            want.key,
        )
    for text, by_order in readings.items():
        if len(meanings := sorted({by_order[order] for order in possible})) > 1:
            raise InputError(
                f"{quoted(text)} in {place} can be read in more than one order: {' or '.join(meanings)}. "
                f"Set data.date_format to {_formats(text, possible)}.",
                want.key,
            )
    return possible[0]


def _first_numbers_are_days(cells: Sequence[str]) -> bool:
    """Whether dates such as 15-Apr-26, read year first, would fall in seven years or more but on hardly any days.

    Monthly snapshots do that, but on the 1st, or on all of the 28th to the 31st.
    """
    if not all(re.match(_NAMED_MONTH, cell) for cell in cells):
        return False
    first, last = {cell[:2] for cell in cells}, {cell[-2:] for cell in cells}
    return len(first) >= 7 and len(last) <= 3 and "01" not in last


def _formats(example: str, orders: Sequence[str]) -> str:
    """The `date_format` for each order, spelt as the example is."""
    mark = re.sub(r"\w", "", example)[:1]
    month = "%b" if re.match(_NAMED_MONTH, example) else "%m"
    year = "%Y" if re.search(r"\D\d{4}$", example) else "%y"
    formats = (_ORDERS[order][0].replace("/", mark).replace("%m", month).replace("%y", year) for order in orders)
    return " or ".join(map(quoted, formats))
