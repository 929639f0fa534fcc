"""Typeset in a second process, so that WeasyPrint loads and works while this one reads and draws."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

from liftreport.formats.typeset import typeset

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_hand_over: Callable[[str], Future[bytes | None]] | None = None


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
        _hand_over = partial(courier.submit, _ask, ours)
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
