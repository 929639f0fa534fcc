"""A digest of all that decides how a run's files come out, by which those of an earlier run may stay."""

import json
from pathlib import Path
from typing import Any

from liftreport.base.stored import digest
from liftreport.base.version import __version__
from liftreport.config import Config
from liftreport.formats.template_files import template_files
from liftreport.notes.catalogue import TEMPLATES
from liftreport.output.overwrite import files_read, inputs_of, templates_of

MOST_BYTES_TO_READ = 5_000_000
"""Larger inputs are known by their size and time, which is quicker."""
_NOT_SHOWN: Any = {
    "formats": True,
    "email": {"from_", "to", "cc", "bcc", "reply_to", "subject", "smtp"},
    "editions": {"__all__": {"to", "cc", "bcc"}},
}


def appearance_of(config: Config, figures: list[str]) -> str | None:
    """None if it cannot be known, since a template works out which files to use."""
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
