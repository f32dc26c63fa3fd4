"""Two nodes on PostgreSQL and Redis, with two of each table's seats on each."""

import importlib
import sys
from pathlib import Path

from load.crowd import crowd, disperse, measure
from load.report import TIMES, heading, ms, row, times
from load.servers import Server, cardnight_serve
from load.steady import TABLES, memory_when_ready


async def two_nodes(seconds: float) -> bool:
    sys.path.append(str(Path(__file__).parents[2]))
    services = importlib.import_module("tests.services")
    with services.running(services.Postgres) as postgres, services.running(services.Redis) as redis:
        flags = "--database", postgres.new_database(), "--broker", redis.url()
        behind = [Server(each.port, each.process.pid) for each in (postgres, redis)]
        with cardnight_serve(*flags) as one, cardnight_serve(*flags) as other:
            empty = await memory_when_ready(one) + await memory_when_ready(other)
            parties = await crowd([one, other], TABLES)
            figures = await measure(parties, [one, other, *behind], seconds)
            seat = (one.memory() + other.memory() - empty) / (4 * TABLES) / 1000
            disperse(parties)
    heading("Two nodes", *TIMES, "One node", "The other", "PostgreSQL", "Redis", "Memory a seat")
    row("500 tables of four", *times(figures), *map(ms, figures.cpu), f"{seat:.0f} KB")
    return True
