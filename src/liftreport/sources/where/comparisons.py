"""Decide, for each use of a column in a condition, what it is read as.

Text has no types, and a condition must keep the same rows from every format. So a column is read as what it is
compared with, or else as what it holds.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import islice, product
from zoneinfo import ZoneInfo

import duckdb
from sqlglot import exp

from liftreport.base.errors import InputError, quoted
from liftreport.base.labels import NO, YES
from liftreport.plan.columns import Kind, Want
from liftreport.sources.cells.cell import SqlCell
from liftreport.sources.cells.columns import ColumnReader, is_unreadable
from liftreport.sources.cells.dates import written_in_utc
from liftreport.sources.cells.text import filled_sql, is_dated
from liftreport.sources.source import WHERE
from liftreport.sources.where.columns import HOLDS, ColumnUse, without_point_zero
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
_HANDS_ON = (exp.Paren, exp.Coalesce, exp.Greatest, exp.Least, exp.Array, exp.Any, exp.All, exp.Case)
"""Each gives one of its operands as it is."""
_KEEPS_BLANK = (exp.Where, exp.Connector, exp.Not, exp.Paren, exp.Cast, exp.Neg, exp.Add, exp.Sub, exp.Mul, exp.Div)
"""With the comparisons: where a blank operand can only leave the answer open."""
_ISO = re.compile(r"\d{4}[-/]\d\d?[-/]\d\d?([ T]\d.*)?")


class Condition:
    """`data.where`, for a table with these columns."""

    def __init__(self, where: str, columns: Sequence[str]) -> None:
        self.tree, self.accents = parse_condition(where, columns), not where.isascii()
        names = dict.fromkeys(map(column_name, self.tree.find_all(exp.Column, bfs=False)))
        self.asked = [Want(name, kind, WHERE) for name in names for kind in ("auto", "text")]
        """Its columns, which may be needed both as numbers and as text."""

    def settle(self, reader: ColumnReader) -> dict[str, Want]:
        """Work out `sql` and `doubts`. Returns what they use: a column for each way in which one is read."""
        self.db = reader.db
        for node in reversed(list(self.tree.bfs())):
            spell_out(node)
        self.uses = [ColumnUse(column, reader) for column in self.tree.find_all(exp.Column)]
        for index, use in enumerate(self.uses):
            use.node.meta["use"] = index  # which copies of the node keep
        for node in reversed(list(self.tree.bfs())):  # operands before what is done with them
            self._settle(node)
        aliases = {use.want: f"where_{index}" for index, use in enumerate(self.uses)}
        self.sql = self._render(self.tree.this, lambda use: use.sql(aliases[use.want], accents=self.accents))
        self.doubts = []
        """Pairs of a column, and a test for the rows in which an unreadable cell of it must stop the run."""
        for use in self.uses:
            if not isinstance(use.node.parent, exp.TryCast):
                matters = f" AND ({self.sql}) IS NULL" if _blank_leaves_it_open(use.node) else ""
                self.doubts.append((aliases[use.want], is_unreadable(aliases[use.want], use.want) + matters))
        return {alias: want for want, alias in aliases.items()}

    def _render(self, node: Node, column_sql: Callable[[ColumnUse], str]) -> str:
        def fill(part: Node) -> Node:
            return exp.Var(this=f"({column_sql(self.uses[part.meta['use']])})") if "use" in part.meta else part

        return node.transform(fill).sql("duckdb", comments=False)

    def _type_of(self, node: Node) -> str:
        """Empty if DuckDB cannot make sense of the expression."""
        try:
            return str(self.db.sql(f"SELECT {self._render(node, ColumnUse.blank_sql)}").types[0])
        except duckdb.Error:
            return ""

    def _settle(self, node: Node) -> None:
        operands = [node.this] if isinstance(node, exp.If) else node.iter_expressions()
        values = [value for operand in operands for value in _values(operand)]
        uses = [self.uses[value.meta["use"]] for value in values if isinstance(value, exp.Column)]
        if not uses or isinstance(node, _HANDS_ON):
            return
        if isinstance(node, ORDERED + _EQUALITY):
            self._compare(node, uses, [value for value in values if not isinstance(value, exp.Column | exp.Null)])
        elif isinstance(node, exp.Is) and isinstance(node.expression, exp.Null):
            if (use := uses[0]).node.parent is node:
                use.kind = "text" if use.stored == "text" else "auto"
                if use.stored == "text" and (use.holds != "text" or not use.first_cells):
                    use.wrap = lambda sql: f"CASE WHEN {filled_sql(sql)} THEN true END"  # NA is blank here
        elif kind := _kind_taken_by(node):
            for use in uses:
                use.read_as(kind)
        else:
            self._fit(node, uses)

    def _fit(self, node: Node, uses: list[ColumnUse]) -> None:
        """Read the columns as the first kinds for which DuckDB has this function or operator."""
        own: list[Kind] = ["date" if use.kind == "timestamp" and _counts_days(node) else use.kind for use in uses]
        others: list[Kind] = ["text", "number", "timestamp", "date"]
        choices = (dict.fromkeys([kind, use.kind, *others]) for kind, use in zip(own, uses, strict=True))
        for attempt in [*islice(product(*choices), 200), own]:
            for use, kind in zip(uses, attempt, strict=True):
                use.read_as(kind)
            if self._type_of(node):
                return

    def _compare(self, node: Node, uses: list[ColumnUse], others: list[Node]) -> None:
        texts = [other for other in others if other.is_string]
        types = [self._type_of(other) for other in others if not other.is_string]
        kinds: list[Kind] = [kind for sql_type in types if (kind := HOLDS.get(SqlCell("", sql_type).stored))]
        if kinds:
            kind = kinds[0]
        elif texts:
            kind = _kind_for_quoted(node, uses[0], [text.name.strip() for text in texts])
        else:
            kind = _common_kind(node, {use.holds for use in uses})
        for use in uses:
            use.read_as(kind)
            if "TIME" in types:
                use.kind, use.wrap = "text", "{}::TIME".format
        for text in texts:
            text.replace(_as_kind(text.name.strip(), kind, node, uses[0]))


def _common_kind(node: Node, held: set[Kind]) -> Kind:
    if "timestamp" in held:
        return "timestamp"
    if held <= {"number", "flag"} or ("number" in held and isinstance(node, ORDERED)):
        return "number"
    return "text"


def _kind_for_quoted(node: Node, use: ColumnUse, texts: list[str]) -> Kind:
    """Quotes make text, unless the column and the text are both dates, or both numbers."""
    ordered = isinstance(node, ORDERED)
    if all(map(_ISO.fullmatch, texts)) and (ordered or use.holds in ("timestamp", "number")):
        return "timestamp"
    if use.holds == "timestamp":
        respelt = use.stored == "date" or any(map(_ISO.fullmatch, use.first_cells))
        if (ordered and any(texts)) or (respelt and any(map(is_dated, texts))):
            return "timestamp"
    if all(map(NUMBER.fullmatch, texts)) and use.holds == "number":
        code = next((text for text in texts if re.match(r"0\d", text)), None)
        if code and use.stored != "text":
            raise InputError(
                f"column {quoted(use.name)} is stored as numbers, which keep no leading zeros. "
                f"Write {code.lstrip('0') or 0} in the place of '{code}'.",
                WHERE,
            )
        if ordered or use.stored != "text":
            return "number"
    return "text"


def _as_kind(text: str, kind: Kind, node: Node, use: ColumnUse) -> Node:
    """Quoted text as what its column is read as."""
    if kind == "timestamp":
        if isinstance(node, exp.GTE | exp.LT) and re.fullmatch(r"\d{4}(-\d\d)?", text):  # from, or before, its start
            text += "-01" if "-" in text else "-01-01"
        return exp.cast(exp.Literal.string(_moment(text, use)), "TIMESTAMP")
    if kind == "number" and NUMBER.fullmatch(text):
        return number_literal(text)
    if kind == "text" and use.holds == "number" and re.fullmatch(r"-?\d+([.,]0{1,2})?", text):
        use.wrap, text = without_point_zero, re.sub(r"[.,]0+$", "", text)
    elif use.holds == "flag" and text.lower() in YES + NO and {*map(str.lower, use.first_cells)} <= {"true", "false"}:
        text = str(text.lower() in YES)
    return exp.Literal.string(text)


def _moment(text: str, use: ColumnUse) -> datetime:
    """A quoted date as the column's clock shows it."""
    padded = re.sub(r"(?<=[-/ T])(?=\d(?!\d))", "0", text).replace("/", "-")
    try:
        moment = datetime.fromisoformat(padded if _ISO.fullmatch(text) else "")
    except ValueError:
        problem = f"to compare {quoted(use.name)} with '{text}', write a date such as '2026-02-01'."
        raise InputError(problem, WHERE) from None
    if not moment.tzinfo:
        return moment
    if not (zone := use.reader.data.time_zone) and not (use.cell.in_utc or written_in_utc(use.first_cells)):
        raise InputError(f"'{text}' has an offset. Leave it out, or set data.time_zone.", WHERE)
    return moment.astimezone(ZoneInfo(zone or "UTC")).replace(tzinfo=None)


def _values(node: Node) -> Iterator[Node]:
    """The expressions that may become this one's value."""
    if isinstance(node, exp.If):
        operands = [node.args["true"], node.args.get("false")]
    elif isinstance(node, _HANDS_ON):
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


def _counts_days(node: Node) -> bool:
    """Whether this is a sum such as ended - started > 30, rather than one with intervals."""
    comparison = node.find_ancestor(exp.Predicate)
    plain_sum = isinstance(node, exp.Add | exp.Sub) and not node.find_ancestor(exp.Func)
    return plain_sum and bool(comparison) and not comparison.find(exp.Interval)


def _blank_leaves_it_open(column: Node) -> bool:
    """Whether a blank here cannot decide a row, as it can inside coalesce. The rest of the condition still may."""
    node = column.parent
    while isinstance(node, (*_KEEPS_BLANK, *ORDERED, exp.EQ, exp.NEQ, exp.In)):
        node = node.parent
    return node is None
