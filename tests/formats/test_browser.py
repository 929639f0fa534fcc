"""The HTML's slider, address, pointing, links and downloads, in headless Chromium and Firefox."""

import csv
import io
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsers import Chromium
from pypdf import PdfReader
from support import customers, experiment

import liftreport

ODD, FORMULA = "</script><b>x</b> &#=%", "=1+1"
FRAME = customers(4000).replace({"East": ODD, "South": FORMULA})
CAMPAIGN = {"kind": "response", "contact_cost": 4, "value_each": 60, "success_rate": "50%", "fixed_cost": 2000}
SETTINGS = {"outcome": "y", "campaign": CAMPAIGN | {"audience": 40_000, "budget": 70_000}}
LEAD = "A model whose name has forty characters."
SCORES = {LEAD: "good", "Weak": "weak"}
CHART = "#main-chart .wide"
GREEN, AMBER, RED = "rgb(23, 101, 58)", "rgb(122, 75, 0)", "rgb(163, 29, 29)"


@pytest.fixture(scope="module")
def report():
    return liftreport.evaluate(FRAME, scores=SCORES, segments=["region"], template="technical", **SETTINGS)


@pytest.fixture(scope="module")
def address(report, tmp_path_factory):
    return report.save(tmp_path_factory.mktemp("page") / "report.html").as_uri()


@pytest.fixture
def page(tab, address):
    tab.open(address)
    return tab


def shown(page):
    return [page.text("h1"), *page.texts(".figures b")]


def mark(page):
    """The x and y of the slider's dot, in the chart's units."""
    script = """(chart) => [document.querySelector(chart).dataset.plot,
        ...["cx", "cy"].map((name) => document.querySelector(`${chart} .drawn circle`).getAttribute(name))].join(" ")"""
    left, bottom, right, top, lowest, highest, x, y = map(float, page.run(script, CHART).split())
    return (x - left) / (right - left), lowest + (y - bottom) / (top - bottom) * (highest - lowest)


def test_the_slider_gives_the_figures_of_a_run_at_that_depth_on_one_scale(page, report):
    at_first = shown(page)
    page.focus("#depth")
    for _ in range(15):
        page.press("ArrowRight")
    deeper = liftreport.evaluate(FRAME, scores=SCORES, top="35%", **SETTINGS)
    tiles, plan = [tile.value for tile in deeper.document.figures], deeper.campaign.plan
    assert shown(page) == [deeper.headline, *tiles[:2], f"{deeper.lead.top.positives / 1400:.0%}", tiles[3]]
    assert f"top 14,000 of 40,000 customers include {plan.positives:,.0f}" in page.text(".summary")
    assert "$58,000" in page.texts(".figures span")[3] and plan.cost == 14_000 * 4 + 2000
    assert mark(page) == pytest.approx((0.35, deeper.lead.top.gain.value), abs=0.001)
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.press(key)
    assert shown(page) == at_first and at_first[0] == report.headline


def test_money_and_labels_follow_the_model_and_segment_which_are_named(page):
    page.choose(depth=35, model="Weak", segment=f"region: {ODD}")
    rows = FRAME[FRAME.region == ODD]
    campaign = SETTINGS["campaign"] | {"audience": len(rows) * 10}
    alone = liftreport.evaluate(rows, outcome="y", scores="weak", top="35%", campaign=campaign)
    gain, lift, _, net = (tile.value for tile in alone.document.figures)
    assert [shown(page)[place] for place in (1, 2, 4)] == [gain, lift, net]
    assert all(ODD in page.text(where) for where in ("h1", "#changed", "#main-chart .caption"))
    assert {"Weak", f"Top 35%: {gain}", "At random: 35%", "Perfect model"} <= set(page.texts(f"{CHART} .drawn text"))
    assert page.text(".badge") == "Not the plan" and "Weak" in page.text("#changed")


def test_past_the_budget_or_at_a_loss_it_says_so_in_words_and_colour(page):
    def state(depth, **choice):
        page.choose(depth=depth, **choice)
        colors = page.style(".badge", "color"), page.style("[data-slot=value3]", "color")
        return page.text(".badge"), *colors, " ".join(page.texts(".warnings"))

    usual = page.style("[data-slot=value0]", "color")
    assert state(42) == ("Ready to use", GREEN, usual, "")  # 16,800 contacts cost $69,200
    assert state(43) == ("Over budget", AMBER, AMBER, "Its cost of $70,800 is over the budget of $70,000.")
    assert state(20) == ("Ready to use", GREEN, usual, "")


