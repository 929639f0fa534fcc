"""This month's rows against the measured ones, and who is on the list."""

import numpy as np
import openpyxl
import pandas as pd
import pptx
import pytest
from pytest import approx
from support import cli, codes, customers, figures, project, refusal, results, text

import liftreport

PAST = customers(6000)
NOW = customers(5000, seed=1).drop(columns="y")
NOISE = NOW.assign(good=np.random.default_rng(0).random(len(NOW)))
KEEP = {"kind": "retention", "contact_cost": 5, "offer_cost": 40, "value_each": 500, "success_rate": "30%"}


def report_of(current=NOW, frame=PAST, **settings):
    return liftreport.evaluate(frame, outcome="y", scores="good", current=current, **settings)


def test_page_1_speaks_of_the_real_list():
    report = report_of(campaign=KEEP)
    now, listed = report.current, NOW.good.nlargest(1000)
    assert (now.rows, now.listed, now.cutoff) == (5000, 1000, listed.min())
    assert now.usual_cutoff == PAST.good.nlargest(1200).min() and now.expected.low < listed.sum() < now.expected.high
    assert (
        f"the top 1,000 of 5,000 customers. If a score still means what it did, it holds about {now.expected.value:.0f}"
        in report.document.summary
    )
    assert (NOW.good >= float(text(report, "cutoff").split("score of ")[1].split()[0])).sum() == 1000
    as_audience = liftreport.evaluate(PAST, outcome="y", scores="good", campaign=KEEP | {"audience": 5000})
    assert report.campaign.plan == as_audience.campaign.plan


def test_psi_is_that_by_hand_on_the_weighted_rows():
    weights = np.where(PAST.y, 1, 4)
    order = np.argsort(-PAST.good.to_numpy())
    ends = np.searchsorted(np.cumsum(weights[order]), np.arange(1, 10) / 10 * weights.sum() - 1e-6)
    edges = -PAST.good.to_numpy()[order][ends]
    before, after = (np.bincount(np.searchsorted(edges, -rows.good), w) for rows, w in ((PAST, weights), (NOW, None)))
    before, after = before / before.sum(), after / after.sum()
    assert report_of(frame=PAST.assign(w=weights), weight="w").current.psi == approx(
        (after - before) @ np.log(after / before)
    )


@pytest.mark.parametrize(("now", "words"), [(NOISE, "quite unlike"), (NOW.assign(good=0.2), "all the same")])
def test_broken_scores_warn_on_page_1_and_trip_a_gate(now, words):
    report = report_of(now)
    assert (
        words in report.document.notes[0].text and report.document.status == "care" and report.current.expected is None
    )
    gated = report_of(now, gates=[{"metric": "psi", "max": 0.25}])
    assert not gated.passed and "of this month’s rows" in gated.notes[0].text


def test_shuffled_scores_are_never_called_sound():
    report = report_of(NOW.assign(good=np.random.default_rng(0).permutation(NOW.good)))
    section = report.document.sections["current"][0]
    assert "spread much like" in section.heading and "Only their outcomes can show" in section.intro[0]


def test_a_gate_on_this_months_rows_does_not_fail_the_measured_period(tmp_path):
    NOISE.to_csv(tmp_path / "now.csv", index=False)
    config = project(tmp_path, PAST, current="now.csv", history="history", gates=[{"metric": "psi", "max": 0.25}])
    assert results(config, status=3)["trend"][0]["passed"]


def test_a_gate_finds_broken_scores_in_one_segment():
    now = NOW.assign(good=NOW.good.where(NOW.region != "East", NOISE.good))
    gates = [{"metric": "psi", "max": 0.25, "segment": {"region": name}} for name in ("North", "East")]
    assert [gate.status for gate in report_of(now, gates=gates).gates] == ["passed", "failed"]


def test_the_mix_names_what_moved_whatever_each_file_stores(tmp_path):
    past = PAST.assign(plan=PAST.index % 3)
    now = NOW.assign(plan=np.where(NOW.index % 2, 7, NOW.index % 3).astype(float), region=NOW.region.str.upper())
    now.to_parquet(tmp_path / "now.parquet")
    found = results(project(tmp_path, past, current="now.parquet", segments=["region"], profile=["plan", "spend"]))
    plan, *others = found["current"]["segments"]
    assert [(each["value"], each["share"]) for each in plan["values"]][-1] == ("7", 0.5)
    assert max(each["psi"] for each in others) < 0.01
    assert "(plan). “7” (plan) went from 0% to 50%" in next(
        note["text"] for note in found["notes"] if note["code"] == "current_mix"
    )


