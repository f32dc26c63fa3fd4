"""Refusals. Each has a stable code, and a sentence that says what to do instead."""

from functools import partial
from typing import Any

from cardnight.core.phrases import Detail, phrase


class Refusal(ValueError):
    """Raised with the key of its sentence; the key's last part is its `code`."""

    def __init__(self, key: str, /, **details: Detail) -> None:
        super().__init__(key)
        self.phrase = phrase(key, **details)
        self.code = key.rpartition(".")[2]

    def __str__(self) -> str:
        return str(self.phrase)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self.phrase.details), (self.phrase.key,), vars(self)


class BadArgument(Refusal):
    """A game, player count, option, setup or bot that does not exist."""


class MoveError(Refusal):
    """A move that was not made. Nothing has changed."""


class UnreadableMove(MoveError):
    """The text is no move of this game."""


class IllegalMove(MoveError):
    """The move is understood, but the rules forbid it now."""
