"""The round trip of one socket, measured on the server's clock alone."""

from collections import deque
from statistics import median

from cardnight.table.tokens import Key

SAMPLES = 15  # the median of these shrugs off a hiccup, and follows a real change in two seconds
FIRST_SAMPLES = 5  # taken one straight after another
MOST_UNANSWERED = 16


class Peer:
    """Whoever is at the other end of a socket, and how far away."""

    __slots__ = (
        "_samples",
        "_sent",
        "is_screen",
        "key",
        "pings",
        "round_trip",
        "shown_at",
        "wait",
        "wants_narration",
    )

    def __init__(
        self, key: Key | None, is_screen: bool = False, wants_narration: bool = False
    ) -> None:
        self.key = key
        self.is_screen = is_screen  # a person watches the countdown on it
        self.wants_narration = wants_narration
        self.round_trip = 0.0  # so a client that answers no ping is held the longest
        self.pings = 0
        self.wait = 0.0  # by how much the end of the countdown was kept from it
        self.shown_at = 0.0
        self._sent: dict[object, float] = {}
        self._samples: deque[float] = deque(maxlen=SAMPLES)

    @property
    def is_measured(self) -> bool:
        return bool(self._samples)

    @property
    def wants_samples(self) -> bool:
        return len(self._samples) < FIRST_SAMPLES

    def ping(self, now: float) -> int:
        """The id of a ping that is sent now."""
        self.pings += 1
        self._sent[self.pings] = now
        self._sent.pop(self.pings - MOST_UNANSWERED, None)
        return self.pings

    def pong(self, id: object, now: float) -> bool:
        """Whether it answers a ping."""
        if id not in self._sent:
            return False
        self._samples.append(now - self._sent.pop(id))
        self.round_trip = median(self._samples)
        return True
