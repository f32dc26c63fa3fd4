import pytest
from playwright.sync_api import expect

from cardnight.games import GAMES
from tests.browser.tables import end_screen, make_table, play_to_end, visit
from tests.browser.watching import PHONE, PHONE_SIDEWAYS

MARKUP = "<img src=x>{name}$&"
YOU_GO_OUT = {"hands": ["9H", "4S 5S"], "first": 0}


def test_an_unknown_table_says_so_and_leads_home(page):
    page.goto("t/NOSUCH")
    expect(page.get_by_role("heading")).to_have_text("There is no table here")
    page.get_by_role("link", name="All games").click()
    expect(page.get_by_role("button", name="Play now")).to_have_count(len(GAMES))


def test_the_lobby_follows_the_seats_and_gives_way_to_the_deal(page, open_table):
    table = open_table("sequence", names=[MARKUP], start=False)
    expect(page.get_by_text("Waiting for one more player")).to_be_visible()
    expect(page.locator(".lobby bdi")).to_have_text([MARKUP])

    host = {"Authorization": f"Bearer {table.host_token}"}
    page.request.post(f"api/tables/{table.code}/seats", data={"bot": "easy"}, headers=host)
    expect(page.locator(".lobby bdi")).to_have_text([MARKUP, "Bot 2"])
    page.request.post(f"api/tables/{table.code}/start", headers=host)
    expect(page.locator(".screen[data-seq]")).to_be_visible()
    expect(page.locator(".lobby")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_names_stay_text_at_every_table(page, open_table, game):
    open_table(game, players=2, names=["Ana", MARKUP])
    expect(page.locator(".seat-name", has_text=MARKUP).first).to_be_visible()
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_the_end_screen_tells_each_person_who_won_and_why(page, new_page, open_table):
    table = open_table("thirteen", names=[MARKUP], setup=YOU_GO_OUT)
    watcher = new_page()
    visit(watcher, table, seat=None)
    for note in ("Watching", "Arranged cards"):
        expect(watcher.get_by_role("banner").get_by_text(note)).to_be_visible()

    ending = play_to_end(page, "thirteen")
    expect(ending.get_by_role("heading", level=2)).to_have_text("You win!")
    expect(ending).to_contain_text("First to play every card.")
    expect(end_screen(watcher).get_by_role("heading", level=2)).to_have_text(f"{MARKUP} wins")
    expect(watcher.get_by_role("button", name="Play again")).to_have_count(0)

    ending.get_by_role("button", name="Play again").click()
    for each in (page, watcher):
        expect(each.locator(".screen[data-seq]:not([data-over])")).to_be_visible()
        expect(end_screen(each)).to_have_count(0)


@pytest.mark.parametrize("size", [PHONE, PHONE_SIDEWAYS])
def test_the_result_can_be_put_aside_and_outlasts_a_reload(new_page, server, size):
    page = new_page(size)
    visit(page, make_table(server.url, "thirteen", setup=YOU_GO_OUT))
    ending = play_to_end(page, "thirteen")
    expect(ending.get_by_role("heading", level=2)).to_be_focused()
    expect(ending.get_by_role("link", name="All games")).to_be_in_viewport(ratio=1)
    ending.get_by_role("button", name="See the table").click()
    expect(ending).to_have_count(0)
    page.get_by_role("button", name="Result").click()
    expect(ending).to_be_visible()
    page.reload()
    expect(ending.get_by_role("heading", level=2)).to_have_text("You win!")
