"""Updates, storage that fails, and the app beside a server."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cardnight.offline.build import app_files, write
from tests.browser.offline.conftest import PATIENCE_MS, install
from tests.browser.offline.test_playing import hand_of
from tests.browser.players.sequence import act
from tests.browser.tables import play_now
from tests.browser.watching import PHONE, watched_page
from tests.offline.test_build import files_in
from tests.server.clients import http
from tests.server.running import UNLIMITED, running_server, wait_until
from tests.services import free_port

# Gives the state in which the build that the host now has ends up.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((done) => setTimeout(done, 50));
    return worker.state;
}"""


def publish_next_build(host, headline):
    [runtime], [static] = (list((host.folder / each).iterdir()) for each in ("runtime", "static"))
    files = files_in(static)
    phrases = json.loads(files["phrases/en.json"]) | {"web.front.headline": headline}
    files["phrases/en.json"] = json.dumps(phrases).encode()
    write(host.folder, app_files(files_in(runtime), files))


def version_of(page):
    return page.locator("link[rel=manifest]").get_attribute("href")


def test_an_update_comes_whole_waits_for_the_game_and_keeps_it(phone, host):
    page = phone()
    install(page)
    play_now(page, "sequence")
    hand_of(page)
    assert act(page)
    hand, table, old = hand_of(page), page.url, version_of(page)

    publish_next_build(host, "Half published")
    [static] = (host.folder / "static").iterdir()
    whole = (static / "main.js").read_bytes()
    (static / "main.js").write_bytes(whole[:100])
    assert page.evaluate(UPDATE) == "redundant"
    (static / "main.js").write_bytes(whole)
    publish_next_build(host, "The next build")
    assert page.evaluate(UPDATE) == "installed"

    host.stop()
    page.reload()
    assert (hand_of(page), version_of(page)) == (hand, old)
    beside = page.context.new_page()
    beside.goto("./")
    beside.locator(".app-status:empty").wait_for(state="attached")
    expect(beside.locator("h1")).to_have_text("Pull up a chair.")
    beside.close()

    page.goto("./")
    expect(page.locator("h1")).to_have_text("The next build", timeout=PATIENCE_MS)
    page.goto(table)
    assert (hand_of(page), version_of(page) != old) == (hand, True)
    assert act(page)


@pytest.mark.parametrize(
    "fault",
    [
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };",
        "IDBObjectStore.prototype.put = function () { this.transaction.abort(); };",
    ],
    ids=["blocked", "full"],
)
def test_with_no_storage_it_says_so_and_plays_on(phone, host, fault):
    [storage] = host.folder.glob("static/*/offline/storage.js")
    storage.write_text(fault + storage.read_text(encoding="utf-8"), encoding="utf-8")
    page = phone(service_workers="block")
    play_now(page, "sequence")
    expect(page.get_by_text("Storage is full or blocked.")).to_be_visible()
    for _ in range(2):
        hand_of(page)
        assert act(page)


def test_with_no_service_worker_its_links_still_lead_somewhere(phone):
    page = phone(service_workers="block")
    page.goto("index.html")
    page.locator("[data-game=speed]").get_by_role("link", name="Rules").click()
    page.locator(".reference h2").first.wait_for()
    assert page.url.endswith("/cards/rules/speed")


def test_a_runtime_that_cannot_be_fetched_is_said_so(phone, host):
    [runtime] = host.folder.glob("runtime/*/python_stdlib.zip")
    runtime.unlink()
    page = phone(service_workers="block", expected_errors=[""])
    page.goto("./")
    page.get_by_text("The games could not be loaded.").wait_for()


def test_a_servers_visitor_with_no_signal_lands_in_the_app(browser, built_app, tmp_path):
    settings, port = replace(UNLIMITED, offline_app=built_app, root_path="/cards"), free_port()
    url = f"http://127.0.0.1:{port}/cards/"
    page, faults = watched_page(browser, url, PHONE, expected_errors=["net::", "WebSocket"])
    page.context.set_default_timeout(PATIENCE_MS)
    with running_server(port=port, data=tmp_path, settings=settings):
        assert http.get(f"{url}offline/cardnight-app.json").status_code == 404
        play_now(page, "sequence")
        table, hand = page.url, hand_of(page)
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == url
        is_active = "navigator.serviceWorker.getRegistration().then(own => own?.active?.state)"
        wait_until(lambda: page.evaluate(is_active) == "activated", 60)

    page.goto(table)
    page.get_by_text("The server can’t be reached.").wait_for()
    assert not page.locator(".screen, .unfinished").count()
    way_back = page.get_by_role("link", name="Try again").get_attribute("href")
    page.locator("[data-game=speed]").get_by_role("button", name="Play now").click()
    page.locator(".screen.speed").wait_for()
    expect(page.get_by_text("The server can’t be reached.")).to_have_count(0)

    with running_server(port=port, data=tmp_path, settings=settings):
        page.goto(way_back)
        assert (page.url, hand_of(page)) == (table, hand)
        page.goto("./")
        expect(page.locator(".unfinished a")).to_have_count(1)
        page.context.close()
    assert faults == []