def test_a_loss_is_red_at_the_plan_and_under_the_slider(tab, tmp_path):
    dear = liftreport.evaluate(FRAME, outcome="y", scores="good", top="90%", campaign=CAMPAIGN | {"contact_cost": 12})
    tab.open(dear.save(tmp_path / "report.html").as_uri())
    assert tab.style("[data-slot=value3]", "color") == RED and shown(tab)[4].startswith("−$")
    tab.choose(depth=95)
    assert (tab.text(".badge"), tab.style(".badge", "color")) == ("Loses money", RED)
    assert tab.style("[data-slot=value3]", "color") == RED and "costs more than" in tab.text(".warnings")
    tab.choose(depth=15)
    assert tab.style("[data-slot=value3]", "color") != RED and shown(tab)[4].startswith("$")


def test_a_failed_report_keeps_its_badge_and_a_plan_between_percents_is_not_mistaken(tab, tmp_path):
    failed = liftreport.evaluate(FRAME, scores=SCORES, top="12.2%", gates=[{"metric": "auc", "min": 0.99}], **SETTINGS)
    tab.open(failed.save(tmp_path / "report.html").as_uri())
    assert tab.text("output") == "12.2%"
    tab.choose(depth=12)
    assert "top 12% " in tab.text(".summary")
    tab.choose(depth=90, model="Weak")
    assert tab.text(".badge") == "Failed a check" and "over the budget" in tab.text(".warnings")


def test_the_choice_is_kept_on_reload_in_the_address_and_in_print(page, address):
    page.choose(depth=64, model="Weak", segment=f"region: {ODD}")
    chosen = shown(page)
    page.wait("() => location.hash.includes('segment')")
    page.click(".contents a[href='#money']")
    page.wait("() => Math.abs(document.getElementById('money').getBoundingClientRect().top) < 40")
    page.reload()
    assert shown(page) == chosen
    page.open(page.run("() => location.href"))
    assert shown(page) == chosen
    page.wait("() => scrollY > 900")
    page.run("() => document.querySelector('.rest').remove()")
    paper = "".join(PdfReader(io.BytesIO(page.printed())).pages[0].extract_text().split())
    assert "Shown:thetop64%byWeak" in paper and chosen[4] in paper and "Cumulativegain·region:" in paper
    assert "Download" not in paper and "Backtotheplan" not in paper and shown(page) == chosen
    page.click("#changed button")
    page.wait("() => location.hash === ''")


def test_a_stale_or_mangled_address_gives_the_plan(page, address, report):
    endings = ["depth=0", "depth=101", "depth=3e1", "depth=30&model=Gone", "depth=30&segment=region:West", "%E0%A4%A"]
    for ending in [*endings, "depth=30&model=__proto__", "section=%22]&depth=", "model=Weak"]:
        page.choose(depth=50)
        page.wait("() => location.hash.includes('depth=50')")
        page.run("(ending) => { location.hash = ending; }", ending)
        page.wait("() => document.getElementById('changed').hidden")
    page.open(f"{address}#depth=30&model=Gone")
    assert shown(page)[0] == report.headline


def test_in_a_notebooks_frame_the_slider_contents_and_downloads_work(tab, report, tmp_path):
    (tmp_path / "notebook.html").write_text(f"<!DOCTYPE html><meta charset=utf-8>{report._repr_html_()}", "utf-8")
    tab.open((tmp_path / "notebook.html").as_uri())
    tab.enter_frame()
    tab.choose(depth=35)
    assert b"Net return" in tab.download(".front .download")
    tab.click(".contents a[href='#money']")
    tab.wait("() => scrollY > 900")
    assert "top 35%" in tab.text("h1")


def test_the_contents_lead_to_every_topic(page):
    targets = page.run("() => [...document.querySelectorAll('.contents a')].map((link) => link.hash)")
    assert len(targets) > 6 and [page.text(f"{each} .topic").lower() for each in targets] == [
        words.lower() for words in page.texts(".contents a")
    ]
    page.click(".contents a:last-child")
    page.wait("() => scrollY > 3000")


