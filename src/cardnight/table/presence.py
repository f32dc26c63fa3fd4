"""Who is connected to a table, and for how long the others have been away."""

from collections import Counter
from collections.abc import Collection

from cardnight.table.tokens import Key


class Presence:
    """Absence counts only while some other player is there to be kept waiting."""

    def __init__(self) -> None:
        self.sockets: Counter[Key | None] = Counter()
        self.attended = False  # some seated person is connected
        self._away_for: dict[Key, float] = {}
        self._as_of = 0.0

    def arrive(self, key: Key | None) -> None:
        self.sockets[key] += 1

    def depart(self, key: Key | None) -> None:
        self.sockets[key] -= 1
        if not self.sockets[key]:
            del self.sockets[key]

    def notice(self, people: Collection[Key], host_token: Key, now: float) -> None:
        """Take in a change, or the passing of time."""
        passed = now - self._as_of if self.attended else 0.0
        self._away_for = {
            key: self._away_for.get(key, -passed) + passed
            for key in (*people, host_token)
            if key not in self.sockets
        }
        self.attended = any(key in self.sockets for key in people)
        self._as_of = now

    def gone(self, key: Key, seconds: float) -> bool:
        return key in self._away_for and self._away_for[key] >= seconds

    def next_to_reach(self, *limits: float) -> float | None:
        """When somebody will next have been away for one of `limits`."""
        if not self.attended:
            return None
        waits = (limit - away for away in self._away_for.values() for limit in limits)
        return min((self._as_of + wait for wait in waits if wait > 0), default=None)
