"""The collector's tuning lasts for a process's life, so it is tried in one of its own."""

import subprocess
import sys

from tests.server.running import PATIENCE

SCRIPT = """
import gc, sys, weakref
from cardnight.server import collector

class Knot:
    def __init__(self):
        self.knot = self

def old_garbage():
    knot = Knot()
    gc.collect(1)
    return weakref.ref(knot)

def walks():
    return gc.get_stats()[2]["collections"]

collector.SECONDS_BETWEEN_LOOKS = 3600
collector.tune_collector()
heap = collector.Heap()
old, young, before = old_garbage(), weakref.ref(Knot()), walks()
for _ in range(200):
    passing = [[] for _ in range(2000)]
heap.collect_if_changed()
assert young() is None and old() is not None and walks() == before

grown = [[] for _ in range(sys.getallocatedblocks())]
heap.collect_if_changed()
assert old() is None

old = old_garbage()
del grown
heap.collect_if_changed()
assert old() is None
"""


def test_the_whole_heap_is_walked_only_when_it_has_grown_or_shrunk():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True, timeout=PATIENCE)
