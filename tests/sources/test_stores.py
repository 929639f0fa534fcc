"""Data in an object store, against the S3 server of .ci/services; and Delta tables, here and there."""

import json
import os
import secrets
import struct
import uuid
import zlib
from urllib.parse import urlsplit

import pandas as pd
import pyarrow as pa
import pytest
from deltalake import DeltaTable, write_deltalake
from pyarrow import fs
from support import cli, customers, figures, project, refusal, results, service

import liftreport

ROWS = customers(1200).round(6)


def same(found, frame=ROWS, **settings):
    expected = figures(liftreport.evaluate(frame, outcome="y", scores={"Good": "good"}, **settings))
    return found["evaluations"] == expected["evaluations"]


@pytest.fixture
def bucket(monkeypatch, tmp_path):
    """`bucket(folder)` uploads a folder's files, and gives their URL. The login is in the usual variables."""
    server, name = urlsplit(service("LIFTREPORT_TEST_S3")), f"test-{secrets.token_hex(4)}"
    endpoint = f"http://{server.hostname}:{server.port}"
    for variable in [each for each in os.environ if each.startswith("AWS_")]:
        monkeypatch.delenv(variable)
    usual = {"ACCESS_KEY_ID": server.username, "SECRET_ACCESS_KEY": server.password, "ENDPOINT_URL": endpoint}
    for variable, value in (usual | {"REGION": "us-east-1", "EC2_METADATA_DISABLED": "true"}).items():
        monkeypatch.setenv(f"AWS_{variable}", value)
    login = {"access_key": server.username, "secret_key": server.password, "endpoint_override": endpoint}
    store = fs.S3FileSystem(**login, allow_bucket_creation=True, allow_bucket_deletion=True)
    store.create_dir(name)

    def upload(folder):
        for file in filter(lambda path: path.is_file(), folder.rglob("*")):
            with store.open_output_stream(f"{name}/{file.relative_to(folder)}", compression=None) as there:
                there.write(file.read_bytes())
        return f"s3://{name}"

    yield upload
    store.delete_dir(name)


@pytest.fixture
def lake(tmp_path):
    folder = tmp_path / "lake"
    ROWS.to_parquet(folder.mkdir() or folder / "by region", partition_cols=["region"])
    (folder / "by region" / "_SUCCESS").touch()
    ROWS.to_parquet(folder / "scored.parquet")
    ROWS.to_csv(folder / "scored.csv.gz", index=False)
    ROWS[:500].to_csv(folder / "part-1.csv", index=False)
    ROWS[500:].to_csv(folder / "part-2.csv", index=False)
    return folder


@pytest.mark.parametrize("place", ["scored.parquet", "scored.csv.gz", "part-*.csv", "by region/", "by*/*/*.parquet"])
def test_a_file_a_glob_and_a_folder_give_the_figures_of_their_rows(bucket, lake, tmp_path, place):
    found = results(project(tmp_path, data={"path": f"{bucket(lake)}/{place}"}, segments=["region"]))
    assert same(found, segments="region")


def test_every_command_and_this_months_rows(bucket, lake, tmp_path):
    url = bucket(lake)
    config = project(tmp_path, data={"path": f"{url}/scored.parquet", "id": "id"}, current=f"{url}/part-2.csv")
    cli("check", config)
    cli("run", config, "--format", "html,json", "--set", "template=technical")
    assert "from scored.parquet" in (tmp_path / "report" / "report.html").read_text("utf-8")
    assert figures(tmp_path / "report" / "results.json")["current"]["rows"] == 700
    for more, rows in (((), 140), (("--data", f"{url}/part-1.csv"), 100)):
        cli("targets", config, "--to", tmp_path / "list.csv", *more)
        assert len(pd.read_csv(tmp_path / "list.csv")) == rows
    assert "The top 20%" in cli("table", f"{url}/scored.parquet", "--outcome", "y", "--score", "good").stdout
    cli("init", f"{url}/scored.parquet", "--to", tmp_path / "first.yaml")
    assert f'path: "{url}/scored.parquet"' in (tmp_path / "first.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("place", "message"),
    [("absent.csv", "there is nothing at {}/absent.csv"), ("*.xlsx", "no data at {}/*.xlsx"), ("", "{} mixes")],
)
def test_a_mistake_names_the_url(bucket, lake, tmp_path, place, message):
    url = bucket(lake)
    assert message.format(url) in refusal(project(tmp_path, data={"path": f"{url}/{place}"}))


