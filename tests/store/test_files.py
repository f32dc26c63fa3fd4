"""Databases that must be refused, and left as they are."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

from cardnight.core.errors import BadArgument
from cardnight.store import schema
from cardnight.store.sqlite import SqliteDatabase
from cardnight.store.sqlite_file import DATABASE_NAME, open_database, read_only_uri
from tests.cli.processes import cardnight


@pytest.fixture
def file(tmp_path):
    SqliteDatabase(tmp_path).close()
    return tmp_path / DATABASE_NAME


def run(file, statement):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(statement).fetchall()


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


SPOILERS = {
    "newer": ("too_new", lambda file: run(file, "PRAGMA user_version = 99")),
    "foreign": ("not_ours", lambda file: run(file, "PRAGMA application_id = 1")),
    "text": ("damaged", lambda file: file.write_text("shopping list\n" * 100)),
    "cut short": ("damaged", lambda file: file.write_bytes(file.read_bytes()[:6000])),
    "a bad byte": (
        "damaged",
        lambda file: file.write_bytes(file.read_bytes().replace(b"NULL", b"N\xffLL")),
    ),
    "overwritten": (
        "damaged",
        lambda file: file.write_bytes(file.read_bytes()[:4096].ljust(file.stat().st_size, b"x")),
    ),
}


@pytest.mark.parametrize(("code", "spoil"), SPOILERS.values(), ids=SPOILERS)
def test_a_database_that_cannot_be_used_is_refused_and_untouched(file, code, spoil):
    spoil(file)
    before = contents(file.parent)
    with pytest.raises(BadArgument, match="not been touched") as refusal:
        SqliteDatabase(file.parent)
    assert refusal.value.code == code
    assert contents(file.parent) == before


def test_a_second_server_is_refused(tmp_path):
    with closing(SqliteDatabase(tmp_path)):
        done = cardnight("serve", "--no-browser", "--port", 0, "--data", tmp_path)
    assert done.returncode == 2
    assert "Another Cardnight is using" in done.stderr


def test_a_folder_that_cannot_be_made_is_refused_with_the_cause(file):
    with pytest.raises(BadArgument, match="Cannot keep tables in"):
        SqliteDatabase(file / "below a file")


def test_a_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "Tiến Lên #1 %20"
    for _ in range(2):
        SqliteDatabase(folder).close()
    assert run(folder / DATABASE_NAME, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_a_migration_is_applied_whole_or_not_at_all(file, monkeypatch):
    released, good = schema.MIGRATIONS, "CREATE TABLE later (a)"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (good, "NONSENSE")))
    with pytest.raises(BadArgument):
        SqliteDatabase(file.parent)
    assert run(file, "PRAGMA user_version") == [(len(released),)]
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (good,)))
    SqliteDatabase(file.parent).close()
    assert run(file, "PRAGMA user_version") == [(len(released) + 1,)]


@contextmanager
def unprivileged():
    """Root can write to anything."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_read_only_folder_is_refused_even_as_a_hard_kill_left_it(tmp_path):
    with TemporaryDirectory() as name, closing(SqliteDatabase(tmp_path)):
        left = Path(shutil.copytree(tmp_path, name, dirs_exist_ok=True))
        assert (left / f"{DATABASE_NAME}-wal").exists()
        for each in (*left.iterdir(), left):
            each.chmod(0o555)
        with unprivileged(), pytest.raises(BadArgument) as refusal:
            SqliteDatabase(left)
    assert refusal.value.code == "unusable"
    assert "readonly" in str(refusal.value)


def test_a_path_on_a_windows_share_is_one_that_sqlite_opens(file):
    share = PureWindowsPath(f"/{file}")  # its first folder stands for the host
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(read_only_uri(share, may_change=False), uri=True)) as reader:
        assert reader.execute("SELECT count(*) FROM tables").fetchall() == [(0,)]


def test_a_sync_reaches_the_drive_on_macos_too(tmp_path):
    with open_database(tmp_path) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchall() == [(1,)]
