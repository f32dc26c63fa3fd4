"""Refusing a record, and saying where."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardnight.core.errors import BadArgument, Refusal
from cardnight.core.phrases import Phrase, phrase


class BadRecord(BadArgument):
    """What was given cannot be read as a record."""


def place(line: int | None) -> Phrase:
    return phrase("record.place.line", line=line) if line else phrase("record.place.unknown")


@contextmanager
def on_line(line: int | None) -> Iterator[None]:
    """Puts the line in front of any refusal raised within."""
    try:
        yield
    except Refusal as cause:
        refusal = BadRecord("record.refusal.bad_record", place=place(line), cause=cause.phrase)
        raise refusal from None
