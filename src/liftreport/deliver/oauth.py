"""Access tokens by OAuth 2.0's client credentials grant (RFC 6749, section 4.4)."""

import ipaddress
import json
import ssl
from contextlib import suppress
from http.client import HTTPException
from time import monotonic
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

from liftreport.base.errors import InputError
from liftreport.config.outputs import OAuth

RENEW_EARLY = 60
"""Seconds before a token expires."""
MAX_ANSWER_BYTES = 1_000_000


class Failure(OSError):
    """Why mail did not go out. The text may repeat a secret until `Server.failure` has concealed it."""

    def __init__(self, text: str, temporary: bool = False) -> None:
        super().__init__(text)
        self.temporary = temporary


def is_loopback(host: str) -> bool:
    """Whether the host is this computer, so that nothing sent to it crosses a network."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def unverified(server: str, error: ssl.SSLCertVerificationError, setting: str) -> str:
    """The message for a certificate that does not verify. `setting` holds the server's address."""
    return (
        f"the certificate of {server} does not verify ({error.verify_message}). "
        f"Check `{setting}`; for a company's own authority, set `ca_file`"
    )


class Tokens:
    """Making one checks the settings, and opens no connection."""

    def __init__(self, oauth: OAuth, context: ssl.SSLContext, timeout: float) -> None:
        self._oauth, self._timeout, self._host = oauth, timeout, _checked_host(oauth.token_url)
        self.token, self._expires = "", 0.0
        # With no handler for redirects, the secret goes to this address alone.
        self._opener = OpenerDirector()
        self._opener.add_handler(HTTPSHandler(context=context))
        self._opener.add_handler(HTTPHandler() if is_loopback(self._host) else ProxyHandler())

    def is_fresh(self) -> bool:
        """Whether `token` should still serve."""
        return monotonic() < self._expires

    def renew(self) -> None:
        """Fetch a new `token`. One of unknown life serves until the mail server refuses it."""
        asked, answer, self._expires = monotonic(), {}, 0.0
        status, body = self._ask()
        with suppress(ValueError, TypeError):  # not a JSON object
            answer = {**json.loads(body)}
        token, lifetime = answer.get("access_token"), str(answer.get("expires_in"))
        if not (status == 200 and token and isinstance(token, str)):
            why = " ".join(str(answer[name]) for name in ("error", "error_description") if name in answer)
            if status // 100 == 3:
                why = "a redirect, which is not followed. Give the final address as `token_url`"
            text = f"the token server {self._host} answered {status}: {why or 'no access token. Check `token_url`'}"
            raise Failure(text, temporary=status == 429 or status >= 500)
        self.token = token
        self._expires = asked + (float(lifetime) if lifetime.isdecimal() else float("inf")) - RENEW_EARLY

    def _ask(self) -> tuple[int, bytes]:
        oauth = self._oauth
        form = {
            "grant_type": "client_credentials",
            "client_id": oauth.client_id,
            "client_secret": oauth.client_secret.get_secret_value(),
        }
        if oauth.scope:
            form["scope"] = oauth.scope
        body = urlencode(form, errors="surrogateescape").encode()
        request = Request(oauth.token_url, body, {"Accept": "application/json"})
        try:
            with self._opener.open(request, timeout=self._timeout) as answer:
                return answer.status, answer.read(MAX_ANSWER_BYTES)
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise Failure(unverified(f"the token server {self._host}", cause, "token_url")) from None
            raise Failure(f"cannot reach the token server {self._host}: {cause}", temporary=True) from None


def _checked_host(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        host = parts.hostname or ""
        encrypted = parts.scheme == "https" or (parts.scheme == "http" and is_loopback(host))
        if host and encrypted and parts.port != 0 and "@" not in parts.netloc and url.isascii() and " " not in url:
            return host
    raise InputError(
        "must be an address that starts with https:// and holds no login, so that the secret is sent encrypted.",
        ("email", "smtp", "oauth", "token_url"),
    )
