"""MLflow models, through their native flavour: the generic one predicts classes, not scores."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

from liftreport.base.errors import InputError, listing, optional
from liftreport.base.scratch import scratch_folder
from liftreport.scoring.models.files import load_file, require_trust
from liftreport.scoring.models.saved import Feature, SavedModel
from liftreport.scoring.models.sklearn import of_estimator

_SETTINGS = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_DISABLE_AGENT_HINT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_ALLOW_FILE_STORE": "true",
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
}
_FLAVOURS = ("sklearn", "xgboost", "lightgbm", "catboost", "onnx")
_NUMBERS = {"boolean": "bool", "integer": "int32", "long": "int64", "float": "float32", "double": "float64"}


def load_mlflow(uri: str, folder: Path, trusted: bool) -> SavedModel:
    """`folder` is where relative paths start."""
    with _environment(_SETTINGS), scratch_folder() as download:
        mlflow = optional("mlflow", "mlflow")
        if len(scheme := urlparse(uri).scheme) < 2:  # one letter is a Windows drive
            path = folder / Path(uri).expanduser()
        else:
            with _environment(_store(mlflow, folder, scheme) if scheme in ("runs", "models") else {}):
                path = Path(mlflow.artifacts.download_artifacts(uri, dst_path=str(download)))
        if not (path / "MLmodel").is_file():
            raise InputError(f"no MLflow model at {uri}: it should be a folder with an MLmodel file.")
        described = mlflow.models.Model.load(path / "MLmodel")
        return _with_signature(_load_flavour(described.flavors, path, trusted), described.get_input_schema())


@contextmanager
def _environment(defaults: dict[str, str]) -> Iterator[None]:
    added = {name: value for name, value in defaults.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)


def _store(mlflow: Any, folder: Path, scheme: str) -> dict[str, str]:
    """The setting that names the tracking store, if it is not set yet."""
    registry = os.environ.get("MLFLOW_REGISTRY_URI") if scheme == "models" else None
    if registry:
        _require_store(registry, "MLFLOW_REGISTRY_URI")
    if mlflow.is_tracking_uri_set():
        _require_store(mlflow.get_tracking_uri(), "MLFLOW_TRACKING_URI")
        return {}
    if registry:  # a registered version points to its files through the tracking store
        return {"MLFLOW_TRACKING_URI": re.sub("^databricks-uc", "databricks", registry)}
    for place in (folder.absolute(), Path.cwd()):
        if (place / "mlflow.db").is_file():
            return {"MLFLOW_TRACKING_URI": f"sqlite:///{place / 'mlflow.db'}"}
        if (place / "mlruns").is_dir():
            return {"MLFLOW_TRACKING_URI": (place / "mlruns").as_uri()}
    raise InputError("no mlflow.db or mlruns beside the config or in this folder. Set MLFLOW_TRACKING_URI.")


def _require_store(uri: str, variable: str) -> None:
    """A local store must exist, because MLflow would create an empty one."""
    local = uri.removeprefix("sqlite:///").partition("?")[0]
    if urlparse(local).scheme == "file":
        local = url2pathname(urlparse(local).path)
    if not urlparse(local).scheme and local not in ("databricks", "databricks-uc") and not Path(local).exists():
        raise InputError(f"no MLflow store at {local}. Check {variable}.")


def _load_flavour(flavours: dict[str, dict[str, Any]], path: Path, trusted: bool) -> SavedModel:
    name = next((name for name in _FLAVOURS if name in flavours), None)
    if not name:
        raise InputError(
            f"the model's flavours ({listing(flavours)}) give no probabilities that can be matched to a class. "
            f"Log it as one of {listing(_FLAVOURS)}, or export its scores."
        )
    flavour = flavours[name]
    file = path / (flavour.get("pickled_model") or flavour["data"])
    if file.suffix == ".pkl":
        require_trust(trusted, "this MLflow model is a pickle, which can run any code when it is loaded")
    if trusted and file.suffix in (".pkl", ".skops"):  # MLflow's loader also finds the code logged with the model
        optional(name, name)
        return of_estimator(optional(f"mlflow.{name}", "mlflow").load_model(str(path)))
    return load_file(file, trusted)


def _with_signature(model: SavedModel, schema: Any) -> SavedModel:
    """The signature supplies the names and types that the model itself does not store."""
    if schema is None or schema.is_tensor_spec() or not schema.has_input_names():
        return model
    types = {str(column.name): getattr(column.type, "name", "") for column in schema.inputs}
    features = model.features or [Feature(None)] * len(types)
    if len(features) == len(types) and not any(feature.name for feature in features):
        features = [replace(feature, name=name) for feature, name in zip(features, types, strict=True)]
    return replace(model, features=[_typed(feature, types.get(feature.name or "")) for feature in features])


def _typed(feature: Feature, declared: str | None) -> Feature:
    if feature.kind == "auto" and declared == "string":
        return replace(feature, kind="text")
    if feature.kind == "auto" and declared in _NUMBERS:
        return replace(feature, kind="number", dtype=_NUMBERS[declared])
    return replace(feature, dtype="float32") if declared == "float" and feature.kind == "number" else feature
