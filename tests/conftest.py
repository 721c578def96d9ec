import gc
import os
import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--seed-offset", type=int, default=0, help="play other games")
    parser.addoption("--thorough", action="store_true", help="also run the slow repetitions")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough"):
        config.hook.pytest_deselected(items=list(filter(is_thorough, items)))
        items[:] = [item for item in items if not is_thorough(item)]


def is_thorough(item):
    return item.get_closest_marker("thorough") is not None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    return report if item.get_closest_marker("needs_outside_data") else unskipped(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return unskipped((yield))


def unskipped(report):
    """CI installs all that the tests need, so there a skip means that something went untested."""
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI may skip nothing: {report.longrepr}"
    return report


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would every command that the tests start.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    # Every library is loaded by now, and each full collection would walk through them all again.
    gc.freeze()
    gc.set_threshold(20_000)
