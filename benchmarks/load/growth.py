"""What must not grow: a move's cost with more tables or more deals."""

import sys
from dataclasses import dataclass

from load.crowd import crowd, disperse, measure
from load.party import Party
from load.report import TIMES, heading, ms, row, target, times
from load.servers import Server, cardnight_serve

FLAT = 1.25
DEALS_COMPARED = 20


async def more_tables(seconds: float) -> bool:
    """The moves a second are the same too, or the cost of waking up would hide any growth."""
    heading("Tables of four", *TIMES)
    with cardnight_serve() as server:
        parties = await crowd([server], 50)
        row("50, a move a second", *times(await measure(parties, [server], seconds / 3)))
        few = await measure(parties, [server], seconds / 3, rate=10)
        row("50, ten moves a second", *times(few))
        parties += await crowd([server], 450)
        many = await measure(parties, [server], seconds / 3)
        row("500, a move a second", *times(many))
        disperse(parties)
    return target("CPU a move at 500 tables, over that at 50,", many.cpu[0] / few.cpu[0], FLAT)


@dataclass
class Bill:
    server: Server
    seconds: float = 0
    moves: int = 0

    async def play(self, party: Party, deal: int) -> None:
        party.answer_times.clear()
        before = self.server.cpu()
        await party.play(sys.maxsize, last_deal=deal)
        self.seconds += self.server.cpu() - before
        self.moves += len(party.answer_times)

    @property
    def a_move(self) -> float:
        return self.seconds * 1000 / self.moves


async def more_deals(seconds: float) -> bool:
    """An old table's deals take turns with new tables' first, so both meet the same machine."""
    with cardnight_serve() as server:
        old = await Party.seated([server.port], "thirteen", 4)
        await old.play(sys.maxsize, last_deal=99)
        first, late = Bill(server), Bill(server)
        for deal in range(100, 100 + DEALS_COMPARED):
            new = await Party.seated([server.port], "thirteen", 4)
            await first.play(new, 1)
            await late.play(old, deal)
            new.leave()
        old.leave()
    heading("One table at a time", "Moves", "CPU a move")
    row("First deals", first.moves, ms(first.a_move))
    row(f"Deals 100 to {old.deal}", late.moves, ms(late.a_move))
    return target("CPU a move in late deals, over first ones,", late.a_move / first.a_move, FLAT)
