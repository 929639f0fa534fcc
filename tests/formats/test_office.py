"""The workbook and the deck, read back with other libraries and opened in LibreOffice."""

import io
import re
import shutil
import subprocess
import zipfile
from itertools import combinations

import numpy as np
import openpyxl
import pytest
from PIL import Image
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE, PP_PLACEHOLDER
from pypdf import PdfReader
from support import AWKWARD, cli, customers, project

import liftreport
from liftreport.base.errors import InputError
from liftreport.formats.files import render
from liftreport.formats.workbook.book import sheet_name

NAMES = [*AWKWARD, "<r>x</r>", "http://example.com", "007", "@SUM(A1)", "{=1+1}", "R&G"]
CAMPAIGN = {"kind": "retention", "currency": "EUR", "contact_cost": 4, "value_each": 600, "success_rate": "25%"}
MODELS = {"Good": "good", "Weak": "weak"}


def small(**settings):
    return liftreport.evaluate(customers(600), outcome="y", scores="good", **settings)


def usual_report():
    gates = [{"metric": "gain", "min": "30%"}, {"metric": "rows", "min": 100}]
    return liftreport.evaluate(
        customers(), outcome="y", scores=MODELS, segments="region", campaign=CAMPAIGN, gates=gates
    )


def extreme_report(**settings):
    """Eight long names, 100 bins, twelve awkward values, failed gates, a trend and a control group."""
    frame, random = customers(9000), np.random.default_rng(1)
    models = {"=1+1": "good"}
    for number in range(7):
        frame[f"s{number}"] = frame.good + random.normal(0, 0.05 * number + 0.01, len(frame))
        models[f"Gradient boosting with Wide Windows no {number}"] = f"s{number}"
    frame["=kind"] = random.choice(NAMES, len(frame))
    frame["day"] = random.choice(["2026-07-01", "2026-08-01", "2026-09-01"], len(frame))
    frame["arm"] = random.choice(["contact", "holdout"], len(frame))
    defaults = {
        "title": "=Churn\n<b>report</b>",
        "bins": 100,
        "segments": ["=kind"],
        "date": "day",
        "value": "spend",
        "control": {"column": "arm"},
        "campaign": CAMPAIGN,
        "gates": [{"metric": metric, "model": name, "min": 0.9} for name in models for metric in ("auc", "gain")],
        "brand": {"footer": "R&G &P <confidential>"},
    }
    return liftreport.evaluate(frame, outcome="y", scores=models, **defaults | settings)


class Made:
    def __init__(self, report):
        self.report, self.xlsx, self.pptx = (
            report,
            render(report.publication, "xlsx"),
            render(report.publication, "pptx"),
        )
        self.book, self.deck = openpyxl.load_workbook(io.BytesIO(self.xlsx)), Presentation(io.BytesIO(self.pptx))

    def records(self, sheet):
        """The rows of a sheet's filtered table, as cells by header."""
        header, *rows = self.book[sheet][self.book[sheet].auto_filter.ref]
        return [{name.value: cell for name, cell in zip(header, row, strict=True)} for row in rows]

    def tables(self, heading):
        """The rows of the tables on the slides with this heading, without their headers."""
        return [
            [cell.text for cell in row.cells]
            for slide in self.deck.slides
            if slide.shapes.title.text.startswith(heading)
            for shape in slide.shapes
            if shape.has_table
            for row in list(shape.table.rows)[1:]
        ]


@pytest.fixture(scope="module")
def usual():
    return Made(usual_report())


@pytest.fixture(scope="module")
def extreme():
    return Made(extreme_report())


def values(sheet):
    return [value for row in sheet.values for value in row if value is not None]


def test_the_summary_says_what_page_one_says(usual):
    document, found = usual.report.document, values(usual.book.worksheets[0])
    wanted = [document.label, document.badge, document.headline, document.summary]
    wanted += [tile.value for tile in document.figures] + [note.text for note in document.notes]
    assert set(wanted) <= set(found)
    net = next(
        cell
        for row in usual.book.worksheets[0]
        for cell in row
        if cell.value == pytest.approx(usual.report.campaign.plan.net, rel=1e-14)
    )
    assert net.number_format == '"€"#,##0'


