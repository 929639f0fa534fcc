"""One outline drives every format, and a user's parts take the place of ours."""

import io
import re

import openpyxl
import pytest
from page_support import CAMPAIGN, FRAME, pages, report_of
from pptx import Presentation
from support import cli, project

import liftreport
from liftreport.config import load_config
from liftreport.formats.files import render
from liftreport.formats.mail import mail_files
from liftreport.formats.names import HTML, TEXT
from liftreport.formats.template_files import own_parts
from liftreport.notes.catalogue import TEMPLATES
from liftreport.output.overwrite import inputs_of
from liftreport.write_run import appearance_of

TIDY = ["Groups", "Curve", "Intervals and paired tests"]
MAIL = {"from": "a@example.com", "to": "b@example.com"}


def made(template):
    """The report, its slides' titles, its workbook and its summary.md."""
    gates = [{"metric": "rows", "min": 9}]
    report = report_of(scores=["good", "weak"], campaign=CAMPAIGN, gates=gates, template=template)
    deck, book, markdown = (render(report.publication, kind) for kind in ("pptx", "xlsx", "md"))
    titles = [slide.shapes.title.text for slide in Presentation(io.BytesIO(deck)).slides]
    return report, titles, openpyxl.load_workbook(io.BytesIO(book)), markdown.decode()


def headings(markdown):
    return re.findall("^### (.*)", markdown.replace("\\$", "$"), re.M)


def test_executive_is_page_one_everywhere_but_keeps_tidy_tables_and_gates():
    report, titles, book, markdown = made("executive")
    document = report.document
    assert titles == [document.title, document.headline, document.decision.heading, "What to know"]
    assert book.sheetnames == ["Summary", *TIDY]
    assert headings(markdown) == [document.sections["gates"][0].heading, document.decision.heading, "What to know"]


def test_technical_adds_slides_and_sheets():
    _, titles, book, _ = made("technical")
    assert {"Method", "Provenance"} <= set(titles) & set(book.sheetnames)
    assert "Technical figures and terms" in set(book.sheetnames) - set(titles)


def test_dropped_added_and_moved_sections(tmp_path):
    (tmp_path / "own.j2").write_text(
        '{% extends "standard" %}{% block decision %}{% endblock %}{% block money %}{% endblock %}'
        '{% block gates %}{{ parts.sections("models") }}<section><h2>Next &amp; last</h2><p>=1+1 @all</p>'
        "<table><tr><th>Who<th>When<tr><td>Sales</table></section>{% endblock %}{% block models %}{% endblock %}"
        "{% block extra_notes %}<li><b>Call first.</b> Then write.</li>{% endblock %}"
    )
    report, titles, book, markdown = made(tmp_path / "own.j2")
    first = {name: report.document.sections[name][0].heading for name in ("gates", "models", "money", "bins")}
    assert titles.index(first["models"]) < titles.index("Next & last") < titles.index(first["bins"])
    assert not {first["gates"], first["money"], report.document.decision.heading} & set(titles)
    assert book.sheetnames[:6] == ["Summary", "Models compared", "Next & last", *TIDY] and "Money" not in book
    assert (book["Next & last"]["A2"].value, book["Next & last"]["A2"].data_type) == ("=1+1 @all", "s")
    assert headings(markdown) == [first["gates"], first["models"], "Next &amp; last", "What to know"]
    assert all(part in markdown for part in ("@<!-- -->all", "| Sales |  |", "- **Call first.** Then write."))
    assert "Next & last" in " ".join(pages(report))


def with_parts(folder, parts):
    (folder / "parts").mkdir(exist_ok=True)
    (folder / "own.j2").write_text('{% extends "standard" %}')
    for name, text in parts.items():
        (folder / "parts" / name).write_text(text)
    return project(folder, FRAME, template="own.j2", title="*A* <b>", email=MAIL)


def test_own_parts_take_the_place_of_ours(tmp_path):
    parts = {
        "macros.html.j2": '{% macro table(table, label="") %}<p>No table</p>{% endmacro %}',
        "report.css": '{% include "liftreport/parts/report.css" %}h1 { color: teal }',
        "summary.md.j2": "# {{ report.title }}",
        "email.txt.j2": "Hello {{ report.title }}",
    }
    publication = liftreport.run(with_parts(tmp_path, parts)).publication
    html = render(publication, "html").decode()
    assert "<table" not in html and all(part in html for part in ("No table", "color: teal", ".masthead {"))
    assert render(publication, "md") == rb"# \*A\* &lt;b&gt;"
    assert mail_files(publication)[TEXT] == b"Hello *A* <b>"


def test_every_built_in_part_can_be_overridden():
    assert set(own_parts(TEMPLATES / "own.j2")) == {f"parts/{part.name}" for part in (TEMPLATES / "parts").iterdir()}


def test_own_parts_are_inputs(tmp_path):
    before = appearance_of(load_config(with_parts(tmp_path, {"print.css": "a {}"})), [])
    config = load_config(with_parts(tmp_path, {"print.css": "b {}"}))
    assert tmp_path / "parts" / "print.css" in inputs_of(config)
    assert appearance_of(config, []) not in (before, None)


@pytest.mark.parametrize("line", ["{% if %}", "{{ 1 | nosuch }}"])
def test_check_reads_own_parts(tmp_path, line):
    config = with_parts(tmp_path, {"summary.md.j2": f"Fine\n{line}"})
    assert "parts/summary.md.j2:2" in cli("check", config, status=2).stderr


def test_an_email_template_leaves_the_plain_text_alone(tmp_path):
    (tmp_path / "mail.j2").write_text('{% extends "email" %}{% block decision %}{% endblock %}')
    report = liftreport.run(project(tmp_path, FRAME, email=MAIL | {"template": "mail.j2"}))
    files, heading = mail_files(report.publication), report.document.decision.heading.encode()
    assert heading in files[TEXT] and heading not in files[HTML]
