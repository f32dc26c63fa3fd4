"""A bad --database or --broker stops the server with the cause, and never shows the password."""

import pytest

from cardnight.core.errors import BadArgument
from cardnight.server.backend import open_backend
from tests.cli.processes import cardnight
from tests.server.running import QUICK
from tests.services import free_port
from tests.store.places import InPostgres


def refusal(database, broker=None):
    with pytest.raises(BadArgument) as refused, open_backend(None, QUICK, database, broker):
        pass
    assert "sesame" not in str(refused.value)
    return str(refused.value)


def test_the_command_stops_with_one_line():
    url = f"postgresql://test:sesame@127.0.0.1:{free_port()}/x"
    done = cardnight("serve", "--no-browser", "--port", 0, "--database", url)
    [line] = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, "Connection refused" in line, "sesame" in line) == (2, True, False)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://test:sesame@127.0.0.1:{closed}/x", "Connection refused"),
        ("postgres://test:sesame@127.0.0.1:{port}/absent", '"absent" does not exist'),
        ("postgresql://test:open@sesame@127.0.0.1:{port}/x", "%40"),
        ("postgresql://test:sesame/1@127.0.0.1:{port}/x", "%2F"),
        ("postgresql://test:sesame%@127.0.0.1:{port}/x", "%25"),
        ("postgresql://test:sesame@127.0.0.1:{port}/x?colour=red", "not a database's"),
        ("mysql://test:sesame@127.0.0.1:{port}/x", "not a database's"),
        ("sesame", "not a database's"),
    ],
)
def test_a_bad_database(postgres, url, cause):
    assert cause in refusal(url.format(port=postgres.port, closed=free_port()))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:sesame@127.0.0.1:{closed}", "Cannot use the Redis broker"),
        ("redis://ann:sesame@127.0.0.1:{port}", "password"),
        ("redis://:sesame/1@127.0.0.1:{port}", "%2F"),
        ("redis://:sesame@127.0.0.1:many", "not a broker's"),
        ("redis://:sesame@127.0.0.1:{port}?colour=red", "not a broker's"),
        ("http://:sesame@127.0.0.1:{port}", "not a broker's"),
    ],
)
def test_a_bad_broker(postgres, broker, url, cause):
    url = url.format(port=broker.port, closed=free_port())
    assert cause in refusal(postgres.url(), url)


def test_a_broker_without_a_database(broker):
    assert "Give --database too" in refusal(None, broker.url())


def test_a_database_that_cannot_hold_every_name(postgres):
    InPostgres(postgres.url()).run("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    assert "encoding is LATIN1" in refusal(postgres.url("latin"))
