"""CSV and TSV. DuckDB reads a clean file; Python's reader takes over for one that is not."""

import io
import re
from collections.abc import Sequence
from pathlib import Path

import duckdb

from liftreport.base.errors import InputError
from liftreport.config.inputs import Data
from liftreport.sources.cells.cell import SqlCell
from liftreport.sources.cells.part import Part, Request, Scan, path_list, scan_arrays
from liftreport.sources.cells.text import literal
from liftreport.sources.files.delimited import SEPARATORS, Delimited
from liftreport.sources.files.grid import HEAD_ROWS, TAIL_ROWS, RawTable
from liftreport.sources.files.header import check_header, find_header

_QUOTED_NAMES = re.compile(r'"[^"]*"( "[^"]*")+\s*')
"""A header as R's write.table writes it by default, with spaces between the cells."""
_ALL_BUT_QUOTES_AND_LINE_ENDS = bytes(byte for byte in range(256) if byte not in b'"\r\n')


class TextFile(Part):
    """One file of delimited text. `constants` holds the columns that its folders name."""

    untyped = True
    whole_rows = False

    def __init__(self, path: Path, data: Data, expected: Sequence[str], constants: dict[str, str]) -> None:
        self.path, self.name, self.id_column = path, path.name, data.id
        self.text = Delimited(path, data.encoding)
        lines = self.text.first_lines()
        above, below = self._find_table(lines, expected)
        check_header(above, self.header, below, expected, self.name)
        self.constants = {name: value for name, value in constants.items() if name not in self.header}
        self.columns = [*self.header, *self.constants]
        plain_top = self.skip == len(above) + 1 and '"' not in "".join(lines[: len(above)])
        self.spaced = f"{self.separator} " in lines[self.skip - 1]
        padded = f'{self.separator} "' in "".join(lines)
        utf8 = self.text.encoding == "utf-8-sig"
        self.clean = utf8 and plain_top and not padded and not self._needs_care(lines, below)
        self.unchecked_quotes = self.clean and _may_span_lines(path)

    def _find_table(self, lines: list[str], expected: Sequence[str]) -> tuple[list[list[str]], list[list[str]]]:
        """Settle the separator, the header and the number of lines to skip. Returns the rows above and below."""
        separators = " " if lines and _QUOTED_NAMES.fullmatch(lines[0]) else SEPARATORS
        heads = {separator: list(self.text.split(lines, separator)) for separator in separators}
        found = {separator: find_header([row for _, row in head], expected) for separator, head in heads.items()}
        headers = {separator: header for separator, header in found.items() if header}
        if separators[0] not in headers:
            raise InputError(f"{self.name} is empty.")
        self.separator = max(headers, key=lambda separator: (headers[separator].matches, headers[separator].shape))
        head, line = heads[self.separator], headers[self.separator].line
        self.skip, self.header = head[line]
        below = [row for _, row in head[line + 1 :] if row]
        if line == 0 and self._has_row_names(lines, below):
            self.header = ["", *self.header]
        return [row for _, row in head[:line]], below

    def _has_row_names(self, lines: list[str], rows: list[list[str]]) -> bool:
        """Whether each row starts with a name of its own that the header has no cell for, as R writes tables."""
        if {len(row) for row in rows} != {len(self.header) + 1} or not any(row[-1].strip() for row in rows):
            return False
        names = [row[0] for row in rows]
        if len(set(names)) < len(names):
            return False
        numbered = all(map(str.isdigit, names))
        in_quotes = all(line.startswith('"') for line in lines if line.strip())
        if self.separator != ",":
            return numbered or in_quotes
        # The extra cell could come of a decimal comma instead.
        return in_quotes and (numbered or any(re.fullmatch(r"-?\d+\.\d+", cell) for row in rows for cell in row))

    def _needs_care(self, lines: list[str], head: list[list[str]]) -> bool:
        """Whether either end of the file shows a sign of totals or a footer."""
        table = RawTable(lambda: head, self.header, self.name, self.id_column)
        if len(lines) < HEAD_ROWS:
            return table.needs_care([], head)
        with self.path.open("rb") as file:
            file.seek(max(file.seek(0, io.SEEK_END) - 2 * len("".join(lines).encode()), 0))
            _cut, *last = io.StringIO(file.read().decode(errors="replace"), newline="")
        last = last[-TAIL_ROWS:]
        if len(odd := [index for index, line in enumerate(last) if line.count('"') % 2]) % 2:
            last = last[odd[0] + 1 :] or last  # the lines before end a quoted cell that began earlier
        return table.needs_care(head, [row for _, row in self.text.split(last, self.separator)])

    def look_closer(self) -> bool:
        changed = self.clean and not self.whole_rows
        self.whole_rows = True
        return changed

    def retry(self) -> bool:
        was_clean, self.clean = self.clean, False
        return was_clean

    def open(self, db: duckdb.DuckDBPyConnection, requests: Sequence[Request]) -> Scan:
        if self.clean and self.unchecked_quotes:
            self.clean, self.unchecked_quotes = not self._may_swallow_rows(db), False
        width = len(self.header)
        stored = sorted({request.position for request in requests if request.position < width}) or [0]
        sql = self._direct() if self.clean else self.text.in_either_quoting(lambda: self._through_python(db, stored))
        names = {position: f"c{position if self.clean else index}" for index, position in enumerate(stored)}
        if self.spaced:
            names = {position: f"nullif(ltrim({name}, ' '), '')" for position, name in names.items()}
        names |= {width + index: literal(value) for index, value in enumerate(self.constants.values())}
        return Scan(sql, [SqlCell(names[request.position], "VARCHAR") for request in requests])

    def _may_swallow_rows(self, db: duckdb.DuckDBPyConnection) -> bool:
        """Whether a cell spans lines and holds a row's worth of separators, which calls for Python's reader."""
        tests = [
            f"CASE WHEN contains(c{i}, chr(10)) OR contains(c{i}, chr(13)) "
            f"THEN len(string_split(c{i}, {literal(self.separator)})) >= {len(self.header)} END"
            for i in range(len(self.header))
        ]
        try:
            return bool(db.sql(f"SELECT 1 FROM {self._direct()} WHERE {' OR '.join(tests)} LIMIT 1").fetchall())
        except duckdb.InvalidInputException:
            return True

    def _direct(self) -> str:
        """Every column as text, so that nothing is retyped from a sample."""
        columns = ", ".join(f"'c{index}': 'VARCHAR'" for index in range(len(self.header)))
        sql = (
            f"read_csv({path_list([self.path])}, auto_detect = false, header = false, "
            f"""skip = {self.skip}, delim = {literal(self.separator)}, quote = '"', escape = '"', """
            f"hive_partitioning = false, columns = {{{columns}}})"
        )
        if not self.whole_rows:
            return sql
        cells = {f"coalesce(trim(c{i}), '')": name.strip() for i, name in enumerate(self.header)}
        empty = " AND ".join(f"{cell} = ''" for cell in cells)
        header = " AND ".join(f"{cell} = {literal(name)}" for cell, name in cells.items())
        return f"(FROM {sql} WHERE NOT ({empty} OR {header}))"

    def _through_python(self, db: duckdb.DuckDBPyConnection, positions: list[int]) -> str:
        table = RawTable(lambda: self.text.rows(self.separator, self.skip), self.header, self.name, self.id_column)
        arrays = table.read_body([(position, str) for position in positions])
        self.totals_rows = table.skipped
        return scan_arrays(db, arrays).sql


def _may_span_lines(path: Path) -> bool:
    """Whether any line of a UTF-8 file has an odd number of quotes. If none has, no cell spans lines."""
    with path.open("rb") as file:
        while block := file.read(1 << 16):
            marks = (block + file.readline()).translate(None, _ALL_BUT_QUOTES_AND_LINE_ENDS) if b'"' in block else b""
            if b'"' in marks.replace(b'""', b""):
                return True
    return False
