"""When a bot moves in a real-time game. Time is an argument: there is no clock here."""

from random import Random

from cardnight.core.contract import View

# Median seconds from seeing a move to making it.
REACTION: dict[str, float] = {"random": 3.4, "easy": 2.6, "normal": 1.5, "strong": 0.8}

# People's reaction times are roughly log-normal: seldom much quicker, now and then much slower.
SPREAD = 0.3
# After this many medians of changes on the table, a glance at the latest one is enough.
LONGEST_DISTRACTION = 2.0
GLANCE = 0.3


class Reflexes:
    """One bot's reaction time. It should be asked for a move once the time reaches `due`."""

    def __init__(self, median: float, random: Random) -> None:
        self.median = median
        self.due: float | None = None
        self._random = random
        self._cue: object = None
        self._latest = 0.0

    def notice(self, view: View, now: float) -> None:
        """Take in the seat's fresh view. Call it after every change."""
        if not view.legal:
            self.due = None
        elif self.due is None:
            self.due = now + self._delay()
            self._latest = max(self.due, now + LONGEST_DISTRACTION * self.median)
        elif view.cue != self._cue:
            hurried = max(self._latest, now + GLANCE * self.median)
            self.due = min(now + self._delay(), hurried)
        self._cue = view.cue

    def rest(self) -> None:
        """The bot has moved, or has chosen to wait for the next change."""
        self.due = None

    def _delay(self) -> float:
        return self.median * self._random.lognormvariate(0, SPREAD)
