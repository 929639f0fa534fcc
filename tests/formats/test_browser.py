"""The HTML in headless Chromium."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright
from support import customers, experiment

import liftreport

FRAME = customers(4000).replace({"East": "</script><b>x</b>"})
SETTINGS = {
    "outcome": "y",
    "campaign": {"kind": "response", "contact_cost": 2, "value_each": 60, "success_rate": "50%"},
}
SCORES = {"A model whose name has forty characters.": "good", "Weak": "weak"}


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not program:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture(scope="module")
def report():
    return liftreport.evaluate(FRAME, scores=SCORES, segments=["region"], template="technical", **SETTINGS)


@pytest.fixture
def visit(browser, report, tmp_path):
    """Opens the report, and afterwards checks that it logged no error and asked for nothing."""
    trouble = []

    def visit(shown=report, **options):
        address = shown.save(tmp_path / "report.html").as_uri()
        page = browser.new_page(**options)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.on(
            "request",
            lambda request: request.url == address or request.url.startswith("data:") or trouble.append(request.url),
        )
        page.goto(address)
        return page

    yield visit
    assert trouble == []


def shown(page):
    return [page.inner_text("h1"), *page.locator(".figures b").all_inner_texts()]


def test_the_slider_and_pickers_show_pythons_figures(visit, report):
    page = visit()
    at_first = shown(page)
    page.focus("#depth")
    for _ in range(15):
        page.keyboard.press("ArrowRight")
    deeper = liftreport.evaluate(FRAME, scores=SCORES, top="35%", **SETTINGS)
    tiles = [tile.value for tile in deeper.document.figures]
    assert shown(page) == [deeper.headline, *tiles[:2], f"{deeper.lead.top.positives / 1400:.0%}", tiles[3]]
    left, bottom, right, top, *_ = map(float, page.get_attribute("#main-chart .wide", "data-plot").split())
    x, y = (float(page.get_attribute("#main-chart .wide .drawn circle", name)) for name in ("cx", "cy"))
    assert ((x - left) / (right - left), (y - bottom) / (top - bottom)) == pytest.approx(
        (0.35, deeper.lead.top.gain.value), abs=0.001
    )

    for key in ("Tab", "ArrowDown", "Tab", "ArrowDown"):
        page.keyboard.press(key)
    part = liftreport.evaluate(FRAME[FRAME.region.str.startswith("<")], outcome="y", scores="weak", top="35%")
    assert (
        shown(page)[1:3] == [tile.value for tile in part.document.figures[:2]] and "</script><b>x</b>" in shown(page)[0]
    )
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert shown(page) == at_first and at_first[0] == report.headline


def test_it_is_complete_without_javascript(visit, report):
    page = visit(java_script_enabled=False)
    assert (
        page.inner_text("h1") == report.headline
        and page.is_visible("#main-chart .wide")
        and not page.is_visible("#what-if")
    )


@pytest.mark.parametrize("width", [375, 1200])
def test_it_fits_the_screen_and_is_accessible(visit, width):
    page = visit(viewport={"width": width, "height": 800})
    page.fill("#depth", "60")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    found = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")] == []


def test_the_slider_of_an_experiment_follows_the_effect(visit):
    def report_at(top, scores):
        control = {"column": "group", "experiment": True}
        return liftreport.evaluate(experiment(), scores=scores, control=control, top=top, **SETTINGS)

    page, deeper = visit(report_at("20%", {"First": "uplift", "Second": "uplift"})), report_at("45%", ["uplift"])
    page.fill("#depth", "45")
    page.select_option("#model", "1")
    assert shown(page)[:2] == [deeper.headline, deeper.document.figures[0].value]
    _, bottom, _, top, lowest, highest = map(float, page.get_attribute("#main-chart .wide", "data-plot").split())
    y = float(page.get_attribute("#main-chart .wide .drawn circle", "cy"))
    extra = deeper.uplift[0].top.extra.value
    assert lowest + (y - bottom) / (top - bottom) * (highest - lowest) == pytest.approx(min(extra, highest), abs=0.5)
