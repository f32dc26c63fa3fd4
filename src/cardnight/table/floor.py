"""What goes on around a table and is not stored: who is there, who hosts, and what is due."""

from random import Random

from cardnight.core.phrases import Phrase
from cardnight.table.claims import Claims
from cardnight.table.errors import NotAllowed
from cardnight.table.pace import Pace
from cardnight.table.presence import Presence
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
        self.deputy: Key | None = None  # hosts while the host is gone
        self.handed_over: set[Key] = set()
        self.minded: set[int] = set()
        self.ready: set[Key] = set()  # for a rematch
        self.reacted_at: dict[int, float] = {}
        self.trouble: Phrase | None = None

    def arrive(self, key: Key | None) -> None:
        if key and key not in self.presence.sockets:
            self.handed_over.discard(key)
        self.presence.arrive(key)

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

    @property
    def next_at(self) -> float | None:
        absence = self.presence.next_to_reach(self.timing.mind_after, self.timing.host_passes_after)
        times = (absence, self.pace.next_at if self.pace else None)
        return min((time for time in times if time is not None), default=None)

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
        self.pace = self.pace or Pace(table.deal, self.timing, now, _random)
        # With only spectators left, nobody is kept waiting, so no one's cards are played for them.
        if self.presence.attended:
            bots = table.bots | dict.fromkeys(self.minded, STAND_IN)
            self.pace.notice(table.deal, bots, now, table.party.house.turn_clock)
        else:
            self.pace.notice(table.deal, table.bots, now)
