"""Bind each report to the settings that chose its rows, so that `send` never mails it under other ones.

The settings are taken as typed, since `send` may run in another folder and without the data's variables.
Only digests are stored.
"""

import json
import os
from contextlib import suppress
from typing import Any

from liftreport.base.address import Address
from liftreport.base.errors import InputError
from liftreport.base.stored import digest

Selection = dict[str, list[str]]
"""For each setting that chooses rows: the digest of its value, then of any other under which a report may be sent."""

RECIPIENTS = ("to", "cc", "bcc")
FILTERS = ("data.where", "data.query", "data.split")
"""They limit what the config's recipients may see, so a run's --set cannot replace one behind their back."""
CHOOSE_NO_ROWS = ("about", "engine", "max_left_out")


def selections(used: dict[str, Any], written: dict[str, Any], editions: list[str]) -> dict[str | None, Selection]:
    """For each report, by edition, from the settings that are `used` after --set and those `written` in the file.

    The file's count too, where --set changed neither a filter nor a recipient.
    """
    same_recipients = _recipients(used) == _recipients(written)
    data, in_file = _data_settings(used), _data_settings(written)
    common = {}
    for name in sorted(data.keys() | in_file.keys()):
        common[name] = _digests(name, data.get(name))
        if same_recipients and not (name in FILTERS and name in in_file):
            common[name] += _digests(name, in_file.get(name))
    own = [{"only": _digests("only", edition["only"])} for edition in used.get("editions") or []]
    return {None: common} | {name: common | only for name, only in zip(editions, own, strict=True)}


def changed_settings(current: Selection, recorded: Selection) -> list[str]:
    """The settings whose current value is none that the run recorded."""
    unset = _digests("", None)
    names = sorted(current.keys() | recorded.keys())
    return [name for name in names if current.get(name, unset)[0] not in recorded.get(name, unset)]


def _data_settings(typed: dict[str, Any]) -> dict[str, Any]:
    data = typed.get("data")
    if not isinstance(data, dict):
        data = {"path": data}
    return {f"data.{name}": value for name, value in data.items() if value and name not in CHOOSE_NO_ROWS}


def _recipients(typed: dict[str, Any]) -> list[Any]:
    editions = typed.get("editions")
    audiences = [typed.get("email"), *editions] if isinstance(editions, list) else [typed.get("email")]
    return [audience.get(name) for audience in audiences if isinstance(audience, dict) for name in RECIPIENTS]


def _digests(name: str, value: Any) -> list[str]:
    """Of the value with its environment variables filled in, and as typed."""
    forms = (_canonical(name, value, filled) if value else None for filled in (True, False))
    return [digest(json.dumps(form, sort_keys=True).encode())[:16] for form in forms]


def _canonical(name: str, value: Any, filled: bool) -> Any:
    """One value is a list of one, and order means nothing."""
    if isinstance(value, dict):
        return {key: _canonical(name, item, filled) for key, item in value.items()}
    texts = set()
    for text in map(str, value if isinstance(value, list) else [value]):
        if filled and "${" not in (expanded := os.path.expandvars(text)):
            text = expanded
        if name == "data.url":  # even a digest of a password could be guessed at
            with suppress(InputError):  # not a URL until its variables are filled in
                text = Address(text).scrub(text)
        texts.add(text)
    return sorted(texts)
