"""Under /cards/, with TLS, behind the nginx configuration that is shipped.

A page that breaks the content security policy logs an error, and any error fails the test.
"""

import itertools
import re
import threading
from contextlib import contextmanager
from dataclasses import replace
from ipaddress import ip_network
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardnight.games import GAMES
from cardnight.server import review_queue
from tests.browser.chromium import launch
from tests.browser.gatherings import expect_seq, play
from tests.browser.lobbies import dealt, play_with_friends, press, sit_down
from tests.browser.pages.test_replay import choose
from tests.browser.tables import end_screen, make_table, visit
from tests.browser.watching import watched_page
from tests.cli.processes import cardnight
from tests.nginx import NAME, nginx
from tests.review.records import recorded
from tests.review.test_pace import MOVES, SETUP
from tests.server.clients import Client, bearer, http
from tests.server.running import PATIENCE, UNLIMITED, running_server

HANDS = {"hands": ["3S 9H", "4S"], "first": 0}


@contextmanager
def proxied(strip=False, changes=()):
    with nginx() as proxy:
        proxies = (ip_network("127.0.0.1"),)
        settings = replace(
            UNLIMITED, root_path="/cards", public_url=proxy.url, trusted_proxies=proxies
        )
        with running_server(settings=settings) as server:
            proxy.lead_to(server.url + "/" * strip, changes)
            proxy.direct, proxy.strips = server.url, strip
            yield proxy


@pytest.fixture(scope="module", params=[False, True], ids=["as shipped", "prefix stripped"])
def site(request):
    with proxied(strip=request.param) as proxy:
        yield proxy


@pytest.fixture(scope="module")
def mapped(browser):
    flags = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server"]
    with launch(browser.browser_type, *flags, "--ignore-certificate-errors") as chromium:
        yield chromium


@pytest.fixture
def page_at(mapped):
    opened = []

    def make(site):
        opened.append(watched_page(mapped, f"{site.url}/"))
        return opened[-1][0]

    yield make
    for page, _ in opened:
        page.context.close()
    assert [fault for _, faults in opened for fault in faults] == []


def test_the_lobby_offers_the_public_link(site, page_at):
    page = page_at(site)
    page.goto(site.url)
    assert page.url == f"{site.url}/"
    assert play_with_friends(page, "sequence") == page.url
    assert page.url.startswith(f"{site.url}/t/")
    page.wait_for_function("() => document.querySelector('.invite-qr').naturalWidth > 0")
    sit_down(page, "Ana")
    press(page, "Fill with bots")
    expect(page.get_by_text("Everyone has a seat")).to_be_visible()
    press(page, "Start")
    dealt(page)


def test_a_browser_joins_by_invite_link_plays_and_replays(site, page_at):
    table = make_table(site.direct, "thirteen", names=["Ana"], start=False, setup=HANDS)
    api, page = f"{site.direct}/api/tables/{table.code}", page_at(site)
    referrers = []
    page.on("request", lambda request: referrers.append(request.headers.get("referer")))
    sit_down(page, "Bo", http.get(f"{api}/invite").json()["url"])
    http.post(f"{api}/start", headers=bearer(table.host_token))
    ana = Client(api, table.tokens[0])
    ana.move("3S")
    play(page, "4S")
    expect(end_screen(page)).to_contain_text("You win")
    ana.close()
    token = page.evaluate(f"localStorage.getItem('cardnight.token.{table.code}')")

    end_screen(page).get_by_role("link", name=re.compile("replay", re.IGNORECASE)).click()
    expect_seq(page, 0)
    assert page.url.startswith(f"{site.url}/replay/{table.code}")
    assert not any(table.code in (each or "") for each in referrers)
    assert token not in Path(site.folder, "access.log").read_text()


def test_every_page_keeps_to_the_policy_and_the_prefix(site, page_at):
    page = page_at(site)
    pages = {"judge": "h1", "replay": "h1", "review": "h1"}
    for game in ["thirteen"] if site.strips else GAMES:
        pages |= {f"rules/{game}": "h2", f"learn/{game}": ".screen", f"watch/{game}": ".screen"}
    for path, drawn in pages.items():
        page.goto(path)
        page.locator(drawn).first.wait_for()
        assert not page.locator("#unreachable").count()
        links = page.evaluate("[...document.links].map((link) => link.href)")
        assert [link for link in links if not link.startswith(f"{site.url}/")] == []


_UNSEEN = itertools.count(1)  # since a server keeps the reviews that it has made


def test_a_review_streams(site, page_at, monkeypatch):
    review, seen = review_queue.review_in_steps, threading.Event()

    def held_half_way(record):
        yield 1
        assert seen.wait(PATIENCE)
        yield from review(record)

    monkeypatch.setattr(review_queue, "review_in_steps", held_half_way)
    page = page_at(site)
    page.goto("review")
    unseen = recorded("speed", SETUP, MOVES, times=[1500, 5000, 5100 + next(_UNSEEN)])
    choose(page, unseen.to_toml())
    page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    seen.set()
    expect(page.locator("progress")).to_have_count(0)
    page.locator(".screen[data-seq]").wait_for()


def test_a_terminal_joins_and_plays(site):
    table = make_table(site.direct, "thirteen", names=[], start=False, setup=HANDS)
    api = f"{site.direct}/api/tables/{table.code}"
    watcher = Client(api)

    def deal():
        watcher.until(lambda: watcher.table and watcher.table["seats"][0])
        http.post(f"{api}/seats", json={"bot": "normal"}, headers=bearer(table.host_token))
        http.post(f"{api}/start", headers=bearer(table.host_token))

    threading.Thread(target=deal, daemon=True).start()
    link = f"https://127.0.0.1:{site.port}/cards/t/{table.code}"
    done = cardnight("join", link, input="3S\n", SSL_CERT_FILE=str(site.certificate))
    assert done.returncode == 0, done.stderr
    assert watcher.at(2).update["result"]["winners"] == [1]
    watcher.close()


def test_when_the_proxy_drops_an_idle_socket_the_page_returns_and_catches_up(page_at):
    with proxied(changes=[("proxy_read_timeout 60s", "proxy_read_timeout 3s")]) as site:
        table = make_table(site.direct, "thirteen", bots=None, setup=HANDS)
        ana = Client(f"{site.direct}/api/tables/{table.code}", table.tokens[0])
        page = page_at(site)
        with page.expect_websocket() as first:
            visit(page, replace(table, url=f"{site.url}/t/{table.code}"), seat=1)
        if not first.value.is_closed():
            first.value.wait_for_event("close")
        assert ana.move("3S")["type"] == "accepted"
        expect_seq(page, 1)
        play(page, "4S")
        expect(end_screen(page)).to_contain_text("You win")
        page.close()
        ana.close()


def test_a_proxy_may_ask_for_a_password(mapped):
    asking = 'auth_basic "Club"; auth_basic_user_file users; proxy_http_version'
    with proxied(changes=[("proxy_http_version", asking)]) as site:
        Path(site.folder, "users").write_text("club:{PLAIN}hush\n")
        password = {"username": "club", "password": "hush"}
        page, faults = watched_page(mapped, f"{site.url}/", http_credentials=password)
        page.goto(f"{site.url}/")
        play_with_friends(page, "sequence")
        sit_down(page, "Ana")
        press(page, "Fill with bots")
        expect(page.get_by_text("Everyone has a seat")).to_be_visible()
        page.context.close()
        assert '" 401 ' in Path(site.folder, "access.log").read_text()
    assert faults == []
