from random import Random

import pytest

from cardnight.games import GAMES
from cardnight.store.sqlite import SqliteDatabase
from cardnight.table.errors import Unavailable
from tests.server.clients import TableHandle, http
from tests.server.running import running_server

SHORT_DEAL = {"hands": ["3S 5H 9H", "4S 6S 7S"]}


@pytest.mark.parametrize("game", GAMES)
def test_a_table_goes_on_after_a_restart_with_the_same_seats(tmp_path, game):
    rules = {"instant_wins": "off"} if game == "thirteen" else {}
    with running_server(data=tmp_path) as server:
        table = TableHandle(server.url, game, ["Ann", "Bo"], rules=rules)
        clients = [table.player(seat) for seat in range(2)]
        for client in clients:
            client.until(
                lambda c=client: c.update and not (game == "speed" and c.update["starts_in"])
            )
        mover = next(client for client in clients if client.view["legal"])
        move, seat = mover.view["legal"][0], mover.view["seat"]
        mover.move(move, id="once")
        before = mover.at(1).update
    with running_server(data=tmp_path) as server:
        table.url = server.url
        back = table.player(seat).at(1)
        assert (back.update["starts_in"] > 0) == (game == "speed")
        assert back.update["commitment"] == before["commitment"]
        assert back.view | {"legal": []} == before["view"] | {"legal": []}
        assert back.move(move, id="once", seq=0)["type"] == "accepted"
        assert table.connect().at(0).update["seq"] == 1


def test_scores_last_and_each_deal_after_a_restart_is_fresh(tmp_path):
    hands, table = [], None
    for _ in range(3):
        with running_server(data=tmp_path) as server:
            table = table or TableHandle(server.url, "thirteen", ["Ann", "easy"], start=False)
            table.url = server.url
            table.post("start", table.host_token)
            ann = table.player(0).at(0)
            hands.append((tuple(ann.view["hand"]), ann.play_to_end(Random(1))["points"][0]))
    assert len({hand for hand, _ in hands}) == 3
    assert ann.table["seats"][0]["score"] == sum(points for _, points in hands)


def test_no_token_is_stored(tmp_path):
    with running_server(data=tmp_path) as server:
        table = TableHandle(server.url, "speed", ["Ann", "Bo"])
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("cardnight.db*"))
    assert table.code.encode() in stored
    assert not any(token.encode() in stored for token in (table.host_token, *table.tokens))


def test_a_full_disk_refuses_the_move_and_leaves_the_table_whole(tmp_path):
    with running_server(data=tmp_path) as server:
        connection = server.backend.store._database._connection
        table = TableHandle(server.url, "sequence", ["Ann", "Bo"])
        clients = [table.player(seat).at(0) for seat in range(2)]
        connection.execute("PRAGMA max_page_count = 1")  # no more than it has now
        for seq in range(200):
            mover = next(client for client in clients if client.at(seq).view["legal"])
            move = mover.view["legal"][-1]
            answer = mover.move(move, id=f"{seq:064}".replace("0", "\U0001f0a1"))
            if answer["type"] == "refused":
                break
        assert (answer["code"], "disk is full" in answer["message"]) == ("disk_full", True)
        assert table.connect().at(0).update["seq"] == seq
        assert mover.next("table")["trouble"]["key"].endswith("disk_full")
        connection.execute("PRAGMA max_page_count = 1000000")
        assert mover.move(move)["type"] == "accepted"
        assert mover.next("table")["trouble"] is None
    with running_server(data=tmp_path) as server:
        table.url = server.url
        assert table.connect().at(0).update["seq"] == seq + 1


def test_a_bot_tries_again_when_its_move_could_not_be_stored(monkeypatch):
    def failing(self, changes):
        raise Unavailable("store.refusal.disk_full")

    with running_server() as server:
        table = TableHandle(server.url, "thirteen", ["easy", "Ann"], setup=SHORT_DEAL)
        monkeypatch.setattr(SqliteDatabase, "write", failing)
        ann = table.player(1)
        ann.until(lambda: ann.table and ann.table["trouble"])
        assert http.post(f"{server.url}/api/tables", json={"game": "speed"}).status_code == 503
        monkeypatch.undo()
        assert ann.at(1).view["pile"] == ["3S"]


def test_one_damaged_table_is_refused_and_the_others_open(tmp_path):
    with running_server(data=tmp_path) as server:
        tables = [TableHandle(server.url, "speed", ["Ann", "Bo"]) for _ in range(2)]
        connection = server.backend.store._database._connection
        connection.execute("UPDATE deals SET origin = '{' WHERE code = ?", [tables[0].code])
    with running_server(data=tmp_path) as server:
        damaged, sound = (http.get(f"{server.url}/api/tables/{t.code}").json() for t in tables)
    assert (damaged["code"], sound["phase"]) == ("table_damaged", "playing")
