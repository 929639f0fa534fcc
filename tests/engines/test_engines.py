"""One suite over every engine: each must give what the rows give in memory.

PostgreSQL, MariaDB and Spark are the servers that .ci/services starts. Without them their tests skip.
"""

import subprocess
import sys
import time
import traceback
from types import SimpleNamespace

import numpy as np
import pytest
from engine_support import PASSWORD, ROWS, assert_agree, free_port, synthetic
from support import customers, figures, project, refusal, results

import liftreport
from liftreport.base.errors import InputError
from liftreport.config.inputs import Data
from liftreport.engines import choose as choice
from liftreport.engines.reduced import refine
from liftreport.plan.columns import Want
from liftreport.sources import ids
from liftreport.sources.frames import fetch
from liftreport.sources.remote import open_remote

TWO = [{"name": "Good", "score": "good"}, {"name": "Weak", "score": "weak"}]
CAMPAIGN = {"kind": "retention", "contact_cost": 5, "offer_cost": 10, "value_each": "spend", "success_rate": "60%"}
SHAPES = ["tiny", "crowded", "offset", "signed", "points", "ties", "huge"]


@pytest.fixture(scope="module")
def duckdb(stored):
    return SimpleNamespace(data={"path": str(stored.path), "engine": "reduce"})


@pytest.fixture(params=["duckdb", "postgres", "mysql", "spark"])
def engine(request, monkeypatch):
    """Passes are made small, so that these few rows are refined in steps as many millions would be."""
    monkeypatch.setattr(refine, "PASS_BUCKETS", 4000)
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["postgres", "spark"])
def remote(request):
    return request.getfixturevalue(request.param)


def run(source, *, data=None, frame=None, record=None, **settings):
    config = {"outcome": "y", "models": TWO[:1], **settings, "data": source | (data or {})}
    return liftreport.run(config, frame=frame, record=record)


@pytest.fixture
def in_memory(stored):
    return {"path": str(stored.path), "engine": "memory"}


@pytest.fixture
def agreed(engine, in_memory):
    def check(loose=(), **settings):
        found, expected = run(engine.data, **settings), run(in_memory, **settings)
        assert_agree(found, expected, loose)
        assert not any(item.approximate for item in expected.evaluations)
        return found, expected

    return check


def test_segments_comparisons_and_money(agreed):
    found, _ = agreed(
        models=TWO,
        outcome="label",
        data={"id": "id", "value": "spend", "where": "n <> 3 or region = 'East'"},
        segments=["region", "spend"],
        campaign=CAMPAIGN | {"audience": 250_000},
        top="17.3%",
    )
    assert found.lead.approximate
    assert len(found.evaluations) == 2 * (1 + 4 + 5)
    assert found.data.left_out["blank score: Weak"] > 0 and found.data.set_aside["where"] > 0


def test_sampling_weights(agreed):
    found, _ = agreed(models=TWO, data={"weight": "sampling_wt"}, segments=[{"column": "spend", "bands": [70]}])
    assert found.lead.rows > found.lead.sample_rows


def test_counts_with_a_population_rate_and_a_split(agreed):
    split = {"column": "part", "evaluate": "test"}
    found, _ = agreed(data={"count": "n", "split": split}, outcome={"column": "y", "population_rate": "2%"})
    assert found.lead.base_rate == pytest.approx(0.02) and found.overfit


def test_a_list_with_a_holdout(agreed):
    control = {"column": "arm", "not_listed": "none", "holdout_from": "list"}
    found, _ = agreed(data={"control": control}, campaign=CAMPAIGN)
    assert len(found.effect.bins) == 10 and found.campaign.basis == "measured_rate"


def test_a_holdout_from_everyone_with_two_arms(agreed):
    control = {"column": "global", "contacted": ["mail", "call"]}
    found, _ = agreed(data={"control": control, "weight": "Sampling wt."}, segments=["region"], campaign=CAMPAIGN)
    assert found.effect.strata > 1 and len(found.effect.arms) == 2 and len(found.effect.segments) == 4


def test_an_experiment(agreed):
    control = {"column": "treated", "contacted": 1, "holdout": 0, "experiment": True}
    loose = [(r"\.qini\.", {"abs": 2e-5}), (r"^\.comparisons\.\d\.difference\.value", {"abs": 2e-4})]
    found, _ = agreed(loose, data={"control": control}, models=TWO, campaign=CAMPAIGN)
    assert [item.model for item in found.uplift] == ["Good", "Weak"]


