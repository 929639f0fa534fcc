"""Reports with a control group, in every format and both languages."""

import io
import re

import numpy as np
import openpyxl
import pptx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import experiment

import liftreport

FRAME = experiment()
LISTED = FRAME.assign(group=FRAME.group.where(FRAME.good > 0.2, ""))
SELL = {"kind": "response", "contact_cost": 8, "offer_cost": 10, "value_each": 100}


@pytest.mark.parametrize("locale", ["en", "de"])
@pytest.mark.parametrize("is_experiment", [False, True])
def test_every_format_leads_with_the_effect_and_loads_again(tmp_path, locale, is_experiment):
    control = {"column": "group", "experiment": is_experiment}
    settings = {"scores": ["uplift", "good"], "segments": "region", "campaign": SELL, "locale": locale}
    report = liftreport.evaluate(FRAME if is_experiment else LISTED, outcome="y", control=control, **settings)
    extra = (report.uplift[0].top if is_experiment else report.effect).extra.value
    assert f" {extra:.0f} " in report.document.finding
    files = {kind: report.save(tmp_path / f"r.{kind}").read_bytes() for kind in ("html", "md", "xlsx", "pptx", "json")}
    cells = [
        cell for sheet in openpyxl.load_workbook(io.BytesIO(files["xlsx"])) for row in sheet.values for cell in row
    ]
    titles = [slide.shapes.title.text for slide in pptx.Presentation(io.BytesIO(files["pptx"])).slides]
    heading = report.document.sections["effect"][0].heading
    assert heading in cells and heading in titles and heading in files["html"].decode()
    assert f" {extra:.0f} " in files["md"].decode()
    assert liftreport.load(tmp_path / "r.json").save(tmp_path / "again.html").read_bytes() == files["html"]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.data())
def test_odd_campaigns_give_sound_sentences_or_a_clear_stop(data):
    def one_of(*choices):
        return data.draw(st.sampled_from(choices))

    frame = experiment(one_of(60, 300, 3000), data.draw(st.integers(0, 99)))
    random = np.random.default_rng(0)
    frame["score"] = one_of(frame.uplift, frame.good, frame.good.round(), -frame.uplift, 0.5)
    frame["y"] = one_of(frame.y, 1 - frame.y, frame.y * (frame.group == "holdout"), frame.y * (frame.index % 20 == 0))
    frame["w"] = one_of(1, random.lognormal(size=len(frame)), 0.001)
    held, listed = random.random(len(frame)) < one_of(0.03, 0.3, 0.9), frame.good > one_of(-1, -1, 0.2, 0.6)
    arms = random.choice(["a", "b"], len(frame), p=one_of([0.5, 0.5], [1, 0], [0.99, 0.01]))
    frame["group"] = np.where(held & (listed | one_of(False, True)), "holdout", np.where(listed, arms, ""))
    terms = one_of(
        {}, {"kind": "retention", "success_rate": "30%"}, {"value_each": "spend", "budget": 900}, {"audience": 10**6}
    )
    campaign = one_of(SELL | terms, None)
    control = {
        "column": "group",
        "contacted": ["a", "b"],
        "aim": one_of(None, "more", "fewer"),
        "experiment": one_of(False, True),
    }
    settings = {
        "campaign": campaign,
        "top": one_of("20%", "100%", "3%", "best" if campaign else "50%"),
        "bins": one_of(10, 4, 100),
    }
    settings |= {"control": control, "weight": "w", "segments": "region", "locale": one_of("en", "de")}
    try:
        report = liftreport.evaluate(frame, outcome="y", scores=["score", "weak"], **settings)
    except liftreport.InputError as error:
        assert error.problems[0].key[0] in ("data", "top", "outcome")
        return
    document = report.document
    texts = [
        document.opening,
        *(note.text for note in report.notes),
        *(f"{t.value} {t.label}" for t in document.figures),
    ]
    for section in (document.decision, *(each for name in document.sections for each in document.sections[name])):
        assert section.heading
        texts += [section.heading, *section.intro, section.footnote]
    assert not re.search(r"\b(nan|inf|None)\b|(^| )–[ .,)]", " ".join(texts))
    assert document.chart.lines and report.to_dict()
