"""XGBoost boosters."""

import json
import re
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from liftreport.base.errors import InputError, optional, quoted
from liftreport.scoring.models.saved import (
    SEVERAL_OUTCOMES,
    Feature,
    SavedModel,
    Terms,
    as_matrix,
    per_class,
    unchanged,
)


def load_xgboost(path: Path) -> SavedModel:
    # From bytes, because XGBoost would tell JSON from UBJSON by the file's ending.
    return of_xgboost(optional("xgboost", "xgboost").Booster(model_file=bytearray(path.read_bytes())))


def of_xgboost(booster: Any, missing: float = np.nan) -> SavedModel:
    """A booster does not store which number it took as `missing`."""
    xgboost = optional("xgboost", "xgboost")
    learner = json.loads(booster.save_config())["learner"]
    objective = learner["objective"]["name"]
    hard = objective in ("binary:hinge", "multi:softmax")
    # After early stopping XGBClassifier predicts with its best trees, and a plain booster with all.
    to_best_round = bool(booster.attr("scikit_learn"))
    options = {"iteration_range": _rounds(booster, to_best_round), "validate_features": False}

    def predict(frame: pd.DataFrame) -> np.ndarray:
        matrix = as_matrix(frame, np.float32)
        if learner["gradient_booster"]["name"] == "gblinear":
            rows = xgboost.DMatrix(matrix, missing=missing)
            scores = booster.predict(rows, output_margin=hard, validate_features=False)
        else:
            kind = "margin" if hard else "value"
            scores = booster.inplace_predict(matrix, predict_type=kind, missing=missing, **options)
        if objective == "multi:softmax":
            scores = np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
        return per_class(scores, probability=objective.endswith(":logistic"))

    shape = learner["learner_model_param"]
    if int(shape.get("num_target", 1)) > 1:
        raise InputError(SEVERAL_OUTCOMES)
    classes = max(int(shape["num_class"]), 2)
    return SavedModel(
        xgboost_features(booster),
        classes,
        predict,
        with_missing=partial(of_xgboost, booster),
        may_hide_missing=True,
        terms=lambda: xgboost_terms(booster, missing, to_best_round, partial(as_matrix, dtype=np.float32)),
    )


def xgboost_terms(
    booster: Any, missing: float, to_best_round: bool, encode: Callable[[Any], Any] = unchanged
) -> Terms | None:
    """`encode` makes rows into what the booster takes. XGBoost has no terms for trees with a vector in each leaf."""
    xgboost = optional("xgboost", "xgboost")
    stored = booster.save_raw("json")
    if re.search(rb'"size_leaf_vector":"(?![01]")', stored):
        return None
    linear = json.loads(booster.save_config())["learner"]["gradient_booster"]["name"] == "gblinear"
    rounds = _rounds(booster, to_best_round and not linear)

    def of(rows: Any) -> np.ndarray:
        matrix = xgboost.DMatrix(encode(rows), missing=missing, enable_categorical=True)
        values = booster.predict(matrix, pred_contribs=True, iteration_range=rounds, validate_features=False)
        return values.reshape(len(values), -1, values.shape[-1]).astype(np.float64)

    if linear:
        return Terms(of, softmax=True, centred=False)
    nodes = sum(map(int, re.findall(rb'"num_nodes":"(\d+)"', stored)))
    return Terms(of, softmax=True, leaves=nodes // 2)


def _rounds(booster: Any, to_best_round: bool) -> tuple[int, int]:
    """The range of rounds to predict with. To XGBoost, an end of 0 means all."""
    best = booster.attr("best_iteration") if to_best_round else None
    return 0, int(best) + 1 if best else 0


def xgboost_features(booster: Any) -> list[Feature]:
    names = booster.feature_names or [None] * booster.num_features()
    types = booster.feature_types or [None] * len(names)
    stored = dict(enumerate(_categories(booster))) if "c" in types else {}
    features = []
    for index, (name, kind) in enumerate(zip(names, types, strict=True)):
        if categories := stored.get(index):
            features.append(Feature.of_categories(name, categories, coded=True))
        elif kind == "c" and name:
            raise InputError(
                f"the model does not store the categories of {quoted(name)}, so their codes are unknown. "
                "Train it on a data frame with XGBoost 3.1 or later, or export its scores."
            )
        else:
            features.append(Feature(name, "number"))
    return features


def _categories(booster: Any) -> list[list[Any]]:
    """Per feature, from the saved JSON, which holds numbers as they are and text as bytes with offsets.

    `Booster.get_categories` would return garbled text with no sign of it. This layout bounds XGBoost's version.
    """
    trees = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]
    columns = trees.get("gbtree", trees)["model"].get("cats", {}).get("enc", [])
    return [_texts(column) if "offsets" in column else column["values"] for column in columns]


def _texts(column: dict[str, list[int]]) -> list[str]:
    data = bytes(value % 256 for value in column["values"])
    if not data.isascii():  # XGBoost counts characters where it means bytes, and loses the end of the list
        raise InputError(
            "XGBoost garbles the categories that it stores if they have non-ASCII letters "
            f"({quoted(data.decode(errors='ignore'))}), "
            "so their codes are unknown. Encode that column in a pipeline, or export the model's scores."
        )
    return [data[start:end].decode() for start, end in pairwise(column["offsets"])]
