from contextlib import ExitStack

import pytest

from tests.cli.processes import serving
from tests.services import Postgres, Redis, running
from tests.store.test_kills import QUICK_CARDNIGHT


@pytest.fixture(scope="module")
def postgres():
    with running(Postgres) as service:
        yield service


@pytest.fixture(scope="module")
def broker():
    with running(Redis) as service:
        yield service


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def start_node(database, broker):
    """Starts a real server process on the test's database."""
    with ExitStack() as nodes:
        flags = ["--port", 0, "--database", database, "--broker", broker.url()]
        yield lambda: nodes.enter_context(serving(*flags, command=QUICK_CARDNIGHT))
