"""Fit the figures with which Sequence's strong bot guesses a lone rival's hand.

    python benchmarks/tuning/sequence_inference.py

It starts from `FITTED` in kernel/inference.py, prints better figures if it finds any, and says how
well they do on positions that it has not met.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from cardnight import new_game
from cardnight.core.bits import Ints
from cardnight.core.cards import Cards
from cardnight.games.sequence.kernel import contest
from cardnight.games.sequence.kernel import layout as at
from cardnight.games.sequence.kernel.encoding import move_number
from cardnight.games.sequence.kernel.geometry import CARD_NUMBERS
from cardnight.games.sequence.kernel.inference import FITTED, holding_odds
from cardnight.games.sequence.kernel.settings import settings_for
from cardnight.games.sequence.kernel.weights import Floats
from cardnight.games.sequence.search import NO_ODDS, contest_for, game_seen_in, margins_in
from cardnight.games.sequence.view import SequenceView

FIRST_STEPS = (0.1, 0.025, 3.0, 0.05, 0.1, 2.0)
Case = tuple[Floats, Ints, Ints]  # the margins, the unseen cards, and those that the rival holds


def positions(games: int, share: float, rng: Random) -> Iterator[tuple[SequenceView, Cards]]:
    """A `share` of the views in games between two quick searches, each with the rival's hand."""
    for _ in range(games):
        game = new_game("sequence", 2, seed=rng.getrandbits(63))
        while not game.result:
            seat = game.to_act[0]
            view = game.view(seat)
            assert isinstance(view, SequenceView)
            if rng.random() < share:
                yield view, game.view(1 - seat).hand
            seen, seed = game_seen_in(view), rng.getrandbits(63)
            table, best = contest_for(seen, NO_ODDS, settings_for(0.01, 2), seed, -1)
            chosen = table[best, contest.MOVE]
            game.play(seat, next(move for move in view.legal if move_number(move) == chosen))


def case_of(view: SequenceView, hand: Cards) -> Case:
    seen = game_seen_in(view)
    unseen = seen[at.DRAW : at.DRAW + seen[at.DRAW_SIZE]]
    return margins_in(view), unseen, np.array([CARD_NUMBERS[card] for card in hand])


def bits_gained(cases: list[Case], fitted: Floats) -> float:
    """For each card that the rival holds, over a guess at random."""
    gains = []
    for margins, unseen, held in cases:
        odds = holding_odds(margins, fitted)
        gains.append(np.log2(odds[held] / odds[unseen].mean()).mean())
    return float(np.mean(gains))


def fit(cases: list[Case]) -> Floats:
    """One figure at a time, in steps that halve."""
    fitted = FITTED
    best = bits_gained(cases, fitted)
    for scale in (1, 1, 1, 0.5, 0.5, 0.25):
        for step in np.diag(FIRST_STEPS) * scale:
            for trial in (fitted + step, fitted - step):
                if trial[1] > 0 and (gained := bits_gained(cases, trial)) > best:
                    fitted, best = trial, gained
                    break
    return fitted


def main() -> None:
    cases = [case_of(*position) for position in positions(200, 0.15, Random(0))]
    taught, unmet = np.split(np.arange(len(cases)), [len(cases) * 3 // 4])
    fitted = fit([cases[index] for index in taught])
    print("FITTED =", fitted.round(3).tolist())
    print(f"{bits_gained([cases[index] for index in unmet], fitted):.3f} bits a card")


if __name__ == "__main__":
    main()
