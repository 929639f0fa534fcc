import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("engine_support")
from engine_support import mysql, postgres, spark, stored  # noqa: E402, F401 (fixtures)
from file_support import clean, name  # noqa: E402, F401 (fixtures)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """.ci/run installs every program and server, so there only missing reference data excuses a test."""
    report = yield
    if report.skipped and os.environ.get("LIFTREPORT_TEST_ALL") and "REFERENCE_DATA" not in str(report.longrepr):
        report.outcome, report.longrepr = "failed", f"may not be skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def reference():
    """The folder of public data sets with published answers."""
    folder = os.environ.get("LIFTREPORT_REFERENCE_DATA")
    if not folder:
        pytest.skip("LIFTREPORT_REFERENCE_DATA is not set")
    return Path(folder).resolve()


@pytest.fixture(autouse=True)
def no_stray_log_lines(caplog):
    """Many lists are made from a config with no measured rows, of which `targets` rightly warns."""
    yield
    lines = [r.getMessage() for r in caplog.get_records("call") if r.name.startswith(("liftreport", "weasyprint"))]
    assert not [line for line in lines if not line.startswith("the scores were not checked")]
