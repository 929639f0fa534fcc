"""`vocabulary: credit` leaves no marketing word in any message that it can show, nor in any format."""

import io
import json
import re
from email import message_from_bytes
from email.policy import default
from html import unescape
from zipfile import ZipFile

import pandas as pd
import pytest
from page_support import CAMPAIGN, pages
from support import cli, customers, project

import liftreport
from liftreport.formats.files import render
from liftreport.notes.catalogue import TEMPLATES, built_in, built_in_for, check_message, vocabulary

MARKETING = {
    "en": r"customer|\blist|contact|campaign|offer|reach|likeliest(?!:|\")|(the|its|very) top\b|\btop\s\d"
    r"|positives|hit rate|\bplan\b|churn|respon|audience|head count|prospect|marketing",
    "de": r"kunde|liste|kontakt|kampagne|angebot|erreich|wahrscheinlichst|oberste|treffer|\bplan\b|kündig|zielgruppe"
    r"|köpfe|marketing",
}
"""The names of settings, which the technical report gives as they are written, are passed over."""
OF_A_CAMPAIGN = (
    r"contact(?! now|, out of)|campaign|offer|budget|held.out|holdout|effect|causes|prevented|extra (\{|so)|"
    r"success|saved|:(money|cost|price)\}|return|earns|respon|\bkeeps\b|your plan|\bpays\b"
)
"""Finds the English messages that need `campaign` or a control group, with which these words are refused."""


def marketing_in(text, language):
    return [
        text[max(found.start() - 40, 0) : found.end() + 20] for found in re.finditer(MARKETING[language], text, re.I)
    ]


@pytest.mark.parametrize("language", MARKETING)
def test_no_message_keeps_a_marketing_word(language):
    left, of_classes = {}, (TEMPLATES / "locales" / "en" / "classes.yaml").read_text("utf-8")  # which are refused too
    for key, message in built_in_for(language, ["credit"]).items():
        if not (f"\n{key}:" in of_classes or re.search(OF_A_CAMPAIGN, f"{key} {built_in('en')[key]}", re.I)):
            text = " ".join(message.values()) if isinstance(message, dict) else message
            if found := marketing_in(re.sub(r"\{[^}]*\}", "1", text), language):
                left[key] = found
    assert left == {}


@pytest.mark.parametrize("language", MARKETING)
def test_every_phrase_is_in_use_and_every_message_has_its_facts(language):
    own, usual = dict(vocabulary(language, "credit")), str(built_in(language)).lower()
    assert [phrase for phrase in own.pop("phrases") if phrase.lower() not in usual] == []
    assert {key: check_message(key, message) for key, message in own.items()} == dict.fromkeys(own)


def loans(seed, **more):
    rows = customers(2500, seed, **more).rename(columns={"spend": "owed"})
    return rows.assign(good=rows.good * (1 - 0.9 * (rows.region == "East")), part=rows.index % 3 == 0)


def words_of(data):
    """Every text in some JSON, without its keys."""
    if isinstance(data, dict | list):
        return " ".join(map(words_of, data.values() if isinstance(data, dict) else data))
    return data if isinstance(data, str) and " " in data else ""


def markup_text(markup):
    """What a reader sees or hears, also after moving the slider."""
    scripted = [
        words_of(json.loads(each)) for each in re.findall(r'type="application/json"[^>]*>(.*?)</script>', markup, re.S)
    ]
    markup = re.sub(r"<(style|script)\b.*?</\1>", "", markup, flags=re.S)
    labels = re.findall(
        r'\b(?:alt|title|aria-label|descr|message|(?<=<sheet )name|(?<=" )name(?=="[^"]*:))="([^"]*)"', markup
    )
    return re.sub(r"\{[^}]*\}", "", unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *labels, *scripted])))


def office_text(content):
    with ZipFile(io.BytesIO(content)) as archive:
        names = [
            name for name in archive.namelist() if re.search(r"(slides|charts|xl|sheets|drawings)/\w+\.xml$", name)
        ]
        return " ".join(markup_text(archive.read(name).decode()) for name in names)


