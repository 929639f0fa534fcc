"""A verified, logged-in connection to the mail server, and what its failures mean."""

import smtplib
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from liftreport.base.errors import InputError
from liftreport.config.outputs import Smtp
from liftreport.deliver.login import Login
from liftreport.deliver.oauth import Failure, is_loopback, unverified

PORTS = {"starttls": 587, "tls": 465, "none": 25}
FINAL_WAIT = 600
"""Seconds to wait for the answer to the final dot, while the server scans the message (RFC 5321, 4.5.3.2.6)."""
_BLOCK = 65536


class Client(smtplib.SMTP):
    handed_over = False
    """Whether the final dot has gone out. From then on the server may deliver, whether it answers or not."""

    def send(self, s: Any) -> None:
        # In blocks, so that the time-out is for a stall and not for the whole of a large message.
        for start in range(0, len(s), _BLOCK):
            super().send(s[start : start + _BLOCK])
        if self.sock and isinstance(s, bytes) and s.endswith(b"\r\n.\r\n"):
            self.handed_over = True
            self.sock.settimeout(max(FINAL_WAIT, self.timeout))
        elif self.sock and self.handed_over:
            self.sock.settimeout(self.timeout)


class _TlsClient(Client, smtplib.SMTP_SSL):
    pass


def expect_success(code: int, reply: bytes) -> None:
    if code // 100 != 2:
        raise smtplib.SMTPResponseException(code, reply)


class Server:
    """Making one checks the settings, and opens no connection."""

    def __init__(self, smtp: Smtp) -> None:
        if smtp.user and smtp.security == "none" and not is_loopback(smtp.host):
            raise InputError("would send the login unencrypted. Use starttls or tls.", ("email", "smtp", "security"))
        self.smtp, self.port = smtp, smtp.port or PORTS[smtp.security]
        self._context = ssl.create_default_context()
        if smtp.ca_file:
            try:
                self._context.load_verify_locations(smtp.ca_file)
            except OSError:
                raise InputError(f"{smtp.ca_file} holds no PEM certificate.", ("email", "smtp", "ca_file")) from None
        self._login = Login(smtp, self._context)

    @contextmanager
    def connect(self, greeting: str) -> Iterator[Client]:
        """`greeting` stands in for this computer's name, which smtplib would look up and disclose."""
        smtp = self.smtp
        if smtp.security == "tls":
            client: Client = _TlsClient(smtp.host, self.port, greeting, timeout=smtp.timeout, context=self._context)
        else:
            client = Client(smtp.host, self.port, greeting, smtp.timeout)
        with closing(client):
            client.ehlo_or_helo_if_needed()
            if smtp.security == "starttls":
                if not client.has_extn("starttls"):
                    raise smtplib.SMTPNotSupportedError("it does not offer STARTTLS. Check `port` and `security`")
                client.starttls(context=self._context)
                client.ehlo_or_helo_if_needed()
            if smtp.user:
                self._login.perform(client)
            yield client
            with suppress(OSError):
                client.quit()

    def failure(self, error: OSError | UnicodeError) -> Failure:
        """The only way that the server's words reach the user."""
        where = f"{self.smtp.host}:{self.port}"
        if isinstance(error, Failure):
            return Failure(self._safe(str(error)), error.temporary)
        if isinstance(error, smtplib.SMTPResponseException):
            reply = error.smtp_error
            said = self._safe(reply.decode(errors="replace") if isinstance(reply, bytes) else reply)
            verb = "refused the login:" if isinstance(error, smtplib.SMTPAuthenticationError) else "answered"
            return Failure(f"{where} {verb} {error.smtp_code} {said}", error.smtp_code // 100 == 4)
        if isinstance(error, ssl.SSLCertVerificationError):
            return Failure(unverified(where, error, "host"))
        if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
            return Failure(f"{where} timed out after {self.smtp.timeout:g} seconds", temporary=True)
        if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLEOFError):
            return Failure(f"TLS with {where} failed ({error.reason}). Check `port` and `security`")
        unknown_host = isinstance(error, socket.gaierror) and error.errno != socket.EAI_AGAIN
        lasting = unknown_host or isinstance(error, smtplib.SMTPNotSupportedError | UnicodeError)
        return Failure(f"cannot send through {where}: {getattr(error, 'strerror', None) or error}", not lasting)

    def _safe(self, text: str) -> str:
        shown = self._login.conceal(text[:2000])[:300]
        return "".join(letter if letter.isprintable() else " " for letter in shown).rstrip(". ")
