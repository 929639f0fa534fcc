"""The terms of a scikit-learn estimator or pipeline, for each column that it takes."""

from dataclasses import replace
from typing import Any

import numpy as np

from liftreport.base.errors import optional
from liftreport.scoring.models.catboost import catboost_terms
from liftreport.scoring.models.lightgbm import lightgbm_terms
from liftreport.scoring.models.origins import Untraceable, trace
from liftreport.scoring.models.saved import Terms
from liftreport.scoring.models.steps import passes_through, stands_for
from liftreport.scoring.models.xgboost import xgboost_terms

MOST_CELLS = 5_000_000
"""How many encoded cells are explained at a time. Word counts can have very many columns."""

_FORESTS = ("DecisionTree", "ExtraTree", "RandomForest", "ExtraTrees")


def estimator_terms(model: Any, width: int) -> Terms | None:
    """For a model that takes `width` columns. None if it has no terms that can be traced to them."""
    module = type(model).__module__
    if (inner := stands_for(model)) is not None:
        return estimator_terms(inner, width)
    if hasattr(model, "steps"):
        return _pipeline_terms(model, width)
    if module.startswith("lightgbm."):
        return lightgbm_terms(model.booster_)
    if module.startswith("xgboost."):
        return xgboost_terms(model.get_booster(), model.missing, to_best_round=True)
    if module.startswith("catboost."):
        return catboost_terms(model)
    if module.startswith("sklearn.linear_model.") or type(model).__name__ in ("LinearSVC", "LinearSVR"):
        return _linear_terms(model)
    return _tree_terms(model)


def _pipeline_terms(pipeline: Any, width: int) -> Terms | None:
    *steps, final = [step for _, step in pipeline.steps if not passes_through(step)]
    steps = [step for step in steps if not hasattr(step, "fit_resample")]  # a resampler acts only in training
    origins = list(range(width))
    try:
        for step in steps:
            origins = trace(step, origins)
    except Untraceable:
        return None
    if not (encoded_terms := estimator_terms(final, len(origins))):
        return None
    # Adds each encoded column to its origin, and the constant to the constant.
    summing = np.eye(width + 1)[[*origins, width]]
    at_a_time = max(MOST_CELLS // len(origins), 1)

    def of_some(rows: Any) -> np.ndarray:
        for step in steps:
            rows = step.transform(rows)
        return encoded_terms.of(rows) @ summing

    def of(rows: Any) -> np.ndarray:
        rows = rows.tocsr() if hasattr(rows, "tocsr") else rows
        return np.vstack([of_some(rows[start : start + at_a_time]) for start in range(0, rows.shape[0], at_a_time)])

    return replace(encoded_terms, of=of)


def _linear_terms(model: Any) -> Terms:
    slopes = np.atleast_2d(_dense(model.coef_))

    def of(rows: Any) -> np.ndarray:
        return _with_constant(_dense(rows)[:, np.newaxis, :] * slopes, model.intercept_)

    return Terms(of, softmax=hasattr(model, "predict_proba"), centred=False)


def _tree_terms(model: Any) -> Terms | None:
    """From shap, for the models that it reads rightly."""
    name = type(model).__name__.removesuffix("Classifier").removesuffix("Regressor")
    plain_boosting = name == "GradientBoosting" and len(getattr(model, "classes_", ())) <= 2 and model.init is None
    plain_histograms = name == "HistGradientBoosting" and model.is_categorical_ is None
    if not (name in _FORESTS or plain_boosting or plain_histograms):
        return None
    explainer = optional("shap", "shap").TreeExplainer(model)

    def of(rows: Any) -> np.ndarray:
        values = explainer.shap_values(_dense(rows))
        return _with_constant(np.atleast_3d(values).transpose(0, 2, 1), explainer.expected_value)

    leaves = sum(len(tree.values) for tree in explainer.model.trees) // 2
    return Terms(of, softmax=name not in _FORESTS, leaves=leaves, batch_rows=100)


def _dense(rows: Any) -> np.ndarray:
    return np.asarray(rows.toarray() if hasattr(rows, "toarray") else rows, float)


def _with_constant(terms: np.ndarray, constant: Any) -> np.ndarray:
    rows, outputs, _ = terms.shape
    return np.dstack([terms, np.broadcast_to(constant, (rows, outputs))])
