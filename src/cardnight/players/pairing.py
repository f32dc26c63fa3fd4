"""Who is seated with whom, at what table, and how long a leaver waits."""

from collections.abc import Iterator, Sequence
from random import SystemRandom
from statistics import fmean

from msgspec import Struct

from cardnight.games import GAMES
from cardnight.players.ratings import level_for
from cardnight.protocol.requests import NewTable
from cardnight.protocol.table_settings import TableSettings
from cardnight.table.table import Player, Table, new_table
from cardnight.table.tokens import Key, key_of, new_token

TURN_CLOCK = 30
NARROWEST, WIDEST = 150, 750  # the gap in rating that a wait allows, at its start and its end
LEAVES_COUNT_FOR = 86_400
FIRST_WAIT, LONGEST_WAIT = 120, 3600


class Seeker(Struct, frozen=True):
    player: str
    name: str | None
    key: Key  # of the seat to come
    game: str
    rating: float
    waited: float  # as a share of the wait for people
    wants_bots: bool = False
    blocks: frozenset[str] = frozenset()


def groups_among(seekers: Sequence[Seeker]) -> Iterator[list[Seeker]]:
    """Those who are to share a table now. The longest waiter has the first choice."""
    free = sorted(seekers, key=lambda each: -each.waited)
    while free:
        first = free.pop(0)
        group, seats = [first], GAMES[first.game].default_players
        gap = NARROWEST + (WIDEST - NARROWEST) * min(first.waited, 1)
        near = [each for each in free if abs(each.rating - first.rating) <= gap]
        for other in sorted(near, key=lambda each: abs(each.rating - first.rating)):
            if len(group) < seats and all(_may_meet(other, each) for each in group):
                group.append(other)
        if len(group) == seats or first.wants_bots or first.waited >= 1:
            free = [each for each in free if each not in group]
            yield group


def _may_meet(one: Seeker, other: Seeker) -> bool:
    is_blocked = one.player in other.blocks or other.player in one.blocks
    is_unwanted = one.wants_bots or other.wants_bots or is_blocked
    return one.game == other.game and one.player != other.player and not is_unwanted


def rated_table(code: str, group: Sequence[Seeker]) -> Table:
    """Its host's token is thrown away. Bots of the group's strength take the other seats."""
    game = group[0].game
    wanted = NewTable(game, settings=TableSettings(turn_clock=TURN_CLOCK))
    table = new_table(code, wanted, key_of(new_token()))
    bot = Player(bot=level_for(game, fmean(each.rating for each in group)))
    seats = [Player(name=each.name, key=each.key) for each in group]
    seats += [bot] * (table.party.config.players - len(group))
    SystemRandom().shuffle(seats)
    return table.with_party(seats=tuple(seats), rated=True)


def wait_after(leaves: Sequence[float], date: float) -> float:
    """The seconds still to wait. A day's first leave is free, and then each doubles the wait."""
    recent = [each for each in leaves if each > date - LEAVES_COUNT_FOR]
    if len(recent) < 2:
        return 0
    return max(0, max(recent) + min(FIRST_WAIT << (len(recent) - 2), LONGEST_WAIT) - date)
