"""Moves a second of `rollout` from a view, beside those of `simulate`.

Exits with 1 if, over the whole of a game, it makes fewer than half as many.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from random import Random

from cardnight import View, new_game, rollout, simulate
from cardnight.bots.simulation import Simulated
from cardnight.games import GAMES

LEAST_RATIO = 0.5
STAGES = {"Opening": 0.0, "A quarter in": 0.25, "Half-way": 0.5, "Three quarters in": 0.75}


def views_along(name: str, seed: int) -> list[View]:
    """The acting seat's view at each stage of one random game."""
    game, random, views = new_game(name, seed=seed), Random(seed), []
    while game.result is None:
        seat = random.choice(game.to_act)
        views.append(game.view(seat))
        game.play(seat, random.choice(game.legal_moves(seat)))
    return [views[int(share * len(views))] for share in STAGES.values()] if views else []


def timed(play: Callable[[], Iterable[Simulated]]) -> tuple[int, float]:
    """Moves, and seconds of CPU time."""
    start = time.process_time()
    return sum(result.moves for result in play()), time.process_time() - start


def one_round(name: str, stages: list[tuple[View, ...]], games: int) -> list[float]:
    """The rate of `simulate`, then of `rollout` over all stages, and then at each."""
    whole = timed(lambda: [simulate(name, games * len(stages[0]))])
    parts = [timed(lambda: [rollout(view, games) for view in views]) for views in stages]  # noqa: B023
    overall = sum(moves for moves, _ in parts), sum(seconds for _, seconds in parts)
    return [moves / seconds for moves, seconds in (whole, overall, *parts)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--deals", type=int, default=10, help="from which the views come")
    parser.add_argument("--playouts", type=int, default=1000, help="in each call")
    arguments = parser.parse_args()

    print(f"| Game | Moves a second | Ratio to `simulate` | {' | '.join(STAGES)} |")
    print("|---|" + "--:|" * (2 + len(STAGES)))
    met = True
    for name in arguments.games:
        along = filter(None, (views_along(name, seed) for seed in range(arguments.deals)))
        stages = list(zip(*along, strict=True))
        one_round(name, stages, 1)  # compiles or loads the kernels
        rounds = [one_round(name, stages, arguments.playouts) for _ in range(arguments.rounds)]
        by_round = ([rate / rates[0] for rate in rates[1:]] for rates in rounds)
        ratios = [statistics.median(each) for each in zip(*by_round, strict=True)]
        rate = statistics.median(rates[1] for rates in rounds)
        shown = " | ".join(f"{ratio:.2f}" for ratio in ratios)
        print(f"| {name} | {round(rate, -5):,.0f} | {shown} |", flush=True)
        met &= ratios[0] >= LEAST_RATIO
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
