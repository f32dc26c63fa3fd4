"""Whole games among friends, from the front page to the rematch."""

import time
from importlib import import_module

import pytest
from playwright.sync_api import expect

from cardnight.games import GAMES
from cardnight.records.record import Record
from tests.browser.axe import assert_accessible
from tests.browser.lobbies import choose, dealt, names, play_with_friends, press, sit_down, table_at
from tests.browser.tables import LONGEST_GAME_SECONDS, end_screen
from tests.browser.watching import PHONE


def play_together(pages, game):
    act = import_module(f"tests.browser.players.{game}").act
    deadline = time.monotonic() + LONGEST_GAME_SECONDS
    while playing := [page for page in pages if not page.locator(".screen[data-over]").count()]:
        assert time.monotonic() < deadline, f"The game of {game} did not end."
        if not sum(bool(act(page)) for page in playing):
            playing[0].wait_for_timeout(25)


def fill_and_start(host):
    press(host, "Fill with bots")
    expect(host.get_by_text("Everyone has a seat")).to_be_visible()
    press(host, "Start")


@pytest.mark.parametrize("game", GAMES)
def test_two_people_and_a_bot_join_by_link_play_to_the_end_and_rematch(page, new_page, game):
    link = play_with_friends(page, game)
    sit_down(page, "Ana")
    choose(page, "Players", 3)
    guest = new_page(PHONE)
    sit_down(guest, "Bo", link)
    expect(names(page)).to_have_text(["Ana", "Bo", "Free seat"])
    fill_and_start(page)
    play_together([page, guest], game)

    for each in (guest, page):
        end_screen(each).locator(".button.primary").click()
    for each in (guest, page):
        expect(end_screen(each)).to_have_count(0)
        dealt(each)
    table = table_at(page)
    assert table["deal"] == 2
    assert [seat["name"] for seat in table["seats"]] == ["Ana", "Bo", None]


def test_twelve_seats_play_sequence_around_a_shared_screen(page, new_page):
    link = play_with_friends(page, "sequence")
    press(page, "Use this screen as the table")
    choose(page, "Players", 12)
    press(page, "Change game or rules")
    choose(page, "Teams", "Three teams")
    phones = [new_page(PHONE), new_page(PHONE)]
    for phone, name in zip(phones, ("Ana", "Bo"), strict=True):
        sit_down(phone, name, link)
    page.reload()
    code = link.rsplit("/", 1)[1]
    expect(page.locator(".lobby[data-shared] .invite-code")).to_have_text(code)
    assert_accessible(page)
    fill_and_start(page)
    dealt(page)
    expect(page.locator(".screen .seat")).to_have_count(12)
    expect(page.get_by_role("button", name="Take a seat")).to_have_count(1)
    expect(page.get_by_text(code).first).to_be_visible()

    play_together(phones, "sequence")
    winners = Record.parse(page.request.get(f"api/tables/{code}/record").body()).result["winners"]
    headline = end_screen(page).get_by_role("heading", level=2).first
    expect(headline).to_contain_text("wins" if winners else "draw")
    boards = [
        each.locator(".board .chip").evaluate_all("(all) => all.map((chip) => chip.dataset.team)")
        for each in (page, *phones)
    ]
    assert len(set(boards[0])) == 3
    assert sorted(boards[0]) == sorted(boards[1]) == sorted(boards[2])
