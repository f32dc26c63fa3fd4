"""A whole position from one seat's view, with the hidden cards dealt at random."""

from collections import Counter
from itertools import islice
from random import Random

from msgspec.structs import replace

from cardnight.core.cards import Card, Cards
from cardnight.core.seats import with_item
from cardnight.core.shuffler import Shuffler
from cardnight.games.sequence.board import mask_of
from cardnight.games.sequence.cards import deck, pack
from cardnight.games.sequence.events import Passed
from cardnight.games.sequence.rules import targets
from cardnight.games.sequence.state import COLOURS, SequenceState
from cardnight.games.sequence.turns import drawn_game
from cardnight.games.sequence.view import SequenceView

REDEALS = 10_000  # on a full board the game goes on only if somebody holds a one-eyed jack


def is_over(view: SequenceView) -> bool:
    return view.turn is None


def sample(view: SequenceView, random: Random, shuffler: Shuffler) -> SequenceState | None:
    seen = _seen(view, shuffler)
    unseen = Counter(pack(view.rules)) - Counter(view.hand + view.discards)
    passer = hidden_passer(view)
    for _ in range(REDEALS):
        hands, pool = seen.hands, unseen
        if passer is not None:
            useless = unplayable(seen, passer)
            held = _shuffled([card for card in unseen.elements() if card in useless], random)
            hands = with_item(hands, passer, held[: view.hand_sizes[passer]])
            pool = unseen - Counter(hands[passer])
        cards = iter(_shuffled(list(pool.elements()), random))
        hands = tuple(
            hands[seat] if seat in (view.seat, passer) else tuple(islice(cards, size))
            for seat, size in enumerate(view.hand_sizes)
        )
        state = replace(seen, hands=hands, draw=tuple(cards))
        if not drawn_game(state):
            return state
    return None


def hidden_passer(view: SequenceView) -> int | None:
    """Another seat that has just passed, and so holds nothing that it can play."""
    seats = (event.seat for event in view.events if isinstance(event, Passed))
    return next((seat for seat in seats if seat != view.seat), None)


def unplayable(state: SequenceState, seat: int) -> set[Card]:
    free = state.free
    return {card for card in deck(state.rules) if not targets(state, seat, card, free)}


def _shuffled(cards: list[Card], random: Random) -> Cards:
    random.shuffle(cards)
    return tuple(cards)


def _seen(view: SequenceView, shuffler: Shuffler) -> SequenceState:
    assert view.turn is not None
    return SequenceState(
        rules=view.rules,
        shuffler=shuffler,
        hands=tuple(view.hand if seat == view.seat else () for seat in range(len(view.teams))),
        events=view.events,
        turn=view.turn,
        chips=tuple(
            mask_of(space for space, team in view.chips.items() if team == colour)
            for colour in COLOURS[: view.rules.teams]
        ),
        draw=(),
        discards=view.discards,
        locked=mask_of(view.locked),
        sequences=view.sequences,
        last_move=view.last_move,
        exchanged=view.exchanged,
    )
