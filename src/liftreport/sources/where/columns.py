"""The columns that a condition tests. sqlglot is slow to import, so it waits until there is a condition."""

import re
from collections.abc import Callable
from functools import cached_property

from liftreport.base.labels import NO, YES
from liftreport.plan.columns import Kind, Want
from liftreport.sources.cells.columns import ColumnReader
from liftreport.sources.cells.dates import written_in_utc
from liftreport.sources.cells.text import is_dated, is_quantity
from liftreport.sources.source import WHERE

HOLDS: dict[str, Kind] = {"text": "text", "whole": "number", "real": "number", "boolean": "flag", "date": "timestamp"}
"""What a column of each stored type holds."""


def where_columns(where: str) -> dict[str, Want]:
    """The columns that a condition names."""
    from liftreport.sources.where.comparisons import Condition

    return {name: Want(name, "auto", WHERE) for name in Condition(where, ()).names}


class Tested:
    """What is known of a column in a condition: its type, or for text its first cells."""

    def __init__(self, name: str, reader: ColumnReader) -> None:
        self.name, self.reader = name, reader
        self.cell = reader.cell(Want(name, "text"))
        self.stored = self.cell.stored

    @property
    def first_cells(self) -> list[str]:
        return self.reader.first_cells(self.cell)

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

    @property
    def all_whole(self) -> bool:
        """Whether its numbers are whole, as ids are."""
        cells = self.first_cells
        long = any(re.fullmatch(r"-?\d{16,}", cell) for cell in cells)
        return long or not any(re.search(r"[.,]\d*[1-9]\d*(?!\d|e\+)", cell, re.I) or "%" in cell for cell in cells)

    @property
    def in_utc(self) -> bool:
        return self.cell.in_utc or written_in_utc(self.first_cells)

    def _most(self, test: Callable[[str], bool]) -> bool:
        passing = set(filter(test, set(self.first_cells)))
        return sum(cell in passing for cell in self.first_cells) > len(self.first_cells) / 2
