"""A real browser and a real server. A module may override `server` to play at another pace."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.tables import make_table, visit
from tests.browser.watching import DESKTOP, PATIENCE_MS, watched_page
from tests.server.running import QUICK, UNLIMITED, running_server
from tests.services import free_port


@pytest.fixture(scope="module")
def server():
    with running_server(timing=QUICK) as running:
        yield running


@pytest.fixture
def named_server():
    """One whose public address is at cardnight.test."""
    port = free_port()
    settings = replace(UNLIMITED, public_url=f"http://cardnight.test:{port}")
    with running_server(port=port, settings=settings) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = launch(playwright.chromium)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser, server):
    """Makes pages that share no storage. Takes the arguments of `watched_page`."""
    opened = []

    def make(size=DESKTOP, **options):
        page, faults = watched_page(browser, server.url, size, **options)
        opened.append((page, faults))
        return page

    yield make
    for page, _ in opened:
        page.context.close()
    assert [fault for _, faults in opened for fault in faults] == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def open_table(page, server):
    """Seats `page` at a new table. Takes the arguments of `make_table`, and returns the table.

    `seat=None` watches. To open another page on it: `visit(new_page(), table, seat=1)`.
    """

    def open_(game, *, seat=0, **arguments):
        table = make_table(server.url, game, **arguments)
        visit(page, table, seat)
        return table

    return open_
