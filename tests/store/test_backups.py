"""`cardnight backup` and `cardnight copy`."""

import asyncio
import gzip
import json
import sqlite3
import sys

import pytest
from click.testing import CliRunner

from cardnight.cli import cardnight as commands
from cardnight.games import GAMES
from cardnight.store import backup
from tests.cli.processes import cardnight
from tests.server.clients import TableHandle, http
from tests.server.steady import SteadyPlayer, until
from tests.store.places import InPostgres, InSqlite
from tests.store.samples import version_1


def run(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)


def contents(folder):
    return {each: each.is_file() and each.read_bytes() for each in folder.rglob("*")}


async def back_up_during_play(players, *arguments):
    """The ids that each player had been promised before the backup began."""
    tasks = [asyncio.create_task(player.play()) for player in players]
    await until(lambda: all(player.deals_finished for player in players))
    promised = [list(player.accepted) for player in players]
    done = await asyncio.to_thread(cardnight, "backup", *arguments)
    assert done.returncode == 0, done.stderr
    counts = {player: len(player.accepted) for player in players}
    await until(lambda: all(len(player.accepted) > counts[player] for player in players))
    for task in tasks:
        assert task.cancel()
    return promised


def first_records(url, tables):
    answers = [http.get(f"{url}/api/tables/{table.code}/record?deal=1") for table in tables]
    return [answer.raise_for_status().text for answer in answers]


def test_a_backup_taken_during_play_restores_whole_and_so_does_its_copy(tmp_path, database):
    live, restored = InSqlite(tmp_path / "live"), InSqlite(tmp_path / "restored")
    restored.folder.mkdir()
    with live.server() as server:
        tables = [TableHandle(server.url, game, ["Tiến", "Bo"]) for game in GAMES]
        players = [SteadyPlayer(table, seat, server.url) for table in tables for seat in (0, 1)]
        promised = asyncio.run(back_up_during_play(players, restored.file, "--data", live.folder))
        records = first_records(server.url, tables)
    assert list(restored.folder.iterdir()) == [restored.file]
    assert sys.platform == "win32" or restored.file.stat().st_mode & 0o777 == 0o600
    assert run("copy", restored.file, "--database", database).output == "Tables copied: 3\n"

    rows = restored.rows()
    assert InPostgres(database).rows() == rows
    assert set(rows["moves"]) < set(live.rows()["moves"])
    for player, ids in zip(players, promised, strict=True):
        moves = [row for row in rows["moves"] if row[0] == player.table.code]
        assert [row[1] for row in moves] == list(range(len(moves)))
        assert set(ids) <= {json.loads(row[4] or "null") for row in moves}
    for place in (restored, InPostgres(database)):
        with place.server() as server:
            assert first_records(server.url, tables) == records
            for player in players:
                player.table.url = server.url
                assert player.table.player(player.seat).at(0).table["seat"] == player.seat


def test_a_backup_replaces_nothing(tmp_path):
    place = version_1(tmp_path)
    before = contents(tmp_path)
    for file in (place.file, tmp_path):
        done = run("backup", file, "--data", tmp_path)
        assert (done.exit_code, "already there" in done.output) == (2, True)
    assert contents(tmp_path) == before


def test_a_backup_that_fails_leaves_no_file(tmp_path, monkeypatch):
    def fill_the_disk(path, draft):
        raise sqlite3.OperationalError("database or disk is full")

    version_1(tmp_path)
    before = contents(tmp_path)
    assert "no database at" in run("backup", tmp_path / "b", "--data", tmp_path / "no").output
    assert "No such file" in run("backup", tmp_path / "no" / "b", "--data", tmp_path).output
    monkeypatch.setattr(backup, "_require_sound", fill_the_disk)
    assert "disk is full" in run("backup", tmp_path / "b", "--data", tmp_path).output
    assert contents(tmp_path) == before


def rewritten(change):
    return lambda place: place.file.write_bytes(change(place.file.read_bytes()))


SPOILERS = {
    "newer": ("newer Cardnight", lambda place: place.run("PRAGMA user_version = 99")),
    "foreign": ("not a Cardnight", lambda place: place.run("PRAGMA application_id = 1")),
    "empty": ("not a Cardnight", rewritten(lambda data: b"")),
    "zipped": ("no SQLite", rewritten(gzip.compress)),
    "pages short": ("damaged", rewritten(lambda data: data[:8192])),
    "a byte short": ("damaged", rewritten(lambda data: data[:-1])),
    "a sector short": ("damaged", rewritten(lambda data: data[:-512])),
    "sent as text": ("damaged", rewritten(lambda data: data.replace(b"\n", b"\r\n"))),
    "a bad byte": ("damaged", rewritten(lambda data: data.replace(b"NULL", b"N\xffLL"))),
    "overwritten": ("damaged", rewritten(lambda data: data[:4096].ljust(len(data), b"x"))),
}
# Faults that a backup keeps, since it may be all that is left of the other tables.
DEEPER = {
    "a bad move": ("replayed", lambda place: place.run("UPDATE moves SET move = 'x'")),
    "a NUL": ("damaged", lambda place: place.run("UPDATE moves SET id = id || char(0)")),
    "no moves": ("no such table", lambda place: place.run("DROP TABLE moves")),
}


@pytest.mark.parametrize("fault", SPOILERS | DEEPER)
def test_a_source_that_cannot_be_used_is_refused_with_the_cause(tmp_path, database, fault):
    cause, spoil = (SPOILERS | DEEPER)[fault]
    spoil(place := version_1(tmp_path))
    before = contents(tmp_path)
    attempts = [run("copy", place.file, "--database", database)]
    if fault in SPOILERS:
        attempts.append(run("backup", tmp_path / "backup.db", "--data", tmp_path))
    for done in attempts:
        assert (done.exit_code, cause in done.output) == (2, True), done.output
        assert str(place.file) in done.output
    assert contents(tmp_path) == before
    assert InPostgres(database).run("SELECT to_regclass('tables')") == [(None,)]


def test_a_clash_or_a_failure_half_way_copies_nothing(tmp_path, database):
    source, target = version_1(tmp_path), InPostgres(database)
    assert run("copy", source.folder, "--database", database).exit_code == 0
    assert target.rows() == source.rows()
    [(code,)] = target.run("SELECT min(code) FROM tables")
    target.run(f"DELETE FROM tables WHERE code <> '{code}'")
    for cause in (f"already has 1 of these tables, such as {code}", "duplicate key"):
        before = target.rows()
        done = run("copy", source.file, "--database", database)
        assert (done.exit_code, cause in done.output) == (2, True), done.output
        assert target.rows() == before
        target.run("DELETE FROM tables")  # their deals stay, to clash later in the copy
