"""Learns the weights of Thirteen's playout policy by self-play, and writes them to the package.

Each deal is played twice, by seats that choose by softmax. Where the winners differ, each winner's
moves are made likelier than its moves in the game that it lost (REINFORCE, with Adam).
"""

import json
import math
import sys

import numpy as np

from cardnight.core.bits import Dice, Ints, below, seed_dice
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.dealing import deal
from cardnight.games.thirteen.kernel.listing import MOST_MOVES, list_moves
from cardnight.games.thirteen.kernel.policy import WEIGHT_COUNT, Floats, outlook, worth
from cardnight.games.thirteen.kernel.table import (
    LAST_PLAYER,
    OVER,
    TURN,
    copy_position,
    make_move,
    new_table,
)
from cardnight.games.thirteen.kernel.weights import FILE, VERSION
from cardnight.games.thirteen.options import Rules

STEPS = 4000
DEALS_A_STEP = 1000
PLAYERS = (4, 4, 3, 4, 2)  # in turn
RATE = 0.04


@compiled
def play(
    table: Ints, moves: Ints, odds: Floats, dice: Dice, weights: Floats, praised: int, blamed: int
) -> int:
    """Play to the end, adding to the gradient for two seats. Gives the winner."""
    while table[TURN] != OVER:
        count, chosen = list_moves(table, moves, True), 0
        if count > 1:
            seen, total = outlook(table), 0.0
            for index in range(count):
                odds[index] = math.exp(worth(table, seen, moves[index], weights, 0.0))
                total += odds[index]
            point = total * below(dice, 2**18) / 2**18
            while chosen < count - 1 and point >= odds[chosen]:
                point -= odds[chosen]
                chosen += 1
            sign = int(table[TURN] == praised) - int(table[TURN] == blamed)
            for index in range(count if sign else 0):
                step = sign * ((index == chosen) - odds[index] / total)
                worth(table, seen, moves[index], weights, step)
        make_move(table, moves[chosen])
    return int(table[LAST_PLAYER])


@compiled
def add_gradient(
    dealt: Ints, table: Ints, moves: Ints, odds: Floats, dice: Dice, weights: Floats, seed: int
) -> None:
    for number in range(DEALS_A_STEP):
        seed_dice(dice, seed, 3 * number)
        deal(dealt, moves, dice)
        praised = blamed = one = other = dealt[TURN] * 0 - 1  # nobody
        for game in range(4):  # the last two repeat the first two, now that the winners are known
            copy_position(dealt, table)
            seed_dice(dice, seed, 3 * number + 1 + game % 2)
            one, other = other, play(table, moves, odds, dice, weights, praised, blamed)
            if game and one == other:
                break
            if game:
                praised, blamed = one, other


def learn(steps: int) -> Floats:
    both = np.zeros(2 * WEIGHT_COUNT)
    weights, gradient = both[:WEIGHT_COUNT], both[WEIGHT_COUNT:]
    mean, square = np.zeros((2, WEIGHT_COUNT))
    moves, odds, dice = np.zeros(MOST_MOVES, np.int64), np.zeros(MOST_MOVES), np.zeros(1, np.int64)
    for step in range(steps):
        table = new_table(PLAYERS[step % len(PLAYERS)], Rules())
        gradient[:] = 0
        add_gradient(table, table.copy(), moves, odds, dice, both, step)
        mean += 0.2 * (gradient - mean)
        square += max(0.02, 1 / (step + 1)) * (gradient**2 - square)
        weights += RATE * min(1, 2 * (1 - step / steps)) * mean / (np.sqrt(square) + 0.3)
    return weights


if __name__ == "__main__":
    learned = learn(int(sys.argv[1]) if sys.argv[1:] else STEPS)
    hundredths = np.rint(100 * learned).astype(int).tolist()
    FILE.write_text(json.dumps({"version": VERSION, "hundredths": hundredths}) + "\n")
