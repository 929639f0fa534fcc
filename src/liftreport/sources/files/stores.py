"""Files in S3, Google Cloud Storage or Azure. They are copied here, and then read as any others are."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

import pyarrow as pa
from pyarrow import fs

from liftreport.base.errors import InputError, Key
from liftreport.sources.files import delta
from liftreport.sources.files.folders import TABLE_LOGS, matching, refuse_tables, root_and_pattern

SCHEMES = ("s3", "gs", "gcs", "abfs", "abfss")
AT_ONCE = 8
_SIGNATURE = re.compile(r"(?i)((?:sig|signature|token|credential)=)[^&\s'\"]+")


@contextmanager
def copied(url: str, folder: Path, key: Key) -> Iterator[Path]:
    """The same place within an empty `folder`, with the files that it names. Errors in the block name the URL."""
    scheme, _, rest = url.partition("://")
    if scheme not in SCHEMES:
        raise InputError(f"only s3://, gs:// and abfs:// are read, not {scheme}://. Copy the file here first.", key)
    bucket, _, place = rest.partition("/")
    try:
        store = _Store(f"{scheme}://{bucket}", place, folder)
        local = store.copy()
    except (OSError, pa.ArrowException) as error:
        cause = _SIGNATURE.sub(r"\1***", " ".join(str(error).split()))
        raise InputError(f"cannot read {url}: {cause}", key) from None
    except InputError as error:
        raise InputError(error.problems[0].text, key) from None
    try:
        yield local
    except InputError as error:
        here, there = str(store.local(store.top)), f"{scheme}://{bucket}"
        error.problems = [replace(problem, text=problem.text.replace(here, there)) for problem in error.problems]
        raise


class _Store:
    def __init__(self, bucket: str, place: str, folder: Path) -> None:
        self.url, self.folder, self.parts = f"{bucket}/{place}", folder, PurePosixPath(place).parts
        self.store, self.top = fs.FileSystem.from_uri(bucket)
        self.found: dict[Path, fs.FileInfo] = {}
        """The files that were listed, by their place here. Each stands there empty until it is fetched."""

    def local(self, path: str) -> Path:
        if ".." in PurePosixPath(path).parts:
            raise InputError(f"{self.url} holds a file with .. in its name. Rename it.")
        return self.folder / path.lstrip("/")

    def copy(self) -> Path:
        whole = "/".join([self.top, *self.parts])
        info = self.store.get_file_info(whole)
        if info.is_file:
            self._note([info])
            self._fetch(self.found)
            return self.local(whole)
        plain = self.parts if info.type == fs.FileType.Directory else _before_a_pattern(self.parts)
        pattern = "/".join(self.parts[len(plain) :])
        if info.type == fs.FileType.NotFound and not pattern:
            raise InputError(f"there is nothing at {self.url}.")
        self._list("/".join([self.top, *plain]), recursive=not pattern or "/" in pattern or "**" in pattern)
        if delta.is_table(place := self.local(whole)):
            self._fetch(file for file in self.found if place / delta.LOG in file.parents)
            self._fetch(delta.live_files(place))
            return place
        for depth in range(len(plain) + 1):  # a table's log may lie further up
            for log in TABLE_LOGS.values():
                with suppress(OSError):  # where the user may not be allowed to look
                    self._list("/".join([self.top, *plain[:depth], log.partition("/")[0]]), recursive=False)
        if not (wanted := matching(*root_and_pattern(place))):
            raise InputError(f"there is no data at {self.url}.")
        refuse_tables(wanted, ())
        self._fetch(wanted)
        return place

    def _list(self, path: str, *, recursive: bool) -> None:
        self._note(self.store.get_file_info(fs.FileSelector(path, allow_not_found=True, recursive=recursive)))

    def _note(self, infos: Iterable[fs.FileInfo]) -> None:
        files = {self.local(info.path): info for info in infos if info.is_file}
        folders = {folder for file in files for folder in file.parents}
        for file in files.keys() - folders:  # some tools mark a folder by an empty file of its name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch()
            self.found[file] = files[file]

    def _fetch(self, files: Iterable[Path]) -> None:
        def fetch(file: Path) -> None:
            if not (info := self.found.get(file)):
                raise InputError(f"{file.name} belongs to the table at {self.url}, but is not there.")
            fs.copy_files(
                info.path, str(file), source_filesystem=self.store, destination_filesystem=fs.LocalFileSystem()
            )
            if info.mtime_ns:  # `outcome.as_of` goes by it
                os.utime(file, ns=(info.mtime_ns, info.mtime_ns))

        with ThreadPoolExecutor(AT_ONCE) as pool:
            list(pool.map(fetch, list(files)))


def _before_a_pattern(parts: tuple[str, ...]) -> tuple[str, ...]:
    return parts[: next((place for place, part in enumerate(parts) if glob.has_magic(part)), len(parts))]
