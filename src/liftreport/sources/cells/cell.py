"""A column's cell in SQL, with the type that its file or frame stores."""

import re
from typing import NamedTuple

from liftreport.sources.cells.text import literal
from liftreport.sources.source import UTC_NAMES

_TYPES = {
    "nested": r".*\]|STRUCT.*|MAP.*",
    "text": r"VARCHAR|UUID|ENUM.*",
    "whole": r"U?(TINY|SMALL|BIG|HUGE)?INT(EGER)?|DECIMAL\(\d+, ?0\)",
    "real": r"DOUBLE|FLOAT|DECIMAL.*",
    "boolean": "BOOLEAN",
    "date": r"DATE|TIMESTAMP.*",
    "time": r"TIME.*|INTERVAL",
}


class SqlCell(NamedTuple):
    sql: str
    type: str
    zone: str = ""
    """The time zone that is stored with a timestamp."""

    @property
    def stored(self) -> str:
        """The family of its type: a key of `_TYPES`, or "other"."""
        return next((name for name, pattern in _TYPES.items() if re.fullmatch(pattern, self.type, re.S)), "other")

    @property
    def text(self) -> str:
        """The cell as text; a nested one as JSON."""
        return f"to_json({self.sql})::VARCHAR" if self.stored == "nested" else f"{self.sql}::VARCHAR"

    @property
    def printed(self) -> str:
        """The cell as a CSV would have it."""
        return rf"regexp_replace(nullif({self.text}, 'nan'), '\.0+$', '')" if self.stored == "real" else self.text

    @property
    def is_zoned(self) -> bool:
        return bool(re.fullmatch(r"TIMESTAMP(\w* WITH TIME ZONE|TZ\w*)", self.type))

    @property
    def in_utc(self) -> bool:
        return bool(re.fullmatch(UTC_NAMES, self.zone))

    def as_float(self, *, as_printed: bool) -> str:
        """A 32-bit 0.1 widens to 0.10000000149, past a band's edge. `as_printed` keeps it 0.1, by way of text."""
        if self.stored != "real":
            return f"{self.sql}::DOUBLE"
        inexact = re.match(r"FLOAT|DECIMAL\((1[6-9]|[23]\d)", self.type)
        return f"nullif({self.text if as_printed and inexact else self.sql}::DOUBLE, 'nan'::DOUBLE)"

    def on_clock(self, time_zone: str | None) -> "SqlCell":
        """A zoned timestamp as the clock shows it in `time_zone`, or else in its own zone, as a CSV would."""
        if not self.is_zoned:
            return self
        zone, instant = time_zone or self.zone or "UTC", f"{self.sql}::TIMESTAMPTZ"
        clock = f"timezone({literal(zone)}, {instant})"
        if offset := re.fullmatch(r"([-+])(\d\d):?(\d\d)", zone):
            sign, hours, minutes = offset.groups()
            clock = f"(timezone('UTC', {instant}) {sign} INTERVAL {int(hours) * 60 + int(minutes)} MINUTE)"
        return SqlCell(clock, "TIMESTAMP", zone)
