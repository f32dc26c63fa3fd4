"""Locks out a seat that tries cards without looking."""

from dataclasses import dataclass, field

MISSES = 3
WITHIN = 4.0  # seconds
MOST_DOUBLINGS = 2


@dataclass
class Misses:
    """One seat's plays that never fitted, in one deal."""

    first_lockout: float
    locked_until: float = 0.0
    _lockouts: int = 0
    _times: list[float] = field(default_factory=list)

    def add(self, now: float) -> float:
        """The seconds of lock-out that this miss earns, if any."""
        self._times = [*(time for time in self._times if now - time < WITHIN), now]
        if len(self._times) < MISSES:
            return 0.0
        seconds: float = self.first_lockout * 2 ** min(self._lockouts, MOST_DOUBLINGS)
        self._lockouts, self.locked_until = self._lockouts + 1, now + seconds
        self._times = [self.locked_until] * (MISSES - 1)  # so hammering on earns the next at once
        return seconds
