"""What goes on around a table and is not stored: who is there, who hosts, and what is due."""

import math
from collections import Counter
from collections.abc import Collection
from random import Random
from typing import Any

from cardnight.core.phrases import Phrase
from cardnight.table.clock import DealClock, Timing
from cardnight.table.errors import NotAllowed, NotNow
from cardnight.table.fixtures import bot_seed
from cardnight.table.realtime.lag_compensation import HoldQueue
from cardnight.table.realtime.referee import Referee
from cardnight.table.realtime.round_trips import Peer
from cardnight.table.seats import STAND_IN, Claims, seat_wanted_by
from cardnight.table.table import Table
from cardnight.table.tokens import Key

MISSES_TO_LEAVE = 3  # turns in a row, at a rated table
MISSES_TO_BE_MINDED = 2  # likewise, in a tournament

_random = Random()


class TableSession:
    def __init__(self, timing: Timing) -> None:
        self.timing = timing
        self.presence = Presence()
        self.claims = Claims()
        self.clock: DealClock | None = None  # while a deal is on, and somebody is there
        self.pausing: set[Peer] = set()
        self.holds: HoldQueue[Any] = HoldQueue(timing.longest_hold, _random)
        self.referee = Referee(timing.lockout)
        self.deputy: Key | None = None  # hosts while the host is gone
        self.handed_over: set[Key] = set()
        self.minded: set[int] = set()
        self.ready: set[Key] = set()  # for a rematch
        self.deal_at: float | None = None  # when it deals with no word from a host
        self.missed: Counter[int] = Counter()  # by seat, the turns in a row that timed out
        self.unseat_at: float | None = None  # when a deserter loses the seat
        self.gather_until: float | None = None  # a tournament's race waits so long for everyone
        self.reacted_at: dict[int, float] = {}
        self.trouble: Phrase | None = None
        self.bot_notice: Phrase | None = None

    def arrive(self, peer: Peer) -> None:
        if peer.key and peer.key not in self.presence.sockets:
            self.handed_over.discard(peer.key)
        self.presence.arrive(peer.key)
        self.holds.peers.append(peer)

    def depart(self, peer: Peer) -> None:
        self.presence.depart(peer.key)
        self.holds.peers.remove(peer)
        self.pausing.discard(peer)

    def take_back_seat(self, table: Table, seat: int) -> None:
        """From the bot that minds it."""
        self.handed_over.discard(table.people[seat])
        if table.is_in_tournament:
            del self.missed[seat]

    def pause(self, table: Table, peer: Peer, paused: bool) -> None:
        if not paused:
            self.pausing.discard(peer)
        elif _may_pause(table, peer):
            self.pausing.add(peer)
        else:
            raise NotNow("table.refusal.no_pausing")

    def update(self, table: Table, now: float) -> None:
        """Take in any change to the table or to those at it, or the passing of time."""
        people = table.people
        runs_on = table.is_rated_play or table.is_in_tournament
        self.presence.update(people.values(), table.party.host_key, now, runs_on)
        if table.is_halted:  # nobody is kept waiting, so no absence counts
            self.presence.attended = False
        if table.is_hosted:
            self.deputy = self._choose_deputy(table, list(people.values()))
        if not table.party.rated:
            self.minded = {
                seat for seat, key in people.items() if self._is_minded(table, seat, key)
            }
        elif not self._deserters(table):
            self.unseat_at = None
        elif self.unseat_at is None:
            self.unseat_at = now + self.timing.bot_turn
        if table.phase != "playing":
            self.bot_notice = None
        if table.phase != "finished":
            self.ready.clear()
        if (wait := self._wait_to_deal(table)) is None:
            self.deal_at = None
        else:
            self.deal_at = min(self.deal_at or math.inf, now + wait)
        self._update_clock(table, now)

    def next_at(self, now: float) -> float | None:
        absence = self.presence.next_to_reach(self.timing.mind_after, self.timing.host_passes_after)
        clock = self.clock.next_at if self.clock else None
        gathered = self.gather_until if (self.gather_until or 0) > now else None
        times = (absence, clock, self.holds.next_at(now), self.deal_at, self.unseat_at, gathered)
        return min([time for time in times if time is not None], default=None)

    def all_are_ready(self, table: Table) -> bool:
        """Somebody present has asked for a rematch, and nobody present is still to ask."""
        if not self.ready:
            return False
        present = {key for key in table.people.values() if key in self.presence.sockets}
        return bool(present & self.ready) and present <= self.ready | self.handed_over

    def take_due_deal(self, now: float) -> bool:
        is_due = self.deal_at is not None and now >= self.deal_at
        if is_due:
            self.deal_at = None
        return is_due

    def take_due_deserters(self, table: Table, now: float) -> dict[int, float]:
        """Their seats, each with the seconds for which they have been away."""
        if self.unseat_at is None or now < self.unseat_at:
            return {}
        self.unseat_at = None
        return {
            seat: self.presence.away_for(table.people[seat], now) for seat in self._deserters(table)
        }

    def is_racing(self, table: Table) -> bool:
        return self.clock is not None and table.party.config.kind.real_time

    def must_hold(self, table: Table, peer: Peer | None, now: float) -> bool:
        """A move that comes during the countdown is not held, but refused."""
        return self.is_racing(table) and not self.is_counting_down(peer, now)

    def is_counting_down(self, peer: Peer | None, now: float) -> bool:
        shown_at = peer.shown_at if peer else 0.0
        return self.clock is not None and (self.clock.counting_down or now < shown_at)

    def require_open(self, peer: Peer | None, now: float) -> None:
        if self.is_counting_down(peer, now):
            raise NotNow("table.refusal.counting_down")

    def countdown_left(self, table: Table, peer: Peer, now: float) -> float | None:
        """The seconds until the end of the countdown is sent down `peer`. None once it has been."""
        if self.clock is None or not self.is_counting_down(peer, now):
            return None
        if not self.clock.counting_down:
            return peer.shown_at - now
        wait = self.holds.hold_for(peer, table.people.values()) / 2 if peer.is_screen else 0.0
        return self.clock.opens_at + wait - now

    def time_played(self, table: Table, now: float) -> int:
        """In milliseconds. It never falls, though a toss may put a move before an earlier one."""
        last = table.deal.moves[-1].at if table.deal and table.deal.moves else 0
        return max(last, self.clock.time_played(now)) if self.clock else last

    def hosts(self, table: Table) -> list[Key]:
        people = (table.party.host_player, self.deputy)
        seated = [key for key in people if key and table.seat_of(key) is not None]
        return [table.party.host_key, *seated]

    def is_host(self, table: Table, key: Key | None) -> bool:
        return key in self.hosts(table)

    def require_host(self, table: Table, key: Key | None) -> None:
        if not self.is_host(table, key):
            raise NotAllowed("table.refusal.not_host")

    def knows(self, table: Table, key: Key) -> bool:
        places = (table.seat_of(key), seat_wanted_by(key, self.claims.waiting))
        return key == table.party.host_key or places != (None, None)

    def _is_minded(self, table: Table, seat: int, key: Key) -> bool:
        is_idle = table.is_in_tournament and self.missed[seat] >= MISSES_TO_BE_MINDED
        return is_idle or key in self.handed_over or self.presence.gone(key, self.timing.mind_after)

    def _wait_to_deal(self, table: Table) -> float | None:
        """None unless it is to deal with no word from a host."""
        if table.is_over or table.is_halted:
            return None
        if table.phase == "lobby" and not table.is_hosted:
            return self.timing.gather
        if self.all_are_ready(table):
            return self.timing.rematch_after
        is_between = table.is_in_tournament and table.phase == "finished"
        return self.timing.between_deals if is_between else None

    def _is_gathering(self, table: Table, now: float) -> bool:
        """A race must not start while phones are still on their way to the table."""
        if not (table.is_in_tournament and table.party.config.kind.real_time):
            return False
        if all(key in self.presence.sockets for key in table.people.values()):
            self.gather_until = now
        elif self.gather_until is None:
            self.gather_until = now + self.timing.gather_for_round
        return now < self.gather_until

    def _deserters(self, table: Table) -> list[int]:
        """At a rated table, to stay away or to stop playing is to leave."""
        deserters = [
            seat
            for seat, key in table.people.items()
            if self.presence.gone(key, self.timing.mind_after)
            or self.missed[seat] >= MISSES_TO_LEAVE
        ]
        return deserters if table.is_rated_play else []

    def _choose_deputy(self, table: Table, people: list[Key]) -> Key | None:
        """Hosting passes to the first person present, and returns with its owner."""
        party, grace = table.party, self.timing.host_passes_after
        owner = (
            party.host_player
            if party.host_player and party.host_player in people
            else party.host_key
        )
        if not self.presence.gone(owner, grace):
            return None
        if self.deputy and self.deputy in people and not self.presence.gone(self.deputy, grace):
            return self.deputy
        return next((key for key in people if key in self.presence.sockets), None)

    def _update_clock(self, table: Table, now: float) -> None:
        is_watched = self.presence.sockets or table.waits_for_nobody
        if table.deal is None or table.phase != "playing" or not is_watched:
            self.clock = None
            return
        paused = bool(self.pausing) and any(_may_pause(table, peer) for peer in self.pausing)
        paused = paused or table.is_halted or self._is_gathering(table, now)
        if self.clock is None:
            self.referee = Referee(self.timing.lockout)
        is_deserted = table.party.rated and not table.people
        if is_deserted and (self.clock is None or self.clock.timing is self.timing):
            self.clock = DealClock(table.deal, self.timing.hurried, now, _random)
        elif self.clock is None or self.clock.paused != paused:
            random = Random(bot_seed(table, 0)) if table.shuffles else _random
            self.clock = DealClock(table.deal, self.timing, now, random, paused)
        settings = table.party.settings
        # With only spectators left, nobody is kept waiting, so no one's cards are played for them.
        if self.presence.attended:
            bots = {**table.bots, **dict.fromkeys(self.minded, STAND_IN)}
            self.clock.update(table.deal, bots, now, settings.turn_clock, settings.reaction)
        else:
            self.clock.update(table.deal, table.bots, now, reaction=settings.reaction)


