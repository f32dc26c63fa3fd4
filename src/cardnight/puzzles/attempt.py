"""A player's way through one puzzle. Each try comes with the right moves before it."""

from collections.abc import Iterable

from cardnight.core.contract import Move
from cardnight.core.errors import BadArgument, IllegalMove, MoveError
from cardnight.core.game import LONGEST_MOVE_TEXT
from cardnight.core.phrases import Phrase, phrase, quoted
from cardnight.games import GAMES
from cardnight.lessons.attempt import Feedback, Scene
from cardnight.puzzles.collection import collection_of
from cardnight.puzzles.lines import refutation_of, replies_to, right_moves
from cardnight.puzzles.position import Position


class PuzzleScene(Scene, frozen=True):
    clue: Phrase


class Attempt:
    """Only a right move changes the position."""

    def __init__(self, game: str, id: str, earlier: Iterable[str] = ()) -> None:
        collection = collection_of(game)
        self.kind, self.puzzle = GAMES[collection.game], collection.puzzle(id)
        self._position = collection.start_of(self.puzzle)
        for move in earlier:
            if self.try_move(move).outcome != "right":
                raise BadArgument("puzzles.refusal.not_the_way_here", move=quoted(move))

    @property
    def scene(self) -> PuzzleScene:
        return self._scene_of(self._position)

    @property
    def is_solved(self) -> bool:
        return self._position.ending == "solved"

    @property
    def answer(self) -> Move | None:
        return None if self.is_solved else next(right_moves(self._position))

    def check(self, text: str) -> Feedback:
        """Whether the rules allow a move. It gives nothing away."""
        try:
            move, _ = self._after(text)
        except MoveError as refusal:
            return Feedback("illegal", refusal.phrase, refusal.code)
        return Feedback("legal", name=self.kind.name_move(move) if self.kind.name_move else None)

    def try_move(self, text: str) -> Feedback:
        """The scenes show the replies to a right move, or the refutation of a wrong one."""
        if (checked := self.check(text)).outcome == "illegal":
            return checked
        _, after = self._after(text)
        if not after.is_sure():
            why = phrase(f"puzzles.theme.{self.puzzle.theme}.wrong")
            return Feedback("wrong", why, scenes=tuple(map(self._scene_of, refutation_of(after))))
        line = replies_to(after)
        self._position = line[-1]
        return Feedback("right", scenes=tuple(map(self._scene_of, line)))

    def _after(self, text: str) -> tuple[Move, Position]:
        if self.is_solved:
            raise IllegalMove("puzzles.refusal.solved")
        if len(text) > LONGEST_MOVE_TEXT:
            raise IllegalMove("core.refusal.move_too_long", limit=LONGEST_MOVE_TEXT)
        move = self.kind.read_move(text)
        return move, self._position.after(move)

    def _scene_of(self, position: Position) -> PuzzleScene:
        view, result = position.view, position.result
        return PuzzleScene(view, result, self.kind.narrator.narrate(view, result), position.clue)
