"""One use of a column in a condition: what the column holds, and what it is read as there."""

import re
from collections.abc import Callable
from functools import cached_property

from sqlglot import exp

from liftreport.base.labels import NO, YES
from liftreport.base.spellings import Spellings
from liftreport.plan.columns import Kind, Role, Want
from liftreport.sources.cells.columns import ColumnReader, is_unreadable
from liftreport.sources.cells.text import is_dated, is_quantity
from liftreport.sources.source import WHERE
from liftreport.sources.where.condition import ORDERED, Node, column_name

HOLDS: dict[str, Kind] = {"text": "text", "whole": "number", "real": "number", "boolean": "flag", "date": "timestamp"}
"""What a column of each stored type holds."""
_SQL_TYPES = {"number": "DOUBLE", "whole": "BIGINT", "flag": "BOOLEAN"}
"""For the kinds that SQL has another name for."""
_LONG = re.compile(r"-?\d{16,}")


class ColumnUse:
    def __init__(self, node: Node, reader: ColumnReader) -> None:
        self.node, self.name, self.reader = node, column_name(node), reader
        self.cell = reader.cell(Want(self.name, "text"))
        self.stored = self.cell.stored
        self.kind: Kind = "whole" if self.stored == "whole" else self.holds
        self.wrap: Callable[[str], str] = str
        """What is done to the SQL for the column, once it is read as its kind."""

    @property
    def first_cells(self) -> list[str]:
        return self.reader.first_cells(self.cell)

    @property
    def want(self) -> Want:
        return Want(self.name, self.kind, WHERE, Role.CONDITION)

    @cached_property
    def holds(self) -> Kind:
        """Goes by most cells, so that a stray word among numbers stops the run and does not make them text."""
        if self.stored != "text":
            return HOLDS.get(self.stored, "auto")
        if self._most(is_dated):
            return "timestamp"
        if self._most(is_quantity) and not any(re.fullmatch(r"0\d+", cell) for cell in self.first_cells):
            return "number"
        return "flag" if self._most(lambda cell: cell.lower() in YES + NO) else "text"

    def _most(self, test: Callable[[str], bool]) -> bool:
        passing = set(filter(test, set(self.first_cells)))
        return sum(cell in passing for cell in self.first_cells) > len(self.first_cells) / 2

    def read_as(self, kind: Kind) -> None:
        """Or as the nearest kind that loses nothing."""
        self.kind, self.wrap = kind, str
        if self.stored in ("nested", "time"):
            self.kind = "auto"
        elif kind == "number" and self.holds == "flag":
            self.kind, self.wrap = "flag", "{}::INTEGER".format
        elif kind == "number" and (self.stored == "whole" or (self._needs_every_digit() and self._all_whole())):
            self.kind = "whole"
        elif kind == "text" and self.holds == "number" and not self._looks_for_a_mark():
            self.wrap = without_point_zero

    def _comparison(self) -> Node:
        return self.node.find_ancestor(exp.Predicate) or self.node.parent

    def _looks_for_a_mark(self) -> bool:
        return any(text.is_string and re.search("[.,]", text.name) for text in self._comparison().find_all(exp.Literal))

    def _needs_every_digit(self) -> bool:
        """Whether its comparison may be one of ids, which a float would round."""
        comparison = self._comparison()
        if any(_LONG.fullmatch(literal.name) for literal in comparison.find_all(exp.Literal)):
            return True
        arithmetic = bool(comparison.find(exp.Add, exp.Sub, exp.Mul, exp.Div))
        cast = self.node.parent if arithmetic else self.node.find_ancestor(exp.Cast)
        exact_cast = isinstance(cast, exp.Cast) and not cast.is_type("float", "double")
        operands = [operand for operand in comparison.iter_expressions() if operand.find(exp.Column)]
        matched = len(operands) > 1 and not isinstance(comparison, ORDERED) and not arithmetic
        return exact_cast or matched or bool(comparison.find(exp.Mod, exp.IntDiv, exp.BitwiseAnd))

    def _all_whole(self) -> bool:
        fractions = (re.search(r"[.,]\d*[1-9]\d*(?!\d|e\+)|%", cell, re.I) for cell in self.first_cells)
        return any(map(_LONG.fullmatch, self.first_cells)) or not any(fractions)

    def blank_sql(self) -> str:
        """A blank of its type, with which to try a function."""
        sql_type = self.cell.type if self.kind == "auto" else _SQL_TYPES.get(self.kind, self.kind)
        return self.wrap(f"(SELECT NULL::{sql_type})")

    def sql(self, alias: str, *, accents: bool) -> str:
        """What stands for it in the condition, where an unreadable cell is blank."""
        sql = alias
        if self.kind == "text":
            # An accent may be stored with its letter or after it. Mending that is slow, and only matters beside one.
            sql = f"nfc_normalize({sql})" if accents else sql
            sql = sql if Spellings(self.first_cells).are_codes else f"{sql} COLLATE NOCASE"
        elif self.kind not in ("auto", self.stored, HOLDS.get(self.stored)):  # it has to be parsed
            sql = f"CASE WHEN NOT {is_unreadable(alias, self.want)} THEN {alias} END"
        return self.wrap(f"({sql}::BOOLEAN)" if self.kind == "flag" else f"({sql})")


def without_point_zero(sql: str) -> str:
    """A table with blanks is often saved with 1.0 for 1."""
    return rf"regexp_replace({sql}, '^(-?[0-9]+)[.,]00?$', '\1')"
