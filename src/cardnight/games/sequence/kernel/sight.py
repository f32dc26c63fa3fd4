"""The board as the seat in turn knows it: a mark for each space, then a code for each five."""

import numpy as np

from cardnight.core.bits import Ints, bit_count, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import features as f
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.chips import has_locked
from cardnight.games.sequence.kernel.geometry import (
    CORNER,
    FIVE_COUNT,
    FIVE_SPACES,
    FIVE_WORDS,
    ONE_EYED,
    PLAIN,
    THROUGH,
    THROUGH_COUNT,
    TWO_EYED,
)

CODES = 128
SIGHT_SIZE = CODES + FIVE_COUNT
_SETS = 52  # past each word's spaces lie the sets of spaces that last had each of `_MARKS`
_MARKS = np.array((f.ONE_UNSEEN, f.GONE, f.HELD, f.HELD_ALONE, f.OURS, f.NEXT, f.LAST, f.LOCK))
_EMPTY_CODES = f.CORNER_MARK * np.equal(FIVE_SPACES, CORNER).sum(1)


@compiled
def _seen(game: Ints) -> tuple[int, int]:
    """The cards of which the seat has seen a copy, and those of which it has seen both."""
    hand, discards = at.HANDS + 2 * game[at.TURN], game[at.DISCARDS]
    return game[hand] | discards, game[hand + 1] | game[at.DISCARDS + 1] | game[hand] & discards


@compiled
def add_to_mark(sight: Ints, space: int, step: int) -> None:
    sight[space] += step
    for index in range(THROUGH_COUNT[space] & 31):
        sight[CODES + THROUGH[space, index]] += step


@compiled
def look(game: Ints, sight: Ints) -> None:
    """Bring `sight` up to date. It starts as zeros, and only the marks that differ are redone."""
    if not sight[CORNER]:
        sight[CORNER] = f.CORNER_MARK
        for five in range(FIVE_COUNT):
            sight[CODES + five] = _EMPTY_CODES[five]
    team, teams, hand = game[at.TEAM], game[at.TEAMS], game[at.HANDS + 2 * game[at.TURN]]
    once, twice = _seen(game)
    for word in range(2):
        free, locked = game[at.FREE + word], game[at.LOCKED + word]
        ours = game[at.CHIPS + 2 * team + word]
        near = game[at.CHIPS + 2 * (team + 1 if team + 1 < teams else 0) + word]
        far = PLAIN & ~(free | ours | near)
        held, others = free & hand, free & ~hand
        sets = (others & once & ~twice, others & twice, held & ~twice, held & twice)
        for index, spaces in enumerate((*sets, ours, near, far, locked)):
            stored = 64 * word + _SETS + index
            changed, sight[stored] = spaces ^ sight[stored], spaces
            while changed:
                card = lowest_bit(changed)
                changed &= changed - 1
                add_to_mark(sight, 64 * word + card, _MARKS[index] * (2 * (spaces >> card & 1) - 1))


@compiled
def contested(sight: Ints) -> tuple[int, int]:
    """The spaces where a jack may pay: in a five that lacks one chip, or in two that lack two."""
    low = high = near_low = near_high = 0
    for five in range(FIVE_COUNT):
        held = f.SHAPE_HELD[sight[CODES + five] >> f.CARD_BITS & 8191]
        if held >= 3:
            low |= FIVE_WORDS[five, 0] & (near_low if held == 3 else -1)
            high |= FIVE_WORDS[five, 1] & (near_high if held == 3 else -1)
            near_low, near_high = near_low | FIVE_WORDS[five, 0], near_high | FIVE_WORDS[five, 1]
    return low, high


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
