"""From data files to the parts that hold their rows."""

import bz2
import filecmp
import gzip
import lzma
import shutil
import zipfile
import zlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from duckdb import DuckDBPyConnection

from liftreport.base.errors import InputError, listing
from liftreport.config.inputs import Data
from liftreport.sources.cells.part import Part, Request
from liftreport.sources.connection import new_folder
from liftreport.sources.files.folders import files_in
from liftreport.sources.files.formats import PACKED, first_bytes, format_of
from liftreport.sources.files.json_lines import JsonLines
from liftreport.sources.files.parquet import ParquetFiles
from liftreport.sources.files.text_file import TextFile


class DataFile(NamedTuple):
    path: Path
    """Where its plain bytes are."""
    origin: Path
    """Where the user sees it: the same path, unless it was packed."""
    partitions: dict[str, str]


def open_parts(
    db: DuckDBPyConnection, path: Path, files: list[Path], data: Data, expected: Sequence[str]
) -> list[Part]:
    """The parts for the `files` found at `path`. `expected` column names help to find a header."""
    try:
        found = [each for file in files for each in plain_files(db, file, {} if file == path else _partitions(file))]
        found = [file for file in found if not _is_empty(file.path)]
        kinds = {format_of(file.path) or "text" for file in found}
    except OSError as error:
        raise InputError(f"cannot read {Path(error.filename or path).name}: {error.strerror}.") from None
    if not found:
        raise InputError(f"{path.name} is empty.")
    if len(kinds) > 1:
        raise InputError(f"{path} mixes {listing(sorted(kinds))} files. Name one kind, as in *.parquet.")
    kind = kinds.pop()
    seen: dict[object, DataFile] = {}
    for file in found if len(found) > 1 else ():
        namesake = seen.setdefault((file.origin.parent, file.path.name), file)  # as a.csv beside a.csv.gz
        alike = seen.setdefault(_fingerprint(file), file)
        is_copy = alike is not file and filecmp.cmp(alike.path, file.path, shallow=False)
        if namesake is not file or (is_copy and _has_rows(db, _open(db, kind, [file], path, data, expected)[0])):
            raise InputError(
                f"{(alike if is_copy else namesake).origin} and {file.origin} look like one file twice, whose rows "
                "would count double. Remove one, or name the files to read with a pattern."
            )
    return _open(db, kind, found, path, data, expected)


def _open(
    db: DuckDBPyConnection, kind: str, files: list[DataFile], path: Path, data: Data, expected: Sequence[str]
) -> list[Part]:
    """The readers of Arrow and Excel load slow libraries, so they are imported only for their own files."""
    match kind:
        case "Parquet":
            return [ParquetFiles(db, [file.path for file in files], path.name, [file.partitions for file in files])]
        case "Arrow":
            from liftreport.sources.files.arrow import ArrowFile

            return [ArrowFile(file.path, file.partitions) for file in files]
        case "JSON Lines":
            return [JsonLines(db, file.path, file.partitions) for file in files]
        case "Excel":
            from liftreport.sources.files.workbook import ExcelSheet

            return [ExcelSheet(file.path, data, expected) for file in files]
    return [TextFile(file.path, data, expected, file.partitions) for file in files]


def plain_files(db: DuckDBPyConnection, file: Path, partitions: dict[str, str]) -> list[DataFile]:
    """The file itself or, if it is packed, the files in it."""
    # In a.parquet.gz, the ending often tells of the compression inside the Parquet file.
    if file.suffix.lower() not in PACKED or first_bytes(file).startswith(b"PAR1"):
        return [DataFile(file, file, partitions)]
    folder = new_folder(db) / file.name
    folder.mkdir()
    _unpack(file, folder)
    if file.suffix.lower() != ".zip":
        return [DataFile(folder / file.stem, file, partitions)]
    members = [member for member in folder.rglob("*") if member.is_file()]
    found = []
    for member in members if len(members) == 1 else files_in(folder):
        inside = member.relative_to(folder)
        plain = plain_files(db, member, partitions | _partitions(inside))
        found += [each._replace(origin=file / inside) for each in plain]
    return found


def _unpack(path: Path, folder: Path) -> None:
    """Write what a packed file holds into an empty folder."""
    ending = path.suffix.lower()
    openers: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
    if ending == ".zst":
        import pyarrow as pa

        openers[ending] = partial(pa.input_stream, compression="zstd")
    try:
        if ending == ".zip":
            with zipfile.ZipFile(path) as archive:
                archive.extractall(folder)
        else:
            with openers[ending](path) as packed, (folder / path.stem).open("wb") as plain:
                shutil.copyfileobj(packed, plain, 1 << 20)
    except (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        cause = "it has a password" if "password" in str(error) else getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {path.name}: {cause}. Copy it again, or unpack it yourself.") from None


def _partitions(file: Path) -> dict[str, str]:
    """The columns that folders such as month=2026-09 stand for."""
    pairs = [part.split("=", 1) for part in file.parent.parts if "=" in part]
    return {unquote(name): unquote(value).replace("__HIVE_DEFAULT_PARTITION__", "") for name, value in pairs}


def _is_empty(path: Path) -> bool:
    """Whether a text file holds nothing, as Spark's part for an empty partition does."""
    is_text = format_of(path) in ("text", "JSON Lines", None)
    return is_text and path.stat().st_size < 8 and not path.read_bytes().strip(b'\r\n "\xef\xbb\xbf')


def _fingerprint(file: DataFile) -> tuple[int, str, int]:
    """Cheap, and the same for copies within a partition, so that few files are compared in full."""
    with file.path.open("rb") as stream:
        return file.path.stat().st_size, str(file.partitions), hash(stream.read(1 << 16))


def _has_rows(db: DuckDBPyConnection, part: Part) -> bool:
    """Parts with no rows, or with one, are alike by chance."""
    return len(db.sql(f"SELECT 1 FROM {part.open(db, [Request(0, False)]).sql} LIMIT 2").fetchall()) > 1
