"""A mistake that a review found, kept so that its player can try the position again."""

import hashlib
from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from cardnight.bots.coach import reason_for
from cardnight.core.errors import MoveError
from cardnight.core.game import Game
from cardnight.core.phrases import Phrase, phrase
from cardnight.games import GAMES
from cardnight.lessons.attempt import Feedback, Scene
from cardnight.records.playback import positions
from cardnight.records.record import Record, record_of
from cardnight.review.findings import Review, TurnReview
from cardnight.review.verdicts import review_move


class KeptMistake(Struct, frozen=True):
    format: Literal[1]
    game: str
    record: str  # up to the mistake, with nobody's name
    played: str
    better: str
    for_points: bool

    @property
    def id(self) -> str:
        return hashlib.sha256(self.record.encode()).hexdigest()[:12]


def mistakes_in(record: Record, review: Review, seat: int) -> Iterator[KeptMistake]:
    if not isinstance(review, TurnReview):
        return
    for verdict, game in zip(review.moves, positions(record), strict=False):
        if verdict.seat == seat and (mistake := verdict.mistake):
            played, better = verdict.move.notation, mistake.better.notation
            before = record_of(game).to_toml()
            yield KeptMistake(1, record.game, before, played, better, mistake.points is not None)


class SecondTry:
    def __init__(self, mistake: KeptMistake) -> None:
        self._mistake, self._kind = mistake, GAMES[mistake.game]
        self.game = Record.parse(mistake.record).replay()
        [self._seat] = self.game.to_act

    @property
    def scene(self) -> Scene:
        return self._scene_of(self.game)

    @property
    def reason(self) -> Phrase:
        """For the better move."""
        better, played = map(self._kind.read_move, (self._mistake.better, self._mistake.played))
        return reason_for(self.game.view(self._seat), better, played)

    def check(self, text: str) -> Feedback:
        try:
            move = self._after(text).last_move
        except MoveError as refusal:
            return Feedback("illegal", refusal.phrase, refusal.code)
        return Feedback("legal", name=self._kind.name_move(move) if self._kind.name_move else None)

    def try_move(self, text: str) -> Feedback:
        """Any move is right that a review would not mark. That may take a search."""
        if (checked := self.check(text)).outcome == "illegal":
            return checked
        after, mistake = self._after(text), self._mistake
        move = after.last_move
        if str(move) == mistake.better:
            return Feedback("right", self.reason, scenes=(self._scene_of(after),))
        gist, view = self._kind.load_reasons().gist, self.game.view(self._seat)
        played, better = (
            gist(view, self._kind.read_move(each)) for each in (mistake.played, mistake.better)
        )
        if str(move) == mistake.played or gist(view, move) == played != better:
            return Feedback("wrong", phrase("puzzles.mistakes.same_again"))
        if review_move(self.game, self._seat, move, 1.0, mistake.for_points).mistake:
            return Feedback("wrong", phrase("puzzles.mistakes.also_wrong"))
        return Feedback("right", phrase("puzzles.mistakes.sound"), scenes=(self._scene_of(after),))

    def _after(self, text: str) -> Game[Any]:
        after = self.game.copy()
        after.play(self._seat, text)
        return after

    def _scene_of(self, game: Game[Any]) -> Scene:
        view = game.view(self._seat)
        return Scene(view, game.result, self._kind.narrator.narrate(view, game.result))
