"""One server at a steady load: beside the bare one, at Speed, and up to its limit."""

from statistics import median

from load import bare
from load.crowd import Figures, crowd, disperse, measure
from load.party import Step
from load.report import TIMES, heading, ms, row, target, times
from load.servers import Server, cardnight_serve, spawned
from load.wire import ask

TABLES, ROUNDS = 500, 5
WANTED_TABLES, MOST_TABLES = 2500, 4000
# A server keeps pace while it makes this share of the moves, and p99 is within so many ms.
SHARE, PROMPT = 0.99, 100


async def beside_bare(seconds: float) -> bool:
    """The three servers take turns, so that all meet the same machine. Each ratio is a median."""
    heading("500 tables of four", *TIMES, "Memory a seat", "Client's CPU a move")
    rounds, sent = [], 0
    with cardnight_serve() as server:
        empty = await memory_when_ready(server)
        parties = await crowd([server], TABLES)
        for _ in range(ROUNDS):
            for party in parties:
                party.record()
            ours = await measure(parties, [server], seconds / 3)
            our_seat = (server.memory() - empty) / (4 * TABLES) / 1000
            row("Cardnight", *times(ours), f"{our_seat:.0f} KB", ms(ours.client_cpu))
            tapes = [party.stop_recording() for party in parties]
            sent += sum(len(frame) for tape in tapes for step in tape[1:] for _, frame in step)
            taped = min(len(party.answer_times) for party in parties)  # seconds
            if not taped:
                return target("the percentage of moves not made", 100 * (1 - ours.share_made), 0)
            plain = await _on_bare("Bare uvicorn", tapes, taped, syncs=False)
            synced = await _on_bare("Bare, syncing each move", tapes, taped, syncs=True)
            rounds.append((ours, plain, synced))
        disperse(parties)
    cpu = median(ours.cpu[0] / plain.cpu[0] for ours, plain, _ in rounds)
    p99 = median(ours.p99 / synced.p99 for ours, _, synced in rounds)
    plain_p99 = median(ours.p99 / plain.p99 for ours, plain, _ in rounds)
    share = min(ours.share_made for ours, _, _ in rounds)
    print(f"\n{sent / sum(ours.moves for ours, _, _ in rounds):,.0f} bytes a move.")
    print(f"p99 is {plain_p99:.2f} times the plain bare server's.")
    return all(
        [
            target("the percentage of moves not made", 100 * (1 - share), 1),
            target("CPU a move, over the bare server's,", cpu, 2.5),
            target("p99, over that of the bare server that syncs,", p99, 4),
            target("memory a seat, in KB,", our_seat, 50),
        ]
    )


async def _on_bare(name: str, tapes: list[list[Step]], seconds: float, syncs: bool) -> Figures:
    with spawned(bare.serve, tapes, syncs) as server:
        empty = await memory_when_ready(server)
        echoes = await bare.crowd_at(server, TABLES)
        figures = await measure(echoes, [server], seconds)
        seat = (server.memory() - empty) / (4 * TABLES) / 1000
        disperse(echoes)
    row(name, *times(figures), f"{seat:.0f} KB", ms(figures.client_cpu))
    return figures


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
        parties = await crowd([server], most := TABLES, head_start=30)
        while len(parties) < MOST_TABLES:
            parties += await crowd([server], TABLES // 2, head_start=30)
            figures = await measure(parties, [server], seconds / 3)
            keeps_pace = figures.share_made >= SHARE and figures.p99 <= PROMPT
            row(f"{len(parties):,}", *times(figures), ms(figures.client_cpu), keeps_pace)
            if not keeps_pace:
                break
            most = len(parties)
        disperse(parties)
    return target(
        f"{WANTED_TABLES:,} tables, over the most that kept pace,", WANTED_TABLES / most, 1
    )


async def memory_when_ready(server: Server) -> int:
    await ask(server.port, "/healthz")
    return server.memory()
