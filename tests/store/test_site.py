"""Queries about what stands above one table."""

import asyncio
from contextlib import closing

import pytest

from cardnight.players.profile import Profile
from cardnight.store.site.players import add_player, profile_of
from cardnight.store.site.store import SiteStore
from cardnight.table.errors import NotNow, Unavailable

LAN = Profile("a1", "Lan")


@pytest.fixture
def site(place):
    with closing(place.open()) as database, closing(SiteStore(database)) as site:
        yield site


def test_what_is_written_is_read(site):
    asyncio.run(site.write(add_player, LAN))
    assert asyncio.run(site.read(profile_of, LAN.id)) == LAN


def test_a_refusal_undoes_a_write(site):
    def add_and_refuse(run):
        add_player(run, LAN)
        raise NotNow("table.refusal.stale")

    with pytest.raises(NotNow):
        asyncio.run(site.write(add_and_refuse))
    assert asyncio.run(site.read(profile_of, LAN.id)) is None


def test_a_read_cannot_write(site):
    with pytest.raises(Unavailable):
        asyncio.run(site.read(add_player, LAN))


def test_a_read_does_not_wait_for_a_write(place):
    with closing(place.open()) as database, database.transaction() as writing:
        add_player(writing, LAN)
        with database.snapshot() as reading:
            assert profile_of(reading, LAN.id) is None
