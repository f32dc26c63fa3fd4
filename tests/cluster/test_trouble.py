"""Trouble is blamed on its true cause, once, and nobody is told what did not happen."""

import signal
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import psutil
import psycopg
import pytest

from cardnight.server.cluster import broker as broker_module
from cardnight.server.cluster import messages
from cardnight.store.postgres import PostgresDatabase
from cardnight.store.postgres_connection import connect
from tests.server.clients import TableHandle, http
from tests.server.running import QUICK, wait_until
from tests.services import PgBouncer, Redis, running
from tests.store.places import InPostgres

DEAL = {"hands": ["3S 5H 9H 9D", "4S 6S 7S 8H"], "first": 0}
HASTY = replace(QUICK, lease=2, store_patience=0.3)


@pytest.fixture
def place(database):
    return InPostgres(database)


@pytest.fixture
def sit_at():
    with ExitStack() as tables:

        def sit(owner, other="Bo", through=None):
            table = TableHandle(owner.url, "thirteen", ["Ann", other], setup=DEAL)
            tables.callback(table.close)
            table.url = (through or owner).url
            return table.player(0).able()

        yield sit


def health(node):
    return http.get(f"{node.url}/healthz").json().get("code", "ready")


def errors(caplog):
    return [each.getMessage() for each in caplog.records if each.levelname == "ERROR"]


def test_a_lock_on_moves_is_reported_and_the_move_is_made_after_it(place, sit_at, caplog):
    with place.server(replace(QUICK, store_patience=1)) as node:
        ann, idle = sit_at(node), sit_at(node)
        with psycopg.connect(place.url) as locker:
            locker.execute("LOCK moves")
            ann.send(type="move", id="m", seq=0, move="3S")
            for client in (ann, idle):
                trouble = client.until(lambda client=client: client.table["trouble"]).table[
                    "trouble"
                ]
                assert trouble["key"] == "store.refusal.database_stalled"
            assert health(node) == "database_stalled"
            assert http.post(f"{node.url}/api/tables", json={"game": "speed"}).status_code == 503
        assert ann.next("accepted", "refused", id="m")["type"] == "accepted"
        idle.until(lambda: idle.table["trouble"] is None)
        assert health(node) == "ready"
    assert ["has not answered" in line for line in errors(caplog)] == [True]


@contextmanager
def frozen(postgres):
    first = psutil.Process(postgres.process.pid)
    first.send_signal(signal.SIGSTOP)
    processes = [first, *first.children()]
    try:
        for each in processes:
            each.send_signal(signal.SIGSTOP)
        yield
    finally:
        for each in processes:
            each.send_signal(signal.SIGCONT)


def test_a_frozen_database_is_not_blamed_on_redis(place, postgres, broker, caplog, monkeypatch):
    monkeypatch.setattr(broker_module, "PATIENCE", HASTY.lease * 0.6)  # as they stand in earnest
    with place.server(HASTY, broker.url()) as node:
        with frozen(postgres):
            wait_until(lambda: health(node) != "ready")
            assert health(node) == "database_down"
        wait_until(lambda: health(node) == "ready")
    assert ["PostgreSQL" in line and "not answer" in line for line in errors(caplog)] == [True]


def test_a_read_only_database_is_logged_once(place, sit_at, caplog):
    def set_read_only(value):
        place.run(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        place.run("SELECT pg_reload_conf()")

    with place.server(HASTY) as node:
        ann = sit_at(node)
        set_read_only("on")
        try:
            wait_until(lambda: health(node) == "database_down")
            time.sleep(1)  # three more tries
        finally:
            set_read_only("off")
        assert ann.move("3S")["type"] == "accepted"
    assert ["read-only" in line for line in errors(caplog)] == [True]


def test_nodes_on_different_brokers_say_so(place, broker, caplog):
    with (
        running(Redis) as another,
        place.server(HASTY, broker.url()) as owner,
        place.server(HASTY, broker.url()) as friend,
        place.server(HASTY, another.url()) as stray,
    ):
        path = f"/api/tables/{TableHandle(owner.url, 'speed', ['Ann', 'Bo'], False).code}"
        wait_until(lambda: len(errors(caplog)) >= 3)
        assert http.get(stray.url + path).json()["code"] == "broker_down"
        assert http.get(friend.url + path).status_code == 200
        logged = errors(caplog)
        time.sleep(1)
        assert errors(caplog) == logged
        assert all("same --broker" in line for line in logged)


@pytest.mark.parametrize("lost", [messages.Forward, messages.Deliver], ids=["action", "answer"])
def test_an_action_under_way_as_redis_restarts_is_done_once(
    place, broker, sit_at, monkeypatch, lost
):
    def lossy(self, node, message, send=broker_module.Broker.send):
        if not isinstance(message, lost):
            send(self, node, message)
        elif "take_back" in str(message) or "accepted" in str(message):
            dropped.append(message)

    dropped = []
    with place.server(broker=broker.url()) as owner, place.server(broker=broker.url()) as other:
        ann = sit_at(owner, "normal", through=other)
        assert ann.move("3S")["type"] == "accepted"
        seq = ann.at(2).able().update["seq"]
        with monkeypatch.context() as patch:
            patch.setattr(broker_module.Broker, "send", lossy)
            ann.send(type="take_back", id=7)
            wait_until(lambda: dropped)
        broker.stop()
        broker.start()
        assert ann.next("accepted", "refused", id=7) == {"type": "accepted", "id": 7}
        assert (ann.at(seq + 1).update["seq"], len(ann.view["hand"])) == (seq + 1, 4)
        assert ann.ask("take_back", id=7)["type"] == "refused"  # a new action, and nothing is left


def test_it_works_through_pgbouncer(postgres, database):
    with running(PgBouncer, postgres) as pool:
        url = pool.url(database.rpartition("/")[2])
        for each in (PostgresDatabase(url), PostgresDatabase(url)):
            for _ in range(10):  # the driver would prepare a statement at its sixth use
                assert each.write([]) == []
            each.close()


def test_statements_are_prepared_without_a_pooler(database):
    with connect(database) as connection:
        for _ in range(10):
            connection.execute("SELECT 1")
        assert connection.execute("SELECT count(*) FROM pg_prepared_statements").fetchone() == (1,)


def test_the_urls_options_win(database):
    for query, seconds in [("", "3"), ("?connect_timeout=20", "20")]:
        with connect(database + query) as connection:
            assert connection.info.get_parameters()["connect_timeout"] == seconds
