"""The collector's tuning lasts for a process's life, so it is tried in one of its own."""

import gc
import subprocess
import sys
import weakref
from dataclasses import replace

from tests.server.running import PATIENCE, QUICK, running_server, wait_until

SCRIPT = """
import gc, sys, weakref
from cardnight.server import gc_tuning

class Knot:
    def __init__(self):
        self.knot = self

def old_garbage():
    knot = Knot()
    gc.collect(1)
    return weakref.ref(knot)

def walks():
    return gc.get_stats()[2]["collections"]

gc_tuning.SECONDS_BETWEEN_LOOKS = 3600
gc_tuning.tune_interpreter()
heap = gc_tuning.Heap()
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


def test_a_room_is_freed_without_the_collector(make_table):
    with running_server(replace(QUICK, idle_after=0.5)) as server:
        table = make_table("speed", ["Ann", "Bo"], on=server)
        table.player(0).at(0)
        room = weakref.ref(server.backend.rooms._rooms[table.code])
        gc.disable()
        try:
            table.close()
            wait_until(lambda: room() is None)
        finally:
            gc.enable()
