"""The compiled half of sequence_weights.py: games of self-play, and what they teach.

The judge learns by TD(lambda): each chance that it gives is drawn towards the seat's later ones
and the result. The player learns from comparisons: at each turn a few moves are played out on the
same cards, and the gaps between their ratings are drawn towards the gaps between their outcomes.
"""

import numpy as np

from cardnight.core.bits import Dice, Ints, below, seed_dice
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.evaluation import NO_CARD, WON, favourite, rate_moves
from cardnight.games.sequence.kernel.features import OUTLOOKS
from cardnight.games.sequence.kernel.geometry import FIVE_COUNT, JACKS
from cardnight.games.sequence.kernel.layout import card_of, copy_game, space_of
from cardnight.games.sequence.kernel.playouts import Desk, judged, new_desk, play_out
from cardnight.games.sequence.kernel.sight import (
    CODES,
    context_of,
    five_feature,
    jack_features,
)
from cardnight.games.sequence.kernel.turns import play, start
from cardnight.games.sequence.kernel.weights import JUDGE, Floats, Weights

USELESS = len(OUTLOOKS)  # the features below this weigh nothing
LAMBDA = 0.7
COMPARED = 4  # moves at each turn
WHIM = 0.3  # the most that is added at random to a rating, in choosing which moves to compare
LONGEST = 400  # moves of one game that are learnt from
SEAT, CONTEXT, FEATURES = 0, 1, 2  # the columns of a trace
RATING, OUTCOME, CHANCE = range(3)  # the columns of the figures beside it

Scratch = tuple[Ints, Ints, Dice, Desk, Ints, Floats, Ints, Floats]


def new_scratch() -> Scratch:
    sizes = (at.GAME_SIZE, at.GAME_SIZE, 1, COMPARED)
    game, trial, dice, picked = (np.zeros(size, np.int64) for size in sizes)
    trace = np.zeros((LONGEST + COMPARED, FEATURES + FIVE_COUNT + 4), np.int64)
    desk, figures = new_desk(), np.zeros((len(trace), 3))
    return game, trial, dice, desk, trace, figures, picked, np.zeros(at.MOST_SEATS)


@compiled
def note(game: Ints, sight: Ints, into: Ints) -> None:
    into[SEAT], into[CONTEXT] = game[at.TURN], context_of(game, NO_CARD)
    for five in range(FIVE_COUNT):
        into[FEATURES + five] = five_feature(sight[CODES + five])
    for index, feature in enumerate(jack_features(game, NO_CARD)):
        into[FEATURES + FIVE_COUNT + index] = feature


@compiled
def credit(row: Floats, noted: Ints, error: float) -> None:
    for column in range(FEATURES, len(noted)):
        if noted[column] >= USELESS:
            row[noted[column]] += error


@compiled
def pick(count: int, best: int, step: int, scratch: Scratch) -> int:
    """The best move and some that come near it, each jack at most once."""
    _, _, dice, (_, moves, ratings, _), _, figures, picked, _ = scratch
    for number in range(COMPARED):
        picked[number], figures[step + number, RATING] = moves[best], ratings[best]
        card, top = card_of(moves[best]), -WON
        for index in range(count):
            if moves[index] == picked[number] or (
                JACKS >> card & 1 and card_of(moves[index]) == card
            ):
                ratings[index] = -2 * WON
            appeal = ratings[index] + WHIM * below(dice, 1000) / 1000
            if appeal > top:
                best, top = index, appeal
        if top == -WON:
            return number + 1
    return COMPARED


@compiled
def compare(
    weights: Weights, turns: int, count: int, step: int, gradient: Floats, scratch: Scratch
) -> None:
    game, trial, dice, desk, trace, figures, picked, _ = scratch
    sight = desk[0][game[at.TURN]]
    mean_rating = mean_outcome = 0.0
    for number in range(count):
        row, move = step + number, picked[number]
        copy_game(game, trial)
        figures[row, CHANCE] = judged(trial, move, weights, sight)
        note(trial, sight, trace[row])
        copy_game(game, trial)
        figures[row, OUTCOME] = play_out(trial, move, turns, 1, weights, desk, dice)[0]
        mean_rating += figures[row, RATING] / count
        mean_outcome += figures[row, OUTCOME] / count
    slope = max(0.04, figures[step, CHANCE] * (1 - figures[step, CHANCE]))
    for row in range(step, step + count):
        expected = slope * (figures[row, RATING] - mean_rating)
        error = figures[row, OUTCOME] - mean_outcome - expected
        credit(gradient[trace[row, CONTEXT]], trace[row], error)


@compiled
def self_play(
    undealt: Ints,
    weights: Weights,
    seed: int,
    games: int,
    turns: int,
    gradient: Floats,
    scratch: Scratch,
) -> None:
    """Add what the games teach to `gradient`. With no `turns`, only the judge learns."""
    game, trial, dice, (sights, moves, ratings, _), trace, figures, _, targets = scratch
    for number in range(games):
        seed_dice(dice, seed, number)
        copy_game(undealt, game)
        start(game, dice)
        steps = 0
        while game[at.OUTCOME] == at.PLAYING and steps < LONGEST:
            sight = sights[game[at.TURN]]
            count = rate_moves(game, weights, sight, moves, ratings)
            best = favourite(moves, ratings, count)
            move = moves[best]
            if space_of(move) != at.NOWHERE and ratings[best] != WON:
                if turns:
                    compare(
                        weights, turns, pick(count, best, steps, scratch), steps, gradient, scratch
                    )
                else:
                    copy_game(game, trial)
                    figures[steps, CHANCE] = judged(trial, move, weights, sight)
                    note(trial, sight, trace[steps])
                steps += 1
            play(game, move, dice)
        decided, teams = at.PLAYING < game[at.OUTCOME] < at.DRAWN, game[at.TEAMS]
        for seat in range(game[at.PLAYERS]):
            targets[seat] = game[at.OUTCOME] == seat % teams if decided else 1 / teams
        for step in range(steps - 1, -1, -1):
            seat = trace[step, SEAT]
            error = targets[seat] - figures[step, CHANCE]
            credit(gradient[JUDGE + trace[step, CONTEXT]], trace[step], error)
            targets[seat] = figures[step, CHANCE] + LAMBDA * error
