"""Ibis's PostgreSQL back end, made to write nothing and to read one snapshot."""

import os
from typing import Any

import ibis
import psycopg
import pyarrow as pa
from ibis.backends.postgres import Backend
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.numeric import FloatLoader

from liftreport.base.errors import InputError, quoted
from liftreport.sources.remote.reader import as_arrow

_TYPES = {
    "bool": "boolean",
    "int2": "int16",
    "int4": "int32",
    "int8": "int64",
    "float4": "float32",
    "float8": "float64",
    "numeric": "decimal(38, 9)",  # any size will do: it is only ever cast
    "text": "string",
    "varchar": "string",
    "date": "date",
    "timestamp": "timestamp",
    "timestamptz": "timestamp('UTC')",
}
_OTHER = ibis.expr.datatypes.unknown
"""Enums, UUIDs and the like, which can be cast to text."""


class ReadOnlyPostgres(Backend):
    def sql(self, query: str, /, **_: Any) -> Any:
        """Without a schema, Ibis would create a temporary view to find one."""
        types: dict[str, Any] = {}
        for column in self.con.execute(f"SELECT * FROM ({query}) AS described LIMIT 0").description or ():
            if column.name in types:
                raise InputError(f"two columns are named {quoted(column.name)}. Rename one.", ("data", "query"))
            known = self.con.adapters.types.get(column.type_code)
            types[column.name] = _TYPES.get(known.name if known and known.oid == column.type_code else "", _OTHER)
            if known and known.name == "numeric" and column.scale == 0:
                types[column.name] = "decimal(38, 0)"
        return super().sql(query, schema=ibis.schema(types))

    def to_pyarrow(self, expr: Any, /, **_: Any) -> pa.Table:
        """Ibis would declare a cursor, for which PostgreSQL uses no parallel workers."""
        return as_arrow(self.con.execute(self.compile(expr)).fetchall(), expr.schema().to_pyarrow())


def connect(url: str, time_zone: str | None) -> ReadOnlyPostgres:
    defaults = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", "20"), "fallback_application_name": "liftreport"}
    settings: dict[str, Any] = defaults | conninfo_to_dict(url)
    connection = psycopg.connect(**settings, autocommit=True, prepare_threshold=None)
    connection.adapters.register_loader("numeric", FloatLoader)
    (session_zone,) = connection.execute("SHOW timezone").fetchall()[0]  # before Ibis sets it to UTC
    backend = ReadOnlyPostgres.from_connection(connection)
    connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    connection.execute("SET LOCAL extra_float_digits = 3")  # every digit of a score
    connection.execute("SELECT set_config('timezone', %s, true)", [time_zone or session_zone])
    return backend
