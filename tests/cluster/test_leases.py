"""One node owns a table at a time, and the store turns away every other."""

import asyncio
from contextlib import closing

import pytest

from cardnight.store.leases import Leases
from cardnight.table.errors import Unavailable
from tests.store.places import InPostgres
from tests.store.samples import steps, stored

RUN_OUT = "UPDATE nodes SET expires = now() - interval '1 second' WHERE id = 'old'"


def test_a_stale_owner_cannot_write_and_does_not_spoil_its_batch(database):
    async def evening(store, leases):
        tables, others = steps(), steps()
        code = (await stored(store, tables[:-2])).code
        await stored(store, others[:-1])
        for node in ("old", "new"):
            await leases.begin(node)
        assert [await leases.claim(code, node) for node in ("old", "new")] == ["old", "old"]
        await store.save(*tables[-3:-1], "old")

        place.run(RUN_OUT)
        assert await leases.claim(code, "new") == "new"
        assert await leases.renew("old") == {"new"}
        await leases.release([code], "old")
        before = place.rows()
        for writer in ("old", None):
            with pytest.raises(Unavailable, match="moving to another server"):
                await store.save(tables[0], tables[-1], writer)  # a party, a deal and moves
        assert place.rows() == before

        saves = store.save(*tables[-2:], "old"), store.save(*others[-2:])
        stale, beside = await asyncio.gather(*saves, return_exceptions=True)
        assert (type(stale), beside) == (Unavailable, None)
        await store.save(*tables[-2:], "new")
        assert (await store.load(code)).deal.seq == 3

    place = InPostgres(database)
    with place.store() as store, closing(Leases(database, 600)) as leases:
        asyncio.run(evening(store, leases))


def test_rivals_agree_on_one_owner(database):
    async def evening(store):
        for name, leases in rivals.items():
            await leases.begin(name)
        for _ in range(20):
            code = (await stored(store, steps()[:1])).code
            claims = (leases.claim(code, name) for name, leases in rivals.items())
            [owner] = set(await asyncio.gather(*claims))
            assert owner in rivals

    rivals = {name: Leases(database, 600) for name in "abcd"}
    with InPostgres(database).store() as store:
        asyncio.run(evening(store))
    for leases in rivals.values():
        leases.close()


def test_an_old_table_is_not_deleted_under_a_live_node(database):
    async def evening(store, leases):
        await leases.begin("old")
        await leases.claim((await stored(store, steps())).code, "old")
        assert await store.delete_old(2**40, 10, []) == 0
        place.run(RUN_OUT)
        assert await store.delete_old(2**40, 10, []) == 1

    place = InPostgres(database)
    with place.store() as store, closing(Leases(database, 600)) as leases:
        asyncio.run(evening(store, leases))
