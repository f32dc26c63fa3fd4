"""Random games of Sequence, on the kernel."""

import numpy as np

from cardnight.core.bits import Dice, Ints, seed_dice
from cardnight.core.compiling import entry_point
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.encoding import undealt_game
from cardnight.games.sequence.kernel.layout import copy_game
from cardnight.games.sequence.kernel.moves import random_move
from cardnight.games.sequence.kernel.turns import play, start
from cardnight.games.sequence.options import Rules


@entry_point("i8(i8[::1], i8, i8, i8, i8[::1], i8[::1], i8[::1], i8[::1])")
def _play_games(
    undealt: Ints,
    seed: int,
    first: int,
    count: int,
    wins: Ints,
    game: Ints,
    moves: Ints,
    dice: Dice,
) -> int:
    made = 0
    for number in range(first, first + count):
        seed_dice(dice, seed, number)
        copy_game(undealt, game)
        start(game, dice)
        while game[at.OUTCOME] == at.PLAYING:
            play(game, random_move(game, moves, dice), dice)
            made += 1
        wins[game[at.OUTCOME]] += 1
    return made


def play_games(
    players: int, rules: Rules, seed: int, first: int, count: int
) -> tuple[int, list[int]]:
    undealt = undealt_game(players, rules)
    # The dice have a cache line to themselves, lest two threads share one.
    sizes = (at.DRAWN + 1, at.GAME_SIZE, at.MOST_MOVES, 16)
    wins, game, moves, dice = (np.zeros(size, np.int64) for size in sizes)
    made = _play_games(undealt, seed, first, count, wins, game, moves, dice[8:])
    return made, [int(wins[seat % undealt[at.TEAMS]]) for seat in range(players)]
