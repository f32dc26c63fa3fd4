"""In turn games, no single slip plays a card."""

import pytest
from playwright.sync_api import expect

from tests.browser.players.pressing import settled
from tests.browser.players.thirteen import tap
from tests.browser.tables import make_table, visit
from tests.browser.watching import PHONE
from tests.server.clients import Client

HANDS = {"thirteen": ["5S 9D KH", "3S 4S 4D"], "sequence": ["7H JD", "3S 4S"]}
RIVAL_MOVE = {"thirteen": "3S", "sequence": "3S@c1"}
PLAYS_IT = {"thirteen": ".play", "sequence": "[data-space=d6]"}


@pytest.fixture
def sit(new_page, server):
    """A phone at a table, the rival's socket, and the list of moves that the phone has sent."""
    rivals = []

    def at(game, first):
        table = make_table(
            server.url, game, bots=None, setup={"hands": HANDS[game], "first": first}
        )
        page, sent = new_page(PHONE, has_touch=True), []
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
        visit(page, table)
        settled(page)
        rivals.append(Client(f"{server.url.rstrip('/')}/api/tables/{table.code}", table.tokens[1]))

        def moves():
            settled(page)
            return [text for text in sent if '"type":"move"' in text]

        return page, rivals[-1], moves

    yield at
    for rival in rivals:
        rival.close()


def middle_of(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*middle_of(page, start))
    page.mouse.down()
    page.mouse.move(*middle_of(page, end), steps=4)
    page.mouse.up()


@pytest.mark.parametrize("game", HANDS)
def test_a_tap_a_double_tap_or_a_drag_plays_nothing(sit, game):
    page, _, moves = sit(game, first=0)
    card, target = ".hand button", PLAYS_IT[game]
    for place in (card, target):
        for slip in (page.touchscreen.tap, page.mouse.dblclick):
            slip(*middle_of(page, place))
            assert moves() == []
            page.locator(card).first.press("Escape")
    drag(page, card, target)
    assert moves() == []
    expect(page.locator(".hand [aria-pressed=true]")).to_have_count(0)

    tap(page, HANDS[game][0][:2])
    page.locator(target).tap()
    expect(page.locator(".status")).to_contain_text("You played")
    assert len(moves()) == 1


def test_a_double_tap_does_not_spend_a_chosen_jack(sit):
    page, _, moves = sit("sequence", first=0)
    tap(page, "JD")
    page.locator("[data-space=e5]").dblclick()
    assert moves() == []
    expect(page.locator("[data-space=e5]")).to_have_attribute("data-aimed", "")


@pytest.mark.parametrize("game", HANDS)
@pytest.mark.parametrize("began", ["before", "just after"])
def test_a_tap_as_the_turn_arrives_does_not_play_a_waiting_card(sit, game, began):
    page, rival, moves = sit(game, first=1)
    tap(page, HANDS[game][0][:2])
    if began == "before":
        page.mouse.move(*middle_of(page, PLAYS_IT[game]))
        page.mouse.down()
    else:
        page.locator(PLAYS_IT[game]).evaluate(
            """(target) => new MutationObserver((_, observer) => {
                if (!document.querySelector("[data-tone=urgent]")) return;
                observer.disconnect();
                target.click();
            }).observe(target.closest(".screen"), { attributeFilter: ["data-seq"] })"""
        )
    rival.able()
    rival.move(RIVAL_MOVE[game])
    page.locator("[data-tone=urgent]").wait_for()
    settled(page)
    if began == "before":
        page.mouse.up()
    assert moves() == []
    page.locator(PLAYS_IT[game]).tap()
    expect(page.locator(".status")).to_contain_text("You played")
