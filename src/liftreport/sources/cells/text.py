"""SQL that reads text, yes or no, and numbers from cells as people write them, and what a cell looks like."""

import re
from collections.abc import Callable, Iterable

from liftreport.base.labels import MISSING, NO, YES, is_missing

UNREADABLE_NUMBER = "'inf'::DOUBLE"
UNREADABLE_WHOLE = f"'{1 - 2**127}'::HUGEINT"
TIME_OF_DAY = r",?[ T:]\d{1,2}:\d\d.*$"
CURRENCY_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}
EXCEL_LIMIT = 1e15
"""Excel keeps 15 digits of a number, and a float is not sure to keep more."""

_SIGNS = "".join(CURRENCY_SIGNS.values())
_SPACES = "\u00a0\u202f\u2009"
_NUMBER = re.compile(rf"[-+−({_SIGNS}\s]*[.,]?\d[\d.,'’\s]*(e[-+]?\d+)?[%){_SIGNS}\s]*", re.I)
_DATED = re.compile(
    r"(\d{1,4}([-/.])\d\d?\2\d{1,4}|\d\d?[-/ ]?[a-z]{3,9}[-/ ]?(\d\d){1,2}|[a-z]{3,9} \d\d?, \d{4})"
    f"({TIME_OF_DAY})?",
    re.I,
)
_MONTH = re.compile("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.I)


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _listed(values: Iterable[object]) -> str:
    return ", ".join(map(literal, sorted(map(str, values))))


def text_sql(cell: str) -> str:
    """The trimmed cell, or null if that is empty."""
    return f"nullif(trim({cell}, {literal(' ' + chr(9) + _SPACES)}), '')"


def filled_sql(cell: str) -> str:
    """Whether a cell is neither blank nor a word for missing."""
    return f"lower({text_sql(cell)}) NOT IN ({_listed(MISSING)})"


def unless_missing(cell: str, value: str) -> str:
    return f"CASE WHEN {filled_sql(cell)} THEN {value} END"


def flag_sql(cell: str) -> str:
    """1 for yes and 0 for no."""
    text = f"lower({text_sql(cell)})"
    yes, no = _listed([*YES, "1.0", "1,0"]), _listed([*NO, "0.0", "0,0"])
    rest = unless_missing(cell, UNREADABLE_NUMBER)
    return f"CASE WHEN {text} IN ({yes}) THEN 1 WHEN {text} IN ({no}) THEN 0 ELSE {rest} END"


def _group_marks(decimal: str) -> str:
    return " '’" + ("." if decimal == "," else ",")


def number_pattern(decimal: str) -> str:
    """A number with this decimal mark, and perhaps marks between its thousands."""
    return rf"[-+]?([1-9]\d{{0,2}}([{_group_marks(decimal)}]\d{{3}})+|\d*)([{decimal}]\d*)?(e[-+]?\d+)?%?"


def number_sql(cell: str, decimal: str) -> str:
    """Plain numbers take the first branch alone. May give NaN."""
    bare = f"translate(lower({cell}), '−{_SPACES}', '-   ')"
    tidying = {rf"\s*[{_SIGNS}]\s*": "", r"^\s+|\s+$": "", r"\s+%$": "%", r"^\((.*)\)$": r"-\1"}
    for pattern, replacement in tidying.items():
        bare = f"regexp_replace({bare}, '{pattern}', '{replacement}', 'g')"
    digits = f"replace(replace(translate({bare}, {literal(_group_marks(decimal))}, ''), ',', '.'), '%', 'e-2')"
    shape = literal(number_pattern(decimal))
    dressed = f"CASE WHEN regexp_full_match({bare}, {shape}) THEN try_cast({digits} AS DOUBLE) END"
    if decimal == ",":  # a point can only be decimal before an exponent
        cast = f"try_cast(replace({cell}, ',', '.') AS DOUBLE)"
        plain = f"CASE WHEN NOT contains({cell}, '.') OR contains(lower({cell}), 'e') THEN {cast} END"
    else:
        percent = f"CASE WHEN ends_with({cell}, '%') THEN try_cast(left({cell}, -1) || 'e-2' AS DOUBLE) END"
        plain = f"try_cast({cell} AS DOUBLE), {percent}"
    rest = unless_missing(cell, f"coalesce({dressed}, {UNREADABLE_NUMBER})")
    return f"coalesce({plain}, {rest})"


def whole_sql(cell: str, number: str) -> str:
    """A whole number with every digit. `number` reads the cell as a float, which serves for short ones."""
    digits = f"CASE WHEN regexp_full_match({cell}, ' *[-+]?[0-9]+ *') THEN try_cast({cell} AS HUGEINT) END"
    short = f"CASE WHEN abs({number}) < {EXCEL_LIMIT} AND {number} % 1 = 0 THEN {number}::HUGEINT END"
    return f"coalesce({digits}, {unless_missing(cell, f'coalesce({short}, {UNREADABLE_WHOLE})')})"


def is_number(cell: str) -> bool:
    """Whether a cell is a number, in any of the usual styles."""
    return bool(_NUMBER.fullmatch(cell))


def is_quantity(cell: str) -> bool:
    """Whether a cell is a number, and neither a code such as 007 nor a date such as 15.04.2026."""
    return is_number(cell) and not re.match(r"0\d|\d{1,4}\.\d\d?\.\d+$", cell.strip())


def looks_numeric(cells: Iterable[str | None]) -> bool:
    """Whether all sample cells that are not missing are quantities."""
    return _all_filled(cells, is_quantity)


def is_dated(cell: str) -> bool:
    """Whether a cell is written as a date.

    >>> is_dated("15FEB2026:10:30:00"), is_dated("4/15/26"), is_dated("2026-01-15-A"), is_dated("12ABC34")
    (True, True, False, False)
    """
    found = _DATED.fullmatch(cell)
    return bool(found and (found[2] or _MONTH.search(found[1])))


def looks_dated(cells: Iterable[str | None]) -> bool:
    """Whether all sample cells that are not missing are dates."""
    return _all_filled(cells, is_dated)


def _all_filled(cells: Iterable[str | None], test: Callable[[str], bool]) -> bool:
    filled = [cell.strip() for cell in set(cells) if cell and not is_missing(cell)]
    return bool(filled) and all(map(test, filled))
