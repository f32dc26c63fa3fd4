"""Several people at one browser."""

import json
from importlib import import_module

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.faulty_socket import FaultySocket
from tests.browser.games.test_speed import card, expect_moves, expect_tops, middle_of, pile
from tests.browser.tables import end_screen, make_table
from tests.browser.watching import DESKTOP, PHONE, PHONE_SIDEWAYS, scrolls

TABLET = (820, 1180)
MOST_STEPS = 5000


def share(page, server, game, arrangement=None, **arguments):
    """Opens a table at which this page holds Ana's seat and Bo's."""
    table = make_table(server.url, game, names=("Ana", "Bo"), **arguments)
    company = json.dumps({"tokens": list(table.tokens.values()), "arrangement": arrangement})
    page.add_init_script(
        f"localStorage.setItem('cardnight.token.{table.code}', '{table.tokens[0]}');"
        f"localStorage.setItem('cardnight.company.{table.code}', '{company}')"
    )
    page.goto(table.url)
    page.locator(".screen[data-seq]").wait_for()


def share_speed(page, server, arrangement, hands, centre=("7D", "QC"), **rules):
    setup = {"hands": hands, "centre": centre, "side": ["4D", "4C"]}
    share(page, server, "speed", arrangement, setup=setup, rules=rules)
    expect_tops(page, *centre)
    # Each seat hears on its own socket that the countdown is over.
    expect(page.locator(".speed-player:has([data-playable])")).to_have_count(2)


def start_from_the_front_page(page, game, names, players=None):
    page.goto("./")
    page.locator(f"[data-game={game}]").get_by_role("button", name="On this device").click()
    dialog = page.locator("dialog[open]")
    if players:
        dialog.get_by_role("group", name="Players").get_by_label(str(players), exact=True).check()
    for seat, name in enumerate(names, 1):
        dialog.get_by_label(f"Seat {seat}", exact=True).fill(name)
    assert_accessible(page)
    dialog.get_by_role("button", name="Deal").click()


def uncover(page, name):
    page.get_by_role("button", name=f"I’m {name}, show my cards").click()


