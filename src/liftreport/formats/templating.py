"""Jinja's sandbox, with escaping on and every mistake in a user's template an error with its line."""

import re
import traceback
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import TemplateNotFound, TemplateSyntaxError, nodes
from jinja2.meta import find_undeclared_variables
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from liftreport.base.errors import InputError, Problem, quoted, suggest
from liftreport.formats.heights import chart_height, front_page, opens_tall
from liftreport.formats.template_files import own_parts
from liftreport.notes.catalogue import TEMPLATES
from liftreport.notes.voice import NOTHING

PREFIX = "liftreport/"
"""A name that starts with it is always ours."""
ENDING = ".html.j2"
MACROS = "parts/macros.html.j2"
TOPIC = re.compile(r'<section\b[^>]*\sid="([^"]+)"[^>]*>\s*<p class="topic">([^<]+)</p>')


def _contents(html: str) -> list[tuple[Markup, Markup]]:
    """The id and label of each topic's first section. Both come from the page, so they are escaped already."""
    first: dict[str, str] = {}
    for anchor, topic in TOPIC.findall(html):
        first.setdefault(topic, anchor)
    return [(Markup(anchor), Markup(topic)) for topic, anchor in first.items()]


def _as_markdown(value: Any) -> Markup:
    """So that text shows as typed, and mentions nobody."""
    if isinstance(value, Markup):
        return value
    text = str(value).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return Markup(re.sub(r"([\\`*_\[\]|~$#!])", r"\\\1", text).replace("@", "@<!-- -->"))


def _number(form: str, context: Context, value: Any, *options: Any) -> str:
    return NOTHING if value is None else context["write"](form, value, *options)


@jinja2.pass_context
def _mark(context: Context, html: str, name: str = "no_slides") -> str:
    """Leaves the page as it is, except while its outline is read."""
    return context["mark"](name, html) if "mark" in context else html


class _Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, folder: Path | None, syntax: str) -> None:
        super().__init__(undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        self.folder, self.autoescape = folder, syntax != "txt"
        self.finalize = _as_markdown if syntax == "md" else None
        ours = jinja2.PrefixLoader({PREFIX.rstrip("/"): jinja2.FileSystemLoader(TEMPLATES)})
        self.loader = jinja2.ChoiceLoader([ours, jinja2.FileSystemLoader(folder or [], "utf-8-sig")])
        self.filters.update(mark=_mark, no_slides=_mark, contents=_contents)
        self.filters.update(front_page=front_page, height_in=chart_height, opens_tall=opens_tall)
        for form in ("percent", "number", "whole", "times", "money", "period"):
            self.filters[form] = jinja2.pass_context(partial(_number, form))

    def join_path(self, template: str, parent: str) -> str:
        """A user's file wins over a built-in of the same name, unless it is the file that asks."""
        if self.folder and template != parent and (self.folder / template).is_file():
            return template
        name = template.removeprefix(PREFIX)
        return next((PREFIX + file for file in (name, name + ENDING) if (TEMPLATES / file).is_file()), template)


_sandbox = cache(_Sandbox)


def fill(template: str | Path, context: dict[str, Any], part: str = "", **macros: Any) -> str:
    """Fill a built-in template or a user's file; or, as that template has it, a part such as "summary.md.j2".

    If the context has `parts`, that gets our macros, the user's in their place, and `macros` in place of both.
    """
    folder = template.parent if isinstance(template, Path) else None
    name = template.name if isinstance(template, Path) else PREFIX + template + ENDING
    sandbox = _sandbox(folder, part.split(".")[1] if part else "html")
    try:
        if isinstance(template, Path):
            check_template(template, None if part else list(context))
        if "parts" in context:
            for file in dict.fromkeys([PREFIX + MACROS, sandbox.join_path(MACROS, "")]):
                context["parts"] |= vars(sandbox.get_template(file).make_module(context)) | macros
        return sandbox.get_template(sandbox.join_path(f"parts/{part}", "") if part else name).render(context)
    except InputError:
        raise
    except Exception as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.endswith(".py")]
        theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(TEMPLATES)]
        if not theirs:
            raise
        text = f"no template {quoted(error)}." if isinstance(error, TemplateNotFound) else f"{error}."
        raise InputError([Problem(text, place=f"{Path(theirs[-1].filename).name}:{theirs[-1].lineno}")]) from None


