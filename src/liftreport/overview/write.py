"""Gather the rows, and write the overview's files."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from liftreport.base.errors import InputError, quoted
from liftreport.base.files import now, write_files
from liftreport.base.stored import digest
from liftreport.notes.catalogue import languages
from liftreport.overview.folders import USUAL_OUT, Folder, read_folder
from liftreport.overview.page import Page
from liftreport.overview.rows import WORST_FIRST, Row, printable_name, row_of
from liftreport.overview.stale import Staleness, staleness
from liftreport.results.json_types import plain

FORMAT = 1
JSON, HTML, PDF = NAMES = "overview.json", "overview.html", "overview.pdf"
MOST_FOLDERS = 500


class Written(NamedTuple):
    page: Page
    files: list[Path]


def write_overview(
    paths: Sequence[Path], out: Path, formats: Sequence[str], locale: str | None, stale_after: int | None
) -> Written:
    """overview.json is always written, since it tells the next overview which files are ours."""
    if unknown := [name for name in formats if f"overview.{name}" not in NAMES]:
        raise InputError(f"--format: an overview has no format {quoted(unknown[0])}. Choose from pdf, html and json.")
    if locale and not _is_built_in(locale):
        raise InputError(f"--locale: no sentences for {quoted(locale)}. Write one such as en, en_GB or de.")
    earlier = _earlier_files(out)
    folders, today = _read_folders(paths, out), now().date()
    places = _places(folders)
    found = zip(folders, places, staleness(folders, today, stale_after), strict=True)
    pairs = [(_row(folder, place, stale, _real(out)), place) for folder, place, stale in found]
    pairs.sort(key=lambda pair: (WORST_FIRST.index(pair[0].status), pair[0].title.casefold(), pair[1]))
    rows = [row for row, _ in pairs]
    page = Page(rows, [place for _, place in pairs], today, (locale or _shared_locale(rows)).replace("-", "_"))

    makers = {PDF: page.pdf, HTML: page.html}
    contents = {name: make() for name, make in makers.items() if name.removeprefix("overview.") in formats}
    stored = {
        "format": FORMAT,
        "date": today.isoformat(),
        "passed": all(row.passed for row in rows),
        "reports": plain(rows),
        "files": {name: digest(content) for name, content in contents.items()},
    }
    contents[JSON] = json.dumps(stored, indent=1, ensure_ascii=False, allow_nan=False).encode() + b"\n"
    for name in contents:
        if os.path.lexists(out / name) and name not in earlier:
            raise InputError(
                f"{out / name} is not as this version of liftreport leaves an overview, and would be replaced. "
                "Choose another folder with --out, or move that file away."
            )
    write_files({out / name: content for name, content in contents.items()})
    for name in earlier - contents.keys():
        with suppress(OSError):
            (out / name).unlink()
    return Written(page, [out / name for name in contents])


def _row(folder: Folder, place: str, stale: Staleness | None, out: Path) -> Row:
    """A results.json with no manifest has no digest, so an edit may show only now. It must not cost the other rows."""
    try:
        row = row_of(folder, place, stale, out)
        json.dumps(plain(row), allow_nan=False)
        Page([], [], now().date(), _shared_locale([row])).line(row, place, pdf=False)
    except (TypeError, AttributeError, LookupError, ValueError, ArithmeticError):
        return row_of(Folder(folder.path, "damaged", passed=folder.passed), place, None, out)
    return row


def _earlier_files(out: Path) -> set[str]:
    """The files of the last overview that nobody has changed. No other is ever replaced."""
    with suppress(OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        stored = json.loads((out / JSON).read_bytes())
        if stored["format"] <= FORMAT and {"date", "reports", "files"} <= stored.keys():
            return {JSON} | {name for name in (HTML, PDF) if _has_digest(out / name, stored["files"].get(name))}
    return set()


def _has_digest(file: Path, known: str | None) -> bool:
    content = file.read_bytes() if file.is_file() else b""
    return known in (digest(content), digest(content.replace(b"\r\n", b"\n")))  # git may change line ends


def _read_folders(paths: Sequence[Path], out: Path) -> list[Folder]:
    """Each once. A pattern such as `reports/*` may also match the overview's own folder or files."""
    if len(paths) > MOST_FOLDERS:
        raise InputError(f"an overview holds up to {MOST_FOLDERS} reports, and {len(paths):,} folders were given.")
    own = {_real(out / name) for name in ("", *NAMES)}
    folders: dict[Path, Folder] = {}
    for path in paths:
        folder = read_folder(_real(path))
        if folder.path in own and folder.fault in ("empty", "file"):
            continue
        if folder.fault == "file":
            raise InputError(f"{path} is a file. Give the folders that `liftreport run` wrote its reports to.")
        folders.setdefault(folder.path, folder)
    if not folders:
        raise InputError(f"{out} holds no report. Give the folders that `liftreport run` wrote its reports to.")
    return list(folders.values())


def _real(path: Path) -> Path:
    """Unlike `Path.resolve`, this bears a loop of links."""
    return Path(os.path.realpath(path))


def _places(folders: list[Folder]) -> list[str]:
    """A short name for each folder: its path from the one that holds them all."""
    paths = [folder.path.parent if folder.path.name == USUAL_OUT else folder.path for folder in folders]
    above = os.path.commonpath([path.parent for path in paths])
    return [printable_name(path.relative_to(above).as_posix()) for path in paths]


def _is_built_in(locale: str) -> bool:
    from babel import localedata

    name = locale.replace("-", "_")
    return name.partition("_")[0] in languages() and name.isidentifier() and localedata.exists(name)


def _shared_locale(rows: list[Row]) -> str:
    """That of the reports if they have but one, and else English."""
    locales = {row.locale for row in rows if row.locale}
    return only if len(locales) == 1 and _is_built_in(only := locales.pop()) else "en"
