"""A lesson as it is written, in `games/NAME/lesson.toml`.

Moves are in the game's notation. Scripted ones start with their seat, as in a record: `1: 9H`.
Answers and wrong tries are shell-style patterns: `JS@[d-g]4`, `*`.
"""

from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import msgspec
from msgspec import Struct

from cardnight.core.contract import AnyKind, Move
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import one_of, quoted

Patterns = tuple[str, ...]


class Expectations(Struct, frozen=True, forbid_unknown_fields=True):
    """What the words promise of the step's end. The tests hold it against the rules."""

    events: tuple[str, ...] = ()  # kinds that happen on the way
    view: dict[str, Any] = {}  # fields of the learner's last view
    winners: tuple[int, ...] | None = None


class Task(Struct, frozen=True, forbid_unknown_fields=True):
    """One move that the learner is asked for."""

    answers: Patterns
    wrong: dict[str, Patterns] = {}  # legal tries, by their explanation; the first match is said
    refused: dict[str, str] = {}  # illegal tries that the words warn of, with the rules' codes
    after: tuple[str, ...] = ()

    def accepts(self, move: Move) -> bool:
        return _matches(move, self.answers)

    def objection_to(self, move: Move) -> str | None:
        return next((name for name, tries in self.wrong.items() if _matches(move, tries)), None)


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    setup: dict[str, Any]
    rules: dict[str, Any] = {}
    extra: bool = False  # it teaches a house rule
    before: tuple[str, ...] = ()
    tasks: tuple[Task, ...] = ()  # none, if there is only something to look at
    claims: Expectations = Expectations()


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1]
    steps: tuple[Step, ...]

    def step_named(self, name: str) -> Step:
        steps = {step.name: step for step in self.steps}
        if name not in steps:
            raise BadArgument(
                "lessons.refusal.no_such_step", given=quoted(name), allowed=one_of(steps)
            )
        return steps[name]


def lesson_of(kind: AnyKind) -> Lesson:
    return _read(kind.name)


@cache
def _read(game: str) -> Lesson:
    file = files(f"cardnight.games.{game}").joinpath("lesson.toml")
    return msgspec.toml.decode(file.read_bytes(), type=Lesson)


def _matches(move: Move, patterns: Patterns) -> bool:
    return any(fnmatchcase(str(move), pattern) for pattern in patterns)
