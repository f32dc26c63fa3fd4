"""Players who keep playing through any outage, and note what they were promised."""

import asyncio
import json
from contextlib import suppress
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

MOST_CONNECTIONS = 5000


class SteadyPlayer:
    """Reconnects, and sends an unanswered move again under its id, as the browser does."""

    def __init__(self, table, seat, url, name=""):
        self.table, self.seat, self.url = table, seat, url
        self.accepted = []  # ids
        self.troubles = set()  # the codes of refusals that answer nothing
        self.connections = 0
        self._name = name
        self.views = {}  # each view seen, by deal and seq
        self.disagreements = []
        self.deals_finished = set()
        self._random = Random(seat)
        self._unanswered = None
        self._update = None
        self._sent = 0
        self._waiting_past = None

    async def play(self):
        for _ in range(MOST_CONNECTIONS):
            address = f"{self.url.replace('http', 'ws', 1)}/api/tables/{self.table.code}/socket"
            with suppress(OSError, WebSocketException):
                async with connect(address, proxy=None, close_timeout=0.1) as socket:
                    await self._converse(socket)
            await asyncio.sleep(0.1)

    async def _converse(self, socket):
        await socket.send(json.dumps({"type": "hello", "token": self.table.tokens[self.seat]}))
        self._waiting_past = None
        self.connections += 1
        if self._unanswered:
            await socket.send(json.dumps(self._unanswered))
        async for frame in socket:
            for reply in self._replies_to(json.loads(frame)):
                await asyncio.sleep(0.02 if reply["type"] == "move" else 0)
                await socket.send(json.dumps(reply))

    def _replies_to(self, message):
        if message["type"] == "ping":
            yield {"type": "pong", "id": message["id"]}
        elif message["type"] == "view":
            self._note(message)
            if message["result"]:
                self.deals_finished.add(message["deal"])
                yield {"type": "rematch", "id": "again"}
        elif message["type"] == "refused" and message["id"] is None:
            self.troubles.add(message["code"])
        elif self._unanswered and message.get("id") == self._unanswered["id"]:
            if message["type"] == "accepted":
                self.accepted.append(message["id"])
                self._waiting_past = self._unanswered["seq"]
            self._unanswered = None
        yield from self._next_move()

    def _note(self, update):
        view = update["view"] | {"legal": None}  # a countdown withholds them
        if self.views.setdefault((update["deal"], update["seq"]), view) != view:
            self.disagreements.append(update)
        if self._update and update["seq"] < self._update["seq"]:
            self.disagreements.append(update)
        self._update = update

    def _next_move(self):
        update = self._update
        if self._unanswered or not update or update["seq"] == self._waiting_past:
            return
        if legal := update["view"]["legal"]:
            self._sent += 1
            move, id = self._random.choice(legal), f"{self._name}{self.seat}-{self._sent}"
            self._unanswered = {"type": "move", "id": id, "seq": update["seq"], "move": move}
            yield self._unanswered


async def until(condition, patience=90):
    for _ in range(patience * 20):
        if condition():
            return
        await asyncio.sleep(0.05)
    raise AssertionError("Gave up waiting")


def assert_one_history(players, stored):
    """`stored` has the code, seq and id of every move in the database, in order."""
    for player in players:
        rows = [(seq, id) for code, seq, id in stored if code == player.table.code]
        assert [seq for seq, _ in rows] == list(range(len(rows)))
        ids = [json.loads(id) for _, id in rows if id]
        assert len(ids) == len(set(ids))
        assert [id for id in ids if id in set(player.accepted)] == player.accepted
        assert player.accepted
        assert player.disagreements == []