def test_bins_are_the_unrounded_results(usual):
    rows, expected = usual.records("Groups"), usual.report.bin_rows()
    assert [row["Model"].value for row in rows] == [row["model"] for row in expected]
    assert [row["Segment value"].value for row in rows] == [row["segment_value"] or "All customers" for row in expected]
    for header, name in {
        "Customers": "rows",
        "Rate": "rate",
        "Lift so far": "lift",
        "Mean score": "score_mean",
    }.items():
        assert [row[header].value for row in rows] == pytest.approx([row[name] for row in expected], rel=1e-14)
    assert (rows[0]["Rate"].number_format, rows[0]["Lift so far"].number_format) == ("0.0%", '0.00"×"')
    assert usual.book["Groups"].freeze_panes == "D2"


def test_intervals_have_their_own_columns(usual):
    items = [item for item in usual.report.evaluations if item.segment]
    for row, item in zip(usual.records("Segments"), items, strict=True):
        found = [row[name].value for name in ("AUC", "AUC: low", "AUC: high")]
        assert found == pytest.approx([item.auc.value, item.auc.low, item.auc.high])
    gap, weak = usual.report.comparison("Weak", "gain").difference, usual.records("Models compared")[1]
    assert weak["Difference in points"].value == pytest.approx(gap.value * 100)
    assert weak["Difference in points: low"].value == pytest.approx(gap.low * 100)


def test_the_curve_passes_through_the_plan(usual):
    rows = usual.records("Curve")
    assert len(rows) == 200
    assert rows[19]["Positives reached so far (gain)"].value == pytest.approx(usual.report.lead.top.gain.value)
    assert rows[19]["Net return"].value == pytest.approx(usual.report.campaign.plan.net)
    assert rows[119]["Net return"].value is None


def test_a_gate_has_the_format_of_its_limit(usual):
    assert [row["Measured"].number_format for row in usual.records("Checks")] == ["0.0%", "#,##0"]


def test_the_trend_has_every_model_and_period(extreme):
    found = [(row["Model"].value, row["Period"].value) for row in extreme.records("Trend")]
    assert found == [(point.model, point.period) for point in extreme.report.trend]
    assert len(found) == 24


def test_awkward_names_stay_text(extreme):
    cells = [cell for sheet in extreme.book for row in sheet for cell in row]
    assert not [cell for cell in cells if cell.data_type == "f" or cell.hyperlink]
    assert {row["Segment value"].value for row in extreme.records("Segments")} == set(NAMES)
    (section,) = extreme.report.document.sections["segments"]
    assert {row[0] for row in extreme.tables(section.heading)} == set(NAMES)
    assert extreme.deck.slides[0].shapes.title.text == "=Churn <b>report</b>"


@pytest.mark.parametrize(
    ("wanted", "name"),
    [
        ("a/b: [c]*?\\", "a b c"),
        ("'quoted'", "quoted"),
        ("history", "history (2)"),
        ("SUMMARY", "SUMMARY (2)"),
        ("x" * 40, "x" * 30 + "…"),
        ("😀" * 20, "😀" * 15 + "…"),
        ("???", "_"),
    ],
)
def test_sheet_names_are_valid_and_unique(wanted, name):
    assert sheet_name(wanted, ["Summary"]) == name


def test_slides_are_titled_with_findings(usual):
    document, slides = usual.report.document, list(usual.deck.slides)
    titles = [slide.shapes.title.text for slide in slides]
    assert titles[:3] == [document.title, document.headline, document.decision.heading]
    assert {document.sections[name][0].heading for name in ("gates", "bins", "money", "models")} <= set(titles)
    assert len(slides) <= 15
    assert usual.deck.slide_width * 9 == usual.deck.slide_height * 16
    for slide in slides[1:]:
        kinds = {shape.placeholder_format.type: shape for shape in slide.placeholders}
        assert kinds[PP_PLACEHOLDER.FOOTER].text == document.footer
        assert kinds[PP_PLACEHOLDER.SLIDE_NUMBER].element.xpath(".//a:fld[@type='slidenum']")


def test_charts_are_sharp_and_have_alt_text(usual):
    pictures = [s for slide in usual.deck.slides for s in slide.shapes if s.shape_type == MSO_SHAPE_TYPE.PICTURE]
    assert pictures[0].element.nvPicPr.cNvPr.get("descr") == usual.report.document.chart.alt
    for picture in pictures:
        width, height = picture.image.size
        assert width >= 2 * picture.width.pt
        assert width / height == pytest.approx(picture.width / picture.height, rel=0.01)


