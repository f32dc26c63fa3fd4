"""What a game says about itself, on the full screen and in plain lines."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from cardnight.core.contract import Event, Result, ViewT
from cardnight.terminal.names import Names
from cardnight.terminal.text import say


class Words(ABC, Generic[ViewT]):
    def __init__(self, view: ViewT, names: Names) -> None:
        self.view = view
        self.names = names

    @abstractmethod
    def describe(self, event: Event) -> str | None: ...

    @abstractmethod
    def prompt(self) -> str:
        """Whose turn it is, and what to do."""

    @abstractmethod
    def standings(self, result: Any) -> list[tuple[int, str]]:
        """Each seat and a note on how it did, best first."""

    def picture(self) -> list[str]:
        """A turn game's table, as plain lines."""
        return []

    def name_of(self, move: Any) -> str:
        """A move as people say it."""
        return str(move)

    def move_for(self, typed: str) -> str:
        """The move that a shorthand stands for."""
        return typed

    def headline(self, result: Result) -> str:
        count = len(result.winners)
        if not count:
            return say("web.ending.draw")
        key = "web.ending.you_win" if self.view.seat in result.winners else "web.ending.they_win"
        return say(key, count=count, winners=self._winners(result))

    def reason(self, result: Result) -> str:
        return say(f"{self.view.game}.reason.{result.reason}", winners=self._winners(result))

    def _winners(self, result: Result) -> str:
        return ", ".join(self.names[seat] for seat in result.winners)
