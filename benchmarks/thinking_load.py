"""How soon people's moves are answered, alone and while twenty strong bots think at other tables.

Exits with 1 unless the bots really searched.
"""

import asyncio
import sys
from collections.abc import Callable, MutableSequence
from functools import partial
from typing import TypeVar

import uvloop
from load.crowd import crowd, disperse, measure
from load.party import Party
from load.report import TIMES, heading, row, times
from load.servers import SPAWNING, server_process

from cardnight.server.backend import Backend
from cardnight.table.clock import Timing

THINKERS = 20
TABLES = 100  # of people
SECONDS = 15
RESTLESS = Timing(opening=0, bot_turn=0.1)
FINISHED, DONE_WITHOUT, QUEUED = range(3)

T = TypeVar("T")


def count_searches(counts: MutableSequence[int], backend: Backend) -> None:
    searches = backend.workers.searches
    start = searches.start

    def start_counted(game: str, search: Callable[[], T]) -> asyncio.Future[T] | None:
        def counted() -> T:
            found = search()
            counts[FINISHED] += 1
            counts[QUEUED] += searches.queued
            return found

        future = start(game, counted)
        counts[DONE_WITHOUT] += future is None
        return future

    searches.start = start_counted  # type: ignore[method-assign]
    searches.warmer.wait_for("thirteen")


async def main() -> int:
    counts = SPAWNING.RawArray("q", 3)
    with server_process(RESTLESS, partial(count_searches, counts)) as server:
        people = await crowd([server], TABLES)
        heading("Strong bots thinking", *TIMES)
        row(0, *times(await measure(people, [server], SECONDS)))
        busy = [
            await Party.seated([server.port], "thirteen", 1, ["strong"] * 3)
            for _ in range(THINKERS)
        ]
        for party in busy:
            party.owe(sys.maxsize)
        await asyncio.sleep(1)
        counts[FINISHED] = counts[QUEUED] = 0
        row(THINKERS, *times(await measure(people, [server], SECONDS)))
        finished, done_without, queued = counts
        disperse([*people, *busy])
    print(
        f"\n{finished} searches in {SECONDS} s, with {queued / max(finished, 1):.1f} under way or"
        f" waiting on average. {done_without} moves were made without one."
    )
    return 0 if finished and not done_without else 1


if __name__ == "__main__":
    sys.exit(uvloop.run(main()))
