"""The end screen's figures, personal bests, and the slider for the bots' reaction time."""

import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.games.test_speed import button, expect_tops
from tests.browser.tables import end_screen, make_table, play_to_end, visit
from tests.browser.watching import PHONE, scrolls
from tests.server.running import wait_until

KEY = "cardnight.speed-bests"


def figure(page, label):
    return end_screen(page).locator(".figures > div").filter(has_text=label)


def house_at(server, code):
    url = f"{server.url.rstrip('/')}/api/tables/{code}"
    return httpx.get(url, trust_env=False).json()["house"]


def call(page, function, *arguments):
    return page.evaluate(
        """async ([name, given]) => {
            const bests = await import(new URL("games/speed/bests.js", document.querySelector(
                "script[type=module]").src));
            return bests[name](...given);
        }""",
        [function, arguments],
    )


def test_an_arranged_win_has_figures_but_is_no_best(page, open_table):
    open_table("speed", setup={"hands": ["8H", "2D"], "centre": ["7D", "QC"]})
    expect_tops(page, "7D", "QC")
    page.keyboard.press("1")
    page.keyboard.press("Space")
    expect(figure(page, "Time").locator("dd")).to_have_text(re.compile(r"^0:\d\d\.\d$"))
    expect(figure(page, "Cards a minute").locator("dd")).to_have_text(re.compile(r"^[1-9]\d*$"))
    expect(figure(page, "Races won").locator("dd")).to_have_text("0")
    expect(figure(page, "best")).to_have_count(0)
    assert page.evaluate(f"localStorage.getItem('{KEY}')") is None


def test_a_dealt_win_is_a_new_best_and_counts_once(new_page, server):
    page = new_page(PHONE)
    # Even the slowest bot wins now and then, when the cards leave only it a play.
    for _ in range(8):
        visit(page, make_table(server.url, "speed", house={"reaction": 5000}))
        if "You ran out of cards" in play_to_end(page, "speed").inner_text():
            break
    for _ in range(2):
        expect(figure(page, "New best!")).to_contain_text("1 win against 5 s bots")
        time = figure(page, "Time").locator("dd").inner_text()
        expect(figure(page, "New best!")).to_contain_text(time)
        assert not scrolls(page)
        page.reload()


def test_only_a_quicker_win_against_the_same_bots_replaces_a_best(page):
    page.goto("./")
    for opponent, deal, milliseconds, best in (
        ("easy", "a", 50, ("a", 50, 1)),
        ("easy", "b", 60, ("a", 50, 2)),
        ("easy", "lost", None, ("a", 50, 2)),
        ("900", "c", 70, ("c", 70, 1)),
        ("easy", "d", 40, ("d", 40, 3)),
        ("900", "d", 40, ("d", 40, 3)),  # seen again after the slider was moved
    ):
        found = call(page, "bestAfter", opponent, deal, milliseconds)
        assert (found["deal"], found["milliseconds"], found["wins"]) == best


def test_spoilt_bests_start_afresh_and_a_later_versions_are_left_alone(page):
    page.goto("./")
    store = f"(text) => localStorage.setItem('{KEY}', text)"
    for text in ("{", "7", '{"version":1,"bests":{"easy":null},"counted":[null]}'):
        page.evaluate(store, text)
        assert call(page, "bestAfter", "easy", "a", 50)["wins"] == 1
    page.evaluate(store, '{"version":2}')
    assert call(page, "bestAfter", "easy", "a", 50) is None
    assert json.loads(page.evaluate(f"localStorage.getItem('{KEY}')")) == {"version": 2}


def test_bests_are_kept_only_against_bots_of_one_kind(page):
    page.goto("./")
    for rivals, reaction, opponent in (
        (["easy", "easy"], None, "easy"),
        (["easy", "normal"], None, None),
        (["easy", "normal"], 900, "900"),
        (["easy", None], 900, None),
    ):
        seats = [{"bot": level} for level in (None, *rivals)]
        info = {"seat": 0, "seats": seats, "house": {"reaction": reaction}}
        assert call(page, "opponentAt", info) == opponent


