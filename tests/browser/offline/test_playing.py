"""The installed app, with no network and no server."""

import pytest
from playwright.sync_api import expect

from cardnight.games import GAMES
from cardnight.lessons.lesson import lesson_of
from cardnight.records.record import read_record
from tests.browser.axe import assert_accessible
from tests.browser.gatherings import button
from tests.browser.lobbies import choose, press
from tests.browser.pages.test_learn import follow_the_pointer
from tests.browser.pages.test_puzzles import solve
from tests.browser.players.sequence import act
from tests.browser.tables import play_now, play_to_end
from tests.browser.test_hotseat import start_from_the_front_page
from tests.puzzles.test_attempt import first_of

SEEDED_GAMES = """
import json
from random import Random
import cardnight

def seeded(name, seed, **rules):
    game, random = cardnight.new_game(name, seed=seed, **rules), Random(seed)
    levels = ("normal", "easy", "random", "normal")
    bots = [cardnight.new_bot(levels[seat], seed=seed + seat) for seat in range(game.players)]
    while game.result is None:
        seat = random.choice(game.to_act)
        if (move := bots[seat].choose(game.view(seat))) is not None:
            game.play(seat, move)
    return cardnight.record_of(game).to_toml()

played = json.dumps([
    seeded(name, seed, **rules)
    for name, rules in (
        ("speed", {}), ("sequence", {}), ("thirteen", {}), ("thirteen", {"preset": "southern"})
    )
    for seed in range(4)
])
"""
IN_PYODIDE = """async (source) => {
    const here = document.querySelector("link[rel=manifest]").href;
    const { runtime } = await (await fetch(new URL("build.json", here))).json();
    const indexURL = new URL(runtime, document.baseURI).href;
    const { loadPyodide } = await import(`${indexURL}pyodide.js`);
    const createPyodideModule = (await import(`${indexURL}pyodide.asm.js`)).default;
    const pyodide = await loadPyodide({ indexURL, createPyodideModule });
    const archive = await (await fetch(new URL("engine.zip", here))).arrayBuffer();
    pyodide.unpackArchive(archive, "zip");
    return pyodide.runPython(`${source}\\nplayed`);
}"""


def hand_of(page):
    page.locator(".sequence .seat[data-yours][data-turn]").wait_for()
    return page.locator(".hand .card").evaluate_all("all => all.map(card => card.dataset.card)")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_and_kept_in_the_history(installed, game):
    page = installed
    play_now(page, game)
    ending = play_to_end(page, game)
    expect(ending.locator(".seal")).to_have_attribute("data-grade", "verified")
    assert ending.locator(".record-links a").count() == 2  # no review, and no challenge
    page.goto("me")
    with page.expect_download() as download:
        page.locator(".played a[download]").click()
    assert read_record(download.value.path()).replay().result
    page.locator(".played a[href^=replay]").click()
    page.locator(f".screen.{game}").wait_for()


def test_a_game_survives_closing_the_app_and_has_hints_and_take_back(installed):
    play_now(installed, "sequence")
    dealt = hand_of(installed)
    assert act(installed)
    button(installed, "Take back").press("Enter")
    installed.wait_for_function(
        "n => document.querySelectorAll('.hand .card').length === n", arg=len(dealt)
    )
    button(installed, "Hint").press("Enter")
    expect(installed.get_by_text("The normal bot’s choice.").first).to_be_attached()
    assert sorted(hand_of(installed)) == sorted(dealt)
    assert act(installed)
    hand, seq = hand_of(installed), installed.locator(".screen").get_attribute("data-seq")

    page = installed.context.new_page()
    installed.close()
    page.goto("./")
    page.locator(".unfinished a").click()
    assert (hand_of(page), page.locator(".screen").get_attribute("data-seq")) == (hand, seq)


def test_a_lesson_and_a_puzzle_are_finished(installed):
    page = installed
    page.locator("[data-game=thirteen]").get_by_role("link", name="Learn to play").click()
    for step in lesson_of(GAMES["thirteen"]).steps:
        seq = 0
        for task in step.tasks:
            page.locator(f".screen[data-seq='{seq}']").wait_for()
            follow_the_pointer(page)
            seq += 1 + len(task.after)
        page.wait_for_timeout(450)  # past a double tap
        page.get_by_role("button", name="Next", exact=True).click()
    page.locator(".lesson-card .primary").press("Enter")
    page.locator(".table-page .screen.thirteen[data-seq]").wait_for()

    id = first_of("sequence", "fork")
    page.goto(f"puzzles/sequence?id={id}")
    solve(page, "sequence", id)


def test_the_other_pages_work_and_what_needs_a_server_is_left_out_or_explained(installed):
    page = installed
    expect(page.locator(".site-links a")).to_have_text(["Puzzles", "My games"])
    assert not page.locator("text=Play with friends, .join").count()
    levels = "[data-game={}] dialog fieldset:has(legend:text-is('Bots')) label"
    assert [page.locator(levels.format(game)).count() for game in GAMES] == [4, 3, 3]
    assert_accessible(page)
    start_from_the_front_page(page, "sequence", ["Ana", "Bo"])
    page.get_by_role("button", name="show my cards").wait_for()
    for path, drawn in (
        ("rules/thirteen", "h2"),
        ("judge", ".judge-deck"),
        ("watch/sequence", ".watch-reason"),
        ("tournament", "text=This needs a server"),
    ):
        page.goto(path)
        page.locator(drawn).first.wait_for()


def test_the_same_seeds_give_the_same_games_as_in_cpython(phone):
    page, here = phone(service_workers="block"), {}
    page.route(
        "**/*.wasm",
        lambda route: route.fulfill(response=route.fetch(), content_type="application/wasm"),
    )
    page.goto("./")
    exec(SEEDED_GAMES, here)
    assert page.evaluate(IN_PYODIDE, SEEDED_GAMES) == here["played"]


def test_a_level_that_another_game_lacks_is_lowered_and_nobody_can_leave_the_lobby(installed):
    page = installed
    tile = page.locator("[data-game=speed]")
    tile.get_by_role("button", name="Options").click()
    choose(tile, "Bots", "Strong")
    tile.locator("dialog .primary").press("Enter")
    play_to_end(page, "speed")
    button(page, "Change the table").press("Enter")
    level = page.locator(".place select:visible")
    expect(level).to_have_value("strong")
    expect(button(page, "Leave seat")).to_have_count(0)
    press(page, "Change game or rules")
    choose(page, "Game", "Thirteen")
    expect(level).to_have_value("normal")
    expect(level.locator("option")).to_have_count(3)
