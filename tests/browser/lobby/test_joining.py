"""Codes, links, claims and changes of device."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import launch
from tests.browser.lobbies import dealt, names, play_with_friends, press, sit_down, table_at
from tests.browser.tables import make_table, play_to_end, visit
from tests.browser.watching import PHONE, watched_page
from tests.server.running import QUICK, running_server

HANDS = {"hands": ["3S 4S", "5H 9D KC", "6H 7D"], "first": 0}


@pytest.fixture(scope="module")
def server():
    with running_server(timing=replace(QUICK, host_passes_after=0.2, mind_after=600)) as running:
        yield running


def join(page, typed):
    page.goto("./")
    page.get_by_label("Join with a code").fill(typed)
    page.keyboard.press("Enter")


def holds_second_hand(page):
    expect(page.get_by_role("button", name="9 of diamonds")).to_be_visible()


def test_a_code_works_however_it_is_typed(new_page, server):
    page = new_page(PHONE, expected_errors=["status of 404"])
    table = make_table(server.url, "speed", start=False)
    code = table.code.lower()
    for typed in (f" {code[:3]} {code[3:]} ", "-".join(code), f"Come and play: {table.url}/?x=1"):
        join(page, typed)
        expect(page.locator(".invite-code")).to_have_text(table.code)
        assert page.url == table.url
    page.goto(f"T/{code}")
    expect(page.locator(".invite-code")).to_have_text(table.code)
    read = "async (all) => all.map((await importClient('net/links.js')).readCode)"
    telex = ["k7ưq4c", "K7U\u031bQ4C", "Join me: http://a.example/T/k7%C6%AFq4c!", "Ừ2ỹỵỬ", "/t/7%"]
    assert page.evaluate(read, telex) == ["K7WQ4C", "K7WQ4C", "K7WQ4C", "WF2YXYJWR", "7"]
    for typed, cause in (("  ", "Type the code"), ("nosuch", "There is no table")):
        join(page, typed)
        expect(page.locator(".join").get_by_role("alert")).to_contain_text(cause)


def test_the_front_page_lists_unfinished_games_and_forgets_those_that_are_gone(new_page):
    page = new_page(PHONE, expected_errors=["status of 404"])
    play_with_friends(page, "thirteen")
    sit_down(page, "Ana")
    press(page, "Add bot to seat 2")
    expect(names(page).nth(1)).to_have_text("Bot 2")
    page.evaluate("localStorage.setItem('cardnight.token.CCCCCC', 'old')")
    page.goto("./")
    game = page.get_by_role("navigation", name="Unfinished games").get_by_role("link")
    expect(game).to_contain_text("With Bot 2")
    assert "CCCCCC" not in page.evaluate("Object.keys(localStorage).join()")
    assert_accessible(page)
    game.click()
    expect(page.get_by_role("button", name="Leave seat")).to_be_visible()


def test_when_the_host_closes_the_tab_someone_else_starts(page, new_page):
    host = new_page()
    link = play_with_friends(host, "speed")
    sit_down(host, "Ana")
    sit_down(page, "Bo", link)
    host.close()
    expect(page.locator(".place-tags")).to_have_text(["Away", "YouHost"])
    press(page, "Start")
    dealt(page)


def test_a_dead_phones_seat_is_taken_back_with_the_hosts_leave(page, new_page, open_table):
    table = open_table("thirteen", names=["Ana", "Bo"], setup=HANDS)
    phone, spare = new_page(PHONE), new_page(PHONE)
    visit(phone, table, seat=1)
    holds_second_hand(phone)
    phone.close()
    visit(spare, table, seat=None)

    press(spare, "Take a seat")
    spare.get_by_label("Your name").fill("Cy")
    assert_accessible(spare)
    press(spare, "Take over from Bot 3")
    expect(spare.get_by_text("Waiting for the host to let you in")).to_be_visible()
    expect(page.get_by_text("Cy asks to take over from Bot 3.")).to_be_visible()
    assert_accessible(page)
    press(page, "Decline")
    expect(spare.get_by_text("You didn’t get that seat.")).to_be_visible()

    press(spare, "Take a seat")
    spare.get_by_label("Your name").fill("Bo")
    press(spare, "Take seat 2: Bo is away")
    press(page, "Allow")
    holds_second_hand(spare)
    assert [seat["name"] for seat in table_at(page)["seats"]] == ["Ana", "Bo", None]


def test_a_private_link_moves_a_seat_and_leaves_the_address_bar(page, new_page, open_table):
    table = open_table("thirteen", names=["Ana", "Bo"], setup=HANDS, seat=1)
    press(page, "Menu")
    press(page, "Move to another device")
    expect(page.get_by_text("Keep it to yourself")).to_be_visible()
    assert table.tokens[1] not in page.content()
    press(page, "Show my private link")
    link = page.get_by_label("Private link to your seat").input_value()
    assert_accessible(page)

    other, asked = new_page(PHONE), []
    other.on("request", lambda request: asked.append(request.url.split("#")[0]))
    for address in (link, "about:blank", f"{table.url}#seat=worthless"):
        other.goto(address)
        if address != "about:blank":
            holds_second_hand(other)
            assert other.url == table.url
    assert table.tokens[1] not in " ".join(asked)


def test_all_works_over_plain_http_at_a_name_that_is_not_localhost(browser, named_server):
    url = named_server.url.replace("127.0.0.1", "cardnight.test")
    flags = ["--host-resolver-rules=MAP cardnight.test 127.0.0.1", "--no-proxy-server"]
    with launch(browser.browser_type, *flags) as mapped:
        page, faults = watched_page(mapped, url, PHONE)
        link = play_with_friends(page, "thirteen")
        assert link.startswith(url)
        assert not page.evaluate("navigator.clipboard ?? crypto.randomUUID ?? crypto.subtle")
        expect(page.get_by_text("cardnight --lan")).to_have_count(0)
        page.wait_for_function("() => document.querySelector('.invite-qr').naturalWidth > 0")
        press(page, "Copy")
        expect(page.get_by_text("Copied.")).to_be_visible()
        page.get_by_label("Your name").press("ControlOrMeta+V")
        expect(page.get_by_label("Your name")).to_have_value(link)
        sit_down(page, "Ana")
        press(page, "Fill with bots")
        expect(page.get_by_text("Everyone has a seat")).to_be_visible()
        press(page, "Start")
        play_to_end(page, "thirteen")
        assert faults == []
