"""Plays a real-time game between bots, jumping from one reaction to the next."""

from collections.abc import Sequence
from typing import Any

from cardnight.bots.bot import Bot
from cardnight.bots.reflexes import Reflexes
from cardnight.core.contract import Move, View
from cardnight.core.game import Game

# How often a table of waiting bots is asked before a move is made for one of them.
NUDGES = 10


def play_on_simulated_time(
    game: Game[Any], bots: Sequence[Bot], reflexes: Sequence[Reflexes]
) -> float:
    """Play `game` to its end, with a bot and its reflexes in each seat. Returns the seconds taken.

    If every bot keeps waiting, the first seat that can move is made to.
    """
    now = 0.0
    while game.result is None:
        views = [game.view(seat) for seat in range(game.players)]
        now, seat, move = _next_move(views, bots, reflexes, now)
        game.play(seat, move)
    return now


def _next_move(
    views: Sequence[View], bots: Sequence[Bot], reflexes: Sequence[Reflexes], now: float
) -> tuple[float, int, Move | str]:
    for _ in range(NUDGES):
        for view, reflex in zip(views, reflexes, strict=True):
            reflex.notice(view, now)
        queue = [(each.due, seat) for seat, each in enumerate(reflexes) if each.due is not None]
        for now, seat in sorted(queue):
            reflexes[seat].rest()
            move = bots[seat].choose(views[seat])
            if move is not None:
                return now, seat, move
    return next((now, seat, view.legal[0]) for seat, view in enumerate(views) if view.legal)
