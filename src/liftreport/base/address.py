"""A URL, and the secrets in it that must never be shown."""

import re
from urllib.parse import unquote, unquote_plus, urlsplit

from liftreport.base.errors import InputError

URL = ("data", "url")
_SECRET_SETTING = re.compile(r"[?&;][^=&;]*(?:pass|pwd|secret|token|key|credential|auth)[^=&;]*=([^&;]+)", re.I)


class Address:
    def __init__(self, url: str) -> None:
        self.url = url.strip()
        self.scheme = self.url.partition("://")[0].lower() if "://" in self.url else ""
        password = _password(self.url) if self.scheme else None
        written = [*filter(None, [password]), *_SECRET_SETTING.findall(self.url)]
        self._secrets = {form for text in written for form in (text, unquote(text), unquote_plus(text))}

    def scrub(self, text: str) -> str:
        for secret in sorted(self._secrets, key=len, reverse=True):
            text = text.replace(secret, "***")
        return text


def _password(url: str) -> str | None:
    """Refuses a URL in which a driver could take part of the password for a host or a port, and quote it."""
    try:
        parts = urlsplit(url)
        stray = parts.path.partition(";")[0] + parts.fragment + ("" if parts.path else parts.query)
        clear = parts.netloc.count("@") <= 1 and "@" not in stray and not re.search(r"\s", url)
        clear = clear and all("=" in setting for setting in parts.query.split("&") if setting)
        hosts = re.sub(r"\[.*?\]", "", parts.netloc.rpartition("@")[2]).split(",")
        clear = clear and all(re.fullmatch(r"[^:]*(:\d*)?", host) for host in hosts)
    except ValueError:
        clear = False
    if not clear:
        raise InputError(
            "this is not a clear URL. In a user name or password, write @ as %40, / as %2F, ? as %3F, # as %23, "
            "& as %26, [ as %5B, ] as %5D and a space as %20.",
            URL,
        )
    return parts.password
