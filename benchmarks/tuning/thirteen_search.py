"""Compares settings of Thirteen's search, on positions from games between `normal` bots.

Inference is judged by the squared error of the winning chance against what happened. The other
settings are judged by the value that a short search loses, according to a long one.
"""

import statistics
import time
from random import Random
from unittest.mock import patch

from cardnight import new_game
from cardnight.games.thirteen import search, tally
from cardnight.games.thirteen.kernel import playouts
from cardnight.games.thirteen.tactics import normal
from cardnight.games.thirteen.view import ThirteenView

GAMES = 250
SHORT, LONG = 0.03, 0.6  # efforts
INFERENCE = ((1, 1.0), (3, 0.1), (8, 0.03), (8, 0.1), (8, 0.3), (12, 0.03), (24, 0.1))
TRUSTS = (0.0, 0.4, 1.0, 2.0, 4.0)


def positions() -> list[tuple[ThirteenView, bool]]:
    """Views with a choice to make, and whether their seat went on to win."""
    found = []
    for seed in range(GAMES):
        game, rng, views = new_game("thirteen", seed=seed), Random(seed), []
        while game.result is None:
            views.append(game.view(game.to_act[0]))
            game.play(game.to_act[0], normal(views[-1], rng))
        found += [(view, view.seat in game.result.winners) for view in views if view.legal[1:]]
    return found


def compare_inference(cases: list[tuple[ThirteenView, bool]]) -> None:
    for tries, doubt in INFERENCE:
        started = time.process_time()
        with patch.multiple(playouts, TRIES=tries, DOUBT=doubt):
            errors = [(search.estimate(v, 1, SHORT)[0].chance - won) ** 2 for v, won in cases]
        each = 1000 * (time.process_time() - started) / len(cases)
        print(f"tries {tries}, doubt {doubt}: error {statistics.fmean(errors):.4f}, {each:.1f} ms")


def compare_trust(views: list[ThirteenView]) -> None:
    values = [{e.move: e.value for e in search.estimate(view, 2, LONG)} for view in views]
    for trust in TRUSTS:
        with patch.object(tally, "TRUST", trust):
            losses = [
                max(value.values()) - value.get(search.estimate(view, 1, SHORT)[0].move, 0)
                for view, value in zip(views, values, strict=True)
            ]
        print(f"trust {trust}: {statistics.fmean(losses):.4f} lost a move")


if __name__ == "__main__":
    sample = positions()
    compare_inference(sample[::6])
    compare_trust([view for view, _ in sample[::20]])
