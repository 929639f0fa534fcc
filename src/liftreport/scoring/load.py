"""Read everything that a plan names into one frame, under our own column names."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import narwhals as nw

from liftreport.base.errors import InputError
from liftreport.plan.columns import Role, Want
from liftreport.plan.stages import Reading
from liftreport.scoring.predictions import join_predictions, with_predictions
from liftreport.scoring.score_columns import read_scores
from liftreport.scoring.table import Table
from liftreport.scoring.typed import with_typed_scores
from liftreport.sources.connection import connect
from liftreport.sources.local import LocalSource
from liftreport.sources.source import Source
from liftreport.stats.ranking import AMOUNT


@contextmanager
def open_source(reading: Reading, frame: Any = None) -> Iterator[Source]:
    """The data that the plan names, or the caller's `frame` in its place."""
    data = reading.data
    if data.url or nw.dependencies.is_pyspark_dataframe(frame) or nw.dependencies.is_pyspark_connect_dataframe(frame):
        from liftreport.sources.remote import open_remote

        with open_remote(data, frame) as source:
            yield source
        return
    if frame is not None and _has_only_scores(reading):
        from liftreport.sources.plain_numbers import PlainNumbers  # PyArrow is slow to import

        if PlainNumbers.fits(frame):
            yield PlainNumbers(frame)
            return
    with connect() as db:
        if frame is not None:
            yield LocalSource.of_frame(db, data, frame)
        elif data.path:
            expected = [want.column for want in reading.columns.values()]
            yield LocalSource.of_path(db, data, data.path, expected, ("data", "path"))
        else:
            raise InputError("give `path`, or `url` with `table` or `query`.", ("data",))


def _has_only_scores(reading: Reading) -> bool:
    """Beside the outcome and any weight; and they are ranked in memory."""
    roles = {want.role for want in reading.columns.values()}
    from_elsewhere = any(model.saved or model.predictions for model in reading.models)
    is_plain = not (from_elsewhere or reading.data.where or reading.outcome.classes) and reading.data.engine != "reduce"
    return is_plain and roles <= {Role.OUTCOME, Role.SCORE, Role.WEIGHT}


def load_table(reading: Reading, source: Source) -> Table:
    """Read the plan's columns, and add the scores that come from saved models and from other files."""
    outside = [model for model in reading.models if model.predictions or model.saved]
    if outside and not isinstance(source, LocalSource):
        raise InputError(
            "a model or predictions file cannot be applied inside a database or Spark. "
            "Write the scores to a column there, or export the rows to Parquet.",
            outside[0].key(),
        )

    def read(wanted: dict[str, Want]) -> Table:
        if isinstance(source, LocalSource) and any(model.saved for model in reading.models):
            from liftreport.scoring.batches import read_and_score  # pandas is slow to import

            return read_and_score(reading, source, wanted)
        where, slice_by = reading.data.where, None if outside else reading.slice_by
        return Table(source, source.read(wanted, where, slice_by=slice_by), wanted, where)

    table = read_scores(reading, source, reading.columns, read)
    for models in with_predictions(reading):
        assert isinstance(source, LocalSource)
        join_predictions(reading, source, table, models)
    table.frame = with_typed_scores(table.frame, reading.models)
    if reading.kind.label is not None and "outcome" in table.wanted:
        _label_numbers(table, reading.kind.label, is_summed=reading.kind.is_summed)
    return table


def _label_numbers(table: Table, label: nw.Expr, *, is_summed: bool) -> None:
    """An exposure is a weight, and a row's amount is then the rate for each unit of it."""
    table.wanted = table.wanted | {Role.NUMBER: table.wanted["outcome"]}
    number, exposure = nw.col("outcome"), nw.col("exposure")
    columns = {"number": number, "outcome": label} | ({AMOUNT: number} if is_summed else {})
    if "exposure" in table.wanted:
        columns[AMOUNT] = number / nw.when(exposure > 0).then(exposure).otherwise(nw.lit(1.0))
        columns["weight"] = exposure * nw.col("weight") if "weight" in table.wanted else exposure
    table.frame = table.frame.with_columns(**columns)
