"""The `strong` bot's search: every candidate is played out on the same guessed deals.

The work is spent in rounds, and after each the weaker candidates are dropped.
"""

import math

import numpy as np
from msgspec.structs import replace

from cardnight.core.bits import Ints
from cardnight.core.contract import Estimate, Move
from cardnight.core.errors import BadArgument
from cardnight.games.thirteen.kernel.knowledge import knowledge_of
from cardnight.games.thirteen.kernel.masks import play_of
from cardnight.games.thirteen.kernel.playouts import TRIES, play_out
from cardnight.games.thirteen.kernel.policy import Floats
from cardnight.games.thirteen.kernel.weights import learned_weights
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.solver import winning_moves
from cardnight.games.thirteen.view import ThirteenView

WORK = 400_000  # at an effort of 1. A playout costs a unit for each card still held.
WIDTHS = (12, 8, 5, 4, 3, 2)  # the most candidates in each round
BATCH = 1024  # samples held at once
LEAST_SAMPLES = 2
CLEAR = 3.0  # standard errors behind the leader, at which a candidate is dropped
TRUST = 0.4  # what a unit of the policy's liking counts for, in games won


def estimate(
    view: ThirteenView, seed: int, effort: float, keep: Move | None = None, points: bool = False
) -> tuple[Estimate, ...]:
    """The moves worth a look, best first. `keep` is searched as deeply as the best."""
    won = winning_moves(view)
    found = _sampled(view, seed, effort, keep, points, won)
    return _certain_first(found, won, points) if won else found


def _certain_first(
    found: tuple[Estimate, ...], won: tuple[Play, ...], points: bool
) -> tuple[Estimate, ...]:
    """For points, the best-paying of the proved moves leads. No move is valued above it."""
    by_move = {each.move: each for each in found}
    proved = [replace(by_move[move], chance=1.0, certain=True) for move in won if move in by_move]
    if points:
        proved.sort(key=lambda each: -each.value)
    else:
        proved = [replace(each, value=1.0, noise=0.0) for each in proved]
    best = proved[0] = replace(proved[0], noise=0.0, points_noise=0.0)
    others = [
        replace(each, value=best.value, points=best.points) if each.value > best.value else each
        for each in found
        if each.move not in won
    ]
    return (*proved, *others)


def _sampled(
    view: ThirteenView,
    seed: int,
    effort: float,
    keep: Move | None,
    points: bool,
    won: tuple[Play, ...],
) -> tuple[Estimate, ...]:
    if view.seat is None or not view.legal:
        raise BadArgument("core.refusal.no_move_to_choose")
    known, weights, seed = knowledge_of(view, view.seat), learned_weights(), seed % 2**63
    moves = list(dict.fromkeys((*_distinct(view.legal, keep), *won[:1])))
    plays = np.array([play_of(move.cards) for move in moves], np.int64)
    liking = play_out(known, weights, plays, seed, range(1), points)[2]
    kept = [index for index, move in enumerate(moves) if move == keep or move in won]
    guess_cost = TRIES * (len(known.history) / 2 + 3)

    tally, ranked, done = _Tally(len(moves)), np.argsort(-liking, kind="stable").tolist(), 0
    for width in WIDTHS:
        alive = np.array(list(dict.fromkeys((*ranked[:width], *kept))))
        if done and len(alive) == 1:
            break
        share = effort * WORK / len(WIDTHS) / (len(alive) * sum(view.cards_left) + guess_cost)
        end = done + max(LEAST_SAMPLES, int(share))
        for first in range(done, end, BATCH):
            samples = range(first, min(first + BATCH, end))
            values, wins, _ = play_out(known, weights, plays[alive], seed, samples, points)
            tally.add(alive, values, wins)
        if not effort:
            break
        done, ranked = end, tally.contenders(alive, TRUST * liking)

    best = ranked[0]
    found = {index: tally.estimate(moves[index], index, best) for index in tally.searched()}
    order = sorted(found, key=lambda i: (i != best, -found[i].value, -liking[i]))
    return tuple(found[index] for index in order)


def _distinct(legal: tuple[Play, ...], keep: Move | None) -> list[Play]:
    """Of plays that differ only in the suits below the top card, the one that spends least."""
    cheapest: dict[tuple[str, ...], Play] = {}
    for move in sorted(legal, key=lambda move: play_of(move.cards)):
        cheapest.setdefault((*(card.rank for card in move.cards), *move.cards[-1:]), move)
    return list(dict.fromkeys([*cheapest.values(), *(move for move in legal if move == keep)]))


class _Tally:
    """Running sums. Each pair of candidates is compared on the samples that they shared."""

    def __init__(self, count: int) -> None:
        self._totals, self._samples = np.zeros((2, count))
        self._gaps, self._squares, self._win_gaps = np.zeros((3, count, count))
        self._wins = np.zeros(count)

    def add(self, alive: Ints, values: Floats, wins: Floats) -> None:
        pairs, gaps = np.ix_(alive, alive), values[:, None] - values
        self._totals[alive] += values.sum(axis=1)
        self._samples[alive] += values.shape[1]
        self._wins[alive] += wins
        self._gaps[pairs] += gaps.sum(axis=2)
        self._squares[pairs] += (gaps * gaps).sum(axis=2)
        self._win_gaps[pairs] += wins[:, None] - wins

    def contenders(self, alive: Ints, head_start: Floats) -> list[int]:
        """The most promising first, without those that are clearly behind."""
        ranked = alive[np.argsort(-(self._totals + head_start)[alive], kind="stable")]
        behind = self._gaps[ranked[0]] > CLEAR * np.sqrt(self._squares[ranked[0]])
        return [int(index) for index in ranked if not behind[index]]

    def searched(self) -> list[int]:
        return [index for index, samples in enumerate(self._samples) if samples]

    def estimate(self, move: Move, index: int, best: int) -> Estimate:
        """A move is placed by its gap to the best, and never above it."""
        samples, most = self._samples[index], self._samples[best]
        gap = self._gaps[best, index] / samples
        variance = max(0.0, self._squares[best, index] / samples - gap**2)
        variance += (index != best) / samples  # a few samples that agree prove little
        win_gap = self._win_gaps[best, index] / samples
        chance = self._wins[best] / most - (max(0, win_gap) if gap < 0 else win_gap)
        return Estimate(
            move,
            chance=float(min(1, max(0, chance))),
            value=float(max(0, self._totals[best] / most - max(0, gap))),
            noise=math.sqrt(variance / (samples - 1)),
            samples=int(samples),
        )
