"""What Sequence's search adds to its ratings, for two players. It needs fewer games than a duel.

    python benchmarks/tuning/sequence_gain.py --efforts 0.01 0.1 1 --games 100

Wherever a search leaves the best-rated move, both moves are played out against the hand that the
rival really holds. The gaps, summed over one seat's moves, estimate to first order what the search
adds to that seat's share of the wins.
"""

import argparse
from collections import Counter
from random import Random

import numpy as np
from sequence_inference import positions

from cardnight.core.bits import Ints
from cardnight.core.cards import DECK, Cards
from cardnight.games.sequence.kernel import contest
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.encoding import move_number, set_draw_pile, set_pile
from cardnight.games.sequence.kernel.settings import settings_for
from cardnight.games.sequence.search import NO_ODDS, contest_for, estimate, game_seen_in
from cardnight.games.sequence.view import SequenceView

JUDGING_WORK, JUDGING_TURNS = 4_000, 6


def laid_open(view: SequenceView, rivals_hand: Cards) -> Ints:
    game = game_seen_in(view)
    rival, unseen = 1 - game[at.TURN], game[at.DRAW : at.DRAW + game[at.DRAW_SIZE]]
    draw = Counter(DECK[card] for card in unseen) - Counter(rivals_hand)
    set_draw_pile(game, list(draw.elements()))
    set_pile(game, at.HANDS + 2 * rival, rivals_hand)
    game[at.UNDEALT + rival] = 0
    return game


def gap(game: Ints, move: int, seed: int) -> float:
    """How much better `move` fares than the best-rated one."""
    settings = settings_for(1, 2)
    settings[[contest.WORK, contest.FEWEST]] = JUDGING_WORK
    settings[[contest.TURNS, contest.ENTRANTS]] = JUDGING_TURNS, 1
    settings[contest.SURENESS] = np.inf  # neither drops out
    table, _ = contest_for(game, NO_ODDS, settings, seed, move)
    return float(table[1, contest.GAPS] / table[1, contest.SAMPLES])


def gains(view: SequenceView, rivals_hand: Cards, efforts: list[float], rng: Random) -> list[float]:
    rated, *chosen = (estimate(view, rng.getrandbits(63), each)[0].move for each in (0, *efforts))
    game, seed = laid_open(view, rivals_hand), rng.getrandbits(63)
    gaps: dict[object, float] = {
        move: gap(game, move_number(move), seed)
        for move in view.legal
        if move in chosen and move != rated
    }
    return [gaps.get(move, 0) for move in chosen]


def main() -> None:
    parser = argparse.ArgumentParser(description="What Sequence's search adds to its ratings.")
    parser.add_argument("--efforts", type=float, nargs="+", default=[0.01, 0.1, 1])
    parser.add_argument("--games", type=int, default=100)
    given, rng = parser.parse_args(), Random(1)
    by_game = np.array(
        [
            np.sum([gains(*each, given.efforts, rng) for each in positions(1, 1, rng)], 0) / 2
            for _ in range(given.games)
        ]
    )
    for effort, column in zip(given.efforts, by_game.T, strict=True):
        margin = 1.96 * column.std(ddof=1) / given.games**0.5
        print(f"effort {effort}: {column.mean():+.1%} ± {margin:.1%}")


if __name__ == "__main__":
    main()
