"""`liftreport send`."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from liftreport.base.errors import InputError
from liftreport.base.files import now, write_files
from liftreport.config import load_config
from liftreport.deliver.dispatch import Dispatch
from liftreport.deliver.message import Message
from liftreport.deliver.outbox import finished_run, messages_of
from liftreport.deliver.server import Server
from liftreport.output.manifest import PREVIEW
from liftreport.output.overwrite import inputs_of, protect_inputs


def send_config(
    path: Path, out: Path, overrides: Sequence[str], *, dry_run: bool, resend: bool, force: bool, monthly: bool
) -> None:
    """Mail each report of the last run to its recipients, or with `dry_run` write the messages as files."""
    config = load_config(path, overrides, job="preview" if dry_run else "send")
    with config.locating():
        if not config.email:
            raise InputError("is needed to send. Give `from`, `to` and `smtp`, then run again.", ("email",))
        manifest = finished_run(config, out)
        messages = messages_of(config, config.email, manifest, out, force=force)
        if dry_run:
            _write_previews(messages, out, inputs_of(config))
            return
        if not config.email.smtp:
            raise InputError("is needed to send. Give the server's `host`, or use --dry-run.", ("email", "smtp"))
        server = Server(config.email.smtp)
    record = (config.history or out) / "sent"
    dispatch = Dispatch(manifest, record, click.echo, lambda text: click.echo(f"warning: {text}", err=True), monthly)
    dispatch.send(messages, server, resend=resend)


def _write_previews(messages: list[Message], out: Path, inputs: list[Path]) -> None:
    paths = [out / (message.entry.edition or "") / PREVIEW for message in messages]
    readable = [place for place in inputs if os.access(place, os.R_OK)]  # `send` needs no right to the data
    protect_inputs(paths, readable, "Choose another output folder, with --out.")
    for message, path in zip(messages, paths, strict=True):
        write_files({path: message.to_bytes(now(), utf8=message.international)})
        click.echo(f"wrote {path}, for {', '.join(message.recipients)}")
