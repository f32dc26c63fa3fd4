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
# The heap is walked at this many times its size after the last walk, or its peak since.
GROWN, SHRUNK = 1.5, 0.85
SECONDS_BETWEEN_LOOKS = 1.0
# A busy event loop keeps the GIL from the store's thread for this long, several times in a write.
SECONDS_WITH_THE_GIL = 0.0002


class Heap:
    def __init__(self) -> None:
        self._walked = self._peak = sys.getallocatedblocks()

    def collect_if_changed(self) -> None:
        """Growth may be garbage. Shrinking means that people have left, and some of theirs is."""
        blocks = sys.getallocatedblocks()
        self._peak = max(self._peak, blocks)
        if not self._peak * SHRUNK < blocks < self._walked * GROWN:
            gc.collect()
            self._walked = self._peak = sys.getallocatedblocks()


def tune_interpreter() -> None:
    """For the rest of the process's life."""
    sys.setswitchinterval(SECONDS_WITH_THE_GIL)
    if sys.getallocatedblocks():  # it is 0 if Python's own allocator is not in use
        gc.collect()
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS, 0, NEVER)
        threading.Thread(target=_watch, args=[Heap()], name="collector", daemon=True).start()


def _watch(heap: Heap) -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        heap.collect_if_changed()
