"""Keeps the garbage collector from stopping the tables, in a process that only serves.

Python walks the whole heap whenever enough objects have outlived two collections, and a walk of a
busy server's takes a third of a second. No table or socket leaves a cycle behind, so only young
objects are collected, and the heap is walked only if it outgrows what is in use.
"""

import gc
import logging
import sys
import threading
import time
from collections.abc import Callable

YOUNG_OBJECTS = 100
NEVER = 2**31 - 1
BLOCKS_EACH = 2000  # for a table or a connection: several times what one needs
SPARE_BLOCKS = 3_000_000  # for the search kernels and the caches
SECONDS_BETWEEN_LOOKS = 60.0
# A busy event loop keeps the GIL from the store's thread for this long, several times in a write.
SECONDS_WITH_THE_GIL = 0.0002

log = logging.getLogger(__name__)


class Heap:
    """A guard against cycles that nobody foresaw."""

    def __init__(self, in_use: Callable[[], int]) -> None:
        self._in_use = in_use
        self._allowed = sys.getallocatedblocks() + SPARE_BLOCKS

    def collect_if_bloated(self) -> None:
        if self._unexplained() > self._allowed:
            log.info("A full garbage collection freed %d objects", gc.collect())
            self._allowed = max(self._allowed, self._unexplained() + SPARE_BLOCKS)

    def _unexplained(self) -> int:
        return sys.getallocatedblocks() - BLOCKS_EACH * self._in_use()


def tune_interpreter(in_use: Callable[[], int]) -> None:
    """For the rest of the process's life. `in_use` counts the tables and the connections."""
    sys.setswitchinterval(SECONDS_WITH_THE_GIL)
    if sys.getallocatedblocks():  # it is 0 if Python's own allocator is not in use
        gc.collect()
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS, 0, NEVER)
        threading.Thread(target=_watch, args=[Heap(in_use)], name="collector", daemon=True).start()


def _watch(heap: Heap) -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        heap.collect_if_bloated()
