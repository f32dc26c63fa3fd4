"""Settings for the whole suite."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from cardnight.core.errors import Refusal

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=100,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

# A shell's background job ignores Ctrl-C, and so would every program that a test starts.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

# A test that needs Chromium, PostgreSQL or an installation is slow without being marked.
SLOW_FIXTURES = {"browser", "postgres", "offline", "runtime_cache"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]


def _is_slow(item):
    if item.get_closest_marker("quick"):
        return False
    return bool(item.get_closest_marker("slow") or SLOW_FIXTURES & set(item.fixturenames))


@pytest.fixture(autouse=True, scope="session")
def _word_every_refusal():
    """Some keys are put together at run time, so any test that meets one checks its phrase."""
    make = Refusal.__init__

    def make_and_word(refusal, key, /, **details):
        make(refusal, key, **details)
        str(refusal)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Refusal, "__init__", make_and_word)
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_skipped_in_ci((yield))


def _failed_if_skipped_in_ci(report):
    """CI must install all that the tests need, so a skip there would hide a gap."""
    in_ci = os.environ.get("CI", "").lower() in ("true", "1")
    if in_ci and report.skipped and not hasattr(report, "wasxfail"):
        _file, _line, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {reason}"
    return report


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    """No server that a test starts may touch the user's own tables."""
    monkeypatch.setenv("CARDNIGHT_DATA", str(tmp_path / "data"))
