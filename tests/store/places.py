"""The two databases behind one face, with a store or a server on each."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import psycopg

from cardnight.store.postgres import PostgresDatabase
from cardnight.store.sqlite import SqliteDatabase
from cardnight.store.sqlite_file import DATABASE_NAME
from cardnight.store.store import Store
from tests.server.running import PATIENCE, QUICK, UNLIMITED, running_server

# What a table is rebuilt from
COLUMNS = {
    "tables": "code, party, touched",
    "deals": "code, number, origin",
    "moves": "code, seq, seat, move, id, at",
    "races": "code, seq, loser, margin",
}


class Place:
    folder = url = None

    def store(self):
        return closing(Store(self.open()))

    def rows(self):
        return {
            name: sorted(self.run(f"SELECT {columns} FROM {name}"))
            for name, columns in COLUMNS.items()
        }

    def server(self, timing=QUICK, broker=None, keep_days=None):
        settings = replace(UNLIMITED, keep_days=keep_days)
        return running_server(
            timing, 0, self.folder, None, settings, database=self.url, broker=broker
        )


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
