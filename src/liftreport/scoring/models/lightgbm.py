"""LightGBM boosters."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from liftreport.base.errors import InputError, optional
from liftreport.scoring.models.saved import Feature, SavedModel, Terms, as_matrix, per_class, unchanged


def load_lightgbm(path: Path) -> SavedModel:
    text = path.read_text(encoding="utf-8")
    if "\nend of parameters" not in text:  # LightGBM would abort the process
        raise InputError(f"{path.name} is cut short. Save or copy it again.")
    return of_lightgbm(optional("lightgbm", "lightgbm").Booster(model_str=text))


def of_lightgbm(booster: Any) -> SavedModel:
    probability = booster.dump_model(num_iteration=1).get("objective", "").startswith(("binary", "cross_entropy"))

    def predict(frame: pd.DataFrame) -> np.ndarray:
        return per_class(booster.predict(as_matrix(frame, np.float64)), probability=probability)

    classes, encode = max(booster.num_model_per_iteration(), 2), partial(as_matrix, dtype=np.float64)
    return SavedModel(lightgbm_features(booster), classes, predict, terms=lambda: lightgbm_terms(booster, encode))


def lightgbm_terms(booster: Any, encode: Callable[[Any], Any] = unchanged) -> Terms | None:
    """`encode` makes rows into what the booster takes. LightGBM has no terms for trees with linear leaves."""
    text, outputs = booster.model_to_string(), booster.num_model_per_iteration()
    if "\nis_linear=1" in text:
        return None

    def of(rows: Any) -> np.ndarray:
        values = booster.predict(encode(rows), pred_contrib=True)
        if not isinstance(values, np.ndarray):  # sparse rows give a sparse matrix, or one for each class
            values = np.hstack([part.toarray() for part in (values if outputs > 1 else [values])])
        return values.reshape(len(values), outputs, -1)

    leaves = sum(map(int, re.findall(r"\nnum_leaves=(\d+)", text)))
    return Terms(of, softmax="\nobjective=multiclass " in text, leaves=leaves)


def lightgbm_features(booster: Any) -> list[Feature]:
    names = [None if name == f"Column_{index}" else name for index, name in enumerate(booster.feature_name())]
    features = [Feature(name, "number") for name in names]
    if lists := booster.pandas_categorical:
        for index, categories in zip(_category_columns(booster, lists), lists, strict=True):
            features[index] = Feature.of_categories(names[index], categories, coded=True)
    return features


def _category_columns(booster: Any, lists: list[list[Any]]) -> list[int]:
    """LightGBM stores the lists of categories in column order, but not whose they are.

    That is worked out from the saved text, whose layout bounds LightGBM's version.
    """
    text = booster.model_to_string(num_iteration=1)
    seen = re.findall(r"^feature_infos=(.*)$", text, re.M)[0].split()
    declared = "".join(re.findall(r"^\[categorical_feature: ([\d,]*)\]$", text, re.M))
    columns = sorted(map(int, re.findall(r"\d+", declared)))
    if len(columns) == len(lists) and _place(lists, columns, seen) == columns:
        return columns
    # Ordered categories count as numbers. Their codes' range may still leave only one way to place the lists.
    everywhere = range(len(seen))
    columns = _place(lists, everywhere, seen)
    if len(columns) == len(lists) and columns == _place(lists[::-1], reversed(everywhere), seen)[::-1]:
        return columns
    raise InputError(
        "the model does not say which columns its categories belong to. Train it with unordered pandas "
        "categories and `categorical_feature` left at its default, or export its scores."
    )


def _place(lists: list[list[Any]], columns: Iterable[int], seen: list[str]) -> list[int]:
    """For each list in turn, the next column whose training values could be its codes."""
    placed: list[int] = []
    for column in columns:
        if len(placed) < len(lists):
            codes = {"none", *map(str, range(-1, len(lists[len(placed)])))}
            if set(seen[column].strip("[]").split(":")) <= codes:
                placed.append(column)
    return placed
