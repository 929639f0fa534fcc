"""The messages that the last run left to send, and every reason not to send them."""

from collections.abc import Sequence
from pathlib import Path, PurePath

from liftreport.base.errors import GateError, InputError, Key, listing, quoted
from liftreport.base.files import file_stem
from liftreport.config import Config
from liftreport.config.outputs import Edition, Email
from liftreport.deliver.addresses import mailbox
from liftreport.deliver.message import Message
from liftreport.formats.names import FILES, HTML, IMAGES, SUBJECT, TEXT
from liftreport.output.manifest import NAME, UNFINISHED, Entry, Manifest, read_manifest
from liftreport.output.selection import changed_settings

MAX_ATTACHED_BYTES = 20_000_000
"""For all the attachments of one message."""
_AGAIN = "Run `liftreport run` again."


def finished_run(config: Config, out: Path) -> Manifest:
    """The manifest, if it is that of a whole and untouched run of this config."""
    if (out / UNFINISHED).exists():
        raise InputError(f"the last run into {out} did not finish, so the report there is outdated. {_AGAIN}")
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
        if not manifest.is_intact(out, name):
            raise InputError(f"{out / name} is missing or has changed since the run. {_AGAIN}")
    return manifest


def messages_of(
    config: Config, overrides: Sequence[str], email: Email, manifest: Manifest, out: Path, *, force: bool
) -> list[Message]:
    """One for each report that has recipients of its own. `overrides` are those that `config` was loaded with."""
    entries = {entry.edition: entry for entry in manifest.reports}
    audiences: list[tuple[str | None, Email | Edition, Key]] = [(None, email, ("email",))]
    audiences += [(edition.name, edition, ("editions", index)) for index, edition in enumerate(config.editions)]
    messages = []
    for name, audience, key in audiences:
        if not (audience.to or audience.cc or audience.bcc):
            continue
        if name not in entries:
            raise InputError(f"the last run did not write {quoted(name or 'the report')}. {_AGAIN}", key)
        messages.append(_message(email, audience, key, entries[name], manifest.period, out))
    if not messages:
        raise InputError("nobody to send to. Give `to`, `cc` or `bcc`, here or in an edition.", ("email",))
    _check_rows(config, overrides, messages)
    if not (manifest.passed or force):
        raise GateError("the report failed a gate, so nothing was sent. Use --force to send it all the same.")
    return messages


def _check_rows(config: Config, overrides: Sequence[str], messages: list[Message]) -> None:
    """Stop if a report shows other rows than the config gives its recipients."""
    changes = changed_settings(config, overrides, {each.entry.edition: each.entry.selection for each in messages})
    for message in messages:
        if not message.entry.selection:
            raise InputError(f"the last run did not record which rows {message.label} covers. {_AGAIN}")
        if changed := changes[message.entry.edition]:
            names = listing(f"`{name}`" for name in changed)
            raise InputError(
                f"{message.label} was written with another {names} than the config has, so it may show rows that are "
                f"not its recipients'. {_AGAIN} If the run had --set, give `send` the same."
            )


def _message(email: Email, audience: Email | Edition, key: Key, entry: Entry, period: str | None, out: Path) -> Message:
    folder = PurePath(entry.edition or "")
    attached = [FILES[name] for name in dict.fromkeys(email.attach)]
    needed = (*attached, SUBJECT, TEXT, HTML)
    listed = {name: out / folder / name for name in (*needed, *IMAGES) if (folder / name).as_posix() in entry.files}
    if not listed.keys() >= set(needed):
        raise InputError(
            f"the last run wrote no email with {listing(attached)}: that takes `email`, and those formats. {_AGAIN}"
        )
    if (size := sum(listed[name].stat().st_size for name in attached)) > MAX_ATTACHED_BYTES:
        raise InputError(
            f"the attachments in {out / folder} come to {size / 10**6:.1f} MB, over the limit of "
            f"{MAX_ATTACHED_BYTES // 10**6} MB. Attach less, or use smaller images or a shorter template."
        )
    stem = file_stem(entry.title, entry.edition, period)
    return Message(
        entry,
        sender=mailbox(email.from_[0], ("email", "from")),
        reply_to=[mailbox(each, ("email", "reply_to")) for each in email.reply_to],
        to=[mailbox(each, (*key, "to")) for each in audience.to],
        cc=[mailbox(each, (*key, "cc")) for each in audience.cc],
        bcc=[mailbox(each, (*key, "bcc")) for each in audience.bcc],
        subject=" ".join((email.subject or listed[SUBJECT].read_text("utf-8")).split()),
        text=listed[TEXT].read_text("utf-8"),
        html=listed[HTML].read_text("utf-8"),
        images={path.name: path.read_bytes() for name, path in listed.items() if name in IMAGES},
        attachments={stem + listed[name].suffix: listed[name].read_bytes() for name in attached},
    )
