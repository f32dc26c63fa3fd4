"""Real PostgreSQL and Redis servers, on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest
import redis

from tests.server.running import PATIENCE, wait_until


def program(name, package):
    places = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, places)))
    return found or pytest.skip(f"This test needs {name}. On Debian: apt install {package}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Service:
    stop_signal = signal.SIGKILL
    process = None

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        # PostgreSQL refuses to run as root.
        self.options = {"cwd": folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            self.options["user"] = "nobody"

    def start(self):
        self.process = subprocess.Popen(self.command(), **self.options)
        wait_until(self.answers)

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(PATIENCE)


class Postgres(Service):
    stop_signal = signal.SIGQUIT  # as a crash would, with no checkpoint
    _numbers = itertools.count()

    def __init__(self, folder):
        super().__init__(folder)
        make = [program("initdb", "postgresql"), "--no-sync", "-A", "trust", "-U", "test"]
        subprocess.run([*make, "-E", "utf8", "--locale=C", "data"], check=True, **self.options)

    def command(self):
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [program("postgres", "postgresql"), "-D", "data", *where]

    def url(self, database="postgres"):
        return f"postgresql://test@127.0.0.1:{self.port}/{database}"

    def answers(self):
        try:
            return psycopg.connect(self.url()).close() is None
        except psycopg.OperationalError:
            return False

    def new_database(self):
        """Its URL."""
        name = f"cardnight{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Redis(Service):
    def command(self):
        where = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [program("redis-server", "redis-server"), *where, "--save", ""]

    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def answers(self):
        try:
            with redis.Redis.from_url(self.url()) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


class PgBouncer(Service):
    """In transaction mode, with one connection to `postgres` for all its clients."""

    def __init__(self, folder, postgres):
        super().__init__(folder)
        Path(folder, "pool.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=test\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
        )

    def command(self):
        return [program("pgbouncer", "pgbouncer"), "pool.ini"]

    url, answers = Postgres.url, Postgres.answers


@contextmanager
def running(kind, *arguments):
    with TemporaryDirectory() as folder:
        service = kind(folder, *arguments)
        try:
            service.start()
            yield service
        finally:
            service.stop()
