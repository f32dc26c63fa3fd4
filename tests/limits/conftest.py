import pytest

from cardnight.server.open_files import raise_limit
from tests.limits.capped import capped_server, start_afresh
from tests.server.clients import TableHandle

HANDS = {"hands": ["3S 4S 5S 9D", "6S 7S KH"], "first": 0}


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    raise_limit()
    with capped_server(tmp_path_factory.mktemp("capped")) as running:
        yield running


@pytest.fixture
def server(capped):
    capped.call(start_afresh)
    yield capped
    assert "Traceback" not in (log := capped.take_log()), log


@pytest.fixture
def table(server):
    table = TableHandle(server.url, "thirteen", ["Ann", "Bo"], setup=HANDS)
    yield table
    table.close()
