import dataclasses
import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.tables import end_screen, make_table, play_now, play_to_end, visit
from tests.browser.watching import DESKTOP, PHONE, PHONE_SIDEWAYS, scrolls
from tests.server.running import QUICK, running_server, wait_until


@pytest.fixture
def sit(page, open_table):
    """Seats Ana against Bo, who moves only if a test opens a page for him."""

    def sit_(hands, centre=("7D", "QC"), draw=("", ""), side=("4D", "4C"), **rules):
        setup = {"hands": hands, "centre": centre, "draw": draw, "side": side}
        table = open_table("speed", names=("Ana", "Bo"), setup=setup, rules=rules)
        expect_tops(page, *(pile.split()[0] for pile in centre))
        return table

    return sit_


@pytest.fixture
def rival(new_page):
    def open_(table):
        page = new_page()
        visit(page, table, seat=1)
        return page

    return open_


class SlowLine:
    """Keeps a page's moves from the server until they are released."""

    def __init__(self, page):
        self.held = []
        self._page = page
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        self._client = socket
        self._server = socket.connect_to_server()
        socket.on_message(self._forward)

    def _forward(self, text):
        if json.loads(text)["type"] == "move":
            self.held.append(text)
        else:
            self._server.send(text)

    def _await(self, count):
        # Playwright delivers messages only while it is asked something.
        wait_until(lambda: self._page.evaluate("true") and len(self.held) == count)

    def cut(self, count, delivered):
        """Drops the line. Only the first `delivered` moves get through, and no answer does."""
        self._await(count)
        answers = []
        self._server.on_message(lambda text: answers.append(json.loads(text)["type"]))
        for text in self.held[:delivered]:
            self._server.send(text)
        wait_until(lambda: self._page.evaluate("true") and answers.count("accepted") == delivered)
        self.held.clear()
        self._client.close()

    def release(self, count):
        self._await(count)
        while self.held:
            self._server.send(self.held.pop(0))


def card(page, notation):
    return page.locator(f".speed-hand .card-button:has([data-card='{notation}'])")


def pile(page, number):
    return page.locator(".speed-centre").nth(number)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def middle_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def hand(page):
    return page.locator(".speed-slot").evaluate_all(
        "(slots) => slots.map((s) => s.querySelector('[data-card]')?.dataset.card ?? '-').join(' ')"
    )


def expect_tops(page, *tops):
    for number, top in enumerate(tops):
        expect(pile(page, number).locator("> :last-child")).to_have_attribute("data-card", top)


def expect_moves(page, count):
    expect(page.locator(".screen")).to_have_attribute("data-seq", str(count))


def expect_status(page, text):
    expect(page.locator(".screen .status")).to_contain_text(text)


def test_a_game_from_play_now_to_the_end_screen(page):
    play_now(page, "speed")
    expect(play_to_end(page, "speed").get_by_role("button", name="Play again")).to_be_visible()


def test_six_play_to_the_end_with_every_option_and_full_motion(new_page, server):
    page = new_page(PHONE, reduced_motion="no-preference")
    rules = {"doubles": True, "sequences": True, "jokers": True}
    visit(page, make_table(server.url, "speed", players=6, rules=rules, bots="normal"))
    expect(play_to_end(page, "speed")).to_contain_text("Bot 6")


def test_the_piles_stay_face_down_and_no_card_plays_during_the_countdown(browser):
    setup = {"hands": ["8H 2C", "2D"], "centre": ["7D", "QC"]}
    with (
        running_server(timing=dataclasses.replace(QUICK, countdown=600)) as server,
        browser.new_page() as page,
    ):
        visit(page, make_table(server.url, "speed", bots=None, setup=setup))
        timer = page.get_by_role("timer")
        expect(timer).not_to_have_text(timer.inner_text())
        card(page, "8H").click()
        assert hand(page) == "8H 2C - - -"
        expect(pile(page, 0)).to_have_accessible_name("Pile 1: face down")
        expect(page.locator(".speed-centre [data-card]")).to_have_count(0)


def test_a_tap_plays_a_card_and_the_others_keep_their_slots(page, sit):
    sit(["2C 8H 3C 5C 5H", "2D"], draw=["TS", ""])
    card(page, "8H").click()
    expect_moves(page, 1)
    expect_tops(page, "8H", "QC")
    assert hand(page) == "2C TS 3C 5C 5H"
    expect_status(page, "You played 8♥")


def test_a_double_tap_leaves_the_card_that_was_drawn_in_between(page, sit):
    sit(["8H 2C 3C 5C 5H", "2D"], draw=["9S", ""])
    mouse, start = page.context.new_cdp_session(page), time.time()
    click = {"button": "left", "clickCount": 1, **middle_of(card(page, "8H"))}
    for timestamp in (start, start + 0.15):
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": timestamp, **click})
        expect_moves(page, 1)
    assert hand(page) == "9S 2C 3C 5C 5H"


