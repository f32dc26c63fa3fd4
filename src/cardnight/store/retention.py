"""Notes which tables are in use, and deletes the ones that have been left for too long."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NoReturn

from cardnight.store.database import cause_of
from cardnight.store.store import TOUCH_EVERY, Store
from cardnight.table.errors import Unavailable

DAY = 86_400
BATCH = 20  # tables; moves wait while one batch is deleted
BETWEEN_BATCHES = 0.1

log = logging.getLogger(__name__)


async def enforce_retention(
    store: Store, days: int | None, in_use: Callable[[], list[str]]
) -> NoReturn:
    while True:
        await store.touch(in_use())
        try:
            if days and (count := await delete_old(store, days, in_use)):
                log.info("Deleted %d tables that were unused for %d days.", count, days)
        except Unavailable as failure:
            log.error("Old tables could not be deleted (%s). %s", failure.code, cause_of(failure))
        await asyncio.sleep(TOUCH_EVERY)


async def delete_old(store: Store, days: int, in_use: Callable[[], list[str]]) -> int:
    # A table's last use may be noted two rounds late, and none may go early.
    before, total = int(time.time()) - days * DAY - 2 * TOUCH_EVERY, 0
    while count := await store.delete_old(before, BATCH, in_use()):
        total += count
        await asyncio.sleep(BETWEEN_BATCHES)
    return total
