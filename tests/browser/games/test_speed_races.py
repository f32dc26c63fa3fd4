"""Speed's screens when links are slow, plays cross, or a player hammers or stalls."""

import dataclasses
import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.faulty_socket import FaultySocket
from tests.browser.games.test_speed import (
    SlowLine,
    button,
    card,
    expect_moves,
    expect_status,
    expect_tops,
    hand,
)
from tests.browser.tables import make_table, visit
from tests.browser.test_hotseat import share
from tests.browser.watching import PHONE, scrolls, watched_page
from tests.server.running import QUICK, running_server

NEVER = 600
PATIENT = dataclasses.replace(
    QUICK, nudge_after=NEVER, show_after=NEVER, play_for_after=NEVER, lockout=NEVER
)
LAG = """
    const Socket = WebSocket;
    window.WebSocket = class extends Socket {
        send(text) { setTimeout(() => super.send(text), ONE_WAY); }
        set onmessage(hear) {
            super.onmessage = hear && ((event) => setTimeout(hear, ONE_WAY, event));
        }
    };"""
PRESS = "(code) => document.dispatchEvent(new KeyboardEvent('keydown', {code}))"


@pytest.fixture(scope="module")
def server():
    with running_server(timing=PATIENT) as running:
        yield running


@pytest.fixture
def paced(browser):
    """Makes a page, and a server of its own with other timing."""

    @contextmanager
    def make(**timing):
        with running_server(timing=dataclasses.replace(PATIENT, **timing)) as server:
            page, faults = watched_page(browser, server.url)
            with page.context:
                yield page, server
        assert faults == []

    return make


def setup_of(*hands):
    return {"hands": hands, "centre": ["7D", "QC"], "side": ["4D", "4C"]}


def seat(server, pages, *hands):
    """Ana, Bo and a spectator, for as many pages as there are."""
    table = make_table(server.url, "speed", names=("Ana", "Bo"), setup=setup_of(*hands))
    for page, number in zip(pages, (0, 1, None), strict=False):
        visit(page, table, number)
        expect_tops(page, "7D", "QC")


def lagging(page, round_trip):
    page.add_init_script(LAG.replace("ONE_WAY", str(round_trip / 2)))
    return page


def press_together(presses):
    moment = time.time() * 1000 + 300
    for page, code in presses:
        page.evaluate(
            f"([at, code]) => void setTimeout({PRESS}, at - Date.now(), code)", [moment, code]
        )


def press_at_once(page, *codes):
    page.evaluate(f"(codes) => codes.forEach({PRESS})", codes)


