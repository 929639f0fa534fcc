"""Keep what a command writes away from what it reads."""

import os
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from liftreport.base.errors import InputError
from liftreport.config import Config
from liftreport.formats.template_files import template_files
from liftreport.output.manifest import NAME as MANIFEST
from liftreport.sources.files.folders import is_passed_over, is_set_aside, matching, root_and_pattern
from liftreport.sources.files.formats import format_by_ending, format_of


def protect_inputs(outputs: Iterable[Path], inputs: Iterable[Path], remedy: str) -> None:
    """Stop if an output would replace an input, or be read as data the next time.

    `inputs` are files, folders and globs, such as those of `inputs_of(config)`. A file is known under any
    name: through symbolic links, hard links and letter case. `remedy` ends the message.
    """
    for output, clash in clashes(outputs, inputs):
        raise InputError(f"{output} {clash}. {remedy}")


def clashes(outputs: Iterable[Path], inputs: Iterable[Path]) -> Iterator[tuple[Path, str]]:
    """Each output that is, or would become, an input; and how."""
    read = {place: files_read(place) for place in inputs}
    known = {_identity(file): file for files in read.values() for file in files}
    collections = [place for place in read if not place.is_file()]
    formats = {place: {format_of(file) for file in read[place] if os.access(file, os.R_OK)} for place in collections}
    outputs = list(outputs)
    report_folders = {Path(os.path.realpath(output.parent)) for output in outputs if output.name == MANIFEST}
    for output in outputs:
        # Resolved, since new/../data.csv is data.csv once new/ is made.
        if (identity := _identity(Path(os.path.realpath(output)))) and identity in known:
            other_name = "" if known[identity].absolute() == output.absolute() else f" ({known[identity]})"
            yield output, f"is one of the input files{other_name}, and would be replaced"
        for place in collections:
            if _would_read(place, output, formats[place], report_folders):
                yield output, f"would be among the input files of {place}, and be read as data"


def inputs_of(config: Config) -> list[Path]:
    """Every file, folder and glob that a config reads, with the files that its templates use."""
    places = [path for name, value in config if name != "history" for path in _paths_in(value)]
    places += [file for template in templates_of(config) for file in template_files(template) if file]
    if config.file:
        places.append(config.file)
    if config.brand.font and Path(config.brand.font).is_file():
        places.append(Path(config.brand.font))
    if config.brand.logo and (for_slides := config.brand.logo.with_suffix(".png")).is_file():
        places.append(for_slides)
    return places


def templates_of(config: Config) -> list[Path]:
    """The user's own templates."""
    sections: list[Any] = [config, config.email, *config.editions]
    return [section.template for section in sections if section and isinstance(section.template, Path)]


def files_read(place: Path) -> list[Path]:
    """The files that a reader takes from a file, a folder or a glob."""
    if place.is_file():
        return [place]
    root, pattern = root_and_pattern(place)
    files = filter(Path.is_file, matching(root, pattern))
    return [file for file in files if not (root == place and is_set_aside(file.relative_to(root)))]


def _paths_in(value: Any) -> Iterator[Path]:
    if isinstance(value, Path):
        yield value
    elif isinstance(value, BaseModel):
        yield from _paths_in(list(vars(value).values()))
    elif isinstance(value, list):
        for item in value:
            yield from _paths_in(item)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _would_read(place: Path, output: Path, formats: set[str | None], report_folders: set[Path]) -> bool:
    """Whether the reader of a folder or glob, whose files are in `formats`, would take the output in or stop at it."""
    root, pattern = root_and_pattern(place)
    target = Path(os.path.realpath(output.parent), output.name)
    above = next((folder for folder in target.parents if _identity(folder) == _identity(root)), None)
    if not above:
        return False
    name = target.relative_to(above)
    if not _matches(name.parts, Path(pattern).parts) or is_passed_over(name, pattern):
        return False
    if root != place or not is_set_aside(name):
        return True
    # The reader stops at a file that is set aside but looks like the data, unless it is part of a report.
    folders = [folder for folder in target.parents if above in folder.parents]
    in_report = any(folder in report_folders or (folder / MANIFEST).exists() for folder in folders)
    return not in_report and format_by_ending(name.name) in formats


def _matches(parts: Sequence[str], pattern: Sequence[str]) -> bool:
    """As `glob` would, for a file that need not exist."""
    if not parts or not pattern:
        return not parts and set(pattern) <= {"**"}
    (name, *deeper), (wanted, *rest) = parts, pattern
    visible = not name.startswith(".") or wanted.startswith(".")
    if wanted == "**":
        return _matches(parts, rest) or (visible and _matches(deeper, pattern))
    return visible and fnmatch(name, wanted) and _matches(deeper, rest)
