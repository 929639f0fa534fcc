"""A report on an amount: its sentences against its figures, in every format and language."""

import io
import re

import numpy as np
import pytest
from amount_support import amounts, spenders
from openpyxl import load_workbook
from page_support import pages
from pytest import approx
from support import codes, experiment, text

import liftreport
from liftreport.formats.files import render
from liftreport.notes.catalogue import check_message, vocabulary

ROWS = spenders(4000)
MARGIN = {"kind": "response", "contact_cost": 1, "value_each": 0.4}
OF_COUNTS = {
    "en": r"positives|AUC|\bKS\b|Effect in points|hit rate|(?<!success )rate of|probabilit",
    "de": r"Treffer|AUC|\bKS\b|Wirkung in Punkten",
}


def trial():
    rows = experiment(8000)
    return rows.assign(revenue=rows.y * rows.spend, day=np.resize(["2026-01-05"] * 2 + ["2026-02-05"] * 2, len(rows)))


def listed():
    rows = trial()
    return rows.assign(group=rows.group.where(rows.good > 0.15, ""))


REPORTS = {
    "everything": lambda **more: amounts(
        ROWS.assign(part=np.resize(["train", "test", "test"], 4000), day=np.repeat(["2026-01-05", "2026-02-05"], 2000)),
        ["predicted", "rough"],
        split={"column": "part", "evaluate": "test"},
        date="day",
        segments="region",
        current=ROWS.drop(columns="revenue"),
        campaign=MARGIN | {"success_rate": "20%", "budget": 2000},
        gates=[
            {"metric": "gini", "min": 0.3},
            {"metric": "gain", "model": "rough", "against": "predicted", "max_drop": 0.5},
        ],
        **more,
    ),
    "exposure": lambda **more: amounts(
        ROWS.assign(years=0.5), "predicted", exposure="years", segments="region", **more
    ),
    "bands": lambda **more: amounts(ROWS, "predicted", bins=[5, 10, 30], top="score 20", **more),
    "holdout": lambda **more: amounts(
        listed(), control={"column": "group", "aim": "more"}, campaign=MARGIN, segments="region", date="day", **more
    ),
    "experiment": lambda **more: amounts(
        trial(),
        ["uplift", "good"],
        control={"column": "group", "aim": "more", "experiment": True},
        campaign=MARGIN,
        segments="region",
        date="day",
        gates=[{"metric": "extra", "min": 1000}],
        **more,
    ),
}


def all_words(report):
    document, words = report.document, [note.text for note in report.notes]
    sections = [each for name in document.sections if name != "provenance" for each in document.sections[name]]
    for section in (document.decision, *sections):
        words += [section.topic, section.heading, *section.intro, section.footnote, *map(" ".join, section.terms)]
        words += [header for table in (*section.tables, *section.details) for header in table.headers]
        words += [each for chart in section.charts for each in (chart.title, chart.alt, chart.x.label, chart.y.label)]
    return " | ".join([*words, *(tile.label for tile in document.figures)])


@pytest.mark.parametrize("locale", OF_COUNTS)
@pytest.mark.parametrize("name", REPORTS)
def test_no_word_is_one_of_counts_and_rates(name, locale):
    words = all_words(REPORTS[name](locale=locale, currency="EUR"))
    assert re.findall(rf"[^|]*(?:{OF_COUNTS[locale]})[^|]*", words) == []


@pytest.mark.parametrize("name", REPORTS)
def test_every_format_and_a_loaded_report(name, tmp_path):
    report = REPORTS[name](currency="USD", template="technical")
    report.save(tmp_path, formats="html, json, xlsx, pptx, csv, md, junit")
    assert report.headline in (tmp_path / "summary.md").read_text("utf-8").replace("\\", "")
    assert all_words(liftreport.load(tmp_path)) == all_words(report)


@pytest.mark.parametrize("language", OF_COUNTS)
@pytest.mark.parametrize("name", ["amount", "exposure"])
def test_every_message_has_only_facts_that_it_is_given(name, language):
    own = vocabulary(language, name)
    assert {key: check_message(key, message) for key, message in own.items()} == dict.fromkeys(own)
    assert own.keys() == vocabulary("en", name).keys() or language == "de"


def test_page_1_gives_the_figures_as_money():
    report = amounts(ROWS, "predicted", currency="USD")
    top = ROWS.nlargest(800, "predicted").revenue
    first = pages(report)[0]
    assert f"The top 20% of customers holds {top.sum() / ROWS.revenue.sum():.0%} of revenue" in first
    assert f"the top 800 account for ${top.sum():,.0f}, against ${ROWS.revenue.sum():,.0f} in all" in first
    assert (
        f"mean revenue on the list, against ${ROWS.revenue.mean():.2f} overall" in first
        and f"${top.mean():.2f}" in first
    )
    assert "$" not in " ".join(pages(amounts(ROWS, "predicted")))


def test_the_table_has_the_actual_beside_the_predicted():
    (table,) = amounts(ROWS, "predicted").document.sections["bins"][0].tables
    first, top = dict(zip(table.headers, table.rows[0].cells, strict=True)), ROWS.nlargest(400, "predicted")
    assert (first["Actual mean"].value, first["Predicted mean"].value) == approx(
        (top.revenue.mean(), top.predicted.mean())
    )
    assert "Predicted mean" not in amounts(ROWS, "good").document.sections["bins"][0].tables[0].headers


def test_the_chart_has_the_perfect_ranking():
    (perfect,) = [line for line in amounts(ROWS, "predicted").document.chart.lines if line.role == "ceiling"]
    assert np.interp(0.1, perfect.x, perfect.y) == approx(ROWS.revenue.nlargest(400).sum() / ROWS.revenue.sum())


def test_more_than_the_total_is_never_a_share():
    report = amounts(ROWS.assign(revenue=ROWS.revenue - 14), "predicted", words={"positives": "profit"})
    assert report.lead.top.gain.value > 1
    assert re.fullmatch(r"The top 20% of customers holds [\d.]+× the total profit", report.headline)
    sentences = " ".join([*(note.text for note in report.notes), *(tile.label for tile in report.document.figures)])
    assert not re.search(r"\d{3}%", sentences)
    chart = report.document.chart
    assert chart.y.high >= max(chart.lines[0].y) and "negative" in report.document.sections["bins"][0].footnote


def test_a_few_large_amounts_bring_a_warning():
    skewed = ROWS.assign(revenue=ROWS.revenue.mask(ROWS.index == ROWS.predicted.idxmax(), 50_000))
    assert "rough_value" in codes(amounts(skewed, "predicted")) and "rough_value" not in codes(
        amounts(ROWS, "predicted")
    )


def test_the_effect_is_extra_money():
    report = REPORTS["holdout"](currency="USD")
    assert f"${report.effect.extra.value:,.0f} in extra revenue" in text(report, "effect")


def test_the_workbook_has_amounts_and_no_points():
    report = REPORTS["holdout"](currency="USD")
    book = load_workbook(io.BytesIO(render(report.publication, "xlsx")))
    sheet = book["Trend"]
    last = {header.value: cell for header, cell in zip(sheet[1], sheet[sheet.max_row], strict=True)}
    assert last["Effect on the mean"].value == approx(report.effect.difference.value)
    assert last["Mean revenue"].number_format == '"$"#,##0.00' and last["Gini"].value == approx(report.lead.gini.value)
