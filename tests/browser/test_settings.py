"""Settings, and the alerts for a turn."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.gatherings import open_menu
from tests.browser.players.thirteen import tap
from tests.browser.tables import make_table, visit
from tests.browser.watching import PHONE, PHONE_SIDEWAYS, scrolls

NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('No') } })"
COUNT_ALERTS = """window.notes = window.buzzes = 0;
    navigator.vibrate = () => buzzes++;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) };"""


def open_settings(page):
    if page.locator(".screen").count():
        open_menu(page, "Your settings")
    else:
        page.get_by_role("button", name="Settings").click()
    return page.get_by_role("dialog", name="Settings")


def switch(page, *names):
    dialog = open_settings(page)
    for name in names:
        dialog.get_by_role("switch", name=name).click()
    dialog.get_by_role("button", name="Done").click()


def test_the_front_page_and_its_dialogs_are_accessible(new_page):
    page = new_page(PHONE)
    page.goto("./")
    page.locator("[data-game=thirteen]").wait_for()
    assert_accessible(page)
    page.locator("[data-game=thirteen]").get_by_role("button", name="Options").click()
    assert_accessible(page)
    page.keyboard.press("Escape")
    open_settings(page).wait_for()
    assert_accessible(page)


def test_axe_notices_a_fault_of_one_theme(page):
    page.goto("./")
    page.locator(".tile h2").first.evaluate("title => title.style.color = '#222'")
    with pytest.raises(AssertionError, match=r"^dark: color-contrast"):
        assert_accessible(page)


def test_the_theme_is_back_before_any_module_has_run(page):
    page.goto("./")
    open_settings(page).get_by_role("radio", name="Dark").check()
    page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize(
    "storage",
    [NO_STORAGE]
    + [f"localStorage['cardnight.settings'] = '{text}'" for text in ("{", '{"theme": 7}')],
    ids=["blocked", "unreadable", "unknown"],
)
def test_settings_work_whatever_the_storage(page, storage):
    page.add_init_script(storage)
    page.goto("./")
    dialog = open_settings(page)
    expect(dialog.get_by_role("radio", name="Device")).to_be_checked()
    dialog.get_by_role("radio", name="Dark").check()
    dialog.get_by_role("button", name="Done").click()
    expect(open_settings(page).get_by_role("radio", name="Dark")).to_be_checked()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_deck_the_side_and_the_motion_change_at_the_table(new_page, server):
    page = new_page(PHONE_SIDEWAYS, reduced_motion="no-preference")
    visit(page, make_table(server.url, "sequence", bots=None))

    def looks():
        colours = page.locator(".space:not([data-corner]) .rank-stroke").evaluate_all(
            "all => all.map((stroke) => getComputedStyle(stroke).stroke)"
        )
        hand, board = (page.locator(part).bounding_box()["x"] for part in (".hand", ".board"))
        still = page.evaluate("importClient('ui/motion.js').then(m => m.motionIsReduced())")
        return len(set(colours)), hand < board, still

    assert looks() == (2, False, False)
    switch(page, "Four-colour deck", "Left-handed layout", "Reduce motion")
    assert looks() == (4, True, True)
    expect(page.locator(".space").first).to_have_css("transition-duration", "0s")
    assert not scrolls(page)


@pytest.mark.parametrize("muted", [False, True])
def test_a_turn_is_told_by_title_sound_and_buzz(page, open_table, muted):
    page.add_init_script(COUNT_ALERTS)
    open_table("thirteen", setup={"hands": ["3S 4S", "2S 2H KD"], "first": 0})
    expect(page).to_have_title(re.compile("^Your turn! Thirteen"))
    if muted:
        switch(page, "Sound and vibration")
    page.evaluate("notes = buzzes = 0")
    tap(page, "3S")
    page.locator(".play").click()
    expect(page.locator(".status")).to_contain_text("you can only pass")
    assert page.evaluate("[notes > 0, buzzes]") == [not muted, 0 if muted else 1]
    assert page.title().count("Your turn") == 1


def test_a_crowded_phone_names_the_partners_and_who_is_to_play(new_page, server):
    page = new_page(PHONE)
    names = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")
    setup = {"hands": ["2S", "3S", "4S", "5S", "6S", "7S"], "first": 3}
    visit(page, make_table(server.url, "sequence", names=names, setup=setup))
    expect(page.get_by_text("Your partners: Cy and Ed")).to_be_in_viewport(ratio=1)
    expect(page.locator(".status")).to_contain_text("Di to play")
    assert "Your turn" not in page.title()
