"""HTML to PDF: in a second process if possible, so that WeasyPrint loads and works while this one reads and draws."""

import io
import logging
import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING

from liftreport.base.errors import InputError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

FRONT_END = "front-end"
"""The id of the element that must stay on page 1."""

_ONE_AT_A_TIME = threading.RLock()
"""Held while stdout or WeasyPrint's logger, which all threads share, is changed."""
_hand_over: Callable[[str], Future[bytes | None]] | None = None
"""Gives a page to the worker, while there is one."""


def load_weasyprint() -> ModuleType:
    """Import WeasyPrint, with our own words in place of those it prints if Pango is missing."""
    try:
        with _ONE_AT_A_TIME, nullcontext() if "weasyprint" in sys.modules else redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise InputError(
            "the PDF needs the Pango library. Install it with "
            "`sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0` (Debian, Ubuntu) "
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
        if "instead of HarfBuzz-Subset" not in text:  # the PDF is as good without that library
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


def submit(html: str) -> Callable[[], bytes | None]:
    """Returns a function that gives the result of `typeset`, from the worker if there is one."""
    if not _hand_over:
        return partial(typeset, html)
    job = _hand_over(html)
    # A job that failed there is done again here, where its error can be raised.
    return lambda: typeset(html) if job.exception() else job.result()


@contextmanager
def pdf_worker(wanted: bool) -> Iterator[None]:
    """Forking is safe only on Linux, and before any library has started a thread. Otherwise there is no worker."""
    global _hand_over
    fresh = threading.active_count() == 1 and not {"numpy", "duckdb", "weasyprint"} & sys.modules.keys()
    spare_core = sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1
    in_daemon = "multiprocessing" in sys.modules and sys.modules["multiprocessing"].current_process().daemon
    if not (wanted and fresh and spare_core) or in_daemon:
        yield
        return
    from multiprocessing import Pipe, get_context  # slow to import, and only a PDF needs it

    # Not a ProcessPoolExecutor: its workers outlive a killed parent, and cannot be stopped during a job.
    ours, theirs = Pipe()
    worker = get_context("fork").Process(target=_serve, args=(theirs, ours), daemon=True)
    with ours, ThreadPoolExecutor(1) as courier:
        with theirs:
            worker.start()
        _hand_over = partial(courier.submit, partial(_ask, ours))
        try:
            yield
        finally:
            _hand_over = None
            worker.terminate()
            worker.join()


def _ask(worker: "Connection", html: str) -> bytes | None:
    worker.send(html)
    return worker.recv()


def _serve(parent: "Connection", parents_end: "Connection") -> None:
    """Ends without a word when it is stopped, a job fails or the parent has gone."""
    with suppress(Exception, KeyboardInterrupt):
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.SIG_DFL)
        parents_end.close()  # or the pipe would stay open after the parent is killed
        from liftreport.formats.fonts import CSS_FAMILIES, Fonts

        # The first page costs WeasyPrint more than any other, so it gets one while there is nothing to do.
        typeset(f"<html lang=en><style>{Fonts(None).css('')} html {{font-family: {CSS_FAMILIES}}}</style>Ready")
        while True:
            parent.send(typeset(parent.recv()))
