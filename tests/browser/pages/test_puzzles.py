"""Puzzles, played by pressing cards on the real table."""

import re
from urllib.parse import parse_qs, urlparse

import pytest
from playwright.sync_api import expect

from cardnight.puzzles.attempt import Attempt
from tests.browser.axe import assert_accessible
from tests.browser.gatherings import button, play
from tests.browser.players.pressing import settled
from tests.browser.players.thirteen import CORNER, tap
from tests.browser.tables import end_screen
from tests.browser.watching import PHONE
from tests.puzzles.test_attempt import first_of, solution, wrong_move
from tests.review.records import LAST_CARD

PAST_A_DOUBLE_TAP_MS = 450


def press(page, name):
    page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
    button(page.locator(".puzzle-card"), name).click()


def make(page, move):
    seq = page.locator(".screen").get_attribute("data-seq")
    settled(page)
    page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
    if "@" in move:
        card, space = move.split("@")
        page.locator(f".hand button:has([data-card='{card}'])").first.click(position=CORNER)
        page.locator(f"[data-space={space}]").click()
    elif move != "pass":
        for card in move.split():
            tap(page, card)
    ready = ".actions .primary, .controls .play[data-state=ready][aria-busy=false]"
    confirm, moved = (
        ".controls .pass" if move == "pass" else ready,
        f".screen:not([data-seq='{seq}'])",
    )
    page.locator(f"{confirm}, {moved}").first.wait_for()
    if not page.locator(moved).count():
        page.locator(confirm).click()


def solve(page, game, id):
    attempt, seq = Attempt(game, id), 0
    for move in solution(game, id):
        page.locator(f".screen[data-seq='{seq}']").wait_for()
        make(page, move)
        seq += len(attempt.try_move(move).scenes)
    expect(page.locator(".puzzle-card")).to_contain_text("Solved.")


def status(page):
    return page.locator(".lesson-count")


@pytest.mark.parametrize(("game", "theme"), [("thirteen", "order"), ("sequence", "fork")])
def test_a_wrong_move_is_refuted_and_only_the_first_try_is_rated(new_page, game, theme):
    page, id = new_page(PHONE), first_of(game, theme)
    page.goto(f"puzzles/{game}?id={id}")
    make(page, wrong_move(game, id))
    expect(page.locator(".screen")).to_contain_text("How it could go")
    expect(status(page)).to_contain_text(re.compile(r"You 1\d+ \(−\d+\)"))
    page.locator(".screen[data-seq='2']").wait_for()
    assert_accessible(page)
    rated = status(page).inner_text()
    press(page, "Try again")
    solve(page, game, id)
    expect(status(page)).to_have_text(rated)
    press(page, "Next")
    page.wait_for_url(lambda url: parse_qs(urlparse(url).query)["id"] != [id])
    page.get_by_role("link", name="All puzzles").click()
    expect(page.get_by_text(f"Puzzle rating {rated.split()[1]}")).to_be_visible()
    assert_accessible(page)


def test_a_streak_outlasts_a_reload_and_ends_at_the_first_slip(page):
    def current():
        page.locator(".screen[data-seq='0']").wait_for()
        return page.evaluate("JSON.parse(localStorage['cardnight.puzzles.sequence']).current")

    page.goto("puzzles/sequence?mode=streak")
    solve(page, "sequence", current())
    press(page, "Next")
    second = current()
    page.reload()
    assert current() == second
    expect(status(page)).to_have_text("Streak 1 · Best 1")
    press(page, "Answer")
    expect(page.locator("[data-pointed]").first).to_be_visible()
    expect(status(page)).to_have_text("Ended at 1 · Best 1")
    press(page, "New streak")
    expect(status(page)).to_have_text("Streak 0 · Best 1")


def test_where_there_are_no_players_nothing_is_rated(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.route("**/api/session", lambda route: route.fulfill(body="not a session"))
    id = first_of("sequence", "stop_five")
    page.goto(f"puzzles/sequence?id={id}")
    solve(page, "sequence", id)
    expect(status(page)).to_have_text("Easy")
    page.goto("puzzles")
    expect(page.get_by_role("link", name="Stop the five")).to_contain_text("1 of")
    expect(page.get_by_text(re.compile("rating|My mistakes"))).to_have_count(0)
    assert [url for url in asked if "api/players" in url] == []


def test_from_a_review_to_putting_its_mistake_right(page, open_table, server):
    assert server.backend.workers.searches.warmer.wait_for("thirteen")
    open_table("thirteen", setup=LAST_CARD[1], bots="normal")
    play(page, "3S")
    end_screen(page).get_by_role("link", name="Review").click()
    page.get_by_role("link", name="Practise your mistake").click()
    expect(status(page)).to_have_text("1 to put right")
    make(page, "3S")
    expect(page.locator(".puzzle-card")).to_contain_text("the mistake that you made")
    press(page, "Next")
    make(page, "5C 5D")
    expect(page.locator(".puzzle-card")).to_contain_text("That’s better.")
    press(page, "Next")
    expect(page.get_by_role("heading", name="No mistakes to put right")).to_be_visible()
