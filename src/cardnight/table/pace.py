"""When a deal opens, and when each bot moves."""

from collections.abc import Mapping
from random import Random

from cardnight.bots.reflexes import REACTION, Reflexes
from cardnight.table.deal import Deal
from cardnight.table.timing import Timing


class Pace:
    """One stretch of play: from the deal, or from a pause, to the result or the next pause."""

    def __init__(self, deal: Deal, timing: Timing, now: float, random: Random) -> None:
        self._timing = timing
        self._random = random
        self._real_time = deal.origin.terms.kind.real_time
        self._reflexes: dict[tuple[int, str], Reflexes] = {}
        self._due: dict[int, float] = {}
        self._seq = deal.seq
        self.counting_down = self._real_time
        if self._real_time:
            self.opens_at = now + timing.countdown
        else:
            self.opens_at = now if deal.moves else now + timing.opening

    @property
    def next_at(self) -> float | None:
        return self.opens_at if self.counting_down else min(self._due.values(), default=None)

    def end_countdown(self, now: float) -> bool:
        """End the countdown if its time has come, and say whether it had."""
        ended = self.counting_down and now >= self.opens_at
        if ended:
            self.counting_down = False
        return ended

    def notice(self, deal: Deal, bots: Mapping[int, str], now: float) -> None:
        """Take in a change. `bots` has the level of each seat that a bot is to play."""
        if deal.seq != self._seq:
            self._seq, self._due, self.opens_at = deal.seq, {}, min(self.opens_at, now)
        if self.counting_down:
            return
        if self._real_time:
            self._react(deal, bots, now)
        else:
            due = max(now, self.opens_at) + self._timing.bot_turn
            self._due = {
                seat: self._due.get(seat, due) for seat in deal.game.to_act if seat in bots
            }

    def take_due_bot(self, now: float) -> int | None:
        """The seat of a bot whose time has come. It is not named again before a change."""
        seat = min(self._due, key=self._due.__getitem__, default=None)
        if seat is None or self._due[seat] > now:
            return None
        del self._due[seat]
        for (owner, _), reflexes in self._reflexes.items():
            if owner == seat:
                reflexes.rest()
        return seat

    def _react(self, deal: Deal, bots: Mapping[int, str], now: float) -> None:
        self._reflexes = {
            (seat, level): self._reflexes.get((seat, level))
            or Reflexes(REACTION[level] * self._timing.reaction_scale, self._random)
            for seat, level in bots.items()
        }
        self._due = {}
        for (seat, _), reflexes in self._reflexes.items():
            reflexes.notice(deal.game.view(seat), now)
            if reflexes.due is not None:
                self._due[seat] = reflexes.due
