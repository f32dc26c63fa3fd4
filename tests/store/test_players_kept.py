"""Results and players through an upgrade, a copy, and the deleting of old tables."""

from contextlib import closing

import pytest

from cardnight.records.record import Record
from cardnight.store.backup import back_up
from cardnight.store.copy import copy_to_postgres
from cardnight.store.rows import table_from
from cardnight.store.schema import PARTS_OF_A_TABLE
from cardnight.store.site import backfill
from cardnight.store.sqlite_file import DATABASE_NAME
from tests.release.frozen import frozen, restore_database
from tests.server.clients import http
from tests.server.running import wait_until
from tests.server.site.players import BRISK, PlayerHandle, quick_game, sign_in
from tests.store.places import InPostgres, InSqlite

RELEASED = frozen("tables")


def test_start_up_replays_nothing_and_the_results_come_later_once_each(tmp_path, monkeypatch):
    place = InSqlite(restore_database(tmp_path))
    monkeypatch.setattr(backfill, "AT_ONCE", 2)
    place.open().close()
    assert place.run("SELECT * FROM results") == []
    while place.run("SELECT * FROM backfill"):
        with closing(place.open()) as database, database.transaction() as run:
            batch = backfill.next_batch(run)
            for _ in ["two", "nodes"]:
                backfill.store_batch(run, batch)
    with closing(place.open()) as database:
        deals = place.run("SELECT code, number FROM deals")
        ended = [each for each in deals if table_from("", database.read(*each)).deal.game.result]
    assert sorted(place.run("SELECT code, deal FROM results")) == sorted(ended)
    assert 0 < len(ended) < len(deals)


def test_the_releases_games_are_claimed_and_lose_the_name_when_it_is_deleted(place, tmp_path):
    if place.url:
        copy_to_postgres(restore_database(tmp_path / "old"), place.url)
    else:
        restore_database(place.folder)
    place.run("UPDATE moves SET move = 'damaged' WHERE code = '" + RELEASED["speed"]["code"] + "'")
    with place.server(BRISK) as server:
        wait_until(lambda: not place.run("SELECT * FROM backfill"))
        ann = PlayerHandle(server.url)
        held = [{"code": was["code"], "token": was["tokens"][0]} for was in RELEASED.values()]
        ann.ask("PUT", "session", {"seats": held})
        games = {game["game"]: game for game in ann.games}
        assert sorted(games) == ["sequence", "thirteen"]
        assert (games["thirteen"]["seat"], games["thirteen"]["rated"]) == (0, False)

        record = f"{server.url}/api/tables/{games['thirteen']['code']}/record"
        own, other = Record.parse(http.get(record).content).players
        assert own == games["thirteen"]["seats"][0]["name"] != "Player 1"
        ann.ask("DELETE", "players/me")
        wait_until(lambda: not place.run("SELECT * FROM erasures"))
        assert Record.parse(http.get(record).content).players == ("Player 1", other)


def test_a_backup_and_its_copy_have_all_of_a_player(tmp_path, database):
    source = InSqlite(tmp_path / "live")
    with source.server(BRISK) as server:
        ann, bo = PlayerHandle(server.url, "Ann"), PlayerHandle(server.url)
        quick_game(ann, bo)
        ann.play_rated()
        ann.ask("PUT", f"players/me/blocks/{bo.id}")
        phrase, before = ann.post("players/me/phrase").json(), ann.get("players/me/export")
        (tmp_path / "saved").mkdir()
        back_up(source.file, tmp_path / "saved" / DATABASE_NAME)
    copy_to_postgres(tmp_path / "saved", database)
    for place in InSqlite(tmp_path / "saved"), InPostgres(database):
        with place.server() as server:
            ann.url = server.url
            assert ann.get("players/me/export") == before
            assert sign_in(server.url, **phrase).json()["id"] == ann.id


@pytest.mark.slow
def test_ratings_outlive_deleted_tables_and_players_with_nothing_go(place):
    with place.server(BRISK) as server:
        rated, casual, keeper, playing = (PlayerHandle(server.url) for _ in range(4))
        quick_game(casual, keeper)
        keeper.post("players/me/phrase")
        rated.play_rated()
        before = rated.get("players/me/progress")
        unfinished = playing.seek(bots=True).get(playing.ticket)["code"]
    place.run("UPDATE tables SET touched = 0")
    place.run("UPDATE players SET created = 0")
    place.run(f"UPDATE rated_tables SET visited = {2**60}")  # or it would be spared as in use
    with place.server(keep_days=1):
        wait_until(lambda: place.run("SELECT code FROM tables") == [(unfinished,)])
    left = {code for part in PARTS_OF_A_TABLE for [code] in place.run(f"SELECT code FROM {part}")}
    assert left == {unfinished}
    with place.server(keep_days=1) as server:
        wait_until(lambda: not place.run(f"SELECT 1 FROM players WHERE id = '{casual.id}'"))
        rated.url = keeper.url = server.url
        after = rated.get("players/me/progress")
        assert (after["ratings"], after["graphs"]) == (before["ratings"], before["graphs"])
        assert rated.games == keeper.games == []


def test_players_are_not_copied_twice(tmp_path, database):
    with InSqlite(tmp_path).server() as server:
        PlayerHandle(server.url)
    copy_to_postgres(tmp_path, database)
    with pytest.raises(ValueError, match="already has some of these players"):
        copy_to_postgres(tmp_path, database)
