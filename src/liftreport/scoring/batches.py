"""Read the saved models' input columns along with the report's own, and score them in batches."""

from collections import Counter

import narwhals as nw
import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation

from liftreport.base.errors import InputError, rows_in_words
from liftreport.base.progress import progress
from liftreport.plan.columns import Want
from liftreport.plan.stages import Reading
from liftreport.scoring.inputs import ModelInputs
from liftreport.scoring.models.scorer import Scorer
from liftreport.scoring.table import PLACE, Table, own_headers
from liftreport.sources.cells.part import new_name
from liftreport.sources.local import LocalSource

BATCH_ROWS = 100_000
SAMPLE_ROWS = 10_000
"""How many rows are scored again, to test what an XGBoost model takes as missing."""


def read_and_score(reading: Reading, source: LocalSource, wanted: dict[str, Want]) -> Table:
    """The wanted columns, and a score from each saved model. Rows that `data.where` excludes get no score."""
    where = reading.data.where
    models = _load_models(reading)
    scorers = {alias: scorer for classes in models for alias, scorer in classes.items()}
    firsts = [next(iter(classes.items())) for classes in models]
    features = {alias: want for scorer in scorers.values() for alias, want in scorer.wanted.items()}
    rows, cells, flags = _read_features(source, wanted, features, where)
    kept = rows.select("kept" if where else "true AS kept").fetchnumpy()["kept"]
    waiting = np.flatnonzero(kept)
    sampled = np.zeros(len(kept), bool)
    if "outcome" in wanted:
        sampled[np.random.default_rng(0).choice(waiting, min(SAMPLE_ROWS, len(waiting)), replace=False)] = True
    scores = {alias: np.full(len(kept), np.nan) for alias in scorers}
    fingerprints = {alias: np.zeros(len(kept), np.uint64) for alias, _ in firsts}
    hashes = ", ".join(f"hash({', '.join(scorer.wanted)}) AS {alias}" for alias, scorer in firsts)
    with progress("Scoring", len(waiting)) as advance:
        for batch in cells.select(f"*, {hashes}").to_arrow_reader(BATCH_ROWS):
            places, waiting = waiting[: batch.num_rows], waiting[batch.num_rows :]
            for classes, (alias, scorer) in zip(models, firsts, strict=True):
                found = scorer.score(batch, sampled[places], list(classes.values()))
                for name, values in zip(classes, found, strict=True):
                    scores[name][places] = values
                fingerprints[alias][places] = batch[alias].to_numpy()
            advance(batch.num_rows)
    for classes, (alias, scorer) in zip(models, firsts, strict=True):
        fingerprints |= dict.fromkeys(classes, fingerprints[alias][kept])
        scorer.report()
        if scorer.sample and sampled.any():
            scorer.check_missing(scores[alias][sampled], _classes(reading, rows, sampled))

    db, own = source.db, [name for name in rows.columns if name in wanted or name == "kept"]
    columns = {alias: pa.array(values, from_pandas=True) for alias, values in scores.items()}
    columns[PLACE] = pa.array(np.cumsum(kept) - 1, mask=~kept)
    db.register(scored := new_name(), pa.table(columns))
    select = f"SELECT {', '.join([*own, *columns])} FROM ({rows.sql_query()}) POSITIONAL JOIN {scored}"
    db.execute(f"CREATE TEMP TABLE {(name := new_name())} AS {select}")
    db.unregister(scored)
    hints = {
        alias: f"{scorers[alias].name} gave no score (NaN) for {rows_in_words(count)}; look for blanks in its columns."
        for alias, values in scores.items()
        if (count := np.isnan(values[kept]).sum())
    }
    inputs = {
        alias: ModelInputs(
            scorer,
            cells.select(*scorer.wanted),
            own_headers(source, scorer.wanted),
            flags,
            scored=~np.isnan(scores[alias][kept]),
            fingerprints=fingerprints[alias],
        )
        for alias, scorer in scorers.items()
    }
    return Table(source, nw.from_native(db.table(name)), wanted, where, hints, inputs=inputs)


def _load_models(reading: Reading) -> list[dict[str, Scorer]]:
    """For each saved model, a scorer by the name of each of its scores: one, or one for each of several classes."""
    models: dict[int, dict[str, Scorer]] = {}
    for model in reading.models:
        if model.saved:
            classes = models.setdefault(model.index, {})
            first = next(iter(classes.values()), None)
            classes[model.column] = first.for_class(model, reading) if first else Scorer(model, reading)
    return list(models.values())


