"""A game as numbers, for programs that learn. These are what the games' encodings share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from cardnight.core.contract import Result

T = TypeVar("T")


def counts(items: Iterable[Any], among: Iterable[Any]) -> list[int]:
    """How often each of `among` is in `items`."""
    found = Counter(items)
    return [found.get(each, 0) for each in among]


def starting_at(first: int | None, items: Sequence[T]) -> list[T]:
    """`items`, turned so that the observer's own comes first."""
    return [*items[first or 0 :], *items[: first or 0]]


def win_or_lose(result: Result, players: int) -> list[int]:
    """1 for a win and -1 for a loss. It is a draw if nobody wins, or everybody."""
    if len(result.winners) in (0, players):
        return [0] * players
    return [1 if seat in result.winners else -1 for seat in range(players)]
