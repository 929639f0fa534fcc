"""How a sheet shows its cells, which calamine does not tell: number formats that make codes, and hidden rows."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from liftreport.base.errors import InputError

_PIECE = re.compile(r'([0#])|"([^"]*)"|\\(.)|[_*].|\[[^]]*]|(.)')
"""One piece of a number format: a digit, quoted text, an escaped character, spacing, a colour, or another character."""
_HIDDEN = re.compile(rb'hidden="(?:1|true)"')
_AS_XLSX = "Save it as .xlsx or CSV."


class CodeFormat(NamedTuple):
    """A number format that makes a code of a whole number."""

    template: str
    """For `str.format`, with a field for each digit."""
    places: int
    zeros: int
    """How many of the places show a leading zero."""

    def show(self, number: int) -> str:
        """The number as the sheet shows it. Digits fill their places from the right, and the first takes the rest."""
        digits = str(number).zfill(self.zeros).rjust(self.places)
        first = len(digits) - self.places + 1
        return self.template.format(*map(str.strip, [digits[:first], *digits[first:]])).strip()


class Display(NamedTuple):
    """Rows and columns count from 0."""

    codes: list[tuple[int, int, CodeFormat]]
    hidden_rows: set[int]


def _code_format(number_format: str) -> CodeFormat | None:
    """None for the format of a quantity or a date.

    >>> [_code_format(each).show(42) for each in ("00000", '"C-"000', "000-00", "K##0")]
    ['00042', 'C-042', '000-42', 'K42']
    >>> [_code_format(each) for each in ("0", "0.00", "#,##0", "00%", "yyyy", '"$"0')]
    [None, None, None, None, None, None]
    """
    pieces = _PIECE.findall(number_format.split(";")[0])
    template = "".join("{}" if digit else re.sub("([{}])", r"\1\1", "".join(text)) for digit, *text in pieces)
    places = [digit for digit, *_ in pieces if digit]
    is_code = places and (places.count("0") > 1 or template[0].isalpha())
    of_a_quantity = any(plain in set(".,%?@dmyhseDMYHSE") for *_, plain in pieces)
    return CodeFormat(template, len(places), places.count("0")) if is_code and not of_a_quantity else None


def read_display(path: Path, sheet: str) -> Display:
    """What the named sheet shows beyond its values. Stops where an older format may hide leading zeros."""
    if not zipfile.is_zipfile(path):
        formats = _xls_formats(path.read_bytes())
    else:
        with zipfile.ZipFile(path) as book:
            if "xl/workbook.xml" in book.namelist():
                return _xlsx_display(book, sheet)
            members = {"xl/styles.bin", "styles.xml", "content.xml"}.intersection(book.namelist())
            content = b"".join(map(book.read, members))
        if re.search(rb'number-rows-spanned="(?!1")', content):
            raise InputError(f"{path.name} has cells merged downwards, which are not read from .ods. {_AS_XLSX}")
        widths = re.findall(rb'<number:number [^>]*min-integer-digits="(\d\d?)"', content)
        formats = _xlsb_formats(content) if "xl/styles.bin" in members else ("0" * int(width) for width in widths)
    for each in formats:
        if (code := _code_format(each)) and code.zeros > 1:
            raise InputError(f"{path.name} has the number format {each}, whose leading zeros would be lost. {_AS_XLSX}")
    return Display([], set())


def _xls_formats(book: bytes) -> Iterator[str]:
    """A FORMAT record: its type, its size, the format's number and length, and whether the text is UTF-16."""
    for record in re.finditer(rb"\x1e\x04(.)\x00..(.)\x00([\x00\x01])", book, re.S):
        size, length, wide = (ord(group) for group in record.groups())
        if size == 5 + (length := 2 * length if wide else length):
            yield book[record.end() : record.end() + length].decode("utf-16-le" if wide else "latin-1", "replace")


def _xlsb_formats(styles: bytes) -> Iterator[str]:
    """A BrtFmt record: its type, its size, and the format's number and length."""
    for record in re.finditer(rb"\x2c(.)..(.)\x00\x00\x00", styles, re.S):
        size, length = (ord(group) for group in record.groups())
        if size == 6 + 2 * length:
            yield styles[record.end() : record.end() + 2 * length].decode("utf-16-le", "replace")


def _xlsx_display(book: zipfile.ZipFile, sheet: str) -> Display:
    styles, display = _code_styles(book), Display([], set())
    member = _sheet_member(book, sheet)
    if not styles and not _HIDDEN.search(book.read(member)):
        return display
    from xlsxwriter.utility import xl_cell_to_rowcol  # slow to import, and most sheets have no such cells

    with book.open(member) as xml:
        row = -1
        for _, element in ElementTree.iterparse(xml):
            if element.tag.rpartition("}")[2] != "row":
                continue
            row = int(element.get("r", row + 2)) - 1
            if element.get("hidden") in ("1", "true"):
                display.hidden_rows.add(row)
            column = -1
            for cell in element if styles else ():
                column = xl_cell_to_rowcol(cell.get("r"))[1] if cell.get("r") else column + 1
                if code := styles.get(cell.get("s", "0")):
                    display.codes.append((row, column, code))
            element.clear()
    return display


def _code_styles(book: zipfile.ZipFile) -> dict[str, CodeFormat]:
    """The cell styles whose number format makes a code, by the number with which cells refer to them."""
    if "xl/styles.xml" not in book.namelist():
        return {}
    styles = ElementTree.fromstring(book.read("xl/styles.xml"))
    formats = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
    used = (_code_format(formats.get(style.get("numFmtId"), "")) for style in styles.iterfind("{*}cellXfs/*"))
    return {str(number): code for number, code in enumerate(used) if code}


def _sheet_member(book: zipfile.ZipFile, sheet: str) -> str:
    """The name, inside the workbook, of the file that holds a sheet."""
    sheets = ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    entry = next(each for each in sheets if each.get("name") == sheet)
    link = next(value for name, value in entry.items() if name.endswith("}id"))
    links = ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
    target = next(each.get("Target", "") for each in links if each.get("Id") == link)
    return "xl/" + target.removeprefix("/").removeprefix("xl/")
