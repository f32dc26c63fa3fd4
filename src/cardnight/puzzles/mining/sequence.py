"""Where to look for Sequence's puzzles, and what to call them."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec.structs import replace

from cardnight.core.cards import Cards
from cardnight.games.sequence.board import CARD_SPACES, CORNERS, mask_of, spaces_in
from cardnight.games.sequence.cards import ONE_EYED_JACKS, TWO_EYED_JACKS, pack
from cardnight.games.sequence.solver import union
from cardnight.games.sequence.threats import Position as Board
from cardnight.games.sequence.view import SequenceView
from cardnight.puzzles.collection import position_for
from cardnight.puzzles.lines import right_moves
from cardnight.puzzles.position import Position
from cardnight.puzzles.sequence import lacking

BOTS = ("normal",)
# How many to find in which the obvious first move fails, and how many in which it is right.
QUOTAS = {
    "fork": (100, 40),
    "unstoppable": (40, 10),
    "long_win": (130, 10),
    "stop_five": (0, 60),
    "stop_fork": (210, 0),
}
HANDS_A_BOARD = 3
LEAST_DRAW_PILE = 12  # so that no discard is shuffled back in


def candidates(
    view: SequenceView, themes: set[str], random: Random
) -> Iterator[tuple[str, Position]]:
    if view.exchanged or not view.sequences or view.draw_size < LEAST_DRAW_PILE:
        return
    if themes & {"fork", "unstoppable", "long_win"}:
        for hand in _promising_hands(view, random):
            holding = replace(view, hand=hand)
            if _is_fair(start := position_for(holding, "fork")):
                if start.is_sure():
                    yield "fork", start
                elif "long_win" in themes:
                    yield "long_win", position_for(holding, "long_win")
    if themes & {"stop_five", "stop_fork"} and _is_fair(start := position_for(view, "stop_five")):
        goal = "stop_fork" if start.ending else "stop_five"
        if goal in themes:
            yield goal, position_for(view, goal)


def _is_fair(start: Position) -> bool:
    """No dead card to exchange, which would be a draw, and no win on the spot."""
    view: Any = start.view
    return not view.dead and not _winning_plays(view)


def _promising_hands(view: SequenceView, random: Random) -> Iterator[Cards]:
    """A dealt hand seldom makes a sure win, so some of its cards are swapped for unseen ones."""
    board, unplayed = Board.seen_in(view), Counter(pack(view.rules)) - Counter(view.discards)
    free = CARD_SPACES - sum(board.chips)
    wins = sorted({lack for lack in lacking(board.chips[0] | CORNERS, 3) if not lack & ~free})
    removers = [card for card in unplayed.elements() if card in ONE_EYED_JACKS]
    wilds = [card for card in unplayed.elements() if card in TWO_EYED_JACKS]
    if not wins or len(removers) > 2:
        return
    for _ in range(HANDS_A_BOARD):
        spaces = spaces_in(union(random.choices(wins, k=random.randint(2, 3))))
        wanted = [space.card for space in spaces if space.card] + removers
        wanted += wilds[: random.choice((0, 0, 1))]
        hand = Counter(wanted) & unplayed
        rest = list((Counter(view.hand) - hand).elements())
        if hand.total() <= len(view.hand):
            cards = [*hand.elements(), *rest][: len(view.hand)]
            yield tuple(random.sample(cards, len(cards)))


def theme_of(start: Position, goal: str) -> str:
    if goal != "fork":
        return goal
    forks = (_winning_plays(start.after(move).view) > 1 for move in right_moves(start))
    return "fork" if all(forks) else "unstoppable"


def _winning_plays(view: Any) -> int:
    """On how many spaces a card in hand would win."""
    winning = Board.seen_in(view).winning_spaces(0)
    return (winning & union(map(mask_of, view.targets.values()))).bit_count()
