"""Eighteen people play three rounds, two of them in browsers, while servers are killed."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import expect

from tests.browser.lobbies import press
from tests.browser.players.thirteen import act
from tests.browser.watching import PHONE, watched_page
from tests.cli.processes import serving
from tests.cluster.conftest import start_node  # noqa: F401
from tests.server.running import wait_until
from tests.server.site.regulars import PATIENCE
from tests.server.site.tournaments import TournamentHandle, points_in
from tests.services import free_port
from tests.store.conftest import broker, database, postgres  # noqa: F401
from tests.store.test_kills import QUICK_CARDNIGHT

ROUNDS, DEALS = 3, 1
IN_BROWSERS = ("Nguyễn Hồng", "=1+1")
SCRIPTED = [f"P{number}" for number in range(15)]
OUTAGE = ("net::", "WebSocket connection", "status of 503")


@pytest.fixture(params=["sqlite", "two nodes"])
def site(request, tmp_path):
    """Its addresses, and a function that kills the server at one and starts another there."""
    with ExitStack() as life:

        def alone(port):
            flags = ["--port", port, "--data", tmp_path]
            return life.enter_context(serving(*flags, command=QUICK_CARDNIGHT))

        is_alone = request.param == "sqlite"
        start = alone if is_alone else request.getfixturevalue("start_node")
        ports = [free_port() for _ in range(1 if is_alone else 2)]
        servers = [start(port) for port in ports]

        def kill(number):
            number %= len(servers)
            servers[number].kill()
            servers[number] = start(ports[number])

        yield [server.url for server in servers], kill


def click_through(pages, is_enough):
    def step():
        for page in pages:
            with suppress(BrowserTimeout):  # the table moved on under the finger
                act(page)
        return is_enough()

    wait_until(step, PATIENCE)


def test_the_standings_match_the_records(browser, site):
    urls, kill = site
    # At this pace, a round that is won as dealt is over before a phone has reached its table.
    rules = {"preset": "southern", "instant_wins": "off"}
    plan = {"rounds": ROUNDS, "deals": DEALS, "rules": rules}
    tournament = TournamentHandle(urls[0], SCRIPTED, **plan)
    watched = [
        watched_page(browser, url, PHONE, expected_errors=OUTAGE) for url in (urls[0], urls[-1])
    ]
    pages, tables, dropout = [page for page, _ in watched], [], SCRIPTED[0]
    for page, name in zip(pages, IN_BROWSERS, strict=True):
        page.goto(f"tournament/{tournament.code}")
        page.get_by_label("Your name").fill(name)
        press(page, "Enter")
        expect(page.get_by_role("heading", name=f"You’re in, {name}")).to_be_visible()

    def play_round(names, midway=lambda: None):
        codes = [table["code"] for table in tournament.start()["tables"]]
        tables.extend(codes)
        for page in pages:
            page.wait_for_url(re.compile(f"/t/({'|'.join(codes)})"), timeout=30_000)
            expect(page.locator(".screen.thirteen")).to_be_visible()
            page.set_default_timeout(2000)
        with ThreadPoolExecutor(len(names)) as pool:
            playing = [
                pool.submit(tournament.play, name, urls[number % len(urls)])
                for number, name in enumerate(names)
            ]
            midway()
            click_through(pages, lambda: not tournament.report()["playing"])
            for each in playing:
                each.result()

    def kill_after_a_deal():
        click_through(pages, lambda: any(each["deals"] for each in tournament.report()["tables"]))
        kill(0)

    play_round(SCRIPTED)
    kill(1)
    tournament.enter("Latecomer")
    tournament.ask("PATCH", "/entrants/1", tournament.tokens[dropout], sits_out=True)
    play_round([*SCRIPTED[1:], "Latecomer"], kill_after_a_deal)
    tournament.ask("PATCH", "/entrants/1", tournament.tokens[dropout], sits_out=False)
    play_round([*SCRIPTED, "Latecomer"])

    report = tournament.report(url=urls[-1])
    assert (report["finished"], len(report["standings"]), len(tables)) == (True, 18, 15)
    assert points_in(report) == tournament.count_from_records(tables, DEALS)
    played = {
        line["name"]: [each is not None for each in line["rounds"]] for line in report["standings"]
    }
    assert (played.pop("Latecomer"), played.pop(dropout)) == (
        [False, True, True],
        [True, False, True],
    )
    assert all(map(all, played.values()))
    for page, faults in watched:
        page.get_by_role("link", name="See the standings").click(timeout=30_000)
        expect(page.locator(".podium [data-place='1']")).to_contain_text(
            report["standings"][0]["name"]
        )
        page.context.close()
        assert faults == []
