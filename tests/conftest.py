import os

import pytest
from hypothesis import settings

from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "serve", "--rate-limit", "0") as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def own_server(tmp_path):
    """For tests that stop the server or harm its database."""
    with Server(tmp_path, "serve") as running:
        yield running


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Under CI a skip is a failure. {report.longrepr[-1]}"
    return report


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        terminalreporter.write_sep("!", f"{len(skipped)} TESTS DID NOT RUN", red=True, bold=True)
        for reason in {report.longrepr[-1] for report in skipped}:
            terminalreporter.write_line(reason, red=True, bold=True)