def _classes(reading: Reading, rows: DuckDBPyRelation, sampled: np.ndarray) -> np.ndarray:
    """The class of each sampled row's outcome."""
    outcomes = rows.select("outcome").to_arrow_table()["outcome"].filter(sampled).to_pylist()
    if reading.kind.read_as == "number":  # amounts are parted at their median
        numbers = np.array(outcomes, dtype=float)
        known = numbers[np.isfinite(numbers)]
        line = np.median(known if len(known) else 0) if reading.outcome.above is None else reading.outcome.above
        return np.select([numbers > line, numbers <= line], ["positive", "negative"], "blank")
    try:
        classes = reading.kind.classify(Counter(outcomes), reading.outcome)
    except InputError:  # the census, which sees every row, says what is wrong
        return np.full(len(outcomes), "blank")
    return np.array([classes[value] for value in outcomes])


def _read_features(
    source: LocalSource, wanted: dict[str, Want], features: dict[str, Want], where: str | None
) -> tuple[DuckDBPyRelation, DuckDBPyRelation, set[str]]:
    """All rows in a fixed order, and the features of those that meet the condition, in the same order.

    The set has the numeric features that the data writes as true and false.
    """

    def read(as_typed: list[str]) -> DuckDBPyRelation:
        texts = {f"{alias}_text": Want(features[alias].column, "label", features[alias].key) for alias in as_typed}
        rows = source.read(wanted | features | texts, where)
        # DuckDB promises an order of rows for one table, but not for a union by name.
        return (source.keep(rows) if len(source.parts) > 1 else rows).to_native()

    def kept(rows: DuckDBPyRelation) -> DuckDBPyRelation:
        return rows.filter("kept") if where else rows

    untyped = [alias for alias, want in features.items() if want.kind == "auto"]
    rows = read(untyped)
    numbers = [alias for alias in features if features[alias].kind != "label" and _type(rows, alias) == "DOUBLE"]
    if with_words := _anywhere(kept(rows), {alias: f"isinf({alias})" for alias in numbers}):
        rows = read([*untyped, *with_words])  # True and False are numbers to a model; only their text tells
    columns = {alias: alias for alias in features} | {alias: _as_pandas_reads(kept(rows), alias) for alias in untyped}
    for alias in with_words:
        columns[alias] = f"CASE WHEN isinf({alias}) THEN {_boolean(alias)}::DOUBLE ELSE {alias} END"
    unreadable = {alias: f"isinf({alias}) AND {_boolean(alias)} IS NULL" for alias in with_words}
    for alias in _anywhere(kept(rows), unreadable):
        raise source.unreadable(features[alias], where)
    return rows, kept(rows).select(", ".join(f"{sql} AS {alias}" for alias, sql in columns.items())), set(with_words)


def _as_pandas_reads(rows: DuckDBPyRelation, alias: str) -> str:
    """SQL for a column as whole numbers if none is blank, booleans, or text with its spaces."""
    text = f"{alias}_text"
    if _type(rows, text) != "VARCHAR" or _type(rows, alias) not in ("DOUBLE", "VARCHAR"):
        return alias
    if _type(rows, alias) == "DOUBLE":
        not_whole = f"{text} IS NULL OR NOT regexp_full_match(trim({text}), '[-+]?[0-9]{{1,18}}')"
        return alias if _anywhere(rows, {alias: not_whole}) else f"{text}::BIGINT"
    return text if _anywhere(rows, {alias: f"{alias} IS NOT NULL AND {_boolean(alias)} IS NULL"}) else _boolean(alias)


def _boolean(alias: str) -> str:
    return f"(CASE lower(trim({alias}_text::VARCHAR)) WHEN 'true' THEN true WHEN 'false' THEN false END)"


def _type(rows: DuckDBPyRelation, alias: str) -> str:
    return str(rows.types[rows.columns.index(alias)])


def _anywhere(rows: DuckDBPyRelation, tests: dict[str, str]) -> list[str]:
    """The names of the tests that some row meets."""
    if not tests:
        return []
    met = rows.aggregate(", ".join(f"bool_or({test})" for test in tests.values())).fetchall()[0]
    return [name for name, found in zip(tests, met, strict=True) if found]