@pytest.mark.parametrize("language", MARKETING)
def test_no_format_has_a_marketing_word(tmp_path, language):
    months = [loans(seed, signal=1.5 - seed / 4).assign(day=f"2026-0{seed}-05") for seed in (1, 2, 3)]
    loans(4, offset=-1.4).drop(columns="y").to_csv(tmp_path / "now.csv", index=False)
    settings = {
        "data": {"date": "day", "value": "owed", "split": {"column": "part", "evaluate": False}},
        "models": [{"name": "Alpha", "score": "good"}, {"name": "Beta", "score": "weak"}],
        "gates": [{"metric": "gain", "min": 0.1}, {"metric": "lift", "top": "10%", "model": "Beta", "min": 1}],
        "email": {"from": "risk@example.com", "to": "board@example.com"},
        "formats": ["pdf", "html", "json", "xlsx", "pptx", "md", "junit"],
    }
    more = {"vocabulary": "credit", "locale": language, "template": "technical", "current": "now.csv"}
    config = project(
        tmp_path, pd.concat(months), bins=[0.1, 0.3], top="score 0.3", segments=["region"], **settings, **more
    )
    report, out = liftreport.run(config, out=tmp_path / "report"), tmp_path / "report"
    cli("send", config, "--dry-run")
    mail = message_from_bytes(next(out.glob("*.eml")).read_bytes(), policy=default)
    texts = {
        "pdf": " ".join(pages(report)),
        "json": words_of([note.text for note in report.notes]),
        "md": (out / "summary.md").read_text("utf-8"),
        "mail": " ".join(
            [mail["subject"], *(markup_text(mail.get_body([kind]).get_content()) for kind in ("html", "plain"))]
        ),
        **{name: markup_text((out / name).read_text("utf-8")) for name in ("report.html", "gates.xml")},
        **{name: office_text((out / name).read_bytes()) for name in ("report.xlsx", "report.pptx")},
    }
    assert {name: marketing_in(text, language) for name, text in texts.items()} == {name: [] for name in texts}
    assert [name for name, text in texts.items() if not re.search("riskiest|riskantesten", text)] == []


def test_the_scan_finds_the_usual_words():
    page = markup_text(render(liftreport.evaluate(loans(1), outcome="y", scores="good").publication, "html").decode())
    assert all(word in " ".join(marketing_in(page, "en")) for word in ("customers", "list", "reached", "likeliest"))


def test_the_users_own_words_stay_as_they_are(tmp_path):
    rows = loans(1).assign(region=lambda frame: frame.region + " top list")
    models, words = {"Watch list": "good"}, {"population": "listed firms"}
    report = liftreport.evaluate(rows, outcome="y", scores=models, segments="region", vocabulary="credit", words=words)
    assert report.headline.startswith("The riskiest 20% of listed firms captures") and report.headline.endswith(
        "of bads"
    )
    again = liftreport.load(report.save(tmp_path / "results.json"))
    assert "ranked by Watch list" in again.document.sections["bins"][0].intro[0]
    assert "The selection" in (heading := again.document.sections["segments"][0].heading) and "East top list" in heading


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"campaign": CAMPAIGN}, "campaign"),
        ({"outcome": {"column": "owed", "kind": "amount"}}, "outcome.kind"),
        ({"data": {"control": {"column": "region"}}}, "data.control"),
        ({"editions": [{"name": "a", "only": {"region": "North"}, "campaign": CAMPAIGN}]}, "editions[0].campaign"),
    ],
)
def test_what_has_no_credit_words_is_refused(tmp_path, settings, key):
    message = cli("check", project(tmp_path, loans(1), vocabulary="credit", **settings), status=2).stderr
    assert f" {key}: " in message and "`vocabulary: credit` has no words" in message


@pytest.mark.parametrize(
    ("column", "values", "is_credit"),
    [("is_default", (0, 1), True), ("status", ("Paid", "Charged Off"), True), ("no_default", (0, 1), False)],
)
def test_init_proposes_the_words_and_bands_on_the_scores_scale(tmp_path, column, values, is_credit):
    rows = customers(2000)
    pd.DataFrame({column: rows.y.map(dict(enumerate(values))), "score": 850 - 550 * rows.good}).to_csv(
        tmp_path / "loans.csv", index=False
    )
    config = tmp_path / "liftreport.yaml"
    cli("init", tmp_path / "loans.csv", "--to", config, "--outcome", column, "--positive", values[1])
    config.write_text(config.read_text("utf-8").replace("# bins:", "bins:"), "utf-8")
    report = liftreport.run(config)
    assert ("riskiest" in report.headline) == is_credit and min(each.rows for each in report.lead.bins) > 100
