"""The collector's tuning lasts for a process's life, so it is tried in one of its own."""

import asyncio
import gc
import subprocess
import sys
import weakref
from collections import Counter
from dataclasses import replace

import pytest
from load.party import Party
from load.wire import ask

from cardnight.rooms.registry import EVICTED_AT_ONCE
from tests.server.clients import http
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

in_use = 100
gc_tuning.SPARE_BLOCKS = 50_000
gc_tuning.tune_interpreter(lambda: in_use)
heap = gc_tuning.Heap(lambda: in_use)
old, young, before = old_garbage(), weakref.ref(Knot()), walks()
crowd = [[] for _ in range(in_use * gc_tuning.BLOCKS_EACH)]
heap.collect_if_bloated()
del crowd
in_use = 0
heap.collect_if_bloated()
assert young() is None and old() is not None and walks() == before

unexplained = [[] for _ in range(2 * gc_tuning.SPARE_BLOCKS)]
heap.collect_if_bloated()
heap.collect_if_bloated()
assert old() is None and walks() == before + 1
"""


def test_the_whole_heap_is_walked_only_when_it_outgrows_what_is_in_use():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True, timeout=PATIENCE)


def test_a_room_is_freed_without_the_collector_even_after_refusals(make_table):
    setup = {"hands": ["6S KS", "6H QH"], "centre": ["5C", "2C"]}
    with running_server(replace(QUICK, idle_after=0.5)) as server:
        table = make_table("speed", ["Ann", "Bo"], on=server, setup=setup)
        ann, bo = table.player(0), table.player(1)
        ann.until(lambda: ann.update and ann.view["legal"])
        bo.until(lambda: bo.update and bo.view["legal"])
        room = weakref.ref(server.backend.rooms._rooms[table.code]._live)
        gc.disable()
        try:
            assert ann.move("6S@0")["type"] == "accepted"
            assert bo.ask("move", seq=0, move="6H@0")["code"] == "beaten"
            assert ann.move("KS@1")["code"] == "does_not_fit"
            table.close()
            wait_until(lambda: room() is None, 10)
        finally:
            gc.enable()


async def play_and_leave(port):
    for game, people in ("thirteen", 4), ("speed", 2), ("sequence", 2):
        party = await Party.seated([port], game, people)
        await party.play(60)
        await ask(port, f"{party.path}/qr.svg")
        party._wires[0]._transport.abort()
        party.leave()


def servers_objects():
    modules = ("cardnight.", "starlette.", "uvicorn.", "websockets.")
    kinds = map(type, gc.get_objects())
    return Counter(kind for kind in kinds if str(kind.__module__).startswith(modules))


@pytest.mark.slow
def test_those_who_come_play_and_go_leave_no_cycles():
    """Counted, since `gc.collect` does not report a cycle that closing a generator undoes."""
    with running_server(replace(QUICK, idle_after=0.5)) as server:
        gc.collect()
        gc.disable()
        try:
            asyncio.run(play_and_leave(int(server.url.rpartition(":")[2])))
            wait_until(lambda: not server.backend.rooms.tables_in_memory)
            before = servers_objects()
            gc.collect()
            freed = before - servers_objects()
        finally:
            gc.enable()
    assert not freed


def test_more_idle_tables_than_go_at_once_all_leave_memory():
    with running_server(replace(QUICK, idle_after=1)) as server:
        for _ in range(2 * EVICTED_AT_ONCE + 1):
            code = http.post(f"{server.url}/api/tables", json={"game": "speed"}).json()["code"]
            assert http.get(f"{server.url}/api/tables/{code}").status_code == 200
        wait_until(lambda: not server.backend.rooms.tables_in_memory)
