"""A learner's way through one step."""

from typing import Literal

from msgspec import Struct

from cardnight.core.contract import AnyKind, Move, Result, View
from cardnight.core.errors import IllegalMove, MoveError
from cardnight.core.narration import Narration
from cardnight.core.phrases import Phrase, phrase
from cardnight.games import new_game
from cardnight.lessons.lesson import Step, Task

LEARNER = 0
SEED = 0  # so that cards which a setup leaves unnamed lie alike at every try


class Scene(Struct, frozen=True):
    view: View
    result: Result | None
    narration: Narration


class Feedback(Struct, frozen=True):
    outcome: Literal["right", "wrong", "illegal", "legal"]  # the last, if it was only checked
    why: Phrase | None = None  # it is not right
    code: str | None = None  # of the rules' refusal
    name: Phrase | None = None  # of a legal move, if its game names moves
    scenes: tuple[Scene, ...] = ()  # after a right move, and after each scripted reply


class Attempt:
    """Only a right move changes the position."""

    def __init__(self, kind: AnyKind, step: Step) -> None:
        self._kind, self._step = kind, step
        self._tasks_done = 0
        self.game = new_game(kind.name, None, SEED, step.setup, **step.rules)
        self._follow(step.before)

    @property
    def scene(self) -> Scene:
        view, result = self.game.view(LEARNER), self.game.result
        return Scene(view, result, self._kind.narrator.narrate(view, result))

    @property
    def task(self) -> Task | None:
        """What is asked now; None once the step is done."""
        return next(iter(self._step.tasks[self._tasks_done :]), None)

    @property
    def answer(self) -> Move | None:
        """A right move, to point out."""
        task = self.task
        return next(filter(task.accepts, self.game.legal_moves(LEARNER))) if task else None

    def try_move(self, text: str) -> Feedback:
        task, trial = self.task, self.game.copy()
        try:
            if task is None:
                raise IllegalMove("lessons.refusal.step_done")
            trial.play(LEARNER, text)
        except MoveError as refusal:
            return Feedback("illegal", refusal.phrase, refusal.code)
        move = trial.last_move
        name = self._kind.name_move(move) if self._kind.name_move else None
        if not task.accepts(move):
            return Feedback("wrong", self._explanation(task.objection_to(move)), name=name)
        self.game = trial
        self._tasks_done += 1
        return Feedback("right", name=name, scenes=(self.scene, *self._follow(task.after)))

    def _explanation(self, objection: str | None) -> Phrase:
        if objection is None:
            return phrase("lessons.coach.not_this_time")
        return phrase(f"lessons.{self._kind.name}.{self._step.name}.wrong.{objection}")

    def _follow(self, script: tuple[str, ...]) -> list[Scene]:
        scenes = []
        for line in script:
            seat, _, move = line.partition(":")
            self.game.play(int(seat), move)
            scenes.append(self.scene)
        return scenes
