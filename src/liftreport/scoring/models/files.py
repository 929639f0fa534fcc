"""Tell a model file's format, and load it if that is safe or the user trusts it."""

import os
import re
from pathlib import Path

from liftreport.base.errors import InputError, listing, optional
from liftreport.scoring.models.catboost import load_catboost
from liftreport.scoring.models.lightgbm import load_lightgbm
from liftreport.scoring.models.onnx import load_onnx
from liftreport.scoring.models.saved import SavedModel
from liftreport.scoring.models.sklearn import of_estimator
from liftreport.scoring.models.xgboost import load_xgboost

_ENDINGS = {".pkl": "pickle", ".pickle": "pickle", ".joblib": "pickle", ".skops": "skops", ".onnx": "onnx"}
_STARTS: dict[str, tuple[bytes, ...]] = {
    "lightgbm": (b"tree\n", b"tree\r\n"),
    "xgboost": (b"{", b"binf"),
    "catboost": (b"CBM1",),
    "skops": (b"PK",),
    "pickle": (b"\x80", b"\x78", b"\x1f\x8b", b"BZh", b"\xfd7zXZ"),  # plain, or as joblib compresses it
    "onnx": (b"\x08",),
}
_CATBOOST_JSON = rb'\{\s*"(ctr_data|features_info|model_info|oblivious_trees)"'


def load_file(path: Path, trusted: bool) -> SavedModel:
    match _format(path):
        case "pickle":
            require_trust(trusted, f"{path.name} is a pickle, which can run any code when it is loaded")
            return of_estimator(optional("joblib", "sklearn").load(path))
        case "skops":
            skops = optional("skops.io", "sklearn")
            if types := skops.get_untrusted_types(file=path):
                why = f"{path.name} holds types that skops does not know to be safe ({listing(types)})"
                require_trust(trusted, f"{why}, and loading them can run code")
            return of_estimator(skops.load(path, trusted=types))
        case "xgboost":
            return load_xgboost(path)
        case "lightgbm":
            return load_lightgbm(path)
        case "catboost":
            return load_catboost(path, "cbm")
        case "catboost_json":
            return load_catboost(path, "json")
        case "onnx":
            return load_onnx(path)
    raise InputError(
        f"{path.name} is not a model in a known format: skops, joblib, pickle, ONNX, "
        "or what `save_model` writes in XGBoost, LightGBM or CatBoost (`dump_model` cannot be loaded)."
    )


def is_booster(path: Path) -> bool:
    """Whether it is in LightGBM's or XGBoost's own format."""
    return os.access(path, os.R_OK) and _format(path) in ("lightgbm", "xgboost")


def require_trust(trusted: bool, why: str) -> None:
    if not trusted:
        raise InputError(f"{why}. If you trust whoever made it, add `trusted: true` to this model.")


def _format(path: Path) -> str | None:
    if known := _ENDINGS.get(path.suffix.lower()):
        return known
    with path.open("rb") as file:
        head = file.read(4096).lstrip()
    if re.match(_CATBOOST_JSON, head):
        return "catboost_json"
    if head.startswith(b"{") and b"learner" not in head:
        return None
    return next((name for name, starts in _STARTS.items() if head.startswith(starts)), None)
