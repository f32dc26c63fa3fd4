"""Learn what a rival's plays say about its hand in Sequence, and write that into the package.

    python benchmarks/tuning/sequence_inference.py

Run it after sequence_weights.py. Two players play by the ratings, a little carelessly, and the
clues' weights are fitted to make their true hands as likely as can be.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sequence_search import hide, log_discard

from cardnight.core.bits import Ints, below, seed_dice
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel import weights as stored
from cardnight.games.sequence.kernel.contest import Scratch, new_scratch
from cardnight.games.sequence.kernel.encoding import undealt_game
from cardnight.games.sequence.kernel.evaluation import WON, favourite, rate_moves
from cardnight.games.sequence.kernel.inference import (
    CARDS,
    CLUE_COUNT,
    CLUES,
    OLDEST,
    TURNS_RECALLED,
    Notes,
    find_clues,
    new_notes,
)
from cardnight.games.sequence.kernel.layout import copy_game, has
from cardnight.games.sequence.kernel.turns import play, start
from cardnight.games.sequence.kernel.weights import Floats, Weights
from cardnight.games.sequence.options import Rules

POSITIONS, HELD_OUT = 30_000, 2_000
STEPS, BATCH, RATE = 1500, 96, 0.04
WHIM = 0.08  # the most that is added at random to a rating

# For each position: its clues, how many turns they cover, and each card's copies unseen and held.
Examples = tuple[NDArray[Any], Ints, Ints, Ints]


@compiled
def collect(
    undealt: Ints, weights: Weights, into: Examples, discards: Ints, scratch: Scratch, notes: Notes
) -> None:
    (game, seen, dice, (sights, moves, ratings, _)), (clues, turns, unseen, held) = scratch, into
    found = 0
    while found < len(turns):
        seed_dice(dice, 6, found)
        copy_game(undealt, game)
        start(game, dice)
        discarded, due = 0, 0
        while game[at.OUTCOME] == at.PLAYING and found < len(turns):
            if not due:
                hide(game, seen)
                own = (*notes[:3], clues[found])
                turns[found] = find_clues(seen, discards[:discarded], weights, own)
                for place in range(at.DRAW, at.DRAW + seen[at.DRAW_SIZE]):
                    unseen[found, seen[place]] += 1
                hand = at.HANDS + 2 * (1 - game[at.TURN])
                for card in range(CARDS):
                    held[found, card] = has(game, hand, card) + has(game, hand + 1, card)
                found, due = found + 1, 1 + below(dice, 7)
            count = rate_moves(game, weights, sights[game[at.TURN]], moves, ratings)
            for index in range(count):
                ratings[index] += WHIM * below(dice, 1000) / 1000 * (ratings[index] != WON)
            move = moves[favourite(moves, ratings, count)]
            discarded, due = log_discard(game, move, discards, discarded), due - 1
            play(game, move, dice)


def fit_of(weights: Floats, examples: Examples, chosen: Ints) -> tuple[float, Floats]:
    """How much likelier than by chance the true hands are, in nats a hand, and the gradient."""
    clues, turns, unseen, held = (each[chosen] for each in examples)
    age, turns = np.arange(TURNS_RECALLED + 1)[:, None], turns[:, None, None]
    kept = np.pad(weights[clues].sum(3).cumsum(1), ((0, 0), (1, 0), (0, 0)))
    by_age = np.exp(kept) * ((age < turns) + (age == turns) * np.exp(weights[OLDEST]))
    odds = by_age.sum(1)
    shares = odds / (odds * unseen).sum(1, keepdims=True)
    errors = held - held.sum(1, keepdims=True) * shares * unseen
    blame = by_age * (errors / odds)[:, None]
    by_turn = blame[:, :0:-1].cumsum(1)[:, ::-1]
    gradient = np.bincount(clues.ravel(), by_turn.repeat(CLUES), CLUE_COUNT).astype(float)
    gradient[OLDEST] = (blame * (age == turns)).sum()
    return (held * np.log(shares * unseen.sum(1, keepdims=True))).sum(1).mean(), gradient


def main() -> None:
    clues = np.zeros((POSITIONS, TURNS_RECALLED, CARDS, CLUES), np.uint8)
    unseen, held = np.zeros((2, POSITIONS, CARDS), np.int64)
    examples = clues, np.zeros(POSITIONS, np.int64), unseen, held
    undealt, player = undealt_game(2, Rules()), stored.weights_for("two_players")
    collect(undealt, player, examples, np.zeros(2 * CARDS, np.int64), new_scratch()[1], new_notes())

    (weights, squares), rng = np.zeros((2, CLUE_COUNT)), np.random.default_rng(0)
    weights[OLDEST] = 2
    for step in range(STEPS):  # RMSProp
        _, slope = fit_of(weights, examples, rng.integers(HELD_OUT, POSITIONS, BATCH))
        squares += max(0.02, 1 / (step + 1)) * (slope**2 - squares)
        weights += RATE * (1 - step / STEPS) * slope / (np.sqrt(squares) + 0.3)
    print(f"{fit_of(weights, examples, np.arange(HELD_OUT))[0]:.2f} nats a hand, on other games")
    np.savez(stored.CLUE_FILE, version=stored.VERSION, weights=weights.astype(np.float16))


if __name__ == "__main__":
    main()
