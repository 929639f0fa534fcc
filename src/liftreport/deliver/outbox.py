"""The messages that the last run left to send, and every reason not to send them."""

from pathlib import Path

from liftreport.base.errors import GateError, InputError, Key, listing, quoted
from liftreport.config import Config
from liftreport.config.outputs import Edition, Email
from liftreport.config.selection import changed_settings
from liftreport.deliver.message import AGAIN, Message
from liftreport.output.manifest import NAME, UNFINISHED, Manifest, read_manifest


def finished_run(config: Config, out: Path) -> Manifest:
    """The manifest, if it is that of a whole and untouched run of this config."""
    if (out / UNFINISHED).exists():
        raise InputError(f"the last run into {out} did not finish, so the report there is outdated. {AGAIN}")
    if not (manifest := read_manifest(out)):
        raise InputError(f"{out} has no {NAME} that can be read. Run `liftreport run` first, or give --out.")
    if manifest.config != (config.file.name if config.file else None):
        raise InputError(f"the report in {out} is that of {manifest.config or 'another config'}. Give each its --out.")
    if config.period and config.period != manifest.period:
        raise InputError(
            f"is {config.period}, but the report in {out} is for {manifest.period or 'no period'}. "
            "Run `liftreport run` again, or give that period with --period.",
            ("period",),
        )
    for name in manifest.files:
        if not manifest.intact(out, [name]):
            raise InputError(f"{out / name} is missing or has changed since the run. {AGAIN}")
    return manifest


def messages_of(config: Config, email: Email, manifest: Manifest, out: Path, *, force: bool) -> list[Message]:
    """One for each report that has recipients of its own."""
    entries = {entry.edition: entry for entry in manifest.reports}
    audiences: list[tuple[str | None, Email | Edition, Key]] = [(None, email, ("email",))]
    audiences += [(edition.name, edition, ("editions", index)) for index, edition in enumerate(config.editions)]
    messages = []
    for name, audience, key in audiences:
        if not (audience.to or audience.cc or audience.bcc):
            continue
        if name not in entries:
            raise InputError(f"the last run did not write {quoted(name or 'the report')}. {AGAIN}", key)
        messages.append(Message(email, audience, key, entries[name], manifest.period, out))
        _check_rows(config, messages[-1])
    if not messages:
        raise InputError("nobody to send to. Give `to`, `cc` or `bcc`, here or in an edition.", ("email",))
    if not (manifest.passed or force):
        raise GateError("the report failed a gate, so nothing was sent. Use --force to send it all the same.")
    return messages


def _check_rows(config: Config, message: Message) -> None:
    """Stop if a report shows other rows than the config gives its recipients."""
    if not message.entry.selection:
        raise InputError(f"the last run did not record which rows {message.label} covers. {AGAIN}")
    if changed := changed_settings(config.places.selections[message.entry.edition], message.entry.selection):
        names = listing(f"`{name}`" for name in changed)
        raise InputError(
            f"{message.label} was written with another {names} than the config has, so it may show rows that are "
            f"not its recipients'. {AGAIN} If the run had --set, give `send` the same."
        )
