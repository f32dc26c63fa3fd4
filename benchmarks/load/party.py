"""The people at one table. They make random legal moves, one at a time, and ask for rematches."""

import asyncio
import sys
import time
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, Self

import msgspec
from msgspec import Struct

from load.wire import Wire, ask

PATIENCE = 120  # seconds

Step = list[tuple[int, bytes]]  # the frames that followed one request, each with its seat


class View(Struct, gc=False):
    legal: list[str]


class Message(Struct, gc=False):
    type: str = ""
    id: int | None = None
    deal: int = 0
    seq: int = -1
    view: View | None = None
    result: Any = None


_read = msgspec.json.Decoder(Message).decode
_random = Random(0)


class Party:
    def __init__(self, people: int) -> None:
        self.answer_times: list[float] = []
        self.refusals: list[bytes] = []
        self.tape: list[Step] | None = None
        self.path = ""  # of the table's routes
        self.deal = 0
        self._wires = [Wire(partial(self._hear, seat)) for seat in range(people)]
        self._views = [Message()] * people
        self._view_frames = [b""] * people
        self._asked_at = (0, 0)  # the deal and seq of the last request
        self._requests = 0
        self._awaited: str | None = None
        self._sent = 0.0
        self._owed = 0
        self._last_deal: int | None = None
        self._at_rest = asyncio.Event()

    @classmethod
    async def seated(
        cls, ports: Sequence[int], game: str, people: int, bots: Sequence[str] = ()
    ) -> Self:
        """New players at a new table, made through the first port. The seats take them in turn."""
        port = ports[0]
        made = await ask(port, "/api/tables", {"game": game, "players": people + len(bots)})
        table, host = f"/api/tables/{made['code']}", made["host_token"]
        taken = []
        for seat in range(people):
            name = {"name": f"Seat {seat}"}
            player = (await ask(port, "/api/players", name))["token"]
            taken.append(await ask(port, f"{table}/seats", name, host, player))
        for bot in bots:
            await ask(port, f"{table}/seats", {"bot": bot}, host)
        await ask(port, f"{table}/start", {}, host)
        party = cls(people)
        party.path = table
        await party.join(ports, f"{table}/socket", [each["token"] for each in taken])
        return party

    async def join(self, ports: Sequence[int], path: str, tokens: Sequence[str]) -> None:
        for seat, (wire, token) in enumerate(zip(self._wires, tokens, strict=True)):
            await wire.open(ports[seat % len(ports)], path)
            wire.send(msgspec.json.encode({"type": "hello", "token": token}))
        await self.play(0)

    @property
    def is_over(self) -> bool:
        return self._views[0].result is not None

    def leave(self) -> None:
        for wire in self._wires:
            wire.close()

    def record(self) -> None:
        """Keep every frame from now on, after a first step with the views as they stand."""
        self.tape = [list(enumerate(self._view_frames))]

    def stop_recording(self) -> list[Step]:
        tape, self.tape = self.tape or [], None
        return tape

    def owe(self, moves: int = 1) -> None:
        """Make so many moves as soon as may be, in place of any that are still owed."""
        self._owed = moves
        self._go_on()

    async def play(self, moves: int, last_deal: int | None = None) -> None:
        """Until they are made and everyone has seen them, or `last_deal` is over."""
        self._last_deal = last_deal
        self._at_rest.clear()
        self.owe(moves)
        async with asyncio.timeout(PATIENCE):
            await self._at_rest.wait()
        if self.refusals:
            raise RuntimeError(f"The server refused: {self.refusals[0].decode()}")

    def _hear(self, seat: int, frame: bytes) -> None:
        if self.tape:
            self.tape[-1].append((seat, frame))
        message = _read(frame)
        match message.type:
            case "ping":
                return self._wires[seat].send(b'{"type":"pong","id":%d}' % (message.id or 0))
            case "view":
                self._views[seat], self._view_frames[seat] = message, frame
                self.deal = message.deal
            case "accepted":
                if self._awaited == "move":
                    self.answer_times.append(time.perf_counter() - self._sent)
                self._awaited = None
            case "refused" if message.id and self._seen(seat) > self._asked_at:
                self._awaited = None  # at a still table of Speed, the server has moved first
            case "refused":
                self.refusals.append(frame)
                self._at_rest.set()
        return self._go_on()

    def _seen(self, seat: int) -> tuple[int, int]:
        return self._views[seat].deal, self._views[seat].seq

    def _go_on(self) -> None:
        first = self._views[0]
        if self._awaited or self._seen(0) <= self._asked_at:
            return
        if any(each.seq != first.seq or each.deal != first.deal for each in self._views):
            return
        if first.result and first.deal < (self._last_deal or sys.maxsize):
            self._request(0, "rematch")
        elif first.result or not self._owed:
            self._at_rest.set()
        elif able := [(n, m.view) for n, m in enumerate(self._views) if m.view and m.view.legal]:
            seat, view = _random.choice(able)
            self._owed -= 1
            self._request(seat, "move", seq=first.seq, move=_random.choice(view.legal))

    def _request(self, seat: int, type: str, **fields: object) -> None:
        if self.tape:
            self.tape.append([])
        self._requests += 1
        self._awaited, self._asked_at = type, self._seen(0)
        frame = msgspec.json.encode({"type": type, "id": self._requests, **fields})
        self._sent = time.perf_counter()
        self._wires[seat].send(frame)
