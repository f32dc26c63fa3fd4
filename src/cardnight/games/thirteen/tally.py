"""The search's running sums. Two candidates are compared on the samples that they shared."""

import math
from collections.abc import Sequence

import numpy as np

from cardnight.core.bits import Ints
from cardnight.core.contract import Estimate, Move
from cardnight.games.thirteen.instant_wins import HAND_SIZE
from cardnight.games.thirteen.kernel.knowledge import Floats
from cardnight.games.thirteen.prices import BLACK_TWO, RED_TWO
from cardnight.games.thirteen.scoring import FROZEN_FLAT, FROZEN_PER_CARD, PLACE_STAKES
from cardnight.games.thirteen.view import ThirteenView

# The policy has a say, counted in samples that tell two moves apart.
TRUST = 0.8  # how many of them a unit of its liking is worth
BLUR = 16.0  # and how many make as much noise as its errors do
CLEAR = 2.5  # standard errors behind the leader, at which a candidate is dropped


class Tally:
    def __init__(self, view: ThirteenView, points: bool, liking: Floats) -> None:
        self._view, self._points, self._liking = view, points, liking
        count = len(liking)
        self._totals, self._samples, self._wins = np.zeros((3, count))
        self._gaps, self._squares, self._win_gaps = np.zeros((3, count, count))
        self._distance = self._squared_distance = 0.0

    def add(self, alive: Ints, outcomes: Floats, wins: Ints) -> None:
        pairs, gaps = (alive[:, None], alive), outcomes[:, None] - outcomes
        squares = (gaps * gaps).sum(axis=2)
        self._totals[alive] += outcomes.sum(axis=1)
        self._samples[alive] += outcomes.shape[1]
        self._wins[alive] += wins
        self._gaps[pairs] += gaps.sum(axis=2)
        self._squares[pairs] += squares
        self._win_gaps[pairs] += wins[:, None] - wins
        self._distance += np.abs(gaps).sum()
        self._squared_distance += squares.sum()

    def contenders(self, alive: Ints) -> list[int]:
        """The most promising first, without those that are clearly behind."""
        # What is at stake when two moves end differently: a game, some points or only a card.
        stake = self._squared_distance / self._distance if self._distance else 1.0
        scores = self._totals + TRUST * stake * self._liking
        ranked = alive[np.argsort(-scores[alive], kind="stable")]
        errors = np.sqrt(self._squares[ranked[0]] + BLUR * stake**2)
        behind = scores[ranked[0]] - scores > CLEAR * errors
        return [int(index) for index in ranked if not behind[index]]

    def estimates(self, moves: Sequence[Move], best: int) -> tuple[Estimate, ...]:
        """Of the moves that were searched, best first."""
        searched = np.flatnonzero(self._samples).tolist()
        found = {index: self._estimate(moves[index], index, best) for index in searched}
        behind = {index: self._gaps[best, index] / self._samples[index] for index in searched}
        searched.sort(
            key=lambda i: (i != best, -found[i].value, max(0, behind[i]), -self._liking[i])
        )
        return tuple(found[index] for index in searched)

    def _estimate(self, move: Move, index: int, best: int) -> Estimate:
        """A move is placed by its gap to the best, and never above it."""
        samples, most = float(self._samples[index]), float(self._samples[best])
        gap, win_gap = (float(sums[best, index]) / samples for sums in (self._gaps, self._win_gaps))
        for_first_place = not (self._points or self._view.rules.play_out)
        win_gap = max(0.0, win_gap) if gap < 0 or for_first_place else win_gap
        chance = _clipped(float(self._wins[best]) / most - win_gap)
        mean = float(self._totals[best]) / most - max(0.0, gap)
        worst, span = _range_of_points(self._view) if self._points else (0, 1)
        variance = max(0.0, self._squares[best, index] / samples - gap**2)
        # A few samples that agree prove little.
        variance += (index != best) * span**2 / samples
        noise = math.sqrt(variance / (samples - 1))
        return Estimate(
            move,
            chance=chance,
            value=chance if for_first_place else _clipped((mean + worst) / span),
            noise=noise / span,
            samples=int(samples),
            points=mean if self._points else None,
            points_noise=noise if self._points else 0.0,
        )


def _range_of_points(view: ThirteenView) -> tuple[int, int]:
    """The loss at which a value is 0, and the points from there to a value of 1."""
    rules, players = view.rules, len(view.cards_left)
    if rules.scores_southern:  # the loss of a seat frozen with every 2; little lies beyond it
        worst = rules.penalty * 2 * (BLACK_TWO + RED_TWO)
        worst += FROZEN_FLAT if rules.play_out else FROZEN_PER_CARD * HAND_SIZE
    else:
        worst = PLACE_STAKES[rules.scoring][players][0] if rules.play_out else HAND_SIZE
    return worst, worst * (2 if rules.play_out else players)


def _clipped(share: float) -> float:
    return min(1.0, max(0.0, share))