def test_pointing_gives_the_values_by_mouse_and_by_keyboard(page, report):
    third, money = report.lead.bins[2], report.campaign.curve[39]
    page.point(*page.spot("#bins .wide", 3))
    assert re.search(rf": 3\s+{third.rate:.0%}$", page.text("#bins .tip"))
    page.point(*page.spot("#money .wide", 0.4))
    assert f"{LEAD}: ${float(f'{money.net:.3g}'):,.0f}" in page.text("#money .tip") and not page.text("#bins .tip")
    page.press("Escape")
    assert not page.text("#money .tip")

    page.point(1, 1)
    page.focus(CHART)
    for key in ("Home", *["ArrowRight"] * 3):
        page.press(key)
    assert f"{LEAD}: {report.lead.curve.gain[2]:.1%}" in page.text("#main-chart .tip")
    page.choose(model="Weak", depth=30)
    page.point(*page.spot(CHART, 0.3))
    assert f"Weak: {shown(page)[1]}" in page.text("#main-chart .tip")


def test_every_chart_answers_to_a_finger_within_the_screen(chromium, address):
    phone = Chromium(chromium, viewport={"width": 320, "height": 700}, has_touch=True, is_mobile=True)
    phone.open(address)
    charts = phone.page.locator(".chart").all()
    for chart in charts:
        chart.locator("svg:visible").tap()
        tip = chart.locator(".tip")
        box = tip.bounding_box()
        assert len(tip.locator("b").all()) > 1 and 0 <= box["x"] <= 320 - box["width"]
        assert phone.page.locator(".tip:not(:empty)").count() == 1
    assert len(charts) > 6 and phone.trouble == []


def test_a_table_downloads_unrounded_and_users_text_stays_text(page, report):
    assert len(page.texts(".download")) == len(page.texts("table"))
    rows = list(csv.DictReader(io.StringIO(page.download("#bins .download").decode("utf-8-sig"))))
    assert [float(row["Rate"]) for row in rows] == [each.rate for each in report.lead.bins]
    assert [float(row["Score range: low"]) for row in rows] == [each.score_min for each in report.lead.bins]
    lists = csv.DictReader(io.StringIO(page.download(".front .download").decode("utf-8-sig")))
    assert report.campaign.plan.gain in [float(row["Positives reached: share"]) for row in lists]
    names = [row[0] for row in csv.reader(io.StringIO(page.download("#segments .download").decode("utf-8-sig")))]
    assert {ODD, f"'{FORMULA}"} <= set(names)


def test_it_is_complete_without_javascript(chromium, address, report):
    plain = Chromium(chromium, java_script_enabled=False)
    page = plain.page
    page.goto(address)
    assert page.inner_text("h1") == report.headline and page.is_visible(CHART) and not page.is_visible("#what-if")
    assert b"Rate" in plain.download("#bins .download")
    page.click(".contents a[href='#money']")
    assert page.url.endswith("#money") and plain.trouble == []


@pytest.mark.parametrize("width", [320, 1200])
def test_it_is_accessible(chromium, address, width):
    tab = Chromium(chromium, viewport={"width": width, "height": 800})
    tab.open(f"{address}#depth=95&model=Weak")
    tab.page.locator("#main-chart svg:visible").press("ArrowRight")
    found = Axe().run(tab.page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


def test_the_slider_of_an_experiment_follows_the_effect(tab, tmp_path):
    def report_at(top, scores):
        control = {"column": "group", "experiment": True}
        return liftreport.evaluate(experiment(), scores=scores, control=control, top=top, **SETTINGS)

    both, deeper = report_at("20%", {"First": "good", "Second": "uplift"}), report_at("45%", ["uplift"])
    tab.open(both.save(tmp_path / "report.html").as_uri())
    tab.choose(depth=45, model="Second")
    tiles = [tile.value for tile in deeper.document.figures]
    assert [tab.text(f"[data-slot={slot}]") for slot in ("headline", "value0", "value3")] == [
        deeper.headline,
        tiles[0],
        tiles[3],
    ]
    assert mark(tab)[1] == pytest.approx(deeper.publication.shown.uplift[0].top.extra.value, abs=0.5)
    lines = tab.run("(chart) => document.querySelectorAll(`${chart} .drawn [stroke-width]:not(text)`).length", CHART)
    assert lines == 2
