"""MySQL's own ways, against MariaDB; and the SQL for the warehouses, which is compiled here but never run."""

import subprocess
import sys
import traceback
from types import SimpleNamespace

import pytest
import sqlglot
from engine_support import PASSWORD, assert_agree, free_port
from sqlglot import exp
from support import project

import liftreport
from liftreport import InputError
from liftreport.engines.reduced import refine

CAMPAIGN = {"kind": "response", "contact_cost": 1, "value_each": 2, "success_rate": "30%"}
TRIAL = {"column": "treated", "contacted": 1, "holdout": 0, "experiment": True}
JOBS = [
    {
        "data": {"id": "id", "where": "n <> 3", "value": "spend", "weight": "Sampling wt.", "date": "day"},
        "models": ["good", "weak"],
        "outcome": "label",
        "segments": ["region", "spend"],
        "current": {"where": "part = 'test'"},
        "profile": ["arm", "points"],
    },
    {"data": {"count": "n", "split": {"column": "part", "evaluate": "test"}}, "models": ["short"], "bins": [0.1, 0.5]},
    {"data": {"control": {"column": "global", "contacted": ["mail", "call"]}}, "campaign": CAMPAIGN},
    {"data": {"control": TRIAL}, "models": ["good", "weak"], "campaign": CAMPAIGN, "segments": ["region"]},
    {"outcome": {"column": "revenue", "kind": "amount"}, "models": ["predicted", "rough"], "segments": ["region"]},
    {"outcome": {"column": "part", "classes": "all"}, "models": [{"scores": {"train": "good", "test": "weak"}}]},
    {"models": ["crowded"], "editions": [{"name": "East", "only": {"region": "East"}}]},
]


def run(source, data=None, **settings):
    return liftreport.run({"outcome": "y", "models": ["good"], **settings, "data": source | (data or {})})


@pytest.fixture(scope="module")
def queries(postgres, mysql):
    """Every query of those jobs, as Ibis has it: for an engine whose floats can be NaN, and for one whose cannot."""
    from liftreport.sources.remote.mysql import ReadOnlyMySql
    from liftreport.sources.remote.postgres import ReadOnlyPostgres

    found = SimpleNamespace(with_nan=[], without=[])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(refine, "PASS_BUCKETS", 4000)
        for backend, asked, server in (
            (ReadOnlyPostgres, found.with_nan, postgres),
            (ReadOnlyMySql, found.without, mysql),
        ):

            def noting(self, query, real=backend.to_pyarrow, asked=asked, **_):
                asked.append(query)
                return real(self, query)

            patch.setattr(backend, "to_pyarrow", noting)
            for job in JOBS:
                run(server.data | {"table": None, "query": "SELECT * FROM customers LIMIT 15000"}, **job)
    return found


def on_a_table(query):
    """With a plain table in place of the SELECT that reads the user's rows, which is in the server's own SQL."""
    import ibis
    from ibis.expr.operations import SQLQueryResult

    given = query.op().find(SQLQueryResult)
    return query.op().replace({each: ibis.table(each.schema, name="customers").op() for each in given}).to_expr()


@pytest.mark.parametrize("warehouse", ["snowflake", "bigquery", "databricks", "mssql"])
def test_every_query_compiles(queries, warehouse):
    import ibis

    asked = queries.without if warehouse == "mssql" else queries.with_nan
    assert len(asked) > 50
    for query in asked:
        sql = str(ibis.to_sql(on_a_table(query), dialect=warehouse))
        assert isinstance(sqlglot.parse_one(sql, dialect="tsql" if warehouse == "mssql" else warehouse), exp.Select)
        assert warehouse != "mssql" or "NAN(" not in sql.upper()


def queried(mysql, query, data=None, **settings):
    return run({"url": mysql.data["url"], "query": query}, data, **settings)


