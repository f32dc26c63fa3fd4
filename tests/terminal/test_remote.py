import asyncio
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from cardnight.client.connection import Connection
from cardnight.core.errors import BadArgument
from cardnight.protocol.codec import encode
from cardnight.protocol.from_server import Refused
from cardnight.table.errors import Unavailable
from cardnight.terminal.remote import join_table
from tests.browser.tables import make_table
from tests.server.clients import http
from tests.server.running import running_server
from tests.terminal.player import at, in_a_loop
from tests.terminal.test_plain import run

HANDS = {"hands": ["3S 9H", "4S 5S"], "first": 0}


@in_a_loop
async def test_joining_again_returns_to_the_seat_and_a_latecomer_watches(server, tmp_path):
    table, notes = make_table(server.url, "thirteen", players=2, start=False), []

    async def join(link, folder):
        return await join_table(link, "Bo", tmp_path / folder, plain=False, warn=notes.append)

    first = await join(table.url, "bo")
    assert (await join(table.url.lower(), "bo")).token == first.token is not None
    assert [file.stat().st_mode & 0o777 for file in tmp_path.glob("bo/seats/*")] == [0o600]
    assert (await join(table.url, "cy")).token is None
    assert notes == ["Every seat is taken, so you are watching."]


@in_a_loop
async def test_plain_lines_take_no_seat_at_speed(server, tmp_path):
    table = make_table(server.url, "speed", start=False)
    with pytest.raises(BadArgument, match="needs a terminal"):
        await join_table(table.url, None, tmp_path, plain=True, warn=print)
    assert http.get(table.url.replace("/t/", "/api/tables/")).json()["seats"][1] is None


@in_a_loop
async def test_a_host_fills_the_lobby_and_deals(server):
    table = make_table(
        server.url, "sequence", names=["[red]Al"], start=False, rules={"jacks": False}
    )
    async with at(Connection(table.url, table.tokens[0])) as player:
        await player.sees("Waiting for one more player")
        assert "[red]Al" in player.screen
        assert ": off" in player.screen
        await player.press("b")
        await player.sees("Everyone is here")
        await player.press("enter")
        await player.sees("cards to draw")


@in_a_loop
async def test_a_move_made_while_the_server_is_down_stands_when_it_is_back(tmp_path):
    with ExitStack() as servers:
        url = servers.enter_context(running_server(data=tmp_path)).url
        table = make_table(url, "thirteen", bots=None, setup=HANDS)
        async with at(Connection(table.url, table.tokens[0], back_off=[0.1] * 1000)) as player:
            await asyncio.to_thread(servers.close)
            await player.sees("Reconnecting")
            await player.press("enter")
            servers.enter_context(running_server(data=tmp_path, port=urlsplit(url).port))
            await player.sees("You played: Single 3♠")


@in_a_loop
async def test_the_loser_of_a_race_is_told_by_how_much(server):
    setup = {
        "hands": ["8H 4D", "6S QC"],
        "draw": ["", ""],
        "centre": ["7S", "2C"],
        "side": ["5S", "5C"],
    }
    table = make_table(server.url, "speed", bots=None, setup=setup)
    rival = Connection(table.url, table.tokens[1])
    running = asyncio.create_task(rival.run())
    async with at(Connection(table.url, table.tokens[0], screen=True)) as player:
        await player.sees("7♠")
        await player.until(lambda: rival.update and rival.update["view"]["legal"])
        # The key goes down on the old pile, and its move leaves once the rival's has landed.
        held, soon = [], player.pilot.app.window.screen.soon
        player.pilot.app.window.screen.soon = held.append
        seq = player.session.seq
        await player.press("1")
        assert (await rival.play("6S@0"))["type"] == "accepted"
        await player.sees("played 6♠")
        player.session.seq = seq
        soon(held[0])
        await player.sees("Beaten by")
        await player.until(lambda: "8♥" in "".join(player.screen.split("\n")[15:20]))
    running.cancel()


@pytest.mark.slow
def test_the_command_watches_a_full_table_to_its_end(server):
    table = make_table(server.url, "thirteen", names=(), setup=HANDS)
    status, out, errors = run("join", table.url)
    assert (status, errors) == (0, "")
    assert "you are watching" in out
    assert " wins\n" in out


@in_a_loop
async def test_an_outage_is_on_the_screen_until_it_is_over(server):
    table = make_table(server.url, "thirteen", bots=None, setup=HANDS)
    # A watcher, since a player's contribution would bring a real `table` message.
    async with at(Connection(table.url)) as player:
        await player.until(lambda: player.session.view)
        connection = player.session.connection
        connection._receive(encode(Refused.because(Unavailable("store.refusal.database_down"))))
        await player.sees("The server cannot reach its database")
        connection._receive(encode(connection.table))
        await player.until(lambda: "database" not in player.screen)
