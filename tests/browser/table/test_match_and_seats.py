"""The evening's score and seats, as players see them."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.gatherings import ONE_MOVE, SHORT_DEAL, button, gatherings, open_menu, play
from tests.browser.lobbies import choose, dealt, play_with_friends, press, sit_down
from tests.browser.tables import end_screen, visit
from tests.browser.watching import PHONE
from tests.server.running import QUICK, running_server


@pytest.fixture(scope="module")
def server():
    timing = replace(QUICK, host_passes_after=0.2, mind_after=600, clock_scale=0.2)
    with running_server(timing=timing) as running:
        yield running


@pytest.fixture
def gather(server):
    with gatherings(server) as gather:
        yield gather


def says(page, text):
    expect(page.get_by_text(text)).to_be_visible()


def test_the_lobby_keeps_the_score_until_the_host_resets_it(new_page, gather):
    table, page = gather(setup=ONE_MOVE, names=["Ann"]), new_page(PHONE)
    visit(page, table)
    play(page, "9H")
    press(page, "Change the table")
    says(page, "Score: 4")
    press(page, "Change game or rules")
    choose(page, "Game", "Sequence")
    expect(page.get_by_text("Score: 4")).to_have_count(0)
    page.get_by_role("group", name="Game").get_by_label("Thirteen").check()
    says(page, "Score: 4")
    press(page, "Remove Bot 2 from seat 2")
    expect(page.locator(".place[data-free]")).to_contain_text("Score: −2")
    assert_accessible(page)
    press(page, "Reset scores")
    press(page, "Set every score to 0?")
    expect(page.get_by_text("Score: 4")).to_have_count(0)
    press(page, "Leave seat")
    expect(button(page, "Sit down")).to_be_visible()
    expect(page.locator(".bar-notice")).to_be_empty()


def test_a_result_belongs_to_those_who_played(page, gather):
    table = gather(setup=ONE_MOVE)
    ann, bo = table.connect(0), table.connect(1)
    ann.ask("house", house={"target": 3})
    ann.move("9H")
    ann.ask("leave")
    visit(page, table, seat=None)
    expect(end_screen(page).get_by_role("heading", level=2)).to_contain_text("Ann")
    press(page, "See the table")
    press(page, "Take a seat")
    page.get_by_label("Your name").fill("Di")
    press(page, "Take over from Bot 1")
    bo.ask("admit", claim=bo.until(lambda: bo.table["claims"]).table["claims"][0]["id"])
    expect(button(page, "New match")).to_be_visible()
    expect(end_screen(page)).to_contain_text("Ann wins the match!")
    expect(end_screen(page)).not_to_contain_text("You")


def test_a_tv_stays_the_table_when_another_window_sits_down(page):
    link = play_with_friends(page, "sequence")
    press(page, "Use this screen as the table")
    window = page.context.new_page()
    window.goto(link)
    window.locator(".you-links button:visible").click()
    sit_down(window, "Ana")
    press(window, "Fill with bots")
    press(window, "Start")
    expect(window.get_by_role("button", name=" of ").first).to_be_visible()
    for _ in ("as it is", "reloaded"):
        dealt(page)
        says(page, "Watching")
        page.reload()


def test_a_host_with_no_seat_sits_down_during_play(page, gather):
    table = gather(setup=SHORT_DEAL, names=["Ann"])
    page.add_init_script(
        f"localStorage.setItem('cardnight.host.{table.code}', '{table.host_token}')"
    )
    visit(page, table, seat=None)
    press(page, "Take a seat")
    press(page, "Take over from Bot 2")
    expect(page.get_by_role("button", name="6 of diamonds")).to_be_visible()


def test_the_chooser_stays_current_and_a_request_can_be_cancelled_or_lapse(page, gather):
    table = gather(setup=SHORT_DEAL, names=["Ann"])
    phone = table.connect(0)
    visit(page, table, seat=None)
    press(page, "Take a seat")
    phone.close()
    press(page, "Take seat 1: Ann is away")
    says(page, "No host is here to let you in.")
    press(page, "Cancel")
    expect(page.locator(".claiming")).to_have_text("Take a seat", use_inner_text=True)

    press(page, "Take a seat")
    press(page, "Take seat 1: Ann is away")
    says(page, "No host is here to let you in.")
    # After a restart, the table knows a request's token no better than this one.
    page.evaluate("code => localStorage.setItem(`cardnight.token.${code}`, 'lost')", table.code)
    page.reload()
    says(page, "Your request for a seat has lapsed.")


def test_someone_alone_is_told_what_leaving_means(page, gather):
    visit(page, gather(setup=SHORT_DEAL, names=["Ann"]))
    expect(open_menu(page, "Leave the table")).to_contain_text("this ends your game")


def test_a_stand_in_host_is_told_when_the_host_is_back(page, gather):
    table = gather(setup=SHORT_DEAL)
    ann = table.connect(0)
    visit(page, table, 1)
    ann.close()
    says(page, "You are the host now.")
    table.connect(0)
    says(page, "The table’s host is back")


def test_a_table_between_deals_is_listed_until_it_is_removed(new_page, gather):
    table, page = gather(setup=ONE_MOVE), new_page(PHONE)
    table.connect(0).move("9H")
    visit(page, table, 1)
    page.goto("./")
    games = page.get_by_role("navigation", name="Unfinished games")
    expect(games).to_contain_text("With Ann and Cy")
    games.get_by_role("button", name=table.code).click()
    expect(games).to_have_count(0)
    page.goto(table.url)
    dealt(page)
    page.goto("./")
    expect(games).to_contain_text("With Ann and Cy")


def test_a_guest_who_reads_the_review_is_told_of_the_next_deal(new_page, gather):
    table, page = gather(setup=ONE_MOVE), new_page(PHONE)
    ann = table.connect(0)
    ann.move("9H")
    visit(page, table, 1)
    page.goto(f"review/{table.code}?deal=1")
    ann.ask("rematch")
    says(page, "The next deal has started.")
    page.get_by_role("link", name="Back to the table").click()
    dealt(page)


def test_a_turn_that_times_out_at_one_device_is_told(page, gather):
    table = gather(setup=SHORT_DEAL)
    page.goto("./")
    page.evaluate(
        "([code, tokens]) => localStorage.setItem("
        "`cardnight.company.${code}`, JSON.stringify({ tokens, arrangement: null }))",
        [table.code, list(table.tokens.values())],
    )
    page.goto(table.url)
    dealt(page)
    table.connect(0).ask("house", house={"turn_clock": 5})
    expect(page.locator(".bar-notice")).to_contain_text("ran out of time.")
