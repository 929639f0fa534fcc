"""Scores from a separate file, joined on the id."""

import narwhals as nw

from liftreport.base.errors import InputError, listing, quoted
from liftreport.base.labels import fold_name
from liftreport.plan.columns import Role, Want
from liftreport.plan.models import ModelPlan
from liftreport.plan.stages import Reading
from liftreport.scoring.score_columns import read_scores
from liftreport.scoring.table import Table
from liftreport.sources.frames import count_rows, fetch, month_of
from liftreport.sources.ids import check_ids, join_key
from liftreport.sources.local import LocalSource
from liftreport.sources.source import Frame


def with_predictions(reading: Reading) -> list[list[ModelPlan]]:
    """Each model that has a file of predictions: alone, or once for each of several classes."""
    indexes = sorted({model.index for model in reading.models if model.predictions})
    return [[model for model in reading.models if model.index == index and model.predictions] for index in indexes]


def open_predictions(
    reading: Reading, source: LocalSource, models: list[ModelPlan]
) -> tuple[LocalSource, dict[str, Want]]:
    model = models[0]
    data, key = reading.data, model.key("predictions")
    assert model.predictions and model.score and data.id
    wanted = {"id": Want(data.id, "id", key, Role.ID)}
    for each in models:
        wanted |= each.score_wants()
    # The sheet's name describes the main file only.
    settings = data.model_copy(update={"sheet": None})
    file = LocalSource.of_path(source.db, settings, model.predictions, [data.id, model.score], key)
    if data.date and fold_name(data.date) in map(fold_name, file.columns):
        wanted["day"] = Want(data.date, "date", key, Role.DAY)
    return file, wanted


def join_predictions(reading: Reading, source: LocalSource, table: Table, models: list[ModelPlan]) -> None:
    """Rows without a prediction get a blank score, and so count as left out."""
    file, wanted = open_predictions(reading, source, models)
    aliases = [model.column for model in models]
    predictions = read_scores(reading, file, wanted, lambda own: Table(file, file.read(own), own, None))
    table.score_files |= dict.fromkeys(aliases, predictions)
    scores = predictions.frame
    check_ids(scores, wanted["id"], file.name)
    for alias in aliases:
        if fetch(scores.filter(~nw.col(alias).is_finite()).head(1)):
            raise predictions.unreadable(alias)
    keys = {"key": join_key("id")}
    if "day" in wanted and "day" in table.wanted:
        keys["key_month"] = month_of("day")
    elif "day" in table.wanted and _in_several_months(table.kept):
        raise InputError(
            f"the data has ids in several months, so {file.name} needs the column {quoted(reading.data.date)} too.",
            wanted["id"].key,
        )
    rows, scores = table.frame.with_columns(**keys), scores.select(*aliases, **keys)
    joined = rows.join(scores.with_columns(matched=nw.lit(True)), on=list(keys), how="left")
    table.frame = source.keep(joined.drop(*keys))
    lone = table.frame.filter(nw.col("matched").is_null())
    if count := count_rows(lone):
        table.hints[aliases[0]] = (
            f"{count:,} ids have no match in {file.name}, such as {_examples(lone, 'id')}; "
            f"its own look like {_examples(scores, 'key')}."
        )
    table.frame = table.frame.drop("matched")


def _in_several_months(rows: Frame) -> bool:
    months = rows.select("id", month=month_of("day")).drop_nulls().group_by("id").agg(nw.col("month").n_unique())
    return bool(fetch(months.filter(nw.col("month") > 1).head(1)))


def _examples(frame: Frame, column: str) -> str:
    return listing(quoted(row[column]) for row in fetch(frame.select(column).head(3)))
