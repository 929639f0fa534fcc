"""Log in to the server, and keep the secret out of whatever it answers.

smtplib's own login takes only ASCII, knows no OAuth2, and tries a wrong password three times.
"""

import base64
import re
import smtplib
import ssl
from contextlib import suppress
from urllib.parse import quote_plus

from liftreport.config.outputs import Smtp
from liftreport.deliver.oauth import Tokens

MAX_COMMAND = 510
_FRAGMENT = 6


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


class Login:
    def __init__(self, smtp: Smtp, context: ssl.SSLContext) -> None:
        self._smtp = smtp
        self._tokens = Tokens(smtp.oauth, context, smtp.timeout) if smtp.oauth else None
        self._fragments: set[str] = set()
        if smtp.oauth:
            secret = _bytes(smtp.oauth.client_secret.get_secret_value())
            self._keep_secret(secret, [quote_plus(secret)])

    def perform(self, client: smtplib.SMTP) -> None:
        """Log in. A fetched token that has served before may have expired early, so it gets one replacement."""
        if self._tokens:
            if self._tokens.is_fresh():
                with suppress(smtplib.SMTPAuthenticationError):
                    return self._authenticate(client)
            self._tokens.renew()
        return self._authenticate(client)

    def _answers(self) -> dict[str, list[str]]:
        """What to tell the server at each step, by mechanism."""
        smtp, user = self._smtp, _bytes(self._smtp.user or "")
        if smtp.password:
            secret = _bytes(smtp.password.get_secret_value())
            steps = {"PLAIN": [b"\0%s\0%s" % (user, secret)], "LOGIN": [user, secret]}
        else:
            given = smtp.token.get_secret_value() if smtp.token else ""
            secret = _bytes(self._tokens.token if self._tokens else given).strip()
            steps = {"XOAUTH2": [b"user=%s\1auth=Bearer %s\1\1" % (user, secret)]}
        answers = {name: list(map(_base64, each)) for name, each in steps.items()}
        self._keep_secret(secret, [each[-1] for each in answers.values()])
        return answers

    def _keep_secret(self, secret: bytes, sent_as: list[str]) -> None:
        forms = [secret.decode(errors="replace"), *sent_as]
        forms += [_base64(secret[start:]).rstrip("=") for start in range(3) if len(secret) - start > 3]
        self._fragments |= {
            form[start : start + _FRAGMENT] for form in forms for start in range(max(len(form) - _FRAGMENT, 0) + 1)
        }

    def _authenticate(self, client: smtplib.SMTP) -> None:
        offered, known = client.esmtp_features.get("auth", "").upper().split(), self._answers()
        if not (mechanism := next((name for name in known if name in offered), None)):
            raise smtplib.SMTPNotSupportedError(f"it offers no login by {' or '.join(known)}")
        command, answers = f"AUTH {mechanism}", known[mechanism]
        if len(answers) == 1 and len(f"{command} {answers[0]}") <= MAX_COMMAND:
            command += f" {answers.pop()}"
        code, reply = client.docmd(command)
        # A server that turns a token down says why in a challenge, and waits for an empty line.
        for answer in (*answers, ""):
            if code == 334:
                code, reply = client.docmd(answer)
        if code != 235:
            raise smtplib.SMTPAuthenticationError(code, reply)

    def conceal(self, text: str) -> str:
        """Hide the secret and its base64 forms, also where an echo of them is cut short or wrapped."""
        shown = list(text)
        for size in set(map(len, self._fragments)):
            for start in range(len(text) - size + 1):
                if text[start : start + size] in self._fragments:
                    shown[start : start + size] = "\0" * size
        return re.sub("\0+", "***", "".join(shown))
