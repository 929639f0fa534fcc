"""Read YAML with every value as typed, and remember the line of each."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from liftreport.base.errors import InputError, Key, Problem
from liftreport.config.selection import Selection

MAX_BYTES = 256_000
MAX_VALUES = 50_000
MAX_DEPTH = 20

FREE_TEXT = (
    {"title", "name", "version", "period", "about", "subject", "footer", "words"}
    | {"where", "query", "positive", "negative", "only", "segment", "evaluate", "train", "contacted", "holdout"}
    | {"url", "password", "token", "client_secret"}
)
"""Settings in which nothing else would show that a comment has cut the text short."""

_COMMA_IN_MAPPING = (
    "inside {...} a comma ends the value, and what follows has no `key:`. Write a number as 5000 or 0.5, "
    "several values as [North, South], and text that holds a comma in quotes."
)
_TEXT_IN_BRACES = "inside {...} write `key: value`. Put quotes around text in braces."
_COMMA_IN_LIST = (
    "inside [...] a comma ends a number. Write numbers as 5000 or 0.5, with a space after each comma between them."
)


@dataclass
class Places:
    """What is known of a config's file, beyond its settings."""

    file: Path | None = None
    lines: dict[Key, str] = field(default_factory=dict)
    selections: dict[str | None, Selection] = field(default_factory=dict)

    def find(self, key: Key) -> str:
        """Where a setting stands, or else the nearest section that holds it."""
        for size in range(len(key), 0, -1):
            if place := self.lines.get(key[:size]):
                return place
        return self.file.name if self.file and key else ""


def read_yaml(path: Path, *, is_config: bool = False) -> tuple[dict[str, Any], Places, list[Problem]]:
    """The file's settings, their places, and the problems that did not stop the reading.

    In a config, a blank value is "" and is judged later, by its setting. Any other file holds only sentences.
    """
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from None
    if len(text) > MAX_BYTES:
        raise InputError(f"{path.name} is over the limit of {MAX_BYTES // 1000} kB. Is it the right file?")
    reader = YamlReader(text, path.name, is_config=is_config)
    settings = reader.read()
    if not isinstance(settings, dict):
        raise InputError(f"{path.name} holds no settings. Write lines such as `data: scored.csv`.")
    return settings, Places(path, reader.places), reader.problems


