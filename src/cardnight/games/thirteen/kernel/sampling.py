"""Guesses at the hidden hands."""

import math

from cardnight.core.bits import Dice, Ints, random_word
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.dealing import draw, instant_claim, spread
from cardnight.games.thirteen.kernel.knowledge import Knowledge
from cardnight.games.thirteen.kernel.listing import list_moves
from cardnight.games.thirteen.kernel.policy import ONE, outlook, worth
from cardnight.games.thirteen.kernel.table import (
    INSTANT,
    PLAYERS,
    REQUIRED,
    TURN,
    begin,
    copy_position,
    make_move,
)
from cardnight.games.thirteen.kernel.units import Weights

REDEALS = 200  # a setup can leave hardly any deal without an instant win


@compiled
def guess(
    known: Knowledge,
    table: Ints,
    trial: Ints,
    moves: Ints,
    dice: Dice,
    weights: Weights,
    tries: int,
    doubt: float,
) -> None:
    """Set `table` to a position that the seat cannot tell from the real one.

    Of `tries` deals, those that explain the rivals' moves are favoured (a Metropolis chain).
    `doubt` is the chance granted to a move that the policy would never make.
    """
    likelihood = 0.0
    for _ in range(tries):
        _deal_hidden(known, trial, moves, dice)
        needed = likelihood * _fraction(dice)
        found = _replay(known, trial, moves, weights, needed, doubt)
        if found >= needed:
            likelihood = found
            copy_position(trial, table)


@compiled
def _deal_hidden(known: Knowledge, table: Ints, pack: Ints, dice: Dice) -> None:
    leader = known.start[TURN]
    for _ in range(REDEALS):
        row, point = 0, _fraction(dice)
        while row < len(known.shares) - 1 and point >= known.shares[row]:
            row += 1
        left, claims = spread(known.openings[row, 1], pack), 0
        for seat in range(table[PLAYERS]):
            lowest = known.openings[row, 0] if seat == leader else 0
            count = known.hidden[seat] - (lowest != 0)
            table[seat] = known.start[seat] | lowest | draw(pack, left, count, dice)
            left -= count
            claims |= instant_claim(table[seat], table[INSTANT])
        if not claims:
            break
    begin(table, leader, known.start[REQUIRED])


@compiled
def _replay(
    known: Knowledge, table: Ints, moves: Ints, weights: Weights, needed: float, doubt: float
) -> float:
    """Make the game's moves and give their likelihood, stopping if it falls below `needed`."""
    likelihood = 1.0
    for play in known.history:
        if doubt < 1 and known.hidden[table[TURN]]:
            likelihood *= doubt + (1 - doubt) * _chance_of(play, table, moves, weights)
            if likelihood < needed:
                break
        make_move(table, play)
    return likelihood


@compiled
def _chance_of(play: int, table: Ints, moves: Ints, weights: Weights) -> float:
    count = list_moves(table, moves, True)
    if count == 1:
        return 1.0
    seen, total = outlook(table, weights, None), 1.0
    made = worth(table, seen, play, weights, None)
    for index in range(count):
        if moves[index] != play:
            total += math.exp((worth(table, seen, moves[index], weights, None) - made) / ONE)
    return 1 / total


@compiled
def _fraction(dice: Dice) -> float:
    return (random_word(dice) & 2**53 - 1) / 2**53
