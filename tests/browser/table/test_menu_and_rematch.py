"""The menu, reactions, rematches and the shared screen."""

import pytest
from playwright.sync_api import expect

from cardnight.games import GAMES
from tests.browser.axe import assert_accessible
from tests.browser.gatherings import (
    ONE_MOVE,
    SHORT_DEAL,
    badge,
    button,
    gatherings,
    open_menu,
    play,
)
from tests.browser.tables import end_screen, visit
from tests.browser.watching import PHONE, scrolls
from tests.server.running import running_server


@pytest.fixture(scope="module")
def server():
    with running_server(on_network="http://laptop.test:8013") as running:
        yield running


@pytest.fixture
def gather(server):
    with gatherings(server) as gather:
        yield gather


def test_the_host_minds_removes_and_levels_from_the_menu(page, gather):
    table = gather(setup=SHORT_DEAL)
    cy = table.connect(2)
    visit(page, table)
    bo = open_menu(page, "Players").get_by_role("listitem").nth(1)
    button(bo, "Let a bot play").click()
    expect(bo).to_contain_text("A bot is playing")
    assert_accessible(page)
    button(bo, "Remove").click()
    button(bo, "Remove for good?").click()
    bo.get_by_role("combobox").select_option("easy")
    cy.until(lambda: cy.table["seats"][1]["bot"] == "easy")


def test_the_history_follows_play_and_a_guest_can_leave(page, gather):
    table = gather(setup=SHORT_DEAL)
    ann = table.connect(0)
    visit(page, table, 1)
    sheet = open_menu(page, "Move history")
    ann.move("3S")
    expect(sheet.get_by_role("listitem").first).to_contain_text("3♠")
    button(sheet, "Back to the menu").click()
    expect(button(sheet, "Table settings")).to_have_count(0)
    assert_accessible(page)
    button(sheet, "Leave the table").click()
    button(sheet, "Give up my seat").click()
    expect(button(page, "Play now").first).to_be_visible()
    ann.until(lambda: ann.table["seats"][1]["bot"])


def test_a_reaction_shows_at_its_senders_badge(page, gather):
    table = gather(setup=SHORT_DEAL)
    bo = table.connect(1)
    visit(page, table)
    button(page, "React").click()
    button(page, "Well played!").click()
    assert bo.next("reaction", seat=0)["reaction"] == "clap"
    bo.ask("react", reaction="thanks")
    bubble = page.locator(".bubble", has_text="Thanks!").bounding_box()
    sender = badge(page, 1).bounding_box()
    assert bubble["x"] < sender["x"] + sender["width"] / 4 < bubble["x"] + bubble["width"]
    assert abs(bubble["y"] + bubble["height"] - sender["y"]) < sender["height"]


def test_a_rematch_waits_for_everyone_and_the_score_runs_to_its_target(page, gather):
    table = gather(setup=ONE_MOVE)
    ann, cy = table.connect(0), table.connect(2)
    ann.ask("house", house={"target": 5})
    visit(page, table, 1)
    ann.move("9H")
    ending = end_screen(page)
    expect(ending).to_contain_text("First to 5 wins the match.")
    expect(ending.locator(".total")).to_have_text(["4", "−2", "−2"])
    expect(button(page, "Change the table")).to_have_count(0)
    button(ending, "Play again").click()
    expect(ending).to_contain_text("Ready: Bo. Waiting for Ann and Cy.")
    assert_accessible(page)
    cy.ask("rematch")
    expect(ending).to_contain_text("Ready: Bo and Cy. Waiting for Ann.")
    ann.ask("rematch")
    ann.next("view", deal=2)
    ann.move("9H")
    expect(ending).to_contain_text("Ann wins the match!")
    expect(button(ending, "New match")).to_be_visible()
    button(ending, "See the table").click()
    expect(open_menu(page, "Score").locator(".total").first).to_have_text("8")


def test_the_host_changes_the_table_to_another_game(page, gather):
    table = gather(setup=ONE_MOVE, names=["Ann"])
    host = table.connect(0)
    visit(page, table)
    play(page, "9H")
    button(page, "Change the table").click()
    expect(page.locator(".lobby")).to_be_visible()
    expect(end_screen(page)).to_have_count(0)
    assert host.ask("configure", game="speed")["type"] == host.ask("start")["type"] == "accepted"
    expect(page.locator(".screen.speed[data-seq]")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_a_shared_screen_shows_the_way_in_beside_the_game(page, gather, game):
    table = gather(game, names=["Ann", "Bo"], players=2)
    visit(page, table, seat=None)
    join = page.get_by_role("complementary", name="Join this table")
    expect(join).to_contain_text(table.code)
    expect(join.get_by_role("img")).to_be_in_viewport(ratio=1)
    screen = page.locator(".screen").bounding_box()
    assert screen["x"] + screen["width"] <= join.bounding_box()["x"] + 0.5
    assert not scrolls(page)


def test_the_fullest_top_bar_fits_a_phone(new_page, gather):
    table, page = gather(setup=ONE_MOVE), new_page(PHONE)
    table.connect(0).move("9H")
    visit(page, table, seat=None)
    button(page, "See the table").click()
    for part in page.locator(".bar :is(h1, .bar-tags span, .button):visible").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert page.locator(".bar").evaluate("bar => bar.scrollHeight <= bar.clientHeight")
