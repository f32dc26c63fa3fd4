"""Days, which are UTC's and written 2026-12-30, and streaks of them."""

from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def read_day(given: str, latest: str) -> str:
    with suppress(ValueError):
        if date.fromisoformat(given).isoformat() == given and "1970" < given <= latest:
            return given
    raise BadArgument("daily.refusal.no_such_day", given=quoted(given), latest=latest)


def day_before(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(1)).isoformat()


def end_of(day: str) -> int:
    """In Unix time."""
    return int((datetime.fromisoformat(day).replace(tzinfo=UTC) + timedelta(1)).timestamp())


def streak(played: Collection[str], day: str) -> int:
    """The days in a row up to `day`. That one may be still to play, and breaks nothing."""
    day, length = day if day in played else day_before(day), 0
    while day in played:
        day, length = day_before(day), length + 1
    return length
