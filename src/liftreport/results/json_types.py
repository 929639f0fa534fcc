"""Dataclasses as JSON types, and back. Fields marked DETAIL go in a tree of their own, of the same shape."""

import math
from dataclasses import MISSING, fields, is_dataclass
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import numpy as np

from liftreport.stats.ranking import Array


@cache
def _names(kind: Any, in_detail: bool) -> list[str]:
    return [field.name for field in fields(kind) if in_detail == ("detail" in field.metadata)]


def _figures(value: Any) -> list[str]:
    return _names(value.__class__, False)


def _details(value: Any) -> list[str]:
    return _names(value.__class__, True)


def _key(name: str) -> str:
    """`class` cannot be a field's name in Python."""
    return name.removesuffix("_")


def plain(value: Any, *, whole: bool = False) -> Any:
    """The figures as JSON types; if `whole`, with their detail among them."""
    if isinstance(value, float):
        if whole and not math.isfinite(value):  # the error of absurdly large values
            return str(value)
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    if is_dataclass(value):
        names = _figures(value) + _details(value) if whole else _figures(value)
        return {_key(name): plain(getattr(value, name), whole=whole) for name in names}
    if isinstance(value, dict):
        return {key: plain(item, whole=whole) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, whole=whole) for item in value]
    if isinstance(value, np.ndarray):
        return value.tolist() if np.isfinite(value).all() else plain(value.tolist(), whole=whole)
    return str(value) if isinstance(value, Fraction) else value


def detail(value: Any) -> Any:
    """What `plain` leaves out, or None if that is nothing."""
    if isinstance(value, list):
        items = list(map(detail, value))
        return items if any(items) else None
    if not is_dataclass(value):
        return None
    own = {_key(name): plain(getattr(value, name), whole=True) for name in _details(value)}
    return own | {name: inner for name in _figures(value) if (inner := detail(getattr(value, name)))}


def rebuild(kind: Any, value: Any, more: Any = None) -> Any:
    """A `kind` from what `plain` and `detail` gave. A field that an older file lacks gets its default, or None."""
    if value is None:
        return None
    if get_origin(kind) in (Union, UnionType):
        kinds = [each for each in get_args(kind) if each is not NoneType]
        return rebuild(kinds[0], value, more) if len(kinds) == 1 else value
    if isinstance(kind, type) and is_dataclass(kind):
        return _rebuild_fields(kind, value, more or {})
    if get_origin(kind) is list:
        pairs = zip(value, more or [None] * len(value), strict=True)
        return [rebuild(get_args(kind)[0], item, its_detail) for item, its_detail in pairs]
    if get_origin(kind) is tuple:
        return tuple(value)
    if kind == Array:
        return np.array(value, dtype=float)
    return kind(value) if kind in (float, Fraction) else value


_kinds_of_fields = cache(get_type_hints)


def _rebuild_fields(kind: type, value: dict[str, Any], more: dict[str, Any]) -> Any:
    given = {}
    for field in fields(kind):
        name, field_kind = field.name, _kinds_of_fields(kind)[field.name]
        if _key(name) in value:
            given[name] = rebuild(field_kind, value[_key(name)], more.get(name))
        elif _key(name) in more or field.default is field.default_factory is MISSING:
            given[name] = rebuild(field_kind, more.get(_key(name)))
    return kind(**given)
