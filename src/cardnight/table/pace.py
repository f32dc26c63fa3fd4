"""When a deal opens, when each bot moves, and when a turn's time is up."""

from collections.abc import Mapping
from random import Random

from cardnight.bots.reflexes import REACTION, Reflexes
from cardnight.table.deal import Deal
from cardnight.table.stalling import Stillness
from cardnight.table.timing import Timing


class Pace:
    """One stretch of play: from the deal, or from a pause, to the result or the next pause."""

    def __init__(self, deal: Deal, timing: Timing, now: float, random: Random) -> None:
        self._timing = timing
        self._random = random
        self._real_time = deal.origin.terms.kind.real_time
        self._reflexes: dict[tuple[int, float], Reflexes] = {}
        self._due: dict[int, float] = {}
        self._seq = deal.seq
        self._allowed: dict[int, float] = {}  # how long each seat in turn has
        self.turn_ends_at: float | None = None  # by the turn clock
        self.stillness: Stillness | None = None  # of a real-time game, since its last change
        self.counting_down = self._real_time
        if self._real_time:
            self.opens_at = now + timing.countdown
        else:
            self.opens_at = now if deal.moves else now + timing.opening
        self._began = self.opens_at - (deal.moves[-1].at / 1000 if deal.moves else 0)

    def time_played(self, now: float) -> int:
        """Milliseconds since the deal opened, less its pauses."""
        return max(0, round((now - self._began) * 1000))

    @property
    def next_at(self) -> float | None:
        if self.counting_down:
            return self.opens_at
        times = (*self._due.values(), self.stillness.next_at if self.stillness else None)
        return min((time for time in times if time is not None), default=None)

    def end_countdown(self, now: float) -> bool:
        """End the countdown if its time has come, and say whether it had."""
        ended = self.counting_down and now >= self.opens_at
        if ended:
            self.counting_down = False
        return ended

    def notice(
        self,
        deal: Deal,
        bots: Mapping[int, str],
        now: float,
        clock: int | None = None,
        reaction: int | None = None,
    ) -> None:
        """Take in a change. `bots` has the level of each seat that a bot is to play."""
        if deal.seq != self._seq:
            self._seq, self._due, self.opens_at = deal.seq, {}, min(self.opens_at, now)
            self.stillness = None
        if self.counting_down:
            return
        if self._real_time:
            self.stillness = self.stillness or Stillness(self._timing, now)
            medians = {
                seat: reaction / 1000 if reaction else REACTION[level]
                for seat, level in bots.items()
            }
            self._react(deal, medians, now)
        else:
            self._time_turn(deal, bots, now, clock)

    def take_due_seat(self, now: float) -> int | None:
        """A seat for which a bot should move now. It is not named again before a change."""
        seat = min(self._due, key=self._due.__getitem__, default=None)
        if seat is None or self._due[seat] > now:
            return None
        del self._due[seat]
        for (owner, _), reflexes in self._reflexes.items():
            if owner == seat:
                reflexes.rest()
        return seat

    def _time_turn(
        self, deal: Deal, bots: Mapping[int, str], now: float, clock: int | None
    ) -> None:
        allowed = {
            seat: self._timing.bot_turn if seat in bots else (clock or 0) * self._timing.clock_scale
            for seat in deal.game.to_act
            if clock or seat in bots
        }
        if allowed != self._allowed or not self._due:
            self._allowed = allowed
            self._due = {seat: max(now, self.opens_at) + wait for seat, wait in allowed.items()}
        self.turn_ends_at = next((due for seat, due in self._due.items() if seat not in bots), None)

    def _react(self, deal: Deal, medians: Mapping[int, float], now: float) -> None:
        self._reflexes = {
            (seat, median): self._reflexes.get((seat, median))
            or Reflexes(median * self._timing.reaction_scale, self._random)
            for seat, median in medians.items()
        }
        self._due = {}
        for (seat, _), reflexes in self._reflexes.items():
            reflexes.notice(deal.game.view(seat), now)
            if reflexes.due is not None:
                self._due[seat] = reflexes.due
