"""Write the list as CSV, Parquet or Excel, with ids as typed and text as text."""

import io
from pathlib import Path
from typing import Any

import duckdb

from liftreport.base.errors import InputError
from liftreport.base.files import now, staged
from liftreport.base.labels import FORMULA, as_cell
from liftreport.sources.cells.text import identifier, literal
from liftreport.sources.source import Frame

EXCEL_ROWS = 1_048_575


def write_list(listed: Frame, headers: dict[str, str], path: Path) -> None:
    """Write the columns that `headers` names, in rank order and in the format that the path ends in."""
    relation, kind = listed.to_native().order("rank"), path.suffix.lower()
    types = dict(zip(relation.columns, map(str, relation.types), strict=True))
    columns = []
    for name, header in headers.items():
        cell = identifier(name)
        if kind == ".csv" and types[name] == "VARCHAR":
            cell = f"CASE WHEN regexp_matches({cell}, {literal(FORMULA)}) THEN '''' || {cell} ELSE {cell} END"
        columns.append(f"{cell} AS {identifier(as_cell(header) if kind == '.csv' else header)}")
    relation = relation.project(", ".join(columns))
    with staged(path) as scratch:
        try:
            if kind == ".csv":
                relation.write_csv(str(scratch), header=True)
            elif kind == ".parquet":
                relation.write_parquet(str(scratch))
            else:
                scratch.write_bytes(_workbook(relation))
        except duckdb.IOException as error:
            raise OSError(str(error).rpartition(": ")[2].partition('"')[0]) from None


def _workbook(relation: Any) -> bytes:
    from xlsxwriter import Workbook

    rows = relation.limit(EXCEL_ROWS + 1).fetchall()
    if len(rows) > EXCEL_ROWS:
        raise InputError(f"a sheet holds at most {EXCEL_ROWS:,} rows. Write the list as .csv or .parquet.")
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": now()})
        sheet, bold = book.add_worksheet("List"), book.add_format({"bold": True})
        writers = {str: sheet.write_string, bool: sheet.write_boolean}
        for column, header in enumerate(relation.columns):
            sheet.write_string(0, column, header, bold)
            longest = max(len(str(cell)) for cell in [header, *(row[column] for row in rows[:200])])
            sheet.set_column(column, column, longest + 4)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if cell is not None:
                    writers.get(type(cell), sheet.write_number)(number, column, cell)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(rows), len(relation.columns) - 1)
    return file.getvalue()
