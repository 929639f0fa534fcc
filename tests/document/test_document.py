"""What the document says, in other languages and on odd data."""

import json
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from page_support import CAMPAIGN, pages, report_of
from support import customers

import liftreport
from liftreport.formats.charts.draw import Drawing
from liftreport.formats.theme import Theme
from liftreport.notes.catalogue import built_in, check_message


def test_german_follows_the_locale():
    report = report_of(locale="de", campaign=CAMPAIGN | {"currency": "EUR"}, period="2026-03", template="executive")
    (page,) = pages(report)
    assert all(part in page for part in ("Die obersten 20 % der Kunden", "März 2026", "1.500 Kunden", "500 €", "100 %"))


def test_every_language_has_every_message():
    assert built_in("de").keys() == built_in("en").keys()
    assert [(key, problem) for key, text in built_in("de").items() if (problem := check_message(key, text))] == []


def test_one_file_rewords_a_sentence_or_adds_a_language(tmp_path):
    (tmp_path / "fr.yaml").write_text('note.headline: "Les premiers {depth:depth} captent {gain:fine}"\n')
    assert re.fullmatch(
        r"Les premiers 20\s% captent \d\d,\d\s%", report_of(locale="fr", messages=tmp_path / "fr.yaml").headline
    )
    (tmp_path / "fr.yaml").write_text('title: ok\nnote.headlin: x\nnote.leak: "{modl}"\nchart.ks_mark: "{ks:day}"\n')
    with pytest.raises(liftreport.InputError, match=r'(?s)fr.yaml:2.*"note.headline".*fr.yaml:3.*"model".*fr.yaml:4'):
        report_of(messages=tmp_path / "fr.yaml")


ODD_NUMBERS = st.sampled_from([0.0, -0.0, 1.0, 0.5, 5e-324, 1e-300, 1 - 1e-16, -1e300, 1.7e308, 1e15 + 1, 7.0])


ODD_WEIGHTS = st.sampled_from([1.0, 1.0, 0.1, 1e-90, 1e90, 3.0, 1e12])


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(st.booleans(), ODD_NUMBERS, ODD_NUMBERS, ODD_WEIGHTS, st.sampled_from("ab ")), min_size=2, max_size=14
    ).filter(lambda rows: len({row[0] for row in rows}) == 2),
    st.sampled_from([1, 1, 40]),
    st.sampled_from([{}, {"weight": "w"}, {"population_rate": "0.1%"}]),
    st.sampled_from(["0.1%", "20%", "100%"]),
)
def test_odd_but_valid_data_gives_a_sound_page(rows, copies, sampling, top):
    frame = pd.DataFrame(rows * copies, columns=["y", "s", "t", "w", "part"])
    assume(not np.allclose(frame.s / 2 + frame.t / 2, 0.5))  # those would be the two classes of one model
    report = report_of(frame, ["s", "t"], segments=["part"], top=top, campaign=CAMPAIGN, value="w", **sampling)
    for item in json.loads(report.to_json())["evaluations"]:
        for estimate in (item["auc"], item["top"]["gain"]):
            assert estimate["low"] is None or 0 <= estimate["low"] <= estimate["value"] <= estimate["high"] <= 1
    text = repr([report.notes, report.document.figures, report.document.decision, dict(report.document.sections)])
    assert not re.search(r"\b(nan|inf|∞)\b", text, re.I)
    assert (report.document.status == "ready") <= (report.lead.auc.value > 0.5 or report.lead.top.lift.value > 1)
    assert (
        Drawing(report.document.sections["lift"][0].charts[0], Theme(report.look.brand), 505).svg().startswith("<svg")
    )


def test_three_models_share_one_table_in_each_segment_value():
    frame = customers(3000).assign(third=lambda rows: rows.good + rows.weak)
    report = liftreport.evaluate(frame, outcome="y", scores=["good", "weak", "third"], segments="region")
    sections = report.document.sections
    (table,) = next(each for each in sections["segment_gains"] if each.heading.endswith("North")).tables
    north = frame[frame.region == "North"]
    top = north.nlargest(int(table.rows[1].cells[1].value), "weak")
    assert table.headers[2:] == ["good", "weak", "third"] and len(sections["segment_bins"]) == 9
    assert table.rows[1].cells[3].value == pytest.approx(top.y.sum() / north.y.sum())
