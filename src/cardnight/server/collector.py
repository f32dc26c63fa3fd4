"""Keeps the garbage collector's pauses short and rare, in a process that only serves.

Python walks the whole heap whenever enough objects have outlived two collections, even if they
have been freed since. Moves make such objects all the time, and the walk stops every table.
"""

import gc
import sys
import threading
import time

YOUNG_OBJECTS = 300
NEVER = 2**31 - 1
CHANGE = 1.5  # in the size of the heap, either way, that is worth a walk
SECONDS_BETWEEN_LOOKS = 1.0


class Heap:
    def __init__(self) -> None:
        self._blocks = sys.getallocatedblocks()

    def collect_if_changed(self) -> None:
        """Growth may be garbage. Shrinking means that people have left, and some of theirs is."""
        if not self._blocks / CHANGE < sys.getallocatedblocks() < self._blocks * CHANGE:
            gc.collect()
            self._blocks = sys.getallocatedblocks()


def tune_collector() -> None:
    """For the rest of the process's life."""
    if sys.getallocatedblocks():  # it is 0 if Python's own allocator is not in use
        gc.collect()
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS, 0, NEVER)
        threading.Thread(target=_watch, args=[Heap()], name="collector", daemon=True).start()


def _watch(heap: Heap) -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        heap.collect_if_changed()
