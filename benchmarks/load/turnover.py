"""Whether memory comes back as tables come and go."""

import asyncio
import sys
import threading
import time
from collections.abc import MutableSequence
from functools import partial

from cardnight.server.backend import Backend
from cardnight.table.clock import Timing
from load.crowd import crowd, disperse
from load.party import PATIENCE
from load.report import heading, row, target
from load.servers import SPAWNING, server_process
from load.steady import memory_when_ready

WAVES, WAVE = 20, 500  # tables
TABLES, BLOCKS = range(2)


def keep_posted(gauges: MutableSequence[int], backend: Backend) -> None:
    def post() -> None:
        while True:
            gauges[TABLES], gauges[BLOCKS] = (
                backend.rooms.tables_in_memory,
                sys.getallocatedblocks(),
            )
            time.sleep(0.05)

    threading.Thread(target=post, daemon=True).start()


async def come_and_go(seconds: float) -> bool:
    """Blocks are what Python has in use. It keeps the pages of freed ones, to use again."""
    gauges = SPAWNING.RawArray("q", 2)
    heading("Tables come and gone", "Blocks, seated", "Blocks, gone", "Resident, gone")
    resident = []
    with server_process(Timing(idle_after=0.2), partial(keep_posted, gauges)) as server:
        at_first = await memory_when_ready(server)
        await asyncio.sleep(0.2)
        empty = gauges[BLOCKS]
        row(0, "", f"{empty:,}", f"{at_first / 1e6:.0f} MB")
        for wave in range(1, WAVES + 1):
            parties = await crowd([server], WAVE, people=2, head_start=4)
            seated = gauges[BLOCKS]
            disperse(parties)
            async with asyncio.timeout(PATIENCE):
                while gauges[TABLES]:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            if wave in (1, WAVES // 2, WAVES):
                resident.append(server.memory())
                gone = gauges[BLOCKS]
                row(f"{wave * WAVE:,}", f"{seated:,}", f"{gone:,}", f"{resident[-1] / 1e6:.0f} MB")
    kept = (gone - empty) / (seated - empty)
    return all(
        [
            target("the share of one wave's blocks still in use", kept, 0.25),
            target("resident size at the end, over the first's,", resident[-1] / resident[0], 1.1),
        ]
    )
