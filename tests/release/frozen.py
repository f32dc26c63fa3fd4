"""The files that the release wrote. They never change."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

RELEASE = Path(__file__).parent / "0.1.0"


def frozen(name):
    return json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))


def restore_database(folder, dump=RELEASE / "database.sql"):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / "cardnight.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return folder


def as_known_to(old, new):
    """`new` without the fields that were added since `old`, so that the two can be compared."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_known_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_known_to, old, new))
    return new
