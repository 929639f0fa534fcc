"""The PDF and the HTML: what they show, and that users' text stays text."""

import csv
import hashlib
import io
import os
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from page_support import CAMPAIGN, FRAME, pages, report_of
from pypdf import PdfReader
from pypdf.generic import ArrayObject
from support import AWKWARD, project

import liftreport
from liftreport.formats.charts.draw import Drawing
from liftreport.formats.files import render
from liftreport.formats.html import Page
from liftreport.formats.theme import Theme, contrast_on_white
from liftreport.formats.typeset import load_weasyprint


def crowded(**settings):
    """Eight models with 40-character names, 40 segment values, money, and several warnings."""
    frame = FRAME.assign(
        shop=[f"A shop with quite a long name, number {i % 40}" for i in range(len(FRAME))], leak=FRAME.y + FRAME.good
    )
    scores = {
        f"Gradient boosted trees, tuned variant {i:02}": name for i, name in enumerate(["good", "leak", *["weak"] * 6])
    }
    gates = [{"metric": metric, "min": 0.99} for metric in ("auc", "gain", "ks")]
    return report_of(
        frame,
        scores,
        segments=["shop"],
        campaign=CAMPAIGN | {"budget": 100},
        gates=gates,
        title="A long title " * 9,
        **settings,
    )


def test_the_pdf_is_tagged_numbered_and_bookmarked():
    report = report_of(scores=["good", "weak"], segments=["region"], title="Churn", period="2026-09")
    pdf = PdfReader(io.BytesIO(render(report.publication, "pdf")))
    first = " ".join(pdf.pages[0].extract_text().split())
    assert report.headline in first and f"1 / {len(pdf.pages)}" in first and "AUC" not in first
    assert (pdf.metadata.title, pdf.root_object["/Lang"]) == ("Churn · September 2026", "en")
    assert "What was measured" in [entry.title for entry in pdf.outline]
    assert not any(page.images for page in pdf.pages)

    def figures(node):
        node = node.get_object()
        if isinstance(node, list):
            return [alt for child in node for alt in figures(child)]
        return (
            ([node["/Alt"]] if "/Alt" in node else figures(node.get("/K", ArrayObject())))
            if isinstance(node, dict)
            else []
        )

    assert report.document.chart.alt in figures(pdf.root_object["/StructTreeRoot"])


def test_a_long_table_repeats_its_header():
    assert sum("Score range" in page for page in pages(report_of(bins=100))) >= 3


@pytest.mark.parametrize(("locale", "paper"), [("en", "A4"), ("de", "Letter")])
def test_the_executive_report_is_always_one_page(locale, paper):
    assert len(pages(crowded(template="executive", locale=locale, brand={"paper": paper}))) == 1


def test_nothing_leaves_the_page_with_eight_long_names():
    content = Page(crowded(locale="de", value="spend").publication, pdf=True)
    document = load_weasyprint().HTML(string=content.html()).render()
    for page in document.pages:
        sheet = page._page_box
        edge = sheet.content_box_x() + sheet.width + 1
        assert not [
            box.text for box in sheet.descendants() if hasattr(box, "text") and box.position_x + box.width > edge
        ]


def test_the_technical_report_adds_method_and_provenance_but_no_secret(tmp_path):
    mail = {"from": "a@example.com", "smtp": {"host": "mail.example.com", "user": "u", "password": "hunter2"}}
    report = liftreport.run(project(tmp_path, FRAME, template="technical", segments=["region"], email=mail))
    text = render(report.publication, "html").decode()
    digest = hashlib.sha256((tmp_path / "data.csv").read_bytes()).hexdigest()
    assert all(
        part in text for part in (digest, "Good · region: North", "Jiang and Zhao", "(KS)", liftreport.__version__)
    )
    assert not any(part in text for part in ("hunter2", "mail.example.com", str(tmp_path), "C000001"))


