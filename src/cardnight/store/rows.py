"""Turns changes to a table into rows, and rows back into a table.

The party and each origin are JSON, in the shape of their structs. A change to those structs needs
a default for what is added, or else a migration.
"""

import time
from typing import NamedTuple

import msgspec

from cardnight.protocol.codec import encode
from cardnight.records.record import Race
from cardnight.store.upgrades import with_match
from cardnight.table.deal import Deal, LoggedMove, Origin
from cardnight.table.results import SeatResult, seat_results
from cardnight.table.table import Party, Table

UNREADABLE = (ValueError, LookupError, TypeError)  # what damaged rows raise as they are replayed


class DealRow(NamedTuple):
    number: int
    origin: str


class MoveRow(NamedTuple):
    seq: int
    seat: int
    move: str
    id: str | None
    at: int


class RaceRow(NamedTuple):
    seq: int  # of the move that won
    loser: int
    margin: int


class ResultRow(NamedTuple):
    deal: int
    game: str
    finished_at: int
    rated: int
    sides: int
    winners: str  # their seats, as JSON


class Change(NamedTuple):
    code: str
    is_new: bool
    party: str | None
    deal: DealRow | None
    moves: list[MoveRow]
    races: list[RaceRow]
    result: ResultRow | None = None
    seats: tuple[SeatResult, ...] = ()  # of that result
    owner: str | None = None  # the node that makes it

    @property
    def is_only_moves(self) -> bool:
        return not (self.party or self.deal or self.races or self.result)


class Rows(NamedTuple):
    """A table's party, with two deals in a row and all that was played in them, oldest first."""

    party: str
    deals: list[DealRow]
    moves: list[MoveRow]
    races: list[RaceRow]


def change_between(before: Table | None, after: Table) -> Change:
    party = None if before and before.party is after.party else encode(after.party)
    deal, last = after.deal, before.deal if before else None
    if deal is None or deal is last:
        return Change(after.code, before is None, party, None, [], [])
    origin = deal.origin
    last = last if last and last.origin.number == origin.number else None
    stored = len(last.log) if last else None
    opened = DealRow(origin.number, encode(origin)) if stored is None else None
    moves = [
        MoveRow(seq, logged.seat, logged.move, logged.id, logged.at)
        for seq, logged in enumerate(deal.log[stored:], origin.first_seq + (stored or 0))
    ]
    fresh = deal.races[len(last.races) if last else 0 :]
    races = [RaceRow(origin.first_seq + race.move, race.loser, race.margin) for race in fresh]
    change = Change(after.code, before is None, party, opened, moves, races)
    if deal.game.result is None or (last and last.game.result):
        return change
    seats = seat_results(deal, after.lineup, after.party.leavers)
    result = result_row(deal, seats, now_stamp(), after.party.rated)
    return change._replace(result=result, seats=tuple(seats))


def result_row(deal: Deal, seats: list[SeatResult], finished_at: int, rated: bool) -> ResultRow:
    assert deal.game.result
    sides, winners = len({each.side for each in seats}), encode(deal.game.result.winners)
    return ResultRow(deal.origin.number, deal.game.name, finished_at, int(rated), sides, winners)


def now_stamp() -> int:
    """Milliseconds of Unix time, as results and players are dated."""
    return time.time_ns() // 1_000_000


def origin_in(row: DealRow) -> Origin:
    return msgspec.json.decode(row.origin, type=Origin)


def table_from(code: str, rows: Rows) -> Table:
    table = _as_stored(code, rows)
    return table if table.party.match.game else with_match(table, rows.party)


def _as_stored(code: str, rows: Rows) -> Table:
    party = msgspec.json.decode(rows.party, type=Party)
    if not rows.deals:
        return Table(code, party)
    origin = origin_in(rows.deals[-1])
    earlier = tuple(LoggedMove(*row[1:]) for row in rows.moves if row.seq < origin.first_seq)
    moves = tuple(LoggedMove(*row[1:]) for row in rows.moves if row.seq >= origin.first_seq)
    races = tuple(
        Race(row.seq - origin.first_seq, row.loser, row.margin)
        for row in rows.races
        if row.seq >= origin.first_seq
    )
    return Table(code, party, Deal.replay(origin, moves, races), earlier)
