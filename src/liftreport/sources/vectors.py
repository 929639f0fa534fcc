"""Cells that hold a probability per class, in the shapes that scoring tools write."""

import ast
import json
import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any, NamedTuple

from liftreport.base.errors import listing, quoted
from liftreport.base.labels import as_text, fold_flag, is_missing

SPARK_FIELDS = ("type", "size", "indices", "values")
"""How Spark ML stores a vector. Type 0 is sparse, and 1 is dense."""

Vector = list[float] | dict[str, float]
"""The numbers by position, or by label."""

_BARE_LIST = re.compile(r"[\[{]([^\[\]{}():'\"]+)[\]}]")
_WRAPPERS = re.compile(r"\b(np\.|numpy\.)?(array|DenseVector|float\d+|int\d+|str_|Decimal)(?=\()|,\s*dtype=\w+")
"""What Python prints around a value, as in np.float64(0.5) or array([0.5], dtype=float32)."""
_MOST_POSITIONS = 100_000
_fold_label = lru_cache(maxsize=1000)(fold_flag)


class VectorShape(NamedTuple):
    entries: tuple[str, ...]
    """What `Want.entry` can name: the labels, or else the positions "0", "1" and so on."""
    labelled: bool


def vector_shape(cells: Iterable[str | None]) -> VectorShape | None:
    """The entries of a column's vectors, from sample cells as text. None unless most filled cells hold one.

    >>> vector_shape(["[0.9 0.1]", None])
    VectorShape(entries=('0', '1'), labelled=False)
    >>> vector_shape(["{'stay': 0.9, 'leave': 0.1}"])
    VectorShape(entries=('stay', 'leave'), labelled=True)
    """
    filled = [cell for cell in cells if cell and not is_missing(cell)]
    vectors = [vector for cell in filled if (vector := parse_vector(cell))]
    if len(vectors) <= len(filled) / 2:
        return None
    entries: dict[str, str] = {}
    for vector in vectors:
        for entry in _by_entry(vector):
            entries.setdefault(_fold_label(entry), entry)
    return VectorShape(tuple(entries.values()), labelled=isinstance(vectors[0], dict))


def vector_advice(shape: VectorShape, entries: Sequence[str]) -> str:
    """What to say of a cell or column of this shape that gave no number. Starts with a verb."""
    held = f"{'labels' if shape.labelled else 'positions'} {listing(map(quoted, shape.entries))}"
    if entries:
        lacking = f"lacks a number for class {listing(map(quoted, entries))}"
        return f"{lacking}, among the {held}. Mend it, or set `class` on the model."
    return f"holds one for each class, under the {held}. Set `class` on the model to that of the positive outcome."


def positions_of(entries: Sequence[str]) -> list[int] | None:
    """The positions, from 0, that entries name. None if one of them is not a position."""
    folded = set(map(fold_flag, entries))
    return sorted(map(int, folded)) if all(re.fullmatch("[0-9]{1,6}", entry) for entry in folded) else None


def entry_sum(cell: str, entries: Sequence[str]) -> float:
    """The sum of a cell's entries. Infinite if the cell is malformed or lacks one."""
    vector = _by_entry(parse_vector(cell) or [])
    wanted = set(map(_fold_label, entries))
    found = [(_fold_label(entry), number) for entry, number in vector.items() if _fold_label(entry) in wanted]
    if sorted(entry for entry, _ in found) != sorted(wanted):
        return math.inf
    total = sum(number for _, number in found)
    return total if math.isfinite(total) else math.inf


def parse_vector(cell: str) -> Vector | None:
    """A cell as JSON, Python, NumPy, Spark or PostgreSQL prints it. None if it holds no vector."""
    text = cell.strip()
    if not text.endswith(("]", "}", ")")):
        return None
    try:
        return _vector(_decode(text))
    except (ValueError, TypeError, SyntaxError, LookupError, OverflowError, RecursionError):
        return None


def _by_entry(vector: Vector) -> dict[str, float]:
    return vector if isinstance(vector, dict) else {str(place): number for place, number in enumerate(vector)}


def _decode(text: str) -> Any:
    if bare := _BARE_LIST.fullmatch(text):
        return bare[1].split("," if "," in text else None)
    try:
        return json.loads(text)
    except ValueError:
        return ast.literal_eval(_WRAPPERS.sub("", text))


def _vector(value: Any) -> Vector | None:
    match value:
        case {"type": 0, "size": size, "indices": indices, "values": numbers} | [size, [*indices], [*numbers]]:
            filled = dict(zip(indices, map(_number, numbers), strict=True))
            return [filled.get(place, 0.0) for place in range(size)] if size <= _MOST_POSITIONS else None
        case {"type": 1, "values": [*numbers]}:
            return list(map(_number, numbers))
        case dict():
            return {as_text(label): _number(number) for label, number in value.items()}
        case [dict(), *_]:
            first, *others = _readings(value).values()
            return first if all(other == first for other in others) else None
        case [[_, _], *_]:
            return _vector([{"key": key, "value": number} for key, number in value])
        case [*numbers]:
            return list(map(_number, numbers))
    return None


def _number(value: Any) -> float:
    if isinstance(value, bool):
        raise TypeError("true and false are not probabilities")
    return math.nan if value is None else float(value)


def record_fields(cell: str) -> tuple[str, str] | None:
    """In a cell that lists a record per class: the field with the label, and the one with its probability."""
    if not isinstance(parse_vector(cell), dict):
        return None
    match _decode(cell.strip()):
        case [dict(), *_] as records if len(readings := _readings(records)) == 1:
            return next(iter(readings))
    return None


def _readings(records: Any) -> dict[tuple[str, str], dict[str, float]]:
    """One field tells the records apart, and another holds probabilities. Their names do not matter."""
    readings = {}
    for label_field, number_field in permutations(records[0], 2):
        try:
            reading = {as_text(record[label_field]): _number(record[number_field]) for record in records}
        except (ValueError, TypeError):
            continue
        # Labels 0 and 1 pass for probabilities too, but fractions do not pass for labels.
        fractions = any(re.fullmatch(r"0\.\d+|[\d.]+e-\d+", label, re.I) for label in reading)
        if len(reading) == len(records) and not fractions and all(0 <= number <= 1 for number in reading.values()):
            readings[label_field, number_field] = reading
    return readings
