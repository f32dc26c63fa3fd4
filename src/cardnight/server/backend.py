"""What stands behind the routes: the store, the rooms and the workers."""

import asyncio
import importlib.util
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from starlette.requests import HTTPConnection

from cardnight.core.errors import BadArgument
from cardnight.core.extras import install_command
from cardnight.rooms.registry import RoomRegistry
from cardnight.server.daily_upkeep import DailyUpkeep
from cardnight.server.upkeep import Upkeep
from cardnight.server.workers import Workers
from cardnight.store.database import Database
from cardnight.store.retention import enforce_retention
from cardnight.store.site.store import SiteStore
from cardnight.store.sqlite import SqliteDatabase
from cardnight.store.store import Store
from cardnight.table.clock import Timing


@dataclass(frozen=True)
class Backend:
    store: Store
    site: SiteStore
    rooms: RoomRegistry
    workers: Workers

    @property
    def upkeep(self) -> Upkeep:
        return Upkeep(self.site, self.rooms)

    @property
    def daily(self) -> DailyUpkeep:
        return DailyUpkeep(self.site, self.workers)

    @asynccontextmanager
    async def running(self, keep_days: int | None) -> AsyncIterator[None]:
        await self.rooms.open()
        tasks = [
            asyncio.create_task(enforce_retention(self.store, keep_days, self.rooms.codes_in_use)),
            asyncio.create_task(self.store.keep_recovering(self.rooms.timing.idle_after / 4)),
            asyncio.create_task(self.store.keep_watch(self.rooms.show_trouble)),
            *map(asyncio.create_task, self.upkeep.duties(keep_days, self.daily)),
        ]
        yield
        for task in tasks:
            task.cancel()
        await self.rooms.close()
        self.workers.close()


def backend_of(connection: HTTPConnection) -> Backend:
    backend: Backend = connection.app.state.backend
    return backend


@contextmanager
def open_backend(
    folder: Path,
    timing: Timing,
    database: str | None = None,
    broker: str | None = None,
    effort: float = 1.0,
) -> Iterator[Backend]:
    """On SQLite in `folder`, unless there is a PostgreSQL `database`."""
    workers = Workers(effort)
    if database is None:
        if broker:
            raise BadArgument("store.refusal.broker_needs_database")
        with _stores(SqliteDatabase(folder), timing) as (store, site):
            yield Backend(store, site, RoomRegistry(store, timing, workers.searches), workers)
        return
    require_extra("psycopg", *(["redis"] if broker else []))
    from cardnight.server.cluster.broker import require_reachable
    from cardnight.server.cluster.node import Node
    from cardnight.store.leases import Leases
    from cardnight.store.postgres import PostgresDatabase

    if broker:
        require_reachable(broker)
    with _stores(PostgresDatabase(database), timing) as (store, site):
        node = Node(store, timing, workers.searches, Leases(database, timing.lease), broker)
        yield Backend(store, site, node, workers)


@contextmanager
def _stores(database: Database, timing: Timing) -> Iterator[tuple[Store, SiteStore]]:
    with (
        closing(Store(database, timing.store_patience)) as store,
        closing(SiteStore(database)) as site,
    ):
        yield store, site


def require_extra(*packages: str) -> None:
    for package in packages:
        if importlib.util.find_spec(package) is None:
            raise BadArgument(
                "store.refusal.needs_extra", package=package, command=install_command("nodes")
            )
