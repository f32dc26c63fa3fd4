"""Plays deals between bots, and keeps the positions that make good puzzles."""

import hashlib
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

from cardnight.games import GAMES
from cardnight.puzzles.collection import Puzzle, game_after, position_for
from cardnight.puzzles.lines import main_line, obvious_move, refutation_of, replies_to, right_moves
from cardnight.puzzles.mining import sequence, thirteen
from cardnight.puzzles.position import Position, TooHard

SOURCES: dict[str, Any] = {"thirteen": thirteen, "sequence": sequence}
MOST_RIGHT = 1 / 3  # of the first moves
MOST_POSITIONS = 40  # in which the player chooses, on all the right lines together

Kind = tuple[str, bool]  # a theme, and whether the obvious move is right


def mine(game: str, seed: int) -> Iterator[Puzzle]:
    """At most one from a deal, until the quotas are met."""
    wanted: Counter[Kind] = Counter()
    for theme, (tricky, obvious) in SOURCES[game].QUOTAS.items():
        wanted[theme, False], wanted[theme, True] = tricky, obvious
    for deal in count(seed << 32):
        if not wanted.total():
            return
        if found := _puzzle_in(game, deal, set(+wanted)):
            kind, puzzle = found
            wanted[kind] -= 1
            yield puzzle


def _puzzle_in(game: str, deal: int, wanted: set[Kind]) -> tuple[Kind, Puzzle] | None:
    random, themes = Random(deal), {theme for theme, _ in wanted}
    for view, moves in _self_play(game, deal):
        with suppress(TooHard):
            for goal, start in SOURCES[game].candidates(view, themes, random):
                if (kind := _kind_of(start, goal)) and kind in wanted:
                    _try_every_line(position_for(start.view, goal))
                    hand = "" if start.view.hand == view.hand else " ".join(start.view.hand)
                    id = hashlib.sha256(f"{deal} {moves} {hand}".encode()).hexdigest()[:6]
                    return kind, Puzzle(id, kind[0], _rating_of(start), deal, moves, hand)
    return None


def _self_play(name: str, deal: int) -> Iterator[tuple[Any, str]]:
    """Each view that offers a real choice, with the moves before it."""
    game, random = game_after(name, deal, []), Random(deal)
    bots = [GAMES[name].tactics[random.choice(SOURCES[name].BOTS)] for _ in range(game.players)]
    moves: list[str] = []
    while not game.result:
        seat = game.to_act[0]
        view = game.view(seat)
        if len(view.legal) >= 3:
            yield view, ",".join(moves)
        move: Any = bots[seat](view, random)
        game.play(seat, move)
        moves.append(str(move))


def _kind_of(start: Position, goal: str) -> Kind | None:
    if start.ending or not start.is_sure():
        return None
    view, right = start.view, list(right_moves(start))
    if len(right) > MOST_RIGHT * len(view.legal):
        return None
    return SOURCES[view.game].theme_of(start, goal), obvious_move(start) in right


def _rating_of(start: Position) -> int:
    """An estimate. Each choice makes a line harder, and much more so if the obvious move fails."""
    rating = 950.0
    for position, right in main_line(start):
        if position is start or not position.after(right[0]).result:  # a winning move is plain
            rating += 60 * math.log2(min(32, len(position.view.legal) / len(right)))
            rating += 250 * (obvious_move(position) not in right)
    return round(rating)


def _try_every_line(start: Position) -> None:
    """Raises `TooHard` unless all the tries at a puzzle fit in the work that one is allowed."""
    waiting = [start]
    for _ in range(MOST_POSITIONS):
        position = waiting.pop()
        for move in position.view.legal:
            after = position.after(move)
            if not after.is_sure():
                refutation_of(after)
            elif not (reached := replies_to(after)[-1]).ending:
                waiting.append(reached)
        if not waiting:
            return
    raise TooHard
