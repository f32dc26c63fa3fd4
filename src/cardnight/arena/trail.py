"""Whose bot a worker is running. It is kept in shared memory, so it outlasts the worker."""

from collections.abc import Iterator
from contextlib import contextmanager
from mmap import mmap
from typing import Any, NamedTuple

SIZE = 5 * 8  # bytes: a mark, and whether its clock is stopped


class Mark(NamedTuple):
    game: float
    seat: float
    call: float  # tells one call of a bot from the next
    seconds: float  # allowed for this call, or 0 while no bot is running


class Trail:
    def __init__(self, memory: mmap | None = None) -> None:
        self._cells: Any = memoryview(memory or bytearray(SIZE)).cast("d")

    @property
    def mark(self) -> Mark:
        return Mark(*self._cells[:4])

    @property
    def clock_stopped(self) -> bool:
        return bool(self._cells[4])

    @contextmanager
    def untimed(self) -> Iterator[None]:
        self._cells[4] += 1
        try:
            yield
        finally:
            self._cells[4] -= 1

    def enter(self, game: int, seat: int, seconds: float) -> None:
        cells = self._cells
        cells[0], cells[1], cells[2], cells[3] = game, seat, cells[2] + 1, seconds

    def leave(self) -> None:
        self._cells[3] = 0

    def release(self) -> None:
        self._cells.release()
