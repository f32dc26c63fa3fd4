"""A small tournament from phones, as a first-time organiser would run it."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.lobbies import press
from tests.browser.tables import end_screen
from tests.browser.watching import PHONE, scrolls
from tests.server.running import running_server
from tests.server.site.players import BRISK
from tests.server.site.tournaments import TournamentHandle

NAME = "<b>Lan</b>"


@pytest.fixture
def server():
    with running_server(replace(BRISK, between_deals=3600)) as running:
        yield running


def kept_token(page, code, role):
    kept = "([code, role]) => JSON.parse(localStorage[`cardnight.tournament.${code}`])[role]"
    return page.evaluate(kept, [code, role])


def enter(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")
    expect(page.get_by_role("heading", name=f"You’re in, {name}")).to_be_visible()


def key(page, name, within=None):
    """By keyboard, which no guard against second presses holds back."""
    (within or page).get_by_role("button", name=name).press("Enter")


def test_from_the_front_page_to_the_podium_and_the_ladder(new_page, server):
    organiser, entrant, tv = new_page(PHONE), new_page(PHONE), new_page()
    organiser.goto("./")
    organiser.get_by_role("link", name="Tournaments").click()
    organiser.get_by_role("radio", name="Sequence").press("Space")
    organiser.get_by_text("Season and more options").press("Enter")
    organiser.get_by_label("Season (optional)").fill("Winter")
    assert_accessible(organiser)
    key(organiser, "Create the tournament")
    expect(organiser.get_by_text("A round can start once two people are in.")).to_be_visible()
    tournament = TournamentHandle(server.url)
    tournament.code = code = organiser.locator(".invite-code").inner_text()

    entrant.goto("./")
    entrant.get_by_label("Join with a code").fill(code.lower())
    press(entrant, "Join")
    enter(entrant, NAME)
    entrant.reload()
    tournament.enter("Minh")
    tv.goto(f"tournament/{code}?tv")
    expect(tv.locator(".tournament-names li")).to_have_text([NAME, "Minh"])

    key(organiser, "Start round 1 with 2 players")
    expect(entrant.locator(".screen.sequence")).to_be_visible()
    entrant.go_back()
    entrant.get_by_role("link", name="Go to table 1").click()
    key(organiser, "Pause every table")
    expect(entrant.get_by_text("The organiser has paused play.")).to_be_visible()
    expect(tv.get_by_text("Round 1 of 3 is paused")).to_be_visible()
    for page in (organiser, tv):
        assert_accessible(page)
    assert not scrolls(tv)
    assert not tv.locator(".card").count()

    key(organiser, "End table")
    key(organiser, "End table", organiser.get_by_role("dialog"))
    expect(entrant.get_by_text("Round 1 of 3 is over")).to_be_visible()
    key(organiser, "Minh")
    organiser.get_by_label("Points to add").fill("− 2")
    organiser.get_by_label("Reason").fill("Late")
    key(organiser, "Correct the score")
    expect(tv.get_by_text("Corrected by −2: Late")).to_be_visible()

    key(organiser, "Finish now")
    key(organiser, "Finish now", organiser.get_by_role("dialog"))
    for page in (entrant, tv):
        expect(page.locator(".podium bdi")).to_have_text([NAME, "Minh"])
        assert_accessible(page)
    entrant.get_by_role("link", name="Ladder: Winter").click()
    expect(entrant.locator(".players-grid tbody th")).to_have_text([f"1. {NAME}", "2. Minh"])


def test_a_phone_goes_from_deal_to_deal_and_a_new_one_takes_over(new_page, server):
    tournament = TournamentHandle(server.url, ["Minh"], deals=2, duplicate=True)
    organiser, old, new = new_page(PHONE), new_page(PHONE), new_page(PHONE)
    address = f"tournament/{tournament.code}"
    organiser.goto(f"{address}#token={tournament.host_token}")
    old.goto(address)
    enter(old, "Lan")
    assert "#" not in organiser.url
    key(organiser, "Lan")
    key(organiser, "Move them to another phone")
    new.goto(organiser.get_by_role("dialog").get_by_role("textbox").input_value())
    expect(new.get_by_role("heading", name="You’re in, Lan")).to_be_visible()
    expect(old.get_by_role("heading", name="Enter the tournament")).to_be_visible()

    tournament.tokens["Lan"] = kept_token(new, tournament.code, "entrant")
    tournament.start()
    new.wait_for_url(re.compile("/t/"))
    with tournament.client("Lan") as lan, tournament.client("Minh") as minh:
        for client in (lan, minh):
            client.ask("leave")  # so that bots play for both
        key(new, "Next deal", end_screen(new))
        minh.ask("rematch")
        expect(end_screen(new).get_by_role("link", name="See the standings")).to_be_visible()
    expect(end_screen(new).get_by_role("link", name="Review")).to_have_count(0)
    [table] = tournament.start()["tables"]
    new.wait_for_url(re.compile(f"/t/{table['code']}"))
