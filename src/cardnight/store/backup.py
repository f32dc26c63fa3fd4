"""Takes a whole copy of an SQLite database, even while a server writes to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cardnight.core.errors import BadArgument
from cardnight.store.sqlite_file import (
    DATABASE_NAME,
    LOCK_NAME,
    SYNC_THE_DRIVE,
    checked_version,
    database_at,
    is_damage,
    read_only_uri,
)

_OF_A_SOURCE = {
    "damaged": "store.refusal.source_damaged",
    "not_ours": "store.refusal.source_not_ours",
    "too_new": "store.refusal.source_too_new",
}
_SMALLEST_PAGE = 512


def back_up(source: Path, file: Path) -> int:
    """How many tables `file` holds. It appears whole or not at all, and replaces nothing."""
    try:
        if os.path.lexists(file):
            raise FileExistsError
        with TemporaryDirectory(prefix=".cardnight-", dir=file.parent) as scratch:
            draft = Path(scratch).resolve() / DATABASE_NAME
            draft.touch(0o600)  # it holds the deals' secrets
            count = _snapshot(database_at(source), draft)
            file.touch(0o600, exist_ok=False)
            draft.replace(file)
    except FileExistsError:
        raise BadArgument("store.refusal.backup_exists", path=str(file)) from None
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadArgument(
            "store.refusal.backup_failed", source=str(source), path=str(file), cause=cause
        ) from None
    return count


def _snapshot(path: Path, draft: Path) -> int:
    # A server holds only its lock file for itself: others may read the database beside it.
    may_be_live = path.with_name(LOCK_NAME).exists() or Path(f"{path}-wal").exists()
    try:
        with (
            closing(sqlite3.connect(read_only_uri(path, may_be_live), uri=True)) as reader,
            closing(sqlite3.connect(draft)) as writer,
        ):
            writer.execute(SYNC_THE_DRIVE)
            reader.backup(writer)  # in one step, so it is of one moment
            writer.execute("PRAGMA journal_mode = DELETE")
            _require_sound(path, draft)
            return int(writer.execute("SELECT count(*) FROM tables").fetchone()[0])
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if not is_damage(error):
            raise
        raise BadArgument(_OF_A_SOURCE["damaged"], path=str(path), cause=str(error)) from None


def _require_sound(path: Path, draft: Path) -> None:
    try:
        version = checked_version(draft, "integrity_check")
    except BadArgument as refusal:
        details = {**refusal.phrase.details, "path": str(path)}
        raise BadArgument(_OF_A_SOURCE[refusal.code], **details) from None
    if version == 0:
        raise BadArgument(_OF_A_SOURCE["not_ours"], path=str(path))
    if path.stat().st_size % _SMALLEST_PAGE:  # SQLite would fill what is missing with zeros
        raise BadArgument("store.refusal.source_cut_short", path=str(path))
