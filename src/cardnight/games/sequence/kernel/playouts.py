"""A guess at the unseen cards, and a few turns of play on it."""

from cardnight.core.bits import Dice, Ints
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.evaluation import (
    chance_of,
    favourite,
    rate_moves,
    rate_position,
)
from cardnight.games.sequence.kernel.layout import copy_game, is_exchange
from cardnight.games.sequence.kernel.piles import deal, shuffle
from cardnight.games.sequence.kernel.turns import act, is_drawn, play
from cardnight.games.sequence.kernel.weights import JUDGE, Floats, Weights

Desk = tuple[Ints, Ints, Floats]  # what `rate_moves` works on: a sight, moves and their ratings
_MOST_GUESSES = 200


@compiled
def guess(seen: Ints, game: Ints, dice: Dice) -> None:
    for _ in range(_MOST_GUESSES):
        copy_game(seen, game)
        shuffle(game, dice)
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
    game: Ints, move: int, turns: int, weights: Weights, desk: Desk, dice: Dice
) -> tuple[float, int]:
    """The mover's chance after `move` and `turns` more turns of its own, and the moves rated."""
    sight, moves, ratings = desk
    seat, team, work = game[at.TURN], game[at.TEAM], 1
    while True:
        if is_exchange(move):
            _bottom_card_to_top(game)  # so that later draws are the same in every playout
        play(game, move, dice)
        if game[at.OUTCOME] == at.DRAWN:
            return 1 / game[at.TEAMS], work
        if game[at.OUTCOME] != at.PLAYING:
            return 1.0 * (game[at.OUTCOME] == team), work
        best = favourite(moves, ratings, rate_moves(game, weights, sight, moves, ratings))
        move, work = moves[best], work + 1
        if game[at.TURN] == seat and not is_exchange(move):
            turns -= 1
            if turns <= 0:
                return judged(game, move, weights, sight), work + 1
