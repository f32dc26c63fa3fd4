"""Sorting, arranging and the automatic pass."""

import statistics

import pytest
from playwright.sync_api import expect

from tests.browser.players.thirteen import tap
from tests.browser.tables import make_table, visit
from tests.browser.watching import PHONE

# Drives the passer with frames, on a clock that only the test moves.
PASSER = """async () => {
    const { autoPass } = await importClient("games/thirteen/auto-pass.js");
    (await importClient("settings/settings.js")).changeSetting("auto_pass", true);
    window.sent = [];
    window.passer = autoPass({ play: (move) => sent.push(move) });
    window.show = (seq, ...legal) => passer.show({ seq, startsAt: 0, view: { legal } });
}"""


def expect_order(page, cards):
    page.wait_for_function(
        """(cards) => cards === [...document.querySelectorAll(".hand .card")]
            .map((card) => card.dataset.card).join(" ")""",
        arg=cards,
    )


def test_a_hand_is_sorted_and_arranged_and_stays_so(page, open_table):
    open_table("thirteen", bots=None, setup={"hands": ["3H 4S 9C KS 2D", "5S"], "first": 0})
    tap(page, "9C")
    page.get_by_role("button", name="Sort by suit").click()
    expect_order(page, "4S KS 2D 9C 3H")
    expect(page.locator(".play")).to_have_text("Single 9♣")
    page.reload()
    expect_order(page, "4S KS 2D 9C 3H")

    cards = page.locator(".hand button")
    cards.first.drag_to(cards.nth(2))
    expect_order(page, "KS 2D 4S 9C 3H")
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(0)
    cards.last.focus()
    for key in ("Shift+Home", "Shift+ArrowLeft", "Shift+ArrowRight"):
        page.keyboard.press(key)
    expect_order(page, "KS 3H 2D 4S 9C")
    expect(page.get_by_text("Moved the 3 of hearts to place 2 of 5.")).to_be_attached()
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
    expect_order(page, "KS 2D 4S 9C")
    page.reload()
    expect_order(page, "KS 2D 4S 9C")
    for name in ("Sort by suit", "Sort by rank"):
        page.get_by_role("button", name=name).click()
    expect_order(page, "4S 9C KS 2D")


def test_a_finger_drags_a_card_to_the_other_row(new_page, server):
    page = new_page(PHONE, has_touch=True)
    setup = {"hands": ["3S 4S 5S 6S 7S 8S 9S TS", "3H"], "first": 0}
    visit(page, make_table(server.url, "thirteen", bots=None, setup=setup))
    start, end = (page.locator(".hand button").nth(n).bounding_box() for n in (0, 7))
    finger = page.context.new_cdp_session(page)
    for kind, box in (("touchStart", start), ("touchMove", end), ("touchEnd", None)):
        points = [{"x": box["x"] + 20, "y": box["y"] + 20}] if box else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_order(page, "4S 5S 6S 7S 8S 9S TS 3S")


def test_it_passes_for_a_player_who_asked(page, open_table):
    page.add_init_script(
        """localStorage.setItem("cardnight.settings", '{"auto_pass": true}');
        localStorage.setItem("cardnight.thirteen_pass_times", "[50, 60, 70]");"""
    )
    open_table("thirteen", setup={"hands": ["3S 4S", "2S 2H KD"], "first": 0})
    tap(page, "3S")
    page.locator(".play").click()
    expect(page.locator(".screen")).to_have_attribute("data-over", "")


@pytest.fixture
def passer(page):
    page.clock.install(time=0)
    page.goto("./")
    page.evaluate(PASSER)
    page.clock.pause_at(3600)

    def after(script, milliseconds):
        page.evaluate(f"() => {{ {script} }}")
        page.clock.run_for(milliseconds)
        return page.evaluate("sent.splice(0)")

    return after


def test_it_passes_once_and_never_with_a_choice_or_for_a_stale_frame(passer):
    assert passer("show(1, 'pass')", 700) == []
    assert passer("show(1, 'pass')", 20_000) == ["pass"]
    assert passer("show(1, 'pass')", 20_000) == []
    assert passer("show(2, '3S', 'pass')", 20_000) == []
    assert passer("show(3, 'pass'); show(4)", 20_000) == []
    assert passer("show(5, 'pass'); passer.stop()", 20_000) == []
    assert passer("show(6, 'pass'); passer.notePassByHand()", 20_000) == []
    assert passer("show(7, 'pass'); localStorage.clear(); show(7, 'pass')", 20_000) == []


def test_it_takes_as_long_as_the_players_own_passes(passer):
    for seq in range(3):
        passer(f"show({seq}, '3S', 'pass')", 9000)
        passer("passer.notePassByHand()", 1)
    assert passer("show(9, 'pass')", 7100) == []
    assert passer("", 4200) == ["pass"]


def test_until_then_its_waits_are_spread_widely(page):
    page.goto("./")
    waits = page.evaluate(
        """async () => {
            const { passDelay } = await importClient("games/thirteen/auto-pass.js");
            let seed = 1;
            const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
            return Array.from({ length: 500 }, () => passDelay([], random));
        }"""
    )
    assert 700 < min(waits) < 1000 < 2000 < statistics.median(waits) < 2400 < 5000 < max(waits)


def test_take_back_goes_past_a_pass_that_was_made_for_the_player(page, open_table):
    page.add_init_script(
        """localStorage.setItem("cardnight.settings", '{"auto_pass": true}');
        localStorage.setItem("cardnight.thirteen_pass_times", "[50, 60, 70]");"""
    )
    open_table("thirteen", setup={"hands": ["3S 3H KD", "4C 4D 7H 9S JC"], "first": 0})
    for card in ("3S", "3H"):
        tap(page, card)
    page.locator(".play").click()
    expect(page.locator(".screen")).to_have_attribute("data-seq", "4")
    page.keyboard.press("u")
    expect_order(page, "3S 3H KD")
