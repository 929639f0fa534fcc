"""The formats png and svg: every chart, in charts/."""

import json
from xml.etree import ElementTree

import pytest
from PIL import Image
from support import AWKWARD, cli, customers, project, refusal

import liftreport


def names(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


def texts(file):
    return [node.text for node in ElementTree.parse(file).findall(".//{*}text")]


@pytest.fixture(scope="module")
def report():
    return liftreport.evaluate(customers(500), outcome="y", scores="good")


def test_a_run_writes_every_chart_of_every_edition_and_lists_it(tmp_path):
    config = project(tmp_path, customers(600), editions=[{"name": "North", "only": {"region": "North"}}])
    cli("run", config, "--format", "png,svg")
    out, report = tmp_path / "report", liftreport.run(config)
    listed = {entry["edition"]: entry["files"] for entry in json.loads((out / "manifest.json").read_text())["reports"]}
    for edition, folder, each in ((None, "charts", report), ("North", "North/charts", report.editions["North"])):
        files = sorted(f"{name}.{kind}" for name in each.chart_names for kind in ("png", "svg"))
        assert names(out / folder) == files and sorted(listed[edition]) == [f"{folder}/{name}" for name in files]
        assert f"Top 20%: {each.lead.top.gain.value:.0%}" in texts(out / folder / "gain.svg")
    with Image.open(out / "charts" / "gain.png") as image:
        assert image.width > 1500 and image.getpixel((0, 0)) == (255, 255, 255, 255)

    cli("run", project(tmp_path, top="10%"), "--format", "json")
    assert names(out) == ["manifest.json", "results.json"]


def test_a_run_removes_charts_that_it_no_longer_has_but_not_the_users(tmp_path):
    charts = tmp_path / "report" / "charts"
    cli("run", project(tmp_path, customers(500), models=["good", "weak"], formats=["svg"]))
    (charts / "mine.svg").write_text("<svg/>")
    (charts / "models.svg").write_text("<svg>edited</svg>")
    assert "bins-weak.svg" in names(charts)
    cli("run", project(tmp_path, formats=["svg"]))
    assert "bins-weak.svg" not in names(charts) and {"gain.svg", "mine.svg", "models.svg"} <= {*names(charts)}


def test_saving_to_a_folder_does_likewise(tmp_path, report):
    charts = tmp_path / "charts"
    liftreport.evaluate(customers(500), outcome="y", scores=["good", "weak"]).save(tmp_path, formats="svg")
    report.save(charts / "mine.svg")
    (charts / "models.svg").write_text("<svg>edited</svg>")
    report.save(tmp_path, formats=["png"])
    assert "bins-weak.svg" in names(charts)
    report.save(tmp_path, formats=["svg"])
    own = [f"{name}.{kind}" for name in report.chart_names for kind in ("png", "svg")]
    assert names(charts) == sorted([*own, "mine.svg", "models.svg"])


def test_a_chart_never_replaces_an_input(tmp_path):
    logo = tmp_path / "report" / "charts" / "gain.png"
    logo.parent.mkdir(parents=True)
    Image.new("RGB", (60, 20), "teal").save(logo)
    before, config = logo.read_bytes(), project(tmp_path, customers(500), brand={"logo": "report/charts/gain.png"})
    assert "is one of the input files" in cli("run", config, "--format", "png", status=2).stderr
    with pytest.raises(liftreport.InputError, match="is one of the input files"):
        liftreport.run(config).save(logo)
    assert logo.read_bytes() == before and names(logo.parent) == ["gain.png"]


def test_one_file_shows_the_chart_that_is_named(tmp_path, report):
    assert "Cumulative lift" in texts(report.save(tmp_path / "a.svg", chart="lift"))
    assert "Cumulative lift" in texts(report.save(tmp_path / "Lift.SVG"))
    assert "Cumulative gain" in texts(report.save(tmp_path / "churn.svg"))
    for options, cause in (({"chart": "gain"}, "one .png or .svg file"), ({"formats": "jpg"}, 'no format "jpg"')):
        with pytest.raises(liftreport.InputError, match=cause):
            report.save(tmp_path / "out", **options)


@pytest.mark.parametrize("name", [*AWKWARD, "../../up", r"$\x$"])
def test_an_svg_stands_alone_and_users_text_stays_text(tmp_path, name):
    settings = {"scores": {"A": "good", name: "weak"}, "words": {"positives": name}}
    report = liftreport.evaluate(customers(300), outcome="y", **settings)
    assert not any(sign in each for each in report.chart_names for sign in "/\\.<>|")
    file = report.save(tmp_path / "bins.svg")
    root, title = ElementTree.parse(file).getroot(), f"Rate of {name} in each decile"
    assert root.findtext("{http://www.w3.org/2000/svg}title") == title and title in texts(file)
    assert {node.tag.partition("}")[2] for node in root} == {"title", "desc", "style", "rect", "path", "text"}
    source = file.read_text("utf-8")
    assert source.count("url(") == source.count('url("data:font/') > 0 and "href" not in source


def test_the_same_report_gives_the_same_bytes(tmp_path, report):
    for kind in ("png", "svg"):
        first, second = (report.save(tmp_path / f"{name}.{kind}").read_bytes() for name in "ab")
        assert first == second


def test_mail_attaches_single_files_only(tmp_path):
    email = {"from": "a@example.com", "to": "b@example.com", "attach": ["png"]}
    assert "email.attach" in refusal(project(tmp_path, customers(300), email=email))
