"""What each address may ask of this server."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from ipaddress import IPv6Address, IPv6Network

from starlette.requests import HTTPConnection

from cardnight.protocol import limits
from cardnight.server.rates import Allowance, Clock, Recent
from cardnight.table.errors import Busy


class Quota:
    """One rate, counted for each address."""

    def __init__(self, rate: limits.Rate, refusal: str, clock: Clock, enforced: bool) -> None:
        self._allowances: Recent[str, Allowance] = Recent(partial(Allowance, rate, clock))
        self._refusal = refusal
        self._enforced = enforced

    def spend(self, address: str) -> None:
        if self._enforced and (seconds := self._allowances.use(address).spend()):
            raise Busy(self._refusal, seconds=seconds)

    def refusal(self, address: str) -> Busy | None:
        """What `spend` would raise."""
        if address in self._allowances and (seconds := self._allowances.use(address).wait()):
            return Busy(self._refusal, seconds=seconds)
        return None


class Quotas:
    def __init__(self, enforced: bool, clock: Clock = time.monotonic) -> None:
        quota = partial(Quota, clock=clock, enforced=enforced)
        self.tables = quota(limits.TABLES, "limits.refusal.too_many_tables")
        self.wrong_codes = quota(limits.WRONG_CODES, "limits.refusal.too_many_wrong_codes")
        self.requests = quota(limits.REQUESTS, "limits.refusal.too_many_requests")
        self.costly = quota(limits.COSTLY_REQUESTS, "limits.refusal.too_many_requests")
        self.found: Recent[tuple[str, str], None] = Recent(lambda: None)  # addresses and codes
        self._sockets: Counter[str] = Counter()
        self._enforced = enforced
        self._clock = clock

    def messages(self) -> Allowance | None:
        """For a new socket."""
        return Allowance(limits.MESSAGES, self._clock) if self._enforced else None

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._enforced and self._sockets[address] >= limits.SOCKETS:
            raise Busy("limits.refusal.too_many_sockets", limit=limits.SOCKETS, seconds=10)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def quotas_of(connection: HTTPConnection) -> Quotas:
    quotas: Quotas = connection.app.state.quotas
    return quotas


def address_of(connection: HTTPConnection) -> str:
    return household(connection.client.host) if connection.client else ""


def count_request(connection: HTTPConnection) -> None:
    quotas_of(connection).requests.spend(address_of(connection))


def count_costly_request(connection: HTTPConnection) -> None:
    quotas_of(connection).costly.spend(address_of(connection))


@lru_cache(maxsize=1024)
def household(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