def test_where_applies_the_split_does_not_and_an_edition_counts_its_own_rows():
    split = {"column": "part", "evaluate": "test"}
    settings = {"where": "spend > 50", "split": split, "campaign": KEEP | {"fixed_cost": 100}, "top": "500 rows"}
    frame = PAST.assign(part=np.resize(["train", "test"], len(PAST)))
    report = report_of(frame=frame, editions=[{"name": "N", "only": {"region": "North"}}], **settings)
    kept, north = NOW[NOW.spend > 50], report.editions["N"]
    assert (report.current.rows, report.current.listed, report.campaign.plan.rows) == (len(kept), 500, 500)
    assert north.current.rows == north.campaign.audience == (kept.region == "North").sum()
    assert north.current.listed == approx(north.current.rows * 500 / len(kept), abs=1)


def test_the_newest_month_without_outcomes_is_compared_but_is_no_audience():
    months = [PAST.assign(day="2026-10-01"), NOW.assign(day="2026-11-01"), NOISE.assign(day="2026-12-01")]
    settings = {"date": "day", "window": "60 days", "as_of": "2026-12-15", "gates": [{"metric": "psi", "max": 0.25}]}
    report = report_of(None, pd.concat(months), campaign=KEEP, **settings)
    assert (report.current.period, report.campaign.audience, report.passed) == ("2026-12", None, True)
    assert text(report, "current_scores").startswith("The scores of December 2026 are spread quite unlike")
    assert "will all be in on December 31, 2026" in text(report, "not_in_yet")


def test_a_period_that_is_left_out_says_which_setting_differs(tmp_path):
    results(project(tmp_path, PAST, history="history", data={"where": "spend > 5"}), "--period", "2026-01")
    found = results(project(tmp_path, PAST, history="history"), "--period", "2026-02")
    assert found["notes"][-1]["text"] == "January 2026 is not in the trend. It was measured with another data.where."


@pytest.mark.parametrize(
    ("now", "words"),
    [
        (None, "current.path: no data file"),
        (NOW.drop(columns="good"), 'no column "good" in now.csv'),
        (NOW.assign(good=NOW.good.where(NOW.index % 2 == 0)), "2,500 of 5,000 rows of now.csv have no score"),
        (NOW.assign(good=NOW.good.astype(object).where(NOW.index != 7, "high")), '"high"'),
        (pd.concat([NOW, NOW[:1]]), "C000000"),
        (NOW.assign(spend="some"), 'column "spend" holds numbers in the measured rows, but not in now.csv'),
    ],
    ids=["no file", "no score", "blanks", "text", "an id twice", "no numbers"],
)
def test_a_bad_file_is_named(tmp_path, now, words):
    if now is not None:
        now.to_csv(tmp_path / "now.csv", index=False)
    assert words in refusal(project(tmp_path, PAST, current="now.csv", data={"id": "id"}, profile=["spend"]))


def test_no_output_replaces_the_current_file(tmp_path):
    config = project(tmp_path, PAST, current="report/bins.csv")
    (tmp_path / "report").mkdir()
    NOW.to_csv(tmp_path / "report" / "bins.csv", index=False)
    cli("run", config, "--format", "csv", status=2)
    assert len(pd.read_csv(tmp_path / "report" / "bins.csv")) == len(NOW)


def with_traits(frame):
    random = np.random.default_rng(3)
    risky = frame.good + random.normal(0, 0.15, len(frame)) > 0.3
    return frame.assign(
        plan=np.where(risky, "Monthly", np.where(frame.index % 200, "Yearly", "Rare")), good=frame.good.round(1)
    )