@pytest.mark.parametrize("name", ["gates", "bins", "effect", "models"])
def test_long_tables_continue_and_lose_no_row(extreme, name):
    section = extreme.report.document.sections[name][0]
    expected = [[f"{c.text} {c.note}".rstrip() for c in row.cells] for row in section.tables[0].rows]
    assert extreme.tables(section.heading) == expected


def test_shapes_stay_on_the_slide_and_apart(extreme):
    for slide in extreme.deck.slides:
        boxes = [(s.left, s.top, s.left + s.width, s.top + s.height) for s in slide.shapes]
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= extreme.deck.slide_width and 0 <= top < bottom <= extreme.deck.slide_height
        for a, b in combinations(boxes, 2):
            assert min(a[2], b[2]) - max(a[0], b[0]) < 10 or min(a[3], b[3]) - max(a[1], b[1]) < 10


def test_the_brand_reaches_the_master_and_an_svg_logo_needs_a_png(tmp_path):
    (tmp_path / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="30" height="10"/>')
    report = small(brand={"logo": str(tmp_path / "logo.svg"), "color": "#7a1f5c", "font": "DejaVu Serif"})
    with pytest.raises(InputError, match="Save a copy as logo.png"):
        render(report.publication, "pptx")
    Image.new("RGB", (300, 100), "red").save(tmp_path / "logo.png")
    made = Made(report)
    (logo,) = [shape for shape in made.deck.slide_master.shapes if shape.shape_type == MSO_SHAPE_TYPE.PICTURE]
    assert logo.width / logo.height == pytest.approx(3)
    theme = zipfile.ZipFile(io.BytesIO(made.pptx)).read("ppt/theme/theme1.xml").decode()
    assert '<a:accent1><a:srgbClr val="7A1F5C"/>' in theme and '<a:latin typeface="DejaVu Serif"' in theme
    header = made.book["Groups"]["A1"]
    assert (header.font.name, header.fill.fgColor.rgb) == ("DejaVu Serif", "FF7A1F5C")


def test_every_id_in_the_deck_is_in_range_and_unique(tmp_path):
    Image.new("RGB", (90, 30), "teal").save(tmp_path / "logo.png")
    deck = zipfile.ZipFile(io.BytesIO(render(small(brand={"logo": tmp_path / "logo.png"}).publication, "pptx")))
    parts = [deck.read(name).decode() for name in deck.namelist() if name.endswith(".xml")]

    def ids(element, text):
        found = [int(number) for number in re.findall(rf'<p:(?:{element}) [^>]*?(?<!:)\bid="(\d+)"', text)]
        assert len(found) == len(set(found))
        return found

    shapes = [number for part in parts for number in ids("cNvPr", part)]
    masters_and_layouts, slides = ids("sldMasterId|sldLayoutId", "".join(parts)), ids("sldId", "".join(parts))
    assert min(shapes) >= 1 and max(shapes) < 2**31
    assert len(masters_and_layouts) == 4 and all(2**31 <= number < 2**32 for number in masters_and_layouts)
    assert min(slides) >= 256 and max(slides) < 2**31


def test_same_input_same_bytes_and_no_person(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    config = project(tmp_path, customers(600))
    runs = []
    for _ in range(2):
        cli("run", config, "--format", "xlsx,pptx")
        runs.append([(tmp_path / "report" / f"report.{kind}").read_bytes() for kind in ("xlsx", "pptx")])
    assert runs[0] == runs[1]
    xlsx, pptx = map(io.BytesIO, runs[0])
    assert {item.date_time[0] for file in (xlsx, pptx) for item in zipfile.ZipFile(file).infolist()} == {1980}
    book, deck = openpyxl.load_workbook(xlsx).properties, Presentation(pptx).core_properties
    assert not any([book.creator, book.lastModifiedBy, deck.author, deck.last_modified_by])
    assert {f"{day:%F}" for day in (book.created, book.modified, deck.created, deck.modified)} == {"2023-11-14"}


def test_libreoffice_opens_both(usual, tmp_path):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    (tmp_path / "book.xlsx").write_bytes(usual.xlsx)
    (tmp_path / "deck.pptx").write_bytes(usual.pptx)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "book.xlsx", "deck.pptx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=180)
    book, deck = ([page.extract_text() for page in PdfReader(tmp_path / f"{n}.pdf").pages] for n in ("book", "deck"))
    assert len(deck) == len(usual.deck.slides)
    headline = usual.report.headline.replace(" ", "")
    assert headline in "".join(book[0].split()) and headline in "".join(deck[1].split())
    assert "###" not in "".join(book)
