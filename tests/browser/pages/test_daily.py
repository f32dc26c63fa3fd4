"""The daily deal and challenges, in real browsers."""

import re

import pytest
from playwright.sync_api import expect

from cardnight.daily import contests
from cardnight.server.kernel_warmer import KernelWarmer
from tests.browser.axe import assert_accessible
from tests.browser.lobbies import press
from tests.browser.pages.test_players import code_at, follow, play_out
from tests.browser.tables import end_screen, play_now
from tests.browser.watching import PHONE
from tests.server.running import running_server
from tests.server.site.dailies import HASTY, NEXT_DAY, play_daily, turn_to  # noqa: F401
from tests.server.site.players import PlayerHandle

CHALLENGE = "Challenge a friend"


@pytest.fixture
def server():
    with running_server(HASTY, on_network="http://192.0.2.1:8013") as running:
        yield running


def start(page, game, label="Play"):
    page.locator(f"[data-game={game}]").get_by_role("button", name=label).dblclick()
    return code_at(page)


def test_deal_after_deal_then_par_the_table_and_a_line_to_paste(new_page, server, monkeypatch):
    monkeypatch.setitem(contests._DEALS, "thirteen", 2)
    page, rival = new_page(PHONE), PlayerHandle(server.url, "<b>Lan</b>")
    rival.ask("PATCH", "players/me", {"shows": ["daily"]})
    with monkeypatch.context() as patch:
        patch.setattr(KernelWarmer, "is_ready", lambda *_: False)
        play_daily(rival, "thirteen")
        page.goto("daily")
        expect(page.get_by_text("One player has finished.")).to_be_visible()
        code = start(page, "thirteen")
        page.go_back()
        assert start(page, "thirteen", "Carry on") == code
        for deal in (1, 2):
            play_out(page, server.url)
            expect(end_screen(page).get_by_role("link", name="Review")).to_be_visible()
            expect(page.get_by_role("link", name=CHALLENGE)).to_have_count(0)
            if deal == 1:
                press(page, "Next deal")
                expect(end_screen(page)).to_have_count(0)
        follow(page, "See your score")
        expect(page.get_by_text("still being compiled")).to_be_visible()
    line = page.get_by_role("textbox", name="Tell your friends")
    pasted = r"^Cardnight daily 2026-12-31 · Thirteen [▲=▽]{2} [+−]?\d+ · http://\S+/daily$"
    expect(line).to_have_value(re.compile(pasted), timeout=180_000)
    expect(page.locator(".daily-table")).to_contain_text("<b>Lan</b>")
    expect(page.get_by_text("A streak of one day")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("switch", name="Show my name").click()
    page.get_by_label("Your name").fill("Minh")
    press(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert "Minh" in str(rival.get("daily"))


def test_a_game_begun_before_midnight_is_offered_after_it(page, server, turn_to):  # noqa: F811
    page.goto("daily")
    code = start(page, "sequence")
    turn_to(NEXT_DAY)
    page.goto("daily")
    follow(page, "Finish your Sequence")
    assert start(page, "sequence", "Carry on") == code
    play_out(page, server.url)
    follow(page, "See your score")
    expect(page.locator(".daily-table")).to_contain_text("1. You")


def test_a_deal_against_bots_is_sent_to_a_friend(page, new_page, server):
    play_now(page, "sequence")
    play_out(page, server.url)
    follow(page, CHALLENGE)
    link = page.get_by_label("Link to this challenge").input_value()
    page.get_by_label("Your name").fill("Lan")
    press(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()

    friend = new_page(PHONE, locale="vi-VN")
    friend.goto(link.partition(":8013/")[2])
    expect(friend.locator(".players-grid")).to_contain_text("Lan")
    assert_accessible(friend)
    press(friend, "Nhận lời thách đấu")
    play_out(friend, server.url)
    follow(friend, "Xem kết quả")
    expect(friend.locator(".players-grid tbody tr")).to_have_count(2)
    page.reload()
    expect(page.locator(".players-grid")).to_contain_text("A player")
