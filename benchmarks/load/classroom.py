"""200 people at one address, with the limits on, beside a quiet table whose answers are timed."""

import asyncio
import statistics
import sys
import time
from collections.abc import Awaitable, Callable
from random import Random

from load.crowd import gathered
from load.pages import requests_of_visits, visit
from load.party import Party
from load.report import heading, ms, row, target
from load.servers import cardnight_serve
from load.steady import memory_when_ready
from load.wire import ask

TABLES, SEATS = 50, 4
WITHIN = 5.0  # seconds, in which everyone starts each step
MOVES_A_SECOND = 2  # at each table; the quiet one makes ten
REVIEWED = b'"type":"review"'


class Classroom:
    """A refusal of any request raises, and so fails the benchmark."""

    def __init__(self, port: int, page: list[str]) -> None:
        self._port, self._page, self._random = port, page, Random(0)
        self._parties: list[Party] = []

    async def open_page(self) -> list[float]:
        return await self._everyone(lambda _: visit(self._port, self._page))

    async def play(self) -> list[float]:
        async def play_a_deal(_number: int) -> Party:
            await asyncio.sleep(self._random.uniform(0, WITHIN))
            party = await Party.seated([self._port], "thirteen", SEATS)
            for _ in range(SEATS):
                await ask(self._port, f"{party.path}/qr.svg")
            while not party.is_over:
                await asyncio.sleep(self._random.uniform(0, 2 / MOVES_A_SECOND))
                await party.play(1, last_deal=party.deal)
            return party

        self._parties = await gathered(TABLES, play_a_deal, TABLES)
        return [each for party in self._parties for each in party.answer_times]

    async def replay(self) -> list[float]:
        return await self._everyone(self._replay)

    async def review(self) -> list[float]:
        return await self._everyone(self._review)

    async def _replay(self, table: int) -> None:
        await ask(self._port, "/api/replays", await self._record(table))

    async def _review(self, table: int) -> None:
        record = await self._record(table)
        if REVIEWED not in (events := await ask(self._port, "/api/reviews", record)):
            raise ConnectionError(f"A review ended in {events[-300:]!r}")
        await ask(self._port, "/api/replays", record)

    async def _record(self, table: int) -> bytes:
        record: bytes = await ask(self._port, f"{self._parties[table].path}/record")
        return record

    async def _everyone(self, step: Callable[[int], Awaitable[None]]) -> list[float]:
        async def timed(person: int) -> float:
            await asyncio.sleep(self._random.uniform(0, WITHIN))
            began = time.perf_counter()
            await step(person // SEATS)
            return time.perf_counter() - began

        return await asyncio.gather(*map(timed, range(TABLES * SEATS)))


async def a_class_at_once(seconds: float) -> bool:
    with cardnight_serve(limited=True) as server:
        await memory_when_ready(server)
        classroom = Classroom(server.port, (await requests_of_visits(server))[0])
        quiet = await Party.seated([server.port], "thirteen", SEATS)
        await quiet.play(sys.maxsize, last_deal=quiet.deal)
        # So that the search is compiled and loaded, which happens once.
        await ask(server.port, "/api/reviews", await ask(server.port, f"{quiet.path}/record"))
        playing = asyncio.create_task(_keep_playing(quiet))
        quiet.answer_times.clear()
        await asyncio.sleep(seconds / 2)
        alone, ratios = statistics.median(quiet.answer_times), []
        heading("200 people", "Median wait", "Longest", "The quiet table's median", "Ratio")
        row("None", "", "", ms(1000 * alone), "")
        for name, step in (
            ("Open the page", classroom.open_page),
            ("Play a deal", classroom.play),
            ("Replay it", classroom.replay),
            ("Review it", classroom.review),
        ):
            quiet.answer_times.clear()
            waits, beside = await step(), statistics.median(quiet.answer_times)
            ratios.append(beside / alone)
            waited = ms(1000 * statistics.median(waits)), ms(1000 * max(waits))
            row(name, *waited, ms(1000 * beside), f"{ratios[-1]:.2f}")
        playing.cancel()
    return target("the quiet table's worst median, over its own,", max(ratios), 2)


async def _keep_playing(party: Party) -> None:
    while True:
        await party.play(1)
        await asyncio.sleep(0.1)
