"""Which of the user's columns each of a pipeline's encoded columns came from."""

import re
from copy import copy
from typing import Any

import numpy as np

from liftreport.scoring.models.steps import branches, output_width, passes_through, stands_for

_MARK = "\0"


class Untraceable(Exception):
    """A step mixes columns, as a PCA does, or does not say what it does with them."""


def trace(step: Any, origins: list[int]) -> list[int]:
    """The origin of each column that `step` gives, from that of each column that it takes."""
    if step == "drop":
        return []
    if passes_through(step):
        return origins
    if (inner := stands_for(step)) is not None:
        return trace(inner, origins)
    if hasattr(step, "steps"):
        for _, inner in step.steps:
            origins = trace(inner, origins)
        return origins
    if hasattr(step, "output_indices_"):
        return _trace_branches(step, origins)
    if hasattr(step, "transformer_list"):
        return [origin for _, branch in step.transformer_list for origin in trace(branch, origins)]
    if isinstance(getattr(step, "func", None), np.ufunc):  # such as log1p, which goes cell by cell
        return origins
    return _trace_names(step, origins)


def _trace_branches(step: Any, origins: list[int]) -> list[int]:
    given = [0] * output_width(step)
    for branch, taken, outputs in branches(step):
        own, width = [origins[position] for position in taken], outputs.stop - outputs.start
        if not width:
            continue
        # Whatever is made of one column alone, such as word counts, is that column's.
        traced = own[:1] * width if len(set(own)) == 1 else trace(branch, own)
        if len(traced) != width:
            raise Untraceable
        given[outputs] = traced
    return given


def _trace_names(step: Any, origins: list[int]) -> list[int]:
    """A step names its outputs after its inputs. It is given marked names, since "plan_type_a" could be either's."""
    kind = type(step)
    # A Normalizer keeps the names of columns that it mixes, and so may the user's own code.
    if not kind.__module__.startswith("sklearn.") or kind.__name__ in ("Normalizer", "FunctionTransformer"):
        raise Untraceable
    unnamed = copy(step)
    vars(unnamed).pop("feature_names_in_", None)
    try:
        names = unnamed.get_feature_names_out([f"{_MARK}{place}{_MARK}_" for place in range(len(origins))])
    except (AttributeError, ValueError):
        raise Untraceable from None
    found = [{origins[int(place)] for place in re.findall(rf"{_MARK}(\d+){_MARK}", name)} for name in names]
    if any(len(own) != 1 for own in found):
        raise Untraceable
    return [own.pop() for own in found]
