"""What a report's badge says."""

from typing import Literal

from liftreport.results.whole import Results

Status = Literal["failed", "unfit", "care", "ready"]


def status_of(results: Results) -> Status:
    if not results.passed or any(note.code == "gate_failed" for note in results.notes):
        return "failed"  # an edition has the note, and no gates of its own
    if is_unfit(results):
        return "unfit"
    return "care" if any(note.severity == "warning" for note in results.notes) else "ready"


def is_unfit(results: Results) -> bool:
    """Whether its own rows show that the list should not be used, whatever the gates say."""
    return any(note.severity == "critical" and not note.code.startswith("gate_") for note in results.notes)
