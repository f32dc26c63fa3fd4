"""Filling, emptying and arranging a table's seats."""

from msgspec.structs import replace

from cardnight.bots.levels import read_level
from cardnight.core.errors import BadArgument
from cardnight.table.errors import NotNow
from cardnight.table.names import read_name
from cardnight.table.table import Player, Table
from cardnight.table.tokens import Key

STAND_IN = "normal"  # the level of a bot that plays for a person


def player_at(table: Table, seat: int) -> Player | None:
    seats = table.party.seats
    if not 0 <= seat < len(seats):
        raise BadArgument("core.refusal.no_such_seat", given=str(seat), last=len(seats) - 1)
    return seats[seat]


def require_lobby(table: Table) -> None:
    if table.phase != "lobby":
        raise NotNow("table.refusal.not_in_lobby")


def free_seat(table: Table) -> int:
    if None not in table.party.seats:
        raise NotNow("table.refusal.table_full")
    return table.party.seats.index(None)


def with_person(table: Table, name: str | None, key: Key, asker: Key | None) -> Table:
    """The first person whom the host's token seats is a host too."""
    player = Player(name=read_name(name), key=key)
    table = table.with_seat(free_seat(table), player)
    if asker == table.party.maker and table.seat_of(table.party.founder) is None:
        return table.with_party(founder=key)
    return table


def with_bot(table: Table, level: str, name: str | None = None, seat: int | None = None) -> Table:
    """A bot in the seat of another takes its score."""
    bot = Player(name=read_name(name), bot=read_level(level))
    seat = free_seat(table) if seat is None else seat
    sitting = player_at(table, seat)
    if sitting and sitting.key:
        raise NotNow("table.refusal.seat_taken")
    return table.with_seat(seat, replace(bot, score=sitting.score) if sitting else bot)


def without_player(table: Table, seat: int) -> Table:
    """Outside the lobby no seat can stand empty, so a bot takes it."""
    leaving = player_at(table, seat)
    if leaving is None or table.phase == "lobby":
        return table.with_seat(seat, None)
    return table.with_seat(seat, Player(bot=leaving.bot or STAND_IN, score=leaving.score))


def swapped(table: Table, seat: int, other: int) -> Table:
    require_lobby(table)
    first, second = player_at(table, seat), player_at(table, other)
    return table.with_seat(seat, second).with_seat(other, first)


def renamed(table: Table, seat: int, name: str) -> Table:
    player = player_at(table, seat) or Player()
    return table.with_seat(seat, replace(player, name=read_name(name)))


def taken_over(table: Table, seat: int, name: str | None, key: Key) -> Table:
    """The seat passes to `key` with its hand and its score. Its old token stops working."""
    before = player_at(table, seat) or Player()
    name = name or (before.name if before.key else None)
    table = table.with_seat(seat, Player(name=name, key=key, score=before.score))
    same_founder = before.key and before.key == table.party.founder and name == before.name
    return table.with_party(founder=key) if same_founder else table
