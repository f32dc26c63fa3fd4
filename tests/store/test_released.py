"""A database that an earlier release wrote opens whole. The files in released/ never change."""

import json

import pytest

from cardnight.records.record import Record
from cardnight.store import schema
from cardnight.store.copy import copy_to_postgres
from tests.server.clients import Client, http
from tests.store.places import InPostgres
from tests.store.samples import RELEASED, version_1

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