def rematch(page):
    end_screen(page).locator(".primary").click()
    expect(end_screen(page)).to_have_count(0)
    expect(page.locator(".screen[data-seq]:not([data-over])")).to_be_visible()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def assert_fits(page, parts):
    for width, height in (PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        assert not scrolls(page)
        for part in page.locator(parts).locator("visible=true").all():
            expect(part).to_be_in_viewport(ratio=0.99)


def test_no_hand_is_in_the_page_between_turns_or_after_a_refresh(page, server):
    share(page, server, "thirteen", players=2, setup={"hands": ["3S 5H 9D", "4C 6D KS"]})
    act = import_module("tests.browser.players.thirteen").act
    hidden = page.locator(", ".join(f"[data-card='{each}']" for each in ("5H", "9D", "6D", "KS")))
    expect(page.get_by_role("heading", name="Pass to Ana")).to_be_focused()
    expect(hidden).to_have_count(0)
    uncover(page, "Ana")
    expect(hidden).to_have_count(2)
    assert act(page)
    for _ in range(2):
        expect(page.locator(".handover")).to_contain_text("Pass to Bo")
        expect(page.locator(".handover li")).to_contain_text(["Ana"])
        expect(hidden).to_have_count(0)
        page.reload()
    uncover(page, "Bo")
    expect(page.locator(".hand [data-card='KS']")).to_be_visible()
    page.reload()
    expect(page.locator(".handover")).to_contain_text("Pass to Bo")
    expect(hidden).to_have_count(0)
    assert_accessible(page)
    assert_fits(page, ".handover :is(h2, button)")


def test_one_person_moving_twice_running_sees_no_cover(page, server):
    hands = ["3S 5H 9D KD", "3C 3D", "4C 3H"]
    share(page, server, "thirteen", players=3, bots="easy", setup={"hands": hands})
    act = import_module("tests.browser.players.thirteen").act
    uncover(page, "Ana")
    assert act(page)
    uncover(page, "Bo")
    page.locator(".controls .pass").click()
    uncover(page, "Ana")
    assert act(page)
    expect(page.locator(".screen[data-your-turn]")).to_be_visible()
    expect(page.locator(".handover")).to_have_count(0)


def play_in_turn(page, game):
    act = import_module(f"tests.browser.players.{game}").act
    button = page.locator(".handover button")
    for _ in range(MOST_STEPS):
        if page.locator(".screen[data-over]").count():
            return
        if button.count():
            button.click()
        elif not act(page):
            page.wait_for_timeout(25)
    pytest.fail("The game did not end.")


def test_thirteen_from_the_front_page_to_a_rematch(page):
    start_from_the_front_page(page, "thirteen", ["Ana", "", "<b>Bo</b>"], players=3)
    expect(page.locator(".screen .seat-name")).to_have_count(3)
    assert set(page.locator(".screen .seat-name").all_inner_texts()) == {
        "Ana",
        "Bot 2",
        "<b>Bo</b>",
    }
    play_in_turn(page, "thirteen")
    expect(end_screen(page)).to_contain_text("<b>Bo</b>")
    rematch(page)
    expect(page.locator(".handover")).to_contain_text("Pass to")


def test_sequence_is_passed_round_to_a_rematch(page, server):
    setup = {"hands": ["5S", "9C"], "chips": {"blue": "b1 c1 d1"}, "draw": "KD KH", "first": 1}
    share(page, server, "sequence", players=2, setup=setup, rules={"sequences_to_win": 1})
    uncover(page, "Bo")
    assert import_module("tests.browser.players.sequence").act(page)
    expect(page.locator(".handover li")).to_contain_text(["Bo"])
    expect(page.locator(".hand [data-card]")).to_have_count(0)
    assert_accessible(page)
    uncover(page, "Ana")
    page.locator(".hand button").click()
    page.locator(".space[data-lit]").first.click()
    expect(end_screen(page)).to_contain_text("Ana")
    rematch(page)
    expect(page.locator(".handover")).to_contain_text("Pass to")


def test_two_at_one_keyboard_play_to_a_rematch(page, server):
    share_speed(page, server, "side_by_side", ["8H 3C", "8S TD"], centre=["7D", "9C"])
    press(page, "KeyS", "KeyJ")
    expect(pile(page, 1)).to_have_attribute("data-aimed", "0")
    expect(pile(page, 0)).to_have_attribute("data-aimed", "1")
    assert_accessible(page)
    press(page, "KeyQ")
    expect(pile(page, 0)).to_have_attribute("data-aimed", "1")
    press(page, "KeyU")
    expect_moves(page, 2)
    expect_tops(page, "8S", "8H")
    press(page, "KeyL")
    expect_tops(page, "4D", "4C")
    press(page, "KeyW", "KeyD")
    expect(end_screen(page)).to_contain_text("Ana wins")
    assert_accessible(page)
    rematch(page)
    expect(page.locator(".speed-player")).to_have_count(2)


def test_speed_from_the_front_page_survives_a_refresh(page):
    start_from_the_front_page(page, "speed", ["Ana", "Bo"])
    expect(page.locator(".speed-hand [data-card]")).to_have_count(10)
    page.reload()
    expect(page.locator("[data-arrangement=side_by_side] .speed-hand [data-card]")).to_have_count(
        10
    )


def test_one_players_shift_lays_no_run_for_the_other(page, server):
    share_speed(page, server, "side_by_side", ["8H 9H 2C", "KH AH 5C"], sequences=True)
    page.keyboard.down("ShiftRight")
    press(page, "KeyQ", "KeyU")
    expect_moves(page, 2)
    expect_tops(page, "8H", "AH")


def test_a_card_goes_on_the_other_seats_unanswered_play(page, server):
    FaultySocket(page).loses = "moves"
    share_speed(page, server, "side_by_side", ["8H 2C", "9S KD"])
    press(page, "KeyQ", "KeyU")
    expect_tops(page, "9S", "QC")
    expect_moves(page, 0)


def test_two_fingers_face_to_face_play_to_a_rematch(new_page, server):
    page = new_page(TABLET, has_touch=True)
    share_speed(page, server, "face_to_face", ["8H 2C", "JS"])
    assert_accessible(page)
    touch = page.context.new_cdp_session(page)

    def fingers(kind, *places):
        points = [{"id": finger, **middle_of(place)} for finger, place in enumerate(places)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    far = card(page, "JS").locator("[data-card]")
    expect(far).to_have_css("rotate", "180deg")
    fingers("touchStart", card(page, "8H"), card(page, "JS"))
    fingers("touchMove", pile(page, 0), pile(page, 1))
    expect(page.locator("[data-under]")).to_have_count(2)
    assert middle_of(far) == pytest.approx(middle_of(pile(page, 1)), abs=2)
    fingers("touchEnd")
    expect_moves(page, 2)
    expect_tops(page, "8H", "JS")
    page.touchscreen.tap(**middle_of(page.locator(".speed-side").first))
    expect(end_screen(page)).to_contain_text("Bo wins")
    rematch(page)
    expect(page.locator("[data-arrangement=face_to_face] .speed-player")).to_have_count(2)


@pytest.mark.parametrize("arrangement", ["side_by_side", "face_to_face"])
def test_speed_for_two_fits_every_screen(page, server, arrangement):
    share(page, server, "speed", arrangement, rules={"sequences": True, "jokers": True})
    expect(page.locator(".speed-hand [data-card]")).to_have_count(10)
    assert_fits(page, ".screen :is(.seat, .card-button, .button)")
