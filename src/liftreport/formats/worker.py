"""Typeset in a second process, so that WeasyPrint loads and works while this one reads and draws."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

from liftreport.formats.typeset import Stored, load_weasyprint, typeset

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.connection import Connection

_hand_over: Callable[[str, Stored], "Future[bytes | None]"] | None = None


def submit(html: str, assets: Stored) -> Callable[[], bytes | None]:
    """Returns a function that gives the result of `typeset`, from the worker if there is one."""
    if not _hand_over:
        return partial(typeset, html, assets)
    job = _hand_over(html, assets)
    # A job that failed there is done again here, where its error can be raised.
    return lambda: typeset(html, assets) if job.exception() else job.result()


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
    from concurrent.futures import ThreadPoolExecutor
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


def _ask(worker: "Connection", html: str, assets: Stored) -> bytes | None:
    worker.send((html, assets))
    return worker.recv()


def _serve(parent: "Connection", parents_end: "Connection") -> None:
    """Ends without a word when it is stopped, a job fails or the parent has gone."""
    with suppress(Exception, KeyboardInterrupt):
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.SIG_DFL)
        parents_end.close()  # or the pipe would stay open after the parent is killed
        load_weasyprint()
        while True:
            parent.send(typeset(*parent.recv()))
