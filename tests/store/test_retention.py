"""Idle tables leave memory, and old ones the database, on both databases."""

import asyncio
import gc
import time
import weakref
from dataclasses import replace

import pytest

from cardnight.games import GAMES
from cardnight.store import retention
from cardnight.store.store import TOUCH_EVERY
from tests.cli.processes import cardnight, serving
from tests.server.clients import TableHandle, http
from tests.server.running import QUICK, running_server, wait_until
from tests.store.places import InSqlite
from tests.store.samples import steps, stored

FORGETFUL = replace(QUICK, idle_after=0.2)


def aged(place, *days):
    """The code of a played table of each age."""
    with place.store() as store:
        codes = [asyncio.run(stored(store, steps())).code for _ in days]
    for code, age in zip(codes, days, strict=True):
        then = int(time.time() - age * retention.DAY)
        place.run(f"UPDATE tables SET touched = {then} WHERE code = '{code}'")
    return codes


def kept(place):
    return {row[0] for rows in place.rows().values() for row in rows}


def test_an_idle_table_is_freed_and_comes_back_as_it_was(place):
    with place.server(FORGETFUL) as server:
        tables = [TableHandle(server.url, game, ["Ann", "Bo"]) for game in GAMES]
        views = [table.player(0).at(0).view | {"legal": None} for table in tables]
        rooms = [weakref.ref(server.backend.rooms._rooms[table.code]._live) for table in tables]
        for table in tables:
            table.close()
        wait_until(lambda: server.backend.rooms.tables_in_memory == 0)
        wait_until(lambda: gc.collect() is not None and not any(room() for room in rooms))
        if place.url:
            wait_until(lambda: place.run("SELECT count(owner) FROM tables") == [(0,)])
        assert [table.player(0).at(0).view | {"legal": None} for table in tables] == views


def test_a_table_with_anyone_at_it_stays(place):
    with place.server(FORGETFUL) as server:
        watched = TableHandle(server.url, "sequence", ["Ann", "Bo"])
        watched.connect().at(0)
        room = server.backend.rooms._rooms[watched.code]
        TableHandle(server.url, "sequence", ["Cy", "Di"])
        wait_until(lambda: server.backend.rooms.tables_in_memory == 1)
        assert server.backend.rooms._rooms == {watched.code: room}


def test_a_table_that_is_put_away_between_moves_has_one_history(place):
    with place.server(replace(QUICK, idle_after=0.004)) as server:
        table = TableHandle(server.url, "sequence", ["Ann", "Bo"])
        for seq in range(20):
            clients = [table.player(seat).at(seq) for seat in (0, 1)]
            mover = next(client for client in clients if client.view["legal"])
            assert mover.move(mover.view["legal"][0])["type"] == "accepted"
            table.close()
            time.sleep(seq / 2000)
    assert [row[1] for row in place.rows()["moves"]] == list(range(20))


def test_only_tables_past_the_time_are_deleted_and_all_their_rows(place, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    fresh, nearly, in_use, *_ = aged(place, 0, 29.99, 400, 30.1, 31, 32, 33, 400)
    with place.store() as store:
        assert (
            asyncio.run(store.delete_old(int(time.time()) - 31 * retention.DAY, 2, [in_use])) == 2
        )
        assert asyncio.run(retention.delete_old(store, 30, lambda: [in_use])) == 3
    assert kept(place) == {fresh, nearly, in_use}


def test_by_default_nothing_is_deleted_and_opening_a_table_renews_it(place):
    opened, left = aged(place, 4000, 4000)
    with place.server() as server:
        assert http.get(f"{server.url}/api/tables/{opened}").status_code == 200
    assert kept(place) == {opened, left}
    with place.server(keep_days=1) as server:
        wait_until(lambda: kept(place) == {opened})
        assert http.get(f"{server.url}/api/tables/{left}").status_code == 404


def test_a_table_in_memory_is_renewed_as_time_passes(place, monkeypatch):
    monkeypatch.setattr(retention, "TOUCH_EVERY", 0.05)
    with place.server(keep_days=1) as server:
        TableHandle(server.url, "sequence", ["Ann", "Bo"])
        place.run("UPDATE tables SET touched = 0")
        wait_until(lambda: place.rows()["tables"][0][2] > time.time() - TOUCH_EVERY)


@pytest.mark.slow
def test_the_time_is_an_option_of_serve(tmp_path):
    place = InSqlite(tmp_path)
    recent, _ = aged(place, 6, 8)
    with serving("--port", 0, "--data", tmp_path, CARDNIGHT_KEEP_DAYS="7"):
        wait_until(lambda: kept(place) == {recent})


@pytest.mark.parametrize("days", [0, "soon", 10**30])
def test_a_time_that_makes_no_sense_is_refused(days):
    done = cardnight("serve", "--no-browser", "--port", 0, "--keep-days", days)
    assert (done.returncode, "Invalid value for '--keep-days'" in done.stderr) == (2, True)


def test_health_comes_back_after_a_full_disk_without_another_move():
    with running_server(FORGETFUL) as server:
        store = server.backend.store

        def limit(pages):
            query = f"PRAGMA max_page_count = {pages}"
            store._thread.submit(lambda: store._database._connection.execute(query).fetchall())

        limit(1)
        make = f"{server.url}/api/tables"
        wait_until(lambda: http.post(make, json={"game": "speed"}).status_code == 503)
        time.sleep(FORGETFUL.idle_after)
        assert http.get(f"{server.url}/healthz").json()["code"] == "disk_full"
        limit(10**6)
        wait_until(lambda: http.get(f"{server.url}/healthz").status_code == 200)
