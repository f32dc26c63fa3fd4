"""A guess at the unseen cards, and a few turns of play on it."""

import numpy as np

from cardnight.core.bits import Dice, Ints, below
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.evaluation import (
    chance_of,
    playout_move,
    rate_position,
)
from cardnight.games.sequence.kernel.layout import copy_game, is_exchange
from cardnight.games.sequence.kernel.piles import deal, shuffle
from cardnight.games.sequence.kernel.sight import SIGHT_SIZE
from cardnight.games.sequence.kernel.turns import act, is_drawn, play
from cardnight.games.sequence.kernel.weights import JUDGE, Floats, Weights

Desk = tuple[Ints, Ints, Floats, Ints]  # a sight a seat, moves, their ratings, and a spare game
_MOST_GUESSES = 200


def new_desk() -> Desk:
    sizes = ((at.MOST_SEATS, SIGHT_SIZE), at.MOST_MOVES, at.GAME_SIZE)
    sights, moves, trial = (np.zeros(size, np.int64) for size in sizes)
    return sights, moves, np.zeros(at.MOST_MOVES), trial


@compiled
def _stack_hand(game: Ints, odds: Floats, dice: Dice) -> None:
    """Bring the one rival's hand to the top of the pile, picking each card by its `odds`."""
    size = game[at.DRAW_SIZE]
    for last in range(size - 1, size - 1 - game[at.UNDEALT + 1 - game[at.TURN]], -1):
        one = other = at.DRAW + last
        for _ in range(_MOST_GUESSES):
            if below(dice, 1024) < 1024 * odds[game[other]]:
                break
            other = at.DRAW + below(dice, last + 1)
        game[one], game[other] = game[other], game[one]


@compiled
def guess(seen: Ints, odds: Floats, game: Ints, dice: Dice) -> None:
    """`odds` count only between two players. They are by card, and 1 at most."""
    for _ in range(_MOST_GUESSES):
        copy_game(seen, game)
        shuffle(game, dice)
        if game[at.PLAYERS] == 2:
            _stack_hand(game, odds, dice)
        deal(game)
        if not is_drawn(game):  # play on a full board shows that someone can remove a chip
            return


@compiled
def _bottom_card_to_top(game: Ints) -> None:
    for place in range(at.DRAW + 1, at.DRAW + game[at.DRAW_SIZE]):
        game[place - 1], game[place] = game[place], game[place - 1]


@compiled
def judged(game: Ints, move: int, weights: Weights, sight: Ints) -> float:
    """The mover's chance. It leaves `game` in the middle of the move."""
    if move != at.PASS:
        act(game, move)
    if game[at.OUTCOME] != at.PLAYING:
        return 1.0
    return chance_of(rate_position(game, weights[JUDGE:], sight))


@compiled
def play_out(
    game: Ints, move: int, turns: int, averaged: int, weights: Weights, desk: Desk, dice: Dice
) -> tuple[float, int]:
    """The mover's chance after `move` and `turns` more turns of its own, and the positions rated.

    The chance is the mean over the last `averaged` of those turns, which is steadier than one.
    """
    sights, moves, ratings, trial = desk
    seat, team, work, total = game[at.TURN], game[at.TEAM], 1, 0.0
    while True:
        if is_exchange(move):
            _bottom_card_to_top(game)  # so that later draws are the same in every playout
        play(game, move, dice)
        if game[at.OUTCOME] != at.PLAYING:
            drawn = game[at.OUTCOME] == at.DRAWN
            share = 1 / game[at.TEAMS] if drawn else 1.0 * (game[at.OUTCOME] == team)
            return (total + share * min(turns, averaged)) / averaged, work
        sight = sights[game[at.TURN]]
        move, work = playout_move(game, weights, sight, moves, ratings), work + 1
        if game[at.TURN] == seat and not is_exchange(move):
            turns -= 1
            if turns < averaged:
                copy_game(game, trial)
                total, work = total + judged(trial, move, weights, sight), work + (turns == 0)
            if turns == 0:
                return total / averaged, work
