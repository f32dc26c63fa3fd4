"""What the store promises, on both databases."""

import asyncio
from contextlib import closing

import pytest

from cardnight.core.errors import BadArgument
from cardnight.games import GAMES
from cardnight.protocol.codec import encode
from cardnight.store.rows import Change, DealRow, MoveRow, RaceRow
from cardnight.table import deal_lifecycle
from cardnight.table.errors import Unavailable
from tests.store.samples import steps, stored


def essence(table):
    deal = table.deal
    return table.party, deal.origin, tuple(deal.log), deal.game.view(0), deal.game.view(1)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_comes_back_as_it_was_saved(place, game):
    with place.store() as store:
        table = asyncio.run(stored(store, steps(game)))
    with place.store() as store:
        assert essence(asyncio.run(store.load(table.code))) == essence(table)


@pytest.mark.parametrize("code", ["NOSUCH", "", "A\0B", "\ud800", "' OR ''='"])
def test_a_code_that_names_no_table_is_no_failure(place, code):
    with place.store() as store:
        asyncio.run(stored(store, steps()))
        assert asyncio.run(store.load(code)) is None


def test_a_code_is_given_once_even_within_a_batch(place):
    async def add_thrice(store, table):
        return [*await asyncio.gather(store.add(table), store.add(table)), await store.add(table)]

    with place.store() as store:
        assert asyncio.run(add_thrice(store, steps()[0])) == [True, False, False]


def test_tables_that_share_batches_keep_their_own_moves(place):
    async def evening(store):
        tables = await asyncio.gather(*(stored(store, steps(moves=n)) for n in range(12)))
        for table in tables:
            assert essence(await store.load(table.code)) == essence(table)

    with place.store() as store:
        asyncio.run(evening(store))


def test_an_earlier_deal_is_read_with_its_own_moves(place):
    tables = steps("thirteen", moves=500)
    with place.store() as store:
        last = asyncio.run(stored(store, [*tables, deal_lifecycle.start_deal(tables[-1], date=0)]))
        assert asyncio.run(store.load(last.code)).deal.origin.number == 2
        first = asyncio.run(store.load(last.code, 1)).deal
    assert tuple(first.log) == tuple(tables[-1].deal.log)
    assert first.game.result == tables[-1].deal.game.result


def test_races_and_large_numbers_are_kept(place):
    with place.store() as store:
        table = asyncio.run(stored(store, steps()[:1]))
    deal = DealRow(1, encode(steps()[-1].deal.origin))
    moves, races = [MoveRow(0, 1, "pass", None, 2**40)], [RaceRow(0, 0, 2**33)]
    with closing(place.open()) as database:
        assert database.write([Change(table.code, False, None, deal, moves, races)]) == [True]
        assert database.read(table.code)[1:] == ([deal], moves, races)


def test_a_move_cannot_be_stored_twice_and_its_batch_leaves_no_trace(place):
    async def again(store, tables):
        saves = store.add(steps()[0]), store.save(*tables[-2:])
        return await asyncio.gather(*saves, return_exceptions=True)

    with place.store() as store:
        asyncio.run(stored(store, tables := steps()))
        before = place.rows()
        assert [type(each) for each in asyncio.run(again(store, tables))] == [Unavailable] * 2
        assert store.failure
        asyncio.run(store.recover())
        assert store.failure is None
    assert place.rows() == before


def test_a_damaged_table_is_refused(place):
    with place.store() as store:
        table = asyncio.run(stored(store, steps()))
        place.run("UPDATE moves SET move = 'nonsense'")
        with pytest.raises(Unavailable, match="damaged"):
            asyncio.run(store.load(table.code))


def test_a_newer_schema_is_refused_and_untouched(place):
    with place.store() as store:
        asyncio.run(stored(store, steps()))
    place.run("INSERT INTO cardnight VALUES (99)" if place.url else "PRAGMA user_version = 99")
    before = place.rows()
    for _ in range(2):
        with pytest.raises(BadArgument, match=r"newer Cardnight \(schema 99"):
            place.open()
    assert place.rows() == before
