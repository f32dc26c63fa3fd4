"""Learn the weights of Sequence's evaluation from self-play, and write them into the package.

    python benchmarks/tuning/sequence_weights.py

The two-player weights start from a guess, and the others start from them.
"""

import numpy as np
from sequence_self_play import new_scratch, self_play

from cardnight.games.sequence.kernel import features as f
from cardnight.games.sequence.kernel import weights as stored
from cardnight.games.sequence.kernel.encoding import undealt_game
from cardnight.games.sequence.kernel.weights import Floats, Weights
from cardnight.games.sequence.options import Rules

TABLES = {  # players and rules, taken in rotation
    "two_players": [(2, Rules())] * 15 + [(2, Rules(sequences_to_win=1))],
    "two_teams": [(4, Rules())] * 6 + [(6, Rules())],
    "three_teams": [(3, Rules())] * 9 + [(6, Rules(teams=3)), (3, Rules(sequences_to_win=2))],
}
STAGES = ((30_000, 0, 0.01), (8_000, 2, 0.01), (130_000, 3, 0.006))  # games, turns and rate
Parts = list[Floats]
Pair = tuple[Parts, Parts]  # the player and the judge

# Weights are sums of shared parts, so that a rare case learns from the common ones like it.
COUNTS = np.array([(1, *outlook) for outlook in f.OUTLOOKS], float)
BY_HELD = np.eye(6)[stored.HELD_COUNTS]
_BITS = np.arange(f.CONTEXTS)[:, None] >> np.arange(4) & 1
SHARING = np.hstack((np.ones((f.CONTEXTS, 1)), _BITS - 0.5, 0.5 * np.eye(f.CONTEXTS)))
# Fives with few chips are many and weigh little, so they take smaller steps.
STRIDE = np.array([(0.04, 0.08, 0.25, 0.7, 2, 2)[s.held] / (1 + s.blocked) for s in f.SHAPES])
STRIDES = (STRIDE[:, None] / 2, STRIDE[:, None] / 3, STRIDE[:, None] / 4, STRIDE / 4, 1.0)


def first_guess() -> Parts:
    """A five is worth the chance that it is filled."""
    shapes, sharing = len(f.SHAPES), SHARING.shape[1]
    cards, jacks = np.zeros((shapes, len(f.OUTLOOKS))), np.zeros((sharing, 4 * f.JACK_COUNTS))
    ours, theirs = np.array((0.3, 0.15, 0.7, 0.8)), np.array((0.3, 0.15, 0.3, 0.15))
    for index, (team, held, blocked) in enumerate(f.SHAPES):
        odds = ((theirs if team > 0 else ours) / 0.38) ** COUNTS[:, 1:]
        worth = 0.38 ** (5 - held) * odds.prod(1) * (0.2 if blocked else 1)
        cards[index] = worth * (-1 if team > 0 else 1.2 if team == 0 else 0)
    jacks[0, : 2 * f.JACK_COUNTS] = np.outer((0.6, 0.4), range(f.JACK_COUNTS)).ravel() - 0.2
    jacks[1, -f.JACK_COUNTS :], jacks[2, -f.JACK_COUNTS :] = 1.5, -1.5  # a first sequence
    contexts = np.zeros((sharing, shapes, 6))
    return [np.zeros((shapes, 5)), cards, contexts, np.zeros((sharing, shapes)), jacks]


def summed(parts: Parts) -> tuple[Floats, Floats, Floats]:
    linear, cards, contexts, plain, jacks = parts
    by_context = np.tensordot(SHARING, contexts + plain[:, :, None], 1)
    return cards + linear @ COUNTS.T, by_context, SHARING @ jacks


def weights_of(pair: Pair) -> Weights:
    return np.vstack([stored.expanded(*summed(parts)) for parts in pair])


def slopes(gradient: Floats) -> Parts:
    fives = gradient[:, len(f.OUTLOOKS) : f.JACKS_START].reshape(f.CONTEXTS, len(f.SHAPES), -1)
    cards, contexts = fives.sum(0), np.tensordot(SHARING.T, fives @ BY_HELD, 1)
    jacks = SHARING.T @ gradient[:, f.JACKS_START :]
    return [cards @ COUNTS, cards, contexts, contexts.sum(2), jacks]


class Learner:
    """RMSProp. `caution` slows the weights that are seldom met."""

    def __init__(self, parts: Parts, caution: float) -> None:
        self.parts, self.caution = [part.copy() for part in parts], caution
        self.squares, self.steps = [np.zeros_like(part) for part in parts], 0

    def step(self, gradient: Floats, rate: float) -> None:
        self.steps += 1
        for part, square, slope, stride in zip(
            self.parts, self.squares, slopes(gradient), STRIDES, strict=True
        ):
            square += max(0.01, 1 / self.steps) * (slope**2 - square)
            part += rate * stride * slope / (np.sqrt(square) + self.caution)


def learn(name: str, pair: Pair, games: int, turns: int, rate: float, seed: int) -> Pair:
    """`turns` is the length of a comparison's playouts. The rate falls to nothing."""
    tables, scratch = [undealt_game(*table) for table in TABLES[name]], new_scratch()
    player, judge, size = Learner(pair[0], 1), Learner(pair[1], 3), 25 if turns else 100
    batches = games // size
    for batch in range(batches):
        weights = weights_of((player.parts, judge.parts))
        gradient, undealt = np.zeros(weights.shape), tables[batch % len(tables)]
        self_play(undealt, weights, seed * 10**6 + batch, size, turns, gradient, scratch)
        fading = 1 - batch / batches
        if turns:
            player.step(gradient[: stored.JUDGE], rate * fading)
        judge.step(gradient[stored.JUDGE :], rate * fading / (4 if turns else 1))
    return player.parts, judge.parts


def save(learnt: dict[str, Pair]) -> None:
    arrays = {
        f"{name}_{part}": np.array(both, np.float16)
        for name, pair in learnt.items()
        for part, *both in zip(stored.PARTS, *map(summed, pair), strict=True)
    }
    np.savez_compressed(stored.FILE, allow_pickle=False, version=stored.VERSION, **arrays)


def main() -> None:
    pair = first_guess(), first_guess()
    for seed, stage in enumerate(STAGES, start=1):
        pair = learn("two_players", pair, *stage, seed)
    # Long playouts come last. They cost the most, and lean the least on the judge.
    learnt = {"two_players": learn("two_players", pair, 30_000, 7, 0.003, 6)}
    for name in ("two_teams", "three_teams"):
        learnt[name] = learn(name, learn(name, pair, 20_000, 0, 0.01, 4), 6_000, 2, 0.01, 5)
    save(learnt)


if __name__ == "__main__":
    main()
