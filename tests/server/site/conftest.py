"""Each test has a site of its own, on each database."""

import pytest

from tests.server.site.players import BRISK, PlayerHandle
from tests.store.conftest import database, place, postgres  # noqa: F401


@pytest.fixture
def server(place):  # noqa: F811
    with place.server(BRISK) as running:
        yield running


@pytest.fixture
def ann(server):
    return PlayerHandle(server.url, "Ann")


@pytest.fixture
def bo(server):
    return PlayerHandle(server.url, "Bo")
