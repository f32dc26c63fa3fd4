import pytest
from playwright.sync_api import expect

from cardnight.games import GAMES
from tests.browser.tables import play_now

HEAVIEST_FIRST_PAGE = 250_000


def open_options(page, game):
    page.goto("./")
    page.locator(f"[data-game={game}]").get_by_role("button", name="Options").click()
    return page.get_by_role("dialog")


def table_of(page):
    page.locator(".screen[data-seq]").wait_for()
    return page.request.get(f"api/tables/{page.url.rsplit('/', 1)[1]}").json()


def test_the_first_page_is_light_even_uncompressed(page):
    page.goto("./", wait_until="networkidle")
    expect(page.get_by_role("button", name="Play now")).to_have_count(len(GAMES))
    sizes = page.evaluate(
        """() => ["navigation", "resource"]
            .flatMap((type) => performance.getEntriesByType(type))
            .map((entry) => entry.decodedBodySize)"""
    )
    assert all(sizes)
    assert sum(sizes) < HEAVIEST_FIRST_PAGE


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.quick
def test_play_now_seats_you_against_normal_bots(page, game):
    play_now(page, game)
    table = table_of(page)
    bots = ["normal"] * (GAMES[game].default_players - 1)
    assert table["game"] == game
    assert [seat["bot"] for seat in table["seats"]] == [None, *bots]
    expect(page.get_by_text("Arranged cards")).to_have_count(0)


def test_the_form_sets_players_level_and_rules(page):
    form = open_options(page, "thirteen")
    form.get_by_role("group", name="Players").get_by_label("3").check()
    form.get_by_label("Easy").check()
    form.get_by_text("Each option").click()
    form.get_by_role("group", name="Bombs").get_by_label("Southern").check()
    form.get_by_role("switch", name="2s in runs").check()
    form.get_by_role("button", name="Deal").click()
    table = table_of(page)
    assert [seat["bot"] for seat in table["seats"]] == [None, "easy", "easy"]
    assert (table["rules"]["bombs"], table["rules"]["twos_in_runs"]) == ("southern", True)


def test_a_refusal_shows_in_the_form_and_the_choices_stay(new_page):
    page = new_page(expected_errors=["status of 4"])
    form = open_options(page, "sequence")
    form.get_by_label("Three teams").check()
    form.get_by_role("button", name="Deal").click()
    expect(form.get_by_role("alert")).to_contain_text("2 players don't make 3 equal teams")
    form.get_by_role("group", name="Players").get_by_label("6").check()
    form.get_by_role("button", name="Deal").click()
    table = table_of(page)
    assert (table["players"], table["rules"]["teams"]) == (6, 3)


def test_play_now_works_again_after_the_server_was_out_of_reach(new_page):
    page = new_page(expected_errors=["net::ERR_FAILED"])
    page.goto("./")
    tile = page.locator("[data-game=speed]")
    tile.wait_for()
    page.route("**", lambda route: route.abort())
    tile.get_by_role("button", name="Play now").click()
    expect(tile.get_by_role("alert")).to_contain_text("isn’t answering")
    page.unroute("**")
    tile.get_by_role("button", name="Play now").click()
    assert table_of(page)["game"] == "speed"


def test_a_page_that_cannot_start_says_so_and_tries_again(new_page):
    page = new_page(expected_errors=["net::ERR_FAILED", "Failed to fetch"])
    page.route("**/api/games", lambda route: route.abort(), times=1)
    page.goto("./")
    expect(page.get_by_role("heading")).to_have_text("Cardnight isn’t answering")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Play now")).to_have_count(len(GAMES))


def test_back_and_forward_move_between_the_games_and_your_seat(page):
    play_now(page, "sequence")
    page.go_back()
    expect(page.get_by_role("button", name="Play now")).to_have_count(len(GAMES))
    page.go_forward()
    page.locator(".screen[data-seq]").wait_for()
    expect(page.get_by_text("Watching", exact=True)).to_have_count(0)


def test_a_mistyped_address_says_so_and_leads_home(new_page):
    page = new_page(expected_errors=["status of 404"])
    page.goto("lern/speed")
    expect(page.get_by_role("heading")).to_have_text("There is no page at this address")
    page.get_by_role("link", name="All games").click()
    expect(page.locator(".tile")).to_have_count(3)
