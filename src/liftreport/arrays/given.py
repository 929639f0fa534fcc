"""Arrays, lists and Series as callers give them. Rows are matched by position, where nothing speaks against it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from liftreport.base.errors import InputError, listing, quoted
from liftreport.stats.ranking import Array

_SETTING = re.compile(r"\b(?:outcome|data)\.(positive|negative|kind|above|classes|window|where|weight|max_left_out)\b")


def is_array(given: object) -> bool:
    """Whether it holds a value for each row, or could."""
    return hasattr(given, "__len__") and not isinstance(given, str | bytes | Mapping | set)


def is_frame(given: object) -> bool:
    return hasattr(given, "columns")


def column_names(frame: Any) -> list[Any]:
    return list(frame.column_names if hasattr(frame, "column_names") else frame.columns)


def as_array(given: Any, name: str) -> Array:
    """With one dimension, or two if it has several columns. A missing value is NaN or None."""
    if isinstance(given, np.ndarray) and hasattr(given, "mask"):
        given = given.tolist()  # with None for each masked value
    elif hasattr(given, "hasnans") and given.dtype.kind != "f" and given.hasnans:  # pandas has an NA of its own
        given = given.to_numpy(dtype=object, na_value=None)
    try:
        values = np.asarray(given)
    except ValueError:
        raise InputError(f"the rows of `{name}` differ in length.") from None
    if values.ndim == 0:
        raise InputError(f"`{name}` takes an array, a list or a Series, not a {type(given).__name__}.")
    if values.ndim > 2:
        raise InputError(f"`{name}` has the shape {values.shape}. Give one value for each row.")
    if not len(values):
        raise InputError(f"`{name}` has no rows.")
    return values[:, 0] if values.shape[1:] == (1,) else values


def as_column(given: Any, name: str) -> Array:
    """One value for each row."""
    if (values := as_array(given, name)).ndim > 1:
        raise InputError(f"`{name}` has the shape {values.shape}. Give one value for each row.")
    return values


def as_numbers(values: Array, name: str) -> Array:
    """As floats, with NaN for a missing one."""
    if values.dtype.kind not in "mMc":
        try:
            return values.astype(float, copy=False)
        except (TypeError, ValueError):
            pass
    examples = dict.fromkeys(map(quoted, values.ravel()[:100].tolist()))
    raise InputError(f"`{name}` must hold numbers, but has {listing(examples, 3)}.")


class Alignment:
    """Checks that arrays are of the same rows."""

    def __init__(self, name: str, rows: int) -> None:
        """Of the first array."""
        self.name, self.rows = name, rows
        self._indexed: tuple[str, Any] | None = None

    def check(self, given: Any, name: str, rows: int) -> None:
        """Two pandas indexes that differ may mean rows in another order, or only that one was numbered afresh."""
        if rows != self.rows:
            raise InputError(f"`{self.name}` has {self.rows:,} rows, but `{name}` has {rows:,}.")
        if not hasattr(given, "iloc"):
            return
        other, known = self._indexed = self._indexed or (name, given.index)
        if not given.index.equals(known):
            raise InputError(
                f"`{other}` and `{name}` have different indexes, so their rows may not match. If they are in the same "
                f"order, pass one as an array, with .to_numpy(). To match them by index, use .loc[{other}.index]."
            )


@contextmanager
def in_keywords() -> Iterator[None]:
    """Errors name a call's keywords, where they would name the config's `data` and `outcome`."""
    try:
        yield
    except InputError as error:
        error.problems = [
            replace(
                problem,
                text=_SETTING.sub(r"`\1`", problem.text),
                key=problem.key[1:] if problem.key[:1] in (("outcome",), ("data",)) else problem.key,
            )
            for problem in error.problems
        ]
        raise