class YamlReader:
    """YAML's own typing would turn `NO` into false and `010` into 8, so every scalar stays text."""

    def __init__(self, text: str, name: str, *, is_config: bool = True) -> None:
        self.text, self.name, self.is_config = text, name, is_config
        self.lines = [*re.split("\r\n|[\n\r\x85\u2028\u2029]", text), ""]
        self.places: dict[Key, str] = {}
        self.problems: list[Problem] = []
        self.values = 0

    def read(self, key: Key = ()) -> Any:
        """`key` is the setting that the text is the value of, if it is not a whole file."""
        try:
            node = yaml.compose(self.text, yaml.BaseLoader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            raise InputError([Problem(self._explain(error, line), place=f"{self.name}:{line + 1}")]) from None
        except RecursionError:
            raise InputError(f"{self.name} is nested over the limit of {MAX_DEPTH} levels.") from None
        except yaml.YAMLError:
            raise InputError(f"{self.name} holds a control character. Save it as UTF-8 text.") from None
        return self._value(node, key) if node else None

    def _explain(self, error: yaml.MarkedYAMLError, line: int) -> str:
        """Never repeats the line, which may hold a password."""
        if "${" in self.lines[line]:
            return 'put quotes around the variable, as in "${NAME}".'
        if "\t" in self.lines[line]:
            return "YAML does not allow tabs. Indent with spaces."
        problem, _, _quoted_text = (error.problem or "").partition(" '")
        advice = "Check the indentation, and put quotes around text that holds # or : or starts with %."
        return f"not valid YAML ({problem}). {advice}"

    def _value(self, node: yaml.Node, key: Key) -> Any:
        self.values += 1
        if self.values > MAX_VALUES or len(key) > MAX_DEPTH:
            raise InputError(f"{self.name} expands past the limit of {MAX_VALUES:,} values or {MAX_DEPTH} levels.")
        self.places.setdefault(key, f"{self.name}:{node.start_mark.line + 1}")
        if isinstance(node, yaml.SequenceNode):
            if node.flow_style and _splits_a_number(node.value):
                self.problems.append(Problem(_COMMA_IN_LIST, key))
            return [self._value(item, (*key, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, key)
        assert isinstance(node, yaml.ScalarNode)
        value = None if not node.style and node.value in ("~", "null") else node.value
        text = self._lost_text(node, key) if value else self._lost_value(node)
        if text:
            self.problems.append(Problem(text, key))
        return value

    def _rest_of_line(self, node: yaml.Node) -> str:
        return self.lines[node.end_mark.line][node.end_mark.column :]

    def _lost_value(self, node: yaml.ScalarNode) -> str | None:
        """What is wrong with a blank, whichever setting it is for."""
        rest = self._rest_of_line(node)
        if todo := re.search(r"#\s*(.*\bTODO\b.*)", rest):
            return f'has no value yet. Its comment says: "{todo[1].strip()}"'
        if node.style:
            return None
        if not node.value and re.match(r"\s*#\S", rest):
            return '# starts a comment. Put quotes around the value: "#1f5fbf".'
        return None if self.is_config else "has no value. Write one, or delete the key."

    def _lost_text(self, node: yaml.ScalarNode, key: Key) -> str | None:
        """Says so if YAML has taken a part of the value for a tag or a comment."""
        if re.match(r"!(?!!)", self.text[node.start_mark.index : node.end_mark.index]):
            return "YAML drops a first word that starts with !. Put quotes around the value."
        free = not self.is_config or FREE_TEXT.intersection(key)
        if not node.style and re.match(r" #(\S|$)" if free else r" #(\d|$)", self._rest_of_line(node)):
            return "# starts a comment, which cuts the value short. Put quotes around the value, or a space after #."
        return None

    def _mapping(self, node: yaml.MappingNode, key: Key) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        last = key
        for name_node, value_node in node.value:
            name = name_node.value if isinstance(name_node, yaml.ScalarNode) else "?"
            line = name_node.start_mark.line + 1
            place = f"{self.name}:{line}"
            if node.flow_style and not self._rest_of_line(name_node).lstrip().startswith(":"):
                self.problems.append(Problem(_COMMA_IN_MAPPING if own else _TEXT_IN_BRACES, last, place))
                continue
            last = (*key, name)
            if name in own:
                first = self.places[last].rpartition(":")[2]
                text = f"is set twice, on line {first} and line {line}. Keep one."
                self.problems.append(Problem(text, last, place))
                continue
            self.places[last] = place
            value = self._value(value_node, last)
            if name == "<<" and isinstance(value, dict):
                merged |= value
            else:
                own[name] = value
        return merged | own


def _splits_a_number(items: list[yaml.Node]) -> bool:
    """Whether a comma in a [...] list may be a thousands or decimal mark. In [12,24,48] none is."""
    tight, spaced = [], False
    for left, right in pairwise(items):
        if right.start_mark.index > left.end_mark.index + 1:
            spaced = True
        elif all(isinstance(item, yaml.ScalarNode) and not item.style for item in (left, right)):
            tight.append(f"{left.value},{right.value}")
    if spaced:
        doubtful = r"[-+]?\d[\d.]*,\d[\d.]*%?"  # as in [1,500, 2,500]
    elif len(items) == 2:
        doubtful = r"-?([1-9],\d|[1-9]\d{1,2},0)\d\d(\.\d+)?"  # as in [2,500] and [50,000], but not [50,100]
    else:
        doubtful = r"-?[1-9]\d{0,2},0\d\d(\.\d+)?"  # as in [1,000,5,000]
    return any(re.fullmatch(doubtful, pair) for pair in tight)
