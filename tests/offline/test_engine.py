"""The app's engine in CPython, over a dictionary."""

import asyncio
import json
from pathlib import Path

import pytest

from cardnight.offline.engine import Engine
from cardnight.protocol.limits import GAMES_A_PAGE
from cardnight.records.record import Record
from tests.server.running import PATIENCE, QUICK
from tests.server.site.players import ONE_MOVE

FORMAT_1 = Path(__file__).with_name("format-1.json")
TWO_MOVES = {"hands": ["9H KD", "4S 5S"], "first": 0}


class InMemory(dict):
    async def get(self, key):
        return super().get(key)

    async def put(self, key, expected, entries):
        if is_current := super().get(key) == expected:
            self.update(json.loads(entries))
        return is_current

    async def last(self, prefix, before, most):
        found = (each for each in self.items() if prefix <= each[0] < prefix + before)
        return json.dumps(sorted(found, reverse=True)[:most])


class Window:
    def __init__(self, storage):
        self.engine, self.frames = Engine(storage, QUICK), asyncio.Queue()

    async def ask(self, path, token=None, **body):
        method = "POST" if body or path.endswith("start") else "GET"
        answer = await self.engine.request(method, f"/api/{path}", token, json.dumps(body).encode())
        return answer.body if answer.filename else json.loads(answer.body)

    async def deal(self, setup):
        made = await self.ask("tables", game="thirteen", setup=setup)
        code, host = made["code"], made["host_token"]
        token = (await self.ask(f"tables/{code}/seats", host, name="Ann"))["token"]
        await self.ask(f"tables/{code}/seats", host, bot="normal")
        await self.ask(f"tables/{code}/start", host)
        return code, token

    async def sit(self, code, token):
        self.socket = await self.engine.connect(code, self.frames.put_nowait, pytest.fail)
        self.send(type="hello", token=token)
        return await self.next("view")

    def send(self, **message):
        self.socket.receive(json.dumps(message))

    async def next(self, *types, **fields):
        async with asyncio.timeout(PATIENCE):
            while True:
                message = json.loads(await self.frames.get())
                if message["type"] in types and fields.items() <= message.items():
                    return message

    async def move(self, seq, move):
        self.send(type="move", id=f"{move} {seq}", seq=seq, move=move)
        return await self.next("accepted", "refused")


def test_a_game_goes_on_in_a_new_window_and_the_old_one_cannot_undo_that():
    async def run():
        storage = InMemory()
        old, new = Window(storage), Window(storage)
        seat = await old.deal(TWO_MOVES)
        assert (await old.sit(*seat))["view"] == (await new.sit(*seat))["view"]
        await new.move(0, "9H")
        await new.next("view", seq=2)
        assert (await old.move(0, "KD"))["code"] == "moved_on"
        assert (await Window(storage).sit(*seat))["view"]["hand"] == ["KD"]

    asyncio.run(run())


def test_the_history_has_each_deal_once_newest_first_with_its_record():
    async def run():
        window = Window(InMemory())
        code, token = await window.deal(ONE_MOVE)
        await window.sit(code, token)
        for seq in range(GAMES_A_PAGE + 1):
            await window.move(seq, "9H")
            window.send(type="rematch", id=seq)
            await window.next("accepted")
        page = await window.ask("players/me/games")
        rest = await window.ask(f"players/me/games?before={page['next']}")
        deals = [game["deal"] for game in page["games"] + rest["games"]]
        assert (deals, rest["next"]) == (list(range(GAMES_A_PAGE + 1, 0, -1)), None)
        record = Record.parse(await window.ask(f"tables/{code}/record?deal=1"))
        assert record.replay().result.winners == (0,)

    asyncio.run(run())


def test_what_format_1_stored_opens_whole():
    async def run():
        kept = json.loads(FORMAT_1.read_text(encoding="utf-8"))
        window = Window(InMemory(kept["storage"]))
        assert (await window.sit(*kept["seat"]))["view"]["hand"] == ["KD"]
        [game] = (await window.ask("players/me/games"))["games"]
        assert "9H" in await window.ask(f"tables/{game['code']}/record")

    asyncio.run(run())


@pytest.mark.parametrize(
    ("text", "code"), [('{"format": 2}', "newer_format"), ('{"format": 1', "table_damaged")]
)
def test_a_game_that_cannot_be_read_is_named_and_left_alone(text, code):
    storage = InMemory({"table/CFHJKL": text})
    assert asyncio.run(Window(storage).ask("tables/CFHJKL"))["code"] == code
    assert storage == {"table/CFHJKL": text}


@pytest.mark.parametrize("path", ["pairings", "tables/CFHJKL/invite/x", "judge", "open-tables"])
def test_what_needs_a_server_says_so(path):
    assert asyncio.run(Window(InMemory()).ask(path))["code"] == "needs_server"
