"""A table or query in a database, through Ibis."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any

from liftreport.base.address import URL, Address
from liftreport.base.errors import InputError, quoted, suggest
from liftreport.config.inputs import Data
from liftreport.plan.columns import Want
from liftreport.sources.cells.text import identifier
from liftreport.sources.remote.reader import RemoteSource, blaming, reason, select_of, source_key
from liftreport.sources.source import WHERE

SAME_AS = {"postgresql": "postgres", "mariadb": "mysql", "sqlserver": "mssql"}
"""Other schemes for the back ends that Ibis has."""
OWN_EXTRAS = ("postgres", "mysql")
WITHOUT_NAN = ("mysql", "singlestoredb", "mssql")
EXACT_TEXT = {
    "mysql": "CONVERT({} USING utf8mb4) COLLATE utf8mb4_bin",
    "mssql": "{} COLLATE Latin1_General_100_BIN2",
}
"""These compare text without regard to capitals or accents, unless it is read so."""


class DatabaseTable(RemoteSource):
    def __init__(self, backend: Any, data: Data) -> None:
        self.backend, self.name, self.time_zone = backend, data.table or "the query", data.time_zone
        self.sql = select_of(data, _quoted_name(data.table, backend) if data.table else "")
        self.table = backend.sql(self.sql)
        self.columns = list(self.table.columns)
        self.has_nan = backend.name not in WITHOUT_NAN

    def select(self, wanted: Mapping[str, Want], positions: Mapping[str, int], where: str | None) -> Any:
        """The condition sees the columns as they are stored."""
        columns = [f"{self._exactly(self.columns[place])} AS liftreport_{alias}" for alias, place in positions.items()]
        if where:
            columns.append(f"CASE WHEN ({where}\n) THEN 1 ELSE 0 END AS liftreport_kept")
        with blaming(WHERE, "apply the condition") if where else nullcontext():
            table = self.backend.sql(f"SELECT {', '.join(columns)} FROM ({self.sql}) AS source")
        found = [table[name] for name in table.columns]  # by place, since some engines put names in capitals
        more = {"kept": found.pop() == 1} if where else {}
        return table.select(**dict(zip(positions, found, strict=True)), **more)

    def _exactly(self, column: str) -> str:
        from sqlglot import to_identifier

        name = to_identifier(column, quoted=True).sql(self.backend.dialect)
        return EXACT_TEXT.get(self.backend.name, "{}").format(name) if self.table[column].type().is_string() else name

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
    scheme = address.scheme.partition("+")[0]
    name = SAME_AS.get(scheme, scheme)
    if time_zone and name != "postgres":
        raise InputError(
            "this is for PostgreSQL and Spark. Here, convert the dates in data.query.", ("data", "time_zone")
        )
    try:
        return _backend(name, address.url.partition("://")[2], time_zone)
    except ImportError as error:
        extra = f"liftreport[{name}]" if name in OWN_EXTRAS else f"ibis-framework[{name}]"
        text = f'this needs a driver, which did not load ({reason(error)}). Install it with: pip install "{extra}"'
    except Exception as error:  # each driver has its own
        text = f"cannot connect to the database: {reason(error)}"
    raise InputError(address.scrub(text), URL)


def _backend(name: str, rest: str, time_zone: str | None) -> Any:
    """`rest` is the URL after its scheme. Every library here is optional."""
    if name == "postgres":
        from liftreport.sources.remote import postgres

        return postgres.connect(f"postgresql://{rest}", time_zone)
    if name == "mysql":
        from liftreport.sources.remote import mysql

        return mysql.connect(f"mysql://{rest}")
    import ibis

    known = [each.name for each in entry_points(group="ibis.backends")]
    if name not in known:
        raise ValueError(f"there is none of the kind {quoted(name)}. {suggest(name, known)}")
    import_module(f"ibis.backends.{name}")
    return ibis.connect(f"{name}://{rest}")


def _quoted_name(name: str, backend: Any) -> str:
    """Quoted, so that capitals count as typed."""
    from sqlglot import to_table

    return to_table(name, dialect=backend.dialect).sql(backend.dialect, identify=True)
