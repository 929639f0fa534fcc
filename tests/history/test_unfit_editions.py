"""The report on all rows names the editions that must not be used."""

import pytest
from support import codes, customers, text

import liftreport

FRAME = customers(8000)
EDITIONS = [{"name": name, "only": {"region": name}} for name in ("North", "South", "East")]


def report_of(*broken, **settings):
    frame = FRAME.assign(good=FRAME.good.mask(FRAME.region.isin(broken), 0.5 - FRAME.good))
    return liftreport.evaluate(frame, outcome="y", scores="good", editions=EDITIONS, **settings)


def test_an_unfit_edition_is_named_on_page_1_and_in_no_other_edition():
    report = report_of("East")
    assert (report.document.status, report.editions["East"].document.status) == ("care", "unfit")
    assert report.document.notes[0].text == "Do not use the edition “East”. Its own report says why."
    assert report.editions["North"].document.status == "ready" and "East" not in report.editions["North"].to_json()


def test_several_in_german():
    assert "die Ausgaben „South“ und „East“ nicht" in text(report_of("South", "East", locale="de"), "edition_unfit")


@pytest.mark.parametrize(("gates", "status"), [([], "ready"), ([{"metric": "auc", "min": 0.99}], "failed")])
def test_sound_editions_are_not_named_even_if_a_gate_fails(gates, status):
    report = report_of(gates=gates)
    assert "edition_unfit" not in codes(report)
    assert {each.document.status for each in (report, *report.editions.values())} == {status}
