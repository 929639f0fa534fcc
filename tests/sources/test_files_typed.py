"""Parquet, Arrow, JSON Lines and frames hand on the cells that a CSV of the same table would show."""

import json
from datetime import datetime

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support import customers, project, refusal, results

import liftreport
from liftreport.config.inputs import Data
from liftreport.sources.cells.part import Request
from liftreport.sources.connection import connect
from liftreport.sources.local import LocalSource

FRAME = customers(200)
WRITERS = {
    "a.parquet": lambda frame, path: frame.to_parquet(path),
    "polars.parquet": lambda frame, path: pl.from_pandas(frame).write_parquet(path),
    "a.arrow": lambda frame, path: frame.to_feather(path),
    "a.arrows": lambda frame, path: pl.from_pandas(frame).write_ipc_stream(path),
}


def cells(rows, column):
    """The type and values of a column, as its part gives them to DuckDB."""
    with connect() as db:
        opener = LocalSource.of_frame if hasattr(rows, "columns") else LocalSource.of_path
        part = opener(db, Data(), rows).parts[0]
        scan = part.open(db, [Request(part.columns.index(column), False)])
        cell = scan.cells[0].on_clock(None)
        return cell.type, [row[0] for row in db.sql(f"SELECT {cell.sql} FROM {scan.sql}").fetchall()]


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    ("zone", "unit"), [("Europe/Berlin", "us"), ("America/Los_Angeles", "ns"), ("-08:00", "ms"), ("UTC", "us")]
)
def test_zoned_times_are_on_their_own_clock(tmp_path, name, zone, unit):
    clock = [datetime(2026, 3, 1), datetime(2026, 7, 31, 23, 30)]
    frame = pd.DataFrame({"day": pd.DatetimeIndex(clock).as_unit(unit).tz_localize(zone)})
    WRITERS[name](frame, tmp_path / name)
    assert cells(tmp_path / name, "day") == ("TIMESTAMP", clock)


@pytest.mark.parametrize("name", ["a.parquet", "a.arrow"])
@pytest.mark.parametrize("zone", ["Europe/Berlin", "+05:30"])
def test_local_midnight_starts_the_month_also_in_where(tmp_path, name, zone):
    WRITERS[name](FRAME.assign(day=pd.Timestamp("2026-03-01", tz=zone)), tmp_path / name)
    found = results(project(tmp_path, data={"path": name, "date": "day", "where": "day >= '2026-03-01'"}))
    assert (found["period"], found["data"]["rows_used"]) == ("2026-03", 200)


def test_zoned_times_in_frames():
    times = pd.Series(pd.to_datetime(["2026-03-01", "2026-04-01"] * 100)).dt.tz_localize("Europe/Berlin")
    offsets = pd.Series([datetime.fromisoformat(time.isoformat()) for time in times], dtype=object)
    frames = [FRAME.assign(day=day) for day in (times, times.astype("category"), offsets)]
    for frame in [*frames, pl.from_pandas(frames[0]), pa.table(frames[0])]:
        assert liftreport.evaluate(frame, outcome="y", scores="good", date="day").to_dict()["period"] == "2026-04"


def test_parquet_files_that_disagree_stop(tmp_path):
    (folder := tmp_path / "parts").mkdir()
    FRAME[:100].assign(day=pd.Timestamp("2026-03-01", tz="Asia/Tokyo")).to_parquet(folder / "a.parquet")
    FRAME[100:].assign(day=pd.Timestamp("2026-03-01", tz="UTC")).drop(columns="region").to_parquet(folder / "b.parquet")
    assert results(project(tmp_path, data={"path": "parts"}))["data"]["rows_used"] == 200
    assert "Asia/Tokyo, UTC" in refusal(project(tmp_path, data={"path": "parts", "date": "day"}))
    assert 'no column "region" in b.parquet' in refusal(project(tmp_path, data={"path": "parts"}, segments=["region"]))


def test_a_nested_field_does_not_stand_in_for_a_column(tmp_path):
    (folder := tmp_path / "parts").mkdir()
    rows = FRAME.assign(address=[{"region": "North"}] * len(FRAME))
    rows[:100].to_parquet(folder / "a.parquet")
    rows[100:].drop(columns="region").to_parquet(folder / "b.parquet")
    assert 'no column "region" in b.parquet' in refusal(project(tmp_path, data={"path": "parts"}, segments=["region"]))


@pytest.mark.parametrize("name", ["a.parquet", "a.arrow"])
def test_columns_of_one_name_are_not_confused(tmp_path, name):
    def write(names):
        table = pa.table([[{"a": [1]}], [1], [2]], names=["nested", *names])
        (pq.write_table if name == "a.parquet" else write_arrow)(table, tmp_path / name)

    def write_arrow(table, path):
        with pa.ipc.new_file(path, table.schema) as file:
            file.write(table)

    write(["Good", "good"])
    assert cells(tmp_path / name, "good")[1] == [2]
    write(["good", "good"])
    cause = '2 columns named "good"' if name == "a.parquet" else "duplicate field names"
    assert cause in refusal(project(tmp_path, data={"path": name}))


@pytest.mark.parametrize("name", ["a.parquet", "a.arrow"])
def test_folder_names_are_text_and_never_replace_a_column(tmp_path, name):
    (folder := tmp_path / "region=All" / "shop=007").mkdir(parents=True)
    WRITERS[name](FRAME[:2], folder / name)
    assert cells(tmp_path, "region")[1] == list(FRAME.region[:2])
    assert cells(tmp_path, "shop")[1] == ["007", "007"]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ([0.25, 0.75], [0.25, 0.75]),
        (np.array([0.25, 0.75]), [0.25, 0.75]),
        ({"no": 0.25, "yes": 0.75}, {"no": 0.25, "yes": 0.75}),
        ({0: 0.25, 1: 0.75}, {"0": 0.25, "1": 0.75}),
    ],
)
def test_lists_and_mappings_in_a_frame_stay_nested(cell, expected):
    assert cells(pd.DataFrame({"p": [cell, None], "y": 1}), "p")[1] == [expected, None]


def test_nested_json_is_json_text(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"p": {"yes": [0.25, 0.75]}}\n')
    assert json.loads(cells(tmp_path / "a.jsonl", "p")[1][0]) == {"yes": [0.25, 0.75]}
