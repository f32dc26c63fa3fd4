"""A press lands only on what the player could have seen."""

import pytest
from playwright.sync_api import expect

from tests.browser.lobbies import play_with_friends, press, sit_down, table_at
from tests.browser.tables import end_screen
from tests.browser.watching import PHONE

SPEED = {"centre": ["7D", "QC"], "draw": ["", ""], "side": ["4D", "4C"]}


@pytest.fixture
def page(new_page):
    """Its clock can be stopped, so that a busy machine does not stretch a double tap."""
    page = new_page(PHONE, has_touch=True)
    page.clock.install()
    return page


def button(page, name):
    return page.get_by_role("button", name=name).first


def stop_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, control, appears, gap=350):
    """Returns the names of the controls that the second tap pressed."""
    control.scroll_into_view_if_needed()
    stop_clock(page)
    place = middle_of(control)
    page.touchscreen.tap(*place)
    expect(appears).to_be_visible()
    page.clock.run_for(gap)
    page.evaluate(
        """() => {
            window.pressed = [];
            document.addEventListener("click", ({ target }) => {
                const control = target.closest("a, button, select, dialog");
                if (control) pressed.push(control.ariaLabel ?? control.textContent);
            }, true);
        }"""
    )
    page.touchscreen.tap(*place)
    page.clock.resume()
    return page.evaluate("pressed")


@pytest.mark.parametrize("gap", [120, 350])
def test_in_the_lobby(page, gap):
    play_with_friends(page, "thirteen")
    page.get_by_label("Your name").fill("Ana")
    for name, appears in (
        ("Sit down", button(page, "Leave seat")),
        ("Add bot", page.locator(".place select:visible")),
        ("Fill with bots", page.get_by_text("Everyone has a seat")),
    ):
        assert double_tap(page, button(page, name), appears, gap) == [], name
    table = table_at(page)
    assert (table["phase"], all(table["seats"])) == ("lobby", True)


def test_a_lesson_moves_on_by_one_step(page):
    page.goto("learn/speed")
    count = page.locator(".lesson-count")
    assert double_tap(page, page.locator(".lesson-forward"), count.filter(has_text="2 of")) == []
    expect(count).to_contain_text("2 of")


def test_play_again_raises_no_card(page, open_table):
    open_table("thirteen", players=2, setup={"hands": ["5S", "3S 4S"], "first": 0})
    page.locator(".hand button").click()
    page.locator(".play[data-state=ready]").click()
    again = end_screen(page).locator(".button.primary")
    again.click(trial=True)
    assert double_tap(page, again, page.locator(".hand button").first) == []
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(0)


def test_a_menu_is_not_closed_by_the_tap_that_opened_it(page, open_table):
    open_table("thirteen")
    assert double_tap(page, button(page, "Menu"), page.locator("dialog.menu")) == []
    expect(page.locator("dialog.menu")).to_be_visible()


def test_what_was_already_there_can_be_pressed_at_any_speed(page, open_table):
    open_table("thirteen", bots=None, setup={"hands": ["5S 9D KH", "3S 4S"], "first": 0})
    card = page.locator(".hand button").last
    assert len(double_tap(page, card, page.locator(".hand [aria-pressed=true]"), gap=0)) == 1


def test_speeds_end_screen_waits_and_then_ignores_a_tap_meant_for_a_card(page, open_table):
    open_table("speed", bots=None, setup={"hands": ["8S", "2H 2S"], **SPEED})
    page.locator(".speed-hand [data-playable]").click()
    call = page.locator("[data-call=speed].primary")
    call.wait_for()
    stop_clock(page)
    page.touchscreen.tap(*middle_of(call))
    expect(page.locator(".screen[data-over]")).to_be_visible()
    waited = 0
    while not end_screen(page).count():
        assert (waited := waited + 100) < 5000
        page.clock.run_for(100)
    assert waited > 500
    page.touchscreen.tap(*middle_of(end_screen(page).get_by_role("link", name="All games")))
    page.clock.resume()
    press(page, "See the table")
    assert "/t/" in page.url


@pytest.mark.parametrize("opened_by", ["click", "key"])
def test_space_flips_after_speeds_menu_has_closed(page, open_table, opened_by):
    open_table("speed", bots=None, setup={"hands": ["2D", "2H"], **SPEED})
    page.locator("[data-call=flip].primary").wait_for()
    menu = button(page, "Menu")
    menu.click() if opened_by == "click" else menu.press("Space")
    expect(page.locator("dialog.menu")).to_be_visible()
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator(".screen")).not_to_have_attribute("data-seq", "0")
    expect(page.locator("dialog.menu")).to_be_hidden()


def test_space_pauses_a_watched_round_after_another_was_asked_for(page):
    page.goto("watch/thirteen")
    press(page, "Another round")
    expect(button(page, "Another round")).not_to_have_attribute("aria-busy", "true")
    expect(button(page, "Pause")).to_be_visible()
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_press_outside_closes_a_dialog_and_one_on_its_margin_does_not(new_page):
    page = new_page()
    page.goto("./")
    press(page, "Settings")
    dialog = page.locator("dialog.settings")
    dialog.click(position={"x": 4, "y": 40})
    expect(dialog).to_be_visible()
    page.mouse.click(2, 2)
    expect(dialog).to_have_count(0)


def test_the_only_seat_can_still_be_left_on_purpose(page):
    play_with_friends(page, "thirteen")
    sit_down(page, "Ana")
    press(page, "Leave seat")
    expect(button(page, "Sit down")).to_be_visible()
