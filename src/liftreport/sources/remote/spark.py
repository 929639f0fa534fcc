"""A table, query, file or data frame in Spark."""

import os
import re
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from liftreport.base.address import URL, Address
from liftreport.base.errors import InputError, optional
from liftreport.config.inputs import Data
from liftreport.sources.remote.reader import RemoteSource, blaming, select_of, source_key

_LOCAL = re.compile(r"local(\[[\d*, ]+\])?|local-cluster\[[\d, ]+\]")
_MARK = "spark.liftreport.run"
_PORTS = {"spark": 7077, "sc": 15002}


def is_spark(address: Address) -> bool:
    return address.scheme in _PORTS or bool(_LOCAL.fullmatch(address.url))


@contextmanager
def open_spark(address: Address, data: Data) -> Iterator[RemoteSource]:
    with _session(address) as session, _quiet():
        with blaming(source_key(data), "read the rows"):
            table = _read(session, data)
        yield table


def _read(session: Any, data: Data) -> RemoteSource:
    from liftreport.sources.remote.spark_csv import SparkCsv  # PySpark is optional, and slow to import
    from liftreport.sources.remote.spark_table import SparkTable

    if not (path := data.path):
        return SparkTable(session.sql(select_of(data, data.table or "")), data.table or "the query", data.time_zone)
    if isinstance(path, str):
        raise InputError("on Spark, read a store by `query`: SELECT * FROM parquet.`s3a://...`", source_key(data))
    suffixes = {suffix.lower() for suffix in path.suffixes}
    if suffixes & {".csv", ".tsv"}:
        return SparkCsv(session, path, "\t" if ".tsv" in suffixes else ",", data.time_zone)
    kind = "json" if suffixes & {".json", ".jsonl", ".ndjson"} else "orc" if ".orc" in suffixes else "parquet"
    return SparkTable(session.read.format(kind).option("mode", "FAILFAST").load(str(path)), path.name, data.time_zone)


@contextmanager
def _session(address: Address) -> Iterator[Any]:
    """A session that was running before is used as it is, and left running."""
    builder = optional("pyspark.sql", "spark", URL).SparkSession.builder
    if address.scheme:
        _check_port(address)
    if address.scheme == "sc":
        optional("grpc", "spark", URL)
        session, ours = builder.remote(address.url).create(), True
    else:
        with blaming(URL, "start Spark, which needs Java 17 or later"):
            ours = _start(address)
            session = builder.getOrCreate()
    try:
        yield session
    finally:
        if ours:
            with suppress(Exception):  # the connection may be gone already
                session.stop()


def _start(address: Address) -> bool:
    """Start Spark on this master. False if the process runs it already."""
    import pyspark

    mark = uuid4().hex  # a context that is running takes no settings, and so will lack this
    settings = {"spark.ui.enabled": "false", "spark.ui.showConsoleProgress": "false", "spark.log.level": "FATAL"}
    if not address.scheme:  # one machine: nothing need listen beyond it
        os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
        settings["spark.sql.shuffle.partitions"] = str(2 * (os.cpu_count() or 1))
    if address.url.startswith("local-cluster"):  # its workers are started from Spark's own folder
        os.environ.setdefault("SPARK_HOME", str(Path(pyspark.__file__).parent))
        os.environ.setdefault("SPARK_SCALA_VERSION", "2.13")
    conf = pyspark.SparkConf().setMaster(address.url).setAppName("liftreport").setAll(list(settings.items()))
    context = pyspark.SparkContext.getOrCreate(conf.set(_MARK, mark))
    if context.getConf().get(_MARK) == mark:
        return True
    if context.master != address.url:
        raise InputError(f"this process already runs Spark on {context.master}. Use that, or stop it.", URL)
    return False


def _check_port(address: Address) -> None:
    """Spark would retry a closed port for minutes."""
    hosts = address.url.partition("://")[2].partition("/")[0]
    found = [re.fullmatch(r"([\w.-]+|\[[\da-fA-F:]+\])(?::(\d{1,5}))?", host) for host in hosts.split(",")]
    if not all(found) or (address.scheme == "spark" and not address.url.rstrip("/").endswith(hosts)):
        raise InputError("write spark://host:7077, or sc://host:15002/;token=... for Spark Connect.", URL)
    for match in filter(None, found):
        try:
            socket.create_connection((match[1].strip("[]"), int(match[2] or _PORTS[address.scheme])), 20).close()
            return
        except (OSError, OverflowError) as error:
            why = error
    raise InputError(f"cannot connect to Spark at {hosts}: {why}", URL)


@contextmanager
def _quiet() -> Iterator[None]:
    """PySpark logs each error that it raises, with a Java stack."""
    from pyspark.logger import PySparkLogger

    with ExitStack() as restore:
        for logger in map(PySparkLogger.getLogger, ("SQLQueryContextLogger", "DataFrameQueryContextLogger")):
            restore.callback(setattr, logger, "disabled", logger.disabled)
            logger.disabled = True
        yield
