"""Run as a script: bots play each game out in a room, with what a browser's Python lacks barred."""

import asyncio
import json
import sys
import threading

BARRED = ("numba", "numpy", "sqlite3", "starlette", "uvicorn", "websockets", "httpx")


class NoSearches:
    effort = 1.0

    def prepare(self, game):
        return False

    def start(self, game, search):
        return None


class Watcher:
    def __init__(self):
        self.result = asyncio.get_running_loop().create_future()

    def send(self, frame):
        if (result := json.loads(frame.text).get("result")) and not self.result.done():
            self.result.set_result(result)


async def play(game):
    from cardnight.protocol.from_client import Start
    from cardnight.protocol.requests import NewTable, TakeSeat
    from cardnight.rooms.clients import Client
    from cardnight.rooms.registry import MemoryStore, RoomRegistry
    from cardnight.table.clock import Timing
    from cardnight.table.realtime.round_trips import Peer
    from cardnight.table.table import new_table
    from cardnight.table.tokens import key_of, new_code

    timing = Timing(opening=0, countdown=0, bot_turn=0.001, reaction_scale=0.001)
    rooms, host = RoomRegistry(MemoryStore(), timing, NoSearches()), key_of("host")
    room = await rooms.room(await rooms.add_table(new_table(new_code(), NewTable(game, 2), host)))
    for level in ("normal", "strong"):
        await room.request(host, TakeSeat(bot=level))
    watcher = Watcher()
    room.enter(Client(watcher, Peer(None)))
    await room.request(host, Start(0))
    print(game, (await watcher.result)["reason"])
    await rooms.close()


def no_threads(_):
    raise RuntimeError("a thread was started")


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(BARRED))
    threading.Thread.start = no_threads
    for name in sys.argv[1:]:
        asyncio.run(play(name))