def check_template(template: Path, variables: list[str] | None = None) -> None:
    """Raise what is wrong with a template and its own parts.

    Jinja ignores a misspelt block and text outside blocks, and meets an unknown name only if it gets there.
    """
    sandbox = _sandbox(template.parent, "html")
    problems: list[Problem] = []
    for name in (template.name, *own_parts(template)):
        try:
            chain = list(_chain(sandbox, name, []))
            while chain:
                problems += _mistakes(chain, variables if name == template.name else None)
                chain.pop(0)
            sandbox.get_template(name)  # compiling finds unknown filters
        except TemplateSyntaxError as error:
            file = name if error.name in (None, "<introspection>") else error.name
            problems.append(Problem(str(error.message), place=f"{file}:{error.lineno}"))
        except UnicodeDecodeError:
            problems.append(Problem(f"{name} is not UTF-8 text."))
    if problems:
        raise InputError(problems)


def _chain(sandbox: _Sandbox, name: str, seen: list[str]) -> Iterator[tuple[str, nodes.Template]]:
    """A template and those it extends."""
    assert sandbox.loader and sandbox.folder
    tree = sandbox.parse(sandbox.loader.get_source(sandbox, name)[0], name)
    yield name, tree
    if (extends := tree.find(nodes.Extends)) and isinstance(extends.template, nodes.Const):
        parent = sandbox.join_path(asked := str(extends.template.value), name)
        if parent in (*seen, name) or not (parent.startswith(PREFIX) or (sandbox.folder / parent).is_file()):
            hint = suggest(asked, [path.name.removesuffix(ENDING) for path in sorted(TEMPLATES.glob("*" + ENDING))])
            raise TemplateSyntaxError(f"cannot extend {quoted(asked)}. {hint}", extends.lineno, name)
        yield from _chain(sandbox, parent, [*seen, name])


def _mistakes(chain: list[tuple[str, nodes.Template]], variables: list[str] | None) -> Iterator[Problem]:
    (name, tree), *parents = chain
    if name.startswith(PREFIX):
        return
    blocks = [block.name for _, parent in parents for block in parent.find_all(nodes.Block)]
    for node in tree.body if parents else ():
        if isinstance(node, nodes.Block) and node.name not in blocks:
            yield Problem(f"no block {quoted(node.name)}. {suggest(node.name, blocks)}", place=f"{name}:{node.lineno}")
        is_output = isinstance(node, nodes.Output)
        if is_output and any(not isinstance(n, nodes.TemplateData) or n.data.strip() for n in node.iter_child_nodes()):
            yield Problem("text outside a block is never shown. Put it inside one.", place=f"{name}:{node.lineno}")
    if variables is not None:
        assigned = [node.name for _, each in chain for node in each.find_all(nodes.Name) if node.ctx != "load"]
        assigned += [node.target for _, each in chain for node in each.find_all(nodes.Import)]
        assigned += [node.name for _, each in chain for node in each.find_all(nodes.Macro)]
        assigned += [n if isinstance(n, str) else n[1] for node in tree.find_all(nodes.FromImport) for n in node.names]
        unknown = find_undeclared_variables(tree) - {*variables, *assigned, "super", "self"}
        for node in tree.find_all(nodes.Name):
            if node.name in unknown:
                hint = suggest(node.name, variables)
                yield Problem(f"no variable {quoted(node.name)}. {hint}", place=f"{name}:{node.lineno}")
