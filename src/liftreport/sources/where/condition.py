"""Parse `data.where` into a tree that means what it says, or refuse it."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from sqlglot import Dialect, TokenType, exp
from sqlglot.errors import ParseError, SqlglotError

from liftreport.base.errors import InputError, quoted
from liftreport.sources.cells.text import is_dated
from liftreport.sources.source import WHERE

Node = Any
"""A part of sqlglot's tree. Its base class differs between versions."""

_NOT_A_CONDITION = exp.Query, exp.Star, exp.Columns, exp.Placeholder, exp.Parameter, exp.Window, exp.AggFunc, exp.Alias
ORDERED = exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between
NUMBER = re.compile(r"-?\d+(\.\d+)?")
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?")
_FLOAT_DIGITS = 15
_CLOCK = {"current_date", "current_time", "current_timestamp", "localtime", "localtimestamp"}


def parse_condition(where: str, columns: Sequence[str] = ()) -> Node:
    """One condition in DuckDB's SQL. A column's name wins over a word such as current_date."""
    dialect = Dialect.get_or_raise("duckdb")
    names = {name.strip().lower() for name in columns}
    try:
        tokens = dialect.tokenize(where)
        for token in tokens:
            word = token.text.lower()
            builtin = word in _CLOCK or word.startswith(("current_", "session_"))
            if builtin and token.token_type != TokenType.STRING and (word in names or word not in _CLOCK):
                token.token_type = TokenType.IDENTIFIER
        statements = [tree for tree in dialect.parser().parse(tokens, where) if tree]
    except SqlglotError as error:
        near = error.errors[0].get("highlight") if isinstance(error, ParseError) and error.errors else None
        fault = f"it goes wrong at {quoted(near)}" if near else "a quote is not closed"
        raise InputError(
            f"not an SQL condition: {fault}. Quote text with ', and a column name that holds a space with \".", WHERE
        ) from None
    if len(statements) != 1 or not isinstance(statements[0], exp.Condition) or statements[0].find(*_NOT_A_CONDITION):
        raise InputError("write one condition on the row's own columns, such as tenure > 0.", WHERE)
    tree = exp.Where(this=statements[0])
    for node in tree.walk():
        if remedy := _why_meaningless(node):
            raise InputError(f"{node.sql('duckdb', comments=False)}: {remedy}", WHERE)
    return tree


def column_name(column: Node) -> str:
    """A dot is part of the name, as in Sepal.Length."""
    return ".".join(part.name for part in column.parts)


def _why_meaningless(node: Node) -> str | None:
    """The remedy for valid SQL that would quietly keep every row or none."""
    comparison = isinstance(node, (*ORDERED, exp.EQ, exp.NEQ, exp.In))
    if comparison and any(isinstance(operand, exp.Null) for operand in node.iter_expressions()):
        return "no comparison with NULL is ever true. Write IS NULL or IS NOT NULL."
    tests_text = (comparison or isinstance(node, exp.Like | exp.ILike | exp.Is)) and node.this.is_string
    if tests_text and all(isinstance(operand, exp.Literal | exp.Null) for operand in node.iter_expressions()):
        return "this tests no column. Quote a column's name with \", not with '."
    if isinstance(node, exp.Sub | exp.Div):
        written = node.sql("duckdb", comments=False).replace(" ", "")
        if re.fullmatch(r"\d{4}([-/])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2\d{4}", written):
            return "this is arithmetic. Write a date in quotes, such as '2026-02-01'."
    return None


def spell_out(node: Node) -> None:
    """Rewrite what would otherwise compare in several ways at once, or differ between whole numbers and floats."""
    if isinstance(node, exp.In):
        groups: dict[tuple[bool, bool], list[Node]] = {}
        for item in node.expressions:
            groups.setdefault((item.is_string, item.is_string and is_dated(item.name)), []).append(item)
        if len(groups) > 1:
            tests = [exp.In(this=node.this.copy(), expressions=items) for items in groups.values()]
            node.replace(exp.paren(exp.or_(*tests)))
    elif isinstance(node, exp.Case) and node.this:
        for branch in node.args["ifs"]:
            branch.set("this", exp.EQ(this=exp.paren(node.this), expression=branch.this))
        node.set("this", None)
    elif isinstance(node, exp.IntDiv):
        node.replace(exp.Anonymous(this="trunc", expressions=[node.copy()]))
    elif isinstance(node, exp.Literal) and node.is_number:
        node.replace(number_literal(node.name))
    elif isinstance(node, exp.Cast) and _meets_a_column(node) and re.search(r":\d\d ?(Z|[-+][\d:]+)$", node.name):
        node.replace(node.this)  # its offset is then converted, as that of any quoted date is
    elif node.is_string and isinstance(node.parent, ORDERED) and _meets_a_column(node) and _TIME.fullmatch(node.name):
        node.replace(exp.cast(exp.Literal.string(node.name), "TIME"))  # as text, 9:00 would come after 10:00
    elif isinstance(node, exp.Literal):
        node.set("this", unicodedata.normalize("NFC", node.name))


def _meets_a_column(node: Node) -> bool:
    return any(isinstance(operand.unnest(), exp.Column | exp.Coalesce) for operand in node.parent.iter_expressions())


def number_literal(text: str) -> Node:
    """DuckDB would hold a long fraction as a decimal, and round that to another float than a cell's text."""
    if len(text) > _FLOAT_DIGITS and NUMBER.fullmatch(text):
        text = re.sub(r"\.0+$", "", text)
        text += "e0" if "." in text else ""
    return exp.Literal(this=text, is_string=False)
