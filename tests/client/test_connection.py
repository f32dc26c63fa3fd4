"""`Connection` on a scripted transport."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from cardnight.client.connection import Connection
from cardnight.client.errors import NetworkError, TableError
from cardnight.protocol.from_server import NO_SUCH_TABLE
from tests.server.running import PATIENCE

LINK = "https://cards.example/night/t/K7MQ4X"


class Script:
    """A transport and its socket. The test plays the server."""

    def __init__(self, answer=(200, b"{}")):
        self.answer = answer
        self.posts, self.sent, self.coming = asyncio.Queue(), asyncio.Queue(), asyncio.Queue()

    async def post(self, url, body, token):
        self.posts.put_nowait((url, json.loads(body), token))
        return self.answer

    @asynccontextmanager
    async def open(self, url):
        yield self

    async def send(self, frame):
        self.sent.put_nowait(json.loads(frame))

    async def recv(self):
        if isinstance(frame := await self.coming.get(), NetworkError):
            raise frame
        return json.dumps(frame)

    def say(self, **message):
        self.coming.put_nowait(message)

    def drop(self, code=None):
        self.coming.put_nowait(NetworkError(code=code))

    async def greet(self, deal=1):
        hello = {"type": "hello", "token": "secret", "screen": False, "narrate": False}
        assert await self.sent.get() == hello
        self.say(type="table", phase="playing", deal=deal, seat=0, next_commitment=str(deal) * 64)

    async def sync(self):
        """Fails if anything but the pong is sent."""
        self.say(type="ping", id=7)
        assert await self.sent.get() == {"type": "pong", "id": 7}


def connected(test):
    async def run():
        script = Script()
        connection = Connection(LINK, "secret", transport=script, back_off=(0, 0))
        running = asyncio.create_task(connection.run())
        async with asyncio.timeout(PATIENCE):
            await script.greet()
            await script.sync()
            await test(script, connection, running)

    return lambda: asyncio.run(run())


@connected
async def test_an_unanswered_move_is_sent_again_but_never_an_action(script, connection, running):
    line = []
    connection.on_line.append(line.append)
    move = asyncio.create_task(connection.play("3S", 4))
    action = asyncio.create_task(connection.ask("start"))
    first, _ = await script.sent.get(), await script.sent.get()
    script.drop()
    assert (await action)["code"] == "offline"
    await script.greet()
    assert await script.sent.get() == first
    script.say(type="accepted", id=first["id"])
    assert (await move)["type"] == "accepted"
    script.drop()
    await script.greet()
    await script.sync()
    assert line == [False, True, False, True]


@connected
async def test_a_move_is_not_carried_into_the_next_deal(script, connection, running):
    move = asyncio.create_task(connection.play("3S"))
    await script.sent.get()
    script.drop()
    await script.greet(deal=2)
    await script.sync()
    assert (await move)["code"] == "game_over"


@connected
async def test_each_deal_gets_one_contribution(script, connection, running):
    url, first, token = await script.posts.get()
    assert (url, token) == ("https://cards.example/night/api/tables/K7MQ4X/contributions", "secret")
    for deal in (1, 2):
        script.drop()
        await script.greet(deal)
        await script.sync()
    _, second, _ = await script.posts.get()
    assert (first["commitment"], second["commitment"]) == ("1" * 64, "2" * 64)
    assert first["contribution"] != second["contribution"]


@connected
async def test_unknown_messages_reach_the_callbacks(script, connection, running):
    heard = []
    connection.on_message.append(heard.append)
    script.say(type="novelty")
    await script.sync()
    assert heard == [{"type": "novelty"}]


@connected
async def test_a_table_that_is_gone_ends_it(script, connection, running):
    move = asyncio.create_task(connection.play("3S"))
    script.drop(NO_SUCH_TABLE)
    with pytest.raises(TableError, match="no longer there"):
        await running
    assert (await move)["code"] == (await connection.play("3S"))["code"] == "gone"


@connected
async def test_it_gives_up_when_its_tries_run_out(script, connection, running):
    for _ in range(3):
        script.drop()
    with pytest.raises(TableError, match="2 tries"):
        await running


@pytest.mark.parametrize("answer", [(200, b"<html>"), (301, b""), (502, b"\xff"), (201, b"{}")])
def test_a_server_of_another_kind_is_named(answer):
    with pytest.raises(TableError, match=rf"cards\.example answered with status {answer[0]}"):
        asyncio.run(Connection.join(LINK, transport=Script(answer)))


@connected
async def test_an_outage_lasts_until_the_next_table(script, connection, running):
    line = []
    connection.on_line.append(lambda up: line.append((up, connection.outage)))
    script.say(type="refused", id=None, code="bad_message", message="No outage.")
    script.say(type="refused", id="an action", code="interrupted", message="Nor this.")
    for code in ("database_down", "broker_down", "interrupted"):
        script.say(type="refused", id=None, code=code, message=code)
    script.say(**connection.table)
    await script.sync()
    down = [(False, "database_down"), (False, "broker_down"), (False, "interrupted")]
    assert line == [*down, (True, None)]
