"""Looks back over a record: what each move cost or, against the clock, how quick each seat was."""

import math
from collections.abc import Iterator

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.games import GAMES
from cardnight.records.record import Record
from cardnight.review.findings import Review
from cardnight.review.pace import review_pace
from cardnight.review.turns import review_turns


def review_in_steps(
    record: Record, effort: float = 1.0, seat: int | None = None
) -> Iterator[int | Review]:
    """Works a move at a time, yielding how many are done, and at last the review."""
    if not 0 < effort < math.inf:
        raise BadArgument("core.refusal.bad_effort", given=quoted(effort))
    seats = range(len(record.players)) if seat is None else [seat]
    if GAMES[record.game].real_time:
        return review_pace(record, seats)
    return review_turns(record, seats, effort)


def review_of(record: Record, effort: float = 1.0, seat: int | None = None) -> Review:
    """Raises as `Record.replay` does."""
    return next(each for each in review_in_steps(record, effort, seat) if isinstance(each, Review))
