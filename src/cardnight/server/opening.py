"""Opens the hall that an operator's settings ask for."""

import importlib.util
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cardnight.core.errors import BadArgument
from cardnight.server.hall import Hall
from cardnight.store.sqlite import SqliteDatabase
from cardnight.store.store import Store
from cardnight.table.timing import Timing


@contextmanager
def hall_for(
    folder: Path, database: str | None, broker: str | None, timing: Timing
) -> Iterator[Hall]:
    """On SQLite in `folder`, unless there is a PostgreSQL `database`."""
    if database is None:
        if broker:
            raise BadArgument("store.refusal.broker_needs_database")
        with closing(Store(SqliteDatabase(folder))) as store:
            yield Hall(store, timing)
        return

    require_extra("psycopg", *(["redis"] if broker else []))
    from cardnight.server.nodes.broker import require_reachable
    from cardnight.server.nodes.node import Node
    from cardnight.store.leases import Leases
    from cardnight.store.postgres import PostgresDatabase

    if broker:
        require_reachable(broker)
    with closing(Store(PostgresDatabase(database))) as store:
        yield Node(store, timing, Leases(database, timing.lease), broker)


def require_extra(*packages: str) -> None:
    for package in packages:
        if importlib.util.find_spec(package) is None:
            raise BadArgument("store.refusal.needs_extra", package=package)