def stop_time(page):
    """The page needs `clock.install()` before it loads."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)


def sent(line, count):
    line.until(lambda: len(line.moves()) >= count)
    return [message["move"] for message in line.moves()]


def test_after_a_race_with_300_ms_of_delay_every_screen_is_the_same(server, new_page):
    ana, bo, watcher = pages = [lagging(new_page(), 300), lagging(new_page(), 300), new_page()]
    seat(server, pages, "8H 2C", "6S 2D")
    press_together([(ana, "Digit1"), (bo, "Digit1")])
    expect_moves(watcher, 1)
    top = watcher.locator(".speed-centre").first.get_attribute("data-top")
    winner, loser, lost = {"8H": (ana, bo, "6S"), "6S": (bo, ana, "8H")}[top]
    for page in pages:
        expect_moves(page, 1)
        expect_tops(page, top, "QC")
        for number, each in enumerate((ana, bo)):
            left = page.locator(f".seat[data-seat='{number}'] .seat-note")
            expect(left).to_have_text("1 card" if each is winner else "2 cards")
    assert hand(loser).startswith(lost)
    assert hand(winner).startswith("-")


def test_two_plays_on_different_piles_at_once_both_land(server, new_page):
    ana, bo = pages = [lagging(new_page(), 300), new_page()]
    seat(server, pages, "8H 2C", "JS 2D")
    press_together([(ana, "Digit1"), (bo, "Digit1")])
    for page in pages:
        expect_moves(page, 2)
        expect_tops(page, "8H", "JS")


def test_five_plays_in_an_instant_land_in_order_while_they_are_held(server, new_page):
    ana, bo = pages = [new_page(), lagging(new_page(), 300)]
    seat(server, pages, "8H 9H TH 9S 8S", "2D")
    press_at_once(ana, *(f"Digit{slot}" for slot in range(1, 6)))
    for page in pages:
        expect_moves(page, 5)
        expect_tops(page, "8S", "QC")
    expect_status(bo, "Ana is out")


def test_a_lost_card_flies_back_with_its_follower_and_is_explained_once(server, new_page):
    ana, bo = pages = [new_page(reduced_motion="no-preference"), new_page()]
    line = SlowLine(ana)
    seat(server, pages, "8H 9H 2C", "6S 2D")
    press_at_once(ana, "Digit1", "Digit2")
    card(bo, "6S").click()
    expect_moves(ana, 1)
    ana.evaluate(
        """() => {
            Object.assign(window, {flown: [], told: []});
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...given) {
                if (this.matches(".speed-hand [data-card]")) flown.push(this.dataset.card);
                return animate.apply(this, given);
            };
            new MutationObserver((changes) => {
                told.push(...changes.map(({addedNodes}) => addedNodes[0].data));
            }).observe(document.querySelector(".status-prompt"), {childList: true});
        }"""
    )
    line.release(2)
    expect(card(ana, "9H")).to_be_visible()
    assert ana.evaluate("flown") == ["8H", "9H"]
    [told] = ana.evaluate("told")
    assert re.fullmatch(r"Beaten by \d+ ms\.", told)
    expect_tops(ana, "6S", "QC")


@pytest.mark.parametrize(("wait", "move"), [(650, "JH@1"), (750, "JH@0")])
def test_a_card_that_fitted_just_now_is_sent_to_that_pile(server, new_page, wait, move):
    ana, bo = pages = [new_page(), new_page()]
    line = FaultySocket(ana)
    ana.clock.install()
    seat(server, pages, "JH 2C", "KS 2D")
    stop_time(ana)
    card(bo, "KS").click()
    expect_moves(ana, 1)
    ana.clock.run_for(wait)
    ana.keyboard.press("1")
    assert sent(line, 1) == [move]
    assert hand(ana) == "JH 2C - - -"


def test_held_keys_and_double_taps_are_no_misses(server, page):
    line = FaultySocket(page)
    page.clock.install()
    seat(server, [page], "2C 3C 8H", "2D")
    stop_time(page)
    card(page, "3C").focus()
    for key in ("1", "Enter"):
        for _ in range(3):
            page.keyboard.down(key)
            page.clock.run_for(300)
        page.keyboard.up(key)
    press_at_once(page, "Digit1", "Digit1", "Digit3")
    assert sent(line, 4) == ["2C@0", "3C@0", "2C@0", "8H@0"]


def test_hammering_earns_a_lock_out_that_everyone_sees(server, new_page):
    ana, bo, _ = pages = [new_page(PHONE), new_page(), new_page()]
    seat(server, pages, "2C 3C 5C 8H", "6S 2D")
    press_at_once(ana, "Digit1", "Digit2", "Digit3")
    for page in pages:
        expect(page.locator(".speed-place:has(.speed-lock)")).to_contain_text("Ana")
    ana.keyboard.press("4")
    assert hand(ana) == "2C 3C 5C 8H -"
    card(bo, "6S").click()
    expect_tops(ana, "6S", "QC")
    expect_status(ana, "Too many misses")
    assert_accessible(ana)
    assert not scrolls(ana)


def test_at_one_device_a_lock_out_stops_one_side_and_then_ends(paced):
    with paced(lockout=0.1) as (page, server):
        page.clock.install()
        share(page, server, "speed", "side_by_side", setup=setup_of("2C 3C 5C 8H", "JS 2D"))
        expect(page.locator(".speed-player:has([data-playable])")).to_have_count(2)
        expect_tops(page, "7D", "QC")
        stop_time(page)
        press_at_once(page, "KeyQ", "KeyW", "KeyE")
        expect(page.locator("[data-seat='0'] .speed-lock")).to_be_visible()
        press_at_once(page, "KeyR", "KeyU")
        expect_moves(page, 1)
        expect_tops(page, "7D", "JS")
        time.sleep(0.1)  # for the server's clock
        page.clock.run_for(100)
        expect(page.locator(".speed-lock")).to_have_count(0)
        page.keyboard.press("KeyR")
        expect_moves(page, 2)


def test_a_nudge_first_says_only_that_there_is_a_play(paced):
    with paced(nudge_after=0.5) as (page, server):
        seat(server, [page], "2C 8H 9H", "2D")
        page.keyboard.press("2")
        expect_moves(page, 1)
        expect_status(page, "You have a card that goes")
        expect(page.locator("[data-lit]")).to_have_count(0)


def test_then_the_card_or_the_call_is_lit(paced):
    with paced(nudge_after=0.2, show_after=0.4) as (page, server):
        seat(server, [page], "2C 8H 9H", "2D")
        page.keyboard.press("2")
        expect(page.locator("[data-lit]")).to_have_accessible_name("9 of hearts")
        expect_status(page, "Play 9♥ on 8♥")
        page.keyboard.press("3")
        expect(button(page, "Flip")).to_have_attribute("data-lit", "")
        expect(page.locator("[data-lit]")).to_have_count(1)


def test_at_one_device_only_the_side_that_can_play_is_nudged(paced):
    with paced(nudge_after=0.2, show_after=0.4) as (page, server):
        share(page, server, "speed", "side_by_side", setup=setup_of("8H 2C", "9S 2D"))
        expect(card(page, "8H")).to_be_visible()
        expect_tops(page, "7D", "QC")
        card(page, "8H").click()
        expect(page.locator("[data-lit]")).to_have_accessible_name("9 of spades")
        expect(page.locator("[data-seat='0'] .status")).to_contain_text("one higher")


def test_the_countdown_waits_for_the_server_whatever_the_clock_here_says(paced):
    with paced(countdown=NEVER) as (page, server):
        line = FaultySocket(page)
        page.clock.install()
        visit(page, make_table(server.url, "speed", bots=None, setup=setup_of("8H", "2D")))
        assert line.sent[0]["screen"] is True
        page.clock.fast_forward(2 * NEVER * 1000)
        expect(page.get_by_role("timer")).to_have_text("1")
        expect(page.locator(".speed-centre [data-card]")).to_have_count(0)


def test_each_connection_shows_and_one_beyond_the_cap_is_pointed_out(server, new_page):
    ana, bo = pages = [new_page(PHONE), lagging(new_page(), 1000)]
    seat(server, pages, "8H 2C", "6S 2D")
    expect(ana.locator(".bar-notice")).to_contain_text("Bo’s connection is too slow")
    expect(bo.locator(".bar-notice")).to_contain_text("Your connection is too slow")
    for number, label in enumerate((r"\d+ ms$", r"\d{4} ms, too slow")):
        signal = ana.locator(f"[data-seat='{number}'] .seat-signal")
        expect(signal).to_have_accessible_name(re.compile(label))
    assert_accessible(ana)
    assert not scrolls(ana)
