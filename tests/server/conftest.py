import pytest

from tests.server.clients import TableHandle
from tests.server.running import running_server


@pytest.fixture(scope="module")
def server():
    with running_server() as running:
        yield running


@pytest.fixture
def make_table(server):
    tables = []

    def make(game, seats=(), on=server, **more):
        tables.append(TableHandle(on.url, game, seats, **more))
        return tables[-1]

    yield make
    for table in tables:
        table.close()