@pytest.mark.parametrize("more", [{}, {"exposure": "Sampling wt."}], ids=["plain", "exposure"])
def test_an_amount(agreed, more):
    outcome, loose = {"column": "revenue", "kind": "amount", **more}, [(r"\.p_value$", {"abs": 0.05})]
    found, _ = agreed(loose, outcome=outcome, models=[{"score": "predicted"}, {"score": "rough"}], segments=["region"])
    assert found.lead.approximate and found.lead.auc.value is None and (more or len(found.double_lift.bins) == 5)


def test_an_experiment_on_an_amount(agreed):
    control = {"column": "treated", "contacted": 1, "holdout": 0, "experiment": True, "aim": "more"}
    campaign = {"kind": "response", "contact_cost": 1, "value_each": 0.4}
    outcome, loose = {"column": "revenue", "kind": "amount"}, [(r"\.qini\.", {"abs": 2e-3})]
    found, _ = agreed(loose, data={"control": control}, outcome=outcome, campaign=campaign)
    assert found.uplift[0].top.extra.error > 100


def test_score_bands_and_a_list_that_a_score_sets(agreed):
    """Half of these 32-bit scores are round, and so lie on an edge."""
    models = [{"score": "short"}, *TWO, {"score": "points", "likeliest": "low", "bins": [600, 700.5, 800]}]
    gates = [{"metric": "gain", "model": "Weak", "segment": {"region": "North"}, "top": "score 0.3", "min": 0}]
    settings = {"bins": [-1, 0.1, 0.2, 0.2345, 0.7], "top": "score 0.7", "gates": gates, "campaign": CAMPAIGN}
    found, _ = agreed([(r"^\.comparisons\.3\.difference\.value", {"abs": 2e-4})], models=models, **settings)  # an AUC
    scores = synthetic().dropna(subset="weak")["short"]
    past = [(scores > np.float32(edge)).sum() for edge in (0.7, 0.2345, 0.2, 0.1, -1, -2)]
    assert [each.cum_rows for each in found.lead.bins] == past and found.lead.approximate
    assert found.lead.top.rows == (scores >= np.float32(0.7)).sum()


def test_the_effect_in_score_bands(agreed):
    control = {"column": "global", "contacted": ["mail", "call"]}
    found, _ = agreed(data={"control": control, "weight": "Sampling wt."}, bins=[0.1, 0.3, 0.5], top="score 0.4")
    assert [each.band_low for each in found.effect.bins] == [0.5, 0.3, 0.1]


def test_this_months_rows_and_their_profile(agreed):
    gates = [{"metric": "psi", "max": 0.25, "segment": {"region": "North"}}]
    settings = {
        "current": {"where": "part = 'test' and spend between 40 and 1000"},
        "profile": ["spend", "arm", "points"],
        "gates": gates,
    }
    found, _ = agreed(
        data={"where": "part = 'train'", "weight": "Sampling wt."}, models=[{"score": "ties"}], top="10%", **settings
    )
    assert found.current.expected and found.current.segments[0].column == "spend" and found.gates[0].on_current


def test_months_history_and_gates(engine, in_memory, tmp_path):
    gates = [{"metric": "psi", "max": 0.25}, {"metric": "gain", "against": "previous", "max_drop": 0.05}]
    found, expected = (
        run(source, data={"date": "day", "id": "id"}, gates=gates, history=tmp_path / name, record=True)
        for name, source in (("reduced", engine.data), ("memory", in_memory))
    )
    assert_agree(found, expected)
    assert [point.period for point in found.trend] == ["2025-01", "2025-02", "2025-03"] and found.drift
    assert_agree(run(in_memory, data={"date": "day"}, gates=gates, history=tmp_path / "reduced"), expected)


def test_editions(agreed):
    found, expected = agreed(editions=[{"name": "coast", "only": {"region": ["north", "East"]}}])
    assert_agree(found.editions["coast"], expected.editions["coast"])
    assert found.editions["coast"].lead.rows < found.lead.rows


@pytest.mark.parametrize("column", SHAPES)
def test_awkward_scores(agreed, column):
    found, expected = agreed(models=[{"score": column, "likeliest": "low" if column == "points" else "high"}])
    for name in ("score_min", "score_max"):
        assert found.bins()[name].tolist() == expected.bins()[name].tolist()


