"""The release's database opens whole, as it is and copied to PostgreSQL."""

import tomllib
from contextlib import ExitStack, closing
from random import Random

import pytest

from cardnight import Record
from tests.cli.processes import cardnight
from tests.release.frozen import as_known_to, frozen, restore_database
from tests.release.tables import answers, play, under_way
from tests.server.clients import Client, http
from tests.server.running import running_server
from tests.store.places import InPostgres

TABLES = frozen("tables")
GAMES = ("speed", "sequence", "thirteen")


def assert_as_it_was(url, was):
    now = answers(url, was["code"], was["host"], was["tokens"])
    assert as_known_to(was["told"], now["told"]) == was["told"]
    records = [tomllib.loads(text) for text in was["records"]]
    assert as_known_to(records, [tomllib.loads(text) for text in now["records"]]) == records


@pytest.fixture
def server(tmp_path):
    with running_server(data=restore_database(tmp_path)) as running:
        yield running


@pytest.mark.parametrize("table", TABLES)
def test_a_table_has_its_seats_scores_hands_history_and_records(server, table):
    assert_as_it_was(server.url, TABLES[table])


def test_so_has_every_table_once_copied_to_postgresql(tmp_path, database):
    copied = cardnight("copy", restore_database(tmp_path), "--database", database)
    assert copied.returncode == 0, copied.stderr
    with InPostgres(database).server() as server:
        for was in TABLES.values():
            assert_as_it_was(server.url, was)


@pytest.mark.parametrize("game", GAMES)
def test_a_half_played_deal_is_played_out_and_verifies(server, game):
    api = f"{server.url}/api/tables/{TABLES[game]['code']}"
    with ExitStack() as stack:
        people = [stack.enter_context(closing(Client(api, t))) for t in TABLES[game]["tokens"]]
        play([under_way(person) for person in people], Random(2))
    assert Record.parse(http.get(f"{api}/record?deal=2").text).verify()


@pytest.mark.parametrize("game", GAMES)
def test_a_record_that_the_release_gave_out_verifies(game):
    (text,) = TABLES[game]["records"]
    record = Record.parse(text)
    assert record.verify()
    assert record.replay().result
    assert len(record.races) == len(tomllib.loads(text).get("races", ()))
