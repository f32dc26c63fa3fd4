"""A double tap on a move or a pass counts once."""

import pytest
from playwright.sync_api import expect

from tests.browser.faulty_socket import FaultySocket
from tests.browser.games.test_speed import expect_moves, middle_of
from tests.browser.players.pressing import settled
from tests.browser.players.thirteen import tap
from tests.server.clients import Client


@pytest.mark.parametrize(("name", "move"), [("Pass", "pass"), ("Single 5♠", "5S")])
def test_in_thirteen(page, server, open_table, name, move):
    line = FaultySocket(page)
    table = open_table("thirteen", bots=None, setup={"hands": ["5S 9D", "3S 4S"], "first": 1})
    rival = Client(f"{server.url.rstrip('/')}/api/tables/{table.code}", table.tokens[1])
    rival.able()
    rival.move("3S")
    expect_moves(page, 1)
    settled(page)
    if move != "pass":
        tap(page, move)
    button = page.locator(".screen").get_by_role("button", name=name)
    expect(button).to_be_enabled()
    page.mouse.dblclick(**middle_of(button))
    expect_moves(page, 2)
    settled(page)
    rival.close()
    assert [message["move"] for message in line.moves()] == [move]
