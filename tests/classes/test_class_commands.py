"""Several classes in every format and command, month after month."""

import json
from xml.etree import ElementTree

import openpyxl
import pandas as pd
import pytest
import yaml
from class_support import GOOD, OUTCOME, PRODUCTS, SETTINGS, WEAK, choices, report_on
from pptx import Presentation
from support import AWKWARD, cli, figures, project, results

import liftreport

SCORES = [f"p_{name}" for name in PRODUCTS]
EVERYTHING = {
    "outcome": OUTCOME,
    "models": [GOOD, WEAK],
    "segments": ["region"],
    "gates": [{"metric": "gain", "min": 0.25}, {"metric": "auc", "class": "LOAN", "min": 0.99}],
}


@pytest.mark.parametrize(("locale", "template"), [("en", "standard"), ("de", "technical")])
def test_every_format(tmp_path, locale, template):
    data = {"split": {"column": "part", "evaluate": "test"}, "date": "day"}
    mail = {"from": "a@example.com", "to": "b@example.com", "smtp": {"host": "127.0.0.1"}}
    config = project(tmp_path, choices(3000), data=data, locale=locale, template=template, email=mail, **EVERYTHING)
    cli("run", config, "--format", "pdf,html,json,xlsx,pptx,csv,md,junit", status=3)
    out = tmp_path / "report"
    bins = pd.read_csv(out / "bins.csv")
    assert bins.groupby("class").size().to_dict() == dict.fromkeys(PRODUCTS, 2 * 3 * 10)
    cases = list(ElementTree.parse(out / "gates.xml").iter("testcase"))
    assert len({case.get("name") for case in cases}) == 4
    assert ["(loan)" in case.get("name") for case in cases if case.find("failure") is not None] == [True]
    book = openpyxl.load_workbook(out / "report.xlsx")
    sheet = book["Groups" if locale == "en" else "Gruppen"]
    assert [row[0] for row in sheet.iter_rows(min_row=2, values_only=True)] == list(bins["class"])
    deck = [shape for slide in Presentation(out / "report.pptx").slides for shape in slide.shapes if shape.has_table]
    assert set(PRODUCTS) <= {row.cells[0].text for row in deck[0].table.rows}
    for file in (out / "summary.md", out / "report.html", *out.glob("email/*.txt"), *out.glob("email/*.html")):
        assert "subject" in file.name or all(name in file.read_text("utf-8") for name in PRODUCTS)
    if template == "standard":
        loaded = liftreport.load(out)
        assert loaded.save(tmp_path / "again.html").read_bytes() == (out / "report.html").read_bytes()
        assert loaded.bins(segments=True)[["class", "positives"]].equals(bins[["class", "positives"]])


def test_the_names_of_classes_stay_text(tmp_path):
    names = [*AWKWARD, "../up", "it's"]
    frame = choices(1200, products=names)
    config = project(
        tmp_path, frame, data={"id": "id"}, outcome=OUTCOME | {"classes": "all"}, models=[GOOD], history="history"
    )
    cli("run", config, "--format", "html,csv,md")
    page = (tmp_path / "report" / "report.html").read_text("utf-8")
    assert "<b>x</b>" not in page and "&lt;b&gt;x&lt;/b&gt;" in page and "{{ 7*7 }}" in page
    assert "'=1+1" in set(pd.read_csv(tmp_path / "report" / "bins.csv")["class"])
    assert len(list(tmp_path.glob("history/classes/*/*/*.json"))) == len(names)
    cli("targets", config, "--data", tmp_path / "data.csv", "--to", tmp_path / "list.csv")
    assert set(pd.read_csv(tmp_path / "list.csv").best_offer) == set(names) - {"=1+1"} | {"'=1+1"}


def test_history_is_kept_and_gated_class_by_class(tmp_path):
    gate = {"metric": "gain", "against": "previous", "max_drop": 0.1}
    settings = SETTINGS | {"history": "history", "gates": [gate], "outcome": OUTCOME | {"classes": "all"}}
    results(project(tmp_path, choices(4000, 1), period="2026-01", **settings))
    later = choices(4000, 2, [*PRODUCTS, "pension"])
    later = later.assign(p_loan=later.p_loan.to_numpy()[::-1], y=later.y.str.title())
    found = results(project(tmp_path, later, period="2026-02", **settings), status=3)
    statuses = {gate["class"]: gate["status"] for gate in found["gates"]}
    assert statuses == {"Card": "passed", "Loan": "failed", "Savings": "passed", "Pension": "skipped"}
    assert [point["period"] for point in found["trend"] if point["class"] == "Card"] == ["2026-01", "2026-02"]
    assert any(note["code"] == "gain_fell" and note["text"].startswith("Loan: ") for note in found["notes"])


def test_an_edition_is_the_report_on_its_rows():
    frame = choices(2000).query("region == 'North' or y != 'savings'")
    editions = [{"name": name, "only": {"region": name}} for name in ("North", "South")]
    for name, edition in report_on(frame, editions=editions).editions.items():
        own = report_on(frame[frame.region == name])
        assert (edition.evaluations, edition.best_offer, edition.notes) == (own.evaluations, own.best_offer, own.notes)


def test_this_month_s_rows_are_each_class_s_audience(tmp_path):
    now = choices(5000, 1).drop(columns="y")
    now.assign(p_loan=now.p_loan / 10).to_csv(tmp_path / "now.csv", index=False)
    report = liftreport.run(project(tmp_path, choices(), current="now.csv", top="500 rows", **SETTINGS))
    assert [(each.current.listed, each.current.psi > 1) for each in report.classes] == [
        (500, n == "loan") for n in PRODUCTS
    ]
    assert [note.text[:6] for note in report.notes if note.code == "current_scores"] == ["loan: "]
    assert "own list of 500 customers" in report.document.decision.footnote
    assert len(report.document.sections["current"]) == 3


