"""Gives results to the deals that were stored before there were any.

It takes a few at a time, after start-up. `backfill` holds the last that it has looked at.
"""

from typing import NamedTuple

from cardnight.store.database import Run, first, insert, insert_result, read_rows
from cardnight.store.rows import UNREADABLE, ResultRow, result_row, table_from
from cardnight.table.results import SeatResult, dealt_in, seat_results

AT_ONCE = 10  # deals

Place = tuple[str, int]  # a table's code, and a deal's number


class Batch(NamedTuple):
    start: Place
    end: Place | None  # None when there are no more
    results: list[tuple[str, ResultRow, list[SeatResult]]]


def next_batch(run: Run) -> Batch | None:
    if not (start := first(run, "SELECT code, deal FROM backfill ORDER BY code, deal", [])):
        return None
    query = "SELECT code, number FROM deals WHERE (code, number) > (?, ?) ORDER BY 1, 2 LIMIT ?"
    deals = [(code, number) for code, number in run(query, [*start, AT_ONCE])]
    results = [(code, *found) for code, number in deals if (found := _replayed(run, code, number))]
    return Batch(tuple(start), deals[-1] if deals else None, results)


def store_batch(run: Run, batch: Batch) -> None:
    if not first(run, "SELECT 1 FROM backfill WHERE code = ? AND deal = ?", batch.start):
        return  # another node was first
    run("DELETE FROM backfill WHERE code = ? AND deal = ?", batch.start)
    insert(run, "backfill", [batch.end] if batch.end else [])
    for code, result, seats in batch.results:
        if _lacks_result(run, code, result.deal):
            insert_result(run, code, result, seats)


def _lacks_result(run: Run, code: str, number: int) -> bool:
    query = """SELECT 1 FROM deals d WHERE code = ? AND number = ?
        AND NOT EXISTS (SELECT 1 FROM results WHERE code = d.code AND deal = d.number)"""
    return bool(first(run, query, [code, number]))


def _replayed(run: Run, code: str, number: int) -> tuple[ResultRow, list[SeatResult]] | None:
    """None for a deal that has its result, is unfinished, or is damaged."""
    try:
        rows = read_rows(run, code, number) if _lacks_result(run, code, number) else None
        table = table_from(code, rows) if rows else None
    except UNREADABLE:
        return None
    if table is None or table.deal is None or table.deal.game.result is None:
        return None
    origin = table.deal.origin
    # The table's last use is all that dates a deal of 0.1.0.
    [touched] = first(run, "SELECT touched FROM tables WHERE code = ?", [code])
    date = origin.date.timestamp() if origin.date else touched
    seats = seat_results(table.deal, dealt_in(origin, table.party))
    return result_row(table.deal, seats, round(1000 * date), rated=False), seats
