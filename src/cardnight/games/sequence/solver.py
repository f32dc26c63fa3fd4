"""Exact endings: the wins that the hand forces, however the unseen cards lie and are played.

The seat plays only the cards that it holds now. Every other seat, a partner too, may play any
unseen card in its turn, or do nothing. So one search covers every deal and every draw.
"""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import chain, combinations
from operator import or_

from msgspec.structs import replace

from cardnight.core.cards import JOKER, Cards, without
from cardnight.core.seats import with_item
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games.sequence.board import CORNERS, SHOWING, Mask, mask_of
from cardnight.games.sequence.cards import JACKS, ONE_EYED_JACKS, TWO_EYED_JACKS, deck, pack
from cardnight.games.sequence.fives import FIVES, Five, are_separate
from cardnight.games.sequence.moves import Exchange, Play, SequenceMove
from cardnight.games.sequence.rules import legal_moves
from cardnight.games.sequence.state import COLOURS, SequenceState
from cardnight.games.sequence.turns import apply
from cardnight.games.sequence.view import SequenceView

BUDGET = 2_000  # positions
TURNS = 3  # of the seat's own, in the longest win that is looked for

_FACE_DOWN = JOKER  # stands for each card that is drawn

Live = list[list[Five]]  # by team: the fives that it has turns enough to finish


def winning_moves(view: SequenceView, budget: int = BUDGET) -> tuple[SequenceMove, ...]:
    """The moves proved to win, the quickest first. One that is left out may still win."""
    if view.seat is None or not view.legal:
        return ()
    state, solver = position_in(view, view.seat), Solver(view, view.seat, budget)
    longest = 1 + (TURNS - 1) * len(state.hands)
    in_time = still_live(state, longest, [list(FIVES)] * len(state.chips))
    if not solver.plans(state, longest, in_time):
        return ()
    unseen = tuple((Counter(pack(view.rules)) - Counter(view.hand + view.discards)).elements())
    proved: list[SequenceMove] = []
    planned: Mask = 0
    for turns in range(TURNS):
        plies = 1 + turns * len(state.hands)
        live = still_live(state, plies, in_time)
        turn_to_spare, planned = bool(planned), solver.plans(state, plies, live)
        for move in sorted(view.legal, key=lambda move: isinstance(move, Exchange)):
            idle = isinstance(move, Play) and not move.space.bit & planned
            if planned and move not in proved and (turn_to_spare or not idle):
                left = plies - (not isinstance(move, Exchange))
                if solver.wins(after_move(state, move), unseen, left, live):
                    proved.append(move)
    return tuple(proved)


class Solver:
    """`plies` is how many turns are left, of all the seats. The last is the seat's own."""

    def __init__(self, view: SequenceView, seat: int, budget: int) -> None:
        self._seat, self.work = seat, budget
        self._deck, self._draw_size = deck(view.rules), view.draw_size

    def wins(self, state: SequenceState, unseen: Cards, plies: int, live: Live) -> bool:
        if state.result:
            return self._seat in state.result.winners
        if not plies or not self.work:
            return False
        self.work -= 1
        live = still_live(state, plies, live)
        planned = self.plans(state, plies, live)
        if not planned:
            return False
        if state.turn != self._seat:
            return self._every_answer_loses(state, unseen, plies, live, planned)
        plays = plays_touching(state, state.hands[self._seat], live, planned)
        return any(self.wins(after_move(state, play), unseen, plies - 1, live) for play in plays)

    def _every_answer_loses(
        self, state: SequenceState, unseen: Cards, plies: int, live: Live, planned: Mask
    ) -> bool:
        state = replace(state, discards=(*state.discards, _FACE_DOWN))  # it may exchange first
        reshuffled = len(state.discards) > self._draw_size  # then any card may have come back
        for play in plays_touching(state, self._deck if reshuffled else unseen, live, planned):
            holding = replace(state, hands=with_item(state.hands, state.turn, (play.card,)))
            rest = unseen if reshuffled else without(unseen, play.card)
            if not self.wins(after_move(holding, play), rest, plies - 1, live):
                return False
        turn, spent = (state.turn + 1) % len(state.hands), (*state.discards, _FACE_DOWN)
        return self.wins(replace(state, turn=turn, discards=spent), unseen, plies - 1, live)

    def plans(self, state: SequenceState, plies: int, live: Live) -> Mask:
        """The spaces of every win that the hand might finish in time, if it were left alone."""
        team, hand, free = state.team_of(self._seat), state.hands[self._seat], state.free
        held, turns = state.chips[team] | CORNERS, -(-plies // len(state.hands))
        shown = sum({SHOWING.get(card, 0) for card in hand})
        wild = sum(card in TWO_EYED_JACKS for card in hand)
        removals = sum(card in ONE_EYED_JACKS for card in hand)

        def in_reach(spaces: Mask) -> bool:
            missing = spaces & ~held
            blocked = (missing & ~free).bit_count()
            return (
                missing.bit_count() + blocked <= turns
                and blocked <= removals
                and (missing & ~shown).bit_count() <= wild
            )

        fives = [five for five in live[team] if in_reach(five.mask)]
        if state.rules.sequences_to_win == 1:
            wins = [five.mask for five in fives]
        else:
            wins = [a.mask | b.mask for a, b in combinations(fives, 2) if are_separate(a, b)]
        return union(filter(in_reach, wins))


def still_live(state: SequenceState, plies: int, live: Live) -> Live:
    turns = Counter(state.team_of(state.turn + ply) for ply in range(plies))
    return [
        [five for five in fives if (five.mask & ~(chips | CORNERS)).bit_count() <= turns[team]]
        for team, (chips, fives) in enumerate(zip(state.chips, live, strict=True))
    ]


def plays_touching(state: SequenceState, cards: Cards, live: Live, planned: Mask) -> list[Play]:
    """The plays that touch a live five, since any other is as good as doing nothing.

    Each takes a jack only if it must. Those on the `planned` spaces come first.
    """
    spaces = union(five.mask for five in chain(*live))
    useful = [card for card in cards if card in JACKS or SHOWING.get(card, 0) & spaces]
    jacks_first = tuple(sorted(useful, key=lambda card: card not in JACKS))
    holding = replace(state, hands=with_item(state.hands, state.turn, jacks_first))
    plays = {
        (move.space, move.ends): move
        for move in legal_moves(holding, state.turn)
        if isinstance(move, Play) and move.space.bit & spaces
    }
    return sorted(plays.values(), key=lambda play: not play.space.bit & planned)


def after_move(state: SequenceState, move: SequenceMove) -> SequenceState:
    return apply(replace(state, draw=(_FACE_DOWN,)), state.turn, move)


def union(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, 0)


def position_in(view: SequenceView, seat: int) -> SequenceState:
    """Its `discards` start empty, and so count the cards that may since have been drawn."""
    return SequenceState(
        rules=view.rules,
        shuffler=KeyedShuffler(b""),
        hands=with_item(((),) * len(view.hand_sizes), seat, view.hand),
        events=(),
        turn=seat,
        chips=tuple(
            mask_of(space for space, owner in view.chips.items() if owner == colour)
            for colour in COLOURS[: view.rules.teams]
        ),
        draw=(),
        locked=mask_of(view.locked),
        exchanged=view.exchanged,
    )
