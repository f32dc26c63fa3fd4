import pytest

from tests.services import Postgres, Redis, running
from tests.store.places import InPostgres, InSqlite


@pytest.fixture(scope="session")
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


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def place(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return InSqlite(tmp_path)
    return InPostgres(request.getfixturevalue("database"))
