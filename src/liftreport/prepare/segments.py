"""Turn each segment column into at most 12 values: tidied categories, or numeric bands."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

import narwhals as nw
import numpy as np

from liftreport.base.column_names import plain_name
from liftreport.base.errors import InputError, listing, quoted
from liftreport.base.labels import as_text, fold, fold_name, one_line
from liftreport.base.spellings import Spellings
from liftreport.engines.choose import rows_of
from liftreport.plan.columns import Role
from liftreport.plan.stages import Reading
from liftreport.prepare.bands import QUARTILES, known_numbers, quartile_edges
from liftreport.results.ranking import SegmentValue
from liftreport.scoring.table import Table
from liftreport.sources.frames import coded, fetch, first_true
from liftreport.sources.source import Frame
from liftreport.stats.ranking import Cuts

MAX_VALUES = 12
MAX_SPELLINGS = 20_000
MAX_CODES = 50
"""A column of whole numbers with more distinct values than this is a quantity, not a set of codes."""
MISSING, OTHER = "(missing)", "Other"


class Coding(NamedTuple):
    values: list[SegmentValue]
    code: nw.Expr
    """Each row's place in `values`."""
    merged: list[list[str]]
    rows: list[float] | None = None
    """For each value, if coding counted them anyway."""


def code_segment(reading: Reading, table: Table, index: int, rows: Frame, size: int) -> Coding:
    """`rows` are the `size` rows measured."""
    segment, measure = reading.traits[index], Role.MEASURE.of(index)

    def value(label: str, **more: Any) -> SegmentValue:
        return SegmentValue(segment.column, label, segment.name or plain_name(segment.column), **more)

    if isinstance(segment.bands, list):
        return _bands(measure, segment.bands, value)
    if segment.bands != "quartiles" and not (measure in rows.columns and _plainly_continuous(rows, measure)):
        label = Role.SEGMENT.of(index)
        counted = rows.group_by(label).agg(rows=nw.col("count").sum() if "count" in rows.columns else nw.len())
        found = fetch(counted.sort("rows", label, descending=[True, False]).head(MAX_SPELLINGS))
        counts = {row[label]: row["rows"] for row in found}
        if measure not in rows.columns or not _continuous(counts, size):
            spellings = Spellings(counts)
            _check_gates(reading, segment.column, spellings)
            return _categories(label, counts, spellings, value, size)
    known = known_numbers(rows, measure)
    ranking = rows_of(known, size, reading.data).rankings([QUARTILES])[0]
    if ranking.rows and np.isinf(ranking.key_range).any():
        raise table.unreadable(measure)
    edges = quartile_edges(known, ranking)
    counted_rows = None
    if ranking.exact:
        ends = ranking.above(Cuts(np.array([*edges, np.inf]), np.ones(len(edges) + 1)))
        counted_rows = np.diff(np.r_[0, ends, size]).tolist()
    return _bands(measure, edges, value)._replace(rows=counted_rows)


def _plainly_continuous(rows: Frame, measure: str) -> bool:
    """Whether the first rows already hold too many numbers for a set of codes, which spares counting them all."""
    return len({row[measure] for row in fetch(rows.select(measure).head(20 * MAX_CODES))}) > MAX_CODES + 1


def _continuous(counts: dict[Any, float], size: int) -> bool:
    labels = set(map(fold, counts)) - {""}
    if len(labels) <= MAX_CODES and any(re.fullmatch(r"\d+\.[1-9]0", each) and each[:-1] in labels for each in labels):
        return False  # versions: as numbers, 1.10 would be 1.1
    whole = all(re.fullmatch(r"-?\d+|\D*", label) for label in labels)
    return len(labels) > (min(MAX_CODES, max(MAX_VALUES, size // 4)) if whole else MAX_VALUES)


def _check_gates(reading: Reading, column: str, spellings: Spellings) -> None:
    """A gate finds its segment by `fold`, which must lead to the value that it names and to no other."""
    for index, gated in reading.gated_segments.items():
        if fold_name(gated.column) != fold_name(column):
            continue
        alike = [stored for stored in spellings.forms if fold(stored) == fold(gated.value)]
        if set(alike) != set(spellings.named(gated.value)):
            raise InputError(
                f"column {quoted(column)} holds {listing(sorted(quoted(as_text(each)) for each in alike))}, and it is "
                f"not clear which rows {quoted(gated.value)} means. Give each value one spelling, in the "
                "data and the gate, that differs from the others by more than letter case or a final .0.",
                ("gates", index, "segment"),
            )


def _bands(column: str, edges: list[float], value: Callable[..., SegmentValue]) -> Coding:
    """A band holds its upper edge."""
    values = []
    for low, high in zip([None, *edges], [*edges, None], strict=True):
        label = (
            f"up to {high:.15g}" if low is None else f"over {low:.15g}" + ("" if high is None else f" to {high:.15g}")
        )
        values.append(value(label, kind="band", band=(low, high)))
    cases = [(nw.col(column).is_null(), len(values)), *((nw.col(column) <= edge, i) for i, edge in enumerate(edges))]
    return Coding([*values, value(MISSING, kind="missing")], first_true(cases, len(edges)), merged=[])


def _natural(label: str) -> list[tuple[int, Any]]:
    """Sorts "9" before "10"."""
    parts = re.split(r"((?:^-)?\d+(?:\.\d+)?)", label)
    return [(0, float(part)) if i % 2 else (1, part) for i, part in enumerate(parts) if part]


def _categories(
    column: str, counts: dict[Any, float], spellings: Spellings, value: Callable[..., SegmentValue], size: int
) -> Coding:
    spelt: dict[str, list[Any]] = {}
    sizes = Counter[str]()
    for stored in sorted(counts, key=lambda stored: (-counts[stored], str(stored) != as_text(stored), str(stored))):
        spelt.setdefault(spellings.forms[stored], []).append(stored)
        sizes[spellings.forms[stored]] += int(counts[stored])
    forms = sorted(sizes, key=lambda form: (-sizes[form], _natural(form.casefold()), form))
    other = []
    if len(forms) > MAX_VALUES:
        forms = [form for form in forms if form.casefold() != fold(OTHER)][: MAX_VALUES - 1]
        other = [value(OTHER, kind="other")]
    forms.sort(key=lambda form: (not form, _natural(form.casefold()), form))
    values = [value(as_text(spelt[form][0])) if form else value(MISSING, kind="missing") for form in forms]
    codes = {stored: code for code, form in enumerate(forms) for stored in spelt[form]}
    merged = [[one_line(str(stored)) for stored in spelt[form]] for form in forms if form and len(spelt[form]) > 1]
    rows: list[float] = [sizes[form] for form in forms]
    if other:
        rows.append(size - sum(rows))
    return Coding(values + other, coded(nw.col(column), codes, len(values)), merged, rows)
