"""Read a report's output folder, in whatever state and by whichever release it was left."""

import os
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Literal

from liftreport.base.errors import InputError
from liftreport.base.files import now
from liftreport.base.stored import digest
from liftreport.formats.names import FILES
from liftreport.output.manifest import NAME, UNFINISHED, Entry, Manifest, read_manifest
from liftreport.results.file import NewerFormatError, read_results
from liftreport.results.status import is_unfit
from liftreport.results.whole import Results

Fault = Literal["no_folder", "file", "empty", "damaged", "newer", "unfinished", "no_figures"]
READABLE = [FILES[name] for name in ("html", "pdf", "pptx", "xlsx", "md")]
"""The files that a row may link to, best first."""
RESULTS = FILES["json"]
USUAL_OUT = "report"


@dataclass(frozen=True)
class Folder:
    path: Path
    fault: Fault | None = None
    """Why it has no `results`."""
    results: Results | None = None
    title: str | None = None
    edition: str | None = None
    headline: str | None = None
    period: str | None = None
    passed: bool = True
    """False if the last run that finished failed a gate."""
    written: date | None = None
    pages: list[Path] = field(default_factory=list)
    """Those of `READABLE` that it has."""
    unfit_editions: list[str] = field(default_factory=list)
    pending: list[str] = field(default_factory=list)
    """Later months in its data, whose outcomes are not all in."""


def read_folder(path: Path) -> Folder:
    """`path` is an output folder, an edition's folder in one, or the folder that holds `report`."""
    try:
        if not path.is_dir():
            return Folder(path, "file" if path.exists() else "no_folder")
        if not _holds_a_run(path) and _holds_a_run(path / USUAL_OUT):
            path = path / USUAL_OUT
        folder = _read(path)
        return replace(folder, pending=_pending(folder.results)) if folder.results else folder
    except (OSError, TypeError, AttributeError, LookupError, ValueError):  # such as a manifest of the wrong shape
        return Folder(path, "damaged")


def _holds_a_run(path: Path) -> bool:
    return any(os.path.lexists(path / name) for name in (NAME, UNFINISHED, RESULTS, *READABLE))


def _read(path: Path) -> Folder:
    if os.path.lexists(path / NAME):
        manifest = read_manifest(path)
        return _of_run(path, manifest, manifest.reports[0]) if manifest else Folder(path, "damaged")
    if manifest := read_manifest(path.parent):
        for entry in manifest.reports:
            if entry.edition == path.name:
                return _of_run(path.parent, manifest, entry)
    return _without_manifest(path)


def _of_run(out: Path, manifest: Manifest, entry: Entry) -> Folder:
    """Only files that the manifest lists count: any other is left from an earlier run."""
    path = out / (entry.edition or "")
    if not all(isinstance(text, str) for text in (entry.title, entry.headline, manifest.period or "")):
        return Folder(path, "damaged")
    listed = [path / name for name in READABLE if _listed_name(entry, name) in entry.files]
    folder = Folder(
        path,
        title=entry.title,
        edition=entry.edition,
        headline=entry.headline,
        period=manifest.period,
        passed=manifest.passed is True,
        written=_day_written(out / NAME),
        pages=[page for page in listed if page.is_file()],
    )
    if os.path.lexists(out / UNFINISHED):
        return replace(folder, fault="unfinished")
    if _listed_name(entry, RESULTS) not in entry.files:
        return replace(folder, fault="no_figures")
    editions = [] if entry.edition else manifest.reports[1:]
    try:
        results = _listed_results(out, entry)
        unfit = [str(each.edition) for each in editions if is_unfit(_listed_results(out, each))]
    except (InputError, OSError, KeyError) as error:
        return replace(folder, fault=_fault_of(error))
    return replace(folder, results=results, unfit_editions=unfit)


def _listed_name(entry: Entry, file: str) -> str:
    return f"{entry.edition}/{file}" if entry.edition else file


def _listed_results(out: Path, entry: Entry) -> Results:
    name = _listed_name(entry, RESULTS)
    if digest((out / name).read_bytes().replace(b"\r\n", b"\n")) != entry.files[name]:  # git may change line ends
        raise InputError(f"{out / name} was changed.")
    return read_results(out / name)[0]


def _without_manifest(path: Path) -> Folder:
    """As `Report.save` leaves a folder; or a first run that was cut short."""
    folder = Folder(path, pages=[path / name for name in READABLE if (path / name).is_file()])
    if os.path.lexists(path / UNFINISHED):
        return replace(folder, fault="unfinished")
    if not os.path.lexists(path / RESULTS):
        return replace(folder, fault="no_figures" if folder.pages else "empty")
    try:
        results = read_results(path / RESULTS)[0]
    except InputError as error:
        return replace(folder, fault=_fault_of(error))
    if not isinstance(results.period or "", str):
        return replace(folder, fault="damaged")
    return replace(
        folder,
        results=results,
        title=results.setup.title,
        edition=results.setup.edition,
        headline=results.headline,
        period=results.period,
        passed=results.passed,
        written=_day_written(path / RESULTS),
    )


def _pending(results: Results) -> list[str]:
    parts = [results, *results.by_class().values()]
    return [str(each.period) for part in parts for each in part.periods_left_out if each.reason == "pending"]


def _fault_of(error: Exception) -> Fault:
    return "newer" if isinstance(error, NewerFormatError) else "damaged"


def _day_written(file: Path) -> date:
    return min(datetime.fromtimestamp(file.stat().st_mtime, UTC), now()).date()
