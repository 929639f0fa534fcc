"""What `send` would mail is what the config says today: the right rows, the right files, and nothing stale."""

import io
import json
import shutil
import subprocess
import sys

import openpyxl
import pytest
from mail_support import parse
from PIL import Image
from support import cli, customers, project

import liftreport
from liftreport.config import load_config
from liftreport.config.selection import changed_settings
from liftreport.deliver import message

FRAME = customers(600)
EMAIL = {"from": "analytics@example.com", "to": "all@example.com", "attach": ["csv"]}
NORTH = {"name": "team", "only": {"region": "North"}, "to": "north@example.com"}


def write(folder, **settings):
    """Attaches the CSV, which is quick to make."""
    usual = {"email": EMAIL, "editions": [NORTH], "data": {"where": "spend > 10"}, "formats": ["csv"]}
    return project(folder, FRAME, **usual | settings)


def sets(settings):
    return [f"--set={each}" for each in settings]


def preview(config, *settings, status=0):
    return cli("send", config, "--dry-run", *sets(settings), status=status).output


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    cli("run", config := write(tmp_path_factory.mktemp("rows")))
    return config.parent


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built, tmp_path / "copy")


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        ({"editions": [NORTH | {"only": {"region": "South"}, "to": "south@example.com"}]}, "only"),
        ({"editions": [NORTH | {"only": {"region": "North", "y": "1"}}]}, "only"),
        ({"data": {"where": "spend > 50"}}, "data.where"),
        ({"data": {}}, "data.where"),
        ({"data": {"where": "spend > 10", "path": "south.csv"}}, "data.path"),
        ({"data": {"where": "spend > 10", "sheet": "South"}}, "data.sheet"),
    ],
)
def test_other_rows_need_another_run(folder, edit, named):
    output = preview(write(folder, **edit), status=2)
    assert f"another `{named}`" in output and "Run `liftreport run` again" in output
    assert not list(folder.rglob("*.eml"))


def test_other_addresses_or_another_spelling_need_none(folder):
    team = NORTH | {"only": {"region": ["North"]}, "to": "new@example.com"}
    other = {"name": "unsent", "only": {"region": "East"}}
    config = write(folder, editions=[other, team], email=EMAIL | {"smtp": {"host": "127.0.0.1"}})
    assert "for new@example.com" in preview(config)


@pytest.mark.parametrize(
    ("settings", "status"),
    [
        (["top=10%", "data.path=september.csv"], 0),
        (["editions[0].only.region=South"], 2),
        (["data.where=spend > 0"], 2),
        (["data.where="], 2),
        (["data.path=september.csv", "email.to=other@example.com"], 2),
    ],
)
def test_a_plain_send_after_a_run_with_set(tmp_path, settings, status):
    config = write(tmp_path)
    shutil.copy(tmp_path / "data.csv", tmp_path / "september.csv")
    cli("run", config, *sets(settings))
    preview(config, status=status)
    preview(config, *settings)
    preview(config, *settings, "data.path=south.csv", status=2)


def test_a_run_that_only_narrows_the_rows_can_be_sent(tmp_path):
    config = write(tmp_path, data={}, editions=[])
    cli("run", config, "--set", "data.where=spend > 10")
    assert "for all@example.com" in preview(config)


def test_variables_count_where_they_are_set(tmp_path, monkeypatch):
    config = write(tmp_path, editions=[NORTH | {"only": {"region": "${REGION}"}}])
    monkeypatch.setenv("REGION", "North")
    liftreport.run(config, out=tmp_path / "report")
    preview(config)
    monkeypatch.setenv("REGION", "South")
    assert "another `only`" in preview(config, status=2)
    monkeypatch.delenv("REGION")
    preview(config)


def test_a_database_counts_but_not_its_password(tmp_path):
    def naming(url):
        return load_config(write(tmp_path, data={"path": None, "url": url, "table": "scored"})).places.selections[None]

    recorded = naming("postgresql://reader:first@127.0.0.1/north")
    for url, changed in (("reader:second@127.0.0.1/north", []), ("reader:first@127.0.0.1/south", ["data.url"])):
        assert changed_settings(naming(f"postgresql://{url}"), recorded) == changed