def test_score_bands():
    frame = choices()
    for name, part in report_on(frame, bins=[0.2, 0.5]).by_class().items():
        scores = frame[f"p_{name}"]
        assert [each.rows for each in part.lead.bins][::2] == [(scores > 0.5).sum(), (scores <= 0.2).sum()]


def listed(folder, *options, status=0):
    arguments = "--data", folder / "now.csv", "--to", folder / "list.csv", *options
    done = cli("targets", folder / "config.yaml", *arguments, status=status)
    return done.stderr if status else pd.read_csv(folder / "list.csv")


@pytest.mark.parametrize("classes", ["all", PRODUCTS])
def test_targets(tmp_path, classes):
    project(tmp_path, choices(), data={"id": "id"}, outcome=OUTCOME | {"classes": classes}, models=[GOOD, WEAK])
    now = choices(1000, 1).drop(columns="y")
    now.loc[now.p_loan.idxmax(), "p_card"] = None
    now.to_csv(tmp_path / "now.csv", index=False)
    scores = now.set_index("id")[SCORES].dropna()
    for options, ranked in (([], scores.max(axis=1)), (["--class", "Loan", "--holdout", "20%"], scores.p_loan)):
        found = listed(tmp_path, *options)
        assert list(found.id) == list(ranked.nlargest(200).index)
        assert list(found.best_offer) == list(scores.loc[found.id].idxmax(axis=1).str[2:])
    assert listed(tmp_path, "--class", "card", "--model", "Weak").id[0] == now.id[now.q_card.idxmax()]
    assert len(listed(tmp_path, "--class", "loan", "--top", "score 0.5")) == (scores.p_loan >= 0.5).sum()
    assert 'Did you mean "loan"' in listed(tmp_path, "--class", "lone", status=2)
    now.assign(p_savings=now.p_savings * 100).to_csv(tmp_path / "now.csv", index=False)
    assert "for savings are spread quite unlike" in listed(tmp_path, "--class", "loan", status=3)


def test_tied_offers_are_drawn_fairly_whatever_the_order(tmp_path):
    frame = choices(3000)
    frame[SCORES] = frame[["p_card"] * 3].to_numpy()
    lists = []
    for step in (1, -1):
        project(tmp_path, frame, data={"id": "id"}, outcome=OUTCOME | {"classes": PRODUCTS[::step]}, models=[GOOD])
        frame[::step].to_csv(tmp_path / "now.csv", index=False)
        lists.append(listed(tmp_path))
    assert lists[0].equals(lists[1]) and lists[0].best_offer.value_counts().between(160, 240).tolist() == [True] * 3


def test_reasons_are_those_of_one_class(tmp_path):
    import joblib
    from sklearn.linear_model import LogisticRegression

    frame = choices()
    joblib.dump(LogisticRegression().fit(frame[SCORES], frame.y), tmp_path / "model.joblib")
    frame.to_csv(tmp_path / "now.csv", index=False)
    project(tmp_path, frame, data={"id": "id"}, outcome=OUTCOME, models=[{"file": "model.joblib", "trusted": True}])
    assert listed(tmp_path, "--class", "savings", "--reasons", "1").reason_1.str.startswith("p_savings").all()
    assert "Name one with --class" in listed(tmp_path, "--reasons", "1", status=2)


def test_table(tmp_path):
    frame = choices(nothing=False)
    frame.to_csv(tmp_path / "data.csv", index=False)
    for classes in ("all", "card, loan,savings"):
        shown = cli(
            "table", tmp_path / "data.csv", "--outcome", "y", "--classes", classes, "--score", "p_{class}"
        ).stdout
        assert all(f"{name} · p_*" in shown for name in PRODUCTS) and "Useful" in shown
        assert report_on(frame).headline in shown


def proposed(folder, frame):
    frame.to_csv(folder / "data.csv", index=False)
    cli("init", folder / "data.csv", "--to", folder / "config.yaml")
    return yaml.safe_load((folder / "config.yaml").read_text("utf-8"))


@pytest.mark.parametrize("products", [PRODUCTS, [f"Plan {number}" for number in range(1, 21)]])
def test_init_finds_the_classes(tmp_path, products):
    frame = choices(4000, products=products).drop(columns=["part", "day"])
    scores = [f"p_{name}" for name in products]
    frame = frame.assign(pick=frame[scores].idxmax(axis=1).str[2:]).rename(columns={"y": "took"})
    config = proposed(tmp_path, frame.rename(columns=lambda name: name.lower().replace(" ", "_")))
    assert config["outcome"] == {"column": "took", "classes": "all", "negative": ["nothing"]}
    assert [model["score"] for model in config["models"]] == ["p_{class}", "q_{class}"]
    assert len(results(tmp_path / "config.yaml")["classes"]) == len(products)


def test_init_matches_a_vector_s_entries(tmp_path):
    frame = choices(nothing=False)
    vectors = list(map(json.dumps, frame[SCORES[::-1]].to_numpy().tolist()))
    config = proposed(tmp_path, frame[["y"]].assign(probability=vectors))
    assert config["models"][0]["by_class"] == {"card": 2, "loan": 1, "savings": 0}
    assert (
        results(tmp_path / "config.yaml")["best_offer"]["hit_rate"]
        == figures(report_on(frame))["best_offer"]["hit_rate"]
    )


def test_init_tells_cracker_s_choice_from_the_previous_one(tmp_path, reference):
    config = proposed(tmp_path, pd.read_csv(reference / "cracker_scored.csv"))
    assert config["outcome"] == {"column": "choice", "classes": "all"}
