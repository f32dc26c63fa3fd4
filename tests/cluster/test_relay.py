"""A table is the same through the node that does not own it."""

import asyncio
from dataclasses import replace
from random import Random

import pytest

from cardnight.server.cluster.broker import Broker
from cardnight.server.cluster.node import Node
from cardnight.server.workers import SearchPool
from cardnight.store.leases import Leases
from cardnight.table.errors import Unavailable
from tests.server.clients import TableHandle, bearer, http
from tests.server.running import QUICK, wait_until
from tests.store.places import InPostgres
from tests.store.samples import steps, stored

SHORT_DEAL = {"hands": ["3S 5H 9H", "4S 6S 7S"]}
RELAY_DELAY = 0.06


@pytest.fixture
def place(database):
    return InPostgres(database)


@pytest.fixture
def pair(place, broker):
    with place.server(broker=broker.url()) as owner, place.server(broker=broker.url()) as other:
        yield owner, other


def far_table(pair, game, seats=(), **body):
    owner, other = pair
    table = TableHandle(owner.url, game, seats, **body)
    http.get(table.api).raise_for_status()
    table.url = other.url
    return table


@pytest.mark.quick
def test_seats_a_start_hints_and_records(pair):
    owner, other = pair
    table = far_table(pair, "thirteen", setup=SHORT_DEAL)
    table.tokens = [table.sit("Tiến"), table.sit("easy")]
    assert table.post("start", table.host_token).status_code == 200
    assert http.get(table.api, headers=bearer(table.tokens[0])).json()["seat"] == 0
    ann = table.player(0).able()
    ann.send(type="hint", id="h")
    assert ann.next("hint", "refused", id="h")["move"] in ann.view["legal"]
    ann.play_to_end(Random(1))
    far, near = (http.get(f"{node.url}/api/tables/{table.code}/record") for node in (other, owner))
    assert (far.status_code, far.text) == (200, near.text)
    assert (owner.backend.rooms.tables_in_memory, other.backend.rooms.tables_in_memory) == (1, 0)


def test_refusals_are_the_same_and_cost_no_node_its_lease(pair, place):
    table = far_table(pair, "sequence", ["Ann", "Bo"])
    nodes = place.run("SELECT id FROM nodes ORDER BY id")
    for path, body in [
        (f"{table.code}/seats", {"name": "Cy"}),
        (f"{table.code}/start", {}),
        (f"{table.code}/claims", {"seat": 10**30}),
        (f"{table.code}/claims", {"seat": -(10**30)}),
        ("NOSUCH/start", {}),
        ("A%00B/start", {}),
    ]:
        near, far = (http.post(f"{node.url}/api/tables/{path}", json=body) for node in pair)
        assert 400 <= near.status_code < 500
        assert (far.status_code, far.json()) == (near.status_code, near.json())
    assert place.run("SELECT id FROM nodes ORDER BY id") == nodes


def test_round_trips_in_speed_include_the_relay(pair, monkeypatch):
    async def slow_flush(broker, flush=Broker.flush):
        await asyncio.sleep(RELAY_DELAY)
        await flush(broker)

    table = far_table(pair, "speed", ["Ann", "Bo"])
    monkeypatch.setattr(Broker, "flush", slow_flush)
    ann = table.player(0)
    while (round_trip := ann.next("connections")["round_trips"][0]) is None:
        pass
    assert round_trip >= RELAY_DELAY * 1000


def test_a_damaged_table_is_refused_by_every_node(pair, place):
    with place.store() as store:
        code = asyncio.run(stored(store, steps())).code
    place.run("UPDATE deals SET origin = '{'")
    for node in pair:
        assert http.get(f"{node.url}/api/tables/{code}").json()["code"] == "table_damaged"


def test_a_table_that_its_owner_put_away_opens_on_another_node(place, broker):
    forgetful = replace(QUICK, idle_after=0.2)
    with (
        place.server(forgetful, broker.url()) as owner,
        place.server(QUICK, broker.url()) as other,
    ):
        table = far_table((owner, other), "sequence", ["Ann", "Bo"])
        table.player(0).at(0).close()
        wait_until(lambda: owner.backend.rooms.tables_in_memory == 0)
        assert table.player(0).at(0).table["seat"] == 0
        assert other.backend.rooms.tables_in_memory == 1


def test_one_node_needs_no_broker_but_a_second_does(place):
    with place.server() as alone, place.server() as second:
        table = TableHandle(alone.url, "thirteen", ["Ann", "easy"], setup=SHORT_DEAL)
        assert table.player(0).play_to_end(Random(1))
        answer = http.get(f"{second.url}/api/tables/{table.code}")
        assert (answer.status_code, answer.json()["code"]) == (503, "needs_broker")


def test_a_look_at_a_table_outlasts_its_owner(place, broker):
    with place.server(broker=broker.url()) as node:
        with place.store() as store:
            code = asyncio.run(stored(store, steps())).code
        place.run("INSERT INTO nodes VALUES ('dead', now() + interval '1 second')")
        place.run("UPDATE tables SET owner = 'dead'")
        assert http.get(f"{node.url}/api/tables/{code}").json()["phase"] == "playing"


def test_no_table_is_made_while_the_broker_is_down(place, broker):
    with place.server(broker=broker.url()) as node:
        broker.stop()
        try:
            wait_until(lambda: node.backend.rooms.trouble)
            assert http.post(f"{node.url}/api/tables", json={"game": "speed"}).status_code == 503
        finally:
            broker.start()
    assert place.rows()["tables"] == []


def on_a_node(place, scene):
    async def evening(store):
        code = (await stored(store, steps())).code
        node = Node(store, QUICK, SearchPool(), Leases(place.url, 600), None)
        await node.open()
        try:
            await scene(node, store, code)
        finally:
            await node.close()

    with place.store() as store:
        asyncio.run(evening(store))


def test_a_claim_is_finished_when_its_asker_gives_up(place):
    async def scene(node, store, code):
        asking = asyncio.create_task(node.room(code))
        for _ in range(3):
            await asyncio.sleep(0)
        assert asking.cancel()
        await asyncio.to_thread(wait_until, lambda: node.tables_in_memory == 1)

    on_a_node(place, scene)


def test_an_asker_that_fails_does_not_strand_the_next(place):
    async def scene(node, store, code):
        async def fail_once(code):
            del store.load
            raise Unavailable("store.refusal.table_damaged")

        store.load = fail_once
        first, second = await asyncio.gather(*map(node.room, [code] * 2), return_exceptions=True)
        assert isinstance(first, Unavailable)
        assert await node.room(code) is second

    on_a_node(place, scene)


def test_narration_reaches_only_the_client_that_asks(pair):
    table = far_table(pair, "thirteen", ["Ann", "Bo"], setup=SHORT_DEAL)
    narrated, plain = table.connect(narrate=True).at(0), table.connect().at(0)
    opened = {"key": "thirteen.screen.event.opened_lowest", "about": [0]}
    assert narrated.update["narration"]["news"] == [opened]
    assert narrated.ask("history")["news"] == [[opened]]
    assert "narration" not in plain.update
    assert "news" not in plain.ask("history")
    table.close()
