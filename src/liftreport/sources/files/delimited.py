"""Split a text file into rows of cells with Python's reader, and stop where its quotes leave the rows unclear."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TypeVar

from liftreport.base.errors import InputError
from liftreport.sources.cells.text import is_number
from liftreport.sources.files.formats import why_not_text
from liftreport.sources.files.grid import HEAD_ROWS
from liftreport.sources.files.ordinary_rows import text_at

SEPARATORS = ",;\t|"
MAX_LINE = 2_000_000

Result = TypeVar("Result")


class NotTextError(InputError):
    """The file is not text in the encoding given."""


class _QuoteError(InputError):
    """The quotes of a line do not pair up."""


class Delimited:
    backslashes = False
    """Whether a quote inside a cell has a backslash before it, as Spark and R write it."""

    def __init__(self, path: Path, encoding: str) -> None:
        self.path, self.name = path, path.name
        self.encoding = "utf-8-sig" if encoding == "utf-8" else encoding

    def first_lines(self) -> list[str]:
        """The lines in which a header is looked for."""
        lines = list(islice(self._lines(), HEAD_ROWS))
        if any("\0" in line for line in lines):
            raise self._not_text(" It holds NUL bytes.")
        return lines

    def split(self, lines: Iterable[str], separator: str, *, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
        """Each row, with the number of lines read so far."""
        csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        done = 0
        try:
            for row in reader:
                done = reader.line_num
                yield done, row
        except csv.Error as error:
            raise _QuoteError(f"line {done + 1:,} of {self.name} cannot be read ({error}). Check its quotes.") from None

    def rows(self, separator: str, skip: int = 0) -> Iterator[list[str]]:
        """The rows after `skip` lines. Stops at stray quotes."""
        first = 1
        for last, row in self.split(self._lines(), separator, strict=True):
            if last > first > skip and _swallows_rows(row, separator):
                raise _QuoteError(
                    f"a quote opens on line {first:,} of {self.name} and closes on line {last:,}, "
                    "which makes one cell of the rows between. Delete these stray quotes, or export the file "
                    "with its text in quotes."
                )
            if last > skip:
                yield row
            first = last + 1

    def in_either_quoting(self, read: Callable[[], Result]) -> Result:
        """What `read` makes of the rows. Backslashes are escapes only if the file can be read in no other way."""
        try:
            return read()
        except InputError:
            if not self.backslashes and any('\\"' in line for line in self._lines()):
                self.backslashes = True
                with suppress(_QuoteError):
                    return read()
            raise

    def _lines(self) -> Iterator[str]:
        try:
            with self.path.open(encoding=self.encoding, newline="") as file:
                yield from map(_without_backslashes, file) if self.backslashes else file
        except UnicodeError:
            raise self._not_text() from None
        except OSError as error:
            raise InputError(f"cannot read {self.name}: {error.strerror or error}.") from None

    def _not_text(self, sign: str = "") -> InputError:
        if message := why_not_text(self.path):
            return InputError(message)
        name = self.encoding.removesuffix("-sig").upper()
        remedy = "Save it as UTF-8, or set data.encoding (Excel on Windows writes cp1252 or utf-16)."
        return NotTextError(f"{self.name} is not {name} text.{sign} {remedy}", ("data", "encoding"))


def _without_backslashes(line: str) -> str:
    return re.sub(r'\\(["\\])', lambda found: '""' if found[1] == '"' else "\\", line) if '"' in line else line


def _swallows_rows(row: Sequence[str], separator: str) -> bool:
    r"""Whether a cell that spans lines is really several rows: as wide as this one, with numbers where it has them.

    >>> _swallows_rows(["1", 'Big deal\n2,size 27'], ","), _swallows_rows(["1", "Main St\nLeeds, UK"], ",")
    (True, False)
    """
    if all(cell.count(separator) < len(row) - 1 for cell in row):
        return False
    numeric = [position for position, cell in enumerate(row) if "\n" not in cell and is_number(cell)]

    def is_row(cells: list[str]) -> bool:
        return len(cells) == len(row) and all(is_number(text_at(cells, at) or "0") for at in numeric)

    for position, cell in enumerate(row):
        if len(lines := re.split(r"\r\n?|\n", cell)) > 1:
            pieces = [line.split(separator) for line in lines]
            pieces[0] = [*row[:position], *pieces[0]]
            pieces[-1] = [*pieces[-1], *row[position + 1 :]]
            if sum(map(is_row, pieces)) > 1:
                return True
    return False