@pytest.mark.parametrize("other", ["recalibrated", "crowded", "tiny", "ties"])
def test_models_that_rank_alike_are_compared_fairly(duckdb, in_memory, other):
    models = [{"score": "good"}, {"score": other}]
    (auc, gain), (true_auc, true_gain) = (run(data, models=models).comparisons for data in (duckdb.data, in_memory))
    assert auc.difference.low <= true_auc.difference.value <= auc.difference.high
    assert auc.difference.error == pytest.approx(true_auc.difference.error, rel=0.01, abs=1e-5)
    assert gain.difference.value == pytest.approx(true_gain.difference.value, abs=1e-12)


def test_a_budget_between_percents_is_close(duckdb, in_memory):
    campaign = CAMPAIGN | {"value_each": 500, "budget": 54_321}
    found, expected = (run(data, campaign=campaign).campaign.best for data in (duckdb.data, in_memory))
    assert found.cost <= 54_321 and found.net == pytest.approx(expected.net, rel=1e-3)


def test_scores_too_spread_out_for_the_first_grid(duckdb, in_memory, monkeypatch):
    monkeypatch.setattr(refine, "MOST_BUCKETS", 5000)
    assert_agree(*(run(data, models=[{"score": "tiny"}], segments=["region"]) for data in (duckdb.data, in_memory)))


@pytest.mark.parametrize("spread", [1e-9, 1e-12, 1e-14])
def test_segments_of_scores_that_differ_in_their_last_digits(monkeypatch, spread):
    monkeypatch.setattr(refine, "PASS_BUCKETS", 500)
    frame = customers(ROWS).assign(close=lambda frame: 0.75 + frame["good"] * spread)
    settings = {"outcome": "y", "scores": ["close", "weak"], "segments": ["region"]}
    assert_agree(*(liftreport.evaluate(frame, engine=name, **settings) for name in ("reduce", "memory")))


@pytest.mark.parametrize("rows", [7, 2000])
def test_a_small_table_is_exact(rows):
    frame = customers(rows, offset=0).assign(blank=np.nan)
    settings = {"outcome": "y", "scores": ["good", "weak"], "segments": [{"column": "blank", "bands": "quartiles"}]}
    found, expected = (liftreport.evaluate(frame, engine=name, **settings) for name in ("reduce", "memory"))
    assert not found.lead.approximate
    assert_agree(found, expected, [("", {"rel": 1e-9, "abs": 1e-9})])


def test_auto_reduces_what_would_not_fit(stored, monkeypatch):
    assert not run({"path": str(stored.path)}).lead.approximate
    monkeypatch.setattr(choice, "MEMORY_BYTES", ROWS * 8)
    assert run({"path": str(stored.path)}).lead.approximate


def test_a_terminal_shows_progress(duckdb, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    run(duckdb.data)
    assert "Ranking the rows" in capsys.readouterr().err


def test_rows_that_change_between_passes_stop_the_run(duckdb):
    with pytest.raises(InputError, match="changed while they were being read"):
        run(duckdb.data, data={"where": "good + random() > 0.5"})


def test_a_repeated_id_is_found_among_more_than_fit_at_once(monkeypatch):
    monkeypatch.setattr(ids, "MOST_HASHES", 300)
    frame = customers()
    assert liftreport.evaluate(frame, outcome="y", scores="good", id="id").lead.rows == 2000
    frame.loc[1999, "id"] = "C000003"
    with pytest.raises(InputError, match='repeats 1 id, such as "C000003"'):
        liftreport.evaluate(frame, outcome="y", scores="good", id="id")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"models": [{"score": "as_text"}]}, r'models\[0\].score: column "as_text" .* holds text.* data.query, cast'),
        ({"models": [{"score": "endless"}]}, 'column "endless" of customers holds an infinite number'),
        ({"models": [{"score": "goood"}]}, 'no column "goood" in customers. Did you mean "good"'),
        ({"data": {"date": "region"}}, "holds text, not dates"),
        ({"data": {"id": "region"}}, 'repeats 3 ids, such as "East"'),
        ({"data": {"where": "nothing > 1"}}, "data.where: cannot apply the condition: .*nothing"),
        ({"data": {"table": "absent"}}, "data.table: cannot read the rows: .*absent"),
        ({"data": {"table": None, "query": "DROP TABLE customers"}}, "data.query: cannot read the rows"),
        ({"data": {"table": None, "query": "SELECT y, CAST(id AS FLOAT) AS good FROM customers"}}, "cannot read the"),
        ({"models": [{"mlflow": "models:/churn/1"}]}, "cannot be applied inside a database or Spark"),
    ],
)
def test_mistakes_are_explained(remote, settings, message):
    with pytest.raises(InputError, match=message):
        run(remote.data, **settings)


