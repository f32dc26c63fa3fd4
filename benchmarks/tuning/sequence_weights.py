"""Learn the weights of Sequence's evaluation from self-play, by TD(lambda).

    python benchmarks/tuning/sequence_weights.py

Every seat plays its best-rated move. Each rating is then drawn towards that seat's later ratings
and the result. The two-player weights start from a rough guess, and the others start from them.
"""

import argparse
import time

import numpy as np

from cardnight.core.bits import Dice, Ints, seed_dice
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel import features as f
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel import weights as stored
from cardnight.games.sequence.kernel.encoding import undealt_game
from cardnight.games.sequence.kernel.evaluation import WON, chance_of, favourite, rate_moves
from cardnight.games.sequence.kernel.geometry import FIVE_COUNT
from cardnight.games.sequence.kernel.layout import copy_game, space_of
from cardnight.games.sequence.kernel.sight import (
    CODES,
    SIGHT_SIZE,
    context_of,
    five_feature,
    jack_features,
    look,
)
from cardnight.games.sequence.kernel.turns import act, play, start
from cardnight.games.sequence.kernel.weights import Floats, Weights
from cardnight.games.sequence.options import Rules

LAMBDA = 0.6
BATCH = 100  # games
LONGEST = 400  # moves of one game that are learnt from
SEAT, CONTEXT, FEATURES = 0, 1, 2  # the columns of a trace
TABLES = {  # players and rules, taken in rotation
    "two_players": [(2, Rules())] * 15 + [(2, Rules(sequences_to_win=1))],
    "two_teams": [(4, Rules())] * 5 + [(6, Rules()), (8, Rules())],
    "three_teams": [(3, Rules())] * 5 + [(6, Rules(teams=3)), (3, Rules(sequences_to_win=2))],
}
Scratch = tuple[Ints, Ints, Ints, Ints, Floats, Dice, Ints, Floats, Floats]


@compiled
def self_play(
    undealt: Ints, weights: Weights, batch: int, gradient: Floats, scratch: Scratch
) -> float:
    """Add a batch of games to `gradient`, and return their mean length."""
    game, after, sight, moves, ratings, dice, trace, chances, targets = scratch
    length = 0
    for number in range(BATCH):
        seed_dice(dice, batch, number)
        copy_game(undealt, game)
        start(game, dice)
        steps = 0
        while game[at.OUTCOME] == at.PLAYING and steps < LONGEST:
            best = favourite(moves, ratings, rate_moves(game, weights, sight, moves, ratings))
            if space_of(moves[best]) != at.NOWHERE and ratings[best] != WON:
                copy_game(game, after)
                act(after, moves[best])
                note(after, sight, trace[steps])
                chances[steps] = chance_of(ratings[best])
                steps += 1
            play(game, moves[best], dice)
        length += steps
        for seat in range(game[at.PLAYERS]):
            decided = at.PLAYING < game[at.OUTCOME] < at.DRAWN
            won = game[at.OUTCOME] == seat % game[at.TEAMS]
            targets[seat] = won if decided else 1 / game[at.TEAMS]
        for step in range(steps - 1, -1, -1):
            seat, row = trace[step, SEAT], gradient[trace[step, CONTEXT]]
            error = targets[seat] - chances[step]
            for column in range(FEATURES, trace.shape[1]):
                row[trace[step, column]] += error
            targets[seat] = chances[step] + LAMBDA * error
    return length / BATCH


@compiled
def note(game: Ints, sight: Ints, into: Ints) -> None:
    look(game, sight)
    nothing = np.int64(0).item()
    into[SEAT], into[CONTEXT] = game[at.TURN], context_of(game, nothing)
    for five in range(FIVE_COUNT):
        into[FEATURES + five] = five_feature(sight[CODES + five])
    for index, feature in enumerate(jack_features(game, nothing)):
        into[FEATURES + FIVE_COUNT + index] = feature


# Weights are sums of shared parts, so that a rare case learns from the common ones like it.
COUNTS = np.array([(1, *outlook) for outlook in f.OUTLOOKS], float)
BY_HELD = np.eye(6)[stored.HELD_COUNTS]
_BITS = np.arange(f.CONTEXTS)[:, None] >> np.arange(4) & 1
SHARING = np.hstack((np.ones((f.CONTEXTS, 1)), _BITS - 0.5, 0.5 * np.eye(f.CONTEXTS)))
# Fives with few chips are many and weigh little, so they take smaller steps.
STRIDE = np.array([(0.04, 0.08, 0.25, 0.7, 2, 2)[s.held] / (1 + s.blocked) for s in f.SHAPES])


