"""The two databases behind one face, with a store or a server on each."""

import sqlite3
import threading
from contextlib import closing, contextmanager

import psycopg

from cardnight.server import listening
from cardnight.server.addresses import Addresses
from cardnight.server.app import make_app
from cardnight.server.opening import hall_for
from cardnight.store.postgres import PostgresDatabase
from cardnight.store.schema import COLUMNS
from cardnight.store.sqlite import SqliteDatabase
from cardnight.store.sqlite_file import DATABASE_NAME
from cardnight.store.store import Store
from tests.server.running import PATIENCE, QUICK, UNLIMITED, Running, wait_until


class Place:
    folder = url = None

    def store(self):
        return closing(Store(self.open()))

    def rows(self):
        return {
            name: sorted(self.run(f"SELECT {columns} FROM {name}"))
            for name, columns in COLUMNS.items()
        }

    @contextmanager
    def server(self, timing=QUICK, broker=None, keep_days=None):
        """In a thread of this process."""
        with (
            hall_for(self.folder, self.url, broker, timing) as hall,
            listening.listen(listening.LOOPBACK, 0) as listener,
        ):
            hall.keep_days, hall.thinkers.effort = keep_days, 0.02
            server = listening.server_for(make_app(hall, Addresses(None), UNLIMITED))
            url = listening.address_of(listener)
            thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
            thread.start()
            wait_until(lambda: server.started)
            try:
                yield Running(url, hall)
            finally:
                server.should_exit = True
                thread.join(PATIENCE)


class InSqlite(Place):
    def __init__(self, folder):
        self.folder, self.file = folder, folder / DATABASE_NAME

    def open(self):
        return SqliteDatabase(self.folder)

    def run(self, query):
        with closing(sqlite3.connect(self.file, PATIENCE, isolation_level=None)) as connection:
            return connection.execute(query).fetchall()


class InPostgres(Place):
    def __init__(self, url):
        self.url = url

    def open(self):
        return PostgresDatabase(self.url)

    def run(self, query):
        with psycopg.connect(self.url, autocommit=True) as connection:
            rows = connection.execute(query)
            return rows.fetchall() if rows.description else []
