"""Turn each segment column into at most 12 values: tidied categories, or numeric bands."""

import math
import re
from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

import narwhals as nw

from liftreport.base.errors import InputError, listing, quoted
from liftreport.base.labels import as_text, fold, fold_name, one_line
from liftreport.base.spellings import Spellings
from liftreport.config.inputs import Data
from liftreport.engines.choose import rows_of
from liftreport.engines.rows import Score
from liftreport.plan.columns import Role
from liftreport.plan.stages import Reading
from liftreport.results.ranking import SegmentValue
from liftreport.scoring.table import Table
from liftreport.sources.frames import coded, fetch, first_true
from liftreport.sources.source import Frame

MAX_VALUES = 12
MAX_SPELLINGS = 20_000
MAX_CODES = 50
"""A column of whole numbers with more distinct values than this is a quantity, not a set of codes."""
MISSING, OTHER = "(missing)", "Other"
LEEWAY = Fraction(1, 100)
"""The share of the rows by which an edge may miss its quartile."""
SHORT_DIGITS = 4
"""A value with no more digits than this, such as a year or 29.99, can be an edge as it is."""


class Coding(NamedTuple):
    values: list[SegmentValue]
    code: nw.Expr
    """Each row's place in `values`."""
    merged: list[list[str]]


def code_segment(reading: Reading, table: Table, index: int, rows: Frame, size: int) -> Coding:
    """`rows` are the `size` rows measured."""
    segment, measure = reading.traits[index], Role.MEASURE.of(index)

    def value(label: str, **more: Any) -> SegmentValue:
        return SegmentValue(segment.column, label, segment.name or segment.column, **more)

    edges = segment.bands
    if edges in (None, "none"):
        label = Role.SEGMENT.of(index)
        counted = rows.group_by(label).agg(rows=nw.col("count").sum() if "count" in rows.columns else nw.len())
        found = fetch(counted.sort("rows", label, descending=[True, False]).head(MAX_SPELLINGS))
        counts = {row[label]: row["rows"] for row in found}
        if measure not in rows.columns or not _continuous(counts, size):
            spellings = Spellings(counts)
            _check_gates(reading, segment.column, spellings)
            return _categories(label, counts, spellings, value)
        if fetch(rows.filter(nw.col(measure).abs() > 1.797e308).head(1)):
            raise table.unreadable(measure)
    if not isinstance(edges, list):
        edges = _quartile_edges(rows, measure, size, reading.data)
    return _bands(measure, edges, value)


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
    column: str, counts: dict[Any, float], spellings: Spellings, value: Callable[..., SegmentValue]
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
    return Coding(values + other, coded(nw.col(column), codes, len(values)), merged)


def _quartile_edges(rows: Frame, column: str, size: int, data: Data) -> list[float]:
    """Round upper ends for about four quarters. They follow from exact quantiles, so every engine gives the same."""
    known = rows.filter(~nw.col(column).is_null())
    known = known.select("positive", *(["count"] if "count" in rows.columns else []), score_0=nw.col(column))
    depths = tuple(Fraction(k, 4) + shift for k in (1, 2, 3) for shift in (-LEEWAY, 0, LEEWAY))
    ranking = rows_of(known, size, data).rankings([Score("score_0", depths=depths)])[0]
    if not ranking.rows:
        return [0.0]
    edges: list[float] = []
    for low, quartile, high in ranking.cut(ranking.sizes(depths)).keys.reshape(3, 3).tolist():
        if edges and low <= edges[-1]:  # one value fills more than a quarter
            continue
        if low == high and len(_decimal(low).normalize().as_tuple().digits) <= SHORT_DIGITS:
            edges.append(low + 0.0)
            continue
        if low == high:
            above = fetch(known.filter(nw.col("score_0") > low).select(nw.col("score_0").min()))[0]["score_0"]
            high = low + abs(low) / 10 if above is None else above
        edges.append(roundest(low, high, quartile))
    return edges


def roundest(low: float, high: float, target: float) -> float:
    """The roundest number from `low` up to but not including `high`; of several, the nearest to `target`.

    >>> roundest(20_712.4, 21_980.1, 21_336.89), roundest(0.231, 0.262, 0.24), roundest(2018, 2019, 2018)
    (21000.0, 0.25, 2018.0)
    """
    largest = _decimal(max(abs(low), abs(high))).adjusted()
    for power in range(largest + 1, largest - 15, -1):
        for step in (Decimal(10).scaleb(power), Decimal(5).scaleb(power)):
            first, last = math.ceil(_decimal(low) / step), math.ceil(_decimal(high) / step) - 1
            if first <= last:
                return float(min(max(round(_decimal(target) / step), first), last) * step)
    return low


def _decimal(number: float) -> Decimal:
    return Decimal(repr(number))
