"""HTML to PDF, through WeasyPrint."""

import io
import logging
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from types import ModuleType

from liftreport.base.errors import InputError

FRONT_END = "front-end"
"""The id of the element that must stay on page 1."""

_ONE_AT_A_TIME = threading.RLock()
"""Held while stdout or WeasyPrint's logger, which all threads share, is changed."""


def load_weasyprint() -> ModuleType:
    """Import WeasyPrint, with our own words in place of those it prints if Pango is missing."""
    try:
        with _ONE_AT_A_TIME, nullcontext() if "weasyprint" in sys.modules else redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise InputError(
            "the PDF needs the Pango library. Install it with "
            "`sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0` (Debian, Ubuntu) "
            "or `brew install pango` (macOS). Until then, use --format html,json."
        ) from None
    return weasyprint


@contextmanager
def _gaps_are_errors() -> Iterator[None]:
    """WeasyPrint only logs an image that did not load, or a letter that no font has."""
    records: list[logging.LogRecord] = []
    logger, thread = logging.getLogger("weasyprint"), threading.get_ident()

    def keep(record: logging.LogRecord) -> bool:
        if threading.get_ident() != thread:  # the caller's own use of WeasyPrint
            return True
        if isinstance(sys.exception(), KeyboardInterrupt):  # WeasyPrint swallows it while drawing SVG
            raise KeyboardInterrupt
        records.append(record)
        return False

    level = logger.level
    logger.setLevel(logging.WARNING)
    logger.addFilter(keep)
    try:
        yield
    finally:
        logger.removeFilter(keep)
        logger.setLevel(level)
    messages = [record.getMessage() for record in records]
    if letters := [found[1] for text in messages if ".notdef" in text and (found := re.search('"(.+)"', text))]:
        from liftreport.formats.fonts import missing_font

        raise missing_font("".join(dict.fromkeys("".join(letters))))
    if errors := [text for text, record in zip(messages, records, strict=True) if record.levelno >= logging.ERROR]:
        raise InputError(
            f'{errors[0][:300]}. A report fetches nothing: add a picture with image("logo.png").', ("template",)
        )
    for text in messages:
        logging.getLogger("liftreport").warning("%s", text)


def typeset(html: str) -> bytes | None:
    """None if what belongs on page 1 runs over. The page must hold its own pictures and fonts."""
    weasyprint = load_weasyprint()
    with _ONE_AT_A_TIME, _gaps_are_errors():
        page = weasyprint.HTML(string=html, url_fetcher=weasyprint.URLFetcher(allowed_protocols={"data"}))
        document = page.render(pdf_tags=True)
        _, *later_pages = document.pages
        if any(FRONT_END in later.anchors for later in later_pages):
            return None
        return bytes(document.write_pdf(pdf_tags=True))
