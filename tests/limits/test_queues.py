import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from cardnight import new_game
from cardnight.protocol import limits
from cardnight.protocol.from_server import TOO_MANY
from cardnight.records.record import record_of
from cardnight.server.kernel_warmer import KernelWarmer
from cardnight.server.review_queue import ReviewQueue
from cardnight.server.workers import SearchPool
from cardnight.table.errors import Busy
from tests.limits.capped import start_afresh
from tests.limits.checks import assert_busy, covers, turned_away
from tests.review.records import LAST_CARD, SPLIT_PAIR, recorded
from tests.server.clients import TableHandle, bearer, http
from tests.server.running import PATIENCE, wait_until

RECORD = recorded(*LAST_CARD).to_toml()


async def block(app, code, jobs):
    queue, app.state.gate = (await app.state.backend.rooms.room(code))._jobs, asyncio.Event()
    for _ in range(1 + jobs):
        queue.post(app.state.gate.wait)


def unblock(app):
    app.state.gate.set()


async def waiting(app, code):
    for _ in range(100):  # so that a socket that could be read would be
        await asyncio.sleep(0)
    return (await app.state.backend.rooms.room(code))._jobs.waiting


@contextmanager
def held_up(server, table, jobs=0):
    """As if its disk hung, with `jobs` waiting."""
    server.call(block, table.code, jobs)
    try:
        yield
    finally:
        server.call(unblock)


@covers("UNANSWERED")
def test_a_flood_is_not_read_until_it_is_answered_even_with_no_rate_limit(server, table):
    server.call(start_afresh, False)
    ann, flood = table.player(0).at(0), range(8 * limits.UNANSWERED)
    with held_up(server, table):
        for id in flood:
            ann.send(type="check", id=id, move="3S")
        wait_until(lambda: server.call(waiting, table.code) >= limits.UNANSWERED)
        assert server.call(waiting, table.code) == limits.UNANSWERED
    assert [ann.next("checked")["id"] for _ in flood] == list(flood)


@covers("UNANSWERED_SECONDS")
def test_a_socket_that_waits_too_long_to_be_read_is_let_go(server, table):
    ann = table.player(0).at(0)
    with held_up(server, table):
        for id in range(limits.UNANSWERED):
            ann.send(type="history", id=id)
        wait_until(lambda: server.call(waiting, table.code) == limits.UNANSWERED)
        server.turn(limits.UNANSWERED_SECONDS - 1)
        assert server.call(waiting, table.code) == limits.UNANSWERED  # she has not left
        server.turn(1)
        assert turned_away(ann) == ("table_busy", TOO_MANY)


@covers("TABLE_JOBS")
def test_a_tables_jobs(server, table):
    with ThreadPoolExecutor(1) as pool, held_up(server, table, limits.TABLE_JOBS - 1):
        last = pool.submit(http.get, table.api)
        wait_until(lambda: server.call(waiting, table.code) == limits.TABLE_JOBS)
        assert_busy(http.get(table.api), "table_busy")
        assert turned_away(table.connect()) == ("table_busy", TOO_MANY)
        assert server.call(waiting, table.code) == limits.TABLE_JOBS
    assert last.result().status_code == 200


@covers("CLAIMS")
def test_the_oldest_claim_gives_way(table):
    def claim():
        return table.post("claims", seat=1).json()["token"]

    def claiming(token):
        return http.get(table.api, headers=bearer(token)).json()["claiming"]

    oldest, *_ = (claim() for _ in range(limits.CLAIMS))
    assert claiming(oldest) == 1
    assert (claiming(claim()), claiming(oldest)) == (1, None)


@covers("HELD_MOVES")
def test_held_moves(server):
    table = TableHandle(server.url, "speed", ["Ann", "Bo"])
    ann, _ = table.player(0).at(0), table.player(1).at(0)
    wait_until(
        lambda: server.turn(0.05) or ann.ask("check", move="flip").get("code") != "counting_down"
    )
    with held_up(server, table):
        for id in range(limits.HELD_MOVES + 1):
            ann.send(type="move", id=id, seq=0, move="flip")
        wait_until(lambda: server.call(waiting, table.code) > limits.HELD_MOVES)
    refused = ann.next("refused", "accepted")
    assert (refused["id"], refused["code"]) == (limits.HELD_MOVES, "too_many_moves")
    table.close()


async def fill_background_jobs(app, count):
    app.state.gate = gate = threading.Event()
    app.state.filling = asyncio.gather(
        *(app.state.backend.workers.background.queue(gate.wait) for _ in range(count))
    )


def background_jobs(app):
    return app.state.backend.workers.background.queued


@covers("BACKGROUND_JOBS")
def test_background_jobs_wait_off_the_loop_and_tables_play_on(server, table):
    api = f"{server.url}/api"
    play_on = {"game": "thirteen", "record": recorded(*SPLIT_PAIR).to_toml()}
    server.call(fill_background_jobs, limits.BACKGROUND_JOBS - 1)
    with ThreadPoolExecutor(1) as pool:
        last = pool.submit(http.post, f"{api}/tables", json=play_on)
        try:
            wait_until(lambda: server.call(background_jobs) == limits.BACKGROUND_JOBS)
            assert_busy(http.post(f"{api}/tables", json=play_on), "server_busy")
            assert_busy(http.post(f"{api}/replays", content=RECORD), "server_busy")
            assert_busy(http.post(f"{api}/rounds/speed"), "server_busy")
            assert table.player(0).move("3S")["type"] == "accepted"
        finally:
            server.call(unblock)
    assert last.result().status_code == 201


@covers("REVIEWS")
def test_reviews():
    async def fill():
        reviews = ReviewQueue(lambda step: asyncio.Future(), KernelWarmer())
        record = record_of(new_game("speed", seed=1))
        with ExitStack() as stack:
            for number in range(limits.REVIEWS - 1):
                stack.enter_context(reviews.follow(record, str(number)))
            with reviews.follow(record, "last") as job, reviews.follow(record, "last"):
                assert job.ahead == limits.REVIEWS - 1
                with pytest.raises(Busy) as refused, reviews.follow(record, "one more"):
                    pass
            assert refused.value.code == "too_many_reviews"
            stack.enter_context(reviews.follow(record, "one more"))  # where the last has left
        reviews.close()

    asyncio.run(fill())


@covers("SEARCHES_A_THREAD")
def test_searches(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    searches, gate = SearchPool(), threading.Event()
    monkeypatch.setattr(searches.warmer, "is_ready", lambda game: True)

    def start():
        return searches.start("thirteen", lambda: gate.wait(PATIENCE))

    async def fill():
        *queued, past = (start() for _ in range(limits.SEARCHES_A_THREAD + 1))
        gate.set()
        assert past is None
        assert all(await asyncio.gather(*queued))
        assert await start()

    asyncio.run(fill())
    searches.close()
