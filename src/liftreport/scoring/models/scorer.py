"""One configured model, from loading it to its score for each batch of rows."""

import logging
import warnings
from copy import copy
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa

from liftreport.base.errors import InputError, listing, quoted
from liftreport.base.labels import fold_name
from liftreport.plan.columns import Kind, Want
from liftreport.plan.models import ModelPlan
from liftreport.plan.stages import Reading
from liftreport.scoring.models.categories import Categories
from liftreport.scoring.models.classes import columns_of, positive_score
from liftreport.scoring.models.files import load_file
from liftreport.scoring.models.hashed import HashedCategories
from liftreport.scoring.models.missing import check_missing
from liftreport.scoring.models.mlflow import load_mlflow
from liftreport.scoring.models.saved import Feature, SavedModel, explained

_KINDS: dict[str, Kind] = {"number": "number", "text": "label", "auto": "auto"}
"""Text is read as a label, untrimmed, because stray spaces may be part of a training category."""

log = logging.getLogger(__name__)


class Scorer:
    def __init__(self, plan: ModelPlan, reading: Reading) -> None:
        model = plan.saved
        assert model
        self.name, self.key = model.name, plan.key("file" if model.file else "mlflow")
        with explained("load the model", self.key), warnings.catch_warnings(record=True) as caught:
            if model.file:
                self.model = load_file(model.file, model.trusted)
            else:
                self.model = load_mlflow(model.mlflow or "", reading.folder, model.trusted)
        for warning in caught[:1]:  # such as one for each step that another version saved
            log.warning(f"{self.name}: {str(warning.message).strip().splitlines()[0]}")
        self.missing_key = plan.key("missing")
        if model.missing is not None:
            self.model = self._with_missing(0.0 if model.missing == "zero" else float(model.missing))
        self.columns = columns_of(plan, reading.outcome, self.model.classes)
        features = self.model.features or [Feature(name) for name in model.features or ()]
        with explained("name the features", features_key := plan.key("features")):
            names = _column_names(features, model.features)
        self.features = {
            f"feature_{plan.index}_{place}": replace(feature, name=feature.name or name)
            for place, (feature, name) in enumerate(zip(features, names, strict=True))
        }
        self.wanted = {
            alias: Want(name, _KINDS[feature.kind], features_key if model.features else self.key)
            for (alias, feature), name in zip(self.features.items(), names, strict=True)
            if feature.kind != "unused"
        }
        self.categories = {alias: Categories(feature) for alias, feature in self.features.items()}
        self.hashed = {alias: HashedCategories(feature) for alias, feature in self.features.items() if feature.hashed}
        self.sample: list[pd.DataFrame] = []

    def for_class(self, plan: ModelPlan, reading: Reading) -> "Scorer":
        """The same loaded model, as the scorer of another of several classes."""
        other = copy(self)
        other.columns = columns_of(plan, reading.outcome, self.model.classes)
        return other

    def prepare(self, batch: pa.RecordBatch) -> pd.DataFrame:
        """The rows as the model takes them."""
        with explained("prepare the model's columns", self.key):
            frame = pd.DataFrame({alias: self._column(alias, batch) for alias in self.features}, copy=False)
            frame.columns = pd.Index([feature.name for feature in self.features.values()])
        with explained("score with the model", self.key, lambda: self._advice(batch)):
            for hashed in self.hashed.values():
                frame[hashed.feature.name] = hashed.respell(frame, self.predict)
        return frame

    def predict(self, frame: pd.DataFrame) -> np.ndarray:
        """The score of each prepared row."""
        return self._predict(self.model, frame)

    def score(self, batch: pa.RecordBatch, sampled: np.ndarray, classes: list["Scorer"]) -> list[np.ndarray]:
        """The scores of each of the `classes`, from one prediction. The `sampled` rows go to `check_missing`."""
        frame = self.prepare(batch)
        if self.model.may_hide_missing:
            self.sample.append(frame[sampled])
        with explained("score with the model", self.key, lambda: self._advice(batch)):
            every = self._every_class(self.model, frame)
            scores = [each._own(every) for each in classes]
        if any(np.isinf(score).any() for score in scores):
            raise InputError("the model gives infinite scores. Look for extreme values in its columns.", self.key)
        return scores

    def check_missing(self, scores: np.ndarray, classes: np.ndarray) -> None:
        """Stop if the model seems to take some number as missing, given each sampled row's score and class."""
        frame, key = pd.concat(self.sample), self.missing_key
        with explained("score with the model", self.key):
            check_missing(frame, scores, classes, lambda number: self._predict(self._with_missing(number), frame), key)

    def _with_missing(self, number: float) -> SavedModel:
        if not self.model.with_missing:
            raise InputError("only an XGBoost model takes this setting. Remove it.", self.missing_key)
        changed = self.model.with_missing(number)
        return replace(self.model, predict=changed.predict, terms=changed.terms, may_hide_missing=False)

    def _predict(self, model: SavedModel, frame: pd.DataFrame) -> np.ndarray:
        return self._own(self._every_class(model, frame))

    def _own(self, scores: np.ndarray) -> np.ndarray:
        return positive_score(scores, self.columns).astype(np.float64)

    def _every_class(self, model: SavedModel, frame: pd.DataFrame) -> np.ndarray:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # unseen categories and scores that are not finite get our own words
            scores = model.predict(frame)
        if scores.shape != (len(frame), model.classes if isinstance(model.classes, int) else len(model.classes)):
            raise InputError("the model does not give one score for each row and class. Export its scores.")
        return scores

    def report(self) -> None:
        with explained("match the categories", self.key):
            for alias, want in self.wanted.items():
                self.hashed.get(alias, self.categories[alias]).report(self.name, want.column)

    def _column(self, alias: str, batch: pa.RecordBatch) -> pd.Series:
        feature = self.features[alias]
        if feature.kind == "unused":
            return pd.Series(np.full(batch.num_rows, np.nan))
        cells = batch[alias]
        if feature.hashed:
            return self.hashed[alias].convert(cells)
        if feature.categories or feature.kind == "text" or pa.types.is_string(cells.type):
            return self.categories[alias].convert(cells)
        column = cells.to_pandas()
        if not feature.dtype:
            return column
        if "float" in feature.dtype:
            return column.astype(feature.dtype)
        typed = column.fillna(0).astype(feature.dtype)
        if (wrong := column[typed != column]).size:
            value = "a blank" if pd.isna(wrong.iloc[0]) else wrong.iloc[0]
            raise InputError(
                f"column {quoted(self.wanted[alias].column)} holds {value}, but the model takes it as "
                f"{feature.dtype}. Mend such rows, or exclude them with data.where."
            )
        return typed

    def _advice(self, batch: pa.RecordBatch) -> str:
        blank = [want.column for alias, want in self.wanted.items() if batch[alias].null_count]
        unseen = [want.column for alias, want in self.wanted.items() if self.categories[alias].unseen]
        found = [
            f"{what} in {listing(map(quoted, columns))}"
            for what, columns in (("blank cells", blank), ("values not seen in training", unseen))
            if columns
        ]
        if not found:
            return "Check that the data holds the columns as they were in training."
        return f"There are {' and '.join(found)}. If the model cannot take them, exclude those rows with data.where."


def _column_names(features: list[Feature], given: list[str] | None) -> list[str]:
    """The data's column for each feature. A given name that the model knows keeps its place in the model."""
    if not given:
        if not (features and all(feature.name for feature in features)):
            count = f"{len(features)} " if features else ""
            raise InputError(
                f"the model does not name its {count}inputs. List their columns, in order, in `features:`."
            )
        return [str(feature.name) for feature in features]
    if len(given) != len(features):
        raise InputError(f"the model takes {len(features)} columns, but `features` lists {len(given)}.")
    if len(set(given)) < len(given):
        raise InputError("`features` lists a column twice.")
    known = {fold_name(name): name for name in given}
    same = [feature.name if feature.name in given else known.get(fold_name(feature.name or "")) for feature in features]
    others = (name for name in given if name not in same)
    return [name or next(others) for name in same]
