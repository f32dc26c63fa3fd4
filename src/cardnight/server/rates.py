"""Counting how often something is done, in bounded memory."""

import math
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

from cardnight.protocol import limits
from cardnight.protocol.limits import Rate

K = TypeVar("K")
V = TypeVar("V")

Clock = Callable[[], float]


class Allowance:
    """A token bucket."""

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


class Recent(Generic[K, V]):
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
