"""Learns two-player Thirteen by self-play, with NumPy alone, and then plays the `easy` bot.

The policy is linear: each action has a weight for each feature. It learns by REINFORCE, which
makes the winner's choices likelier and the loser's less so.
"""

import argparse
import time
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

import cardnight

Array: TypeAlias = NDArray[Any]

LEARNING_RATE = 0.05


def features(observation: Array, layout: dict[str, slice]) -> Array:
    """How many it holds of each rank, whether it leads, and how near each seat is to going out."""
    held = observation[:, layout["hand"]].reshape(-1, 13, 4) @ np.ones(4, np.float32)
    leads = ~observation[:, layout["pile"]].any(axis=1, keepdims=True)
    left = observation[:, layout["cards_left"]]
    columns = [held >= count for count in (1, 2, 3)] + [left <= count for count in (1, 2, 4, 7)]
    return np.hstack([*columns, leads, ~leads], dtype=np.float32)


def play_round(batch: Any, weights: Array, rng: np.random.Generator) -> Array:
    """Plays one deal in each game, and returns the direction in which to move the weights."""
    step, choices = batch.reset(), []
    playing, outcomes = np.ones(batch.size, bool), np.zeros((batch.size, batch.players), np.float32)
    while playing.any():
        # Few actions are legal, so only those are scored. Each game's lie together.
        seen = features(step.observation, batch.layout)
        games, actions = np.divmod(np.flatnonzero(step.action_mask), batch.action_count)
        starts = np.searchsorted(games, np.arange(batch.size))
        odds = np.exp(np.einsum("ij,ij->i", seen[games], weights[actions]), dtype=np.float64)
        chances = odds / np.add.reduceat(odds, starts)[games]
        picks = np.searchsorted(chances.cumsum(), np.arange(batch.size) + rng.random(batch.size))
        picks = picks.clip(starts, np.append(starts[1:], len(games)) - 1)  # against rounding

        slopes = -chances  # of the logarithm of the pick's chance
        slopes[picks] += 1
        kept = playing[games] & (np.abs(slopes) > 0.001)
        rows = games[kept]
        choices.append((rows, step.seat[rows], actions[kept], slopes[kept], seen[rows]))

        step = batch.step(actions[picks])
        outcomes[playing] = np.sign(step.rewards[playing])
        playing &= ~step.done

    games, seats, actions, slopes, seen = map(np.concatenate, zip(*choices, strict=True))
    credit = slopes * outcomes[games, seats]
    return np.column_stack([np.bincount(actions, credit * each, len(weights)) for each in seen.T])


def train(batch: Any, rounds: int, rng: np.random.Generator) -> Array:
    width = features(batch.reset().observation, batch.layout).shape[1]
    weights = np.zeros((batch.action_count, width), np.float32)
    squares = np.zeros_like(weights)
    for number in range(rounds):
        gradient = play_round(batch, weights, rng)
        squares += (gradient**2 - squares) / min(number + 1, 20)  # RMSProp
        weights += LEARNING_RATE * (1 - number / rounds) * gradient / (np.sqrt(squares) + 1)
    return weights


def share_won(batch: Any, weights: Array, games: int) -> float:
    """Against `easy`, through the library. Each deal is played from both seats."""
    easy, wins = cardnight.new_bot("easy", seed=0), 0
    for number in range(games):
        game, own = cardnight.new_game("thirteen", 2, seed=number // 2), number % 2
        while game.result is None:
            seat = game.to_act[0]
            view = game.view(seat)
            if seat == own:
                observation, mask = batch.observe(view)
                scores = weights @ features(observation[None], batch.layout)[0]
                move = batch.legal_actions(view)[np.where(mask, scores, -np.inf).argmax()]
            else:
                move = easy.choose(view)
            game.play(seat, move)
        wins += own in game.result.winners
    return wins / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500, help="of 1,024 deals each")
    parser.add_argument("--games", type=int, default=2000, help="against easy")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    batch = cardnight.envs.batch("thirteen", 1024, players=2, seed=arguments.seed)
    start = time.process_time()
    weights = train(batch, arguments.rounds, np.random.default_rng(arguments.seed))
    seconds, deals = time.process_time() - start, arguments.rounds * batch.size
    print(f"Trained on {deals:,} deals in {seconds:.0f} CPU-seconds.")
    share = share_won(batch, weights, arguments.games)
    print(f"Won {share:.1%} of {arguments.games:,} games against easy.")


if __name__ == "__main__":
    main()
