"""Holds each real-time move until every seat's link is as slow as the slowest.

A seat sees a change half a round trip after it happens, and its answer takes the other half. With
the hold, moves land in the order of the players' reaction times.
"""

from collections import deque
from collections.abc import Collection
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from cardnight.table.realtime.round_trips import Peer
from cardnight.table.tokens import Key

# Round trips are not known more finely than this, so closer moves are settled by a toss. Otherwise
# a small, steady error would decide every close race the same way.
DEAD_HEAT = 0.005

T = TypeVar("T")


class Held(Struct, Generic[T], frozen=True):
    seat: int
    due: float
    near_cap: bool  # it has been held enough already, and loses no toss
    attempt: T


class HoldQueue(Generic[T]):
    def __init__(self, cap: float, random: Random) -> None:
        self.cap = cap
        self.peers: list[Peer] = []
        self._random = random
        self._queues: dict[int, deque[Held[T]]] = {}

    def hold_for(self, peer: Peer | None, seated: Collection[Key]) -> float:
        """A bot has no socket, and no delay of its own."""
        slowest = max((each.round_trip for each in self.peers if each.key in seated), default=0.0)
        return max(0.0, min(slowest - (peer.round_trip if peer else 0.0), self.cap))

    def open(self, seated: Collection[Key], now: float) -> None:
        """The countdown is over. So that every screen hears at one moment, quick ones hear later.

        That wait is the first half of their hold.
        """
        for peer in self.peers:
            if peer.is_screen and peer.key in seated:
                peer.wait = self.hold_for(peer, seated) / 2
                peer.shown_at = now + peer.wait

    def end_opening(self) -> None:
        for peer in self.peers:
            peer.wait = peer.shown_at = 0.0

    def add(
        self, seat: int, peer: Peer | None, seated: Collection[Key], arrived: float, attempt: T
    ) -> None:
        hold = self.hold_for(peer, seated)
        due = arrived + max(0.0, hold - (peer.wait if peer else 0.0))
        queue = self._queues.setdefault(seat, deque())
        in_order = max(due, queue[-1].due) if queue else due
        queue.append(Held(seat, in_order, hold + DEAD_HEAT > self.cap, attempt))

    def count(self, seat: int) -> int:
        return len(self._queues.get(seat, ()))

    def next_at(self, now: float) -> float | None:
        """When a move may next be taken, or a screen be shown the opening."""
        times = [queue[0].due + DEAD_HEAT for queue in self._queues.values()]
        times += [peer.shown_at for peer in self.peers if peer.shown_at > now]
        return min(times, default=None)

    def take(self, now: float) -> Held[T] | None:
        """The next move whose moment has come. All that arrived before `now` must be added."""
        heads = sorted((queue[0] for queue in self._queues.values()), key=lambda held: held.due)
        if not heads or (last := heads[0].due + DEAD_HEAT) > now:
            return None
        level = heads[:1] if heads[0].near_cap else [held for held in heads if held.due <= last]
        seat = self._random.choice(level).seat
        held = self._queues[seat].popleft()
        if not self._queues[seat]:
            del self._queues[seat]
        return held
