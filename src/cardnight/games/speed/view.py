"""What one seat may know. Suits never matter, so cards that have been seen are counted by rank."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from msgspec import Struct

from cardnight.core.cards import JOKER, RANKS, Card, Cards
from cardnight.core.contract import View
from cardnight.games.speed.fitting import ranks_on
from cardnight.games.speed.moves import SpeedMove
from cardnight.games.speed.options import Rules
from cardnight.games.speed.rules import is_stuck, legal_moves
from cardnight.games.speed.state import Laid, SpeedState


class Catchable(Struct, frozen=True):
    seat: int
    pile: int
    tops: Cards  # just before the joker play
    laid: tuple[Laid, ...]  # that play, and the seat's plays since


class SpeedView(View, frozen=True, kw_only=True):
    rules: Rules
    legal: tuple[SpeedMove, ...]
    tops: Cards
    cards_left: tuple[int, ...]  # hand and draw pile, per seat
    draw: tuple[int, ...]
    side: tuple[int, ...]
    fits: dict[str, tuple[str, ...]]  # a top card's rank, to the ranks that go on it
    stuck: bool  # for the whole table: per seat, it would give joker fouls away
    catchable: Catchable | None
    face_up: dict[str, int]  # in the centre piles
    reshuffled: dict[str, int]  # once in the centre, and now face down in the middle

    @property
    def cue(self) -> object:
        return self.tops


def view_of(state: SpeedState, seat: int | None) -> SpeedView:
    rules, joker, playing = state.rules, state.catchable, state.result is None
    ranks = (*RANKS, JOKER.rank) if rules.jokers else RANKS
    return SpeedView(
        game="speed",
        seat=seat,
        rules=rules,
        hand=() if seat is None else state.hands[seat],
        legal=legal_moves(state, seat) if playing and seat is not None else (),
        events=state.events,
        tops=state.tops,
        cards_left=state.cards_left,
        draw=tuple(map(len, state.draw)),
        side=tuple(map(len, state.side)),
        fits={rank: ranks_on(rank, rules) for rank in ranks},
        stuck=playing and is_stuck(state),
        catchable=Catchable(joker.seat, joker.pile, joker.tops, joker.laid) if joker else None,
        face_up=_by_rank(chain(*state.centre)),
        reshuffled=_by_rank(chain(*state.side, state.buried) if state.reshuffles else ()),
    )


def _by_rank(cards: Iterable[Card]) -> dict[str, int]:
    """Sorted, so that the order of the keys says nothing of the order of the cards."""
    return dict(sorted(Counter(card.rank for card in cards).items()))
