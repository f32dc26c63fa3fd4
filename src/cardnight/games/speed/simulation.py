"""Random games of Speed, on its kernel."""

import numpy as np

from cardnight.core.bits import Ints, seed_dice
from cardnight.core.compiling import entry_point
from cardnight.games.speed.kernel.layout import WINNERS, new_table
from cardnight.games.speed.kernel.piles import deal
from cardnight.games.speed.kernel.playing import apply, random_move
from cardnight.games.speed.options import Rules


def play_games(
    players: int, rules: Rules, seed: int, first: int, count: int
) -> tuple[int, list[int]]:
    wins = np.zeros(players, np.int64)
    return _play_games(new_table(players, rules), wins, seed, first, count), wins.tolist()


@entry_point("int64(int64[::1], int64[::1], int64, int64, int64)")
def _play_games(table: Ints, wins: Ints, seed: int, first: int, count: int) -> int:
    moves = 0
    for number in range(first, first + count):
        seed_dice(table, seed, number)
        deal(table)
        while not table[WINNERS]:
            seat, move = random_move(table)
            apply(table, seat, move)
            moves += 1
        for seat in range(len(wins)):
            wins[seat] += table[WINNERS] >> seat & 1
    return moves
