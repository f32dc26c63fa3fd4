from playwright.sync_api import expect

from cardnight.protocol import limits
from tests.browser.tables import make_table
from tests.browser.watching import PHONE
from tests.server.clients import Client


def test_a_page_that_is_turned_away_says_why_and_waits(new_page, server, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS", 1)
    table = make_table(server.url, "thirteen", bots=None)
    watcher = Client(f"{server.url}/api/tables/{table.code}").at(0)
    page = new_page(PHONE)
    page.clock.install(time=0)
    page.add_init_script(
        """window.opened = 0;
        WebSocket = class extends WebSocket { constructor(url) { super(url); opened++; } };"""
    )
    page.clock.pause_at(3600)
    page.goto(table.url)
    cause = page.get_by_text("There will be room when one leaves.")
    expect(cause).to_be_attached()
    page.clock.run_for(9_900)
    expect(cause).to_be_visible()
    assert page.evaluate("opened") == 1
    watcher.close()
    page.clock.run_for(400)
    page.clock.resume()
    page.locator(".screen[data-seq]").wait_for()
    expect(cause).to_be_hidden()
