"""Put a call's arrays side by side in a frame, and name those columns in its settings."""

from collections.abc import Mapping
from itertools import count
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from liftreport.arrays.given import Alignment, as_array, as_column, as_numbers, column_names, is_array, is_frame
from liftreport.arrays.outcomes import check_labels, usual_positive
from liftreport.arrays.scores import add_up_to_one, is_estimator, name_of, read_scores, score_of_positive
from liftreport.base.errors import InputError, quoted, suggest
from liftreport.base.labels import as_text, fold_name

ONE_COLUMN = ("weight", "count", "value", "exposure", "date", "id")
"""The settings that take a column."""
INNER_COLUMN = {"campaign": "value_each", "control": "column", "split": "column"}
SEVERAL_COLUMNS = ("segments", "profile")


class ArrayFrame:
    def __init__(self, y: Any, X: Any, settings: Mapping[str, Any]) -> None:
        """No setting is None. Where `X` is a frame, a setting may name one of its columns."""
        self.y, self.X = as_column(y, "y"), X
        self.rows = Alignment("y", len(self.y))
        self.columns: dict[str, pd.Series] = {}
        self.outcome = self._add(y, "y", "outcome")
        if X is not None and hasattr(X, "shape"):
            self.rows.check(X, "X", X.shape[0])
        self.settings = {name: self._named(name, given) for name, given in settings.items()}
        has_labels = settings.get("kind") != "amount" and "above" not in settings
        if has_labels and not settings.keys() & {"positive", "classes"}:
            check_labels(self.y)
            if usual_positive(self.y) and self.y.min() < 0:
                self.settings["positive"] = 1

    def frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.columns, copy=False)

    def _add(self, given: Any, keyword: str, otherwise: str) -> str:
        """The name of the new column: its own if it has one, and no other column does."""
        if isinstance(given, str):
            given = self._from_inputs(given, keyword)
        series = _as_series(given, keyword)
        self.rows.check(given, keyword, len(series))
        return self._put(series, name_of(given, otherwise))

    def _put(self, series: pd.Series, wanted: str) -> str:
        if wanted in self.columns and self.columns[wanted].equals(series):
            return wanted
        self.columns[name := self.free_name(wanted)] = series
        return name

    def free_name(self, wanted: str) -> str:
        """With a number after it, if a column has that name."""
        name, numbers, taken = wanted, count(2), set(map(fold_name, self.columns))
        while fold_name(name) in taken:
            name = f"{wanted} {next(numbers)}"
        return name

    def _from_inputs(self, column: str, keyword: str) -> Any:
        if not is_frame(self.X):
            raise InputError(f"`{keyword}` takes an array here: there is no frame with a column {quoted(column)}.")
        if column not in (names := column_names(self.X)):
            raise InputError(f"`X` has no column {quoted(column)}. {suggest(column, map(str, names))}", (keyword,))
        return _column_of(self.X, column)

    def _named(self, keyword: str, given: Any) -> Any:
        """The setting, with a column's name in place of each array."""
        if keyword in ONE_COLUMN:
            return self._add(given, keyword, keyword)
        if keyword in SEVERAL_COLUMNS:
            return [self._segment(entry, keyword) for entry in self._entries(given, "column")]
        inner = INNER_COLUMN.get(keyword)
        if inner and isinstance(given, Mapping) and _is_column(given.get(inner)):
            return {**given, inner: self._add(given[inner], f"{keyword}.{inner}", keyword)}
        return given

    def _entries(self, given: Any, key: str) -> list[dict[str, Any]]:
        """The settings of each segment or model that is given, with its values under `key`."""
        if isinstance(given, Mapping):
            if key in given and not all(map(_has_rows, given.values())):  # the settings of one
                return [dict(given)]
            return [{"name": name, key: values} for name, values in given.items()]
        if is_frame(given):
            return [{key: _column_of(given, name)} for name in column_names(given)]
        if not isinstance(given, list | tuple):
            return [{key: given}]
        are_names = is_frame(self.X) and len(given) != len(self.y) and all(isinstance(each, str) for each in given)
        if given and not (are_names or _are_entries(given)):
            return [{key: given}]
        return [dict(entry) if isinstance(entry, Mapping) else {key: entry} for entry in given]

    def _segment(self, entry: dict[str, Any], keyword: str) -> dict[str, Any]:
        return entry | {"column": self._add(entry.get("column"), keyword, as_text(entry.get("name")) or "Segment")}

    def add_models(self, scores: Any) -> list[dict[str, Any]]:
        """Each model's settings. The rows of `current` get the first one's scores."""
        entries = [{"score": scores}] if _holds_classes(scores) else self._entries(scores, "score")
        models = [self._model(entry) for entry in entries]
        current = self.settings.get("current")
        if models and current is not None and not isinstance(current, str | PathLike | Mapping):
            self.settings["current"] = self._current(current, entries[0]["score"], models[0])
        return models

    def _model(self, entry: dict[str, Any]) -> dict[str, Any]:
        given, name = entry.get("score"), as_text(entry.get("name"))
        keyword = f"scores[{name!r}]" if name else "scores"
        if isinstance(given, str):
            given = self._from_inputs(given, keyword)
        found = read_scores(given, keyword, self.y, self.X)
        self.rows.check(None if is_estimator(given) else given, keyword, len(found.values))
        wanted = name or (name_of(given, "Model") if found.classes is None or is_estimator(given) else "Model")
        model = {key: value for key, value in entry.items() if key != "score"}
        if _is_column(times := entry.get("times")):
            model["times"] = self._add(times, "times", "value")
        if self.settings.get("classes") is None:
            values = score_of_positive(found, keyword, self.y, self.settings.get("positive"))
            column = self._put(pd.Series(values, copy=False), wanted)
            return model | {"name": name or column, "score": column}
        if found.classes is None:
            raise InputError(f"with `classes`, `{keyword}` needs a column for each class, as predict_proba gives.")
        labelled = zip(map(as_text, found.classes), found.values.T, strict=True)
        columns = {label: self._put(pd.Series(values), f"{wanted} {label}") for label, values in labelled}
        return model | {"name": wanted, "scores": columns}

    def _current(self, given: Any, lead: Any, model: dict[str, Any]) -> Any:
        """The rows that an estimator is to score, or their scores; or a frame that has our columns already."""
        if not is_estimator(lead) and is_frame(given):
            return given
        if "score" not in model:
            raise InputError("with `classes`, this takes a frame or a file.", ("current",))
        if is_estimator(lead):
            found = read_scores(lead, "current", self.y, given)._replace(assumed=False)
            values = score_of_positive(found, "current", self.y, self.settings.get("positive"))
        else:
            values = as_numbers(as_column(given, "current"), "current")
        shared = [name for name in column_names(given) if name in self.columns] if is_frame(given) else []
        columns = {name: _as_series(_column_of(given, name), "current") for name in shared}
        return pd.DataFrame(columns | {model["score"]: values})


