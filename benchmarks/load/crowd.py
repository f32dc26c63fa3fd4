"""Many tables at a steady pace, and the figures that come of it."""

import asyncio
import gc
import statistics
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from load.party import Party
from load.servers import Server

AT_ONCE = 25  # tables being set up
HEAD_START = 100  # moves at most: more than a deal of Thirteen


@dataclass(frozen=True)
class Figures:
    moves: int
    share_made: float  # of the moves that fell due
    median: float  # this and all below in milliseconds
    p99: float
    cpu: list[float]  # a move, for each server
    client_cpu: float


async def gathered(
    count: int, make: Callable[[int], Awaitable[Party]], at_once: int = AT_ONCE
) -> list[Party]:
    room = asyncio.Semaphore(at_once)

    async def one(number: int) -> Party:
        async with room:
            return await make(number)

    return await asyncio.gather(*map(one, range(count)))


async def crowd(
    servers: Sequence[Server],
    tables: int,
    game: str = "thirteen",
    people: int = 4,
    head_start: int = HEAD_START,
) -> list[Party]:
    """Each table has played a random number of moves, so they are at every stage of a deal."""
    ports, random = [server.port for server in servers], Random(tables)

    async def seated(number: int) -> Party:
        first = number % len(ports)
        return await Party.seated(ports[first:] + ports[:first], game, people)

    parties = await gathered(tables, seated)
    await asyncio.gather(*(party.play(random.randint(0, head_start)) for party in parties))
    return parties


async def measure(
    parties: Sequence[Party], servers: Sequence[Server], seconds: float, rate: float = 1
) -> Figures:
    """`rate` is in moves a second at each table. One that is late for a beat loses it."""
    loop, random, beats = asyncio.get_running_loop(), Random(0), round(seconds * rate)

    def beat(party: Party, at: float, left: int) -> None:
        party.owe()
        if left > 1:
            loop.call_at(at + 1 / rate, beat, party, at + 1 / rate, left - 1)

    gc.disable()  # the client's own pauses would pass for the server's
    await asyncio.sleep(0.1)
    for party in parties:
        party.answer_times.clear()
        first = loop.time() + 0.05 + random.random() / rate
        loop.call_at(first, beat, party, first, beats)
    before, own = [server.cpu() for server in servers], time.process_time()
    await asyncio.sleep(0.05 + beats / rate)
    await asyncio.gather(*(party.play(0) for party in parties))
    used = [server.cpu() - then for server, then in zip(servers, before, strict=True)]
    own = time.process_time() - own
    gc.enable()
    times = [each * 1000 for party in parties for each in party.answer_times]
    cuts, moves = statistics.quantiles(times, n=100), len(times)
    cpu = [each * 1000 / moves for each in used]
    due = beats * len(parties)
    return Figures(moves, moves / due, cuts[49], cuts[98], cpu, own * 1000 / moves)


def disperse(parties: Iterable[Party]) -> None:
    for party in parties:
        party.leave()
