"""Tables and databases to store."""

import sqlite3
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from cardnight.protocol.requests import NewTable
from cardnight.table import deal_lifecycle, seats
from cardnight.table.table import new_table
from cardnight.table.tokens import key_of, new_code
from tests.store.places import InSqlite

RELEASED = Path(__file__).parent / "released"
NAMES = ["Tiến 🂡", 'O\'Hara "%s" \\']


def steps(game="sequence", moves=3):
    """A table as it is made, filled, dealt and played. Each seat's token is its number."""
    tables = [new_table(new_code(), NewTable(game=game, players=2), key_of("host"))]
    for seat, name in enumerate(NAMES):
        tables.append(seats.add_person(tables[-1], name, key_of(str(seat)), None))
    tables.append(deal_lifecycle.start_deal(tables[-1], date=0))
    for number in range(moves):
        now = tables[-1].deal.game
        if now.result:
            break
        seat = next(seat for seat in (0, 1) if now.view(seat).legal)
        move = str(now.view(seat).legal[-1])
        tables.append(
            deal_lifecycle.make_move(tables[-1], seat, move, f'"m{number}"', at=number, date=0)
        )
    return tables


async def stored(store, tables):
    assert await store.add(tables[0])
    for before, after in pairwise(tables):
        await store.save(before, after)
    return tables[-1]


def version_1(folder):
    folder.mkdir(exist_ok=True)
    place = InSqlite(folder)
    with closing(sqlite3.connect(place.file)) as connection:
        connection.executescript((RELEASED / "version-1.sql").read_text(encoding="utf-8"))
    return place
