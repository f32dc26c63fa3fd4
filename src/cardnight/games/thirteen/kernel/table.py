"""A position and the rules in force, in one array, and how a move changes it."""

from functools import cache

import numpy as np

from cardnight.core.bits import Ints, bit_count, lowest_bit
from cardnight.core.compiling import compiled, inlined
from cardnight.games.thirteen.beating import beats, may_follow_a_pass
from cardnight.games.thirteen.kernel.masks import (
    ALL_CARDS,
    ALL_RANKS,
    BELOW_TWO,
    PACK_SIZE,
    SHAPE_CODES,
    TWOS,
    shape_code,
)
from cardnight.games.thirteen.kernel.prices import PRICES, price
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.scoring import PLACE_STAKES
from cardnight.games.thirteen.shapes import BOMBS, SETS, Combination

SEATS = 4  # the hands come first, each at its seat's number
PLACES = SEATS  # then each seat's place, from 0; last until it goes out
CHOP_POINTS = PLACES + SEATS  # then what each has won by chops, the unpaid one included
# The rest of the position. Sets of seats are masks, and TURN is OVER at the end.
TURN, PILE, LAST_PLAYER, PASSED, TWOS_PLAYED, HOLDING, UNPLAYED, REQUIRED = range(12, 20)
# HOLDING leaves out the FROZEN seats. DEBTOR owes DEBT to the last player.
YET_TO_LAY, FROZEN, DEBT, DEBTOR, POSITION = range(20, 25)
# The rules. Sets of bombs are masks of shape codes, and CHOPS has one for each shape of pile.
PLAYERS, PLAY_OUT, LOWEST_OPENS, LOCKS_OUT, RUN_RANKS, INSTANT, AFTER_PASS = range(24, 31)
PENALTY = 31  # 0 under simple scoring
STAKES = 32  # what first wins for its place, and then second
CHOPS = STAKES + 2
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
    table[PENALTY] = rules.penalty if rules.scores_southern else 0
    for place, stake in enumerate(PLACE_STAKES[rules.scoring][players]):
        table[STAKES + place] = stake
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
        table[CHOP_POINTS + seat] = 0
    table[FROZEN] = table[DEBT] = table[DEBTOR] = 0
    table[PILE] = table[LAST_PLAYER] = table[PASSED] = table[TWOS_PLAYED] = 0
    table[TURN] = leader
    table[HOLDING] = table[YET_TO_LAY] = (1 << table[PLAYERS]) - 1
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


@inlined
def make_move(table: Ints, play: int) -> None:
    seat, cards = table[TURN] & SEATS - 1, play & ALL_CARDS
    if play:
        if table[PENALTY] and table[PILE] and PRICES[play >> PACK_SIZE]:
            _chop(table, seat)
        table[seat] ^= cards
        table[YET_TO_LAY] &= ~(1 << seat)
        table[UNPLAYED] ^= cards
        table[PILE], table[LAST_PLAYER], table[REQUIRED] = play, seat, 0
        table[PASSED] &= ~(1 << seat) * table[LOCKS_OUT]
        table[TWOS_PLAYED] |= cards & ~TWOS == 0 and cards != TWOS
        if not table[seat]:
            _go_out(table, seat)
            if table[TURN] == OVER:
                return
    else:
        table[PASSED] |= 1 << seat
    ask_all = table[TWOS_PLAYED] * table[AFTER_PASS]
    asked = table[HOLDING] if ask_all else table[HOLDING] & ~table[PASSED]
    seat = next_among(asked | 1 << table[LAST_PLAYER], seat)
    if seat == table[LAST_PLAYER]:
        table[PILE] = table[PASSED] = table[TWOS_PLAYED] = table[DEBT] = 0
        if not table[seat]:
            seat = next_among(table[HOLDING], seat)
    table[TURN] = seat


@compiled
def _chop(table: Ints, seat: int) -> None:
    """A chop is counted at once, and taken back if it is chopped in its turn."""
    chopped, stack, debt = table[LAST_PLAYER], table[DEBT], 0
    if table[chopped]:
        debt = stack + table[PENALTY] * price(table[PILE])
        table[CHOP_POINTS + table[DEBTOR]] += stack
        table[CHOP_POINTS + chopped] -= stack + debt
        table[CHOP_POINTS + seat] += debt
    table[DEBT], table[DEBTOR] = debt, chopped


@compiled
def _go_out(table: Ints, seat: int) -> None:
    place = table[PLAYERS] - bit_count(table[HOLDING] | table[FROZEN])
    table[PLACES + seat] = place
    if table[PENALTY] and not place:
        table[FROZEN] = table[YET_TO_LAY]
    table[HOLDING] &= ~(1 << seat | table[FROZEN])
    if not table[PLAY_OUT]:
        table[TURN] = OVER
        return
    if not place:
        frozen = table[FROZEN]
        while frozen:  # the farthest clockwise from the winner is last
            other = next_among(frozen, seat)
            table[PLACES + other] = table[PLAYERS] - bit_count(frozen)
            frozen ^= 1 << other
    if bit_count(table[HOLDING]) <= 1:
        table[TURN] = OVER
        if table[HOLDING]:
            table[PLACES + lowest_bit(table[HOLDING])] = place + 1
