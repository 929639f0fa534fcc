"""Write a run's files, its history and its manifest."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from liftreport.base.errors import InputError
from liftreport.base.files import write_files
from liftreport.base.scratch import clear_abandoned
from liftreport.base.stored import digest
from liftreport.base.version import __version__
from liftreport.config import Config
from liftreport.formats.files import files_of
from liftreport.formats.names import CHARTS
from liftreport.formats.template_files import template_files
from liftreport.notes.catalogue import TEMPLATES
from liftreport.output import manifest
from liftreport.output.manifest import NAME, PREVIEW, UNFINISHED, Entry, Manifest
from liftreport.output.overwrite import clashes, files_read, inputs_of, protect_inputs, templates_of
from liftreport.pipeline import Run

MOST_BYTES_TO_READ = 5_000_000
"""Larger inputs are known by their size and time, which is quicker."""
_NOT_SHOWN: Any = {
    "formats": True,
    "email": {"from_", "to", "cc", "bcc", "reply_to", "subject", "smtp"},
    "editions": {"__all__": {"to", "cc", "bcc"}},
}


def write_run(config: Config, run: Run, out: Path, *, record: bool = True) -> list[Path]:
    """Everything is rendered before anything is written, so a failure leaves the last report alone."""
    whole, last = run.report, manifest.read_manifest(out)
    reports = [whole, *whole.editions.values()]
    figures = [digest(report.publication.figures_json.encode()) for report in reports]
    appearance = appearance_of(config, figures)
    # The last run's files in other formats stay, if they would come out the same.
    kept = _untouched(last, out) if last and appearance and last.appearance == appearance else {}
    contents: dict[str, bytes] = {}
    entries = []
    with config.locating():
        rendered = files_of([report.publication for report in reports])
        for report, own_figures, files in zip(reports, figures, rendered, strict=True):
            folder = f"{report.edition}/" if report.edition else ""
            files = {folder + name: content for name, content in files.items()}
            digests = {name: digest(content) for name, content in (kept.get(report.edition, {}) | files).items()}
            selection = config.places.selections.get(report.edition, {})
            entries.append(Entry(report.edition, report.title, report.headline, own_figures, digests, selection))
            contents |= files
        restored = {name: each[name] for each in kept.values() for name in each if not (out / name).exists()}
        config_name = config.file.name if config.file else None
        current = Manifest(config_name, whole.period, whole.passed, entries, bool(config.gates), appearance)
        to_write = {out / name: content for name, content in _in_order(restored | contents, current).items()}
        protect_inputs(to_write, whole.inputs, "Choose another output folder, with --out.")
        if record:
            protect_history(run)
        _clear_killed_runs(out, config.history if record else None)
        try:
            write_files(to_write)
            if last:
                _remove_outdated(out, last, current, whole.inputs)
            if record:
                run.record()
        except BaseException:
            with suppress(InputError):
                manifest.begin(out)  # withdraws the verdict that was just written
            raise
    (out / UNFINISHED).unlink(missing_ok=True)
    return [out / name for name in contents]


def _untouched(last: Manifest, out: Path) -> dict[str | None, dict[str, bytes]]:
    """By edition, the last run's files that nobody has changed, with those that were withdrawn."""
    found = {name: text.encode() for name, text in manifest.withdrawn_files(out).items() if not (out / name).exists()}
    found |= last.intact(out, last.files)
    return {entry.edition: {name: found[name] for name in entry.files if name in found} for entry in last.reports}


def protect_history(run: Run) -> None:
    """Stop if the next run would read this one's history as data."""
    if examples := [folder / record.period / "0001-revision.json" for folder, record in run.records]:
        protect_inputs(examples, run.report.inputs, "Keep `history` outside the data.")


def _in_order(contents: dict[str, bytes], current: Manifest) -> dict[str, bytes]:
    """A verdict comes after the manifest that lists it, so that the next run can always withdraw it."""
    verdicts = {name: content for name, content in contents.items() if current.is_verdict(name)}
    others = {name: content for name, content in contents.items() if name not in verdicts}
    return {UNFINISHED: b"", **others, NAME: current.to_bytes(), **verdicts}


def _remove_outdated(out: Path, last: Manifest, current: Manifest, inputs: tuple[Path, ...]) -> None:
    """Only files that we wrote, that nobody has changed since, and that the run does not read."""
    outdated = {out / name for name in last.intact(out, last.files.keys() - current.files.keys())}
    for preview in (out / (entry.edition or "") / PREVIEW for entry in last.reports):
        with suppress(OSError):
            if b"\r\nAuto-Submitted: auto-generated\r\n" in preview.read_bytes():  # as `send --dry-run` writes
                outdated.add(preview)
    if outdated:
        outdated -= {path for path, _ in clashes(outdated, inputs)}
    for path in sorted(outdated, key=lambda path: -len(path.parts)):
        with suppress(OSError):  # the manifest does not list it, so it is never sent
            path.unlink()
            for folder in path.relative_to(out).parents[:-1]:
                (out / folder).rmdir()  # if it is empty


def _clear_killed_runs(out: Path, history: Path | None) -> None:
    """Also in the folders of editions and periods that this run did not write."""
    folders = [*out.glob("*/"), *out.glob("*/email/"), *out.glob(f"*/{CHARTS}/")]
    if history:
        folders += [*history.glob("*/"), *history.glob("editions/*/*/"), *history.glob("**/classes/*/*/")]
    for folder in folders:
        clear_abandoned(folder)


def appearance_of(config: Config, figures: list[str]) -> str | None:
    """A digest of all that decides how the files come out. None if a template works out which files to use."""
    if any(None in template_files(template) for template in templates_of(config)):
        return None
    smtp = config.email and config.email.smtp
    not_shown = (config.file, smtp and smtp.ca_file)
    try:
        inputs = [_stamps(files_read(place)) for place in inputs_of(config) if place not in not_shown]
        built_in = _stamps(sorted(TEMPLATES.rglob("*.*")))
    except OSError:
        return None
    made_from = __version__, figures, config.model_dump(exclude=_NOT_SHOWN), inputs, built_in
    # A path counts by its name, so that it does not matter where a run starts from.
    return digest(json.dumps(made_from, default=lambda each: getattr(each, "name", str(each))).encode())


def _stamps(files: list[Path]) -> list[str]:
    statuses = [file.stat() for file in files]
    if sum(status.st_size for status in statuses) > MOST_BYTES_TO_READ:
        return [f"{status.st_size} {status.st_mtime_ns}" for status in statuses]
    return [digest(file.read_bytes()) for file in files]
