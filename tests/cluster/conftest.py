from contextlib import ExitStack

import pytest

from tests.cli.processes import serving
from tests.store.conftest import broker, database, postgres  # noqa: F401
from tests.store.test_kills import QUICK_CARDNIGHT


@pytest.fixture
def start_node(database, broker):  # noqa: F811
    """Starts a real server process on the test's database."""
    with ExitStack() as nodes:
        flags = ["--database", database, "--broker", broker.url(), "--port"]
        yield lambda port=0: nodes.enter_context(serving(*flags, port, command=QUICK_CARDNIGHT))
