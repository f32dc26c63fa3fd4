"""A Speed table at which two scripted hands race for one pile, again and again.

A third seat lays the cue: the card on which both hands' next card fits. It lays the same rank on a
second pile, where the loser then gets rid of its card, so that the hands stay alike.
"""

import asyncio
import itertools
import json
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from random import Random
from typing import Any

from delay_line import LOOPBACK
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosedOK

RANKS = "A23456789TJQK"
MOST_RACES = 20  # that two decks have the cards for
SECONDS_TO_MEASURE = 2.0

Message = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Hand:
    port: int  # of its delay line
    reaction: float  # seconds


@dataclass(frozen=True)
class Outcome:
    winner: Hand
    true_margin: float  # ms by which the winner was really quicker; negative if it was slower
    told_margin: int | None  # ms, in the loser's "Beaten by"
    lateness: float  # ms by which the machine kept the winner waiting beyond its reaction time


class Seat:
    """A socket that answers pings at once, and notes when each open view came."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._ids = itertools.count()
        self._answers: asyncio.Queue[Message] = asyncio.Queue()
        self._views: asyncio.Queue[tuple[float, Message]] = asyncio.Queue()
        self._seq = 0

    async def listen(self) -> None:
        async for frame in self._socket:
            message = json.loads(frame)
            if message["type"] == "ping":
                with suppress(ConnectionClosedOK):
                    await self._socket.send(json.dumps({"type": "pong", "id": message["id"]}))
            elif message["type"] in ("accepted", "refused"):
                self._answers.put_nowait(message)
            elif message["type"] == "view" and message["view"]["legal"]:
                self._seq = message["seq"]
                self._views.put_nowait((time.monotonic(), message["view"]))

    async def play(self, move: str) -> Message:
        message = {"type": "move", "id": next(self._ids), "seq": self._seq, "move": move}
        await self._socket.send(json.dumps(message))
        return await self._answers.get()

    async def lay(self, move: str) -> None:
        answer = await self.play(move)
        if answer["type"] != "accepted":
            raise RuntimeError(f"{move} was refused: {answer}")

    async def sees(self, move: str) -> float:
        """When the next view came in which `move` is legal."""
        while True:
            seen, view = await self._views.get()
            if move in view["legal"]:
                return seen

    async def race(self, move: str, reaction: float) -> tuple[float, Message]:
        """Play `reaction` after seeing the chance. Gives the time really taken, and the answer."""
        seen = await self.sees(move)
        await asyncio.sleep(seen + reaction - time.monotonic())
        return time.monotonic() - seen, await self.play(move)


async def races(port: int, hands: list[Hand], count: int, rng: Random) -> list[Outcome]:
    """Races in the middle of a game, each for the pile that the third seat has just played on."""
    cards = _cards(count)
    async with _table(port, hands, _setup(cards)) as (*racers, third):
        await third.sees(f"{cards[0][2]}@1")
        outcomes = []
        for first, second, spare, cue in cards:
            await asyncio.sleep(rng.uniform(0, 0.05))
            await third.lay(f"{spare}@1")
            _, outcome = await asyncio.gather(
                third.lay(f"{cue}@0"), _race(racers, hands, [first, second])
            )
            outcomes.append(outcome)
            loser = 1 - hands.index(outcome.winner)
            await racers[loser].lay(f"{(first, second)[loser]}@1")
        return outcomes


async def opening_race(port: int, hands: list[Hand]) -> list[Outcome]:
    """The race that starts when the countdown ends."""
    setup = {"hands": ["6S QS", "6H QH"], "centre": ["5C", "9C"]}
    async with _table(port, hands, setup) as racers:
        return [await _race(racers, hands, ["6S", "6H"])]


async def _race(racers: list[Seat], hands: list[Hand], cards: list[str]) -> Outcome:
    tries = await asyncio.gather(
        *(racers[seat].race(f"{cards[seat]}@0", hands[seat].reaction) for seat in (0, 1))
    )
    [winner] = [seat for seat in (0, 1) if tries[seat][1]["type"] == "accepted"]
    (winning_time, _), (losing_time, refusal) = tries[winner], tries[1 - winner]
    told = refusal["phrase"]["details"].get("ms") if refusal["code"] == "beaten" else None
    lateness = winning_time - hands[winner].reaction
    return Outcome(hands[winner], 1000 * (losing_time - winning_time), told, 1000 * lateness)


def _cards(count: int) -> list[list[str]]:
    """For each race, the cards of the two hands and then the third seat's two."""
    return [
        [
            RANKS[(2 * race + step) % 13] + suit
            for step, suit in zip((2, 2, 1, 1), "SHCD", strict=True)
        ]
        for race in range(count)
    ]


def _setup(cards: list[list[str]]) -> Message:
    piles = [
        [race[0] for race in cards],
        [race[1] for race in cards],
        [card for race in cards for card in race[2:]],
    ]
    return {
        "hands": [" ".join(pile[:5]) for pile in piles],
        "draw": [" ".join(pile[5:]) for pile in piles],
        "centre": ["AS", "AH", "3C"],
    }


@asynccontextmanager
async def _table(port: int, hands: list[Hand], setup: Message) -> AsyncIterator[list[Seat]]:
    """The hands sit behind their delay lines, and any further seat next to the server."""
    made = await asyncio.to_thread(_post, port, "/api/tables", {"game": "speed", "setup": setup})
    path = f"/api/tables/{made['code']}"
    ports = [*(hand.port for hand in hands), port][: len(setup["hands"])]
    async with AsyncExitStack() as sockets, asyncio.TaskGroup() as listeners:
        seats = []
        for number, way_in in enumerate(ports):
            taken = await asyncio.to_thread(_post, port, f"{path}/seats", {"name": f"P{number}"})
            address = f"ws://{LOOPBACK}:{way_in}{path}/socket"
            socket = await sockets.enter_async_context(connect(address, proxy=None))
            await socket.send(
                json.dumps({"type": "hello", "token": taken["token"], "screen": True})
            )
            seats.append(Seat(socket))
            listeners.create_task(seats[-1].listen())
        await asyncio.sleep(SECONDS_TO_MEASURE)
        await asyncio.to_thread(_post, port, f"{path}/start", {}, made["host_token"])
        yield seats
        await sockets.aclose()


def _post(port: int, path: str, body: Message, token: str | None = None) -> Message:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    with closing(HTTPConnection(LOOPBACK, port, timeout=30)) as connection:
        connection.request("POST", path, json.dumps(body), headers)
        response = connection.getresponse()
        answer: Message = json.load(response)
    if response.status >= 400:
        raise RuntimeError(f"{path} was refused: {answer}")
    return answer
