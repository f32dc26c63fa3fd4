"""One server at a steady load: beside the bare one, at Speed, and up to its limit."""

import os
import statistics
import time
from tempfile import TemporaryFile

from load import bare
from load.crowd import crowd, disperse, measure
from load.report import TIMES, heading, ms, row, target, times
from load.servers import Server, cardnight_serve, spawned
from load.wire import ask

TABLES = 500
MOST_TABLES = 4000
# A server keeps pace while it makes this share of the moves, and p99 is within so many ms.
SHARE, PROMPT = 0.99, 100


async def beside_bare(seconds: float) -> bool:
    with cardnight_serve() as server:
        empty = await memory_when_ready(server)
        parties = await crowd([server], TABLES)
        for party in parties:
            party.record()
        ours = await measure(parties, [server], seconds)
        our_seat = (server.memory() - empty) / (4 * TABLES) / 1000
        disperse(parties)
    tapes = [party.tape or [] for party in parties]
    heading("500 tables of four", *TIMES, "Memory a seat", "Client's CPU a move")
    row("Cardnight", *times(ours), f"{our_seat:.0f} KB", ms(ours.client_cpu))
    seconds = min(len(party.answer_times) for party in parties)  # or a tape would run out
    if not seconds:
        return target("the percentage of moves not made", 100 * (1 - ours.share_made), 0)
    with spawned(bare.serve, tapes) as server:
        empty = await memory_when_ready(server)
        echoes = await bare.crowd_at(server, TABLES)
        its = await measure(echoes, [server], seconds)
        its_seat = (server.memory() - empty) / (4 * TABLES) / 1000
        disperse(echoes)
    row("Bare uvicorn", *times(its), f"{its_seat:.0f} KB", ms(its.client_cpu))
    sent = sum(len(frame) for tape in tapes for step in tape[1:] for _, frame in step)
    rematches = sum(len(tape) - 1 for tape in tapes) - ours.moves
    print(f"\n{ours.moves:,} moves, {rematches} rematches, {sent / ours.moves:,.0f} bytes a move.")
    print("A write and fsync alone: median {}, p99 {}.".format(*map(ms, disk_times())))
    return all(
        [
            target("the percentage of moves not made", 100 * (1 - ours.share_made), 1),
            target("CPU a move, over the bare server's,", ours.cpu[0] / its.cpu[0], 4),
            target("p99, over the bare server's,", ours.p99 / its.p99, 4),
            target("memory a seat, in KB,", our_seat, 60),
        ]
    )


async def speed(seconds: float) -> bool:
    with cardnight_serve() as server:
        empty = await memory_when_ready(server)
        parties = await crowd([server], TABLES, "speed", people=2)
        figures = await measure(parties, [server], seconds, rate=2)
        seat = (server.memory() - empty) / (2 * TABLES) / 1000
        disperse(parties)
    heading("Speed", *TIMES, "Memory a seat", "Share of a core")
    busy = figures.cpu[0] * figures.moves / 1000 / seconds
    row("500 tables of two, two moves a second", *times(figures), f"{seat:.0f} KB", f"{busy:.0%}")
    return True


async def limit(seconds: float) -> bool:
    heading("Tables of four", *TIMES, "Client's CPU a move", "Keeps pace")
    with cardnight_serve() as server:
        parties = await crowd([server], TABLES, head_start=30)
        while len(parties) < MOST_TABLES:
            parties += await crowd([server], TABLES, head_start=30)
            figures = await measure(parties, [server], seconds / 3)
            keeps_pace = figures.share_made >= SHARE and figures.p99 <= PROMPT
            row(f"{len(parties):,}", *times(figures), ms(figures.client_cpu), keeps_pace)
            if not keeps_pace:
                break
        disperse(parties)
    return True


async def memory_when_ready(server: Server) -> int:
    await ask(server.port, "/healthz")
    return server.memory()


def disk_times() -> tuple[float, float]:
    """The median and p99, in milliseconds, of what a stored move cannot do without."""
    taken = []
    with TemporaryFile(buffering=0) as file:
        file.write(bytes(4096 * 1000))
        os.fsync(file.fileno())
        for page in range(1000):
            began = time.perf_counter()
            os.pwrite(file.fileno(), b"x" * 4096, page * 4096)
            os.fsync(file.fileno())
            taken.append((time.perf_counter() - began) * 1000)
            time.sleep(0.001)
    cuts = statistics.quantiles(taken, n=100)
    return cuts[49], cuts[98]
