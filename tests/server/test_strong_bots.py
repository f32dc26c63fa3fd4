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
    search = SimpleNamespace(go=threading.Event(), threads=set(), efforts=[], fails=False)

    def estimate(view, seed, effort, points):
        search.threads.add(threading.current_thread().name)
        search.efforts.append(effort)
        assert search.go.wait(PATIENCE)
        assert not search.fails
        return (Estimate(view.legal[-1], 1, 1, 0, 1),)

    search.estimate = estimate
    monkeypatch.setattr(GameKind, "load_search", lambda kind: search)
    monkeypatch.setattr(KernelWarmer, "is_ready", lambda warmer, game: True)
    return search


def after_the_bots_lead(make_table, server):
    table = make_table("thirteen", ["Ann", "strong"], on=server, setup=BOT_LEADS)
    return table.player(0).at(1)


def test_another_table_plays_a_whole_game_while_twenty_strong_bots_think(
    make_table, search, monkeypatch
):
    monkeypatch.setattr(limits, "SEARCHES_A_THREAD", 20)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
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
    assert search.efforts == pytest.approx([0.02 * min(1, 2 / place) for place in range(1, 21)])
    assert all(name.startswith("search") for name in search.threads)


def test_with_the_queue_full_the_bot_plays_by_its_own_policy(make_table, search, monkeypatch):
    monkeypatch.setattr(limits, "SEARCHES_A_THREAD", 0)
    search.go.set()
    with running_server() as server:
        ann = after_the_bots_lead(make_table, server)
        assert (ann.view["pile"], ann.table["bot_notice"]) == (["KD"], None)
    assert search.efforts == [0]


@pytest.mark.parametrize("hitch", ["compiling", "search fails"])
def test_while_the_bot_plays_as_normal_the_table_says_so(make_table, search, monkeypatch, hitch):
    search.fails = hitch == "search fails"
    monkeypatch.setattr(KernelWarmer, "is_ready", lambda warmer, game: search.fails)
    search.go.set()
    with running_server() as server:
        ann = after_the_bots_lead(make_table, server)
        assert ann.view["pile"] in (["3S"], ["8C"])
        assert ann.table["bot_notice"]["key"] == "web.trouble.strong_not_ready"

        search.fails = False
        monkeypatch.setattr(KernelWarmer, "is_ready", lambda warmer, game: True)
        ann.move("pass")
        assert ann.at(3).table["bot_notice"] is None
