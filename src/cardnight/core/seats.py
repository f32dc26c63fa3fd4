"""Values held one to a seat."""

from typing import TypeVar

T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items`, with `item` in place of the one at `index`."""
    return (*items[:index], item, *items[index + 1 :])


def clockwise_after(seat: int, players: int) -> list[int]:
    """Every seat in turn, from the one after `seat` round to `seat` itself."""
    return [*range(seat + 1, players), *range(seat + 1)]