def test_a_card_that_fits_nowhere_stays_and_says_why(page, sit):
    sit(["2C 8H", "2D"])
    card(page, "2C").click()
    expect_status(page, "2♣ doesn't go on any pile")
    assert hand(page) == "2C 8H - - -"


def test_a_tap_on_a_pile_aims_the_next_card_at_it(page, sit):
    sit(["8H 2C", "2D"], centre=["7D", "9C"])
    pile(page, 1).click()
    expect(pile(page, 1)).to_have_attribute("aria-pressed", "true")
    card(page, "8H").click()
    expect_tops(page, "7D", "8H")


def test_a_drag_chooses_the_pile_and_a_bad_drop_keeps_the_card(page, sit):
    sit(["8H 6S 2C", "2D"], centre=["7D", "9C"])
    card(page, "6S").drag_to(pile(page, 1))
    expect_status(page, "6♠ doesn't go on 9♣")
    card(page, "6S").drag_to(page.locator(".speed-rivals"))
    card(page, "8H").drag_to(pile(page, 1))
    expect_moves(page, 1)
    expect_tops(page, "7D", "8H")
    assert hand(page) == "- 6S 2C - -"


def test_two_fingers_drag_two_cards_at_once(new_page, server):
    page = new_page(PHONE, has_touch=True)
    setup = {"hands": ["8H 2C JS", "2D"], "centre": ["7D", "QC"]}
    visit(page, make_table(server.url, "speed", bots=None, setup=setup))
    expect_tops(page, "7D", "QC")
    touch = page.context.new_cdp_session(page)
    for kind, places in (
        ("touchStart", [card(page, "8H"), card(page, "JS")]),
        ("touchMove", [pile(page, 0), pile(page, 1)]),
        ("touchEnd", []),
    ):
        points = [{"id": finger, **middle_of(place)} for finger, place in enumerate(places)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_moves(page, 2)
    expect_tops(page, "8H", "JS")
    page.touchscreen.tap(**middle_of(pile(page, 1)))
    expect(pile(page, 1)).to_have_attribute("aria-pressed", "true")


def test_keys_aim_play_flip_and_call(page, sit):
    sit(["8H 3C", "TD"], centre=["7D", "9C"])
    page.keyboard.press("ArrowRight")
    page.keyboard.press("1")
    expect_moves(page, 1)
    expect_tops(page, "7D", "8H")
    page.keyboard.press("Space")
    expect_tops(page, "4D", "4C")
    page.keyboard.press("2")
    page.keyboard.press("Space")
    expect(end_screen(page)).to_contain_text("You ran out of cards")


def test_the_focus_stays_on_a_slot_as_it_refills(page, sit):
    sit(["2C 8H 3C 5C 5H", "2D"], draw=["9S", ""])
    card(page, "8H").press("Enter")
    expect(button(page, "9 of spades")).to_be_focused()
    page.keyboard.press("Space")
    expect_tops(page, "9S", "QC")


def test_five_plays_and_the_call_need_no_answer_in_between(page, sit):
    line = SlowLine(page)
    sit(["8H 9H TH JH QH", "2D"], centre=["7D", "5C"])
    for key in "12345":
        page.keyboard.press(key)
    assert hand(page) == "- - - - -"
    expect_tops(page, "QH", "5C")
    button(page, "Speed!").click()
    expect_moves(page, 0)
    line.release(6)
    expect_moves(page, 6)
    expect(end_screen(page)).to_contain_text("You ran out of cards")


def test_cards_that_lose_a_race_come_back_to_their_slots(page, sit, rival):
    line = SlowLine(page)
    bo = rival(sit(["2C 8H 9H", "6S 2D"]))
    card(page, "8H").click()
    card(page, "9H").click()
    card(bo, "6S").click()
    expect_moves(page, 1)
    assert hand(page) == "2C - - - -"
    line.release(2)
    expect(card(page, "9H")).to_be_visible()
    assert hand(page) == "2C 8H 9H - -"
    expect_status(page, "Beaten by")
    for each in (page, bo):
        expect_tops(each, "6S", "QC")


def test_of_two_like_cards_the_one_tapped_leaves(page, sit):
    sit(["8H 2C 8H", "2D", "2H"], centre=["7D", "QC", "5S"], draw=[""] * 3, side=[""] * 3)
    card(page, "8H").last.click()
    expect_moves(page, 1)
    assert hand(page) == "8H 2C - - -"


def test_a_run_is_one_move_by_its_tab_or_by_shift(page, sit):
    sit(["9S 8H KH AH 5C", "2D"], sequences=True)
    button(page, "Lay the run 8 of hearts and 9 of spades").click()
    expect_moves(page, 1)
    page.keyboard.press("Shift+Digit3")
    expect_status(page, "You played K♥ A♥")
    expect_tops(page, "9S", "AH")
    assert hand(page) == "- - - - 5C"


def test_a_play_that_would_leave_only_a_joker_comes_back(page, sit):
    sit(["JK 8H", "2D"], jokers=True)
    card(page, "8H").click()
    expect_status(page, "A joker can't be your last card")
    assert hand(page) == "JK 8H - - -"
    expect_tops(page, "7D", "QC")


def test_a_joker_foul_can_be_caught(page, sit, rival):
    bo = rival(sit(["2C 2H 2S 3C 3H", "JK 8H 2D"], draw=["TS TH", ""], jokers=True))
    expect(button(page, "Catch")).to_be_disabled()
    card(bo, "JK").click()
    button(page, "Catch").click()
    expect_status(page, "Bo was caught")
    expect_status(bo, "You were caught")
    assert hand(bo) == "TS 8H 2D TH -"


def test_an_early_flip_is_explained_and_a_side_pile_flips_when_stuck(page, sit):
    sit(["8H 3C", "2D"])
    button(page, "Flip").click(force=True)
    expect_status(page, "you have a card that goes")
    card(page, "8H").click()
    expect_status(page, "Nobody can play")
    button(page, "Side pile 2: 1 card").click()
    expect_tops(page, "4D", "4C")


def test_a_slap_on_a_side_pile_wins(page, sit):
    sit(["8H", "2D 2H"])
    card(page, "8H").click()
    expect_status(page, "Slap the side piles")
    button(page, "Side pile 1: 1 card").click()
    expect(end_screen(page)).to_contain_text("2 cards left")


@pytest.mark.parametrize("seat", [0, None])
def test_only_a_seated_player_has_a_hand(page, open_table, seat):
    open_table("speed", seat=seat, bots=None)
    expect(page.locator(".speed-hand [data-card]")).to_have_count(0 if seat is None else 5)


def test_unanswered_plays_land_once_after_a_reconnection(page, sit, rival):
    line = SlowLine(page)
    bo = rival(sit(["8H 9H TH 2C 2H", "2D"], draw=["5S", ""]))
    for key in "123":
        page.keyboard.press(key)
    line.cut(3, delivered=1)
    line.release(3)
    for each in (page, bo):
        expect_moves(each, 3)
        expect_tops(each, "TH", "QC")
    assert sorted(hand(page).split()) == ["-", "-", "2C", "2H", "5S"]
    expect(page.locator(".status[data-tone=refusal]")).to_have_count(0)


def test_a_burst_of_plays_is_announced_once_as_it_ends_up(page, sit):
    page.clock.install()
    sit(["8H 9H TH 2C", "2D"])
    spoken = page.locator(".speed-spoken")
    expect(spoken).to_contain_text("Piles: 7 of diamonds and Queen of clubs.")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    for moves, key in enumerate("123", 1):
        page.keyboard.press(key)
        expect_moves(page, moves)
    expect(spoken).to_contain_text("Piles: 8 of hearts")
    page.clock.run_for(2500)
    expect(spoken).to_have_text("Piles: 10 of hearts and Queen of clubs. You hold 2 of clubs.")
    expect(page.locator(".status-news")).to_have_attribute("aria-hidden", "true")


def test_left_handed_the_calls_change_sides_and_the_cards_do_not(page, sit):
    sit(["8H 2C", "2D"])
    for width, height in (PHONE, PHONE_SIDEWAYS, DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        for side in ("right", "left"):
            page.evaluate("(side) => { document.documentElement.dataset.hand = side }", side)
            assert (middle_of(button(page, "Flip"))["x"] < width / 2) == (side == "left")
            assert middle_of(card(page, "8H"))["x"] < middle_of(card(page, "2C"))["x"]
            assert not scrolls(page)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_nothing_moves_when_motion_is_reduced(new_page, server, motion):
    page = new_page(reduced_motion=motion)
    page.add_init_script(
        """const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
            window.moved = true;
            return animate.apply(this, given);
        };"""
    )
    setup = {"hands": ["8H", "2D"], "centre": ["7D", "QC"]}
    visit(page, make_table(server.url, "speed", bots=None, setup=setup))
    expect_tops(page, "7D", "QC")
    page.keyboard.press("1")
    page.keyboard.press("Space")
    end_screen(page).wait_for()
    assert page.evaluate("'moved' in window") == (motion != "reduce")


def test_axe_finds_nothing_in_play_or_watching(page, new_page, sit):
    table = sit(["8H 9S JK", "2D"], sequences=True, jokers=True)
    assert_accessible(page)
    watcher = new_page(PHONE)
    visit(watcher, table, seat=None)
    assert_accessible(watcher)
