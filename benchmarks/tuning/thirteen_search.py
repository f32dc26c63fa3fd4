"""Compares settings of Thirteen's search, against rivals of each style.

A setting is judged by what a short search's choices gain on the policy's own, according to a long
search. Summed over a game, that is a first-order estimate of the wins that the search adds.
"""

import time
from random import Random
from unittest.mock import patch

from cardnight import new_game
from cardnight.core.contract import Move
from cardnight.games.thirteen import search, tally
from cardnight.games.thirteen.tactics import lowest
from cardnight.games.thirteen.view import ThirteenView

GAMES = 200
SHORT, LONG = 0.04, 0.5  # efforts
SETTINGS = (
    (tally, "TRUST", (0.3, 0.8, 2.0)),
    (tally, "BLUR", (4.0, 16.0, 48.0)),
    (search, "DISTRUST", (0.0, 0.9)),
    (search, "STEPS", (0, 32, 64, 128)),
)


def positions(plain: bool) -> list[tuple[ThirteenView, dict[Move, float]]]:
    """The first seat's choices, each with what its moves gain on the policy's."""
    found = []
    for seed in range(GAMES):
        game, rng = new_game("thirteen", seed=seed), Random(seed)
        while game.result is None:
            view = game.view(game.to_act[0])
            move = lowest(view, rng) if plain and view.seat else search.estimate(view, 0, 0)[0].move
            if view.seat == 0 and view.legal[1:]:
                values = {each.move: each.value for each in search.estimate(view, 2, LONG, move)}
                found.append((view, {each: values[each] - values[move] for each in values}))
            game.play(game.to_act[0], move)
    return found


def compare(plain: bool) -> None:
    print("Plain rivals:" if plain else "Rivals that play by the policy:")
    cases = positions(plain)
    for module, name, choices in SETTINGS:
        for choice in choices:
            started = time.process_time()
            with patch.object(module, name, choice):
                gain = sum(
                    gains.get(search.estimate(view, 1, SHORT)[0].move, min(gains.values()))
                    for view, gains in cases
                )
            each = 1000 * (time.process_time() - started) / len(cases)
            print(f"  {name} {choice}: {gain / GAMES:+.2%} a game, {each:.1f} ms a move")


if __name__ == "__main__":
    compare(plain=False)
    compare(plain=True)