def _may_pause(table: Table, peer: Peer) -> bool:
    """Only bots are kept waiting. In a turn game they wait anyway."""
    return table.party.config.kind.real_time and list(table.people.values()) == [peer.key]


class Presence:
    """Who is connected. Absence counts only while some other player is kept waiting."""

    def __init__(self) -> None:
        self.sockets: Counter[Key | None] = Counter()
        self.attended = False  # some seated person is connected, or the deal waits for nobody
        self._away_for: dict[Key, float] = {}
        self._as_of = 0.0

    def arrive(self, key: Key | None) -> None:
        self.sockets[key] += 1

    def depart(self, key: Key | None) -> None:
        self.sockets[key] -= 1
        if not self.sockets[key]:
            del self.sockets[key]

    def update(self, people: Collection[Key], host_token: Key, now: float, runs_on: bool) -> None:
        """Take in a change, or the passing of time."""
        passed = now - self._as_of if self.attended else 0.0
        self._away_for = {
            key: self._away_for.get(key, -passed) + passed
            for key in (*people, host_token)
            if key not in self.sockets
        }
        self.attended = runs_on or not self.sockets.keys().isdisjoint(people)
        self._as_of = now

    def away_for(self, key: Key, now: float) -> float:
        return self._away_for[key] + now - self._as_of if key in self._away_for else 0.0

    def gone(self, key: Key, seconds: float) -> bool:
        return key in self._away_for and self._away_for[key] >= seconds

    def next_to_reach(self, *limits: float) -> float | None:
        """When somebody will next have been away for one of `limits`."""
        if not self.attended:
            return None
        aways = self._away_for.values()
        waits = [limit - away for away in aways for limit in limits if limit > away]
        return self._as_of + min(waits) if waits else None
