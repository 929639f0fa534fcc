"""scikit-learn estimators and pipelines, and what each of their input columns must hold."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from liftreport.base.errors import InputError
from liftreport.scoring.models.catboost import catboost_features, of_catboost
from liftreport.scoring.models.lightgbm import lightgbm_features, of_lightgbm
from liftreport.scoring.models.saved import SEVERAL_OUTCOMES, Feature, SavedModel, Terms, per_class
from liftreport.scoring.models.sklearn_terms import estimator_terms
from liftreport.scoring.models.steps import branches, input_names, is_regressor, output_width, passes_through, wrapped
from liftreport.scoring.models.xgboost import of_xgboost, xgboost_features

Columns = Sequence[int | None]
"""For each column that reaches a step, the model's input that it still is, or None once it is transformed."""

_NUMERIC_PACKAGES = ("sklearn.preprocessing", "sklearn.decomposition", "sklearn.impute")
"""Their steps take numbers, but for the encoders and FunctionTransformer."""


def of_estimator(model: Any) -> SavedModel:
    """From a fitted classifier or regressor, a pipeline that ends in one, or a bare booster."""
    kind = type(model)
    if kind.__name__ == "Booster":
        return of_xgboost(model) if kind.__module__.startswith("xgboost") else of_lightgbm(model)
    if kind.__module__.startswith("catboost."):
        return of_catboost(model)
    method, classes = ("predict", 2) if is_regressor(model) else _as_classifier(model)
    features = _features(model)
    named = any(feature.name for feature in features)

    def as_fitted(frame: pd.DataFrame) -> Any:
        return frame if named or not features else frame.to_numpy()

    def predict(frame: pd.DataFrame) -> np.ndarray:
        scores = getattr(model, method)(as_fitted(frame))
        if method == "predict" and np.size(scores) != len(frame):
            raise InputError(SEVERAL_OUTCOMES)
        return per_class(scores, probability=method == "predict_proba")

    def terms() -> Terms | None:
        found = estimator_terms(model, len(features)) if features else None
        return found and replace(found, of=lambda frame: found.of(as_fitted(frame)))

    boosters = _xgboost_steps(model)
    return SavedModel(
        features,
        classes,
        predict,
        with_missing=partial(_with_missing, model) if boosters else None,
        # An estimator stores its `missing`, but not that it was fitted on a sparse matrix.
        may_hide_missing=any(pd.isna(step.missing) for step in boosters),
        terms=terms,
    )


def _as_classifier(model: Any) -> tuple[str, Any]:
    """The method that gives its scores, and its classes."""
    name = type(model).__name__
    method = next((method for method in ("predict_proba", "decision_function") if hasattr(model, method)), None)
    if not method:
        raise InputError(
            f"this {name} has neither predict_proba nor decision_function, and is no regressor. "
            "Ranking needs probabilities, decision scores or predicted amounts; save a model that gives them."
        )
    if getattr(model, "classes_", None) is None:
        raise InputError(f"this {name} has no classes. Save it after it is fitted.")
    if np.ndim(model.classes_[0]):
        raise InputError(SEVERAL_OUTCOMES)
    return method, np.asarray(model.classes_).tolist()


def _xgboost_steps(model: Any) -> list[Any]:
    """The XGBoost estimators that give the model's scores."""
    if hasattr(model, "get_booster"):
        return [model]
    inner = [model.steps[-1][1]] if hasattr(model, "steps") else wrapped(model)
    return [booster for step in inner for booster in _xgboost_steps(step)]


def _with_missing(model: Any, missing: float) -> SavedModel:
    changed = deepcopy(model)
    for step in _xgboost_steps(changed):
        step.missing = missing
    return of_estimator(changed)


def _features(model: Any) -> list[Feature]:
    names = _names(model)
    uses: dict[int | None, Feature] = {}
    _follow(model, range(len(names)), uses)
    return [replace(uses.get(index, Feature(None, "unused")), name=name) for index, name in enumerate(names)]


def _names(model: Any) -> list[str | None]:
    """The name of each input, or None for each if the model was fitted on an array."""
    if hasattr(model, "steps"):
        return _names(next(step for _, step in model.steps if step not in (None, "passthrough")))
    if type(model).__module__.startswith("catboost."):
        return [feature.name for feature in catboost_features(model)]
    if not hasattr(model, "feature_names_in_") and (inners := wrapped(model)):
        return _names(inners[0])
    names = list(getattr(model, "feature_names_in_", [None] * getattr(model, "n_features_in_", 0)))
    made_up_by_lightgbm = names == [f"Column_{index}" for index in range(len(names))]
    return [None] * len(names) if made_up_by_lightgbm else names


def _follow(step: Any, columns: Columns, uses: dict[int | None, Feature]) -> Columns:
    """Record what `step` takes each column for, and return the columns that it hands on unchanged."""
    kind = type(step)
    if step == "drop" or all(column is None for column in columns):
        return []
    if passes_through(step):
        return columns
    if hasattr(step, "steps"):
        for _, inner in step.steps:
            columns = _follow(inner, columns, uses)
        return columns
    if hasattr(step, "output_indices_"):
        return _follow_branches(step, columns, uses)
    if kind.__name__ == "SimpleImputer" and step.strategy not in ("mean", "median"):
        _record(uses, columns, [Feature(None, filled=True)] * len(columns))
        by_name = dict(zip(input_names(step), columns, strict=True))
        return [by_name.get(name) for name in step.get_feature_names_out()]
    if inners := wrapped(step):
        for inner in inners:
            _record(uses, _follow(inner, columns, uses))
    else:
        _record(uses, columns, _takes(step, len(columns)))
    return []


def _follow_branches(step: Any, columns: Columns, uses: dict[int | None, Feature]) -> Columns:
    """The same for a ColumnTransformer."""
    handed: list[int | None] = [None] * output_width(step)
    for branch, taken, outputs in branches(step):
        if passed := _follow(branch, [columns[position] for position in taken], uses):
            handed[outputs] = passed
    return handed


def _takes(step: Any, width: int) -> list[Feature]:
    module = type(step).__module__
    if module.startswith("sklearn.") and hasattr(step, "categories_"):
        return [Feature.of_categories(None, categories) for categories in step.categories_]
    if module.startswith("xgboost."):
        return xgboost_features(step.get_booster())
    if module.startswith("lightgbm."):
        return lightgbm_features(step.booster_)
    if module.startswith("catboost."):
        return catboost_features(step)
    if module.startswith("sklearn.feature_extraction.text"):
        return [Feature(None, "text")] * width
    if getattr(step, "is_categorical_", None) is not None:  # histogram gradient boosting
        # No public attribute gives its categories, which is why scikit-learn has an upper bound.
        encoded = iter(_takes(step._preprocessor.named_transformers_["encoder"], width))
        return [next(encoded) if categorical else Feature(None, "number") for categorical in step.is_categorical_]
    numeric_step = module.startswith(_NUMERIC_PACKAGES) and type(step).__name__ != "FunctionTransformer"
    predictor = module.startswith("sklearn.") and (hasattr(step, "classes_") or is_regressor(step))
    return [Feature(None, "number" if numeric_step or predictor else "auto")] * width


def _record(uses: dict[int | None, Feature], columns: Columns, takes: list[Feature] | None = None) -> None:
    """Where several steps read one column, the one that says most about it counts."""
    for column, feature in zip(columns, takes or [Feature(None)] * len(columns), strict=True):
        known = uses.get(column, feature)
        best = max(known, feature, key=lambda use: (len(use.categories or ()), use.kind != "auto"))
        uses[column] = replace(best, filled=known.filled or feature.filled)
