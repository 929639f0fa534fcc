"""Decile, gain and lift reports that a marketing lead understands in two minutes."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from liftreport.base.version import __version__

if TYPE_CHECKING:
    from liftreport.api import evaluate, load, run
    from liftreport.arrays.figures import gain, lift
    from liftreport.arrays.scorer import scorer
    from liftreport.base.errors import InputError
    from liftreport.folds import Folds, cross_validate
    from liftreport.report import Report

__all__ = [
    "Folds",
    "InputError",
    "Report",
    "__version__",
    "cross_validate",
    "evaluate",
    "gain",
    "lift",
    "load",
    "run",
    "scorer",
]

_HOMES = {
    **dict.fromkeys(("evaluate", "load", "run"), "api"),
    **dict.fromkeys(("gain", "lift"), "arrays.figures"),
    **dict.fromkeys(("cross_validate", "Folds"), "folds"),
    **{"scorer": "arrays.scorer", "InputError": "base.errors", "Report": "report"},
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command line starts fast."""
    if name not in _HOMES:
        raise AttributeError(f"module 'liftreport' has no attribute {name!r}")
    return getattr(import_module(f"liftreport.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    """For a notebook's completion."""
    return __all__
