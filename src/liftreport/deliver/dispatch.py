"""Send each message to those who have not had it, and keep the record: one file for each, never overwritten."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field, fields
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from liftreport.base.errors import DeliveryError, InputError, Problem
from liftreport.base.files import file_stem, now, write_files
from liftreport.base.stored import read_stored, write_stored
from liftreport.deliver.courier import Courier
from liftreport.deliver.message import Message
from liftreport.deliver.server import Server
from liftreport.output.manifest import Manifest

FORMAT = 1
LOCK = ".lock"
LOCK_WAIT = 600
"""Seconds to wait for another send."""


@dataclass(frozen=True)
class Sent:
    config: str | None
    edition: str | None
    period: str | None
    figures: str
    recipients: list[str]
    confirmed: bool
    """False if the server had the whole message and never answered."""
    sent: str = field(default_factory=lambda: now().isoformat(timespec="seconds"))
    """When, in UTC."""


@dataclass
class Dispatch:
    manifest: Manifest
    folder: Path
    """That of the send record."""
    say: Callable[[str], None]
    warn: Callable[[str], None]
    monthly: bool = False
    """Whether a report with no period goes out once in a calendar month."""
    problems: list[Problem] = field(default_factory=list)

    def send(self, messages: list[Message], server: Server, *, resend: bool) -> None:
        """Goes on after a message fails, and then raises a DeliveryError that lists every failure."""
        courier = Courier(server, self.warn)
        with _holding(self.folder, self.warn):
            record = _read_record(self.folder)
            for message in messages:
                if not (due := message.recipients if resend else self._due(message, record)):
                    continue
                failures = courier.deliver(message, due, partial(self._record, message))
                for reason in dict.fromkeys(map(str, failures.values())):
                    names = ", ".join(address for address in failures if str(failures[address]) == reason)
                    self.problems.append(Problem(f"{message.label} was not sent to {names}: {reason}."))
        if self.problems:
            raise DeliveryError(self.problems)

    def _due(self, message: Message, record: dict[Path, Sent]) -> list[str]:
        earlier = {path: sent for path, sent in record.items() if self._is_of(sent, message)}
        had = {address.lower() for sent in earlier.values() for address in sent.recipients}
        sure = {address.lower() for sent in earlier.values() if sent.confirmed for address in sent.recipients}
        if names := [address for address in message.recipients if address.lower() in sure]:
            self.say(f"already sent {message.label} to {', '.join(names)}; --resend sends it again")
        for path, sent in earlier.items():
            if names := [address for address in sent.recipients if address.lower() not in sure]:
                self.warn(_in_doubt(message, names, path))
        return [address for address in message.recipients if address.lower() not in had]

    def _is_of(self, sent: Sent, message: Message) -> bool:
        """With no period, the figures tell one report from the next; or with `monthly`, the calendar does."""
        manifest, entry = self.manifest, message.entry
        if (sent.config, sent.edition, sent.period) != (manifest.config, entry.edition, manifest.period):
            return False
        if sent.period is not None:
            return True
        return sent.sent.startswith(f"{now():%Y-%m}") if self.monthly else sent.figures == entry.figures

    def _record(self, message: Message, recipients: list[str], confirmed: bool) -> None:
        manifest, entry, names = self.manifest, message.entry, ", ".join(recipients)
        sent = Sent(manifest.config, entry.edition, manifest.period, entry.figures, recipients, confirmed)
        path = self.folder / f"{file_stem(sent.period, sent.edition)}_{os.urandom(8).hex()}.json"
        try:
            write_stored(path, {"format": FORMAT, **asdict(sent)})
        except InputError as error:
            text = f"{message.label} went to {names}, but is not on record, so sending stopped: {error}"
            raise DeliveryError([*self.problems, Problem(text)]) from None
        if confirmed:
            self.say(f"sent {message.label} to {names}")
        else:
            self.problems.append(Problem(_in_doubt(message, recipients, path)))


def _in_doubt(message: Message, recipients: list[str], path: Path) -> str:
    return (
        f"{message.label} may or may not have reached {', '.join(recipients)}: the server was handed all of it and "
        f"never answered. If it did not arrive, remove {path} and send again."
    )


def _read_record(folder: Path) -> dict[Path, Sent]:
    names = [each.name for each in fields(Sent)]
    remedy = "Restore it, or remove it and accept that its recipients may be mailed again."
    # By pattern, since an edition named "sent" has its results.json here.
    return {path: Sent(*read_stored(path, FORMAT, names, remedy)) for path in sorted(folder.glob("*_*.json"))}


@contextmanager
def _holding(folder: Path, warn: Callable[[str], None]) -> Iterator[None]:
    """Keep other sends out, and make sure that the record can be written. The system frees the lock if we die."""
    lock, probe = FileLock(folder / LOCK), folder / ".probe"
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            try:
                stack.enter_context(lock.acquire(timeout=0))
            except Timeout:
                warn(f"another send is using {folder}; waiting for it.")
                stack.enter_context(lock.acquire(timeout=LOCK_WAIT))
            write_files({probe: b"\n"})
            probe.unlink()
        except Timeout:
            raise DeliveryError(f"another send still holds {folder}, so nothing was sent.") from None
        except OSError as error:
            raise InputError(f"cannot keep the send record in {folder}: {error.strerror}. Nothing was sent.") from None
        yield
