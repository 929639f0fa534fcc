"""From a YAML file or a mapping to a checked `Config`."""

import os
import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from liftreport.base.errors import InputError, Key, Problem, quoted, suggest
from liftreport.config.fields import fields_at, picks_rows, section_at
from liftreport.config.misreadings import without_blanks
from liftreport.config.root import Config
from liftreport.config.selection import selections
from liftreport.config.yaml_file import Places, YamlReader, read_yaml

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_CHECKED_ON_LOAD = ("port", "security", "ca_file", "timeout", "retries")
"""Mail settings in which an unset variable cannot stay as typed."""


def load_config(
    path: Path, overrides: Sequence[str] = (), *, job: Literal["run", "send", "preview"] = "run", **given: Any
) -> Config:
    """Read a config file. `overrides` are KEY=VALUE texts; `given` replaces top-level settings.

    Only the variables that `job` needs must be set, so that `run` never needs a mail password.
    """
    settings, places, problems = read_yaml(path, is_config=True)
    written = deepcopy(settings)
    for override in overrides:
        try:
            key = apply_override(settings, override)
        except InputError as error:
            problems += error.problems
            continue
        places.lines = {at: line for at, line in places.lines.items() if not _starts_with(at, key)} | {key: "--set"}
        problems = [problem for problem in problems if not _starts_with(problem.key, key)]
    for name, value in given.items():
        if value is not None:
            settings[name] = value
            places.lines[name,] = "command line"
    unset: list[Problem] = []
    filled = _fill_variables(settings, (), unset)
    problems += [problem for problem in unset if _is_needed(problem.key, job)]
    config = parse_config(filled, places, problems)
    if not (config.data.path or config.data.url):
        raise InputError([Problem("give `path`, or `url` with `table` or `query`.", ("data",), places.find(("data",)))])
    if config.email:
        places.selections = selections(settings, written, [edition.name for edition in config.editions])
    return config


def parse_config(settings: Mapping[str, Any], places: Places | None = None, found: Sequence[Problem] = ()) -> Config:
    """Check settings, and report all their problems at once."""
    places = places or Places()
    doubts: list[Problem] = []
    settings = without_blanks(settings, doubts)
    problems = [*found, *_not_implied(doubts, found)]
    try:
        config = Config.model_validate(settings, context={"folder": places.file.parent if places.file else Path()})
        config._places = places
        problems += config.conflicts()
    except ValidationError as error:
        problems += _not_implied([_problem(each) for each in error.errors()], problems)
    if problems:
        raise InputError(list(dict.fromkeys(replace(p, place=p.place or places.find(p.key)) for p in problems)))
    return config


def _not_implied(problems: Sequence[Problem], known: Sequence[Problem]) -> list[Problem]:
    """Without those that follow from a known problem: at its setting, within it, or in the section around it."""
    keys = {problem.key for problem in known if problem.key}
    sections = {key[:-1] for key in keys}
    elsewhere = [problem for problem in problems if problem.key not in sections]
    return [problem for problem in elsewhere if not any(_starts_with(problem.key, key) for key in keys)]


def _starts_with(key: Key, start: Key) -> bool:
    return key[: len(start)] == start


def apply_override(settings: dict[str, Any], override: str) -> Key:
    """Apply one KEY=VALUE, and return the key."""
    name, equals, text = override.partition("=")
    key = tuple(int(part) if part.isdigit() else part for part in re.findall(r"[^.\[\]]+", name.strip()))
    if not (equals and key):
        raise InputError("--set takes KEY=VALUE, such as --set top=10% or --set models[0].score=p.")
    reader = YamlReader(text, "--set")
    value = reader.read(key) if text.startswith(("[", "{")) else text
    if reader.problems:
        raise InputError(list(dict.fromkeys(replace(problem, place="--set") for problem in reader.problems)))
    holder: Any = settings
    try:
        for depth, (part, following) in enumerate(pairwise(key), 1):
            inner = holder[part] if isinstance(part, int) else holder.get(part) or {}
            if isinstance(inner, str) and isinstance(following, str):
                inner = {getattr(section_at(key[:depth]), "short", None): inner}
            holder[part] = inner
            holder = inner
        if value not in ("", "null"):
            holder[key[-1]] = value
        elif key[-1] in fields_at(key[:-1]) and not picks_rows(key):
            holder.pop(key[-1], None)
        else:
            holder[key[-1]] = None  # not a setting that can be removed, which the checks will say
    except (LookupError, TypeError, AttributeError):
        raise InputError([Problem("the config has no such place.", key, "--set")]) from None
    return key


def _fill_variables(value: Any, key: Key, unset: list[Problem]) -> Any:
    """Replace ${NAME} from the environment. A setting whose variable is unset stays as typed."""
    if isinstance(value, dict):
        filled = {name: _fill_variables(item, (*key, name), unset) for name, item in value.items()}
        left_out = {problem.key for problem in unset if problem.key[-1] in _CHECKED_ON_LOAD}
        return {name: item for name, item in filled.items() if (*key, name) not in left_out}
    if isinstance(value, list):
        return [_fill_variables(item, (*key, index), unset) for index, item in enumerate(value)]
    if not isinstance(value, str):
        return value
    if re.search(r"\$\{(\s+\w+\s*|\w+(\s+|:?[-=?][^}]*))\}", value):
        unset.append(Problem("write a variable as ${NAME}, with no spaces and no default.", key))
        return value
    if names := [name for name in _VARIABLE.findall(value) if not os.environ.get(name, "").strip()]:
        state = "empty" if names[0] in os.environ else "not set"
        unset.append(Problem(f"the environment variable {names[0]} is {state}.", key))
        return value
    return _VARIABLE.sub(lambda found: os.environ[found[1]], value)


def _is_needed(key: Key, job: str) -> bool:
    """`run` needs all but the mail settings. Mailing needs only those and the history; a preview needs no server."""
    match key:
        case ("email", "smtp", *_):
            return job == "send"
        case ("email", *_) | ("editions", _, "to" | "cc" | "bcc", *_):
            return job != "run"
        case ("history", *_):
            return True
    return job == "run"


def _problem(error: ErrorDetails) -> Problem:
    key, kind, context = error["loc"], error["type"], error.get("ctx", {})
    if kind == "extra_forbidden":
        text = f"unknown key. {suggest(str(key[-1]), fields_at(key[:-1]), 'The keys here are')}"
    elif kind == "missing":
        field = fields_at(key[:-1]).get(str(key[-1]))
        text = f"is required. {field.description}" if field and field.description else "is required."
    elif kind == "value_error":
        text = str(context["error"])
    elif kind == "literal_error":
        choices = re.findall("'(.*?)'", context["expected"])
        text = f"{quoted(error['input'])} is not allowed. {suggest(str(error['input']), choices)}"
    elif kind == "too_long" and "actual_length" in context:
        text = f"is over the limit of {context['max_length']} entries."
    elif kind in ("model_type", "dict_type"):
        text = "should be a group of `key: value` settings."
    else:
        text = error["msg"].removeprefix("Input ") + "."
    return Problem(text, key)
