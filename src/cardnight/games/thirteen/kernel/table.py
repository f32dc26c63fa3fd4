"""A position and the rules in force, in one array, and how a move changes it."""

from functools import cache

import numpy as np

from cardnight.core.bits import Ints, bit_count, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.beating import beats, may_follow_a_pass
from cardnight.games.thirteen.kernel.masks import (
    ALL_CARDS,
    ALL_RANKS,
    BELOW_TWO,
    SHAPE_CODES,
    TWOS,
    shape_code,
)
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.shapes import BOMBS, SETS, Combination

SEATS = 4  # the hands come first, each at its seat's number
PLACES = SEATS  # then each seat's place, from 0; last until it goes out
# The rest of the position. Sets of seats are masks, and TURN is OVER at the end.
TURN, PILE, LAST_PLAYER, PASSED, TWOS_PLAYED, HOLDING, UNPLAYED, REQUIRED, POSITION = range(8, 17)
# The rules. Sets of bombs are masks of shape codes, and CHOPS has one for each shape of pile.
PLAYERS, PLAY_OUT, LOWEST_OPENS, LOCKS_OUT, RUN_RANKS, INSTANT, AFTER_PASS, CHOPS = range(16, 24)
OVER = -1
NO_INSTANT_WINS, CLASSIC, SOUTHERN = range(3)


def new_table(players: int, rules: Rules) -> Ints:
    return _empty_table(players, rules).copy()


@cache
def _empty_table(players: int, rules: Rules) -> Ints:
    table = np.zeros(CHOPS + SHAPE_CODES, np.int64)
    table[PLAYERS] = players
    table[PLAY_OUT] = rules.play_out
    table[LOWEST_OPENS] = rules.open_with_lowest
    table[LOCKS_OUT] = rules.pass_locks_out
    table[RUN_RANKS] = ALL_RANKS if rules.twos_in_runs else BELOW_TWO
    table[INSTANT] = ("off", "classic", "southern").index(rules.instant_wins)
    bombs = [Combination((), shape, 0, True, False, False) for shape in BOMBS]
    twos = [Combination((), shape, 0, False, True, False) for shape in SETS if shape not in BOMBS]
    for bomb in bombs:
        bit = 1 << shape_code(*bomb.shape)
        table[AFTER_PASS] |= bit * may_follow_a_pass(bomb, rules)
        for pile in (*twos, *bombs):
            table[CHOPS + shape_code(*pile.shape)] |= bit * beats(bomb, pile, rules)
    return table


@compiled
def begin(table: Ints, leader: int, required: int) -> None:
    """Start a game with the hands that the table holds."""
    for seat in range(SEATS):
        table[PLACES + seat] = table[PLAYERS] - 1
    table[PILE] = table[LAST_PLAYER] = table[PASSED] = table[TWOS_PLAYED] = 0
    table[TURN] = leader
    table[HOLDING] = (1 << table[PLAYERS]) - 1
    table[UNPLAYED] = ALL_CARDS
    table[REQUIRED] = required


@compiled
def copy_position(source: Ints, target: Ints) -> None:
    for index in range(POSITION):
        target[index] = source[index]


@compiled
def next_among(seats: int, seat: int) -> int:
    """The first of `seats` clockwise after `seat`, which itself comes last."""
    return (seat + 1 + lowest_bit((seats | seats << SEATS) >> seat + 1)) & SEATS - 1


@compiled
def make_move(table: Ints, play: int) -> None:
    seat, cards = table[TURN], play & ALL_CARDS
    if play:
        table[seat] ^= cards
        table[UNPLAYED] ^= cards
        table[PILE], table[LAST_PLAYER], table[REQUIRED] = play, seat, 0
        table[PASSED] &= ~(1 << seat) * table[LOCKS_OUT]
        table[TWOS_PLAYED] |= cards & ~TWOS == 0 and cards != TWOS
        if not table[seat]:
            table[PLACES + seat] = table[PLAYERS] - bit_count(table[HOLDING])
            table[HOLDING] ^= 1 << seat
            if not table[PLAY_OUT] or bit_count(table[HOLDING]) == 1:
                table[TURN] = OVER
                return
    else:
        table[PASSED] |= 1 << seat
    asked = table[HOLDING] if table[TWOS_PLAYED] else table[HOLDING] & ~table[PASSED]
    seat = next_among(asked | 1 << table[LAST_PLAYER], seat)
    if seat == table[LAST_PLAYER]:
        table[PILE] = table[PASSED] = table[TWOS_PLAYED] = 0
        if not table[seat]:
            seat = next_among(table[HOLDING], seat)
    table[TURN] = seat
