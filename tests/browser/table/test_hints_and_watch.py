"""Hints, taking back and "Watch a round", used as a player would."""

import re

import pytest
from playwright.sync_api import expect

from cardnight.server.kernel_warmer import KernelWarmer
from tests.browser.axe import assert_accessible
from tests.browser.games.test_speed_training import call
from tests.browser.gatherings import button, expect_seq, open_menu, play
from tests.browser.table.coaching import level_search
from tests.browser.tables import end_screen, make_table, visit
from tests.browser.watching import PHONE, scrolls

THIRTEEN = {"hands": ["4S 9H KD", "3S 8C QD"], "first": 0}
SEQUENCE = {"hands": ["2H 9C", "9D 8D"], "chips": {"green": "e2 e3 e4 e5"}}
SPEED = {"hands": ["8H", "2D 4S"], "centre": ["7D", "QC"]}


@pytest.fixture(autouse=True)
def no_search(monkeypatch):
    """So that the hint is normal's, whatever has been compiled."""
    monkeypatch.setattr(KernelWarmer, "is_ready", lambda warmer, game: False)


def note(page):
    return page.locator(".coach-note")


def lit(page):
    return page.locator("[data-hinted]")


def test_a_hint_lights_its_move_and_goes_once_the_move_is_made(new_page, server):
    page = new_page(PHONE)
    visit(page, make_table(server.url, "sequence", setup=SEQUENCE))
    button(page, "Hint").click()
    expect(note(page)).to_contain_text("2♥ on e6 · Blocks green's four in column e")
    expect(note(page)).to_contain_text("normal bot")
    expect(lit(page)).to_have_count(2)
    assert not scrolls(page)
    assert_accessible(page)
    page.locator(".hand button:has([data-hinted])").click()
    page.locator(".space[data-hinted]").click()
    expect(page.locator("[data-space=e6]")).to_have_attribute("data-chip", "blue")
    expect(note(page).or_(lit(page))).to_have_count(0)


def test_a_searched_hint_lists_its_choices(page, open_table):
    open_table("thirteen", setup=THIRTEEN)
    with level_search():
        button(page, "Hint").click()
        expect(note(page).locator("li")).to_have_text(["4♠ 42%", "9♥ 42%", "K♦ 42%"])
    expect(note(page)).to_contain_text("As good as each other")


def test_at_a_table_for_points_the_choices_show_points(page, open_table):
    open_table("thirteen", setup=THIRTEEN, rules={"scoring": "southern"})
    with level_search():
        button(page, "Hint").click()
        expect(note(page).locator("li").first).to_have_text("4♠ \N{MINUS SIGN}1.5 pts")


def test_the_tracker_is_off_until_asked_for_and_marks_only_what_was_played(page, open_table):
    open_table("thirteen", setup=THIRTEEN)
    expect(page.locator(".tracker")).to_be_hidden()
    open_menu(page, "Your settings")
    page.get_by_role("switch", name="Card tracker").check()
    page.reload()
    expect(page.locator(".tracker [data-played=none]")).to_have_count(52)
    play(page, "KD")
    expect(page.locator(".tracker [data-played=all]")).to_have_attribute("data-tracked", "KD")
    assert_accessible(page)


def test_the_keys_take_a_move_back_and_give_a_hint(page, open_table):
    open_table("thirteen", setup=THIRTEEN)
    page.keyboard.press("u")
    expect(page.locator(".status")).to_have_attribute("data-tone", "refusal")
    play(page, "4S")
    expect_seq(page, 2)
    page.keyboard.press("u")
    expect(page.locator(".status-news")).to_have_text("Move taken back.")
    expect(page.locator(".hand .card")).to_have_count(3)
    expect(page.locator(".middle [data-card]")).to_have_count(0)
    page.keyboard.press("h")
    expect(lit(page)).to_have_attribute("data-card", "4S")


def test_among_people_the_host_allows_hints_and_everyone_sees_their_use(new_page, server):
    setup = {"hands": ["9H", "3S"], "first": 0}
    table = make_table(server.url, "thirteen", names=("Ann", "Bo"), setup=setup)
    ann, bo = new_page(), new_page()
    visit(ann, table, 0)
    visit(bo, table, 1)
    expect(ann.locator(".coach-tool:visible")).to_have_count(0)
    open_menu(ann, "Table settings")
    ann.get_by_role("switch", name="Hints").check()
    expect(bo.locator(".coach-tool:visible")).to_have_accessible_name("Hint")
    ann.reload()
    button(ann, "Hint").click()
    expect(bo.locator(".status-news")).to_have_text("Ann took a hint.")
    expect(note(bo).or_(lit(bo))).to_have_count(0)
    play(ann, "9H")
    expect(end_screen(bo).locator(".figures")).to_have_text("Hints for Ann1")


def test_speed_has_hints_but_no_taking_back_and_a_hinted_game_is_no_best(page, open_table):
    open_table("speed", setup=SPEED)
    page.locator("[data-playable]").wait_for()
    expect(button(page, "Take back")).to_be_hidden()
    button(page, "Hint").click()
    expect(note(page)).to_contain_text("8♥ on pile 1")
    expect(lit(page)).to_have_count(2)
    page.keyboard.press("1")
    page.keyboard.press("Space")
    expect(end_screen(page).locator(".figures")).to_contain_text(re.compile("Hints for .+1"))
    for hints, opponent in ((0, "easy"), (1, None)):
        info = {"seat": 0, "seats": [{"hints": hints}, {"bot": "easy"}], "house": {}}
        assert call(page, "opponentAt", info) == opponent


@pytest.mark.parametrize("game", ["speed", "sequence", "thirteen"])
def test_a_round_plays_by_itself_pauses_steps_and_is_followed_by_another(new_page, game):
    page = new_page(PHONE)
    page.goto(f"watch/{game}")
    expect(page.locator(".watch-reason")).to_have_text(re.compile(r"^Bot \d: \S"))
    page.keyboard.press("Home")
    expect(page.locator(".replay-line")).to_contain_text("each bot sees only its own")
    expect(page.locator("[data-action=play]")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect_seq(page, 1)
    assert_accessible(page)
    page.keyboard.press("End")
    expect(page.locator(".replay-line")).to_contain_text(re.compile("win|draw", re.IGNORECASE))
    button(page, "Another round").click()
    expect(page.locator("[data-action=pause]")).to_be_visible()
    expect(page.locator(".replay")).to_have_count(1)
