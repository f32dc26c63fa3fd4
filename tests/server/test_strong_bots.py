"""Searches run beside the event loop, and a table never depends on one."""

import threading
from random import Random
from types import SimpleNamespace

import pytest

from cardnight.core.contract import Estimate, GameKind
from cardnight.protocol import limits
from cardnight.server.kernel_warmer import KernelWarmer
from tests.server.running import PATIENCE, running_server, wait_until

BOT_LEADS = {"hands": ["4S 5D 9H", "3S 8C KD"], "first": 1}


@pytest.fixture
def search(monkeypatch):
    """In place of the compiled one. It waits to be let go, then picks the last legal move."""
    search = SimpleNamespace(go=threading.Event(), threads=set(), fails=False)

    def estimate(view, seed, effort, points):
        search.threads.add(threading.current_thread().name)
        assert search.go.wait(PATIENCE)
        assert not search.fails
        return (Estimate(view.legal[-1], 1, 1, 0, 1),)

    search.estimate = estimate
    monkeypatch.setattr(GameKind, "load_search", lambda kind: search)
    monkeypatch.setattr(KernelWarmer, "is_ready", lambda warmer, game: True)
    return search


def first_play(make_table, server):
    table = make_table("thirteen", ["Ann", "strong"], on=server, setup=BOT_LEADS)
    return table.player(0).at(1).view["pile"]


def test_another_table_plays_a_whole_game_while_twenty_strong_bots_think(
    make_table, search, monkeypatch
):
    monkeypatch.setattr(limits, "SEARCHES_A_THREAD", 20)
    with running_server() as server:
        waiting = [
            make_table("thirteen", ["Ann", "strong"], on=server, setup=BOT_LEADS).player(0)
            for _ in range(20)
        ]
        wait_until(lambda: server.backend.workers.searches.queued == 20)
        assert make_table("thirteen", ["Bo", "easy"], on=server).player(0).play_to_end(Random(1))
        assert server.backend.workers.searches.queued == 20
        search.go.set()
        assert {client.at(1).view["pile"][0] for client in waiting} == {"KD"}
    assert all(name.startswith("search") for name in search.threads)


@pytest.mark.parametrize("hitch", ["compiling", "queue is full", "search fails"])
def test_without_a_search_the_bot_plays_as_normal_does(make_table, search, monkeypatch, hitch):
    if hitch == "compiling":
        monkeypatch.setattr(KernelWarmer, "is_ready", lambda warmer, game: False)
    elif hitch == "queue is full":
        monkeypatch.setattr(limits, "SEARCHES_A_THREAD", 0)
    search.fails = hitch == "search fails"
    search.go.set()
    with running_server() as server:
        assert first_play(make_table, server) in (["3S"], ["8C"])
