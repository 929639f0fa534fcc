"""Fixed score bands, against pandas `cut`."""

import io
import os
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from page_support import CAMPAIGN, pages
from pytest import approx
from support import cli, codes, customers, experiment, figures, project, refusal, results, text

import liftreport
from liftreport.formats.files import render

EDGES = [0.1, 0.2, 0.5]
FRAME = customers(3000).assign(good=lambda frame: frame.good.round(2))


def report_of(frame=FRAME, scores="good", bins=EDGES, **settings):
    return liftreport.evaluate(frame, outcome="y", scores=scores, bins=bins, **settings)


def by_pandas(frame, score, edges, likeliest="high", weight=1.0):
    """Likeliest first."""
    frame = frame.assign(w=weight, found=frame.y * weight, total=frame[score] * weight)
    bands = frame.groupby(pd.cut(frame[score], [-np.inf, *edges, np.inf]), observed=False)
    table = bands.agg(rows=("w", "sum"), positives=("found", "sum"), total=("total", "sum"))
    table = table.assign(score_min=bands[score].min(), score_max=bands[score].max())
    table = table[::-1] if likeliest == "high" else table
    gain, depth = (table[name].cumsum() / table[name].sum() for name in ("positives", "rows"))
    rate, mean = table.positives / table.rows, table.pop("total") / table.rows
    return table.assign(rate=rate, score_mean=mean, gain=gain, depth=depth, lift=gain / depth)


def assert_like(bins, expected):
    for name in expected:
        found = np.array([getattr(each, name) for each in bins], dtype=float)
        assert found == approx(expected[name].to_numpy(float), nan_ok=True), name


@pytest.mark.parametrize("seed", range(12))
def test_bands_hold_what_pandas_cut_gives_them(seed):
    """With ties on the edges, empty bands at either end and between, both directions, weights and counts."""
    random = np.random.default_rng(seed)
    frame = customers(int(random.integers(60, 900)), seed).assign(
        good=lambda frame: (frame.good * 8).round() / 8 - 0.25
    )
    frame["w"] = random.integers(1, 5, len(frame)) if seed % 3 == 1 else random.lognormal(0, 1, len(frame))
    edges = sorted({-0.125, *random.choice([-9, -0.25, 0, 0.01, 0.02, 0.125, 0.3, 0.5, 7], 5).tolist()})
    likeliest, sizes = ("high", "low")[seed % 2], [{}, {"count": "w"}, {"weight": "w"}][seed % 3]
    engine = "reduce" if seed >= 6 else "memory"
    report = report_of(frame, bins=edges, likeliest=likeliest, segments="region", engine=engine, **sizes)
    assert report.lead.bands == edges and [each.bin for each in report.lead.bins] == list(range(1, len(edges) + 2))
    for item in report.evaluations:
        rows = frame[frame.region == item.segment.value] if item.segment else frame
        assert_like(item.bins, by_pandas(rows, "good", edges, likeliest, rows.w if sizes else 1.0))


@pytest.mark.parametrize("exposure", [None, "years"])
def test_bands_of_amounts(exposure):
    frame = FRAME.assign(y=FRAME.y * FRAME.spend, years=0.25 + FRAME.index % 4 / 4)
    report = report_of(frame, bins=[*EDGES, 3], top="score 0.4", kind="amount", exposure=exposure)
    years = frame.years if exposure else 1.0
    assert_like(report.lead.bins, by_pandas(frame.assign(y=frame.y / years), "good", [*EDGES, 3], weight=years))
    assert report.lead.top.positives == approx(frame.y[frame.good >= 0.4].sum())
    assert report.document.sections["bins"][0].tables[0].rows[1].cells[1].text == "over 0.5 to 3"


def test_the_loans_of_rocit():
    if not (folder := os.environ.get("LIFTREPORT_REFERENCE_DATA")):
        pytest.skip("LIFTREPORT_REFERENCE_DATA is not set")
    frame, edges = pd.read_csv(Path(folder) / "loans.csv"), [150, 175, 200, 225]
    report = liftreport.evaluate(frame, outcome="Status", positive="CO", scores="Score", bins=edges, top="score 200")
    assert_like(report.lead.bins, by_pandas(frame.assign(y=frame.Status == "CO"), "Score", edges))
    assert (report.lead.top.rows, report.lead.top.positives) == (299, 67)


