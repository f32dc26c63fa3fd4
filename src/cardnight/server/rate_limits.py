"""What each address and each socket may ask of this server, counted in bounded memory."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from ipaddress import IPv6Address, IPv6Network
from typing import Generic, TypeVar

from starlette.requests import HTTPConnection

from cardnight.protocol import limits
from cardnight.protocol.limits import Rate
from cardnight.table.errors import Busy

K = TypeVar("K")
V = TypeVar("V")

Clock = Callable[[], float]


class TokenBucket:
    __slots__ = ("_clock", "_counted_at", "_left", "_rate")

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._left = float(rate.at_once)
        self._counted_at = clock()

    def wait(self) -> int:
        """The whole seconds until one more is allowed."""
        now = self._clock()
        self.earn((now - self._counted_at) * self._rate.a_second)
        self._counted_at = now
        return 0 if self._left >= 1 else math.ceil((1 - self._left) / self._rate.a_second)

    def spend(self) -> int:
        """As `wait`, and if that is 0, one is taken."""
        if not (seconds := self.wait()):
            self._left -= 1
        return seconds

    def earn(self, count: float) -> None:
        self._left = min(self._left + count, self._rate.at_once)


class LruDict(Generic[K, V]):
    """It forgets whichever key has gone longest unused."""

    def __init__(self, make: Callable[[], V]) -> None:
        self._make = make
        self._values: OrderedDict[K, V] = OrderedDict()

    def __contains__(self, key: K) -> bool:
        return key in self._values

    def use(self, key: K) -> V:
        if key in self._values:
            self._values.move_to_end(key)
        else:
            self._values[key] = self._make()
            if len(self._values) > limits.ADDRESSES:
                self._values.popitem(last=False)
        return self._values[key]


class RateLimit:
    """One rate, counted for each address."""

    def __init__(self, rate: limits.Rate, refusal: str, clock: Clock, enforced: bool) -> None:
        self._buckets: LruDict[str, TokenBucket] = LruDict(partial(TokenBucket, rate, clock))
        self._refusal = refusal
        self._enforced = enforced

    def spend(self, address: str) -> None:
        if self._enforced and (seconds := self._buckets.use(address).spend()):
            raise Busy(self._refusal, seconds=seconds)

    def refusal(self, address: str) -> Busy | None:
        """What `spend` would raise."""
        if address in self._buckets and (seconds := self._buckets.use(address).wait()):
            return Busy(self._refusal, seconds=seconds)
        return None


class RateLimits:
    def __init__(self, enforced: bool, clock: Clock = time.perf_counter) -> None:
        limit = partial(RateLimit, clock=clock, enforced=enforced)
        self.tables = limit(limits.TABLES, "limits.refusal.too_many_tables")
        self.players = limit(limits.PLAYERS, "players.refusal.too_many_players")
        self.sign_ins = limit(limits.SIGN_INS, "players.refusal.too_many_sign_ins")
        self.player_changes = limit(limits.PLAYER_CHANGES, "limits.refusal.too_many_requests")
        self.wrong_codes = limit(limits.WRONG_CODES, "limits.refusal.too_many_wrong_codes")
        self.requests = limit(limits.REQUESTS, "limits.refusal.too_many_requests")
        self.costly = limit(limits.COSTLY_REQUESTS, "limits.refusal.too_many_requests")
        self.qr_codes = limit(limits.QR_CODES, "limits.refusal.too_many_requests")
        self.found: LruDict[tuple[str, str], None] = LruDict(lambda: None)  # addresses and codes
        self._sockets: Counter[str] = Counter()
        self._enforced = enforced
        self._clock = clock

    def messages(self) -> TokenBucket | None:
        """For a new socket."""
        return TokenBucket(limits.MESSAGES, self._clock) if self._enforced else None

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


def rate_limits_of(connection: HTTPConnection) -> RateLimits:
    rate_limits: RateLimits = connection.app.state.rate_limits
    return rate_limits


def address_of(connection: HTTPConnection) -> str:
    return subscriber_of(connection.client.host) if connection.client else ""


def count_request(connection: HTTPConnection) -> None:
    rate_limits_of(connection).requests.spend(address_of(connection))


def count_costly_request(connection: HTTPConnection) -> None:
    rate_limits_of(connection).costly.spend(address_of(connection))


@lru_cache(maxsize=1024)
def subscriber_of(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
