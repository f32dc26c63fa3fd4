"""Workers on a Dask cluster."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any
from uuid import uuid4

from cardnight.arena.outcomes import PlayedDeal
from cardnight.arena.workers import Workers
from cardnight.core.errors import BadArgument, Refusal
from cardnight.core.extras import install_command
from cardnight.core.phrases import quoted

PATIENCE = 10  # seconds, for the scheduler to answer and again for it to have a worker

_workers: dict[str, Workers] = {}  # in each of the cluster's processes, by run


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Callable[..., Future[PlayedDeal]], int]]:
    """Gives a function that submits a deal, and the number of deals that can be played at once."""
    dask, shown, run = _dask(), quoted(address), uuid4().hex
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
            submit = partial(client.get_executor(pure=False).submit, _play, run)
            yield submit, sum(client.nthreads().values())
        except Refusal:
            raise
        except (Exception, CancelledError) as error:
            raise Refusal("arena.refusal.cluster_failed", cause=type(error).__name__) from None
        finally:
            with suppress(Exception):  # a lost cluster has taken its processes with it
                client.run(_close, run, on_error="ignore")


def _play(run: str, *task: Any) -> PlayedDeal:
    return _workers.setdefault(run, Workers()).play(*task)


def _close(run: str) -> None:
    """The entry stays, to turn away a deal that is still on its way."""
    _workers.setdefault(run, Workers()).close()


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
