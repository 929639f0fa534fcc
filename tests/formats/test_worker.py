"""The process that sets the PDF ends with its parent, however that ends."""

import os
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="the worker needs Linux and two cores"
)
PARENT = """
import multiprocessing, signal, sys
from liftreport.formats.typeset import pdf_worker, submit
signal.signal(signal.SIGTERM, signal.default_int_handler)
try:
    with pdf_worker(True):
        assert submit("<html lang=en>One")().startswith(b"%PDF") and "weasyprint" not in sys.modules
        job = submit("<html lang=en>" + "<p>Many" * int(sys.argv[1]))
        print(len(multiprocessing.active_children()), flush=True)
        job()
        sys.stdin.read()
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.parametrize(
    ("send", "sign", "paragraphs", "status"),
    [
        ("killpg", "SIGINT", 10**6, 130),  # Ctrl-C, during a job of many minutes
        ("kill", "SIGTERM", 10**6, 130),
        ("kill", "SIGKILL", 300, -9),
        ("kill", "SIGKILL", 0, -9),
    ],
)
def test_the_worker_ends_silently_with_its_parent(tmp_path, send, sign, paragraphs, status):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", PARENT, str(paragraphs)]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(tmp_path)}, process_group=0, **pipes) as parent:
        assert parent.stdout.readline() == b"1\n"
        getattr(os, send)(parent.pid, getattr(signal, sign))
        # The worker shares the output pipes, so they close only when it has gone too.
        assert (parent.communicate(timeout=60), parent.returncode) == ((b"", b""), status)
