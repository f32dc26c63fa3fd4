"""Exact endings: the moves that go out first, however the unseen cards lie and are played.

A rival may always pass, so a pass rules nothing out. One search therefore covers every deal: in
its turn a rival may lay any of the unseen cards, as many as it has left.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from cardnight.core.cards import JOKER, Cards
from cardnight.core.seats import with_item
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games.thirteen.beating import can_be_bombed
from cardnight.games.thirteen.legality import is_allowed, legal_moves
from cardnight.games.thirteen.moves import PASS, Play
from cardnight.games.thirteen.odds import unseen_cards
from cardnight.games.thirteen.order import HEIGHT, PACK, by_rank
from cardnight.games.thirteen.rules import apply
from cardnight.games.thirteen.shapes import BOMBS, SHAPES, Combination, Shape, combination_of
from cardnight.games.thirteen.state import ThirteenState
from cardnight.games.thirteen.view import ThirteenView

BUDGET = 4_000  # positions
ENDING = 5  # cards in hand. With more, a line is given up as soon as a rival could answer it.

_FACE_DOWN = JOKER  # stands for each card of a rival's hand
_LONGEST_FIRST = sorted(SHAPES, key=lambda shape: -shape.width * shape.length)


def winning_moves(view: ThirteenView, budget: int = BUDGET) -> tuple[Play, ...]:
    """The moves proved to take first place, the plainest first. One left out may still win."""
    if view.seat is None or not view.legal or view.places:
        return ()
    state, unseen = position_in(view, view.seat), unseen_cards(view)
    proved: list[Play] = []
    for ending in (0, ENDING):  # lines that nobody can answer are cheap, so they go first
        solver = Solver(view.seat, ending)
        moves = sorted(set(view.legal) - set(proved), key=lambda m: (-len(m.cards), m.cards))
        for tried, move in enumerate(moves):
            solver.work = share = budget // (len(moves) - tried)
            if solver.wins(apply(state, view.seat, move), unseen):
                proved.append(move)
            budget -= share - solver.work
    return tuple(proved)


class Solver:
    def __init__(self, seat: int, ending: int) -> None:
        self.work = 0  # positions that may yet be opened
        self._seat, self._ending = seat, ending
        self._known: dict[object, bool] = {}

    def wins(self, state: ThirteenState, unseen: Cards) -> bool:
        if state.places:
            return state.places[0] == self._seat
        pile = state.pile and (state.pile.shape, state.pile.highest, state.twos_played)
        key = (state.hands, unseen, state.turn, pile, state.last_player, state.passed)
        if key in self._known:
            return self._known[key]
        if not self.work:
            return False
        self.work -= 1
        search = self._some_move_wins if state.turn == self._seat else self._every_answer_loses
        won = search(state, unseen)
        if won or self.work:
            self._known[key] = won
        return won

    def _some_move_wins(self, state: ThirteenState, unseen: Cards) -> bool:
        moves = sorted(legal_moves(state, self._seat), key=_promise, reverse=True)
        last = len(state.hands[self._seat])
        return any(len(move.cards) == last for move in moves) or any(
            self.wins(apply(state, self._seat, move), unseen) for move in moves
        )

    def _every_answer_loses(self, state: ThirteenState, unseen: Cards) -> bool:
        for cards in answers(state, unseen):
            if len(state.hands[self._seat]) > self._ending:
                return False
            rest = tuple([card for card in unseen if card not in cards])
            if not self.wins(revealing(state, cards), rest):
                return False
        return not state.pile or self.wins(apply(state, state.turn, PASS), unseen)


def _promise(move: Play) -> tuple[int, int]:
    return (HEIGHT[move.cards[-1]], len(move.cards)) if move.cards else (-1, 0)


def answers(state: ThirteenState, unseen: Cards) -> Iterator[Cards]:
    """What the rival in turn might lay, the most dangerous first."""
    pile, left = state.pile, len(state.hands[state.turn])
    for shape in _LONGEST_FIRST:
        if shape.width * shape.length <= left and (
            pile is None or shape == pile.shape or (shape in BOMBS and can_be_bombed(pile))
        ):
            yield from (play.cards for play in _cheapest(unseen, shape) if is_allowed(state, play))


@lru_cache(maxsize=2**10)
def _cheapest(cards: Cards, shape: Shape) -> tuple[Combination, ...]:
    """For each top card, highest first, the combination that spends the lowest suits under it.

    Any other would beat the same plays, and leave the rivals weaker cards.
    """
    ranks, (width, length) = by_rank(cards), shape
    found = []
    for top in range(len(ranks) - 1, length - 2, -1):
        span = ranks[top - length + 1 : top + 1]
        if min(map(len, span)) >= width:
            under = [card for rank in span for card in rank[:width]][:-1]
            found += [combination_of((*under, card)) for card in ranks[top][width - 1 :][::-1]]
    return tuple(filter(None, found))


def revealing(state: ThirteenState, cards: Cards) -> ThirteenState:
    """The seat in turn proves to hold `cards`, and lays them."""
    hand = cards + state.hands[state.turn][len(cards) :]
    holding = replace(state, hands=with_item(state.hands, state.turn, hand))
    return apply(holding, state.turn, Play(cards))


def position_in(view: ThirteenView, seat: int) -> ThirteenState:
    """The present pile, laid again. Scoring has no say in who goes out first, so it is simple."""
    turns = view.history[-1] if view.pile else ()
    state = ThirteenState(
        rules=replace(view.rules, scoring="simple", play_out=False),
        shuffler=KeyedShuffler(b""),
        hands=((_FACE_DOWN,) * len(PACK),) * len(view.cards_left),
        events=(),
        undealt=(),
        dealer=None,
        lowest_led=False,
        turn=turns[0].seat if turns else seat,
    )
    for turn in turns:
        state = revealing(state, turn.cards)
    hidden = tuple((_FACE_DOWN,) * left for left in view.cards_left)
    return replace(state, hands=with_item(hidden, seat, view.hand))
