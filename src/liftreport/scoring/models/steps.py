"""The parts that scikit-learn models are put together from."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from liftreport.base.errors import optional


def passes_through(step: Any) -> bool:
    return step in (None, "passthrough") or (type(step).__name__ == "FunctionTransformer" and step.func is None)


def is_regressor(model: Any) -> bool:
    if not hasattr(model, "get_params"):  # scikit-learn's own test refuses anything that is not its estimator
        return False
    return bool(optional("sklearn.base", "sklearn").is_regressor(model))


def input_names(step: Any) -> list[str]:
    return list(getattr(step, "feature_names_in_", [f"x{index}" for index in range(step.n_features_in_)]))


def branches(step: Any) -> Iterator[tuple[Any, np.ndarray, slice]]:
    """Each branch of a ColumnTransformer, with the positions of its inputs and of its outputs."""
    positions = pd.Series(range(step.n_features_in_), index=input_names(step))
    for name, branch, chosen in step.transformers_:
        chosen = list(chosen) if isinstance(chosen, tuple) else chosen
        items = [chosen.start, chosen.stop] if isinstance(chosen, slice) else np.ravel(chosen)
        by_name = any(isinstance(item, str) for item in items)
        taken = np.atleast_1d(positions.loc[chosen] if by_name else positions.iloc[chosen])
        yield branch, taken, step.output_indices_[name]


def output_width(step: Any) -> int:
    """How many columns a ColumnTransformer gives."""
    return max(place.stop for place in step.output_indices_.values())


def stands_for(step: Any) -> Any:
    """The fitted model whose scores a search or another wrapper gives unchanged, or None."""
    match type(step).__name__:
        case "FrozenEstimator":
            return step.estimator
        case "TunedThresholdClassifierCV" | "FixedThresholdClassifier":
            return step.estimator_
    return getattr(step, "best_estimator_", None)


def wrapped(step: Any) -> list[Any]:
    """The fitted models to which a search, a calibration, an ensemble or a union gives its own input."""
    match type(step).__name__:
        case "CalibratedClassifierCV":
            return [fold.estimator for fold in step.calibrated_classifiers_]
        case "TransformedTargetRegressor":
            return [step.regressor_]
        case name if name.startswith(("Voting", "Stacking", "OneVsRest")):
            return [*step.estimators_, *(["passthrough"] if getattr(step, "passthrough", False) else [])]
        case "FeatureUnion":
            return [branch for _, branch in step.transformer_list]
    return [] if (inner := stands_for(step)) is None else [inner]
