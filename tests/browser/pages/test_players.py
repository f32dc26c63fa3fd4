"""A player's life in real browsers: games, ratings, devices, and strangers."""

import json
import re
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from cardnight.players.ratings import Rating, after_deal
from tests.browser.axe import assert_accessible
from tests.browser.gatherings import ONE_MOVE, button, open_menu, play
from tests.browser.lobbies import dealt, play_with_friends, press, sit_down
from tests.browser.players.pressing import tab_to
from tests.browser.tables import end_screen, make_table, play_now, play_to_end, visit
from tests.browser.watching import PHONE, watched_page
from tests.server.clients import Client
from tests.server.running import running_server, wait_until
from tests.server.site.players import BRISK
from tests.services import free_port
from tests.store.places import InSqlite

TIMING = replace(BRISK, gather=3600)  # so a table deals only when every page has come


@pytest.fixture
def server(tmp_path):
    with running_server(TIMING, data=tmp_path) as running:
        yield running


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def look_for(page, game):
    page.goto(f"find/{game}")
    press(page, "Start")


def code_at(page):
    page.wait_for_url(re.compile("/t/"))
    return page.url.rsplit("/", 1)[1]


def play_out(page, url):
    """By a bare socket, which is faster than clicks."""
    code = code_at(page)
    token = page.evaluate("(code) => localStorage.getItem(`cardnight.token.${code}`)", code)
    with closing(Client(f"{url}/api/tables/{code}", token)) as client:
        client.play_to_end(Random(0))


def new_rating(page):
    line = end_screen(page).get_by_text("Your rating:")
    return int(re.search(r"\d+", line.inner_text())[0])


def win_quickly(page, server, names=("Ann",)):
    table = make_table(server.url, "thirteen", names=names, setup=ONE_MOVE)
    visit(page, table)
    play(page, "9H")
    end_screen(page).wait_for()
    return table


def games_on(page):
    page.goto("me")
    return page.locator(".played li")


def test_a_newcomer_plays_twice_reviews_after_a_restart_and_carries_on_elsewhere(browser, tmp_path):
    port = free_port()
    with running_server(TIMING, port, tmp_path) as server:
        (laptop, faults), (phone, more) = (
            watched_page(browser, server.url, each) for each in ((1280, 720), PHONE)
        )
        play_now(laptop, "speed")
        first = code_at(laptop)
        play_to_end(laptop, "speed")
        follow(end_screen(laptop), "All games")
        follow(laptop, "Find a game")
        follow(laptop, "Sequence")
        press(laptop, "Play bots now")
        dealt(laptop)
        expect(laptop.locator(".bar-tags")).to_have_text("Rated")
        expect(laptop.locator(".screen .seat").filter(has_text="Bot")).to_have_count(1)
        expect(laptop.locator(".coach-tool:visible")).to_have_count(0)
        play_out(laptop, server.url)
        rating = new_rating(laptop)
        laptop.goto("about:blank")

    with running_server(TIMING, port, tmp_path) as server:
        laptop.goto("./")
        follow(laptop, "My games")
        expect(laptop.locator(".played strong")).to_have_text(["Sequence", "Speed"])
        follow(laptop.locator(".played li").last, "Review")
        laptop.locator(".review-panel").wait_for()
        assert first in laptop.url
        laptop.go_back()
        follow(laptop, "Progress")
        expect(laptop.locator("[data-figure=rating] .players-value")).to_have_text(f"{rating}?")
        expect(laptop.get_by_role("img", name=f"from 1500 to {rating}")).to_be_visible()
        [rated, _] = laptop.request.get("api/players/me/games").json()["games"]
        assert (rating != 1500) == bool(rated["winners"])  # a draw with its equal moves nothing

        follow(laptop, "Profile")
        press(laptop, "Add a device")
        phone.goto("me/sign-in")
        phone.get_by_label("Recovery phrase or link").wait_for()
        phone.goto(laptop.get_by_label("Sign-in link", exact=True).input_value())
        phone.get_by_text("the player who made this link").wait_for()
        assert "link=" not in phone.url
        phone.reload()
        press(phone, "Sign in here")
        expect(phone.locator(".played li")).to_have_count(2)
        follow(phone, "Progress")
        follow(phone, "Next opponent")
        play_out(phone, server.url)
        later = new_rating(phone)
        laptop.goto("me/progress")
        expect(laptop.locator("[data-figure=rating]")).to_contain_text(
            f"{later}?Provisional, after 2"
        )
        for page in laptop, phone:
            page.context.close()
    assert faults + more == []


