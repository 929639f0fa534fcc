"""Topic labels, the contents, the segment chart, and pages that fill up."""

import io
import re

import pytest
from lxml.html import fromstring
from page_support import CAMPAIGN, FRAME, pages, report_of
from pptx import Presentation
from support import customers, experiment

from liftreport.formats.files import render
from liftreport.formats.html import Page
from liftreport.formats.typeset import load_weasyprint

YEAR = customers(7200).assign(day=lambda rows: [f"2026-{1 + row % 12:02}-01" for row in rows.index])
GATES = [{"metric": metric, "against": "baseline", "max_drop": 0.2} for metric in ("auc", "gain", "ks")]
FULL = {"scores": ["good", "weak"], "segments": ["region", "spend"], "campaign": CAMPAIGN, "value": "spend"}
REPORTS = {
    "plain": {},
    "full": FULL,
    "german on letter": FULL | {"locale": "de", "brand": {"paper": "Letter"}, "template": "technical", "bins": 20},
    "monthly": {"frame": YEAR, "date": "day", "gates": GATES, "segments": ["region"]},
    "experiment": {
        "frame": experiment(),
        "scores": ["uplift", "good"],
        "control": {"column": "group", "experiment": True, "aim": "more"},
    },
}


@pytest.mark.parametrize("name", REPORTS)
def test_page_1_fits_at_the_first_try_and_no_break_leaves_a_third_of_a_page_blank(name):
    html = Page(report_of(**REPORTS[name]).publication, pdf=True).html()
    *laid_out, _ = load_weasyprint().HTML(string=html).render().pages
    assert "front-end" in laid_out[0].anchors
    for page in laid_out:
        sheet = page._page_box
        ink = [box for box in sheet.children[0].descendants() if hasattr(box, "text") or box.element_tag == "img"]
        blank = sheet.content_box_y() + sheet.height - max(box.position_y + box.height for box in ink)
        assert blank < sheet.height / 3


def test_the_contents_give_the_page_of_each_topic():
    report = report_of(**FULL)
    topics = fromstring(render(report.publication, "html")).xpath("//nav//a/text()")
    texts = pages(report)
    assert {"Money", "Segments", "Models", "Appendix"} <= set(topics) and len(set(topics)) == len(topics)
    for topic in topics:
        number = int(re.search(rf"{topic} ?(\d+)", texts[0].partition("Inside")[2])[1])
        assert topic.upper().replace(" ", "") in texts[number - 1].replace(" ", "")


def test_the_contents_follow_a_template_and_link_to_its_sections(tmp_path):
    (tmp_path / "own.j2").write_text(
        '{% extends "standard" %}{% block money %}{% endblock %}{% block extra_sections %}'
        '<section id="next"><p class="topic">Q&amp;A</p><h2>Call first</h2><p>Then write.</p></section>{% endblock %}'
    )
    page = fromstring(render(report_of(**FULL, template=tmp_path / "own.j2").publication, "html"))
    links = {link.text: link.get("href") for link in page.xpath("//nav//a")}
    assert links["Q&A"] == "#next" and "Money" not in links
    assert all(len(page.xpath(f'//*[@id="{href[1:]}"]')) == 1 for href in links.values())
    assert not fromstring(render(report_of(template="executive").publication, "html")).xpath("//nav")


def test_the_segment_chart_shows_whom_the_list_reaches_on_pages_and_slides():
    frame = FRAME.assign(good=FRAME.good - (FRAME.region == "East"))
    report = report_of(frame, segments=["region"])
    (section,), total = report.document.sections["segments"], frame.groupby("region").y.sum()
    reached = frame.nlargest(300, "good").groupby("region").y.sum().reindex(total.index, fill_value=0)
    assert section.heading == f"The list reaches none of the {total['East']} positives in “East” (region)"
    for row in fromstring(render(report.publication, "html")).xpath('//section[@id="segments"]//tbody/tr'):
        name, (cell,) = row[0].text_content(), row.xpath('td[contains(@class, "reach")]')
        widths = [float(re.search(r"[\d.]+", style)[0]) for style in cell.xpath(".//i/@style")]
        assert cell.text_content() == f"{reached[name]} of {total[name]}"
        assert widths == pytest.approx([each[name] / total.max() * 100 for each in (total, reached)], abs=0.06)
    slides = Presentation(io.BytesIO(render(report.publication, "pptx"))).slides
    shapes = next(slide.shapes for slide in slides if slide.shapes.title.text == section.heading)
    assert section.charts[0].title in [shape.name for shape in shapes]
    assert "SEGMENTS" in [shape.text for shape in shapes if shape.has_text_frame]


def test_no_line_of_the_pdf_ends_in_the_minus_of_a_loss(tmp_path):
    words = " ".join(f"{'i' * (count % 7)} −$5,000" for count in range(100))
    (tmp_path / "own.j2").write_text(
        f'{{% extends "executive" %}}{{% block notes %}}<p>{words}</p>{{% endblock %}}', encoding="utf-8"
    )
    (page,) = pages(report_of(template=tmp_path / "own.j2"))
    assert page.count("−$5,000") == 100
