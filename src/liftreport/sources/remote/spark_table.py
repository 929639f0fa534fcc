"""The wanted columns of a Spark data frame."""

from collections.abc import Mapping
from typing import Any

from pyspark.sql import functions as sql

from liftreport.plan.columns import Want
from liftreport.sources.remote.reader import RemoteSource, blaming
from liftreport.sources.source import WHERE
from liftreport.sources.vectors import SPARK_FIELDS

_NUMBER_LISTS = ("array<double>", "array<float>")


class SparkTable(RemoteSource):
    def __init__(self, frame: Any, name: str, time_zone: str | None) -> None:
        self.name, self.columns, self.time_zone = name, list(frame.columns), time_zone
        # By position, because a name may hold a dot or a backtick.
        self.frame = frame.toDF(*map(_name, range(len(self.columns))))

    def stored(self, place: int, want: Want | None = None) -> Any:
        """The column with its type. A subclass may give it in another way to a `want` than to the condition."""
        return sql.col(_name(place))

    def type_of(self, place: int) -> str:
        return self.frame.schema[place].dataType.simpleString()

    def select(self, wanted: Mapping[str, Want], positions: Mapping[str, int], where: str | None) -> Any:
        chosen = [self._column(place, wanted[alias]).alias(alias) for alias, place in positions.items()]
        if not where:
            return self.frame.select(*chosen)
        # The condition sees the user's names. Ours wait beside them.
        named = [self._on_clock(place).alias(name) for place, name in enumerate(self.columns)]
        with blaming(WHERE, "apply the condition"):
            frame = self.frame.select("*", *named).select(*chosen, sql.expr(f"coalesce(({where}\n), false) AS kept"))
            _ = frame.schema  # Spark Connect checks nothing until asked
        return frame

    def clocks(self, place: int) -> Any:
        if self.time_zone or self.type_of(place) != "timestamp":
            return None
        instant = self.stored(place)
        return self.frame.select(instant.cast("timestamp_ntz").alias("clock"), _in_utc(instant).alias("utc"))

    def _on_clock(self, place: int, want: Want | None = None) -> Any:
        """A timestamp follows the session's zone, unless `data.time_zone` names another. The session is left alone."""
        column = self.stored(place, want)
        if self.time_zone and self.type_of(place) == "timestamp" and (want is None or want.kind == "date"):
            return sql.convert_timezone(sql.lit("UTC"), sql.lit(self.time_zone), _in_utc(column))
        return column

    def _column(self, place: int, want: Want) -> Any:
        """A vector becomes an array of numbers, and any other nested cell JSON."""
        column, stored = self._on_clock(place, want), self.type_of(place)
        if stored == "vector":
            column = _dense(sql.unwrap_udt(column))
        elif stored.startswith("struct") and tuple(self.frame.schema[place].dataType.names) == SPARK_FIELDS:
            column = _dense(column)
        elif stored not in _NUMBER_LISTS:
            return sql.to_json(column) if stored.startswith(("array", "struct", "map")) else column
        return column if want.entry else sql.to_json(column)


def _name(place: int) -> str:
    return f"liftreport_{place}"


def _in_utc(instant: Any) -> Any:
    seconds = sql.unix_micros(instant).cast("decimal(19, 0)") / 1_000_000
    no_time = sql.lit(0)
    return sql.expr("TIMESTAMP_NTZ '1970-01-01 00:00:00'") + sql.make_dt_interval(no_time, no_time, no_time, seconds)


def _dense(vector: Any) -> Any:
    filled = sql.map_from_arrays(vector["indices"], vector["values"])
    places = sql.sequence(sql.lit(0), vector["size"] - 1)
    sparse = sql.transform(places, lambda place: sql.coalesce(sql.try_element_at(filled, place), sql.lit(0.0)))
    return sql.when(vector["type"] == 0, sparse).otherwise(vector["values"])
