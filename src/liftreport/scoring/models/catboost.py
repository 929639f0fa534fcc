"""CatBoost models."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from liftreport.base.errors import InputError, optional
from liftreport.scoring.models.saved import SEVERAL_OUTCOMES, Feature, SavedModel, Terms, per_class

SMALL_TREE = 64
"""In leaves: CatBoost's default depth."""


def load_catboost(path: Path, layout: str) -> SavedModel:
    """`layout` is "cbm" or "json"."""
    return of_catboost(optional("catboost", "catboost").CatBoost().load_model(str(path), format=layout))


def of_catboost(model: Any) -> SavedModel:
    if not model.is_fitted():
        raise InputError(f"this {type(model).__name__} has no trees. Save it after it is fitted.")
    loss, labels = _loss(model), np.asarray(model.classes_).tolist()
    outputs = np.size(model.get_scale_and_bias()[1])
    if outputs > 1 and not loss.startswith("MultiClass"):
        raise InputError(SEVERAL_OUTCOMES)
    probability = bool(labels) or loss in ("Logloss", "CrossEntropy")
    kind = "Exponent" if loss in ("Poisson", "Tweedie") else "RawFormulaVal"

    def predict(frame: pd.DataFrame) -> np.ndarray:
        scores = model.predict(_pool(model, frame), prediction_type="Probability" if probability else kind)
        return per_class(scores, probability=probability)

    return SavedModel(catboost_features(model), labels or 2, predict, terms=lambda: catboost_terms(model))


def catboost_features(model: Any) -> list[Feature]:
    if model.get_embedding_feature_indices():
        raise InputError("the model takes embeddings, which a column of the data cannot hold. Export its scores.")
    categorical, free_text = model.get_cat_feature_indices(), model.get_text_feature_indices()
    names = model.feature_names_
    if names == [str(index) for index in range(len(names))]:  # made up by CatBoost
        names = [None] * len(names)
    importance = model.get_feature_importance(type="PredictionValuesChange") if categorical else []
    features = []
    for index, name in enumerate(names):
        if index in categorical:
            features.append(Feature(name, "text", hashed=True, splits=importance[index] > 0))
        elif index in free_text:
            features.append(Feature(name, "text", hashed=True))
        else:
            features.append(Feature(name, "number"))
    return features


def catboost_terms(model: Any) -> Terms:
    def of(rows: Any) -> np.ndarray:
        values = model.get_feature_importance(_pool(model, rows), type="ShapValues")
        return values.reshape(len(values), -1, values.shape[-1])

    # For each batch CatBoost first works out every leaf's terms. With small trees that is quick, and so are the rows.
    counts = model.get_tree_leaf_counts()
    leaves = int(counts.sum()) if counts.max() > SMALL_TREE else 0
    return Terms(of, softmax=_loss(model) == "MultiClass", leaves=leaves, batch_rows=20_000)


def _loss(model: Any) -> str:
    stored = dict(model.get_metadata())
    if "loss_function" in stored:  # a sum of models, which has no settings of its own
        return json.loads(stored["loss_function"])["type"]
    return model.get_all_params().get("loss_function", "").partition(":")[0]


def _pool(model: Any, rows: Any) -> Any:
    return optional("catboost", "catboost").Pool(
        rows, cat_features=model.get_cat_feature_indices(), text_features=model.get_text_feature_indices()
    )
