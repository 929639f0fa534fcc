"""A sample of every column of a source, for telling what each one holds."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import narwhals as nw
import numpy as np

from liftreport.base.errors import InputError
from liftreport.base.labels import as_text, fold_flag, is_missing
from liftreport.config.inputs import Data
from liftreport.plan.columns import Want
from liftreport.sources.cells.text import looks_numeric
from liftreport.sources.connection import connect
from liftreport.sources.local import LocalSource
from liftreport.sources.source import Frame, Source
from liftreport.sources.vectors import vector_shape
from liftreport.stats.ranking import Array

if TYPE_CHECKING:
    import pyarrow as pa

FEW = 12
MOST_CATEGORIES = 60
MOST_CELLS, LEAST_ROWS, MOST_ROWS = 2_000_000, 4000, 50_000
MOST_ENTRIES = 30


@dataclass(eq=False)
class SampledColumn:
    name: str
    texts: "pa.Array"
    numbers: Array | None = None
    """NaN where there is none. None unless the column holds quantities."""
    entries: dict[str, Array] = field(default_factory=dict)
    """If each cell is a vector: the numbers under each label or position."""
    labelled: bool = False

    @cached_property
    def categories(self) -> tuple[list[str], Array]:
        """The values, commonest first, unless there are many; and each row's place among them, or -1."""
        encoded = self.texts.fill_null("").dictionary_encode()
        if len(encoded.dictionary) > MOST_CATEGORIES or self.entries:
            return [], np.full(len(self.texts), -1)
        cells, places = encoded.dictionary.to_pylist(), encoded.indices.to_numpy()
        labels = list(tally(list(zip(cells, np.bincount(places).tolist(), strict=True))))
        codes = {fold_flag(label): code for code, label in enumerate(labels)}
        cell_codes = np.array([-1 if is_missing(cell) else codes[fold_flag(cell)] for cell in cells], int)
        return labels, cell_codes[places]

    @property
    def values(self) -> list[str]:
        """The values, commonest first, if there are few."""
        values, _ = self.categories
        return values if len(values) <= FEW else []

    def holds(self, labels: Sequence[str]) -> Array:
        """1 for the rows with one of `labels`, 0 for those with another value, and NaN for blanks."""
        forms, (values, codes) = set(map(fold_flag, labels)), self.categories
        by_code = [float(fold_flag(value) in forms) for value in values]
        return np.array([*by_code, np.nan])[codes]  # a blank's code, -1, picks the NaN

    @cached_property
    def fractional(self) -> bool:
        return self.numbers is not None and bool(np.any(self.numbers % 1 > 0))

    def within(self, low: float, high: float) -> bool:
        """Whether it holds numbers, and none outside these bounds."""
        return self.numbers is not None and not np.any((self.numbers < low) | (self.numbers > high))


def tally(found: Sequence[tuple[str | None, int]]) -> dict[str, int]:
    """The rows of each value, commonest first and under its commonest spelling."""
    spelling: dict[str, str] = {}
    counts = Counter[str]()
    for value, rows in sorted(found, key=lambda item: (-item[1], item[0] or "")):
        if not is_missing(value):
            counts[spelling.setdefault(fold_flag(value), as_text(value))] += rows
    return dict(counts.most_common())


def sample_rows(source: Source, more: dict[str, Want], where: str | None) -> tuple[Frame, dict[str, str]]:
    """Some rows, with every column as text beside the `more` wanted; and each text column's own name.

    Files are sampled throughout, because they are often sorted by outcome or score. A database gives its first rows.
    """
    counted = Counter(name.strip() for name in source.columns)
    names = {f"text_{i}": name for i, (name, times) in enumerate(counted.items()) if name and times == 1}
    size = min(max(MOST_CELLS // len(source.columns), LEAST_ROWS), MOST_ROWS)
    if isinstance(source, LocalSource):
        parts = list(map(copy, source.parts))
        for part in parts:
            part.sample_size = max(size // len(parts), 1)
        source = LocalSource(source.db, source.data, parts, source.name, source.files)
    rows = source.read({alias: Want(name, "text") for alias, name in names.items()} | more, where)
    return (rows.filter(nw.col("kept")) if where else rows).head(size), names


def columns_of(rows: "pa.Table", names: dict[str, str], data: Data) -> list[SampledColumn]:
    """The text columns of sampled rows, with the numbers that they hold."""
    columns = [SampledColumn(name, rows[alias].cast("string").combine_chunks()) for alias, name in names.items()]
    for column in columns:
        first = column.texts.drop_null()[:100].to_pylist()
        if looks_numeric(first):
            column.numbers = _numbers(column.texts, data)
        elif (shape := vector_shape(first)) and len(shape.entries) <= MOST_ENTRIES:
            wanted = {f"entry_{i}": Want("cell", "number", entry=(entry,)) for i, entry in enumerate(shape.entries)}
            column.entries = dict(zip(shape.entries, _read(column.texts, wanted, data), strict=True))
            column.labelled = shape.labelled
    return columns


def _numbers(texts: "pa.Array", data: Data) -> Array | None:
    """None if some cell is no number."""
    try:
        numbers = texts.cast("float64").to_numpy(zero_copy_only=False)
    except ValueError:  # not plain numbers, so they are read as `run` would read them
        try:
            numbers = _read(texts, {"cell": Want("cell", "number")}, data)[0]
        except InputError:
            return None
    return None if np.isinf(numbers).any() else numbers


def _read(texts: "pa.Array", wanted: dict[str, Want], data: Data) -> list[Array]:
    import pyarrow as pa

    with connect() as db:
        table = pa.table({"place": np.arange(len(texts)), "cell": texts})  # the place keeps blank rows
        rows = LocalSource.of_frame(db, data, table).read({"place": Want("place", "id"), **wanted})
        found = rows.sort("place").to_native().to_arrow_table()
    return [found[alias].to_numpy() for alias in wanted]
