"""One player in a browser, and one in a terminal."""

import asyncio

from playwright.sync_api import expect

from cardnight.client.remote_bot import background
from cardnight.terminal.remote import join_table
from tests.browser.tables import make_table, play_to_end, visit
from tests.server.clients import http
from tests.terminal.player import at

NAME = "[bold]<i>Bo"


def test_a_terminal_and_a_browser_play_a_game_together(page, server, tmp_path):
    setup = {"hands": ["3S 6D 9C KH", "4S 2H"], "first": 0}
    table = make_table(server.url, "thirteen", names=["Ana"], start=False, setup=setup)
    visit(page, table)

    async def guest():
        connection = await join_table(table.url, NAME, tmp_path, plain=False, warn=print)
        async with at(connection) as player:
            await player.sees("Waiting for the host to deal")
            start = f"{connection.invite.api}/start"
            host = {"Authorization": f"Bearer {table.host_token}"}
            await asyncio.to_thread(http.post, start, headers=host)
            await player.play_to_end()
            return player.screen

    with background() as beside:
        playing = beside.start(guest())
        ending = play_to_end(page, "thirteen")
        screen = playing.result(60)
    expect(ending).to_contain_text(f"{NAME} wins")
    assert all(words in screen for words in ("You win!", "Ana", NAME))