def first_guess() -> list[Floats]:
    shapes, sharing = len(f.SHAPES), SHARING.shape[1]
    linear, jacks = np.zeros((shapes, 5)), np.zeros((sharing, 4 * f.JACK_COUNTS))
    for index, (team, held, blocked) in enumerate(f.SHAPES):
        if team >= 0 and not blocked:
            worth = (0, 0.01, 0.04, 0.15, 0.45, 0.45)[held]
            linear[index] = worth * np.array(
                (-1, 0.1, 0.4, 0.3, 0.5) if team else (1, -0.1, -0.4, 0.6, 0.6)
            )
    jacks[0, : 2 * f.JACK_COUNTS] = np.outer((0.5, 0.3), range(f.JACK_COUNTS)).ravel() - 0.2
    contexts = np.zeros((sharing, shapes, 6))
    jacks[1, -f.JACK_COUNTS :], jacks[2, -f.JACK_COUNTS :] = 1.5, -1.5  # a first sequence
    return [
        linear,
        np.zeros((shapes, len(f.OUTLOOKS))),
        contexts,
        np.zeros((sharing, shapes)),
        jacks,
    ]


def summed(parts: list[Floats]) -> tuple[Floats, Floats, Floats]:
    linear, cards, contexts, plain, jacks = parts
    by_context = np.tensordot(SHARING, contexts + plain[:, :, None], 1)
    return cards + linear @ COUNTS.T, by_context, SHARING @ jacks


def slopes(gradient: Floats) -> list[Floats]:
    fives = gradient[:, len(f.OUTLOOKS) : f.JACKS_START].reshape(f.CONTEXTS, len(f.SHAPES), -1)
    cards, contexts = fives.sum(0), np.tensordot(SHARING.T, fives @ BY_HELD, 1)
    jacks = SHARING.T @ gradient[:, f.JACKS_START :]
    return [cards @ COUNTS, cards, contexts, contexts.sum(2), jacks]


def learn(name: str, parts: list[Floats], games: int, rate: float, seed: int = 0) -> list[Floats]:
    """Adam, with a step that falls to nothing."""
    sizes = (at.GAME_SIZE, at.GAME_SIZE, SIGHT_SIZE, at.MOST_MOVES, 1)
    game, after, sight, moves, dice = (np.zeros(size, np.int64) for size in sizes)
    trace = np.zeros((LONGEST, FEATURES + FIVE_COUNT + 4), np.int64)
    ratings, chances, targets = np.zeros(at.MOST_MOVES), np.zeros(LONGEST), np.zeros(at.MOST_SEATS)
    scratch = (game, after, sight, moves, ratings, dice, trace, chances, targets)
    tables = [undealt_game(*table) for table in TABLES[name]]
    stride = STRIDE[:, None]
    strides = (stride / 2, stride / 3, stride / 3, STRIDE / 3, 1.5)
    parts = [part.copy() for part in parts]
    means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
    batches = games // BATCH
    for batch in range(batches):
        gradient, weights = np.zeros((f.CONTEXTS, f.ROW_SIZE)), stored.expanded(*summed(parts))
        self_play(tables[batch % len(tables)], weights, seed + batch, gradient, scratch)
        step = rate * min((batch + 1) / 20, 1 - batch / batches)
        for index, slope in enumerate(slopes(gradient)):
            means[index] += 0.2 * (slope - means[index])
            squares[index] += max(0.01, 1 / (batch + 1)) * (slope**2 - squares[index])
            parts[index] += step * strides[index] * means[index] / (np.sqrt(squares[index]) + 0.1)
    return parts


def save(learnt: dict[str, list[Floats]]) -> None:
    arrays = {
        f"{name}_{part}": array.astype(np.float16)
        for name, parts in learnt.items()
        for part, array in zip(("cards", "contexts", "jacks"), summed(parts), strict=True)
    }
    np.savez_compressed(stored.FILE, allow_pickle=False, version=stored.VERSION, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the weights of Sequence's evaluation.")
    parser.add_argument("--games", type=int, default=200_000, help="for two players")
    games = parser.parse_args().games
    learnt = {"two_players": learn("two_players", first_guess(), games, 0.005)}
    for name in ("two_teams", "three_teams"):
        learnt[name] = learn(name, learnt["two_players"], games // 2, 0.004)
    save(learnt)
    print(f"Wrote {stored.FILE.name} after {time.process_time():.0f} s.")


if __name__ == "__main__":
    main()
