"""When a deal opens, when each bot moves, and when a turn's time is up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from cardnight.bots.reflexes import REACTION, Reflexes
from cardnight.table.deal import Deal
from cardnight.table.realtime.stalls import Stall, Step

BETWEEN_DEALS = 10.0


@dataclass(frozen=True, kw_only=True)
class Timing:
    """How long things take at a table, in seconds."""

    opening: float = 3.5  # of a turn game, for the screens to show the draw
    countdown: float = 3.0  # of a real-time game
    # The same for every move, so that a bot's pause says nothing about its hand.
    bot_turn: float = 1.1
    reaction_scale: float = 1.0  # of bots in a real-time game
    mind_after: float = 45.0  # away, before a bot minds the seat
    host_passes_after: float = 20.0
    rematch_after: float = 2.0  # the last who was not ready has gone; a reload takes less
    idle_after: float = 60.0  # with nobody connected, before a table leaves memory
    lease: float = 5.0  # of a node on its tables
    store_patience: float = 3.0  # with a silent database, before everyone is told
    between_reactions: float = 1.0
    clock_scale: float = 1.0  # of the turn clock

    # Rated games
    wait_for_people: float = 15.0  # before bots fill the seats
    gather: float = 5.0  # for everyone to come to the table, before it deals anyway
    upkeep: float = 1.0  # between a server's looks for work about players

    # Tournaments
    gather_for_round: float = 10.0  # before a race starts without somebody
    between_deals: float = BETWEEN_DEALS  # unless everyone is ready sooner

    # Real-time games
    longest_hold: float = 0.2
    lockout: float = 1.0  # the first of a deal
    nudge_after: float = 4.0
    show_after: float = 7.0
    play_for_after: float = 30.0

    @property
    def hurried(self) -> "Timing":
        """For bots that only finish a deal."""
        return replace(self, opening=0, countdown=0, bot_turn=0.02, reaction_scale=0.02)

    @property
    def stall_steps(self) -> dict[Step, float]:
        return {"nudge": self.nudge_after, "show": self.show_after, "play": self.play_for_after}


class DealClock:
    """One stretch of play: from the deal, or from a pause, to the result or the next pause."""

    def __init__(
        self, deal: Deal, timing: Timing, now: float, random: Random, paused: bool = False
    ) -> None:
        self.paused = paused  # its countdown never ends, and another clock takes over
        self.timing = timing
        self._random = random
        self._real_time = deal.origin.config.kind.real_time
        self._reflexes: dict[tuple[int, float], Reflexes] = {}
        self._due: dict[int, float] = {}
        self._seq = deal.seq
        self._allowed: dict[int, float] = {}  # how long each seat in turn has
        self.turn_ends_at: float | None = None  # by the turn clock
        self.stall: Stall | None = None  # of a real-time game, since its last change
        self.counting_down = self._real_time or paused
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
            return None if self.paused else self.opens_at
        times = (*self._due.values(), self.stall.next_at if self.stall else None)
        return min((time for time in times if time is not None), default=None)

    def end_countdown(self, now: float) -> bool:
        """End the countdown if its time has come, and say whether it had."""
        ended = self.counting_down and not self.paused and now >= self.opens_at
        if ended:
            self.counting_down = False
        return ended

    def update(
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
            self.stall = None
        if self.counting_down:
            return
        if self._real_time:
            self.stall = self.stall or Stall(now, self.timing.stall_steps)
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
            seat: self.timing.bot_turn if seat in bots else (clock or 0) * self.timing.clock_scale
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
            or Reflexes(median * self.timing.reaction_scale, self._random)
            for seat, median in medians.items()
        }
        self._due = {}
        for (seat, _), reflexes in self._reflexes.items():
            reflexes.notice(deal.game.view(seat), now)
            if reflexes.due is not None:
                self._due[seat] = reflexes.due
