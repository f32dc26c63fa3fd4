"""What goes on around a table and is not stored: who is there, who hosts, and what is due."""

from random import Random
from typing import Any

from cardnight.core.phrases import Phrase
from cardnight.table.claims import Claims
from cardnight.table.errors import NotAllowed, NotNow
from cardnight.table.pace import Pace
from cardnight.table.presence import Presence
from cardnight.table.races import Races
from cardnight.table.referee import Referee
from cardnight.table.round_trips import Line
from cardnight.table.seating import STAND_IN
from cardnight.table.table import Table
from cardnight.table.timing import Timing
from cardnight.table.tokens import Key

_random = Random()


class Floor:
    def __init__(self, timing: Timing) -> None:
        self.timing = timing
        self.presence = Presence()
        self.claims = Claims()
        self.pace: Pace | None = None  # while a deal is being played and not paused
        self.races: Races[Any] = Races(timing.longest_hold, _random)
        self.referee = Referee(timing.lockout)
        self.deputy: Key | None = None  # hosts while the host is gone
        self.handed_over: set[Key] = set()
        self.minded: set[int] = set()
        self.ready: set[Key] = set()  # for a rematch
        self.reacted_at: dict[int, float] = {}
        self.trouble: Phrase | None = None

    def arrive(self, line: Line) -> None:
        if line.key and line.key not in self.presence.sockets:
            self.handed_over.discard(line.key)
        self.presence.arrive(line.key)
        self.races.lines.append(line)

    def depart(self, line: Line) -> None:
        self.presence.depart(line.key)
        self.races.lines.remove(line)

    def notice(self, table: Table, now: float) -> None:
        """Take in any change to the table or to those at it, or the passing of time."""
        people = table.people
        self.presence.notice(people.values(), table.party.maker, now)
        self.deputy = self._choose_deputy(table, list(people.values()))
        self.minded = {
            seat
            for seat, key in people.items()
            if key in self.handed_over or self.presence.gone(key, self.timing.mind_after)
        }
        if table.phase != "finished":
            self.ready.clear()
        self._keep_pace(table, now)

    def next_at(self, now: float) -> float | None:
        absence = self.presence.next_to_reach(self.timing.mind_after, self.timing.host_passes_after)
        times = (absence, self.pace.next_at if self.pace else None, self.races.next_at(now))
        return min((time for time in times if time is not None), default=None)

    def is_racing(self, table: Table) -> bool:
        return self.pace is not None and table.party.terms.kind.real_time

    def is_counting_down(self, line: Line, now: float) -> bool:
        return self.pace is not None and (self.pace.counting_down or now < line.shown_at)

    def require_open(self, line: Line, now: float) -> None:
        if self.is_counting_down(line, now):
            raise NotNow("table.refusal.counting_down")

    def countdown_left(self, table: Table, line: Line, now: float) -> float | None:
        """The seconds until the end of the countdown is sent down `line`. None once it has been."""
        if self.pace is None or not self.is_counting_down(line, now):
            return None
        if not self.pace.counting_down:
            return line.shown_at - now
        wait = self.races.hold_for(line, table.people.values()) / 2 if line.is_screen else 0.0
        return self.pace.opens_at + wait - now

    def time_played(self, table: Table, now: float) -> int:
        """In milliseconds. It never falls, though a toss may put a move before an earlier one."""
        last = table.deal.moves[-1].at if table.deal and table.deal.moves else 0
        return max(last, self.pace.time_played(now)) if self.pace else last

    def is_host(self, table: Table, key: Key | None) -> bool:
        if key == table.party.maker:
            return True
        return table.seat_of(key) is not None and key in (table.party.founder, self.deputy)

    def require_host(self, table: Table, key: Key | None) -> None:
        if not self.is_host(table, key):
            raise NotAllowed("table.refusal.not_host")

    def knows(self, table: Table, key: Key) -> bool:
        places = (table.seat_of(key), self.claims.seat_wanted_by(key))
        return key == table.party.maker or places != (None, None)

    def _choose_deputy(self, table: Table, people: list[Key]) -> Key | None:
        """Hosting passes to the first person present, and returns with its owner."""
        party, grace = table.party, self.timing.host_passes_after
        owner = party.founder if party.founder and party.founder in people else party.maker
        if not self.presence.gone(owner, grace):
            return None
        if self.deputy and self.deputy in people and not self.presence.gone(self.deputy, grace):
            return self.deputy
        return next((key for key in people if key in self.presence.sockets), None)

    def _keep_pace(self, table: Table, now: float) -> None:
        if table.deal is None or table.phase != "playing" or not self.presence.sockets:
            self.pace = None
            return
        if self.pace is None:
            self.pace = Pace(table.deal, self.timing, now, _random)
            self.referee = Referee(self.timing.lockout)
        house = table.party.house
        # With only spectators left, nobody is kept waiting, so no one's cards are played for them.
        if self.presence.attended:
            bots = table.bots | dict.fromkeys(self.minded, STAND_IN)
            self.pace.notice(table.deal, bots, now, house.turn_clock, house.reaction)
        else:
            self.pace.notice(table.deal, table.bots, now, reaction=house.reaction)
