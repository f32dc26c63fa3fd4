"""The screen of Thirteen, used as a player would."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.players.thirteen import tap
from tests.browser.tables import end_screen, make_table, play_now, play_to_end, visit
from tests.browser.watching import DESKTOP, PHONE, scrolls, watched_page
from tests.server.running import QUICK, running_server

FULL_HAND = "3S 4C 5D 6H 7S 8C 9S 9D TH JS QC KD 2H"
DRAGON = "3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS 3C"


@pytest.fixture
def seated(new_page, server):
    """A page for each of the first `pages` seats. Seat 0 leads, and nobody else moves."""

    def seat(*hands, pages=1, size=DESKTOP, **rules):
        setup = {"hands": hands, "first": 0}
        names = ("Ana", "Bo", "Cy", "Di")[: len(hands)]
        table = make_table(server.url, "thirteen", bots=None, names=names, setup=setup, rules=rules)
        opened = [new_page(size) for _ in range(pages)]
        for index, page in enumerate(opened):
            visit(page, table, index)
        return opened

    return seat


def play(page, cards):
    page.locator("[data-your-turn]").wait_for()
    if cards == "pass":
        page.get_by_role("button", name="Pass", exact=True).click()
    else:
        tap(page, *cards.split())
        page.locator(".play[data-state=ready][aria-busy=false]").click()
        page.locator(".hand [aria-pressed=true]").first.wait_for(state="detached")


def cards_in(page, selector):
    page.locator(f"{selector} .card").first.wait_for()
    return page.locator(f"{selector} .card").evaluate_all("all => all.map(c => c.dataset.card)")


def player(page, seat):
    return page.locator(f".player:has([data-seat='{seat}'])")


def test_a_game_from_play_now_to_its_end(page):
    play_now(page, "thirteen")
    expect(play_to_end(page, "thirteen")).to_contain_text("points")


def test_the_button_names_the_play_or_says_why_not(seated):
    [page] = seated("9D 4C 2S 9S", "5S")
    button = page.locator(".play")
    assert cards_in(page, ".hand") == ["4C", "9S", "9D", "2S"]
    expect(page.get_by_role("button", name="Pass", exact=True)).to_be_disabled()
    tap(page, "9S", "4C")
    expect(button).to_contain_text("Two cards must be a pair")
    expect(button).to_be_disabled()
    assert_accessible(page)
    tap(page, "4C", "9D")
    page.get_by_role("button", name="Pair of 9s").click()
    assert cards_in(page, ".to-beat") == ["9S", "9D"]
    expect(player(page, 0)).to_contain_text("2 cards")


def test_passes_and_plays_survive_a_reload_and_a_cleared_pile_lingers(seated):
    ana, bo, cy = seated("3S 8S JS", "4S 4C", "5S 6S 9H", pages=3)
    play(ana, "3S")
    play(bo, "pass")
    play(cy, "5S")
    expect(ana.locator(".to-beat")).to_contain_text("Cy")
    ana.reload()
    expect(player(ana, 1)).to_contain_text("Passed")
    expect(ana.locator(".to-beat")).to_contain_text("Single 5♠")
    assert cards_in(ana, ".trail") == ["3S"]
    assert_accessible(ana)

    play(ana, "pass")
    expect(ana.locator(".cleared")).to_contain_text("Cy won the pile")
    assert cards_in(ana, ".cleared") == ["5S"]
    assert_accessible(ana)
    play(cy, "9H")
    expect(ana.locator(".trail")).to_contain_text("Last pile")
    assert cards_in(ana, ".trail") == ["5S"]
    assert cards_in(ana, ".hand [data-idle]") == ["8S"]
    expect(player(ana, 2)).to_contain_text("Last card!")
    assert_accessible(ana)


def test_cards_raised_while_waiting_are_ready_on_your_turn(seated):
    ana, bo = seated("3S 8S", "4S 5S", pages=2)
    tap(bo, "5S")
    expect(bo.locator(".play")).to_have_text("Wait for your turn")
    play(ana, "3S")
    expect(bo.get_by_role("button", name="Single 5♠")).to_be_enabled()


def test_a_bomb_is_an_event(seated):
    ana, bo = seated("2S 3S", "8S 8C 8D 8H 4S", pages=2)
    play(ana, "2S")
    play(bo, "8S 8C 8D 8H")
    expect(ana.locator(".bomb")).to_have_text("Bomb!")
    expect(ana.locator(".status")).to_contain_text("Bo bombed: Four 8s!")
    assert_accessible(ana)


def test_places_are_played_for(seated):
    ana, bo = seated("3S", "4S", "5S 6S", pages=2, play_out=True)
    play(ana, "3S")
    expect(player(bo, 0)).to_contain_text("1st")
    assert_accessible(ana)
    play(bo, "4S")
    for words in ("1st", "2nd", "3rd", "+2 points", "0 points", "−2 points"):
        expect(end_screen(bo)).to_contain_text(words)
    assert_accessible(bo)


def test_an_instant_win_shows_the_hand(seated):
    [page] = seated("4H 5H", DRAGON)
    assert sorted(cards_in(page, ".instant-win")) == sorted(DRAGON.split())
    assert_accessible(page)
    expect(end_screen(page)).to_contain_text("every rank from 3 to ace")


def test_the_keyboard_alone_plays_and_keeps_its_place(seated):
    [page] = seated("3S 9S 9D KS", "5S")
    page.locator(".hand button").first.focus()
    for key in ("Space", "Escape", "ArrowRight", "Space", "ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    assert cards_in(page, ".to-beat") == ["9S", "9D"]
    expect(page.get_by_role("button", name="king of spades")).to_be_focused()


def test_each_of_thirteen_cards_is_a_finger_wide_on_a_phone(seated):
    [page] = seated(FULL_HAND, "5S", size=PHONE)
    missed = page.locator(".hand button").evaluate_all(
        """all => all.filter((button) => {
            const { x, y } = button.getBoundingClientRect();
            return [[6, 1], [1, 43], [43, 1], [43, 43]].some(
                ([dx, dy]) => !button.contains(document.elementFromPoint(x + dx, y + dy)));
        }).length"""
    )
    assert (len(cards_in(page, ".hand")), missed) == (13, 0)


@pytest.mark.parametrize("seat", [0, None])
def test_the_table_is_accessible(page, open_table, seat):
    open_table("thirteen", players=4, seat=seat, bots=None, rules={"instant_wins": "off"})
    expect(page.locator(".hand button")).to_have_count(0 if seat is None else 13)
    assert_accessible(page)


def test_a_long_pile_fits_a_phone(seated):
    ranks = "3456789"
    hands = [" ".join(rank + suit for rank in f"{ranks}K") for suit in "SC"]
    pages = seated(*hands, pages=2, size=PHONE)
    for rank in ranks:
        for page, suit in zip(pages, "SC", strict=True):
            play(page, rank + suit)
    expect(pages[0].locator(".trail li")).to_have_count(13)
    assert not scrolls(pages[0])


def test_the_draw_for_dealer_is_shown(browser):
    with running_server(timing=replace(QUICK, opening=600)) as server:
        page, faults = watched_page(browser, server.url)
        visit(page, make_table(server.url, "thirteen", rules={"instant_wins": "off"}))
        assert len(set(cards_in(page, ".draw"))) == 4
        expect(page.locator(".draw [data-dealer]")).to_have_count(1)
        assert_accessible(page)
        page.context.close()
    assert faults == []
