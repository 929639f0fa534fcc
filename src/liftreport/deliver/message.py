"""One report's message: its addresses, and its MIME form."""

from contextlib import suppress
from datetime import datetime
from email import policy
from email.header import Header
from email.message import EmailMessage, MIMEPart
from email.utils import format_datetime, getaddresses, quote
from pathlib import Path, PurePath
from typing import NamedTuple, cast

import idna

from liftreport.base.errors import InputError, Key, listing, quoted
from liftreport.base.files import file_stem
from liftreport.base.stored import digest
from liftreport.config.outputs import Edition, Email
from liftreport.formats.names import FILES, HTML, IMAGES, SUBJECT, TEXT, content_id
from liftreport.output.manifest import Entry

MAX_ATTACHED_BYTES = 20_000_000
"""For all the attachments of one message."""
AGAIN = "Run `liftreport run` again."
# We fold headers ourselves: Python's refolding garbles long names with accents and commas (CPython bug 87720).
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")
# Python's `mimetypes` differs from one computer to the next.
MEDIA_TYPES = {
    ".pdf": "application/pdf",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".pptx": "application/vnd.openxmlformats-officedocument.presentationml.presentation",
    ".html": "text/html",
    ".csv": "text/csv",
    ".md": "text/markdown",
    ".json": "application/json",
    ".xml": "application/xml",
}


class Mailbox(NamedTuple):
    name: str
    address: str
    """With its domain in ASCII. If the rest is not, the server must offer SMTPUTF8."""

    @property
    def domain(self) -> str:
        return self.address.rpartition("@")[2]

    def __str__(self) -> str:
        if not self.name:
            return self.address
        name = f'"{quote(self.name)}"' if _is_plain(self.name) else header_text(self.name, "Reply-To")
        return f"{name} <{self.address}>"


def mailbox(entry: str, key: Key) -> Mailbox:
    with suppress(ValueError):
        [(name, address)] = getaddresses([entry])
        local, domain = address.split("@")
        if local and domain and "${" not in address:
            # Python's own codec would turn straße.example into strasse.example, which is another domain.
            return Mailbox(name, f"{local}@{domain if domain.isascii() else idna.encode(domain, uts46=True).decode()}")
    raise InputError(f"{quoted(entry)} is not a valid email address.", key)


def _is_plain(text: str) -> bool:
    return text.isascii() and "=?" not in text


def header_text(text: str, header: str) -> str:
    """Encoded and folded so that it reads as typed, even if it looks like an encoded word."""
    return Header(text, "us-ascii" if _is_plain(text) else "utf-8", 76, header).encode()


class Message:
    """From the files that the run wrote for `entry`, to the `audience`, whose settings stand at `key`."""

    def __init__(
        self, email: Email, audience: Email | Edition, key: Key, entry: Entry, period: str | None, out: Path
    ) -> None:
        folder = PurePath(entry.edition or "")
        attached = [FILES[name] for name in dict.fromkeys(email.attach)]
        needed = (*attached, SUBJECT, TEXT, HTML)
        listed = {Path(name).relative_to(folder).as_posix(): out / name for name in entry.files}
        if not listed.keys() >= set(needed):
            raise InputError(
                f"the last run wrote no email with {listing(attached)}: that takes `email`, and those formats. {AGAIN}"
            )
        if (size := sum(listed[name].stat().st_size for name in attached)) > MAX_ATTACHED_BYTES:
            raise InputError(
                f"the attachments in {out / folder} come to {size / 10**6:.1f} MB, over the limit of "
                f"{MAX_ATTACHED_BYTES // 10**6} MB. Attach less, or use smaller images or a shorter template."
            )
        stem = file_stem(entry.title, entry.edition, period)
        self.entry, self.label = entry, f'edition "{entry.edition}"' if entry.edition else "the report"
        self.sender = mailbox(email.from_[0], ("email", "from"))
        self.reply_to = [mailbox(each, ("email", "reply_to")) for each in email.reply_to]
        self.to = [mailbox(each, (*key, "to")) for each in audience.to]
        self.cc = [mailbox(each, (*key, "cc")) for each in audience.cc]
        bcc = [mailbox(each, (*key, "bcc")) for each in audience.bcc]
        self.recipients = list({box.address.lower(): box.address for box in (*self.to, *self.cc, *bcc)}.values())
        self.subject = " ".join((email.subject or listed[SUBJECT].read_text("utf-8")).split())
        self.text, self.html = listed[TEXT].read_text("utf-8"), listed[HTML].read_text("utf-8")
        self.images = {path.name: path.read_bytes() for name, path in listed.items() if name in IMAGES}
        self.attachments = {stem + listed[name].suffix: listed[name].read_bytes() for name in attached}

    @property
    def international(self) -> bool:
        """Whether an address in the headers needs SMTPUTF8."""
        return not all(box.address.isascii() for box in (self.sender, *self.reply_to, *self.to, *self.cc))

    def to_bytes(self, date: datetime, *, utf8: bool, salt: bytes = b"") -> bytes:
        """Without `utf8`, headers leave out the addresses that need it. `salt` makes the Message-ID a new one."""
        mail = EmailMessage(_POLICY.clone(utf8=utf8))
        for name, boxes in (("From", [self.sender]), ("To", self.to), ("Cc", self.cc), ("Reply-To", self.reply_to)):
            if shown := [str(box) for box in boxes if utf8 or box.address.isascii()]:
                mail.set_raw(name, ",\n ".join(shown))
            elif name == "To":
                mail.set_raw(name, "undisclosed-recipients:;")
        mail.set_raw("Subject", header_text(self.subject, "Subject"))
        mail["Date"] = format_datetime(date)
        unique = digest(repr((list(mail.raw_items()), self.entry, salt)).encode())[:32]
        mail.set_raw("Message-ID", f"<{unique}@{self.sender.domain}>")
        mail["Auto-Submitted"] = "auto-generated"
        self._add_body(mail)
        for number, part in enumerate(mail.walk()):
            if part.is_multipart():
                part.set_boundary(f"=_{number}_{unique}")
        return mail.as_bytes()

    def _add_body(self, mail: EmailMessage) -> None:
        mail.set_content(self.text, cte="quoted-printable")
        mail.add_alternative(self.html, subtype="html", cte="quoted-printable")
        page = cast(MIMEPart, mail.get_body(("html",)))
        for name, image in self.images.items():
            if (cid := content_id(image)) in self.html:
                page.add_related(image, "image", "png", cid=f"<{cid}>", disposition="inline", filename=name)
                page.set_param("type", "text/html")
        for name, content in self.attachments.items():
            kind, subtype = MEDIA_TYPES[PurePath(name).suffix].split("/")
            charset = {"charset": "utf-8"} if kind == "text" else {}
            mail.add_attachment(content, kind, subtype, filename=name, params=charset)