@pytest.mark.parametrize("engine", ["memory", "reduce"])
@pytest.mark.parametrize("stored", ["float32", "widened", "widened text"])
def test_a_32_bit_score_on_an_edge_is_on_it(tmp_path, engine, stored):
    """A 32-bit 0.1 is a little over 0.1, and a 32-bit 0.7 a little under 0.7."""
    short = FRAME.assign(good=FRAME.good.astype("float32").astype("float32" if stored == "float32" else float))
    short.to_parquet(tmp_path / "data.parquet")
    data = {"path": "data.csv" if "text" in stored else "data.parquet", "engine": engine}
    lead = liftreport.run(project(tmp_path, short, data=data, bins=EDGES, top="score 0.7")).lead
    assert [each.rows for each in lead.bins] == by_pandas(FRAME, "good", EDGES).rows.tolist()
    assert (FRAME.good == 0.7).any() and lead.top.rows == (FRAME.good >= 0.7).sum() and lead.top.cutoff == 0.7


def test_a_score_just_past_an_edge_is_past_it():
    frame = FRAME.assign(good=np.where(FRAME.good == 0.1, np.nextafter(0.1, 1), FRAME.good))
    assert_like(report_of(frame).lead.bins, by_pandas(frame, "good", EDGES))


def test_models_share_the_bands_only_on_one_scale():
    frame = FRAME.assign(points=(850 - 550 * FRAME.good).round(), logit=np.log(FRAME.weak), scaled=FRAME.weak / 100)
    own = {"name": "own", "score": "points", "likeliest": "low", "bins": [600, 750]}
    report = report_of(frame, ["good", "weak", {"score": "points", "likeliest": "low"}, "logit", "scaled", own])
    assert [item.bands for item in report.overall] == [EDGES, EDGES, [], [], [], [600, 750]]
    assert_like(report.overall[1].bins, by_pandas(frame, "weak", EDGES))
    assert_like(report.overall[5].bins, by_pandas(frame, "points", [600, 750], "low"))
    assert [each.rows for each in report.overall[2].bins] == [300] * 10
    points = report.document.sections["other_bins"][1]
    assert "lowest score first, and cut into 10 groups of equal size. Its scores are on another" in points.intro[0]
    assert points.tables[0].headers[0] == "Decile"


def test_bands_of_a_product_go_by_it_and_calibration_by_the_plain_score():
    report = report_of(scores=[{"score": "good", "times": "spend"}], bins=[10, 30], top="score 30")
    frame = FRAME.assign(product=FRAME.good * FRAME.spend)
    assert_like(report.lead.bins, by_pandas(frame, "product", [10, 30]))
    assert report.lead.top.rows == (frame["product"] >= 30).sum() and len(report.calibration[0].bins) == 10


@pytest.mark.parametrize("locale", ["en", "de"])
def test_no_page_speaks_of_equal_groups(locale):
    report = report_of(bins=[-1, 0.1, 0.101, 0.102, 0.5, 2], segments="region", template="technical", locale=locale)
    printed = " ".join(pages(report))
    assert [
        word for word in ("ecile", "tenth", "equal size", "ezil", "Zehntel", "None", "nan ") if word in printed
    ] == []
    assert ("over 0.5 to 2" if locale == "en" else "über 0,5 bis 2") in printed


def test_sentences_give_each_band_its_own_size():
    report, table = report_of(), by_pandas(FRAME, "good", EDGES)
    first, last = table.rate.iloc[[0, -1]]
    section = report.document.sections["bins"][0]
    assert section.heading == f"Positives make up {first:.0%} at scores over 0.5, and {last:.0%} at scores up to 0.1"
    assert f"Beyond the top {table.depth.iloc[1]:.1%}" in text(report, "depth")
    assert f"the next {table.rows.iloc[2] / len(FRAME):.1%} adds" in text(report, "depth")


def test_a_break_names_the_bands_and_a_sliver_makes_none():
    flipped = FRAME.assign(y=np.where(FRAME.good.between(0.105, 0.2), FRAME.index % 2, FRAME.y))
    assert "Scores over 0.1 to 0.2 have a higher rate" in text(report_of(flipped), "rank_break")
    sliver = FRAME.assign(good=np.where(FRAME.index < 3, 0.001, FRAME.good + 0.01), y=FRAME.y | (FRAME.index < 3))
    assert not {"rank_break", "calibration"} & set(codes(report_of(sliver, bins=[0.002, *EDGES])))


def test_an_audience_scales_each_band_by_its_share():
    report = report_of(bins=[*EDGES, 3], campaign=CAMPAIGN | {"audience": 300_000})
    shown = [row.cells[2].value for row in report.document.sections["bins"][0].tables[0].rows]
    assert shown == approx((by_pandas(FRAME, "good", [*EDGES, 3]).rows * 100).tolist())