def _as_series(given: Any, keyword: str) -> pd.Series:
    """Numbered from 0. A Series keeps its type, and so its categories' order or its time zone."""
    if hasattr(given, "to_pandas") and not is_frame(given):
        given = given.to_pandas()
    if isinstance(given, pd.Series | pd.Categorical | pd.Index):
        return pd.Series(given, copy=False).reset_index(drop=True)
    values = as_column(given, keyword)
    # NumPy would make text of a NaN that stands among words.
    return pd.Series(given if isinstance(given, list) and np.ndim(given[0]) == 0 else values, copy=False)


def _column_of(frame: Any, name: Any) -> Any:
    """With its name, which Arrow's columns lack."""
    return frame[name].to_pandas().rename(name) if hasattr(frame, "column_names") else frame[name]


def _has_rows(given: object) -> bool:
    return is_array(given) or is_estimator(given)


def _is_column(given: object) -> bool:
    """Values, or the name of a column; and not one number for all rows."""
    return is_array(given) or (isinstance(given, str) and not given.replace(".", "", 1).isdigit())


def _are_entries(items: list[Any] | tuple[Any, ...]) -> bool:
    """Whether a list holds several models or segments, and not one's values, which may be short lists."""
    first = items[0]
    if isinstance(first, list | tuple) or (isinstance(first, np.ndarray) and first.ndim == 1):
        return len(first) > len(items)
    return any(_has_rows(item) or isinstance(item, Mapping) for item in items[:20])


def _holds_classes(scores: Any) -> bool:
    """Whether it is a frame of one model's probabilities, and not of several models' scores."""
    if not is_frame(scores) or len(column_names(scores)) < 2:
        return False
    return add_up_to_one(as_numbers(as_array(scores, "scores"), "scores"))
