"""The overview as a reader meets it: in a browser, and as a PDF."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from overview_support import DATED, months, overview, run
from pypdf import PdfReader

TITLE = "<script>alert(1)</script> & " + "Kundenrückgewinnungs" * 3


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    """Fifteen folders, in German."""
    home = tmp_path_factory.mktemp("team")
    gates = [{"metric": "gain", "against": "previous", "max_drop": 0.02}]
    run(home / "a #1 ä%", months(signal=0.5), 3, "json,html", title=TITLE, locale="de", gates=gates, **DATED)
    sound = run(home / "b", months(), title="Kündigungen", locale="de", **DATED)
    for number in range(12):
        shutil.copytree(sound, home / f"c{number}")
    (home / "empty").mkdir()
    overview(home / "all", *home.iterdir(), status=3, formats="pdf,html")
    return home / "all"


@pytest.mark.parametrize("width", [320, 700, 920, 1280])
def test_it_is_offline_and_accessible_and_fits_the_screen(chromium, team, width):
    page, asked = chromium.new_page(viewport={"width": width, "height": 900}), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address := (team / "overview.html").as_uri())
    assert page.inner_text("h1") == "2 von 15 Berichten brauchen Aufmerksamkeit"
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.evaluate("[...document.querySelectorAll('td')].every(cell => cell.scrollWidth <= cell.clientWidth)")
    assert width not in (320, 1280) or Axe().run(page).violations_count == 0
    assert [each for each in asked if not each.startswith("data:")] == [address]
    page.get_by_role("link", name=TITLE).click()
    page.wait_for_url("**/report.html")
    assert page.title().startswith(TITLE)
    page.close()


def test_fifteen_reports_are_one_page_with_relative_links(team):
    (page,) = PdfReader(team / "overview.pdf").pages
    assert page.extract_text().count("Einsatzbereit") == 14  # the tally, and each row
    assert {each.get_object()["/A"]["/URI"] for each in page["/Annots"]} == {
        "../a%20%231%20%C3%A4%25/report/report.html"
    }
