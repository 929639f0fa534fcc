"""A table or query in a database, through Ibis."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from liftreport.base.address import URL, Address
from liftreport.base.errors import InputError, optional
from liftreport.config.inputs import Data
from liftreport.plan.columns import Want
from liftreport.sources.cells.text import identifier
from liftreport.sources.remote.reader import RemoteSource, blaming, reason, select_of, source_key
from liftreport.sources.source import WHERE


WITHOUT_NAN = ("mysql", "singlestoredb", "mssql")


class DatabaseTable(RemoteSource):
    def __init__(self, backend: Any, data: Data) -> None:
        self.backend, self.name, self.time_zone = backend, data.table or "the query", data.time_zone
        self.sql = select_of(data, _quoted_name(data.table, backend) if data.table else "")
        self.table = backend.sql(self.sql)
        self.columns = list(self.table.columns)
        self.has_nan = backend.name not in WITHOUT_NAN

    def select(self, wanted: Mapping[str, Want], positions: Mapping[str, int], where: str | None) -> Any:
        table, more = self.table, {}
        if where:
            kept = f"CASE WHEN ({where}\n) THEN 1 ELSE 0 END AS liftreport_kept"
            with blaming(WHERE, "apply the condition"):
                table = self.backend.sql(f"SELECT source.*, {kept} FROM ({self.sql}) AS source")
            more["kept"] = table[table.columns[-1]] == 1
        return table.select(**{alias: table[self.columns[place]] for alias, place in positions.items()}, **more)

    def clocks(self, place: int) -> Any:
        name = self.columns[place]
        zoned = getattr(self.table[name].type(), "timezone", None)
        if self.time_zone or not zoned or self.backend.name != "postgres":
            return None
        instant = identifier(name)
        both = f"CAST({instant} AS timestamp) AS clock, {instant} AT TIME ZONE 'UTC' AS utc"
        return self.backend.sql(f"SELECT {both} FROM ({self.sql}) AS source")


@contextmanager
def open_database(address: Address, data: Data) -> Iterator[DatabaseTable]:
    if not address.scheme:
        raise InputError("write a database URL such as postgresql://user@host/name, or a Spark master.", URL)
    if address.scheme in ("sqlite", "duckdb", "file"):  # Ibis cannot run our queries on these, and may create the file
        raise InputError("`url` is for a database server. Export a local database to Parquet, and give `path`.", URL)
    if data.path:
        raise InputError("a database needs `table` or `query`; `path` goes with a Spark master only.", ("data", "path"))
    backend = _connect(address, data.time_zone)
    try:
        with blaming(source_key(data), "read the rows"):
            table = DatabaseTable(backend, data)
        yield table
    finally:
        with suppress(Exception):  # the connection may be gone already
            backend.disconnect()


def _connect(address: Address, time_zone: str | None) -> Any:
    ibis = optional("ibis", "postgres", URL)
    postgres = address.scheme.partition("+")[0] in ("postgres", "postgresql")
    if postgres:
        optional("psycopg", "postgres", URL)
    elif time_zone:
        raise InputError(
            "this is for PostgreSQL and Spark. Here, convert the dates in data.query.", ("data", "time_zone")
        )
    try:
        if postgres:
            from liftreport.sources.remote.postgres import connect

            return connect("postgresql://" + address.url.partition("://")[2], time_zone)
        return ibis.connect(address.url)
    except Exception as error:  # each driver has its own
        text = address.scrub(reason(error))
    raise InputError(f"cannot connect to the database: {text}", URL)


def _quoted_name(name: str, backend: Any) -> str:
    """Quoted, so that capitals count as typed."""
    from sqlglot import to_table

    return to_table(name, dialect=backend.dialect).sql(backend.dialect, identify=True)