@pytest.mark.parametrize("moved", [False, True])
def test_the_slider_follows_the_level_until_it_is_moved(new_page, server, moved):
    page = new_page(PHONE)
    page.goto("./")
    page.locator("[data-game=speed]").get_by_role("button", name="Options").click()
    slider = page.get_by_role("slider", name="reaction time")
    expect(slider).to_have_attribute("aria-valuetext", "1.5 s")
    page.get_by_role("radio", name="Easy").check()
    expect(slider).to_have_value("2600")
    if moved:
        slider.press("ArrowLeft")
        assert_accessible(page)
    page.get_by_role("radio", name="Normal").check()
    expect(slider).to_have_value("2550" if moved else "1500")
    page.locator("dialog[open] footer button").click()
    page.locator(".screen[data-seq]").wait_for()
    assert house_at(server, page.url.split("/")[-1])["reaction"] == (2550 if moved else None)


def test_a_host_sets_the_reaction_time_and_gives_it_back_to_the_level(page, server, open_table):
    table = open_table("speed", names=("Ana",), start=False)
    button(page, "Change game or rules").click()
    slider = page.get_by_role("slider", name="reaction time")
    slider.fill("800")
    wait_until(lambda: house_at(server, table.code)["reaction"] == 800)
    button(page, "Done").click()
    expect(page.locator(".rules-in-force")).to_contain_text("0.8 s")
    button(page, "Change game or rules").click()
    button(page, "Match level").click()
    wait_until(lambda: house_at(server, table.code)["reaction"] is None)
    expect(slider).to_have_value("1500")
    page.get_by_role("radio", name="Sequence").check()
    expect(slider).to_be_hidden()


def test_alone_with_bots_the_game_waits_behind_the_rules(page, open_table):
    setup = {"hands": ["8H 4C", "9D 4D"], "centre": ["7D", "QC"]}
    open_table("speed", setup=setup, house={"reaction": 5000})
    expect_tops(page, "7D", "QC")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="Rules", exact=True).click()
    expect(page.locator(".screen")).to_contain_text("Paused")
    page.keyboard.press("Escape")
    expect_tops(page, "7D", "QC")
    page.keyboard.press("1")
    expect_tops(page, "9D", "QC")


SLOW_LINKS = """async (bot) => {
    const { slowLinks } = await importClient("table/slow-links.js");
    const { notices } = await importClient("table/notices.js");
    window.board = notices();
    const seats = [{ name: "Ann" }, { name: "Bo", bot }];
    window.links = slowLinks({ info: { seat: 0, seats } }, board);
}"""


@pytest.mark.parametrize(("bot", "told"), [(None, True), ("easy", False)])
def test_a_slow_link_is_mentioned_only_among_people_and_while_it_lasts(page, bot, told):
    page.clock.install(time=0)
    page.goto("./")
    page.locator(".tiles").wait_for()
    page.evaluate(SLOW_LINKS, bot)
    page.clock.pause_at(3600)
    for slow, lasts, shown in (
        ([0], 2000, False),
        ([], 2000, False),
        ([0], 3100, told),
        ([], 1, False),
    ):
        page.evaluate("(seats) => links.show(seats)", slow)
        page.clock.run_for(lasts)
        assert ("too slow" in page.evaluate("board.element.textContent")) == shown


def test_each_size_of_table_and_set_of_rules_has_its_own_best(page):
    page.goto("./")
    tables = [(2, False, False), (3, False, False), (2, True, False), (2, False, True)]
    contests = [
        call(page, "contestOf", "easy", players, {"doubles": doubles, "jokers": jokers})
        for players, doubles, jokers in tables
    ]
    assert (contests[0], len(set(contests))) == ("easy", len(tables))