def test_a_query_with_decimals_booleans_and_timestamps(remote, stored):
    query = """
        SELECT y = 1 AS y, CAST(points AS DECIMAL(20, 10)) / 8 AS good, CAST(n AS DECIMAL(4, 1)) AS n,
               CAST(day AS TIMESTAMP) AS day, CAST(arm AS CHAR(7)) AS arm
        FROM customers WHERE id LIKE 'C00%' -- a comment
        """
    frame = stored.table.to_pandas().head(10_000)
    frame = frame.assign(y=frame["y"] == 1, good=frame["points"] / 8)
    settings = {"data": {"date": "day"}, "segments": ["n", "arm"]}
    assert_agree(run({"url": remote.data["url"], "query": query}, **settings), run({}, frame=frame, **settings))


def queried(remote, query, **settings):
    return run({"url": remote.data["url"], "query": query}, **settings)


def test_32_bit_floats_fall_in_the_band_that_they_show(remote):
    query = "SELECT y, good, CAST((n + 1) / 10.0 AS REAL) AS level FROM customers WHERE n < 3"
    report = queried(remote, query, segments=[{"column": "level", "bands": [0.1, 0.2]}])
    counts = synthetic()["n"].value_counts()
    assert [item.rows for item in report.evaluations[1:]] == [counts[0], counts[1], counts[2]]


def test_long_decimal_codes_stay_apart(remote):
    query = "SELECT y, good, CAST(1234567890123456700 + n % 2 AS DECIMAL(20, 0)) AS code FROM customers"
    report = queried(remote, query, segments=[{"column": "code", "bands": "none"}])
    assert [item.segment.value for item in report.evaluations[1:]] == ["1234567890123456700", "1234567890123456701"]


@pytest.fixture
def session_zone(remote):
    """Sets the zone that the server gives a session."""

    def set_zone(zone):
        if hasattr(remote, "session"):
            remote.session.conf.set("spark.sql.session.timeZone", zone)
        else:
            remote.owner.execute(f"ALTER ROLE {remote.name} SET timezone = '{zone}'")

    yield set_zone
    set_zone("UTC")


def test_midnight_stays_in_its_month(remote, session_zone):
    def period(offset, **data):
        zoned = "TIMESTAMP" if hasattr(remote, "session") else "TIMESTAMPTZ"
        query = f"SELECT y, good, {zoned} '2026-03-01 00:00:00{offset}' AS day FROM customers WHERE id < 'C001'"
        return queried(remote, query, data={"date": "day", **data}).period

    for zone, offset in (("UTC", "+01:00"), ("America/New_York", "+00:00")):
        session_zone(zone)
        with pytest.raises(InputError, match="data.time_zone"):
            period(offset)
    assert period("+01:00", time_zone="Europe/Berlin", where="CAST(day AS DATE) = DATE '2026-03-01'") == "2026-03"
    assert period("+01:00", time_zone="UTC") == "2026-02"
    session_zone("Europe/Berlin")
    assert period("+01:00") == "2026-03"


def entries(data, entry, frame=None):
    """The sorted numbers of column p, with blanks as -1."""
    with open_remote(Data(**data), frame) as source:
        rows = fetch(source.read({"p": Want("p", "number", entry=entry)}))
    return sorted(-1 if row["p"] is None else row["p"] for row in rows)


def test_vectors_as_text(remote):
    for text in (
        "[0.75,0.25]",
        "[7.5e-01 2.5e-01]",
        "{0: 0.75, 1: 0.25}",
        '[{"k": 1, "p": 0.25}, {"p": 0.75, "k": 0}]',
    ):
        cells = f"(VALUES ('{text}'), ('{text}'), ('{text[:-3]}'), (NULL)) AS cells(p)"
        assert entries({"url": remote.data["url"], "query": f"SELECT * FROM {cells}"}, ("1",)) == [
            -1,
            0.25,
            0.25,
            np.inf,
        ]


