"""Folders, globs, packed files and formats that are not read."""

import gzip
import shutil
import zipfile

import pyarrow as pa
import pytest
from support import customers, project, refusal, results

FRAME = customers(200)
CSV = FRAME.to_csv(index=False).encode()


@pytest.fixture
def parts(tmp_path):
    (folder := tmp_path / "parts").mkdir()
    FRAME[:100].to_csv(folder / "a.csv", index=False)
    return folder


def config(folder, path):
    return project(folder, data={"path": path})


def rows(folder, path):
    return results(config(folder, path))["data"]["rows_read"]


def write(frame, path):
    if path.suffix == ".zst":
        with pa.output_stream(path, compression="zstd") as file:
            file.write(frame.to_csv(index=False).encode())
    else:
        frame.to_csv(path, index=False)


@pytest.mark.parametrize("ending", ["gz", "zip", "bz2", "xz", "zst"])
def test_packed_files_are_read_alone_and_in_a_folder(tmp_path, parts, ending):
    write(FRAME[100:], packed := parts / f"b.csv.{ending}")
    assert (rows(tmp_path, f"parts/{packed.name}"), rows(tmp_path, "parts")) == (100, 200)
    packed.write_bytes(packed.read_bytes()[:-50])
    assert f"cannot read {packed.name}" in refusal(config(tmp_path, "parts"))


def test_an_archive_is_read_like_a_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        for region, group in FRAME.groupby("region"):
            archive.writestr(f"region={region}/a.parquet", group.drop(columns="region").to_parquet())
        archive.writestr("__MACOSX/._a.parquet", "\0")
        archive.writestr("README.md", "Synthetic")
    found = results(project(tmp_path, data={"path": "export.zip"}, segments=["region"]))["evaluations"]
    assert {item["segment"]["value"]: item["rows"] for item in found[1:]} == FRAME.region.value_counts().to_dict()


@pytest.mark.parametrize("name", ["a.parquet.gz", "000000_0"])
def test_parquet_under_other_names(tmp_path, name):
    (tmp_path / "parts").mkdir()
    FRAME.to_parquet(tmp_path / "parts" / name, compression="gzip")
    assert rows(tmp_path, "parts") == 200


@pytest.mark.parametrize("path", ["parts", "parts/*"])
@pytest.mark.parametrize("kind", ["csv", "json", "parquet"])
def test_spark_output(tmp_path, kind, path):
    (folder := tmp_path / "parts").mkdir()
    options = {"orient": "records", "lines": True} if kind == "json" else {"index": False}
    for number, frame in enumerate([FRAME[:0], FRAME[:100], FRAME[:0], FRAME[100:]]):
        getattr(frame, f"to_{kind}")(folder / f"part-{number}.{kind}", **options)
    if kind != "parquet":
        (folder / f"part-8.{kind}").touch()
        (folder / f"part-9.{kind}.gz").write_bytes(gzip.compress(b""))
    for name in ("_SUCCESS", "_committed_12", "._SUCCESS.crc", f".part-0.{kind}.crc", f"part-1.{kind}.crc"):
        (folder / name).write_bytes(b"crc\0")
    assert rows(tmp_path, path) == 200


@pytest.mark.parametrize("path", ["table", "table/data", "table/data/*.parquet", "."])
@pytest.mark.parametrize(
    ("log", "name"),
    [(".hoodie/0.commit", "Hudi"), ("metadata/v1.metadata.json", "Iceberg")],
)
def test_tables_with_a_log_stop(tmp_path, log, name, path):
    (tmp_path / "table" / "data").mkdir(parents=True)
    FRAME.to_parquet(tmp_path / "table" / "data" / "a.parquet")
    (tmp_path / "table" / log).parent.mkdir()
    (tmp_path / "table" / log).write_text("{}")
    assert f"{name} table" in refusal(config(tmp_path, path))


@pytest.mark.parametrize("name", ["b.dat", "part-00001", "_b.csv", "_temporary/b.csv", "b.sav", "b.csv.7z"])
def test_no_file_of_a_folder_is_skipped_in_silence(tmp_path, parts, name):
    (parts / name).parent.mkdir(exist_ok=True)
    (parts / name).write_bytes(CSV)
    assert name.split("/")[-1] in refusal(config(tmp_path, "parts"))
    assert rows(tmp_path, "parts/a*") == 100


def test_one_part_twice_stops(tmp_path, parts):
    write(FRAME[:99], parts / "a.csv.gz")
    assert "one file twice" in refusal(config(tmp_path, "parts"))
    (parts / "a.csv.gz").unlink()
    shutil.copy(parts / "a.csv", parts / "a (1).csv")
    assert "one file twice" in refusal(config(tmp_path, "parts"))


@pytest.mark.parametrize(
    ("name", "start", "named"),
    [
        ("a.sas7bdat", b"\0\0\0\0\xc2\xea", "SAS"),
        ("a.sav", b"$FL2\0\xff", "SPSS"),
        ("a.rds", gzip.compress(b"X\n", mtime=0), "R data"),
        ("a.csv", b"PK\x03\x04\0", "Excel workbook or a zip"),
        ("a.db", b"SQLite format 3\0", "SQLite"),
    ],
)
def test_other_formats_are_named(tmp_path, name, start, named):
    (tmp_path / name).write_bytes(start)
    assert named in (message := refusal(config(tmp_path, name))) and "UTF-8" not in message


def test_a_stata_file_is_named(tmp_path):
    FRAME.to_stata(tmp_path / "a.dta")
    assert "a.dta is a Stata file" in refusal(config(tmp_path, "a.dta"))
