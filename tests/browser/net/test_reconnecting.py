"""A seat outlasts reloads, dead sockets, absences and restarts."""

import json
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cardnight.games import GAMES
from cardnight.store.sqlite import SqliteDatabase
from cardnight.table.errors import Unavailable
from tests.browser.axe import assert_accessible
from tests.browser.faulty_socket import FaultySocket
from tests.browser.gatherings import (
    ONE_MOVE,
    SHORT_DEAL,
    badge,
    button,
    expect_seq,
    gatherings,
    play,
)
from tests.browser.tables import end_screen, make_table, visit
from tests.browser.watching import watched_page
from tests.server.running import QUICK, running_server


@pytest.fixture
def gather(server):
    with gatherings(server) as gather:
        yield gather


@pytest.fixture
def table(gather):
    return gather(setup=SHORT_DEAL)


@pytest.fixture
def page_at(browser):
    """Makes a page for a server of the test's own, which may be down for a while."""
    opened = []

    def make(server):
        opened.append(watched_page(browser, server.url, expected_errors=["WebSocket"]))
        return opened[-1][0]

    yield make
    for page, faults in opened:
        page.context.close()
        assert faults == []


def hand(page):
    return page.locator(".hand .card").evaluate_all("all => all.map(card => card.dataset.card)")


def test_a_reload_keeps_the_turn_the_hand_and_a_pass(page, table):
    table.connect(0).move("3S")
    visit(page, table, 1)
    page.reload()
    expect(page.locator(".screen[data-your-turn]")).to_be_visible()
    page.locator(".controls .pass[aria-disabled=false]").click()
    expect_seq(page, 2)
    page.reload()
    expect(badge(page, 1)).to_have_attribute("data-resting", "")
    assert hand(page) == ["4S", "5S", "6D"]


def test_two_tabs_show_the_same_and_a_move_counts_once(page, table):
    visit(page, table)
    other = page.context.new_page()
    visit(other, table)
    play(other, "3S")
    for tab in (page, other):
        expect_seq(tab, 1)
        assert hand(tab) == ["9H", "KD"]


@pytest.mark.parametrize("sign", ["silence", "visibilitychange", "online", "pageshow"])
def test_a_dead_socket_is_replaced_before_it_closes_and_the_page_catches_up(page, table, sign):
    page.clock.install()
    line = FaultySocket(page)
    visit(page, table, 1)
    line.die_silently()
    table.connect(0).move("3S")
    if sign == "silence":
        page.clock.fast_forward(30_000)
    else:
        page.evaluate("sign => document.dispatchEvent(new Event(sign, {bubbles: true}))", sign)
    assert_pinged(line)
    page.clock.fast_forward(5000)
    expect_seq(page, 1)
    play(page, "4S")
    expect_seq(page, 2)


def assert_pinged(line):
    # Sooner than silence alone would have caused it.
    line.until(lambda: any(message["type"] == "ping" for message in line.sent), patience=10)


def test_a_move_into_a_dead_socket_gets_through(page, table):
    page.clock.install()
    line = FaultySocket(page)
    visit(page, table)
    page.get_by_role("button", name="3 of spades").click(position={"x": 12, "y": 20})
    ready = page.locator(".controls .play[data-state=ready][aria-disabled=false]")
    ready.wait_for()
    line.die_silently()
    ready.click()
    assert_pinged(line)
    page.clock.fast_forward(5000)
    expect_seq(page, 1)


def test_a_server_that_turns_the_page_away_is_quoted_and_tried_again(page, table):
    line = FaultySocket(page)
    visit(page, table)
    phrase = {"key": "table.refusal.fault"}
    page.evaluate(
        """() => new MutationObserver((_, watcher) => {
            window.said = document.querySelector(".bar-link").textContent;
            watcher.disconnect();
        }).observe(document.querySelector(".bar-link"), {childList: true})"""
    )
    line.client.send(json.dumps({"type": "refused", "id": None, "code": "x", "phrase": phrase}))
    line.client.close(code=1013)
    line.until(lambda: len(line.sockets) == 2)
    assert "Something went wrong at the server" in page.evaluate("said")
    expect(page.locator(".bar-link")).to_be_empty()


