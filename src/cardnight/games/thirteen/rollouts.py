"""Random games of Thirteen from a given position, on the kernel."""

from itertools import chain

import numpy as np

from cardnight.core.bits import Dice, Ints, below, random_word, seed_dice
from cardnight.core.compiling import compiled, entry_point
from cardnight.core.errors import BadArgument
from cardnight.games.thirteen.kernel import table as at
from cardnight.games.thirteen.kernel.dealing import instant_claim, spread
from cardnight.games.thirteen.kernel.listing import MOST_MOVES
from cardnight.games.thirteen.kernel.masks import PACK_SIZE, mask_of, play_of
from cardnight.games.thirteen.kernel.picking import random_move
from cardnight.games.thirteen.kernel.table import begin, copy_position, make_move, new_table
from cardnight.games.thirteen.sampling import evidence_in, played_by
from cardnight.games.thirteen.state import ThirteenState
from cardnight.games.thirteen.view import ThirteenView

# What a view says of the deal, in one array: by seat, the cards placed and the number hidden.
PLACED, HIDDEN, LEADER, OPENINGS = 0, at.SEATS, 2 * at.SEATS, 2 * at.SEATS + 1
# Then a row for each opening. SHARE is the running total of their chances, out of CERTAIN.
LOWEST, POOL, SHARE, ROW = range(4)
CERTAIN = 2**53


def play_on(
    state: ThirteenState, view: ThirteenView | None, seed: int, first: int, count: int
) -> tuple[int, list[int]]:
    players, turns = len(state.hands), tuple(chain(*state.cleared, state.turns))
    start = new_table(players, state.rules)
    for seat, played in enumerate(played_by(turns, players)):
        start[seat] = mask_of(state.hands[seat] + played)
    start[at.TURN] = turns[0].seat if turns else state.turn
    start[at.REQUIRED] = mask_of([state.opening_card] if state.opening_card else [])
    history = np.array([play_of(turn.cards) for turn in turns], np.int64)
    wins, pack, moves, dice = (
        np.zeros(size, np.int64) for size in (players, PACK_SIZE, MOST_MOVES, 1)
    )
    _replay(start, history)
    # Compiled code checks no index, and a view may have come from another program.
    if start[at.TURN] != state.turn or start[:players].tolist() != list(map(mask_of, state.hands)):
        raise BadArgument("core.refusal.impossible_view")
    evidence = np.array(_as_numbers(view) if view else [], np.int64)
    made = _play_on(start, evidence, seed, first, count, wins, start.copy(), pack, moves, dice)
    return made, wins.tolist()


def _as_numbers(view: ThirteenView) -> list[int]:
    placed, hidden, leader, openings = evidence_in(view)
    absent = [0] * (at.SEATS - len(placed))
    numbers = [*map(mask_of, placed), *absent, *hidden, *absent, leader]
    so_far, total = 0, sum(each.deals for each in openings)
    for lowest, pool, deals in openings:
        so_far += deals
        numbers += mask_of(lowest), mask_of(pool), so_far * CERTAIN // total
    return numbers


@compiled
def _deal_hidden(evidence: Ints, table: Ints, pack: Ints, dice: Dice) -> bool:
    """False if a hand would have won as dealt."""
    row, point = OPENINGS, random_word(dice) & CERTAIN - 1
    while point >= evidence[row + SHARE]:
        row += ROW
    left, claims = spread(evidence[row + POOL], pack), 0
    for seat in range(table[at.PLAYERS]):
        lowest = evidence[row + LOWEST] if seat == evidence[LEADER] else 0
        hand = evidence[PLACED + seat] | lowest
        for _ in range(evidence[HIDDEN + seat] - (lowest != 0)):
            index = below(dice, left)
            left -= 1
            hand |= pack[index]
            pack[index] = pack[left]
        claims |= instant_claim(hand, table[at.INSTANT])
        table[seat] = hand & table[at.UNPLAYED]
    if table[at.REQUIRED]:
        table[at.REQUIRED] = table[table[at.TURN]] & -table[table[at.TURN]]
    return not claims


@entry_point("void(i8[::1], i8[::1])")
def _replay(table: Ints, history: Ints) -> None:
    begin(table, table[at.TURN], table[at.REQUIRED])
    for play in history:
        if table[at.TURN] != at.OVER:
            make_move(table, play)


@entry_point("i8(i8[::1], i8[::1], i8, i8, i8, i8[::1], i8[::1], i8[::1], i8[::1], i8[::1])")
def _play_on(
    start: Ints,
    evidence: Ints,
    seed: int,
    first: int,
    count: int,
    wins: Ints,
    table: Ints,
    pack: Ints,
    moves: Ints,
    dice: Dice,
) -> int:
    made = 0
    for game in range(first, first + count):
        seed_dice(dice, seed, game)
        copy_position(start, table)
        while len(evidence) and not _deal_hidden(evidence, table, pack, dice):
            pass
        while table[at.TURN] != at.OVER:
            make_move(table, random_move(table, moves, dice))
            made += 1
        for seat in range(table[at.PLAYERS]):
            wins[seat] += table[at.PLACES + seat] == 0
    return made
