"""The state of the output folder: what the last run wrote, and whether it finished."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from liftreport.base.errors import InputError
from liftreport.base.files import write_files
from liftreport.base.stored import digest
from liftreport.formats.names import FILES, WITH_GATES

FORMAT = 1
NAME = "manifest.json"
UNFINISHED = ".unfinished"
"""Stands in the output folder from the start of a run until all its files are written."""
PREVIEW = "report.eml"
"""What `send --dry-run` writes for each report."""


@dataclass(frozen=True)
class Entry:
    """One report: the one on all rows, or an edition."""

    edition: str | None
    title: str
    headline: str
    figures: str
    """A digest of its results."""
    files: dict[str, str]
    """Each file's digest, by its path from the output folder."""
    selection: dict[str, list[str]] = field(default_factory=dict)
    """Digests of the settings that chose its rows."""


@dataclass(frozen=True)
class Manifest:
    config: str | None
    """The config file's name."""
    period: str | None
    passed: bool
    reports: list[Entry]
    gated: bool = True
    """Whether the config had gates."""
    appearance: str | None = None
    """A digest of all that the files were made from."""

    @cached_property
    def files(self) -> dict[str, str]:
        """Those of all the reports."""
        return {name: known for entry in self.reports for name, known in entry.files.items()}

    def is_verdict(self, name: str) -> bool:
        """Whether a program may read this file to learn if the model passed."""
        formats = (*WITH_GATES, "json") if self.gated else WITH_GATES
        return PurePosixPath(name).name in [FILES[each] for each in formats]

    def intact(self, out: Path, names: Iterable[str]) -> dict[str, bytes]:
        """Those of the listed files that lie within the output folder, and are still as the run wrote them."""
        found = {}
        for name in names:
            inside = ".." not in Path(name).parts and not Path(name).is_absolute()
            if not (inside and (out / name).is_file()):
                continue
            with suppress(FileNotFoundError):  # another run may withdraw it at any moment
                content = (out / name).read_bytes()
                if digest(content) == self.files[name]:
                    found[name] = content
        return found

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1, ensure_ascii=False).encode() + b"\n"


def read_manifest(out: Path) -> Manifest | None:
    """None if there is none that can be read."""
    with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
        content = json.loads((out / NAME).read_bytes())
        if content.pop("format") == FORMAT:
            return Manifest(**content | {"reports": [Entry(**entry) for entry in content["reports"]]})
    return None


def begin(out: Path) -> None:
    """Mark the last report as outdated, and withdraw the files that a CI job takes for the verdict.

    This comes before the config is read, so it holds however the run ends. The marker keeps their text.
    """
    if not os.path.lexists(out / NAME):
        return
    if not (last := read_manifest(out)):  # many programs write a manifest.json
        raise InputError(
            f"{out / NAME} is not one that this version of liftreport can read, and would be replaced. "
            "Choose another output folder with --out, or move that file away."
        )
    try:
        verdicts = last.intact(out, filter(last.is_verdict, last.files))
        texts = withdrawn_files(out) | {name: content.decode() for name, content in verdicts.items()}
        try:
            write_files({out / UNFINISHED: json.dumps(texts).encode()})
        finally:  # also on a full disk
            for name in verdicts:
                (out / name).unlink(missing_ok=True)
            (out / UNFINISHED).touch()
    except OSError as error:
        raise InputError(f"cannot write to {out}: {error.strerror}.") from None


def withdrawn_files(out: Path) -> dict[str, str]:
    """The text of what `begin` took away, by path from the output folder."""
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((out / UNFINISHED).read_bytes()))
    return {}
