import httpx
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.watching import PHONE


def scrolls_sideways(page):
    return page.evaluate(
        """() => [...document.querySelectorAll("html, .menu-body, .example, .judge-side button")]
            .some((box) => box.scrollWidth > box.clientWidth)"""
    )


def open_rules(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="Rules", exact=True).click()
    return page.locator(".rulebook")


def tap(page, cards):
    for card in cards.split():
        page.locator(f".judge-deck [data-card='{card}']").click()


def test_a_table_shows_only_its_own_rules(page, open_table):
    open_table("sequence", players=3, bots=None, rules={"jacks": False})
    book = open_rules(page)
    expect(book).to_contain_text("three teams")
    expect(book).to_contain_text("gets 6 cards")
    expect(book).not_to_contain_text("one-eyed")
    expect(book.get_by_role("img", name="One sequence: 5♠ at e1").locator(".chip")).to_have_count(3)
    assert_accessible(page)


def test_the_lobby_has_the_rules_too(page, open_table):
    open_table("speed", names=["Ann"], bots=None, start=False, rules={"jokers": True})
    expect(open_rules(page).get_by_role("heading", name="Jokers")).to_be_visible()


def test_the_rules_page_follows_its_options(new_page):
    page = new_page(PHONE)
    page.goto("rules/thirteen")
    example = "llowed: 9♠ 9♣ 9♦ 9♥ on 2♠ 2♥"
    expect(page.get_by_role("img", name=f"Not a{example}", exact=True)).to_be_visible()
    page.get_by_text("Players and options").click()
    page.get_by_role("group", name="Bombs").get_by_label("Southern").check()
    expect(page.get_by_role("img", name=f"A{example}", exact=True)).to_be_visible()
    assert not scrolls_sideways(page)
    assert_accessible(page)


def test_an_unknown_game_offers_the_others_in_vietnamese(new_page):
    page = new_page(PHONE, locale="vi-VN")
    page.goto("rules/poker")
    page.get_by_role("link", name="Sequence").click()
    expect(page.get_by_role("heading", name="Dãy năm")).to_be_visible()
    assert not scrolls_sideways(page)


def test_the_judge_rules_on_tapped_cards(new_page):
    page = new_page(PHONE)
    page.goto("judge")
    verdict = page.get_by_role("status")
    tap(page, "2S 2H")
    page.get_by_role("button", name="The play").click()
    tap(page, "9S 9C 9D 9H")
    expect(verdict).to_contain_text("would stand with “Bombs: Southern”")
    assert_accessible(page)

    page.get_by_text("House rules").click()
    page.get_by_label("Southern").check()
    expect(verdict).to_contain_text("It stands.")
    expect(verdict).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    assert not scrolls_sideways(page)

    page.get_by_role("switch", name="Already passed").check()
    expect(verdict).to_contain_text("four or more pairs")
    page.get_by_role("switch", name="Already passed").uncheck()
    page.get_by_role("button", name="Make it the pile").click()
    expect(page.get_by_role("textbox", name="The pile")).to_have_value("9♠ 9♣ 9♦ 9♥")


def test_the_judge_takes_typing_and_keys(page):
    page.goto("judge")
    verdict, play = page.get_by_role("status"), page.get_by_role("textbox", name="The play")
    page.get_by_role("textbox", name="The pile").fill("3s 3d")
    play.fill("<b>")
    expect(verdict).to_contain_text("“<b>” is not a card")
    play.fill("3♠")
    expect(verdict).to_contain_text("named twice")
    play.fill("three of hearts")
    for key in ("Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(verdict).to_contain_text("It stands. Pair of 3s")
    expect(play).to_have_value("3♥ 3♣")


def test_the_routes_refuse_what_no_page_would_ask(server):
    questions = [
        ("judge", {"game": "speed", "play": "3S"}, "no_judge"),
        ("judge", {"game": "thirteen", "play": "3S", "rules": {"bombs": []}}, "bad_option"),
        ("rulebook", {"game": "sequence", "players": 5}, "bad_player_count"),
    ]
    for route, body, code in questions:
        answer = httpx.post(f"{server.url.rstrip('/')}/api/{route}", json=body, trust_env=False)
        assert (answer.status_code, answer.json()["code"]) == (400, code)


def test_house_rules_outlast_a_reload_and_go_along_to_all_the_rules(page):
    page.goto("judge")
    southern = page.get_by_role("group", name="Bombs").get_by_label("Southern")
    southern.check()
    page.reload()
    expect(southern).to_be_checked()
    expect(page.locator("summary")).to_have_text("House rules · 1 changed")
    page.get_by_role("link", name="All the rules").click()
    expect(
        page.get_by_role("img", name="Allowed: 9♠ 9♣ 9♦ 9♥ on 2♠ 2♥", exact=True)
    ).to_be_visible()


def test_the_front_pages_options_are_kept_unless_no_longer_offered(page):
    kept = '{"version": 1, "choices": {"players": 99}}'
    page.goto("./")
    page.evaluate(f"localStorage.setItem('cardnight.choices.deal.speed', '{kept}')")
    for visit in range(2):
        page.reload()
        page.locator("[data-game=speed]").get_by_role("button", name="Options").click()
        expect(page.get_by_role("radio", name="2", exact=True)).to_be_checked()
        for role, name in (("radio", "Easy"), ("switch", "Jokers")):
            expect(page.get_by_role(role, name=name)).to_be_checked(checked=visit > 0)
            page.get_by_role(role, name=name).check()
        expect(page.get_by_role("slider")).to_have_value("2600")


def test_rules_without_a_game_offers_them(page):
    page.goto("rules")
    expect(page.get_by_role("link", name="Thirteen")).to_have_attribute("href", "rules/thirteen")
