"""Old browsers, screens that would sleep, and connections that come and go."""

import pytest
from playwright.sync_api import expect

from cardnight.core.phrases import catalogue
from tests.browser.lobbies import press
from tests.browser.players.pressing import settled
from tests.browser.players.thirteen import CORNER

OFFLINE = ["ERR_INTERNET_DISCONNECTED"]
UNREACHABLE = catalogue("en")["web.trouble.unreachable"]
COUNT_WAKE_LOCKS = """
    window.locks = 0;
    WakeLock.prototype.request = async () => (locks++, { release: async () => locks-- });
"""


@pytest.mark.parametrize(
    ("lack", "locale", "language"),
    [
        ("delete AbortSignal.timeout", "en-GB", "en"),
        ("delete Intl.Segmenter", "vi-VN", "vi"),
        ("CSS.supports = (feature) => feature !== 'selector(&)'", "fr-FR", "en"),
        ("delete Array.prototype.toSorted; localStorage['cardnight.language'] = 'vi'", "en", "vi"),
    ],
)
def test_an_old_browser_is_told_so_in_its_language(new_page, lack, locale, language):
    page, words = new_page(locale=locale), catalogue(language)
    page.add_init_script(lack)
    page.goto("./", wait_until="networkidle")
    expect(page.get_by_role("heading")).to_have_text(words["language.notice.too_old"])
    expect(page.get_by_role("main")).to_contain_text(words["language.notice.needs"])
    expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize(("seat", "locks"), [(None, 1), (0, 0)])
def test_a_screen_that_is_the_table_stays_awake(page, open_table, seat, locks):
    page.add_init_script(COUNT_WAKE_LOCKS)
    open_table("sequence", bots=None, seat=seat)
    assert page.evaluate("locks") == locks
    for hidden, held in ((True, 0), (False, locks)):
        page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        assert page.evaluate("locks") == held


def test_settings_open_offline(page):
    page.goto("./", wait_until="networkidle")
    page.context.set_offline(True)
    press(page, "Settings")
    expect(page.locator("dialog.settings")).to_be_visible()


def test_a_dialog_that_could_not_be_fetched_opens_after_reconnecting(new_page):
    page = new_page(expected_errors=OFFLINE)
    page.goto("./", wait_until="networkidle")
    tile, dialog = page.locator("[data-game=speed]"), page.locator("dialog[open]")
    page.context.set_offline(True)
    press(tile, "On this device")
    expect(tile).to_contain_text(UNREACHABLE)
    page.context.set_offline(False)
    press(tile, "On this device")
    expect(dialog).to_be_visible()


def test_a_browser_that_will_not_ask_again_for_a_module_is_reloaded(page):
    page.goto("./", wait_until="networkidle")
    with page.expect_event("load"):
        page.evaluate(
            """async () => {
                const { importOrReload } = await importClient("net/modules.js");
                importOrReload(Promise.reject(new TypeError())).catch(() => {});
            }"""
        )
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"


def test_a_card_chosen_offline_in_a_lesson_is_played_after_reconnecting(new_page):
    page = new_page(expected_errors=OFFLINE)
    page.goto("learn/thirteen", wait_until="networkidle")
    page.locator(".lesson-show").click()
    settled(page)
    page.context.set_offline(True)
    page.locator(".card-button[data-pointed]").click(position=CORNER)
    expect(page.locator(".controls .play")).to_have_text(UNREACHABLE)
    page.context.set_offline(False)
    page.locator(".controls .play").click()
    expect(page.locator(".screen")).not_to_have_attribute("data-seq", "0")
