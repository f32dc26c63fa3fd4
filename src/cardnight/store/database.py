"""What the store needs of a database, and what SQLite and PostgreSQL share."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

import msgspec

from cardnight.store.rows import Change, DealRow, MoveRow, RaceRow, ResultRow, Rows, origin_in
from cardnight.table.results import SeatResult
from cardnight.table.table import Party

_URL = re.compile(r"(?P<scheme>[a-z]+)://(?:[^/?#@]*@)?[^@]*")
NO_END = 2**31 - 1
ROWS_AT_ONCE = 64

Run = Callable[[str, Sequence[Any]], Iterable[Any]]  # a query with ? for each value, to its rows


class Database(Protocol):
    """A failure is an `Unavailable` that names its cause.

    One thread may be in `snapshot`, one in `transaction`, and one in any of the rest.
    """

    def snapshot(self) -> AbstractContextManager[Run]:
        """For reading, on a connection that no move waits for."""

    def transaction(self) -> AbstractContextManager[Run]:
        """For writing. No two overlap, on any node, so a query need not lock what it reads."""

    def read(self, code: str, last_deal: int | None = None) -> Rows | None:
        """By default, with the latest deals."""

    def write(self, changes: list[Change]) -> list[bool]:
        """In one transaction. Says of each whether it was made: a code may be taken, or a
        table be another node's."""

    def touch(self, codes: list[str], unless_since: int) -> None:
        """Note that these tables are in use now."""

    def delete_old(self, before: int, most: int, in_use: list[str]) -> int:
        """Delete tables last used `before`, and say how many. A live node's are spared, and
        those whose ratings are still to come."""

    def probe(self) -> None:
        """Fail if a write would."""

    def reconnect(self) -> None: ...

    def close(self) -> None: ...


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


def insert(run: Run, table: str, rows: Sequence[Sequence[object]]) -> None:
    """Many rows to a statement: after each one, this thread must wait for the GIL again."""
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        run(f"INSERT INTO {table} VALUES {marks}", [cell for row in some for cell in row])


def insert_result(run: Run, code: str, result: ResultRow, seats: Sequence[SeatResult]) -> None:
    insert(run, "results", [(code, *result)])
    insert(run, "result_seats", [(code, result.deal, *seat) for seat in seats])


def first(run: Run, query: str, values: Sequence[Any]) -> Any:
    """The first row, or None."""
    return next(iter(list(run(query, values))), None)


def party_of(run: Run, code: str) -> Party:
    [[stored]] = run("SELECT party FROM tables WHERE code = ?", [code])
    return msgspec.json.decode(stored, type=Party)


def cause_of(failure: BaseException) -> str:
    """What a driver said, for the log. Its later lines may quote what players wrote."""
    return str(failure.__cause__ or "").partition("\n")[0]


def is_url(text: str, *schemes: str) -> bool:
    """Asked before a driver sees an address, since drivers quote what they misread.

    False too where a password's own @, /, ? or # would be taken for the end of it.
    """
    found = _URL.fullmatch(text)
    return bool(found and found["scheme"] in schemes and text.isprintable())
