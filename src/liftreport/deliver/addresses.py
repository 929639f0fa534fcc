"""Addresses, as the envelope and the headers need them."""

import ipaddress
from contextlib import suppress
from dataclasses import dataclass
from email.header import Header
from email.utils import getaddresses, quote

import idna

from liftreport.base.errors import InputError, Key, quoted


@dataclass(frozen=True)
class Mailbox:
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


def is_loopback(host: str) -> bool:
    """Whether the host is this computer, so that nothing sent to it crosses a network."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _is_plain(text: str) -> bool:
    return text.isascii() and "=?" not in text


def header_text(text: str, header: str) -> str:
    """Encoded and folded so that it reads as typed, even if it looks like an encoded word."""
    return Header(text, "us-ascii" if _is_plain(text) else "utf-8", 76, header).encode()
