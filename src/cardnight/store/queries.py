"""The reading that both databases share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cardnight.store.rows import DealRow, MoveRow, RaceRow, Rows, origin_in

NO_END = 2**31 - 1

Run = Callable[[str, Sequence[Any]], Iterable[Any]]  # a query with ? for each value, to its rows


def read_rows(run: Run, code: str, last_deal: int | None) -> Rows | None:
    parties = list(run("SELECT party FROM tables WHERE code = ?", [code]))
    if not parties:
        return None
    latest = run(
        "SELECT number, origin FROM deals WHERE code = ? AND number <= ?"
        " ORDER BY number DESC LIMIT 3",
        [code, NO_END if last_deal is None else last_deal + 1],
    )
    deals = [DealRow(*row) for row in latest][::-1]
    after = deals.pop() if last_deal and deals and deals[-1].number > last_deal else None
    deals = deals[-2:]
    first = origin_in(deals[0]).first_seq if deals else 0
    span = [code, first, origin_in(after).first_seq if after else NO_END]
    within = "WHERE code = ? AND seq >= ? AND seq < ? ORDER BY seq"
    moves = [
        MoveRow(*row) for row in run(f"SELECT seq, seat, move, id, at FROM moves {within}", span)
    ]
    races = [RaceRow(*row) for row in run(f"SELECT seq, loser, margin FROM races {within}", span)]
    return Rows(parties[0][0], deals, moves, races)
