"""Values that would pass validation but not mean what was meant: blanks, and numbers with two readings."""

import re
from collections.abc import Mapping
from typing import Any

from liftreport.base.errors import Key, Problem
from liftreport.config.fields import fields_at, picks_rows, types_in

MAY_BE_BLANK = (
    {"segments", "gates", "editions", "campaign", "email", "formats"}  # every entry may be commented out
    | {"title", "name", "about", "subject", "template", "locale", "messages", "words", "brand"}
    | {"cc", "bcc", "reply_to", "port", "user", "password"}
    | {"encoding", "sheet", "decimal", "date_format"}  # the reader stops if it needs one of these
)
"""Settings that change no figure when they are left blank. So do those within `words` and `brand`."""

NEVER_NULL = {"where", "min", "max", "max_drop"}
"""Without a value, these would drop a filter or a test."""


def without_blanks(value: Any, problems: list[Problem], key: Key = ()) -> Any:
    """The settings without their harmless blanks. Every doubtful value is added to `problems`."""
    if isinstance(value, list | tuple):
        return [without_blanks(item, problems, (*key, index)) for index, item in enumerate(value)]
    if not isinstance(value, Mapping):
        return value
    kept = {}
    for name, item in value.items():
        place, field = (*key, name), fields_at(key).get(name)
        if not (field or picks_rows(place)):
            kept[name] = item  # validation reports the unknown key
        elif item is None or (isinstance(item, str) and not item.strip()):
            if not _may_be_unset(place, item):
                problems.append(Problem("has no value. Write one, or delete the key.", place))
        else:
            for number in item if isinstance(item, list | tuple) else [item]:
                if isinstance(number, str) and _is_quantity(place, value) and (text := _doubt(number.strip())):
                    problems.append(Problem(text, place))
            kept[name] = without_blanks(item, problems, place)
    return kept


def _may_be_unset(key: Key, value: str | None) -> bool:
    """A blank may be an oversight. `null` or None says "not set", which holds if no default takes its place."""
    if picks_rows(key) or key[-1] in NEVER_NULL:
        return False
    if key[-1] in MAY_BE_BLANK or {"words", "brand"}.intersection(key):
        return True
    return value is None and fields_at(key[:-1])[str(key[-1])].default in (None, [])


def _is_quantity(key: Key, section: Mapping[str, Any]) -> bool:
    """Whether the setting is a number that may run into thousands."""
    if picks_rows(key):
        return False
    if key[-1] in ("top", "bands"):
        return True
    if key[0] == "gates" and section.get("metric") != "rows":
        return False
    return bool({int, float} & set(types_in(fields_at(key[:-1])[str(key[-1])].annotation)))


def _doubt(text: str) -> str | None:
    if found := re.fullmatch(r"(?:score\s+)?([-+]?[1-9]\d{0,2}\.\d{3})(\s*rows?)?", text):
        number = found[1]
        return f"{number} could be thousands or a decimal. Write {number.replace('.', '')} or {number}0."
    marked = re.fullmatch(r"[-+]?\d[\d.]*([,_][\d.]+)+", text)
    if marked and not re.fullmatch(r"[-+]?[1-9]\d{0,2}(_\d{3})+(\.\d+)?", text):
        return f"{text} is not a plain number. Leave out thousands marks and use a decimal point: 1500 or 0.5."
    return None