@pytest.mark.parametrize("is_experiment", [False, True])
def test_the_effect_of_contact_in_each_band(is_experiment):
    frame, edges = experiment(), [-9, -0.5, 0.5, 9]
    control = {"column": "group", "experiment": is_experiment, "aim": "more"}
    report = report_of(frame, "uplift", edges, control=control, top="score 0.6")
    rates = frame.pivot_table("y", pd.cut(frame.uplift, edges), "group", observed=True)[::-1]
    for bins in (report.effect.bins, report.uplift[0].bins[1:-1]):
        assert [each.difference.value for each in bins] == approx((rates.contact - rates.holdout).tolist())
        assert [(each.bin, each.band_low, each.band_high) for each in bins] == [
            (2, 0.5, 9),
            (3, -0.5, 0.5),
            (4, -9, -0.5),
        ]
    assert report.uplift[0].top.rows == (frame.uplift >= 0.6).sum() and "0.6 or more" in text(report, "cutoff")
    assert "in score band 2 than in band 4" in text(report, "effect_by_bin")
    table = report.document.sections["effect"][0].tables[0]
    assert not is_experiment or [row.style for row in table.rows] == ["muted", "chosen", "", "", "muted"]


def test_this_months_rows_are_shown_in_the_bands():
    now = customers(1000, 3, offset=-1.3)
    report = report_of(current=now)
    assert report.current.shares == approx((by_pandas(now, "good", EDGES).rows / 1000).tolist())
    assert report.document.sections["current"][0].charts[0].x.names[0] == "over 0.5"
    assert report.current.psi == report_of(bins=10, current=now).current.psi


def test_changing_the_bands_changes_no_drift_and_keeps_the_trend(tmp_path):
    drifts = []
    for name, settings in (("plain", {}), ("bands", {"bins": EDGES})):
        results(project(tmp_path / name, FRAME, history="history", period="2026-01", bins=settings.get("bins", 10)))
        later = customers(3000, 1, offset=-1.2)
        found = results(project(tmp_path / name, later, history="history", period="2026-02", bins=[0.3]))
        drifts.append(found["drift"]["psi"])
        assert len(found["trend"]) == 2
    assert drifts[0] == drifts[1] > 0.05


def test_every_format_and_a_loaded_report_have_the_bands(tmp_path):
    report = report_of(bins=[*EDGES, 3], segments="region")
    for name in ("html", "xlsx", "pptx", "md", "json"):
        report.save(tmp_path / f"report.{name}")
    loaded = liftreport.load(tmp_path / "report.json")
    assert render(loaded.publication, "html") == (tmp_path / "report.html").read_bytes()
    ends = [[3, np.nan], [0.5, 3], [0.2, 0.5], [0.1, 0.2], [np.nan, 0.1]]
    sheet = pd.read_excel(tmp_path / "report.xlsx", "Groups", engine="openpyxl")[["Scores over", "Scores up to"]]
    table = pd.read_csv(io.BytesIO(render(report.publication, "csv")))[["band_low", "band_high"]]
    for found in (sheet, table, report.bins()[["band_low", "band_high"]]):
        np.testing.assert_equal(found.head().to_numpy(float), ends)
    assert "band_low" not in report_of(bins=10).bins() and figures(report_of(bins=10))["evaluations"][0]["bands"] == []


@pytest.mark.parametrize("bins", [np.array(EDGES), (-np.inf, *EDGES, np.inf), ["10%", "20%", "50%"], pd.Series(EDGES)])
def test_edges_as_people_write_them(bins):
    assert report_of(bins=bins).lead.bands == EDGES


@pytest.mark.parametrize(
    ("bins", "message"),
    [
        ([0.5, 0.2], "0.2 comes after 0.5"),
        ([0.2, 0.2], "0.2 comes after 0.2"),
        ([], "rising upper ends"),
        (0.5, "such as [0.1, 0.2, 0.5]"),
        (["A", "B"], '"A" is not a score'),
        (["nan"], "is not a score"),
        (list(range(100)), "the limit is 100"),
        ([10, 20, 50], "so one band would hold every row"),
    ],
)
def test_bad_edges_are_explained(tmp_path, bins, message):
    assert message in refusal(project(tmp_path, FRAME, bins=bins))


def test_the_table_command_and_the_list(tmp_path):
    config = project(tmp_path, FRAME, data={"id": "id"}, bins=EDGES, top="60%")
    options = ["--outcome", "y", "--score", "good", "--bins", "0.1,0.2,0.5", "--top", "score 0.4"]
    printed = cli("table", tmp_path / "data.csv", *options, env={"COLUMNS": "150"}).output
    assert "over 0.2 to 0.5" in printed and "0.4 or more" in printed
    for likeliest, numbers in (("high", [4, 3, 2, 1]), ("low", [1, 2, 3, 4])):
        more = ["--set", f"models[0].likeliest={likeliest}", "--to", tmp_path / "list.csv"]
        cli("targets", config, "--data", tmp_path / "data.csv", *more)
        listed = pd.read_csv(tmp_path / "list.csv")
        assert listed["bin"].tolist() == pd.cut(listed.score, [-1, *EDGES, 2], labels=numbers).tolist()
