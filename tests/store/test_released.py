"""A database that an earlier release wrote opens whole. The files in released/ never change."""

import json
import re
from contextlib import closing
from itertools import chain

import pytest

from cardnight.protocol.codec import encode
from cardnight.records.record import Record
from cardnight.store import schema
from cardnight.store.copy import copy_to_postgres
from cardnight.store.rows import change_between, table_from
from cardnight.table import deal_lifecycle
from tests.server.clients import Client, http
from tests.store.places import InPostgres
from tests.store.samples import RELEASED, version_1
from tests.table.tables import lobby

ONE_MOVE = {"hands": ["3S", "4S 5S"]}
TABLES = json.loads((RELEASED / "version-1.json").read_text(encoding="utf-8"))


def test_migrating_version_1_keeps_every_row(tmp_path):
    place = version_1(tmp_path)
    before = place.rows()
    assert all(before.values())
    place.open().close()
    assert place.rows() == before
    assert place.run("PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


@pytest.mark.parametrize("copied", [False, True])
def test_version_1_has_its_seats_hands_scores_and_records(tmp_path, request, copied):
    place = version_1(tmp_path)
    if copied:
        place = InPostgres(request.getfixturevalue("database"))
        copy_to_postgres(tmp_path, place.url)
    with place.server() as server:
        for code, was in TABLES.items():
            api = f"{server.url}/api/tables/{code}"
            client = Client(api, was["token"])
            client.until(lambda client=client: client.table)
            seats = [seat and [seat["name"], seat["score"]] for seat in client.table["seats"]]
            assert (client.table["seat"], seats) == (0, was["seats"])
            if "hand" in was:
                assert (client.at(0).update["seq"], client.view["hand"]) == (
                    was["seq"],
                    was["hand"],
                )
            if "moves" in was:
                record = Record.parse(http.get(f"{api}/record?deal=1").text)
                assert len(record.moves) == was["moves"]
            client.close()


def test_a_version_2_database_is_upgraded_and_its_match_goes_on(place):
    seated = lobby("thirteen", ["Ann", "Bo"], setup=ONE_MOVE)
    table = deal_lifecycle.make_move(deal_lifecycle.start_deal(seated, date=0), 0, "3S", date=0)
    with closing(place.open()) as database:
        database.write([change_between(None, seated)])
        database.write([change_between(seated, table)])
    party = json.loads(encode(table.party))
    del party["match"], party["closed_seats"]
    party["house"]["target"] = 7
    for player, score in zip(party["seats"], (7, -7), strict=True):
        player["score"] = score
    place.run(f"UPDATE tables SET party = '{json.dumps(party)}'")
    for later in re.findall(r"CREATE TABLE (\w+)", " ".join(chain(*schema.MIGRATIONS[2:]))):
        place.run(f"DROP TABLE {later}")
    place.run("DELETE FROM cardnight WHERE version > 2" if place.url else "PRAGMA user_version = 2")

    with closing(place.open()) as database:
        opened = table_from(table.code, database.read(table.code))
    version = place.run(
        "SELECT max(version) FROM cardnight" if place.url else "PRAGMA user_version"
    )
    assert version == [(len(schema.MIGRATIONS),)]
    match = opened.party.match
    assert (match.scores(2), match.champions(2), match.leader()) == ((7, -7), (0,), 0)
    assert (opened.settings.target, match.standing(0).played_by.name) == (7, "Ann")
