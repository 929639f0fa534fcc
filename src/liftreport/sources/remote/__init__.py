"""Sources whose rows stay in a database or in Spark."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from narwhals.dependencies import is_pyspark_connect_dataframe, is_pyspark_dataframe

from liftreport.base.address import URL, Address
from liftreport.base.errors import InputError
from liftreport.config.inputs import Data
from liftreport.sources.remote.database import open_database
from liftreport.sources.remote.reader import blaming
from liftreport.sources.remote.spark import is_spark, open_spark
from liftreport.sources.source import Source


@contextmanager
def open_remote(data: Data, frame: Any = None) -> Iterator[Source]:
    """The engine's failures come out as input errors, without the URL's secrets. `frame` stands in for the URL."""
    if frame is not None and not (is_pyspark_dataframe(frame) or is_pyspark_connect_dataframe(frame)):
        raise InputError("give a data frame or `url`, not both.", URL)
    address = Address(data.url.get_secret_value() if data.url and frame is None else "")
    with blaming(("data",), "read the data", address.scrub):
        if frame is not None:
            from liftreport.sources.remote.spark_table import SparkTable  # PySpark is optional, and slow to import

            yield SparkTable(frame, "the Spark data frame", data.time_zone)
        else:
            with open_spark(address, data) if is_spark(address) else open_database(address, data) as table:
                yield table