def test_nested_vectors(remote):
    if hasattr(remote, "session"):
        shapes = ["array(0.75D, 0.25D)", "map('yes', 0.25D, 'no', 0.75D)", "named_struct('0', 0.75D, '1', 0.25D)"]
        shapes += ["array(named_struct('label', 1, 'prob', 0.25D), named_struct('label', 0, 'prob', 0.75D))"]
    else:
        shapes = ["ARRAY[0.75, 0.25]::float8[]", "ARRAY[0.75, 0.25]", """'{"Yes": 0.25, "No": 0.75}'::jsonb"""]
    for shape in shapes:
        data = {"url": remote.data["url"], "query": f"SELECT {shape} AS p"}
        assert [entries(data, entry) for entry in (("1",), ("0", "1"), ("2",))] == [[0.25], [1], [np.inf]]
        with pytest.raises(InputError, match="Set `class` on the model"):
            entries(data, ())


def test_spark_ml_vectors(spark, tmp_path):
    from pyspark.ml.linalg import Vectors

    vectors = [Vectors.dense(0.75, 0.25), Vectors.sparse(2, [0], [1.0]), Vectors.sparse(2, [1], [1.0]), None]
    frame = spark.session.createDataFrame([(vector,) for vector in vectors], ["p"])
    assert entries({}, ("1",), frame) == [-1, 0, 0.25, 1]
    frame.write.parquet(str(tmp_path / "out"))
    assert entries({"url": spark.data["url"], "path": tmp_path / "out"}, ("1",)) == [-1, 0, 0.25, 1]


@pytest.mark.parametrize(
    ("note", "quoting"),
    [('5" pipe, long', {}), ('5" pipe, long', {"doublequote": False, "escapechar": "\\", "quoting": 2}), ("a\nb", {})],
)
def test_spark_reads_a_csv_as_written(spark, tmp_path, note, quoting):
    frame = customers(300).round(6).assign(id=["007", "7", *map(str, range(10, 308))], shop=["01", "1", "2"] * 100)
    frame.insert(0, "note", [note, "plain"] * 150)
    frame = frame.assign(day="2026-03-01 00:00:00+01:00", good=frame["good"].mask(frame.index == 5))
    frame.to_csv(tmp_path / "rows.csv", index=False, na_rep="NA", **quoting)
    settings = {"data": {"id": "id", "date": "day", "where": "spend > 20 AND shop <> '2'"}, "segments": ["note"]}
    settings["segments"].append({"column": "shop", "bands": "none"})
    found = run({"url": spark.data["url"], "path": str(tmp_path / "rows.csv")}, **settings)
    assert_agree(found, run({}, frame=frame, **settings))


def test_only_sums_come_back(postgres, monkeypatch):
    from liftreport.sources.remote.postgres import ReadOnlyPostgres

    answers, real = [], ReadOnlyPostgres.to_pyarrow
    monkeypatch.setattr(ReadOnlyPostgres, "to_pyarrow", lambda *given, **_: answers.append(real(*given)) or answers[-1])
    many = "SELECT id || copy AS id, y, good + copy * 1e-9 AS good FROM customers, generate_series(1, 12) AS copy"
    report = run({"url": postgres.data["url"], "query": many}, data={"id": "id"})
    assert sum(map(len, answers)) < report.lead.rows / 8
    assert not any("id" in answer.column_names for answer in answers)


def test_postgres_types_of_its_own(postgres):
    postgres.owner.execute("CREATE TYPE answer AS ENUM ('Yes', 'No')")
    postgres.owner.execute(
        """CREATE TABLE "Odd Types" AS SELECT gen_random_uuid() AS id, label::answer AS y, good::real AS good,
           weak::numeric AS weak, '{}'::jsonb AS notes, ARRAY[1] AS list FROM customers LIMIT 3000"""
    )
    report = run(postgres.data, data={"table": 'public."Odd Types"', "id": "id"}, models=TWO)
    assert report.data.left_out == {"blank score: Weak": 31} and report.lead.auc.value > 0.7


def between_passes(monkeypatch, action):
    real = refine.within
    monkeypatch.setattr(refine, "within", lambda *given: (action(), real(*given))[1])


def test_postgres_is_read_as_one_snapshot(postgres, in_memory, monkeypatch):
    postgres.owner.execute("CREATE TABLE busy AS SELECT y, good FROM customers")
    between_passes(monkeypatch, lambda: postgres.owner.execute("DELETE FROM busy WHERE good > 0.3"))
    assert_agree(run(postgres.data, data={"table": "busy"}), run(in_memory))


