"""Decide, for each use of a column in a condition, what it is read as.

Text has no types, and a condition must keep the same rows from every format. So a column is read as what it is
compared with, or else as what it holds.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice, product
from zoneinfo import ZoneInfo

import duckdb
from sqlglot import exp

from liftreport.base.errors import InputError, quoted
from liftreport.base.labels import NO, YES
from liftreport.base.spellings import Spellings
from liftreport.plan.columns import Kind, Role, Want
from liftreport.sources.cells.cell import SqlCell
from liftreport.sources.cells.columns import ColumnReader, is_unreadable
from liftreport.sources.cells.text import filled_sql, is_dated
from liftreport.sources.source import WHERE
from liftreport.sources.where.columns import HOLDS, Tested
from liftreport.sources.where.condition import (
    NUMBER,
    ORDERED,
    Node,
    column_name,
    number_literal,
    parse_condition,
    spell_out,
)

_EQUALITY = (exp.EQ, exp.NEQ, exp.NullSafeEQ, exp.NullSafeNEQ, exp.In, exp.Nullif)
_HANDS_ON = (exp.Paren, exp.Coalesce, exp.Greatest, exp.Least, exp.Array, exp.Any, exp.All)
"""Each gives one of its operands as it is."""
_KEEPS_BLANK = (exp.Where, exp.Connector, exp.Not, exp.Paren, exp.Cast, exp.Neg, exp.Add, exp.Sub, exp.Mul, exp.Div)
"""With the comparisons: where a blank operand can only leave the answer open."""
_SQL_TYPES: dict[Kind, str] = {
    "text": "VARCHAR",
    "number": "DOUBLE",
    "whole": "BIGINT",
    "timestamp": "TIMESTAMP",
    "date": "DATE",
    "flag": "BOOLEAN",
}
_ISO = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)([ T]\d.*)?")


class Condition:
    """`data.where`, for a table with these columns."""

    def __init__(self, where: str, columns: Sequence[str]) -> None:
        self.where, self.tree = where, parse_condition(where, columns)
        self.names = list(dict.fromkeys(map(column_name, self.tree.find_all(exp.Column, bfs=False))))
        self.asked = [Want(name, kind, WHERE) for name in self.names for kind in ("auto", "text")]
        """Its columns, which may be needed both as numbers and as text."""

    def settle(self, reader: ColumnReader) -> dict[str, Want]:
        """Work out `sql` and `doubts`. Returns what they use: a column for each way in which one is read."""
        self.db, self.time_zone = reader.db, reader.data.time_zone
        self.columns = {name: Tested(name, reader) for name in self.names}
        spell_out(self.tree)
        for node in reversed(list(self.tree.bfs())):  # operands before what is done with them
            self._settle(node)
        uses = [(self._want(column), column) for column in self.tree.find_all(exp.Column)]
        aliases = {want: f"where_{index}" for index, (want, _) in enumerate(uses)}
        self.sql = _render(self.tree.this, lambda column: self._column_sql(column, aliases[self._want(column)]))
        self.doubts = []
        """Pairs of a column, and a test for the rows in which an unreadable cell of it must stop the run."""
        for want, column in uses:
            if not isinstance(column.parent, exp.TryCast):
                matters = f" AND ({self.sql}) IS NULL" if _blank_leaves_it_open(column) else ""
                self.doubts.append((aliases[want], is_unreadable(aliases[want], want) + matters))
        return {alias: want for want, alias in aliases.items()}

    def _want(self, column: Node) -> Want:
        return Want(column_name(column), self._kind(column), WHERE, Role.CONDITION)

    def _column_sql(self, column: Node, alias: str) -> str:
        """What stands for a column in the condition, where an unreadable cell is blank."""
        sql, want, tested = alias, self._want(column), self._tested(column)
        if want.kind == "text":
            # An accent may be stored with its letter or after it. Mending that is slow, and only matters beside one.
            sql = sql if self.where.isascii() else f"nfc_normalize({sql})"
            sql = sql if Spellings(tested.first_cells).are_codes else f"{sql} COLLATE NOCASE"
        elif want.kind not in ("auto", tested.stored, HOLDS.get(tested.stored)):  # it has to be parsed
            sql = f"CASE WHEN NOT {is_unreadable(alias, want)} THEN {alias} END"
        return column.meta.get("wrap", str)(f"({sql}::BOOLEAN)" if want.kind == "flag" else f"({sql})")

    def _tested(self, column: Node) -> Tested:
        return self.columns[column_name(column)]

    def _kind(self, column: Node) -> Kind:
        return column.meta.get("kind") or self._natural(column)

    def _natural(self, column: Node) -> Kind:
        tested = self._tested(column)
        return "whole" if tested.stored == "whole" else tested.holds

    def _read_as(self, column: Node, kind: Kind, *, every_digit: bool = False) -> None:
        tested = self._tested(column)
        if tested.stored in ("nested", "time"):
            kind = "auto"
        elif kind == "number" and tested.holds == "flag":
            kind, column.meta["wrap"] = "flag", lambda sql: f"{sql}::INTEGER"
        elif kind == "number" and (tested.stored == "whole" or (every_digit and tested.all_whole)):
            kind = "whole"
        elif kind == "text" and tested.holds == "number" and not _looks_for_a_mark(column):
            column.meta["wrap"] = _without_point_zero
        column.meta["kind"] = kind

    def _settle(self, node: Node) -> None:
        if isinstance(node, (*_HANDS_ON, exp.Case)):
            return
        operands = [node.this] if isinstance(node, exp.If) else node.iter_expressions()
        values = [value for operand in operands for value in _values(operand)]
        columns = [value for value in values if isinstance(value, exp.Column)]
        if not columns:
            return
        if isinstance(node, ORDERED + _EQUALITY):
            self._compare(node, columns, [value for value in values if not isinstance(value, exp.Column | exp.Null)])
        elif isinstance(node, exp.Is) and isinstance(node.expression, exp.Null):
            for column in columns:
                self._test_for_blank(column)
        elif kind := _kind_taken_by(node):
            for column in columns:
                self._read_as(
                    column, kind, every_digit=isinstance(node, exp.Cast) and not node.is_type("float", "double")
                )
        else:
            self._fit(node, columns)

    def _test_for_blank(self, column: Node) -> None:
        tested = self._tested(column)
        if not isinstance(column.parent, exp.Is):
            return
        column.meta["kind"] = "text" if tested.stored == "text" else "auto"
        if tested.stored == "text" and (tested.holds != "text" or not tested.first_cells):
            column.meta["wrap"] = lambda sql: f"CASE WHEN {filled_sql(sql)} THEN true END"  # NA is blank here

    def _fit(self, node: Node, columns: list[Node]) -> None:
        """Read the columns as the first kinds for which DuckDB has this function or operator."""
        choices = []
        for column in columns:
            kinds: list[Kind] = [self._natural(column), "text", "number", "timestamp", "date"]
            if kinds[0] == "timestamp" and _counts_days(node):
                kinds.insert(0, "date")
            choices.append(list(dict.fromkeys(kinds)))
        for attempt in [*islice(product(*choices), 200), [kinds[0] for kinds in choices]]:
            for column, kind in zip(columns, attempt, strict=True):
                column.meta.pop("wrap", None)
                self._read_as(column, kind, every_digit=_needs_every_digit(node))
            if self._type_of(node):
                return

    def _type_of(self, node: Node) -> str | None:
        """None if DuckDB cannot make sense of the expression."""

        def blank(column: Node) -> str:
            sql_type = _SQL_TYPES.get(self._kind(column)) or self._tested(column).cell.type
            return column.meta.get("wrap", str)(f"(SELECT NULL::{sql_type})")

        try:
            return str(self.db.sql(f"SELECT {_render(node, blank)}").types[0])
        except duckdb.Error:
            return None

    def _compare(self, node: Node, columns: list[Node], others: list[Node]) -> None:
        texts = [other for other in others if other.is_string]
        types = [self._type_of(other) or "" for other in others if not other.is_string]
        kinds: list[Kind] = [kind for sql_type in types if (kind := HOLDS.get(SqlCell("", sql_type).stored))]
        if kinds:
            kind = kinds[0]
        elif texts:
            kind = self._kind_for_quoted(node, self._tested(columns[0]), [text.name.strip() for text in texts])
        else:
            kind = self._common_kind(node, columns)
        for column in columns:
            between_columns = len(columns) > 1 and not isinstance(node, ORDERED)
            self._read_as(column, kind, every_digit=between_columns or _has_long_number(node))
            if "TIME" in types:
                column.meta.update(kind="text", wrap=lambda sql: f"{sql}::TIME")
        for text in texts:
            text.replace(self._as_kind(text.name.strip(), kind, node, columns[0]))

    def _common_kind(self, node: Node, columns: list[Node]) -> Kind:
        held = {self._tested(column).holds for column in columns}
        if "timestamp" in held:
            return "timestamp"
        if held == {"flag"}:
            return "flag"
        if held <= {"number", "flag"} or ("number" in held and isinstance(node, ORDERED)):
            return "number"
        return "text"

    def _kind_for_quoted(self, node: Node, tested: Tested, texts: list[str]) -> Kind:
        """Quotes make text, unless the column and the text are both dates, or both numbers."""
        ordered = isinstance(node, ORDERED)
        if all(map(_ISO.fullmatch, texts)) and (ordered or tested.holds in ("timestamp", "number")):
            return "timestamp"
        if tested.holds == "timestamp":
            respelt = tested.stored == "date" or any(map(_ISO.fullmatch, tested.first_cells))
            if (ordered and any(texts)) or (respelt and any(map(is_dated, texts))):
                return "timestamp"
        if all(map(NUMBER.fullmatch, texts)) and tested.holds == "number":
            code = next((text for text in texts if re.match(r"0\d", text)), None)
            if code and tested.stored != "text":
                raise InputError(
                    f"column {quoted(tested.name)} is stored as numbers, which keep no leading zeros. "
                    f"Write {code.lstrip('0') or 0} in the place of '{code}'.",
                    WHERE,
                )
            if ordered or tested.stored != "text":
                return "number"
        return "text"

    def _as_kind(self, text: str, kind: Kind, node: Node, column: Node) -> Node:
        """Quoted text as what its column is read as."""
        tested = self._tested(column)
        if kind == "timestamp":
            return self._moment(text, node, column)
        if kind == "number" and NUMBER.fullmatch(text):
            return number_literal(text)
        if kind == "text" and tested.holds == "number" and re.fullmatch(r"-?\d+([.,]0{1,2})?", text):
            column.meta["wrap"] = _without_point_zero
            text = re.sub(r"[.,]0+$", "", text)
        elif tested.holds == "flag" and text.lower() in YES + NO and _spells_true(tested):
            text = str(text.lower() in YES)
        return exp.Literal.string(text)

    def _moment(self, text: str, node: Node, column: Node) -> Node:
        """A quoted date as a timestamp on the column's clock."""
        if isinstance(node, exp.GTE | exp.LT) and re.fullmatch(r"\d{4}(-\d\d)?", text):  # from, or before, its start
            text += "-01" if "-" in text else "-01-01"
        try:
            if not (found := _ISO.fullmatch(text)):
                raise ValueError(text)
            year, month, day, time = found.groups("")
            time = re.sub(r"^.(\d):", r" 0\1:", time)
            moment = datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}{time}")
        except ValueError:
            name = quoted(column_name(column))
            raise InputError(f"to compare {name} with '{text}', write a date such as '2026-02-01'.", WHERE) from None
        if moment.tzinfo and self.time_zone:
            moment = moment.astimezone(ZoneInfo(self.time_zone))
        elif moment.tzinfo and self._tested(column).in_utc:
            moment = moment.astimezone(UTC)
        elif moment.tzinfo:
            raise InputError(f"'{text}' has an offset. Leave it out, or set data.time_zone.", WHERE)
        return exp.cast(exp.Literal.string(moment.replace(tzinfo=None)), "TIMESTAMP")


