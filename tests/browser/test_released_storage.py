"""What the release's pages left in a browser, opened by today's."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import end_screen
from tests.release.browsing import SWITCHES, hand_of, stored
from tests.release.frozen import frozen, restore_database
from tests.server.running import running_server, wait_until

WAS = frozen("browser")
CODES = WAS["codes"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(data=restore_database(tmp_path_factory.mktemp("released"))) as running:
        yield running


@pytest.fixture
def returning(new_page, server):
    """Opens a page of the browser as the release left it, in English unless asked."""

    def open_(table=None, without="cardnight.language"):
        items = [{"name": k, "value": v} for k, v in WAS["stored"].items() if k != without]
        state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}
        page = new_page(storage_state=state)
        page.goto(f"t/{CODES[table]}" if table else "./")
        return page

    return open_


def test_the_language(returning):
    expect(returning(without=None).locator("html")).to_have_attribute("lang", "vi")


def test_the_settings_and_the_unfinished_games_with_the_latest_first(returning):
    page = returning()
    games = page.get_by_role("navigation", name="Unfinished games").get_by_role("link")
    expect(games.first).to_have_attribute("href", re.compile(CODES["arranged"]))
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Settings").click()
    for name in SWITCHES:
        switch = page.get_by_role("dialog").get_by_role("switch", name=name)
        expect(switch).to_be_checked(checked=name != "Sound and vibration")


def test_a_hosts_seat_and_name(returning):
    page = returning("lobby")
    expect(page.get_by_role("button", name="Fill with bots")).to_be_visible()
    page.get_by_role("button", name="Leave seat").click()
    expect(page.get_by_role("button", name="Sit down")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Your name")).to_have_value("Tiến")


def test_a_screen_that_is_the_table(returning):
    page = returning("shared")
    expect(page.get_by_role("button", name="Fill with bots")).to_be_visible()
    expect(page.get_by_role("button", name="Sit down")).to_be_hidden()


def test_games_on_one_device(returning):
    expect(returning("passed_round").locator(".handover")).to_contain_text("Pass to")
    players = returning("face_to_face").locator("[data-arrangement=face_to_face] .speed-player")
    expect(players).to_have_count(2)


def test_the_notes_that_verify_a_deal(returning):
    expect(end_screen(returning("verified")).locator(".seal summary")).to_have_text("Deal verified")


def test_a_best_time_and_its_wins(returning):
    figures = end_screen(returning("best")).locator(".figures > div")
    expect(figures.filter(has_text="2 wins against 5 s bots")).to_contain_text(WAS["best"])


def test_an_arranged_hand_and_the_times_of_passes(returning):
    def pass_times(storage):
        return json.loads(storage["cardnight.thirteen_pass_times"])

    page = returning("arranged")
    page.locator(".screen[data-your-turn]").wait_for()
    assert hand_of(page) == WAS["order"]
    page.locator(".controls .pass").click()
    before = pass_times(WAS["stored"])
    wait_until(lambda: pass_times(stored(page)) != before)
    assert pass_times(stored(page))[:-1] == before
