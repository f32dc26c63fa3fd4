"""Commitments, contributions and records, as an outside program meets them."""

import hashlib
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from cardnight import Record
from tests.server.clients import http
from tests.server.running import running_server

MINE, OTHER = "ab" * 32, "cd" * 32
RACE = {"hands": ["6S", "6C KC"], "centre": ["5H", "9D"]}


def record_at(table, **query):
    return http.get(f"{table.api}/record", params=query)


def contribute(table, token, contribution, commitment=None):
    commitment = commitment or http.get(table.api).json()["next_commitment"]
    return table.post("contributions", token, commitment=commitment, contribution=contribution)


@pytest.mark.parametrize("game", ["speed", "sequence", "thirteen"])
def test_a_deal_follows_from_the_secret_committed_to_before_the_contribution(make_table, game):
    table = make_table(game, ["Ann", "easy"], start=False)
    promised = http.get(table.api).json()["next_commitment"]
    assert contribute(table, table.tokens[0], MINE.upper()).status_code == 200
    assert record_at(table).status_code == 409
    table.post("start", table.host_token)
    player = table.player(0)
    result = player.play_to_end(Random(1))

    proof = player.update["ending"]["proof"]
    assert hashlib.sha256(bytes.fromhex(proof["secret"])).hexdigest() == promised
    assert (player.update["commitment"], proof["contributions"]) == (promised, [MINE, ""])
    assert player.table["next_commitment"] != promised
    record = Record.parse(record_at(table).content)
    assert record.verify()
    assert (record.players, record.proof.commitment) == (("Ann", "Bot 2"), promised)
    assert list(record.replay().result.winners) == result["winners"]
    assert (record.format, record.table) == (2, table.code)
    assert list(record.result["winners"]) == result["winners"]
    assert abs(datetime.now(UTC) - record.date) < timedelta(hours=1)


def test_a_contribution_needs_a_seat_and_the_next_commitment_and_the_first_stands(make_table):
    table = make_table("thirteen", ["Ann", "Bo"], start=False)
    ann, bo = table.tokens
    answers = [
        contribute(table, None, MINE),
        contribute(table, ann, "xyz"),
        contribute(table, ann, MINE + "\n"),
        contribute(table, ann, MINE, commitment=OTHER),
        contribute(table, ann, MINE),
        contribute(table, ann, MINE),
        contribute(table, ann, OTHER),
        contribute(table, bo, OTHER),
    ]
    assert [answer.status_code for answer in answers] == [403, 400, 400, 409, 200, 200, 409, 200]


def test_every_finished_deal_keeps_its_record_and_its_races_through_a_restart(make_table, tmp_path):
    with running_server(data=tmp_path) as first:
        table = make_table("speed", ["Ann", "Bo"], on=first, setup=RACE)
        ann, bo = table.player(0), table.player(1)
        for deal in range(1, 5):
            for client in (ann, bo):
                client.until(lambda c=client, n=deal: c.update and c.update["deal"] == n).able()
            seq = ann.update["seq"]
            ann.move("6S@0")
            assert bo.move("6C@0", seq=seq)["code"] == "beaten"
            ann.move("speed")
            table.post("start", table.host_token)
        before = [record_at(table, deal=deal).text for deal in range(1, 5)]
        table.close()
    with running_server(data=tmp_path) as second:
        table.url = second.url
        assert [record_at(table, deal=deal).text for deal in range(1, 5)] == before
        assert record_at(table).text == before[-1]
        for deal in (0, 5, "x", "9" * 5000):
            assert record_at(table, deal=deal).json()["code"] == "no_such_deal"
    records = [Record.parse(text) for text in before]
    assert len({record.proof.secret for record in records}) == 4
    assert {(len(record.moves), len(record.races)) for record in records} == {(2, 1)}
