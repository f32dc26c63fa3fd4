"""The yardstick: uvicorn's own sockets, with Cardnight's settings, sending recorded frames."""

import asyncio
import os
import socket
from collections import defaultdict
from collections.abc import Sequence
from tempfile import TemporaryFile
from typing import IO

from starlette.types import Receive, Scope, Send

from cardnight.server.gc_tuning import tune_interpreter
from cardnight.server.startup import SECONDS_OF_SILENCE, server_for
from load.crowd import gathered
from load.party import Party, Step
from load.servers import Server


class Replayer:
    """A socket's path is its table's number. Each request is answered with the next step.

    With a `journal`, the request is first appended to that file, and synced.
    """

    def __init__(self, tapes: list[list[Step]], journal: IO[bytes] | None) -> None:
        self._tapes, self._journal = tapes, journal
        self._played = [0] * len(tapes)
        self._seats: defaultdict[int, list[Send]] = defaultdict(list)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await send({"type": "http.response.start", "status": 204})
            await send({"type": "http.response.body"})
        elif scope["type"] == "websocket":
            await self._sit(int(scope["path"][1:]), receive, send)

    async def _sit(self, table: int, receive: Receive, send: Send) -> None:
        tape, seats = self._tapes[table], self._seats[table]
        await receive()
        seats.append(send)
        await send({"type": "websocket.accept"})
        while text := (await receive()).get("text"):
            if text.startswith('{"type":"hello"'):
                seat = seats.index(send)
                step = [each for each in tape[0] if each[0] == seat]
            elif text.startswith('{"type":"pong"'):
                continue
            else:
                if self._journal:
                    self._journal.write(text.encode())
                    os.fsync(self._journal.fileno())
                self._played[table] += 1
                step = tape[self._played[table]]
            for seat, frame in step:
                await seats[seat]({"type": "websocket.send", "text": frame.decode()})


def serve(listener: socket.socket, tapes: list[list[Step]], syncs: bool) -> None:
    with TemporaryFile(buffering=0) as journal:
        server = server_for(Replayer(tapes, journal if syncs else None))
        server.config.ws = "websockets-sansio"
        tune_interpreter(tapes.__len__)
        server.run([listener])


async def crowd_at(server: Server, tables: int, people: int = 4) -> Sequence[Party]:
    """They come over one interval of pings, which then run as they would at an old server."""

    async def joined(number: int) -> Party:
        await asyncio.sleep(number / tables * SECONDS_OF_SILENCE / 2)
        party = Party(people)
        await party.join([server.port], f"/{number}", [""] * people)
        return party

    return await gathered(tables, joined, tables)
