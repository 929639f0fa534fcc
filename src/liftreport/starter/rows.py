"""What identifies a row: an id, or in a file of several months an id and a date."""

from typing import NamedTuple

from liftreport.base.errors import InputError
from liftreport.evidence import names
from liftreport.evidence.sample import SampledColumn
from liftreport.plan.columns import Want
from liftreport.sources.cells.text import looks_dated
from liftreport.sources.local import LocalSource

ID = r"id|key|number|no|uuid|email|\w*[^aeiol]id|account"
DATE = r"date|scored|snapshot|month|period"


class Identity(NamedTuple):
    id: SampledColumn | None = None
    date: SampledColumn | None = None
    """Only if the ids recur, but never within one of its months."""


def could_be_id(column: SampledColumn) -> bool:
    """Whether it differs in every sampled row."""
    return _is_code(column) and len(column.texts) > 2 and len(column.texts.unique()) == len(column.texts)


def _is_code(column: SampledColumn) -> bool:
    is_quantity = column.numbers is not None and not names.has_word(column.name, ID)
    return not (is_quantity or column.fractional or column.entries or column.texts.null_count)


def is_date(column: SampledColumn) -> bool:
    return names.has_word(column.name, DATE) and looks_dated(column.texts[:100].to_pylist())


def identity(source: LocalSource, ids: list[SampledColumn], others: list[SampledColumn]) -> Identity:
    """Every row is read, since a sample cannot tell that no id stands twice."""
    for column in sorted(ids, key=lambda column: not names.has_word(column.name, ID))[:2]:
        if _all_differ(source, column, None):
            return Identity(column)
    named = [column for column in (*ids, *others) if names.has_word(column.name, ID) and _is_code(column)][:2]
    pairs = (Identity(column, date) for column in named for date in list(filter(is_date, others))[:2])
    return next((pair for pair in pairs if pair.id and _all_differ(source, pair.id, pair.date)), Identity())


def _all_differ(source: LocalSource, column: SampledColumn, date: SampledColumn | None) -> bool:
    wanted = {"id": Want(column.name, "text")} | ({"day": Want(date.name, "date")} if date else {})
    try:
        rows = source.read(wanted).to_native()
    except InputError:  # dates that need `date_format`
        return False
    key = "(id, date_trunc('month', day))" if date else "id"
    return rows.aggregate(f"count(DISTINCT {key}) = count(*)").fetchall() == [(True,)]
