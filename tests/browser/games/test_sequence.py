import dataclasses

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.players.pressing import settled
from tests.browser.tables import end_screen, make_table, play_now, play_to_end, visit
from tests.browser.watching import PHONE
from tests.server.running import QUICK, running_server


@pytest.fixture
def sit(open_table):
    def at(*hands, draw="KD", first=0, rules=None, **chips):
        setup = {"hands": hands, "draw": draw, "first": first, "chips": chips}
        return open_table("sequence", bots=None, setup=setup, rules=rules or {})

    return at


def space(page, name):
    return page.locator(f"[data-space={name}]")


def tap_twice(page, name):
    space(page, name).click()
    settled(page)
    space(page, name).click()


def card(page, name):
    return page.locator(f".hand button:has([data-card='{name}'])")


def marked(page, mark):
    return page.locator(f".space[data-{mark}]").evaluate_all("s => s.map(e => e.dataset.space)")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_status(page, text):
    expect(page.locator(".status")).to_contain_text(text)


def test_a_game_from_the_front_page_to_its_end(page):
    play_now(page, "sequence")
    expect(play_to_end(page, "sequence")).to_contain_text("Two sequences")
    assert page.locator(".bars line").count() >= 2


def test_a_card_lights_its_spaces_and_goes_on_one(page, sit):
    sit("7H 2S", "3S", green="b1")
    assert marked(page, "held") == ["i5", "d6", "g9"]
    card(page, "7H").click()
    assert marked(page, "lit") == ["i5", "d6"]
    space(page, "d6").click()
    expect_status(page, "You played 7♥ on d6.")
    page.reload()
    expect(space(page, "d6")).to_have_accessible_name("d6, 7 of hearts, blue chip")
    assert marked(page, "last") == ["d6"]
    expect(card(page, "KD")).to_be_visible()


def test_a_space_finds_its_card_but_never_a_jack(page, sit):
    sit("JD JS 7H", "3S", green="b1")
    space(page, "e5").dblclick()
    expect_status(page, "You don't hold 5♥. To use a jack there, choose the jack first.")
    space(page, "b1").dblclick()
    expect_status(page, "choose your one-eyed jack first")
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(0)
    space(page, "d6").click()
    expect(card(page, "7H")).to_have_attribute("aria-pressed", "true")
    assert marked(page, "chip") == ["b1"]
    settled(page)
    space(page, "d6").click()
    expect_status(page, "You played 7♥ on d6.")


def test_a_two_eyed_jack_is_spent_only_when_confirmed(page, sit):
    sit("JD 7H", "3S")
    expect(card(page, "JD")).to_have_text("Wild")
    card(page, "JD").click()
    space(page, "d6").click()
    expect_status(page, "Your 7♥ goes there without a jack")
    space(page, "e5").click()
    expect_status(page, "Tap e5 again")
    assert_accessible(page)
    settled(page)
    space(page, "e5").click()
    expect_status(page, "You played J♦ on e5.")
    assert marked(page, "chip") == ["e5"]


def test_a_one_eyed_jack_removes_a_chip_that_is_not_locked(page, new_page, sit):
    table = sit("JS", "5S", first=1, green="b1 c1 d1 h8")
    card(page, "JS").click()  # while waiting
    other = new_page()
    visit(other, table, seat=1)
    tap_twice(other, "e1")
    expect_status(page, "Sequence, a1–e1!")
    expect(page.get_by_role("img", name="Sequences: 1 of 2")).to_be_visible()
    assert marked(page, "lit") == ["h8"]
    space(page, "c1").click()
    expect_status(page, "locked in a sequence")
    assert_accessible(page)
    space(page, "h8").click()
    button(page, "Remove the chip on h8").click()
    expect_status(other, "cleared h8 with J♠")
    assert (marked(other, "last"), marked(other, "chip")) == (["h8"], ["b1", "c1", "d1", "e1"])


def test_a_dead_card_is_exchanged_and_a_stuck_player_passes(page, sit):
    sit("2S", "4S", draw="3S", green="b1 g9 c1 f9")
    expect(card(page, "2S")).to_have_text("Dead")
    expect(button(page, "Pass")).to_have_count(0)
    card(page, "2S").press("Enter")
    expect(button(page, "Exchange 2♠")).to_be_focused()
    assert_accessible(page)
    button(page, "Exchange 2♠").click()
    expect(card(page, "3S")).to_have_text("Dead")
    button(page, "Pass").click()
    expect_status(page, "You passed.")
    expect(card(page, "3S")).to_be_focused()


def test_the_player_chooses_which_five_to_lock(page, sit):
    sit("6H", "2S", blue="a5 b5 c5 e5 f5 g5")
    tap_twice(page, "d5")
    expect(page.locator(".five")).to_have_text(["a5–e5", "b5–f5", "c5–g5"])
    button(page, "c5–g5").click()
    assert marked(page, "lit") == ["c5", "d5", "e5", "f5", "g5"]
    assert_accessible(page)
    button(page, "Lock c5 to g5").click()
    expect(page.locator(".bars line")).to_have_attribute("data-ends", "c5-g5")
    assert marked(page, "sequence") == ["c5", "d5", "e5", "f5", "g5"]


def test_a_move_by_keyboard_alone(page, sit):
    sit("2S 7H", "3S")
    card(page, "2S").focus()
    for key in ("Enter", "Escape"):
        page.keyboard.press(key)
    assert marked(page, "lit") == []
    for key in ("Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(space(page, "i5")).to_be_focused()
    for key in ("ArrowDown", "Home", "ArrowLeft", *["ArrowRight"] * 3, "Enter"):
        page.keyboard.press(key)
    expect_status(page, "You played 7♥ on d6.")
    expect(space(page, "d6")).to_be_focused()


def test_a_team_wins_together_once_the_chips_have_settled(page, sit):
    page.emulate_media(reduced_motion="no-preference")
    sit("5S", "2S", "3S", "4S", blue="b1 c1 d1", rules={"sequences_to_win": 1})
    tap_twice(page, "e1")
    expect(end_screen(page)).to_contain_text("Your team wins!")
    assert_accessible(page)


@pytest.mark.parametrize(("players", "teams", "seat"), [(2, 2, 0), (12, 2, 0), (12, 3, None)])
def test_the_table_is_accessible_on_a_phone(page, open_table, players, teams, seat):
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    open_table("sequence", players=players, rules={"teams": teams}, bots=None, seat=seat)
    expect(page.locator(".seat")).to_have_count(players)
    assert_accessible(page)


class TestTheOpening:
    @pytest.fixture
    def server(self):
        with running_server(timing=dataclasses.replace(QUICK, opening=60)) as running:
            yield running

    def test_it_shows_the_chips_and_the_cut_until_a_tap(self, page, server):
        visit(page, make_table(server.url, "sequence", players=6, rules={"teams": 3}, bots=None))
        teams = page.locator(".opening-team")
        expect(teams).to_contain_text(["25 chips each", "25 chips each", "17 chips each"])
        expect(teams.filter(has=page.locator(".card"))).to_have_count(3)
        starter = page.locator(".team:has([data-turn])").get_attribute("data-team")
        expect(teams.filter(has_text="Starts")).to_have_attribute("data-team", starter)
        assert_accessible(page)
        page.locator(".opening").click()
        expect(page.locator(".opening")).to_be_hidden()
