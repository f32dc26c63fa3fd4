"""The longest that the event loop stands still, while a crowd joins, plays and leaves."""

import asyncio
import time
from collections.abc import MutableSequence
from functools import partial
from random import Random

from cardnight.server.backend import Backend
from cardnight.table.clock import Timing
from load.crowd import HEAD_START, gathered, measure
from load.party import Party
from load.report import heading, ms, row, target
from load.servers import SPAWNING, Server, server_process
from load.steady import TABLES, memory_when_ready

RUNS = 10
JOINING_AT_ONCE = 4  # tables, each as fast as the server answers
SECONDS_TO_LEAVE = 2.0
BEAT = 0.002
MOST_MILLISECONDS = 25
WALL, BUSY, ROOMS = range(3)


class Stopwatch:
    """A timer in the server's loop, read from outside. A stall is a gap between two beats.

    The server's own share is the CPU time that its threads had in the gap. In the rest of it,
    the machine was running something else.
    """

    def __init__(self) -> None:
        self._gauges: MutableSequence[float] = SPAWNING.RawArray("d", 3)

    def fit(self, backend: Backend) -> None:
        """In the server's process, before its loop runs."""
        open_rooms = backend.rooms.open

        async def open_and_beat() -> None:
            await open_rooms()
            self._beat(backend, time.perf_counter(), time.process_time())

        backend.rooms.open = open_and_beat  # type: ignore[method-assign]

    @property
    def tables_in_memory(self) -> int:
        return int(self._gauges[ROOMS])

    def take(self) -> tuple[float, float]:
        """The longest stall of the server's making since last time, and of any, in milliseconds."""
        longest = 1000 * self._gauges[BUSY], 1000 * self._gauges[WALL]
        self._gauges[BUSY] = self._gauges[WALL] = 0
        return longest

    def _beat(self, backend: Backend, last: float, last_cpu: float) -> None:
        now, cpu, gauges = time.perf_counter(), time.process_time(), self._gauges
        gauges[WALL] = max(gauges[WALL], now - last)
        gauges[BUSY] = max(gauges[BUSY], min(now - last, cpu - last_cpu))
        gauges[ROOMS] = backend.rooms.tables_in_memory
        asyncio.get_running_loop().call_later(BEAT, self._beat, backend, now, cpu)


async def longest_stalls(seconds: float) -> bool:
    heading("Longest stall: the server's own (any)", "Joining", "Playing", "Leaving")
    longest = 0.0
    for run in range(1, RUNS + 1):
        stalls = await _one_run(Random(run), seconds / 3)
        row(f"Run {run}", *(f"{ms(own)} ({ms(seen)})" for own, seen in stalls))
        longest = max(longest, *(own for own, _ in stalls))
    return target("the server's longest stall, in ms,", longest, MOST_MILLISECONDS)


async def _one_run(random: Random, seconds: float) -> list[tuple[float, float]]:
    stopwatch = Stopwatch()
    with server_process(Timing(idle_after=4), stopwatch.fit) as server:
        await memory_when_ready(server)
        stopwatch.take()
        parties = await gathered(TABLES, partial(_join, server, random), JOINING_AT_ONCE)
        joining = stopwatch.take()
        await measure(parties, [server], seconds)
        playing = stopwatch.take()
        for party in parties:
            party.leave()
            await asyncio.sleep(SECONDS_TO_LEAVE / TABLES)
        while stopwatch.tables_in_memory:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return [joining, playing, stopwatch.take()]


async def _join(server: Server, random: Random, _number: int) -> Party:
    party = await Party.seated([server.port], "thirteen", 4)
    await party.play(random.randint(0, HEAD_START // 2))
    return party
