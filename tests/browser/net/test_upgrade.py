"""A page that is open while its server is upgraded."""

import pytest
from playwright.sync_api import expect

from cardnight.api.client_files import client_files
from cardnight.server.routes import site
from tests.browser.gatherings import play
from tests.browser.tables import make_table, visit
from tests.browser.watching import watched_page
from tests.server.running import running_server
from tests.services import free_port

SETUP = {"hands": ["3S 9H KD", "4S 5S"], "first": 0}


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_it_reloads_only_for_another_release_and_plays_on(
    browser, tmp_path, monkeypatch, is_upgraded
):
    same = {"port": free_port(), "data": tmp_path}
    with running_server(**same) as server:
        page, _ = watched_page(browser, server.url)
        visit(page, make_table(server.url, "thirteen", setup=SETUP, bots=None))
        page.evaluate("window.isOld = true")
    expect(page.get_by_role("banner")).to_contain_text("Reconnecting")
    if is_upgraded:
        monkeypatch.setattr(site, "client_files", lambda: client_files() | {"new.js": b""})
        monkeypatch.setattr(site, "_client", site._client.__wrapped__)
    with page.context, page.expect_response("**/net/socket.js") as asked, running_server(**same):
        assert asked.value.status == (404 if is_upgraded else 200)
        page.wait_for_function("(old) => Boolean(window.isOld) === old", arg=not is_upgraded)
        play(page, "3S")
        expect(page.locator(".screen")).to_have_attribute("data-seq", "1")
