"""The `strong` bot's search: every candidate is played out on the same guessed deals.

The work is spent in rounds, and after each the weaker candidates are dropped.
"""

import numpy as np
from msgspec.structs import replace

from cardnight.core.contract import Estimate, Move
from cardnight.core.errors import BadArgument
from cardnight.games.thirteen.kernel.knowledge import knowledge_of
from cardnight.games.thirteen.kernel.masks import play_of
from cardnight.games.thirteen.kernel.playouts import Playouts
from cardnight.games.thirteen.kernel.weights import learned_weights, policy_for
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.solver import winning_moves
from cardnight.games.thirteen.tally import Tally
from cardnight.games.thirteen.view import ThirteenView

WORK = 400_000  # at an effort of 1. A playout costs a unit for each card still held.
WIDTHS = (12, 8, 5, 4, 3, 2)  # the most candidates in each round
STEPS = 64  # in a guess, at an effort of 1. More effort buys both more guesses and better ones.
STEPS_A_MOVE = 3  # at most, for each move that there is to explain
DISTRUST = 0.9  # of the policy's liking among plain rivals, since it learned against itself
BATCH = 1024  # samples held at once
LEAST_SAMPLES = 2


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
    known, seed = knowledge_of(view, view.seat), seed % 2**63
    weights = learned_weights(policy_for(view.rules, points))
    moves = list(dict.fromkeys((*_distinct(view.legal, keep), *won[:1])))
    plays = np.array([play_of(move.cards) for move in moves], np.int64)
    steps = min(round(STEPS * effort**0.25), STEPS_A_MOVE * len(known.history))
    playouts = Playouts(known, weights, seed, points, steps)
    liking = playouts.liking_for(plays)
    kept = [index for index, move in enumerate(moves) if move == keep or move in won]
    guess_cost = (steps + 2) * (len(known.history) / 4 + 2)

    tally = Tally(view, points, liking * (1 - DISTRUST * playouts.plain_share))
    ranked, done = np.argsort(-liking, kind="stable").tolist(), 0
    for width in WIDTHS:
        alive = np.array(list(dict.fromkeys((*ranked[:width], *kept))))
        if done and len(alive) == 1:
            break
        share = effort * WORK / len(WIDTHS) / (len(alive) * sum(view.cards_left) + guess_cost)
        end = done + max(LEAST_SAMPLES, int(share))
        for first in range(done, end, BATCH):
            samples = range(first, min(first + BATCH, end))
            tally.add(alive, *playouts.play_out(plays[alive], samples))
        if not effort:
            break
        done, ranked = end, tally.contenders(alive)
    return tally.estimates(moves, ranked[0])


def _distinct(legal: tuple[Play, ...], keep: Move | None) -> list[Play]:
    """Of plays that differ only in the suits below the top card, the one that spends least."""
    cheapest: dict[tuple[str, ...], Play] = {}
    for move in sorted(legal, key=lambda move: play_of(move.cards)):
        cheapest.setdefault((*(card.rank for card in move.cards), *move.cards[-1:]), move)
    return list(dict.fromkeys([*cheapest.values(), *(move for move in legal if move == keep)]))
