"""What Sequence's search adds to its ratings. It needs far fewer games than a duel does.

    python benchmarks/tuning/sequence_gain.py --efforts 0.01 0.1 1 --games 20

Every seat plays its best-rated move. Wherever a search would choose another, both moves are
played to the end of the game on fresh guesses. The gaps, summed over one seat's moves, estimate
to first order what the search would add to that seat's share of the wins.
"""

import argparse
import time
from collections.abc import Sequence
from random import Random

import numpy as np

from cardnight import new_game
from cardnight.games.sequence.kernel import contest
from cardnight.games.sequence.kernel.encoding import move_number
from cardnight.games.sequence.kernel.settings import settings_for
from cardnight.games.sequence.kernel.weights import Floats
from cardnight.games.sequence.search import contest_for
from cardnight.games.sequence.view import SequenceView

JUDGING_WORK = 15_000


def unopposed(work: int, turns: int) -> Floats:
    """Settings that enter only the best-rated move, and the move to keep."""
    settings = settings_for(1, 2)
    settings[[contest.WORK, contest.FEWEST]] = work
    settings[[contest.TURNS, contest.ENTRANTS, contest.AVERAGED]] = turns, 1, 1
    return settings


def choice(view: SequenceView, settings: Floats, rng: Random) -> int:
    table, best = contest_for(view, settings, rng.getrandbits(63), -1)
    return int(table[best, contest.MOVE])


def gap(view: SequenceView, move: int, rng: Random) -> float:
    table, _ = contest_for(view, unopposed(JUDGING_WORK, 1000), rng.getrandbits(63), move)
    return float(table[1, contest.GAPS] / table[1, contest.SAMPLES])


def gains_in_a_game(players: int, searches: Sequence[Floats], rng: Random) -> Floats:
    game, gains = new_game("sequence", players, seed=rng.getrandbits(63)), np.zeros(len(searches))
    while not game.result:
        seat = game.to_act[0]
        view = game.view(seat)
        assert isinstance(view, SequenceView)
        rated = choice(view, unopposed(0, 1), rng)
        chosen = [choice(view, settings, rng) for settings in searches]
        gaps = {move: gap(view, move, rng) for move in set(chosen) - {rated}}
        gains += [gaps.get(move, 0) for move in chosen]
        game.play(seat, next(move for move in view.legal if move_number(move) == rated))
    return gains / players


def main() -> None:
    parser = argparse.ArgumentParser(description="What Sequence's search adds to its ratings.")
    parser.add_argument("--efforts", type=float, nargs="+", default=[0.01, 0.1, 1])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--players", type=int, default=2)
    given = parser.parse_args()
    searches = [settings_for(effort, given.players) for effort in given.efforts]
    rng, began = Random(0), time.process_time()
    gains = np.array([gains_in_a_game(given.players, searches, rng) for _ in range(given.games)])
    for effort, column in zip(given.efforts, gains.T, strict=True):
        margin = 1.96 * column.std(ddof=1) / given.games**0.5
        print(f"effort {effort}: {column.mean():+.1%} ± {margin:.1%}")
    print(f"{time.process_time() - began:.0f} s")


if __name__ == "__main__":
    main()
