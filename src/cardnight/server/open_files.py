"""Each connection is an open file, of which a process may at first have as few as 256."""

import logging
import os
import sys
from contextlib import suppress
from functools import cache

# macOS calls its hard limit endless, yet refuses more than one of the later two.
WANTED = (1_048_576, 24_576, 10_240)
SPARE = 16
RESERVED = 16_384

log = logging.getLogger(__name__)

if sys.platform == "win32":  # it has no such limit

    def raise_limit() -> None: ...

    def reserve_descriptors(open_one: int) -> None: ...

    def warn_if_near_limit(descriptor: int) -> None: ...

else:
    import fcntl
    import resource

    def raise_limit() -> None:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in WANTED:
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
        return None

    def reserve_descriptors(open_one: int) -> None:
        """Linux stops a process for tens of milliseconds each time that it doubles their table."""
        limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError):
            os.close(fcntl.fcntl(open_one, fcntl.F_DUPFD, min(limit, RESERVED) - 1))

    def warn_if_near_limit(descriptor: int) -> None:
        """A new descriptor is the lowest free one. Past the limit, uvloop hangs up unheard."""
        limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        if limit - SPARE <= descriptor < limit:
            _warn_once(limit)


@cache
def _warn_once(limit: int) -> None:
    log.error(
        "Nearly all of the %d open files allowed are in use, so new connections will fail."
        " Raise the hard limit (ulimit -Hn, or systemd's LimitNOFILE).",
        limit,
    )
