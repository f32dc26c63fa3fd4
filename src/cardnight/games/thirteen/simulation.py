"""Random games of Thirteen on the kernel."""

import numpy as np

from cardnight.core.bits import Dice, Ints, seed_dice
from cardnight.core.compiling import entry_point
from cardnight.games.thirteen.kernel.dealing import deal
from cardnight.games.thirteen.kernel.listing import MOST_MOVES
from cardnight.games.thirteen.kernel.picking import random_move
from cardnight.games.thirteen.kernel.table import OVER, PLACES, PLAYERS, TURN, make_move, new_table
from cardnight.games.thirteen.options import Rules


def play_games(
    players: int, rules: Rules, seed: int, first: int, count: int
) -> tuple[int, list[int]]:
    wins, moves, dice = (np.zeros(size, np.int64) for size in (players, MOST_MOVES, 1))
    made = _play_games(new_table(players, rules), seed, first, count, wins, moves, dice)
    return made, wins.tolist()


@entry_point("i8(i8[::1], i8, i8, i8, i8[::1], i8[::1], i8[::1])")
def _play_games(
    table: Ints, seed: int, first: int, count: int, wins: Ints, moves: Ints, dice: Dice
) -> int:
    made = 0
    for game in range(first, first + count):
        seed_dice(dice, seed, game)
        deal(table, moves, dice)
        while table[TURN] != OVER:
            make_move(table, random_move(table, moves, dice))
            made += 1
        for seat in range(table[PLAYERS]):
            wins[seat] += table[PLACES + seat] == 0
    return made
