from playwright.sync_api import expect

import cardnight
from cardnight.games import GAMES
from tests.browser.axe import assert_accessible
from tests.browser.lobbies import choose, dealt, names, play_with_friends, press, sit_down, table_at
from tests.browser.watching import PHONE
from tests.server.clients import http
from tests.server.running import wait_until

FREE = "Free seat"


def seat_guest(link, name):
    answer = http.post(f"{link.replace('/t/', '/api/tables/')}/seats", json={"name": name})
    assert answer.status_code == 201


def test_a_guest_sits_refreshes_renames_and_leaves(page, new_page):
    link = play_with_friends(page, "thirteen")
    expect(page.get_by_text("cardnight --lan")).to_be_visible()
    sit_down(page, "Ana")
    guest = new_page(PHONE)
    sit_down(guest, "Bo", link)
    for each in (page, guest):
        each.reload()
        expect(each.get_by_role("button", name="Leave seat")).to_be_visible()
    expect(guest.locator(".place-tags")).to_have_text(["Host", "You", "", ""])
    expect(guest.get_by_role("button", name="Start")).to_have_count(0)

    press(guest, "Change name")
    guest.keyboard.type("Bo")
    seat_guest(link, "Cy")
    expect(guest.locator(".place").nth(2)).to_contain_text("Away")
    guest.keyboard.type("b\n")
    expect(names(page)).to_have_text(["Ana", "Bob", "Cy", FREE])
    assert_accessible(guest)
    press(guest, "Leave seat")
    expect(names(page)).to_have_text(["Ana", FREE, "Cy", FREE])
    guest.reload()
    expect(guest.get_by_label("Your name")).to_have_value("Bob")

    press(page, "Leave seat")
    expect(page.get_by_role("button", name="Use this screen as the table")).to_be_visible()


def test_the_host_arranges_seats_and_teams_by_tap_and_by_keyboard(page):
    link = play_with_friends(page, "sequence")
    sit_down(page, "Ana")
    choose(page, "Players", 4)
    expect(names(page)).to_have_count(4)
    seat_guest(link, "Bo")
    press(page, "Move Bo from seat 2")
    page.locator(".place").nth(2).click()
    expect(names(page)).to_have_text(["Ana", FREE, "Bo", FREE])
    expect(page.locator(".place-tags :first-child")).to_have_text(["Blue", "Green"] * 2)

    page.get_by_role("button", name="Move Ana from seat 1", exact=True).focus()
    for key in ("Enter", "Escape", "Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(names(page)).to_have_text(["Bo", FREE, "Ana", FREE])
    press(page, "Add bot to seat 4")
    page.get_by_label("Level of the bot in seat 4").select_option("Easy")
    press(page, "Remove Bo from seat 1")
    press(page, "Start")
    expect(page.get_by_text("2 seats are still free")).to_be_visible()
    assert_accessible(page)
    press(page, "Fill with bots")
    expect(page.get_by_role("button", name="Start")).to_be_focused()
    page.keyboard.press("Enter")
    dealt(page)
    assert [seat["bot"] for seat in table_at(page)["seats"]] == ["normal", "normal", None, "easy"]


def test_the_lobby_shows_the_teams_that_the_deal_will_give(page):
    tables = [
        {"players": players, "rules": {"teams": teams}}
        for players in GAMES["sequence"].player_counts
        for teams in (None, 2, 3)
        if not teams or players % teams == 0
    ]
    page.goto("./")
    page.locator(".tiles").wait_for()
    shown = page.evaluate(
        """async (tables) => {
            const { teamOf } = await importClient("games/sequence/screen.js");
            return tables.map((info) => Array.from(
                { length: info.players }, (_, seat) => teamOf(info, seat).name.toLowerCase()));
        }""",
        tables,
    )
    games = [cardnight.new_game("sequence", each["players"], **each["rules"]) for each in tables]
    assert shown == [list(game.view(0).teams) for game in games]


def test_the_host_changes_game_and_rules_and_guests_read_them(page, new_page):
    guest = new_page()
    guest.goto(play_with_friends(page, "speed"))
    press(page, "Change game or rules")
    clock, leads = page.get_by_role("group", name="Turn clock"), page.get_by_label("Winner leads")
    expect(clock).to_be_hidden()
    expect(leads).to_be_hidden()

    choose(page, "Game", "Sequence")
    page.get_by_label("Three teams").click()
    expect(page.get_by_text("2 players don't make 3 equal teams")).to_be_visible()
    expect(page.get_by_role("group", name="Teams").get_by_label("As usual")).to_be_checked()

    choose(page, "Game", "Thirteen")
    page.locator(".live-fields summary").click()
    choose(page, "Bombs", "Southern")
    choose(page, "Turn clock", "30 s")
    choose(page, "Target score", 10)
    leads.check()
    for rule in ("BombsSouthern", "Turn clock30 s", "Target score10", "Winner leadsOn"):
        expect(guest.locator(".rules-in-force")).to_contain_text(rule)
    house = {"turn_clock": 30, "target": 10, "winner_leads": True, "reaction": None}
    house |= {"hints": False, "deals": None, "minutes": None}
    assert table_at(page)["house"] == house
    assert_accessible(page)


def test_names_are_shown_as_typed_or_refused_with_the_cause(new_page):
    page = new_page(PHONE, expected_errors=["status of 4"])
    link = play_with_friends(page, "sequence")
    choose(page, "Players", 8)
    for name, cause in (("\x1b[31mred", "control characters"), ("x" * 25, "at most 24")):
        page.get_by_label("Your name").fill(name)
        press(page, "Sit down")
        expect(page.locator(".you").get_by_role("alert")).to_contain_text(cause)
        expect(page.get_by_label("Your name")).to_have_value(name)

    typed = ["<b>x</b>", "=1+1", "[bold]", "Nguyễn", "👩‍👩‍👧", "Sam", "Sam", "W" * 24]
    shown = [*typed[:5], "Sam (6)", "Sam (7)", typed[7]]
    sit_down(page, typed[0])
    wait_until(lambda: table_at(page)["players"] == len(typed))
    for name in typed[1:]:
        seat_guest(link, name)
    expect(names(page)).to_have_text(shown)
    assert page.locator(".lobby-scroll").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    expect(page.locator("b")).to_have_count(0)
    press(page, "Start")
    dealt(page)
    assert sorted(page.locator(".screen .seat-name").all_text_contents()) == sorted(shown)
    expect(page.locator("b")).to_have_count(0)