def test_a_manifest_that_names_no_rows_needs_another_run(folder):
    path = folder / "report" / "manifest.json"
    manifest = json.loads(path.read_text())
    del manifest["gated"], manifest["appearance"]
    for entry in manifest["reports"]:
        del entry["selection"]
    path.write_text(json.dumps(manifest))
    assert "did not record which rows" in preview(folder / "config.yaml", status=2)
    cli("run", folder / "config.yaml")
    preview(folder / "config.yaml")


def test_a_run_removes_the_last_previews(folder):
    preview(folder / "config.yaml")
    cli("run", folder / "config.yaml", "--set", "editions=")
    assert sorted(path.name for path in (folder / "report").iterdir()) == ["bins.csv", "email", "manifest.json"]


@pytest.fixture(scope="module")
def branded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("branded")
    Image.new("RGB", (60, 20), "teal").save(folder / "logo.png")
    (folder / "own.j2").write_text('{% extends "executive" %}{% block chart %}{% include "part.j2" %}{% endblock %}')
    (folder / "part.j2").write_text("One")
    (folder / "words.yaml").write_text("email.attached: One")
    settings = {"brand": {"logo": "logo.png", "footer": "One"}, "template": "own.j2", "messages": "words.yaml"}
    cli("run", project(folder, FRAME, email={"from": "a@example.com", "to": "b@example.com"}, **settings))
    return folder


@pytest.mark.parametrize("change", ["address", "footer", "locale", "logo.png", "part.j2", "words.yaml", "version"])
def test_a_pdf_outlives_a_run_without_one_only_if_it_would_look_the_same(branded, tmp_path, monkeypatch, change):
    config = shutil.copytree(branded, tmp_path / "copy") / "config.yaml"
    settings = {"address": ["email.to=c@example.com"], "footer": ["brand.footer=Two"], "locale": ["locale=en_GB"]}
    if change == "logo.png":
        Image.new("RGB", (60, 20), "navy").save(config.with_name(change))
    elif change == "version":
        monkeypatch.setattr("liftreport.write_run.__version__", "99")
    elif change not in settings:
        config.with_name(change).write_text("email.attached: Two")
    cli("run", config, "--format", "json", *sets(settings.get(change, [])))
    assert (config.parent / "report/report.pdf").exists() == (change == "address")
    preview(config, status=0 if change == "address" else 2)


def test_each_edition_gets_its_own_attachments_within_one_limit(tmp_path, monkeypatch):
    config = write(tmp_path, email=EMAIL | {"attach": "pdf, xlsx"}, formats=None, title="Churn", template="executive")
    cli("run", config)
    preview(config)
    for folder, stem in ((tmp_path / "report", "Churn"), (tmp_path / "report/team", "Churn_team")):
        pdf, workbook = parse((folder / "report.eml").read_bytes()).iter_attachments()
        assert (pdf.get_filename(), workbook.get_filename()) == (f"{stem}.pdf", f"{stem}.xlsx")
        assert pdf.get_content() == (folder / "report.pdf").read_bytes()
        assert workbook.get_content() == (folder / "report.xlsx").read_bytes()
        assert workbook.get_content_type().endswith("spreadsheetml.sheet")
        assert openpyxl.load_workbook(io.BytesIO(workbook.get_content())).sheetnames
    assert "no email with report.pptx" in preview(config, "email.attach=pptx", status=2)
    largest = max(path.stat().st_size for path in tmp_path.glob("report/**/report.pdf"))
    monkeypatch.setattr(message, "MAX_ATTACHED_BYTES", largest)
    preview(config, "email.attach=pdf")
    assert "over the limit" in preview(config, status=2)


def test_send_loads_no_data_or_drawing_library(folder):
    code = "import sys; from liftreport.cli import main; main(standalone_mode=False); print(*sys.modules)"
    command = [sys.executable, "-c", code, "send", folder / "config.yaml", "--dry-run"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "liftreport.deliver.message" in loaded
    assert not {"numpy", "duckdb", "narwhals", "pyarrow", "pandas", "matplotlib", "weasyprint", "PIL"} & set(loaded)
