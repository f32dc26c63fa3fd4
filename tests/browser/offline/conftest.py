import shutil
from contextlib import ExitStack

import pytest

from tests.browser.watching import PHONE, watched_page
from tests.offline.conftest import built_app, runtime_cache  # noqa: F401
from tests.offline.hosts import file_server
from tests.services import free_port

SUB_PATH = "some where/cards"
PYODIDES_OWN = "python_stdlib.zip': request failed"  # it throws where nothing can catch
PATIENCE_MS = 60_000  # each page starts Python


class Host:
    """A copy of the app on a file server that can be switched off."""

    def __init__(self, app, folder):
        self.folder = shutil.copytree(app, folder / SUB_PATH)
        self._root, self._port, self._life = folder, free_port(), ExitStack()
        self.url = f"{self.start()}/{SUB_PATH}/"

    def start(self):
        return self._life.enter_context(file_server(self._root, self._port))

    def stop(self):
        self._life.close()


@pytest.fixture
def host(built_app, tmp_path):  # noqa: F811
    running = Host(built_app, tmp_path / "host")
    yield running
    running.stop()


@pytest.fixture
def phone(browser, host):
    """Makes a page for the app. Takes the options of `watched_page`."""
    opened = []

    def make(**options):
        page, faults = watched_page(browser, host.url, PHONE, **options)
        page.context.set_default_timeout(PATIENCE_MS)
        opened.append((page.context, faults))
        return page

    yield make
    for context, faults in opened:
        context.close()
        assert [each for each in faults if PYODIDES_OWN not in each] == []


def install(page):
    page.goto("./")
    page.get_by_text("Ready to play with no signal.").wait_for()


@pytest.fixture
def installed(phone, host):
    """The app's front page, reloaded with no network and no server."""
    page = phone()
    install(page)
    host.stop()
    page.context.set_offline(True)
    page.reload()
    return page
