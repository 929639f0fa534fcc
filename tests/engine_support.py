"""Synthetic rows on each engine, and a comparison of their figures. conftest.py offers the fixtures."""

import re
import secrets
import socket
from types import SimpleNamespace
from urllib.parse import quote, urlsplit

import numpy as np
import pandas as pd
import pytest
from support import customers, figures, service

ROWS = 40_000
PASSWORD = "hunter2-s3cret"


def synthetic():
    frame, random = customers(ROWS), np.random.default_rng(1)
    good = frame["good"]
    frame = frame.assign(
        w=random.lognormal(0, 0.7, ROWS),
        n=random.integers(0, 6, ROWS),
        arm=random.choice(["contact", "holdout", "none"], ROWS, p=[0.2, 0.1, 0.7]),
        part=random.choice(["train", "test"], ROWS, p=[0.3, 0.7]),
        day=(np.datetime64("2025-01-01") + random.choice([3, 40, 70], ROWS)).astype(object),
        label=np.where(frame["y"], "Yes", "No"),
        tiny=10 ** (-300 * (1 - good)),
        crowded=1 - (1 - good) * 1e-11,
        offset=1e12 + good,
        signed=np.where(random.random(ROWS) < 0.1, -0.0, np.log(good) + 1.5),
        points=np.round(850 - 550 * good).astype(int),
        ties=np.where(good < 0.1, 0.1, np.where(good > 0.4, 0.7, good)),
        huge=good * 1e150,
        short=np.where(frame.index % 2, good.round(1), good).astype("float32"),
        recalibrated=good**2,
        as_text=good.astype(str),
        endless=np.where(frame.index == 7, np.inf, good),
    )
    listed = np.where(good > 0.25, random.choice(["mail", "call"], ROWS), "")
    frame["global"] = np.where(random.random(ROWS) < 0.2, "holdout", listed)
    frame["treated"] = random.integers(0, 2, ROWS)
    frame = frame.assign(revenue=frame.y * frame.spend, predicted=good * 80, rough=frame.weak * 60)
    frame.loc[::97, "weak"] = np.nan
    frame.loc[::89, "region"] = None
    frame.loc[::83, "spend"] = np.nan
    return frame.rename(columns={"w": "Sampling wt."})


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A Parquet file whose blank numbers are null, and for the servers the same rows with NaN."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    frame, path = synthetic(), tmp_path_factory.mktemp("engines") / "customers.parquet"
    table = pa.table({name: pa.array(frame[name], from_pandas=frame[name].dtype != float) for name in frame})
    frame.to_parquet(path)
    pq.write_table(table, with_nan := path.with_name("nan.parquet"), row_group_size=ROWS // 4)
    return SimpleNamespace(table=table, path=path, with_nan=with_nan)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def postgres(stored):
    """A database of its own, and a role that can only read it: no temporary tables either."""
    url, name = service("LIFTREPORT_TEST_POSTGRES"), f"test_{secrets.token_hex(4)}"
    import psycopg

    types = {"double": "float8", "float": "float4", "int64": "bigint", "date32[day]": "date"}
    columns = ", ".join(f'"{field.name}" {types.get(str(field.type), "text")}' for field in stored.table.schema)
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        server.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}@/+'")
        server.execute(f"REVOKE TEMPORARY ON DATABASE {name} FROM PUBLIC")
        with psycopg.connect(url, dbname=name, autocommit=True) as owner:
            owner.execute(f"ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO {name}")
            owner.execute(f"CREATE TABLE customers ({columns})")
            with owner.cursor().copy("COPY customers FROM STDIN") as copy:
                for row in zip(*stored.table.to_pydict().values(), strict=True):
                    copy.write_row(row)
            owner.execute("ANALYZE customers")
            place = f"127.0.0.1:{urlsplit(url).port}/{name}"
            reader = f"postgresql://{name}:{quote(PASSWORD + '@/+', safe='')}@{place}"
            yield SimpleNamespace(data={"url": reader, "table": "customers"}, owner=owner, name=name, place=place)
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")
        server.execute(f"DROP ROLE {name}")