def test_two_strangers_meet_and_one_leaves(new_page, server):
    stays, leaves = new_page(), new_page(PHONE)
    look_for(stays, "sequence")
    expect(stays.get_by_text("Bots fill the seats in")).to_be_visible()
    assert_accessible(stays)
    look_for(leaves, "sequence")
    for page in stays, leaves:
        dealt(page)
    assert code_at(stays) == code_at(leaves)
    open_menu(leaves, "Leave the table")
    expect(leaves.get_by_text("If you leave, you come last")).to_be_visible()
    press(leaves, "Give up my seat")
    leaves.locator(".front").wait_for()
    play_out(stays, server.url)

    won, lost = (round(each.mu) for each in after_deal([Rating()] * 2, [1, 2]))
    assert new_rating(stays) == won
    expect(games_on(leaves)).to_contain_text(re.compile(f"Left.*Rated {lost}"))
    stays.goto("me/profile")
    stays.get_by_role("switch", name="Block").check()
    wait_until(lambda: stays.request.get("api/players/me/blocks").json()["blocks"])


def test_whoever_cancels_or_walks_away_is_not_seated(new_page, tmp_path):
    page = new_page(expected_errors=["status of 404"])

    def waiting():
        return InSqlite(tmp_path).run("SELECT 1 FROM pairings")

    for leave in (lambda: press(page, "Cancel"), lambda: page.goto("./"), page.reload):
        look_for(page, "speed")
        expect(page.get_by_text("Bots fill the seats in")).to_be_visible()
        assert waiting()
        leave()
        wait_until(lambda: not waiting())
    expect(button(page, "Start")).to_be_visible()


def test_a_browser_with_no_game_has_no_player_and_one_with_old_tokens_gets_its_games(page, server):
    page.goto("me")
    expect(page.get_by_text("Play a game, and it will be here")).to_be_visible()
    assert page.context.cookies() == []
    table = make_table(server.url, "thirteen", names=["Ann"], setup=ONE_MOVE)
    with closing(Client(f"{server.url}/api/tables/{table.code}", table.tokens[0])) as client:
        client.move("9H")
    page.evaluate(f"localStorage.setItem('cardnight.token.{table.code}', '{table.tokens[0]}')")
    expect(games_on(page)).to_contain_text("Won")
    assert page.evaluate("document.cookie") == ""


def test_a_phrase_brings_a_player_back_and_deleting_ends_them_everywhere(new_page, server):
    page, other = new_page(PHONE), new_page(expected_errors=["403"])
    win_quickly(page, server)
    page.goto("me/profile")
    button(page, "Make a phrase").wait_for()
    tab_to(page, ".players-secret button")
    page.keyboard.press("Enter")
    phrase = page.locator(".players-phrase").inner_text()
    assert_accessible(page)

    other.goto("me")
    follow(other, "Sign in")
    for typed in (phrase[::-1], phrase.upper()):
        other.get_by_label("Recovery phrase or link").fill(typed)
        other.keyboard.press("Enter")
        other.locator(".refusal:not(:empty), .played").wait_for()
    expect(other.locator(".played li")).to_have_count(1)

    with page.expect_download() as download:
        follow(page, "Download it all")
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 1
    press(page, "Delete my player")
    press(page, "Delete for good")
    expect(page.get_by_text("Play a game, and it will be here")).to_be_visible()
    other.reload()
    expect(other.get_by_text("Play a game, and it will be here")).to_be_visible()


def test_a_name_stays_text_on_every_page_that_shows_it(page, new_page, server):
    markup, stranger = "<img src=x>", new_page()
    win_quickly(page, server, ("Ann", markup))
    expect(games_on(page)).to_contain_text(markup)
    assert_accessible(page)
    follow(page, "Progress")
    expect(page.get_by_role("rowheader", name=markup)).to_be_visible()
    assert_accessible(page)
    follow(page, "Profile")
    page.get_by_label("Your name").fill(markup)
    press(page, "Save")
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.get_by_role("switch", name="Statistics").check()
    link = page.get_by_role("link", name="See it as others do")
    stranger.goto(link.get_attribute("href"))
    expect(stranger.get_by_role("heading", level=1)).to_have_text(markup)
    expect(stranger.locator("[data-figure=win_rate]")).to_contain_text("1 of 1. Par is 33%.")


def test_a_listed_table_is_on_the_front_page_until_it_is_full(page, new_page):
    stranger = new_page(PHONE)
    play_with_friends(page, "speed")
    sit_down(page, "Ann")
    page.get_by_role("switch", name="Open to anyone").check()
    wait_until(lambda: stranger.request.get("api/open-tables").json()["tables"])
    page.reload()
    expect(page.get_by_role("switch", name="Open to anyone")).to_be_checked()
    stranger.goto("./")
    follow(stranger.get_by_role("navigation", name="Open tables"), "With Ann")
    sit_down(stranger, "Bo")
    assert stranger.request.get("api/open-tables").json() == {"tables": []}
