"""CSV and TSV read by Spark: as text, with the quoting and the types that the whole file proves."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pyspark.sql import functions as sql

from liftreport.base.errors import InputError
from liftreport.base.labels import MISSING
from liftreport.plan.columns import Want
from liftreport.sources.remote.spark_table import SparkTable
from liftreport.sources.source import THOUSANDS_OR_DECIMAL, UTC_NAMES, ZONE_SUFFIX

_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_TYPES = {
    "bigint": "[-+]?(0|[1-9][0-9]{0,17})",
    "decimal(38, 0)": "[-+]?(0|[1-9][0-9]{0,37})",
    "double": "(?i)[-+]?(((0|[1-9][0-9]*)([.][0-9]*)?|[.][0-9]+)(e[-+]?[0-9]+)?|inf|infinity)",
    "boolean": "(?i)true|false",
    "date": _DAY,
    "timestamp": f"{_DAY}[ T].*{ZONE_SUFFIX}",
    "timestamp_ntz": f"{_DAY}([ T][0-9]{{1,2}}:[0-9]{{2}}.*)?",
}
"""A column has the first type that all its cells fit. A code such as 007 fits none, and so stays text."""
_AS_WRITTEN = ("label", "id", "text")


class SparkCsv(SparkTable):
    def __init__(self, session: Any, path: Path, separator: str, time_zone: str | None) -> None:
        options = _quoting(session.read.text(str(path)), separator, path.name)
        strict = {"mode": "FAILFAST", "columnPruning": False, "enforceSchema": False}
        frame = session.read.options(header=True, sep=separator, **strict, **options).csv(str(path))
        super().__init__(frame, path.name, time_zone)
        self.separator = separator
        self.types: dict[int, str | None] = {}

    def select(self, wanted: Mapping[str, Want], positions: Mapping[str, int], where: str | None) -> Any:
        named = [place for place, name in enumerate(self.columns) if name.lower() in (where or "").lower()]
        typed = [place for alias, place in positions.items() if wanted[alias].kind not in _AS_WRITTEN]
        self._find_types(sorted({*named, *typed} - set(self.types)))
        return super().select(wanted, positions, where)

    def stored(self, place: int, want: Want | None = None) -> Any:
        text = super().stored(place)
        if not self.types.get(place) or (want and want.kind in _AS_WRITTEN):
            return text
        return _filled(text).cast(self.types[place])

    def type_of(self, place: int) -> str:
        return self.types.get(place) or "string"

    def _find_types(self, places: list[int]) -> None:
        """One pass over the file, for all these columns."""
        if not places:
            return
        tests = {name: f"^(?:{pattern})$" for name, pattern in _TYPES.items()}
        tests["utc"] = f"(?:{UTC_NAMES})$"
        tests["unclear"] = f"^(?:{THOUSANDS_OR_DECIMAL}|[-+]?[0-9]+)$"
        found = []
        for place in places:
            cell = _filled(super().stored(place))
            every = [sql.bool_and(cell.rlike(pattern)).alias(name) for name, pattern in tests.items()]
            found.append(sql.struct(*every, sql.bool_and(cell.contains(".")).alias("points")))
        for place, fits in zip(places, self.frame.select(*found).first(), strict=True):
            self.types[place] = self._type(fits)

    def _type(self, fits: Any) -> str | None:
        name = next((name for name in _TYPES if fits[name] is not False), None)
        if name == "double" and fits["unclear"] and not (fits["points"] and self.separator == ","):
            return None  # beside 856, or between tabs, 1.143 may be thousands
        if name == "timestamp" and not (self.time_zone or fits["utc"]):
            return "timestamp_ntz"  # the clock as written
        return name


def _filled(text: Any) -> Any:
    return sql.when(~sql.lower(sql.trim(text)).isin(sorted(MISSING)), sql.trim(text))


def _quoting(lines: Any, separator: str, name: str) -> dict[str, Any]:
    """Spark writes a quote inside a cell as \\", and other programs as "". The file's lines show which."""

    def every_line_fits(quoted_cell: str) -> Any:
        cell = f'(?: *+"{quoted_cell}" *+|(?!")[^{separator}]*+)'
        return sql.bool_and(line.rlike(f"^{cell}(?:{separator}{cell})*+$"))

    line = sql.col("value")
    fits = every_line_fits('(?:[^"]|"")*+'), every_line_fits(r'(?:[^"\\]|\\.)*+')
    marks = sql.bool_or(line.contains('\\"')), sql.sum(sql.regexp_count(line, sql.lit('"')))
    doubled, backslashed, has_backslash, quotes = lines.filter(line.contains('"')).select(*fits, *marks).first()
    if doubled is not False:
        return {"escape": '"'}
    if backslashed:
        return {"escape": "\\"}
    if has_backslash or quotes % 2:
        raise InputError(
            f"the quotes in {name} do not pair up within its lines, so its rows are unclear. "
            "Mend them, or write the rows as Parquet.",
            ("data", "path"),
        )
    return {"escape": '"', "multiLine": True, "unescapedQuoteHandling": "RAISE_ERROR"}
