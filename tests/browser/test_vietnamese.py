"""Choosing a language, and Vietnamese on a small phone."""

import pytest
from playwright.sync_api import expect

from cardnight.core.cards import JOKER
from cardnight.core.phrases import catalogue, phrase
from cardnight.games import GAMES
from tests.browser.clipping import clipped_text
from tests.browser.lobbies import dealt, press
from tests.browser.pages.test_front import HEAVIEST_FIRST_PAGE
from tests.browser.players.thirteen import tap
from tests.browser.tables import make_table, play_to_end
from tests.browser.watching import PHONE

VI = catalogue("vi")
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"


@pytest.fixture
def page(new_page):
    return new_page(PHONE, locale="vi-VN")


def fits(page):
    assert clipped_text(page) == []


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize(
    ("wanted", "language"),
    [(["vi-VN"], "vi"), (["fr", "VI", "en"], "vi"), (["en-GB", "vi"], "en"), (["fr"], "en")],
)
def test_the_first_of_the_browsers_languages_on_offer_is_chosen(page, wanted, language):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {wanted} }})")
    page.goto("./")
    expect(page.locator("h1")).to_have_text(catalogue(language)["web.front.headline"])
    expect_language(page, language)


def test_a_choice_outranks_the_browser_and_is_remembered(page):
    page.goto("./")
    page.get_by_label("Ngôn ngữ").select_option(label="English")
    expect(page.locator("h1")).to_have_text("Pull up a chair.")
    later = page.context.new_page()
    later.goto("./")
    expect_language(later, "en")


@pytest.mark.parametrize("stores", [True, False])
def test_switching_at_a_table_keeps_the_seat_and_refusals_follow(new_page, server, stores):
    page = new_page(PHONE)
    if not stores:
        page.add_init_script(NO_STORAGE)
    setup = {"hands": ["3S 9H KD", "4S 5S"], "first": 0}
    table = make_table(server.url, "thirteen", setup=setup, start=False, names=())
    page.goto(table.url)
    press(page, "Sit down")
    page.get_by_role("button", name="Leave seat").wait_for()
    for path, body in (("seats", {"bot": "easy"}), ("start", {})):
        host = {"Authorization": f"Bearer {table.host_token}"}
        assert page.request.post(f"api/tables/{table.code}/{path}", data=body, headers=host).ok
    dealt(page)
    press(page, "Menu")
    press(page, "Your settings")
    page.get_by_role("combobox", name="Language").select_option(label="Tiếng Việt")
    expect_language(page, "vi")
    tap(page, "3S")
    tap(page, "9H")
    expect(page.get_by_text(VI["thirteen.refusal.two_cards.no_shape"]).first).to_be_visible()
    fits(page)


def test_a_server_that_does_not_answer_is_reported_in_vietnamese(new_page):
    page = new_page(PHONE, locale="vi-VN", expected_errors=["Failed to"])
    page.route("**/api/**", lambda route: route.abort())
    page.goto("./")
    expect(page.locator("h1")).to_have_text(VI["language.notice.title"])
    fits(page)


def test_what_the_server_names_in_english_is_translated_but_not_what_was_typed(page):
    page.goto("./")
    page.locator(".tiles").wait_for()
    for said, expected in (
        (phrase("core.refusal.card_not_held", card=JOKER), "lá Phăng teo."),
        (phrase("table.refusal.record_of_another_game", game="Thirteen"), "trò Tiến Lên."),
        (phrase("table.refusal.no_such_table", given="“Joker”"), "bàn “Joker”."),
        (phrase("replay.rate", rate=0.5), "0,5"),
    ):
        assert expected in page.evaluate(
            "async (said) => (await importClient('ui/phrases.js')).word(said)",
            {"key": said.key, "details": said.details},
        )


def test_the_front_page_is_light(page):
    page.goto("./", wait_until="networkidle")
    expect(page.locator(".tile")).to_have_count(len(GAMES))
    weight = page.evaluate(
        """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
            .reduce((sum, entry) => sum + entry.decodedBodySize, 0)"""
    )
    assert weight < HEAVIEST_FIRST_PAGE


def test_a_replay_names_bots_in_the_readers_language(page, open_table):
    table = open_table("thirteen", setup={"hands": ["9H", "4S 5S"], "first": 0})
    play_to_end(page, "thirteen")
    page.goto(f"replay/{table.code}")
    expect(page.locator(".screen").get_by_text("Máy 2").first).to_be_visible()
