"""Steps a second in a batch, with observations and masks, beside OpenSpiel's dou_dizhu.

A step is one move in one game. Random legal actions are drawn beforehand, and the same seed plays
them again on the clock. Also memory. Exits with 1 if a figure misses its target.
"""

import argparse
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np
import psutil
from library_speed import YARDSTICK, openspiel_game, print_ratios, rates

from cardnight import envs
from cardnight.core.bits import Ints
from cardnight.core.stepping import Flags
from cardnight.games import GAMES

LEAST_RATIO = 2
MOST_GROWTH = 1.02  # in memory, from the fewer steps to the more
FEWER, MORE = 100_000, 1_000_000
SMALL_BATCH = 20  # for memory, so that a leak in each call would show too
CALLS = 300  # enough for every game to end, and be dealt again


def at_random(masks: Flags, rng: np.random.Generator) -> Ints:
    games, actions = np.divmod(np.flatnonzero(masks), masks.shape[1])
    counts = np.bincount(games)
    chosen: Ints = actions[counts.cumsum() - counts + rng.integers(counts)]
    return chosen


def replayer(name: str, size: int) -> Callable[[], float]:
    """A function that plays the same random games each time, and gives its steps a CPU-second."""
    batch, rng, script = envs.batch(name, size), np.random.default_rng(0), []
    step = batch.reset(seed=0)
    for _ in range(CALLS):
        script.append(at_random(step.action_mask, rng))
        step = batch.step(script[-1])

    def replay() -> float:
        start = time.process_time()
        batch.reset(seed=0)
        for actions in script:
            batch.step(actions)
        return CALLS * size / (time.process_time() - start)

    return replay


def megabytes(name: str) -> list[float]:
    """The resident size after the fewer steps, and after the more."""
    batch, rng, sizes = envs.batch(name, SMALL_BATCH, seed=0), np.random.default_rng(0), []
    step = batch.reset()
    for steps in (FEWER, MORE - FEWER):
        for _ in range(steps // SMALL_BATCH):
            step = batch.step(at_random(step.action_mask, rng))
        sizes.append(psutil.Process().memory_info().rss / 1e6)
    return sizes


def report_rates(size: int, rounds: int) -> bool:
    yardstick = partial(openspiel_game, Random(0))
    contestants: dict[str, Callable[[], float]] = {YARDSTICK: lambda: rates(yardstick, 0.2)[0]}
    contestants |= {name: replayer(name, size) for name in GAMES}
    measured = [{name: rate() for name, rate in contestants.items()} for _ in range(rounds)]
    medians = print_ratios(measured, "Steps", decimals=1)
    return all(medians[name] >= LEAST_RATIO for name in GAMES)


def report_memory() -> bool:
    print(f"| Game | MB after {FEWER:,} steps | After {MORE:,} |\n|---|--:|--:|")
    growths = []
    for name in GAMES:
        fewer, more = megabytes(name)
        growths.append(more / fewer)
        print(f"| {name} | {fewer:.1f} | {more:.1f} |")
    return max(growths) <= MOST_GROWTH


def main() -> int:
    parts = ["memory", "rates"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--size", type=int, default=1024, help="games in the batch")
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()

    reports: dict[str, Callable[[], bool]] = {
        "memory": report_memory,
        "rates": partial(report_rates, arguments.size, arguments.rounds),
    }
    met = []
    for part in arguments.parts:
        met.append(reports[part]())
        print(flush=True)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
