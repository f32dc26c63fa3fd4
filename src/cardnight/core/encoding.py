"""A game as numbers, for programs that learn. Each game's `encoding` module is an `Encoding`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from cardnight.core.contract import Move, Result, View
from cardnight.core.phrases import Detail

T = TypeVar("T")


class Feature(NamedTuple):
    """A stretch of an observation. Its length and `most` follow from the players and the rules."""

    values: Sequence[int]
    most: int = 1


class Encoding(Protocol):
    def action_count(self, view: View) -> int: ...

    def action_of(self, view: View, move: Move) -> int:
        """A different number for each legal move. In a real-time game none is 0, which waits."""

    def features(self, view: View) -> dict[str, Feature]: ...

    def rewards(self, result: Result, players: int) -> Sequence[int]: ...

    def picture(self, view: View) -> list[Detail]:
        """The lines that show what lies on the table."""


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
