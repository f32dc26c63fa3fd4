"""How soon people's moves are answered while strong bots think, and how deeply those bots search.

Exits with 1 unless the bots searched, and none of them played as `normal`.
"""

import argparse
import asyncio
import sys
from collections.abc import MutableSequence
from functools import partial

import uvloop
from load.crowd import crowd, disperse, gathered, measure
from load.party import Party
from load.report import TIMES, heading, row, times
from load.servers import SPAWNING, server_process

from cardnight.bots.levels import BuiltInBot
from cardnight.core.contract import Move, View
from cardnight.server.backend import Backend
from cardnight.table.clock import Timing

PEOPLE = 100  # tables of them
SECONDS = 12
WAYS = ("Full search", "Shorter search", "Policy alone", "As `normal`")
FULL, SHORTER, POLICY, AS_NORMAL, EFFORT = range(5)


def count_choices(counts: MutableSequence[float], backend: Backend) -> None:
    """Only strong bots are seated, so any other level is standing in for one."""
    choose = BuiltInBot.choose

    def counted(bot: BuiltInBot, view: View) -> Move | None:
        if len(view.legal) > 1 and bot.level != "strong":
            counts[AS_NORMAL] += 1
        elif len(view.legal) > 1:
            counts[FULL if bot.effort >= 1 else SHORTER if bot.effort else POLICY] += 1
            counts[EFFORT] += bot.effort
        return choose(bot, view)

    BuiltInBot.choose = counted  # type: ignore[method-assign, assignment]
    backend.workers.searches.warmer.wait_for("thirteen")


async def main(sizes: list[int]) -> int:
    counts, honest = SPAWNING.RawArray("d", 5), True
    with server_process(Timing(opening=0), partial(count_choices, counts)) as server:
        people = await crowd([server], PEOPLE)
        busy: list[Party] = []
        heading("Tables of strong bots", *TIMES, "Choices", *WAYS, "Mean effort")
        for size in sizes:
            busy += await gathered(
                size - len(busy),
                lambda _: Party.seated([server.port], "thirteen", 1, ["strong"] * 3),
            )
            for party in busy:
                party.owe(sys.maxsize)
            await asyncio.sleep(2)
            counts[:] = [0] * len(counts)
            figures = await measure(people, [server], SECONDS)
            *ways, effort = counts
            shares = (f"{count / max(sum(ways), 1):.0%}" for count in ways)
            row(size, *times(figures), int(sum(ways)), *shares, f"{effort / max(sum(ways), 1):.2f}")
            honest &= not ways[AS_NORMAL] and bool(effort or not size)
        disperse([*people, *busy])
    return 0 if honest else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[0, 20, 100], help="of bots")
    sys.exit(uvloop.run(main(sorted(parser.parse_args().tables))))
