"""The board as the seat in turn knows it: a mark for each space, then a code for each five."""

from cardnight.core.bits import Ints, bit_count
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import features as f
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.chips import has_locked
from cardnight.games.sequence.kernel.geometry import (
    CORNER,
    FIVE_COUNT,
    FIVE_SPACES,
    ONE_EYED,
    THROUGH,
    THROUGH_COUNT,
    TWO_EYED,
)

CODES = 128
SIGHT_SIZE = CODES + FIVE_COUNT
_CARDS = 52


@compiled
def _seen(game: Ints) -> tuple[int, int]:
    """The cards of which the seat has seen a copy, and those of which it has seen both."""
    hand, discards = at.HANDS + 2 * game[at.TURN], game[at.DISCARDS]
    return game[hand] | discards, game[hand + 1] | game[at.DISCARDS + 1] | game[hand] & discards


@compiled
def look(game: Ints, sight: Ints) -> None:
    team, teams, hand = game[at.TEAM], game[at.TEAMS], game[at.HANDS + 2 * game[at.TURN]]
    once, twice = _seen(game)
    for word in range(2):
        free, locked = game[at.FREE + word], game[at.LOCKED + word]
        ours = game[at.CHIPS + 2 * team + word]
        near = game[at.CHIPS + 2 * (team + 1 if team + 1 < teams else 0) + word]
        far = ~(free | ours | near)
        held, others = free & hand, free & ~hand
        for card in range(_CARDS):
            sight[64 * word + card] = (
                ((others & once & ~twice) >> card & 1) * f.ONE_UNSEEN
                + ((others & twice) >> card & 1) * f.GONE
                + ((held & ~twice) >> card & 1) * f.HELD
                + ((held & twice) >> card & 1) * f.HELD_ALONE
                + (ours >> card & 1) * f.OURS
                + (near >> card & 1) * f.NEXT
                + (far >> card & 1) * f.LAST
                + (locked >> card & 1) * f.LOCK
            )
    sight[CORNER] = f.CORNER_MARK
    for five in range(FIVE_COUNT):
        code = 0
        for place in range(5):
            code += sight[FIVE_SPACES[five, place]]
        sight[CODES + five] = code


@compiled
def add_to_mark(sight: Ints, space: int, step: int) -> None:
    sight[space] += step
    for index in range(THROUGH_COUNT[space] & 31):
        sight[CODES + THROUGH[space, index]] += step


@compiled
def five_feature(code: int) -> int:
    start: int = f.SHAPE_START[code >> f.CARD_BITS & 8191] & 65535
    outlook: int = f.OUTLOOK_NUMBER[code & 2047]
    return start + outlook


@compiled
def jack_features(game: Ints, spent: int) -> tuple[int, int, int, int]:
    """`spent` is a card's bit, to be left out of the hand, or 0."""
    hand = at.HANDS + 2 * game[at.TURN]
    held, pairs = game[hand] & ~spent | game[hand + 1], game[hand + 1] & ~spent
    once, twice = _seen(game)
    start, step = f.JACKS_START, f.JACK_COUNTS
    return (
        start + bit_count(held & TWO_EYED) + bit_count(pairs & TWO_EYED),
        start + step + bit_count(held & ONE_EYED) + bit_count(pairs & ONE_EYED),
        start + 2 * step + bit_count(~once & TWO_EYED) + bit_count(~twice & TWO_EYED),
        start + 3 * step + bit_count(~once & ONE_EYED) + bit_count(~twice & ONE_EYED),
    )


@compiled
def context_of(game: Ints, spent: int) -> int:
    hand = at.HANDS + 2 * game[at.TURN]
    held = game[hand] & ~spent | game[hand + 1]
    context = f.TWO_EYED_HELD * (held & TWO_EYED != 0) + f.ONE_EYED_HELD * (held & ONE_EYED != 0)
    for team in range(game[at.TEAMS]):
        if game[at.NEEDED] == 1 or has_locked(game, team):
            context |= f.WE_NEED_ONE if team == game[at.TEAM] else f.THEY_NEED_ONE
    return int(context)
