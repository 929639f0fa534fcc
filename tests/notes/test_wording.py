"""Messages read as a person would write them, in every language and vocabulary."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from page_support import CAMPAIGN, FRAME, report_of

from liftreport.notes.catalogue import TEMPLATES
from liftreport.notes.numbers import as_odds

FIGURE = r"\{\w+:(?!names|quotes|period|day)\w+\}"
USERS_NOUN = r"\{(column|population|positives|value|\w+:population|\w+:positives)\}"
FAULTS = {
    "a figure runs into the one before it": ("en de", rf"({FIGURE}|\{{(model|lead)\}}) {FIGURE}"),
    "a sentence starts with a column's name": ("en", r"By \{column\}"),
    # We cannot decline the user's nouns, so none may stand where German wants the dative.
    "a user's noun is in the dative": (
        "de",
        rf"(?i)\b(nach|bei|mit|von|aus|zu|in|unter|gegenüber) (den |allen )?({FIGURE} )?{USERS_NOUN}",
    ),
}


def texts(language):
    for file in sorted((TEMPLATES / "locales" / language).rglob("*.yaml")):
        for key, message in yaml.load(file.read_text("utf-8"), yaml.BaseLoader).items():
            for text in message.values() if isinstance(message, dict) else [message]:
                yield f"{file.name} {key}", text.replace("\xa0", " ")


@pytest.mark.parametrize("fault", FAULTS)
def test_no_message_has_this_fault(fault):
    languages, pattern = FAULTS[fault]
    assert [key for each in languages.split() for key, text in texts(each) if re.search(pattern, text)] == []


def prose(report):
    """Everything in sentences, but for the account of the data, which quotes its columns."""
    document = report.document
    sections = [
        each for name in document.sections if name not in ("measured", "provenance") for each in document.sections[name]
    ]
    parts = [[each.heading, *each.intro, each.footnote] for each in (document.decision, *sections)]
    return " ".join([document.opening, *(note.text for note in report.notes), *sum(parts, [])])


@pytest.mark.parametrize("locale", ["en", "de"])
def test_no_raw_column_name_reaches_the_prose(locale):
    frame = FRAME.rename(columns={"spend": "usual_margin", "region": "SalesRegion"})
    report = report_of(
        frame.assign(good=frame.good * (1 - 0.9 * (frame.SalesRegion == "East"))),
        [{"name": "Boosting", "score": "good", "times": "usual_margin"}],
        value="usual_margin",
        segments=["SalesRegion"],
        campaign=CAMPAIGN | {"value_each": "usual_margin"},
        locale=locale,
    )
    text = prose(report)
    assert "usual margin" in text and "Sales region" in text and not re.search("_|SalesRegion", text)
    assert report.to_dict()["evaluations"][1]["segment"]["column"] == "SalesRegion"


def test_a_lone_model_without_a_name_is_the_model():
    document = report_of(FRAME.rename(columns={"good": "score_v2"}), "score_v2").document
    assert "ranked by the model" in document.sections["bins"][0].intro[0]
    assert "of the model" in document.sections["calibration"][0].heading


@given(st.floats(1e-8, 1))
def test_odds_are_close_to_their_share(share):
    (some, of), (needed, out_of) = as_odds(share), as_odds(share, roughly=True)
    assert some / of == pytest.approx(share, rel=0.021) and needed / out_of == pytest.approx(share, rel=0.051)


@pytest.mark.parametrize(
    "settings",
    [
        {"campaign": CAMPAIGN, "segments": ["region"], "gates": [{"metric": "lift", "min": 1}]},
        {"campaign": CAMPAIGN | {"audience": 90_000, "budget": 300_000}},
        {"campaign": CAMPAIGN | {"kind": "response", "value_each": "spend"}},
        {"campaign": CAMPAIGN | {"kind": "response", "audience": 90_000}},
        {"gates": [{"metric": "gain", "model": "weak", "against": "good", "max_drop": 0.01}]},
    ],
)
def test_a_whole_catalogue_of_the_first_release_still_words_the_report(settings):
    messages = Path(__file__).parents[1] / "fixtures" / "messages-1.yaml"
    report = report_of(scores=["good", "weak"], messages=messages, **settings)
    text = " ".join([prose(report), *(tile.label for tile in report.document.figures)])
    assert ("breaks even at a success rate" if report.campaign else "The model failed a check") in text
