"""Filling, emptying, claiming and arranging a table's seats."""

import itertools
import unicodedata
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from cardnight.bots.levels import read_level
from cardnight.core.errors import BadArgument
from cardnight.core.text import is_blank
from cardnight.protocol.limits import CLAIMS, NAME_CHARACTERS
from cardnight.table.errors import NotNow
from cardnight.table.table import Leaver, Player, Table
from cardnight.table.tokens import Key

STAND_IN = "normal"  # the level of a bot that plays for a person
# These turn the text around them, so a name could garble the sentence that it stands in.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def player_at(table: Table, seat: int) -> Player | None:
    seats = table.party.seats
    if not 0 <= seat < len(seats):
        raise BadArgument("core.refusal.no_such_seat", given=str(seat), last=len(seats) - 1)
    return seats[seat]


def free_seat(table: Table) -> int:
    if None not in table.party.seats:
        raise NotNow("table.refusal.table_full")
    return table.party.seats.index(None)


def seat_for(table: Table, name: str | None) -> int:
    """The free seat that was last played under this name, or else one with nobody's points."""

    def fit(seat: int) -> tuple[bool, bool]:
        standing = table.party.match.standing(seat)
        was_theirs = name and standing.played_by and standing.played_by.name == name
        return not was_theirs, standing.score != 0

    seats = table.party.seats
    return min((at for at in range(free_seat(table), len(seats)) if not seats[at]), key=fit)


def add_person(table: Table, name: str | None, key: Key, asker: Key | None) -> Table:
    player = Player(name=read_name(name), key=key)
    return seated_by(table.with_seat(seat_for(table, player.name), player), key, asker)


def seated_by(table: Table, key: Key, asker: Key | None) -> Table:
    """The first person whom the host's token seats is a host too."""
    if asker == table.party.host_key and table.seat_of(table.party.host_player) is None:
        return table.with_party(host_player=key)
    return table


def add_bot(table: Table, level: str, name: str | None = None, seat: int | None = None) -> Table:
    bot = Player(name=read_name(name), bot=read_level(level))
    seat = free_seat(table) if seat is None else seat
    sitting = player_at(table, seat)
    if sitting and sitting.key:
        raise NotNow("table.refusal.seat_taken")
    return table.with_seat(seat, bot)


def remove_player(table: Table, seat: int) -> Table:
    """Outside the lobby no seat can stand empty, so a bot takes it."""
    leaving = player_at(table, seat)
    if leaving is None or table.phase == "lobby":
        return table.with_seat(seat, None)
    return table.with_seat(seat, Player(bot=leaving.bot or STAND_IN))


def leave(table: Table, seat: int, date: float) -> Table:
    """A rated deal notes it, since whoever went first comes last."""
    if table.is_rated_play:
        leaver = Leaver(seat, table.people[seat], date)
        table = table.with_party(leavers=(*table.party.leavers, leaver))
    return remove_player(table, seat)


def swap(table: Table, seat: int, other: int) -> Table:
    table.require_lobby()
    for each in (seat, other):
        player_at(table, each)
    swapped = {seat: other, other: seat}
    return _reseat(table, [swapped.get(each, each) for each in range(len(table.party.seats))])


def rename(table: Table, seat: int, name: str) -> Table:
    player = player_at(table, seat) or Player()
    return table.with_seat(seat, replace(player, name=read_name(name)))


def take_over(table: Table, seat: int, name: str | None, key: Key) -> Table:
    """The seat passes to `key` with its hand and its score. Its old token stops working."""
    before = player_at(table, seat) or Player()
    name = name or (before.name if before.key else None)
    table = table.with_seat(seat, Player(name=name, key=key))
    if before.key is None or name != before.name:
        return table
    table = table.with_party(match=table.party.match.rekeyed(before.key, key))
    return table.with_party(host_player=key) if before.key == table.party.host_player else table


def resize(table: Table, players: int) -> Table:
    """To make a table smaller, free seats go first and then bots, each from the end."""
    if len(table.people) > players:
        raise NotNow("table.refusal.too_many_people", count=len(table.people))
    seats, match = table.party.seats, table.party.match

    def dispensable(seat: int) -> tuple[bool, bool, bool]:
        is_free = seats[seat] is None
        return seat not in table.people, is_free, is_free and not match.standing(seat).score

    kept = sorted(sorted(range(len(seats)), key=dispensable)[:players])
    return _reseat(table, [*kept, *range(len(seats), players)])


def _reseat(table: Table, order: list[int]) -> Table:
    """`order` has, for each seat, the seat that it was. Its place in the match comes with it."""
    before = dict(enumerate(table.party.seats))
    seats = tuple(map(before.get, order))
    return table.with_party(seats=seats, match=table.party.match.reseated(order))


class Claim(Struct, frozen=True):
    id: int
    seat: int
    name: str | None
    key: Key  # will open the seat, if the host agrees


class Claims:
    """Requests for a seat that is not free. Each waits for the host's answer."""

    def __init__(self) -> None:
        self.waiting: list[Claim] = []
        self._ids = itertools.count(1)

    def add(self, seat: int, name: str | None, key: Key) -> None:
        self.waiting.append(Claim(next(self._ids), seat, read_name(name), key))
        del self.waiting[:-CLAIMS]

    def take(self, id: int) -> Claim:
        for claim in self.waiting:
            if claim.id == id:
                self.waiting.remove(claim)
                return claim
        raise NotNow("table.refusal.no_such_claim")


def seat_wanted_by(key: Key | None, claims: Iterable[Claim]) -> int | None:
    return next((claim.seat for claim in claims if claim.key == key), None)


def read_name(typed: str | None, limit: int = NAME_CHARACTERS) -> str | None:
    """`typed`, less its stray spaces. A name that shows nothing is no name."""
    name = " ".join(unicodedata.normalize("NFC", typed or "").split())
    if len(name) > limit:
        raise BadArgument("table.refusal.name_too_long", limit=limit)
    if any(map(_is_control, name)):
        raise BadArgument("table.refusal.name_has_controls")
    return None if is_blank(name) else name


def _is_control(char: str) -> bool:
    return (
        unicodedata.category(char) == "Cc" or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
    )