def test_a_seat_that_is_gone_is_explained_and_forgotten(page, table):
    table.connect(0).ask("remove", seat=1)
    visit(page, table, 1)
    expect(page.get_by_text("Your seat at this table is gone")).to_be_visible()
    assert table.tokens[1] not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize("game", GAMES)
def test_comings_and_goings_show_with_no_move_made(page, gather, game):
    table = gather(game, names=["Ann", "ann"], players=2)
    visit(page, table)
    away = badge(page, 1).get_by_role("img", name="Away")
    expect(away).to_be_visible()
    namesake = table.connect(1)
    expect(page.locator(".status-news")).to_contain_text("ann (2) is back.")
    expect(away).to_have_count(0)
    namesake.close()
    expect(page.locator(".status-news")).to_contain_text("ann (2) is away.")
    expect(away).to_be_visible()


def test_when_the_host_walks_away_play_goes_on_and_another_deals(page_at):
    timing = replace(QUICK, mind_after=0.3, host_passes_after=0.1)
    with running_server(timing) as server, gatherings(server) as gather:
        table, page = gather(setup=ONE_MOVE), page_at(server)
        ann, _cy = table.connect(0), table.connect(2)
        visit(page, table, 1)
        ann.close()
        expect(page.get_by_text("You are the host now.")).to_be_visible()
        expect(badge(page, 0)).to_have_attribute("data-absence", "minded")
        expect(end_screen(page).get_by_role("heading", level=2)).to_have_text("Ann wins")
        button(page, "Play again").click()
        expect_seq(page, 2)


def test_the_host_is_offered_a_bot_for_an_idle_seat_and_its_owner_returns(page, new_page, table):
    table.connect(2)
    bo = new_page()
    visit(bo, table, 1)
    page.clock.install()
    visit(page, table)
    play(page, "3S")
    expect_seq(page, 1)
    page.clock.fast_forward(30_000)
    expect(page.get_by_text("Bo is taking a while.")).to_be_visible()
    button(page, "Let a bot play").click()
    expect_seq(bo, 2)
    expect(bo.get_by_text("A bot is playing for you.")).to_be_visible()
    assert_accessible(bo)
    button(bo, "Take your seat back").click()
    expect(page.locator(".status-news")).to_contain_text("Bo is back.")
    expect(bo.get_by_text("A bot is playing for you.")).to_have_count(0)


def test_the_turn_clock_counts_down_and_says_when_it_ran_out(page, table):
    host = table.connect(0)
    visit(page, table)
    host.ask("house", house={"turn_clock": 5})
    expect(page.get_by_role("timer")).to_have_text("2 s")
    expect(page.locator(".status-news")).to_contain_text("Your time ran out, so a bot moved.")


def test_speed_resumes_with_a_countdown_after_a_restart(page_at, tmp_path):
    with running_server(data=tmp_path) as server:
        page = page_at(server)
        visit(page, make_table(server.url, "speed", bots=None))
        expect(page.get_by_role("timer")).to_have_count(0)
        cards = "all => all.map(card => card.dataset.card)"
        before = page.locator(".screen [data-card]").evaluate_all(cards)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    with running_server(replace(QUICK, countdown=2), urlsplit(server.url).port, tmp_path):
        expect(page.get_by_role("timer")).to_be_visible()
        expect(page.get_by_role("timer")).to_have_count(0)
        assert page.locator(".screen [data-card]").evaluate_all(cards) == before


def test_a_full_disk_shows_a_banner_until_a_move_is_stored(page, table, monkeypatch):
    def full(self, changes):
        raise Unavailable("store.refusal.disk_full")

    visit(page, table)
    monkeypatch.setattr(SqliteDatabase, "write", full)
    play(page, "3S")
    expect(page.locator(".trouble")).to_contain_text("disk is full")
    assert_accessible(page)
    monkeypatch.undo()
    page.locator(".controls .play").click()
    expect_seq(page, 1)
    expect(page.locator(".trouble")).to_be_hidden()