def test_a_dropped_connection_is_an_input_error(postgres, monkeypatch, tmp_path):
    drop = f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '{postgres.name}'"
    between_passes(monkeypatch, lambda: postgres.owner.execute(drop))
    assert "cannot read the data" in refusal(project(tmp_path, data=postgres.data | {"path": None}))


def test_no_password_is_written(postgres, tmp_path):
    liftreport.run(project(tmp_path, data=postgres.data | {"path": None}, history="history"), out=tmp_path / "report")
    written = [path for path in tmp_path.rglob("*.*") if path.is_file() and path.name != "config.yaml"]
    assert len(written) > 3 and not [path for path in written if PASSWORD.encode() in path.read_bytes()]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("postgresql://{user}:{secret}@{place}", "password authentication failed"),
        ("postgresql://{place}?user={user}&password={secret}", "password authentication failed"),
        ("postgresql://{user}:{secret}@127.0.0.1:{closed}/db", "cannot connect"),
        ("postgresql://{user}:{secret}%zz@{place}", "cannot connect"),
        ("postgresql://{user}:a@{secret}@{place}", "write @ as %40"),
        ("postgresql://{user}:{secret}/a@{place}", "write @ as %40"),
        ("postgresql://{user}:{secret}?a@{place}", "write @ as %40"),
        ("postgresql://{place}?password=a&{secret}", "write @ as %40"),
        ("nothing://{user}:{secret}@{place}", "cannot connect"),
        ("sqlite:///absent/customers.db", "for a database server"),
        ("postgresql://127.0.0.1:{secret}/db", "not a clear URL"),
        ("host=127.0.0.1 password={secret}", "write a database URL"),
        ("sc://127.0.0.1:{closed}/;token={secret}", "cannot connect to Spark"),
        ("spark://127.0.0.1:{closed}", "cannot connect to Spark"),
        ("spark://{user}:{secret}@127.0.0.1:{closed}", "write spark://host:7077"),
    ],
)
def test_a_refused_connection_shows_no_password(postgres, url, message):
    url = url.format(user=postgres.name, secret=PASSWORD, place=postgres.place, closed=free_port())
    with pytest.raises(InputError, match=message) as caught:
        run({"url": url, "table": "customers"})
    assert PASSWORD not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("name", ["rows.csv", "rows.tsv", "rows.jsonl", "rows.orc"])
def test_spark_reads_other_files(spark, tmp_path, name):
    frame, path = customers(300).round(6), tmp_path / name
    if name.endswith("sv"):
        frame.to_csv(path, index=False, sep="," if name.endswith("csv") else "\t")
    elif name.endswith("orc"):
        frame.to_orc(path)
    else:
        frame.to_json(path, orient="records", lines=True)
    assert_agree(run({"url": spark.data["url"], "path": str(path)}), run({}, frame=frame))


def test_a_running_spark_session_is_not_swapped_for_another(spark):
    with pytest.raises(InputError, match="already runs Spark on spark://"):
        run({"url": "local[1]", "table": "customers"})


def test_a_spark_frame_on_two_executors_and_its_session_lives_on(spark, in_memory):
    frame, status = spark.session.table("customers"), spark.session.sparkContext._jsc.sc().statusTracker()
    deadline = time.monotonic() + 60
    while len(status.getExecutorInfos()) < 3 and time.monotonic() < deadline:
        time.sleep(0.5)
    assert len(status.getExecutorInfos()) == 3  # the driver is listed too
    assert frame.rdd.getNumPartitions() > 1
    assert_agree(liftreport.evaluate(frame, outcome="y", scores={"Good": "good"}), run(in_memory))
    assert frame.count() == ROWS


@pytest.mark.parametrize("master", ["connect", "local[2]"])
def test_spark_from_the_command_line(spark, stored, master, tmp_path):
    data = {"url": spark.connect if master == "connect" else master, "path": str(stored.path), "where": "n > 0"}
    config = project(tmp_path / "spark", data=data)
    command = [sys.executable, "-m", "liftreport", "run", config, "--format", "json"]
    done = subprocess.run(command, cwd=config.parent, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 0, done.stderr
    assert sorted(path.name for path in config.parent.iterdir()) == ["config.yaml", "report"]
    found = figures(config.parent / "report" / "results.json")
    assert_agree(found, results(project(tmp_path / "memory", data=data | {"url": None})))