def _render(node: Node, column_sql: Callable[[Node], str]) -> str:
    filled = node.transform(
        lambda part: exp.Var(this=f"({column_sql(part)})") if isinstance(part, exp.Column) else part
    )
    return filled.sql("duckdb", comments=False)


def _values(node: Node) -> Iterator[Node]:
    """The expressions that may become this one's value."""
    if isinstance(node, exp.If):
        operands = [node.args["true"], node.args.get("false")]
    elif isinstance(node, (*_HANDS_ON, exp.Case)):
        operands = list(node.iter_expressions())
    else:
        yield node
        return
    for operand in filter(None, operands):
        yield from _values(operand)


def _kind_taken_by(node: Node) -> Kind | None:
    """For the operations that DuckDB would apply to any type."""
    if isinstance(node, exp.Where | exp.Connector | exp.Not | exp.If | exp.Is):
        return "flag"
    if isinstance(node, exp.DPipe | exp.Concat | exp.ConcatWs | exp.Like | exp.ILike | exp.Collate):
        return "text"
    if isinstance(node, exp.Date):
        return "timestamp"
    if isinstance(node, exp.Cast):
        if node.to.is_type(*exp.DataType.NUMERIC_TYPES):
            return "number"
        if node.to.is_type(*exp.DataType.TEMPORAL_TYPES) and not node.to.is_type("time"):
            return "timestamp"
        return "flag" if node.to.is_type("boolean") else "text"
    return None