@pytest.fixture(scope="module")
def mysql(stored):
    """A database of its own, whose text is compared without regard to case, and a user who can only read it."""
    server, name = urlsplit(service("LIFTREPORT_TEST_MYSQL")), f"test_{secrets.token_hex(4)}"
    import MySQLdb

    frame = pd.read_parquet(stored.path).drop(columns="endless")  # MySQL has no infinity, and no NaN
    types = {"double": "double", "float": "float", "int64": "bigint", "date32[day]": "date"}
    columns = ", ".join(f"`{each}` {types.get(str(stored.table[each].type), 'varchar(40)')}" for each in frame)
    login = {"host": server.hostname, "port": server.port, "user": server.username, "password": server.password}
    with MySQLdb.connect(**login, autocommit=True) as connection, connection.cursor() as owner:
        owner.execute(f"CREATE DATABASE {name} COLLATE utf8mb4_general_ci")
        owner.execute(f"USE {name}")
        owner.execute(f"CREATE USER {name}@'127.0.0.1' IDENTIFIED BY '{PASSWORD}@/+'")
        owner.execute(f"GRANT SELECT ON {name}.* TO {name}@'127.0.0.1'")
        owner.execute(f"CREATE TABLE customers ({columns})")
        rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        owner.executemany(f"INSERT INTO customers VALUES ({', '.join(['%s'] * frame.shape[1])})", rows)
        place = f"127.0.0.1:{server.port}/{name}"
        reader = f"mysql://{name}:{quote(PASSWORD + '@/+', safe='')}@{place}"
        yield SimpleNamespace(data={"url": reader, "table": "customers"}, owner=owner, name=name, place=place)
        owner.execute(f"DROP DATABASE {name}")
        owner.execute(f"DROP USER {name}@'127.0.0.1'")


@pytest.fixture(scope="module")
def spark(stored, tmp_path_factory):
    """The user's own session on the cluster, which also serves Spark Connect."""
    master, port = service("LIFTREPORT_TEST_SPARK"), free_port()
    from pyspark.sql import SparkSession

    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.executor.memory": "1g",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.log.level": "FATAL",
        "spark.sql.shuffle.partitions": "2",
        "spark.sql.files.maxPartitionBytes": "3m",
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
        "spark.plugins": "org.apache.spark.sql.connect.SparkConnectPlugin",
        "spark.connect.grpc.binding.address": "127.0.0.1",
        "spark.connect.grpc.binding.port": str(port),
    }
    session = SparkSession.builder.master(master).config(map=settings).getOrCreate()
    session.read.parquet(str(stored.with_nan)).createOrReplaceTempView("customers")
    yield SimpleNamespace(data={"url": master, "table": "customers"}, session=session, connect=f"sc://127.0.0.1:{port}")
    session.stop()


def leaves(value, path=""):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, f"{path}.{key}")
    else:
        yield path, value


LOOSE = [  # the first that matches; every other figure is exact
    (r"p_value$", {"abs": 0.02}),
    (r"\.(low|high|error)$|_(low|high)\.\d+$|\.curve\.(low|high)\.", {"rel": 0.02, "abs": 3e-4}),
    (r"\.gini\.value$|^\.(comparisons\.\d*[02468]|overfit)\.", {"abs": 2e-4}),
    (r"\.(auc|ks)(\.value)?$", {"abs": 1e-4}),
]
UNCOMPARED = r"^\.(notes|headline|created|generated|(data|current)\.source)|\.approximate$|\.text$"


def assert_agree(found, expected, loose=()):
    found, expected = (dict(leaves(each if isinstance(each, dict) else figures(each))) for each in (found, expected))
    assert found.keys() == expected.keys()
    wrong = {}
    for path, value in expected.items():
        if isinstance(value, float):
            exact = {"rel": 1e-9, "abs": 0 if re.search(r"score_(min|max)|cutoff|next_score", path) else 1e-9}
            value = pytest.approx(value, **next((by for rule, by in [*loose, *LOOSE] if re.search(rule, path)), exact))
        if not re.search(UNCOMPARED, path) and found[path] != value:
            wrong[path] = found[path], value
    assert not dict(list(wrong.items())[:12])
