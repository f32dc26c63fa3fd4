"""Workers on a Dask cluster."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from cardnight.core.errors import BadArgument, Refusal
from cardnight.core.extras import install_command
from cardnight.core.phrases import quoted

PATIENCE = 10  # seconds, for the scheduler to answer and again for it to have a worker
DEALS_A_WORKER = 3  # under way at once, to hide the network's delay


@contextmanager
def cluster_workers(address: str) -> Iterator[list[Executor]]:
    dask, shown = _dask(), quoted(address)
    try:
        client = dask.Client(address, timeout=PATIENCE, set_as_default=False)
    except Exception:  # what Dask raises depends on how the address is wrong
        raise BadArgument("arena.refusal.no_scheduler", address=shown) from None
    with _unlogged(), client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise BadArgument("arena.refusal.no_workers", address=shown) from None
        try:
            yield [client.get_executor(pure=False)] * (DEALS_A_WORKER * len(client.nthreads()))
        except Refusal:
            raise
        except (Exception, CancelledError) as error:
            raise Refusal("arena.refusal.cluster_failed", cause=type(error).__name__) from None


def _dask() -> Any:
    try:
        import distributed
    except ImportError:
        raise BadArgument("arena.refusal.no_dask", command=install_command("dask")) from None
    return distributed


@contextmanager
def _unlogged() -> Iterator[None]:
    """Dask and Tornado log a traceback for each deal that is cut short."""
    before = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(before)
