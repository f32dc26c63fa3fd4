"""Choosing rules by their name, and taking them to another table."""

from playwright.sync_api import expect

from tests.browser.gatherings import button, play
from tests.browser.tables import end_screen, make_table, visit


def table_at(page):
    page.wait_for_url("**/t/*")
    return page.request.get(f"api/tables/{page.url.rsplit('/', 1)[1]}").json()


def press_on_tile(page, name):
    page.goto("./")
    page.locator("[data-game=thirteen] .tile-actions button").nth(name).click()


PLAY_NOW, WITH_FRIENDS, OPTIONS = range(3)


def test_vietnamese_starts_southern_and_then_the_last_choice_stands(new_page):
    page = new_page(locale="vi-VN")
    press_on_tile(page, PLAY_NOW)
    table = table_at(page)
    assert (table["rules"]["scoring"], table["rules"]["play_out"]) == ("southern", True)
    assert table["house"]["winner_leads"]

    press_on_tile(page, OPTIONS)
    expect(page.locator("dialog[open] .presets label").first).to_have_text(
        "Miền Nam: nhất nhì ba bét"
    )
    page.get_by_label("Miền Nam: đếm lá").check()
    press_on_tile(page, WITH_FRIENDS)
    assert table_at(page)["rules"]["penalty"] == 2
    expect(page.locator(".rules-in-force")).to_contain_text("Miền Nam: đếm lá")

    button(page, "Đổi trò hoặc luật").click()
    targets = page.get_by_role("group", name="Điểm thắng trận").locator("label")
    expect(targets.last).to_have_text("300")
    page.locator(".presets").get_by_label("Cổ điển").check()
    expect(targets.last).to_have_text("200")
    press_on_tile(page, PLAY_NOW)
    assert table_at(page)["rules"]["scoring"] != "southern"


def test_a_match_of_two_deals_has_a_sheet_and_its_settings_are_copied(page, server):
    setup, house = {"hands": ["9H", "4S 5S"], "first": 0}, {"deals": 2, "turn_clock": 120}
    wanted = {"setup": setup, "house": house, "rules": {"twos_in_runs": True}}
    visit(page, make_table(server.url, "thirteen", names=["Ann"], **wanted))
    play(page, "9H")
    expect(end_screen(page)).to_contain_text("One last deal decides the match.")
    button(end_screen(page), "Play again").press("Enter")
    expect(end_screen(page)).to_be_hidden()
    play(page, "9H")
    expect(end_screen(page)).to_contain_text("You win the match!")
    cells = end_screen(page).locator(".score-sheet td")
    expect(cells).to_have_text(["+2", "−2", "+2", "−2", "4", "−4"])

    old = table_at(page)
    page.keyboard.press("Escape")
    for name in ("Menu", "Copy to a new table", "Open the new table"):
        button(page, name).press("Enter")
    button(page, "Change game or rules").wait_for()
    new = table_at(page)
    assert new["code"] != old["code"]
    assert all(new[field] == old[field] for field in ("game", "players", "rules", "house"))