def test_a_wrong_key_is_refused_and_not_shown(bucket, lake, tmp_path, monkeypatch):
    url = bucket(lake)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "hunter2-s3cret")
    message = refusal(project(tmp_path, data={"path": f"{url}/scored.parquet"}))
    assert "data.path: cannot read s3://" in message and "ACCESS_DENIED" in message and "hunter2" not in message


@pytest.mark.parametrize("url", ["s3://key:hunter2@bucket/a.csv", "abfs://box@account/a.csv?sv=1&sig=hunter2"])
def test_a_secret_in_the_path_is_refused(tmp_path, url):
    assert "does not belong in a path" in (message := refusal(project(tmp_path, data={"path": url})))
    assert "hunter2" not in message + cli("init", url, status=2).stderr


def test_the_web_is_not_read(tmp_path):
    assert "only s3://, gs:// and abfs://" in refusal(project(tmp_path, data={"path": "https://127.0.0.1/a.csv"}))


@pytest.fixture
def delta(tmp_path):
    """Its files hold an earlier version too, and rows that were deleted. What is left is ROWS."""
    table = tmp_path / "lake" / "scored"
    write_deltalake(table, customers(300, seed=1), partition_by="region")
    stray = customers(50, seed=2).assign(id="gone", region="Far East")
    write_deltalake(table, pd.concat([ROWS, stray, stray.assign(region="East")], ignore_index=True), mode="overwrite")
    DeltaTable(table).delete("id = 'gone'")
    return table


def test_a_delta_table_gives_its_latest_rows(delta, tmp_path):
    config = project(tmp_path, data={"path": str(delta), "id": "id", "where": "spend > 30"}, segments=["region"])
    assert same(results(config), segments="region", where="spend > 30")
    cli("init", delta, "--to", tmp_path / "first.yaml")
    assert results(tmp_path / "first.yaml")["data"]["rows_used"] == 1200


def test_a_delta_table_in_a_store(bucket, delta, tmp_path):
    url = bucket(delta.parent)
    assert same(results(project(tmp_path, data={"path": f"{url}/scored"}, segments=["region"])), segments="region")
    assert "Name the table's own folder" in refusal(project(tmp_path, data={"path": f"{url}/scored/region=East"}))


def mark_deleted(table, places):
    """Add a deletion vector to a table of one file, as the Delta protocol lays it out. deltalake writes none."""
    roaring = struct.pack(f"<IIHHI{len(places)}H", 12346, 1, 0, len(places) - 1, 16, *places)
    bitmap, name = struct.pack("<IQI", 1681511377, 1, 0) + roaring, uuid.UUID(int=7)
    stored = b"\1" + struct.pack(">I", len(bitmap)) + bitmap + struct.pack(">I", zlib.crc32(bitmap))
    (table / f"deletion_vector_{name}.bin").write_bytes(stored)
    vector = {"storageType": "u", "pathOrInlineDv": "0" * 19 + "7", "offset": 1, "sizeInBytes": len(bitmap)}
    (log,) = (table / "_delta_log").glob("*.json")
    actions = list(map(json.loads, log.read_text("utf-8").splitlines()))
    next(each["add"] for each in actions if "add" in each)["deletionVector"] = vector | {"cardinality": len(places)}
    log.write_text("\n".join(map(json.dumps, actions)), "utf-8")


def test_rows_that_a_deletion_vector_marks_are_gone(bucket, tmp_path):
    table = tmp_path / "lake" / "marked"
    write_deltalake(table, ROWS, configuration={"delta.enableDeletionVectors": "true"})
    mark_deleted(table, list(ROWS.index[ROWS.spend < 40]))
    for place in (str(table), f"{bucket(table.parent)}/marked"):
        assert same(results(project(tmp_path, data={"path": place})), ROWS[ROWS.spend >= 40])


def test_a_delta_table_with_dates_and_odd_names(tmp_path):
    frame = ROWS.rename(columns={"good": 'My "Score"'}).assign(day=pd.Timestamp("2026-03-05 10:00", tz="UTC"))
    write_deltalake(tmp_path / "dated", pa.Table.from_pandas(frame))
    found = results(
        project(tmp_path, data={"path": "dated", "date": "day"}, models=[{"name": "Good", "score": 'My "Score"'}])
    )
    assert found["period"] == "2026-03" and same(found)


def test_part_of_a_delta_table_or_a_broken_one_stops(delta, tmp_path):
    assert "Name the table's own folder" in refusal(project(tmp_path, data={"path": f"{delta}/*/*.parquet"}))
    next((delta / "_delta_log").glob("*1.json")).write_text("{", "utf-8")
    assert "cannot read the Delta table scored" in refusal(project(tmp_path, data={"path": str(delta)}))
