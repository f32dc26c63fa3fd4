"""Judges a real-time move when its moment comes, and tells a lost race from a blind try."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.contract import Move
from cardnight.core.errors import MoveError, Refusal
from cardnight.records.record import Race
from cardnight.table.deal import Deal
from cardnight.table.deal_lifecycle import make_move
from cardnight.table.errors import NotNow
from cardnight.table.table import Table

GLIMPSE = 1000  # milliseconds: a hand that is on its way cannot stop for a change this recent
MOST_MOVES_BACK = 40
# Plays made on top of a lost one are already on their way when their player hears of the loss.
MOST_FOLLOWERS = 4
TIME_TO_NOTICE = 0.3
# So many plays that never fitted, so close together, lock a seat out.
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


class Attempt(Struct, frozen=True):
    seat: int
    move: Move | str
    seq: int  # of the last view seen
    id: str | None = None  # a bot's has none
    round_trip: float = 0.0


class Ruling(NamedTuple):
    table: Table  # a lost race changes it too: the deal keeps a note of it
    refusal: Refusal | None = None
    lockout: float = 0.0  # seconds


@dataclass
class _Loss:
    refusal: Refusal
    known_by: float
    followers: int = 0


class Referee:
    """Of one deal."""

    def __init__(self, first_lockout: float) -> None:
        self._misses: defaultdict[int, Misses] = defaultdict(lambda: Misses(first_lockout))
        self._losses: dict[int, _Loss] = {}

    def lockouts(self, now: float) -> dict[int, float]:
        """The seconds left, for each seat that is locked out."""
        left = {seat: misses.locked_until - now for seat, misses in self._misses.items()}
        return {seat: seconds for seat, seconds in left.items() if seconds > 0}

    def rule_on(self, table: Table, attempt: Attempt, now: float, at: int, date: float) -> Ruling:
        """`now` is the move's moment, and `at` the same in milliseconds of play."""
        misses = self._misses[attempt.seat]
        if now < misses.locked_until and table.phase == "playing":
            return Ruling(table, NotNow("table.refusal.locked_out"))
        try:
            return Ruling(make_move(table, attempt.seat, attempt.move, attempt.id, at, date=date))
        except MoveError as error:
            refusal = error.with_traceback(None)  # or it and this frame would be a cycle
        deal = table.require_deal()
        if refusal.code not in deal.origin.config.kind.misfits:
            return Ruling(table, refusal)
        spoiler = _move_that_spoilt(deal, attempt, at)
        if spoiler is not None and deal.moves[spoiler].seat != attempt.seat:
            return self._beaten(table, attempt, spoiler, now, at)
        loss = self._losses.get(attempt.seat)
        if loss and now < loss.known_by and loss.followers < MOST_FOLLOWERS:
            loss.followers += 1
            return Ruling(table, loss.refusal)
        never_fitted = spoiler is None and attempt.id is not None
        return Ruling(table, refusal, misses.add(now) if never_fitted else 0.0)

    def _beaten(self, table: Table, attempt: Attempt, spoiler: int, now: float, at: int) -> Ruling:
        deal = table.require_deal()
        winner = deal.moves[spoiler]
        margin = max(0, at - winner.at)
        key = "table.refusal.beaten" if margin else "table.refusal.dead_heat.beaten"
        refusal = NotNow(key, ms=margin, seat=winner.seat)
        self._losses[attempt.seat] = _Loss(refusal, now + attempt.round_trip + TIME_TO_NOTICE)
        if any((race.move, race.loser) == (spoiler, attempt.seat) for race in deal.races):
            return Ruling(table, refusal)
        races = (*deal.races, Race(spoiler, attempt.seat, margin))
        return Ruling(replace(table, deal=replace(deal, races=races)), refusal)


def _move_that_spoilt(deal: Deal, attempt: Attempt, at: int) -> int | None:
    """The index of the last move before which the attempt would have stood, if it is recent."""
    game, unseen = deal.game.copy(), attempt.seq - deal.origin.first_seq
    for index in range(len(deal.moves))[::-1][:MOST_MOVES_BACK]:
        if index < unseen and at - deal.moves[index].at > GLIMPSE:
            break
        game.undo()
        try:
            game.play(attempt.seat, attempt.move)
        except MoveError:
            continue
        return index
    return None
