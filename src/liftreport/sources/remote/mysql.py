"""Ibis's back end for MySQL and MariaDB, made to read one snapshot and to tell capitals apart."""

from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import MySQLdb
from ibis.backends.mysql import Backend

from liftreport.base.errors import quoted, suggest
from liftreport.sources.remote.reader import as_arrow

_SSL_FILES = {"ssl_ca": "ca", "ssl_cert": "cert", "ssl_key": "key"}
_SETTINGS = ("ssl_mode", "unix_socket", "read_default_file", *_SSL_FILES)


class ReadOnlyMySql(Backend):
    def _post_connect(self) -> None:
        """In place of Ibis's, which would move the session to UTC."""
        self.con.query("SET NAMES utf8mb4 COLLATE utf8mb4_bin")  # of whatever is cast to text
        self.con.query("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        self.con.query("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY")

    def to_pyarrow(self, expr: Any, /, **_: Any) -> Any:
        with self.con.cursor() as cursor:
            cursor.execute(self.compile(expr))
            return as_arrow(cursor.fetchall(), expr.schema().to_pyarrow())


def connect(url: str) -> ReadOnlyMySql:
    parts = urlsplit(url)
    settings: dict[str, Any] = dict(parse_qsl(parts.query))
    for name in settings.keys() - {*_SETTINGS}:
        raise ValueError(f"MySQL has no setting {quoted(name)}. {suggest(name, _SETTINGS)}")
    if files := {own: settings.pop(name) for name, own in _SSL_FILES.items() if name in settings}:
        settings["ssl"] = files
    texts = {"host": parts.hostname, "user": parts.username, "password": parts.password, "database": parts.path[1:]}
    settings |= {name: unquote(text) for name, text in texts.items() if text}
    connection = MySQLdb.connect(**settings, port=parts.port or 3306, connect_timeout=20, autocommit=True)
    return ReadOnlyMySql.from_connection(connection)