def test_ids_and_codes_that_differ_in_case_or_accent_stay_apart(mysql):
    codes = "ELT(n % 3 + 1, 'a1', 'A1', 'á1')"
    query = f"SELECT y, good, CONCAT({codes}, ROW_NUMBER() OVER (PARTITION BY n % 3)) AS id, arm FROM customers"
    mysql.owner.execute(f"CREATE TABLE cased (id varchar(20) COLLATE utf8mb4_general_ci) {query}")
    mysql.owner.execute("ALTER TABLE cased ADD code varchar(2) COLLATE utf8mb4_general_ci AS (LEFT(id, 2))")
    report = run(mysql.data, {"table": "cased", "id": "id"}, segments=["code"])
    assert report.lead.rows == 40_000 and {"a11", "A11"} & {item.segment.value + "1" for item in report.evaluations[1:]}
    with pytest.raises(InputError, match='repeats 3 ids, such as "contact"'):
        run(mysql.data, {"table": "cased", "id": "arm"})


def test_where_is_in_the_servers_own_terms(mysql):
    exact, loose = (run(mysql.data, {"where": f"region = '{name}'"}).lead.rows for name in ("East", "EAST"))
    assert exact == loose < 40_000


def test_decimals_flags_and_timestamps(mysql, stored):
    query = (
        "SELECT y = 1 AS y, CAST(points AS DECIMAL(20, 10)) / 8 AS good, CAST(day AS DATETIME) AS day FROM customers"
    )
    frame = stored.table.to_pandas().assign(good=lambda rows: rows.points / 8)
    expected = liftreport.run({"outcome": "y", "models": ["good"], "data": {"date": "day"}}, frame=frame)
    assert_agree(queried(mysql, query, {"date": "day"}), expected)


def test_mysql_is_read_as_one_snapshot(mysql, stored, monkeypatch):
    mysql.owner.execute("CREATE TABLE busy AS SELECT y, good FROM customers")
    real = refine.within
    monkeypatch.setattr(
        refine, "within", lambda *given: (mysql.owner.execute("DELETE FROM busy WHERE good > 0.3"), real(*given))[1]
    )
    assert_agree(run(mysql.data, {"table": "busy"}), run({"path": str(stored.path)}))


@pytest.mark.parametrize(
    ("url", "data", "message"),
    [
        ("mysql://{user}:{secret}@{place}", {}, "cannot connect.*Access denied"),
        ("mariadb://{user}:{secret}@127.0.0.1:{closed}/db", {}, "cannot connect"),
        ("mysql://{user}:{secret}@{place}?sslmode=require", {}, 'Did you mean "ssl_mode"'),
        ("{reader}", {"table": "absent"}, "data.table: cannot read the rows: .*absent"),
        ("{reader}", {"where": "nothing > 1"}, "data.where: cannot apply the condition: .*nothing"),
        ("{reader}", {"where": "`{secret}` > 1"}, "data.where: cannot apply the condition"),
        ("snowflake://{user}:{secret}@127.0.0.1/db", {}, r'pip install "ibis-framework\[snowflake\]"'),
        ("sqlserver://{user}:{secret}@127.0.0.1:{closed}/db", {}, r'pip install "ibis-framework\[mssql\]"'),
    ],
)
def test_a_drivers_error_has_no_secret(mysql, monkeypatch, url, data, message):
    for driver in ("snowflake", "pyodbc"):  # as if they were not installed
        monkeypatch.setitem(sys.modules, driver, None)
    facts = {"user": mysql.name, "secret": PASSWORD, "place": mysql.place, "closed": free_port()}
    data = {name: text.format(secret=f"{PASSWORD}@/+") for name, text in data.items()}
    with pytest.raises(InputError, match=message) as caught:
        run({"url": url.format(reader=mysql.data["url"], **facts), "table": "customers"}, data)
    assert PASSWORD not in "".join(traceback.format_exception(caught.value))


def test_a_missing_mysql_driver_names_our_extra(tmp_path):
    code = "import sys; sys.modules['MySQLdb'] = None; from liftreport.cli import program; program()"
    config = project(tmp_path, data={"path": None, "url": f"mysql://127.0.0.1:{free_port()}/db", "table": "customers"})
    done = subprocess.run([sys.executable, "-c", code, "check", config], capture_output=True, text=True, check=False)
    assert done.returncode == 2 and 'pip install "liftreport[mysql]"' in done.stderr