@pytest.mark.parametrize("of_current", [False, True])
def test_the_profile_is_that_by_hand_with_ties_shared(of_current):
    past, now = with_traits(PAST), with_traits(NOW)
    report, rows = report_of(now if of_current else None, past, profile=["region", "plan"]), now if of_current else past
    tied = rows.groupby("good").size()
    above = rows.good.map(tied[::-1].cumsum() - tied)
    listed = ((len(rows) / 5 - above) / rows.good.map(tied)).clip(0, 1).groupby(rows.plan).sum()
    plan, _ = report.profile
    assert {each.value: each.on_list for each in plan.values} == approx(listed.rename({"Rare": "Other"}).to_dict())
    assert text(report, "who").count("overall") == 1 and "“Monthly” (plan;" in text(report, "who")
    assert report.document.sections["profile"][0].footnote == "No clear difference in region."


def test_only_the_named_columns_are_profiled_and_no_row_shows():
    assert [each.column for each in report_of(None, segments=["region"]).profile] == ["region"]
    for settings in ({}, {"segments": ["region"], "profile": []}):
        assert report_of(None, **settings).profile == []
    report = report_of(profile=["id"])
    assert "C00" not in str(report.to_dict()) and "who" not in codes(report) and figures(report)["drivers"] == []


@pytest.mark.parametrize("current", [None, NOW], ids=["measured", "current"])
def test_a_saved_models_report_shows_what_drives_the_list(tmp_path, current):
    import joblib
    from sklearn.linear_model import LogisticRegression

    joblib.dump(LogisticRegression().fit(PAST[["spend", "good"]], PAST.y), tmp_path / "model.joblib")
    scores, profile = [{"file": tmp_path / "model.joblib", "trusted": True}], [{"column": "good", "name": "Risk"}]
    settings = {"current": current, "profile": profile, "editions": [{"name": "N", "only": {"region": "North"}}]}
    report = liftreport.evaluate(PAST, outcome="y", scores=scores, **settings)
    for each in (report, report.editions["N"]):
        assert each.drivers[0].feature == "Risk" and each.drivers[0].share > 0.9
    assert report.document.sections["drivers"][0].heading.startswith("Risk does most")


@pytest.mark.parametrize("locale", ["en", "de"])
def test_every_format_has_both_sections_and_loads_again(tmp_path, locale):
    report = report_of(with_traits(NOISE), with_traits(PAST), profile=["plan", "spend"], campaign=KEEP, locale=locale)
    files = {kind: report.save(tmp_path / f"r.{kind}") for kind in ("html", "md", "xlsx", "pptx", "json")}
    cells = [cell for sheet in openpyxl.load_workbook(files["xlsx"]) for row in sheet.values for cell in row]
    titles = [slide.shapes.title.text for slide in pptx.Presentation(files["pptx"]).slides]
    for name in ("current", "profile"):
        heading = report.document.sections[name][0].heading
        assert heading in cells and heading in titles and heading in files["html"].read_text()
    assert report.document.notes[0].lead in files["md"].read_text().replace("\\", "")
    assert liftreport.load(files["json"]).save(tmp_path / "again.html").read_bytes() == files["html"].read_bytes()


def test_a_list_that_is_riskier_than_usual_has_its_own_return():
    report = report_of(pd.concat([NOW, NOW[NOW.good > 0.35].assign(id=None)]), campaign=KEEP)
    now = report.current
    assert (
        now.net == approx(now.expected.value * (0.3 * 500 + 0.7 * 40) - now.listed * 45)
        and now.net > report.campaign.plan.net
    )
    assert (
        report.document.figures[3].label.startswith("net return to expect")
        and "clearly departs" in report.document.summary
    )
    assert "clearly departs" not in report_of(campaign=KEEP).document.summary


def test_true_and_1_are_one_value_across_files():
    report = report_of(NOW.assign(vip=(NOW.spend > 70) * 1), PAST.assign(vip=PAST.spend > 70), segments=["vip"])
    assert report.current.segments[0].psi < 0.01 and len(report.current.segments[0].values) == 2


def test_a_tiny_file_does_not_move_the_headline_and_a_number_of_rows_has_one_base():
    assert report_of(NOW[:7]).headline == report_of(None).headline
    with pytest.raises(liftreport.InputError, match="campaign.audience"):
        report_of(campaign=KEEP | {"audience": 100_000}, top="500 rows")
