"""The workbook's sheet names, cell formats and print set-up."""

import re
from itertools import count
from typing import Any

from xlsxwriter import Workbook

from liftreport.base.labels import one_line
from liftreport.document.publication import Publication
from liftreport.formats.office import Styles
from liftreport.formats.theme import MUTED, TEXT
from liftreport.notes.amounts import AmountNumbers

SIZE = 10
NAME_LENGTH = 31
PAPERS = {"A4": 9, "Letter": 1}


def _cut(text: str, length: int) -> str:
    """Excel counts UTF-16 units."""
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * length else units[: 2 * length - 2].decode("utf-16-le", "ignore") + "…"


def sheet_name(wanted: str, taken: list[str]) -> str:
    """The nearest name that Excel allows.

    >>> sheet_name("Groups: A/B", []), sheet_name("groups", ["Groups"])
    ('Groups A B', 'groups (2)')
    """
    name = " ".join(re.sub(r"[][:*?/\\]", " ", one_line(wanted)).split()).strip("' ") or "_"
    used = {each.casefold() for each in (*taken, "History")}  # Excel keeps that one for itself
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (_cut(name, NAME_LENGTH - len(ending)) + ending for ending in endings)
    return next(each for each in names if each.casefold() not in used)


def _footer(text: str) -> str:
    """An ampersand starts a code. XlsxWriter finds codes even after a doubled one, unless something parts them."""
    text = _cut(one_line(text), 66 if "&" in text else 200).replace("&", "&&")
    style = f"&8&K{MUTED.lstrip('#').upper()}"
    return f"&L{style}{re.sub(r'&(?=[G[])', '&' + chr(0x200B), text)}&R{style}&P / &N"


def _decimals(count: int) -> str:
    return ("#,##0." + "0" * count).rstrip(".")


def _signed(form: str) -> str:
    return f"+{form};-{form};{form}"


class Book:
    def __init__(self, publication: Publication, file: Any) -> None:
        self.publication, self.styles = publication, Styles(publication)
        font = {"font_name": self.styles.font, "font_size": SIZE}
        self.workbook = Workbook(file, {"in_memory": True, "default_format_properties": font})
        numbers = publication.voice.numbers
        before, _, after = (f'"{part}"' if part else "" for part in numbers.price(7).partition("7"))
        self._currency = before, after
        share = "0.0" + "0" * numbers.rate_decimals + "%"
        points, count = _signed(share.rstrip("%")), _decimals(numbers.count_decimals)
        self.in_points = {"points", "effect"}
        """The formats whose values are written times 100."""
        self._forms = {
            "whole": "#,##0",
            "count": count,
            "outcomes": count,
            "change": _signed(count),
            "number": "0.000",
            "signed": _signed("0.000"),
            "points": points,
            "effect": points,
            "rate": share,
            "fine": share,
            "fine_rate": share,
            "percent": "0.0%",
            "depth": "0.0%",
            "times": '0.00"×"',
            "lift": '0.00"×"',
        }
        if isinstance(numbers, AmountNumbers):
            unit = self._currency if numbers.is_money else ("", "")
            total, mean = (_decimals(each).join(unit) for each in (numbers.outcome_decimals, numbers.rate_decimals))
            self._forms |= {"outcomes": total, "change": _signed(total), "points": _signed("0.0"), "fine": "0.0%"}
            self._forms |= {"rate": mean, "fine_rate": mean, "effect": _signed(mean)}
            self.in_points.remove("effect")

    def format(self, **properties: Any) -> Any:
        """A cell format. XlsxWriter stores equal ones once."""
        given = {name: value for name, value in properties.items() if value}
        return self.workbook.add_format({"font_color": TEXT, "valign": "vcenter"} | given)

    def number_format(self, form: str, value: float) -> str:
        """Excel's code for one of our number formats."""
        if form in ("money", "cost", "price"):
            return ("#,##0.00" if 0 < abs(value) < 10 else "#,##0").join(self._currency)
        if form == "score":
            return "0.000E+00" if 0 < abs(value) < 1e-4 or abs(value) >= 1e9 else "#,##0.0000"
        return self._forms.get(form, "General")

    def add_sheet(self, name: str) -> Any:
        """An empty sheet, set up for printing."""
        sheet = self.workbook.add_worksheet(sheet_name(name, list(self.workbook.sheetnames)))
        sheet.hide_gridlines(2)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        sheet.set_paper(PAPERS[self.publication.look.brand.paper])
        sheet.set_margins(0.6, 0.6, 0.6, 0.75)
        sheet.fit_to_pages(1, 0)
        sheet.set_footer(_footer(self.publication.document.footer))
        return sheet
