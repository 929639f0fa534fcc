"""Load a language's messages, with a user's own file on top."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

from liftreport.base.column_names import capital
from liftreport.base.errors import InputError, Problem, quoted, suggest
from liftreport.config.yaml_file import read_yaml
from liftreport.notes.numbers import Numbers
from liftreport.plan.resolve import Plan

_PACKAGE = Path(__file__).parent.parent
TEMPLATES = next(path for path in (_PACKAGE / "templates", _PACKAGE.parent.parent / "templates") if path.is_dir())
"""Inside the package when installed from a wheel; beside src/ in a checkout."""

NOUNS = ("population", "positives", "value", "exposure")
FORMATS = {name for name in vars(Numbers) if name[0] != "_" and name != "score"} | {
    "",
    "quotes",
    "share_of",
    *NOUNS[:2],
}
PLURALS = ("zero", "one", "two", "few", "many", "other")

Messages = dict[str, str | dict[str, str]]


def _read(files: Iterable[Path]) -> Messages:
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def built_in(language: str) -> Messages:
    """A language's folder has a file for each topic."""
    return _read(sorted((TEMPLATES / "locales" / language).glob("*.yaml")))


@cache
def vocabulary(language: str, name: str) -> Messages:
    """The messages that one kind of report words in its own way, and `phrases` to replace in all the others."""
    return _read([TEMPLATES / "locales" / language / "vocabularies" / f"{name}.yaml"])


@cache
def _more_facts() -> Messages:
    return _read([TEMPLATES / "locales" / "more-facts.yaml"])


def languages() -> list[str]:
    return sorted(path.name for path in (TEMPLATES / "locales").iterdir() if path.is_dir())


def built_in_for(locale: str, vocabularies: Iterable[str] = ()) -> Messages:
    """English, for a language that the user's own file adds."""
    language = locale.partition("_")[0]
    language = language if language in languages() else "en"
    messages = dict(built_in(language))
    for name in vocabularies:
        own = dict(vocabulary(language, name))
        if isinstance(phrases := own.pop("phrases", None), dict):
            messages = _rephrased(messages, phrases)
        messages |= own
    return messages


def _rephrased(messages: Messages, phrases: dict[str, str]) -> Messages:
    """Whole words are replaced before any fact is filled in, so neither a fact's name nor a user's text changes."""
    phrases = {capital(old): capital(new) for old, new in phrases.items()} | phrases
    longest_first = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    phrase_or_fact = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)|\{{[^}}]*\}}")

    def reword(text: str) -> str:
        return phrase_or_fact.sub(lambda found: phrases.get(found[0], found[0]), text)

    return {
        key: {form: reword(text) for form, text in message.items()} if isinstance(message, dict) else reword(message)
        for key, message in messages.items()
    }


def own_messages(locale: str, own: Path | None) -> Messages:
    """The user's own file, checked."""
    if not own:
        if locale.partition("_")[0] in languages():
            return {}
        raise InputError(
            f"there are no built-in sentences for {quoted(locale)}, only for {', '.join(languages())}. "
            "Add the language with `messages: FILE`.",
            ("locale",),
        )
    given, places, problems = read_yaml(own)
    for key, message in given.items():
        if text := check_message(key, message):
            problems.append(Problem(text, (key,)))
    if problems:
        raise InputError([Problem(p.text, p.key, p.place or places.find(p.key)) for p in problems])
    return given


def check_messages(plan: Plan) -> None:
    """Those of the report and of each edition, so that a slip shows before the data is read."""
    own_messages(plan.setup.locale, plan.messages)
    for edition in plan.editions:
        own_messages(edition.locale or plan.setup.locale, edition.messages or plan.messages)


def _fields(message: Any) -> list[tuple[str, str]]:
    texts = message.values() if isinstance(message, dict) else [message]
    return [(name, form or "") for text in texts for _, name, form, _ in Formatter().parse(text) if name is not None]


def check_message(key: str, message: Any) -> str | None:
    """What is wrong with a reworded message, if anything."""
    english = built_in("en")
    if key not in english:
        return f"unknown message. {suggest(key, english, 'Some are')}"
    if isinstance(message, dict) and ("other" not in message or set(message) - set(PLURALS)):
        return f"plural forms are {', '.join(PLURALS)}, and `other` is required."
    try:
        fields = _fields(message)
    except (ValueError, TypeError):
        return "should be text with balanced braces. Put quotes around text that starts with { or *."
    forms = dict(_fields(_more_facts().get(key, "")) + _fields(english[key]))
    known = [*forms, *NOUNS, *map(str.capitalize, NOUNS)]
    for name, form in fields:
        if name not in known:
            return f"no {{{name}}} in this message. {suggest(name, known)}"
        usual = forms.get(name, "")
        if form not in FORMATS or (form != usual and {form, usual} & {"", "period", "day", "names", "quotes"}):
            return (
                f"{{{name}:{form}}} does not fit. The built-in message has {{{name}:{forms.get(name, '')}}}.".replace(
                    ":}", "}"
                )
            )
    return None