def test_awkward_names_stay_text():
    frame = FRAME.assign(region=np.resize(AWKWARD, len(FRAME)))
    gates = [{"metric": "rows", "segment": {"region": name}, "min": 9999} for name in AWKWARD]
    report = report_of(
        frame, dict.fromkeys(AWKWARD, "good"), segments=["region"], title="Two\nlines\x07 </style>", gates=gates
    )
    pdf, html, markdown = (
        " ".join(pages(report)),
        render(report.publication, "html").decode(),
        render(report.publication, "md").decode(),
    )
    legend = [
        node.text
        for node in ElementTree.fromstring(
            Drawing(report.document.sections["models"][0].charts[0], Theme(report.look.brand), 505).svg()
        ).iter()
    ]
    cases = " ".join(
        case.get("name") for case in ElementTree.fromstring(render(report.publication, "junit")).iter("testcase")
    )
    assert all(name in pdf and name in legend and name in cases for name in AWKWARD) and "Two lines </style>" in pdf
    assert "<b>x</b>" not in html + markdown and html.count("</style>") == 1 and r"a\|b" in markdown
    cells = {row["segment_value"] for row in csv.DictReader(io.StringIO(render(report.publication, "csv").decode()))}
    assert cells == {"", *AWKWARD} - {"=1+1"} | {"'=1+1"}


def test_other_scripts_render_or_name_the_missing_font():
    assert "Ελλάδα" in " ".join(pages(report_of(title="Ελλάδα Україна", template="executive")))
    with pytest.raises(liftreport.InputError, match="no installed font has the characters"):
        pages(report_of(title="\U0010fffd", template="executive"))


def test_the_same_input_gives_the_same_bytes(tmp_path):
    config = project(tmp_path, FRAME, template="technical", campaign=CAMPAIGN)
    for seed in "12":
        environment = os.environ | {"SOURCE_DATE_EPOCH": "1790000000", "PYTHONHASHSEED": seed}
        subprocess.run(
            [sys.executable, "-m", "liftreport", "run", config, "--out", tmp_path / seed], env=environment, check=True
        )
    assert all(path.read_bytes() == (tmp_path / "2" / path.name).read_bytes() for path in (tmp_path / "1").iterdir())


def test_brand(tmp_path):
    from matplotlib import get_data_path
    from PIL import Image

    Image.new("RGB", (90, 30), "teal").save(tmp_path / "logo.png")
    font = f"{get_data_path()}/fonts/ttf/DejaVuSerif.ttf"
    brand = {
        "logo": tmp_path / "logo.png",
        "color": "#ffe600",
        "footer": 'Internal "only"',
        "paper": "Letter",
        "font": font,
    }
    report = report_of(brand=brand, template="executive")
    (page,) = PdfReader(io.BytesIO(render(report.publication, "pdf"))).pages
    assert len(page.images) == 1 and page.mediabox.width == 612 and 'Internal "only"' in page.extract_text()
    assert any("Brand" in each.get_object()["/BaseFont"] for each in page["/Resources"]["/Font"].values())
    theme = Theme(report.look.brand)
    assert (
        contrast_on_white(theme.ink) > 4.5 and f"stroke: {theme.accent}" in render(report.publication, "html").decode()
    )
    (tmp_path / "logo.png").write_text("not a picture")
    for broken, message in (
        ({"logo": tmp_path / "logo.png"}, "cannot read logo.png"),
        ({"font": "No Such Sans"}, "no font"),
    ):
        with pytest.raises(liftreport.InputError, match=message):
            render(report_of(brand=broken).publication, "html")


def test_a_pdf_needs_no_harfbuzz_subset_and_says_nothing_of_it(monkeypatch, caplog):
    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    assert "The top 20% of customers" in pages(report_of())[0] and not caplog.get_records("call")


def test_a_page_that_starts_within_a_section_repeats_its_heading():
    report = report_of(bins=60)
    heading, found = report.document.sections["bins"][0].heading, pages(report)
    assert [page.count(heading) for page in found[:3]] == [0, 1, 1]
