"""Sequence's puzzles, for two players: win within some turns, or hold out for some.

The player draws nothing, since a line that needed a good draw would not be sure.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations, islice
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from cardnight.core.cards import JOKER, Cards, faces, without
from cardnight.core.contract import Move, Result
from cardnight.core.phrases import Phrase, phrase
from cardnight.core.seats import with_item
from cardnight.games.sequence.board import CORNERS, SHOWING, Mask, spaces_in
from cardnight.games.sequence.cards import JACKS, ONE_EYED_JACKS, TWO_EYED_JACKS, deck, pack
from cardnight.games.sequence.fives import FIVES, are_separate
from cardnight.games.sequence.moves import Exchange, Play, SequenceMove
from cardnight.games.sequence.rules import legal_moves
from cardnight.games.sequence.solver import (
    Live,
    Solver,
    after_move,
    plays_touching,
    position_in,
    still_live,
    union,
)
from cardnight.games.sequence.state import SequenceState
from cardnight.games.sequence.view import SequenceView, view
from cardnight.puzzles.position import Ending, TooHard

# The turns that each theme lasts, of both seats. An odd number ends on the player's, who must win.
PLIES = {"fork": 3, "unstoppable": 3, "long_win": 5, "stop_five": 2, "stop_fork": 4}
THEMES = tuple(PLIES)
_IDLE_PLAYS = 4  # enough that one spends a card which the rival can spare


class Duel(Struct, frozen=True):
    state: SequenceState
    unseen: Cards
    seat: int
    plies: int  # that are left
    must_win: bool  # or else only hold out
    first_view: SequenceView
    solver: Solver

    @classmethod
    def seen_in(cls, seen: SequenceView, plies: int, work: int) -> Self:
        assert seen.seat is not None
        state = replace(
            position_in(seen, seen.seat),
            events=seen.events,
            sequences=seen.sequences,
            last_move=seen.last_move,
        )
        unseen = Counter(pack(seen.rules)) - Counter(seen.hand + seen.discards)
        solver = Solver(seen, seen.seat, work)
        return cls(state, tuple(unseen.elements()), seen.seat, plies, plies % 2 == 1, seen, solver)

    @property
    def view(self) -> SequenceView:
        first, now = self.first_view, view(self.state, self.seat)
        return replace(
            now,
            discards=first.discards + now.discards,
            draw_size=first.draw_size,
            hand_sizes=with_item(first.hand_sizes, self.seat, len(now.hand)),
        )

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def ending(self) -> Ending | None:
        if self.result:
            return "solved" if self.seat in self.result.winners else "failed"
        if self.must_win:
            return None if self.plies else "failed"
        is_safe = not self.plies or (self.plies == 2 and not self._threats())
        return "solved" if is_safe else None

    @property
    def is_players_turn(self) -> bool:
        return self.state.turn == self.seat

    @property
    def clue(self) -> Phrase:
        free, cards = self.state.free, deck(self.state.rules)
        gone = [card for card in cards if SHOWING[card] & free and card not in self.unseen]
        return phrase(
            "puzzles.sequence.clue_with_cards" if gone else "puzzles.sequence.clue",
            wild=sum(card in TWO_EYED_JACKS for card in self.unseen),
            removing=sum(card in ONE_EYED_JACKS for card in self.unseen),
            cards=faces(gone),
        )

    def after(self, move: Move) -> Self:
        assert isinstance(move, SequenceMove)
        state, unseen = self.state, self.unseen
        if isinstance(move, Play) and not self.is_players_turn:
            state = replace(state, hands=with_item(state.hands, state.turn, (move.card,)))
            unseen = without(unseen, move.card)
        played = after_move(state, move)
        hands = with_item(played.hands, state.turn, without(played.hands[state.turn], JOKER))
        plies = self.plies - (not isinstance(move, Exchange))
        return replace(self, state=replace(played, hands=hands), unseen=unseen, plies=plies)

    def replies(self) -> list[Move]:
        live = self._live()
        planned = self.solver.plans(self.state, self.plies, live) if self.must_win else 0
        wanted = union(self._needs())

        def urgency(play: Play) -> tuple[object, ...]:
            after, bit = self.after(play), play.space.bit
            threats = 0 if self.must_win else after._threats().bit_count()
            is_ordinary = play.card not in JACKS
            return bool(after.result), threats, bool(bit & (planned or wanted)), is_ordinary

        free = self.state.free
        plays = plays_touching(self.state, self.unseen, live, planned)
        idle = (Play(card, at) for card in self.unseen for at in spaces_in(SHOWING[card] & free))
        return [*sorted(plays, key=urgency, reverse=True), *islice(idle, _IDLE_PLAYS)]

    def is_sure(self) -> bool:
        if self.must_win:
            sure = self.solver.wins(self.state, self.unseen, self.plies, self._live())
        else:
            sure = self._holds_out()
        if self.solver.work <= 0:
            raise TooHard
        return sure

    def _holds_out(self) -> bool:
        """The rival has two turns at most, so a play that is no part of a win does not help it."""
        self.solver.work -= 1
        if ending := self.ending:
            return ending == "solved"
        if self.is_players_turn:
            wanted = union(self._needs())
            moves = sorted(
                legal_moves(self.state, self.seat),
                key=lambda move: not (isinstance(move, Play) and move.space.bit & wanted),
            )
            return any(self.after(move)._holds_out() for move in moves)
        if self._threats():
            return False
        wanted = union(self._needs()) if self.plies > 1 else 0
        plays = plays_touching(self.state, self.unseen, self._live(), wanted) if wanted else []
        return all(self.after(play)._holds_out() for play in plays if play.space.bit & wanted)

    def _live(self) -> Live:
        return still_live(self.state, self.plies, [list(FIVES)] * 2)

    def _needs(self) -> tuple[Mask, ...]:
        """Of the wins that the rival has turns enough for."""
        turns = (self.plies + (not self.is_players_turn)) // 2
        return lacking(self.state.chips[1 - self.seat] | CORNERS, turns)

    def _threats(self) -> Mask:
        """The spaces on which an unseen card would win for the rival."""
        spaces = union(need for need in self._needs() if need.bit_count() == 1) & self.state.free
        if not spaces or not TWO_EYED_JACKS.isdisjoint(self.unseen):
            return spaces
        return spaces & union(SHOWING[card] for card in self.unseen)


@lru_cache(maxsize=2**8)
def lacking(held: Mask, most: int) -> tuple[Mask, ...]:
    """For each win that lacks `most` spaces or fewer, those spaces."""
    near = [five for five in FIVES if (five.mask & ~held).bit_count() <= most]
    wins = (a.mask | b.mask for a, b in combinations(near, 2) if are_separate(a, b))
    return tuple(lack for win in wins if (lack := win & ~held).bit_count() <= most)
