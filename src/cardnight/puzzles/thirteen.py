"""Thirteen's puzzles: go out first."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.cards import Cards, faces
from cardnight.core.contract import Move, Result
from cardnight.core.phrases import Phrase, phrase
from cardnight.games.thirteen.instant_wins import HAND_SIZE
from cardnight.games.thirteen.moves import PASS, Play
from cardnight.games.thirteen.odds import unseen_cards
from cardnight.games.thirteen.order import less
from cardnight.games.thirteen.rules import apply
from cardnight.games.thirteen.solver import Solver, answers, position_in, revealing
from cardnight.games.thirteen.state import ThirteenState
from cardnight.games.thirteen.view import ThirteenView, view
from cardnight.puzzles.position import Ending, TooHard

THEMES = ("order", "split", "regain")


class GoingOut(Struct, frozen=True):
    state: ThirteenState
    unseen: Cards
    seat: int
    solver: Solver

    @classmethod
    def seen_in(cls, seen: ThirteenView, work: int) -> Self:
        assert seen.seat is not None
        solver = Solver(seen.seat, ending=HAND_SIZE)
        solver.work = work
        cleared = seen.history[:-1] if seen.pile else seen.history
        state = replace(position_in(seen, seen.seat), cleared=cleared, events=seen.events)
        return cls(state, unseen_cards(seen), seen.seat, solver)

    @property
    def view(self) -> ThirteenView:
        return view(self.state, self.seat)

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def ending(self) -> Ending | None:
        if not self.state.places:
            return None
        return "solved" if self.state.places[0] == self.seat else "failed"

    @property
    def is_players_turn(self) -> bool:
        return self.state.turn == self.seat

    @property
    def clue(self) -> Phrase:
        return phrase("puzzles.thirteen.clue", cards=faces(self.unseen))

    def after(self, move: Move) -> Self:
        assert isinstance(move, Play)
        if self.is_players_turn:
            return replace(self, state=apply(self.state, self.seat, move))
        state = revealing(self.state, move.cards)
        return replace(self, state=state, unseen=less(self.unseen, move.cards))

    def replies(self) -> list[Move]:
        plays: list[Move] = [Play(cards) for cards in answers(self.state, self.unseen)]
        return [*plays, PASS] if self.state.pile else plays

    def is_sure(self) -> bool:
        sure = self.solver.wins(self.state, self.unseen)
        if not self.solver.work:
            raise TooHard
        return sure
