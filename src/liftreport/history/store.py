"""The history folder: PERIOD/REVISION.json, added to and never overwritten."""

import os
import re
from dataclasses import fields
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from liftreport.base.errors import InputError
from liftreport.base.files import now
from liftreport.base.stored import read_stored, write_stored
from liftreport.config.root import SORTABLE_PERIOD
from liftreport.history.record import Record

FORMAT = 4
_REVISION = re.compile(r"(\d+)-[0-9a-f]+\.json")


class Revision(NamedTuple):
    recorded: datetime
    number: int
    name: str
    record: Record


def _revisions(period: Path) -> list[Revision]:
    """Latest last. Time decides, as two git branches number their revisions apart."""
    found = []
    for path in period.glob("*.json"):
        if name := _REVISION.fullmatch(path.name):
            recorded, record = _read(path)
            found.append(Revision(recorded, int(name[1]), path.name, record))
    return sorted(found, key=lambda revision: (revision.recorded, revision.number, revision.name))


def read_history(folder: Path) -> list[Record]:
    """The newest revision of each period, oldest period first."""
    try:
        periods = (
            sorted(path for path in folder.iterdir() if re.fullmatch(SORTABLE_PERIOD, path.name))
            if folder.exists()
            else []
        )
        return [revisions[-1].record for period in periods if (revisions := _revisions(period))]
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}.", ("history",)) from None


def _read(path: Path) -> tuple[datetime, Record]:
    remedy = "Restore it, or move it out of the folder to use the period's other revisions."
    recorded, *values = read_stored(path, FORMAT, ["recorded", *(field.name for field in fields(Record))], remedy)
    record = Record(*values)
    if record.period != path.parent.name:
        raise InputError(f"{path} holds the period {record.period}. Move it to that folder.")
    return datetime.fromisoformat(recorded), record


def add_record(folder: Path, record: Record) -> None:
    """The new revision counts even if this clock is behind. A random suffix keeps two runs from taking one name."""
    period = folder / record.period
    revisions = _revisions(period)
    number = max((revision.number for revision in revisions), default=0) + 1
    recorded = max([now(), *(revision.recorded for revision in revisions)])
    content = {"format": FORMAT, "recorded": recorded.isoformat(), **vars(record)}
    write_stored(period / f"{number:04}-{os.urandom(6).hex()}.json", content)