def _has_long_number(node: Node) -> bool:
    return any(re.fullmatch(r"-?\d{16,}", literal.name) for literal in node.find_all(exp.Literal))


def _needs_every_digit(node: Node) -> bool:
    comparison = node.find_ancestor(exp.Predicate) or node
    return bool(comparison.find(exp.Mod, exp.IntDiv, exp.BitwiseAnd)) or _has_long_number(comparison)


def _counts_days(node: Node) -> bool:
    """Whether this is a sum such as ended - started > 30, rather than one with intervals."""
    comparison = node.find_ancestor(exp.Predicate)
    plain_sum = isinstance(node, exp.Add | exp.Sub) and not node.find_ancestor(exp.Func)
    return plain_sum and bool(comparison) and not comparison.find(exp.Interval)


def _without_point_zero(sql: str) -> str:
    """A table with blanks is often saved with 1.0 for 1."""
    return rf"regexp_replace({sql}, '^(-?[0-9]+)[.,]00?$', '\1')"


def _looks_for_a_mark(column: Node) -> bool:
    comparison = column.find_ancestor(exp.Predicate) or column.parent
    return any(text.is_string and re.search("[.,]", text.name) for text in comparison.find_all(exp.Literal))


def _spells_true(tested: Tested) -> bool:
    return {cell.lower() for cell in tested.first_cells} <= {"true", "false"}


def _blank_leaves_it_open(column: Node) -> bool:
    """Whether a blank here cannot decide a row, as it can inside coalesce. The rest of the condition still may."""
    node = column.parent
    while isinstance(node, (*_KEEPS_BLANK, *ORDERED, exp.EQ, exp.NEQ, exp.In)):
        node = node.parent
    return node is None
