"""Processes on this machine. Each is an executor of its own, so a crash takes no other with it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, MutableSequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from cardnight.arena.seat import NOBODY, Seat
from cardnight.core.errors import Refusal

T = TypeVar("T")
_SPAWN = multiprocessing.get_context("spawn")


class Worker(Executor):
    _processes: set[BaseProcess]

    def __init__(self) -> None:
        self._open()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if self._processes:
            return self._pool.submit(fn, *args, **kwargs)
        with _interrupts_held():  # the first task starts the process
            others = set(multiprocessing.active_children())
            future = self._pool.submit(fn, *args, **kwargs)
            self._processes = set(multiprocessing.active_children()) - others
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """At once, since a bot may think for ever."""
        for process in self._processes:
            process.kill()
        self._pool.shutdown()

    def restart(self) -> dict[int, int]:
        """After a crash. Returns the game, with the seat whose bot was running."""
        game, seat = self._trail
        self.shutdown()
        if seat == NOBODY:
            raise Refusal("arena.refusal.worker_lost")
        self._open()
        return {game: seat}

    def _open(self) -> None:
        self._trail: Any = _SPAWN.RawArray("q", [0, NOBODY])
        self._pool = ProcessPoolExecutor(1, _SPAWN, _settle_in, (self._trail,))
        self._processes = set()


@contextmanager
def local_workers(jobs: int) -> Iterator[list[Executor]]:
    with ExitStack() as stack:
        yield [stack.enter_context(Worker()) for _ in range(jobs)]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits the mask, so Ctrl-C cannot reach it while it is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(trail: MutableSequence[int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # standard output belongs to the result
    sys.stdout = sys.stderr
    Seat.trail = trail
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
