"""What one seat knows."""

from cardnight.core.cards import Card, Cards
from cardnight.core.contract import View
from cardnight.games.sequence.board import Space, Spaces, spaces_in
from cardnight.games.sequence.events import Placed, Removed, SequenceMade
from cardnight.games.sequence.moves import SequenceMove
from cardnight.games.sequence.options import Rules
from cardnight.games.sequence.rules import is_dead, legal_moves, targets
from cardnight.games.sequence.state import COLOURS, SequenceState


class SequenceView(View, frozen=True, kw_only=True):
    rules: Rules
    legal: tuple[SequenceMove, ...]
    turn: int | None  # None once the game is over
    teams: tuple[str, ...]  # the colour of each seat
    chips: dict[Space, str]
    locked: Spaces
    sequences: tuple[SequenceMade, ...]
    last_move: Placed | Removed | None  # the last that changed the board
    discards: Cards  # since the last reshuffle, oldest first
    draw_size: int
    hand_sizes: tuple[int, ...]
    exchanged: bool  # whether the seat in turn has used this turn's exchange
    dead: Cards  # in this seat's hand
    targets: dict[Card, Spaces]  # where each card of the hand could go, in turn or not


def view(state: SequenceState, seat: int | None) -> SequenceView:
    hand: Cards = ()
    legal: tuple[SequenceMove, ...] = ()
    places: dict[Card, Spaces] = {}
    free = state.free
    if seat is not None:
        hand = state.hands[seat]
        legal = () if state.result else legal_moves(state, seat)
        places = {card: spaces_in(targets(state, seat, card, free)) for card in hand}
    return SequenceView(
        game="sequence",
        seat=seat,
        rules=state.rules,
        hand=hand,
        legal=legal,
        events=state.events,
        turn=None if state.result else state.turn,
        teams=tuple(COLOURS[state.team_of(each)] for each in range(len(state.hands))),
        chips={
            space: COLOURS[team]
            for team, chips in enumerate(state.chips)
            for space in spaces_in(chips)
        },
        locked=spaces_in(state.locked),
        sequences=state.sequences,
        last_move=state.last_move,
        discards=state.discards,
        draw_size=len(state.draw),
        hand_sizes=tuple(map(len, state.hands)),
        exchanged=state.exchanged,
        dead=tuple(card for card in places if is_dead(card, free)),
        targets=places,
    )
