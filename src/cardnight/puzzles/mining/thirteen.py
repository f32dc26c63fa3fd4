"""Where to look for Thirteen's puzzles, and what to call them."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from cardnight.core.cards import Cards
from cardnight.games.thirteen.view import ThirteenView
from cardnight.puzzles.collection import position_for
from cardnight.puzzles.lines import main_line
from cardnight.puzzles.position import Position

BOTS = ("easy", "easy", "normal")  # `easy` leaves more chances open
# How many to find in which the obvious first move fails, and how many in which it is right.
QUOTAS = {"order": (180, 50), "split": (40, 40), "regain": (260, 30)}
MOST_UNSEEN = 16  # more are too many to hold in mind


def candidates(view: ThirteenView, themes: set[str], _: Random) -> Iterator[tuple[str, Position]]:
    unseen = sum(view.cards_left) - len(view.hand)
    goes_out = any(len(move.cards) == len(view.hand) for move in view.legal)
    if len(view.hand) <= 9 and unseen <= MOST_UNSEEN and not goes_out:
        yield "order", position_for(view, "order")


def theme_of(start: Position, goal: str) -> str:
    line = list(main_line(start))
    if any(_must_break_a_set(position.view.hand, right) for position, right in line):
        return "split"
    rivals_lay = any(position.clue != start.clue for position, _ in line)
    return "regain" if rivals_lay else "order"


def _must_break_a_set(hand: Cards, right: Sequence[Any]) -> bool:
    def breaks(cards: Cards) -> bool:
        return any(kept.rank == card.rank for kept in hand if kept not in cards for card in cards)

    return all(breaks(play.cards) for play in right)
