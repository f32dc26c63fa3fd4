"""What one seat knows of a game of Thirteen."""

from cardnight.core.cards import Card, Cards
from cardnight.core.contract import View
from cardnight.core.phrases import Phrase
from cardnight.games.thirteen.legality import legal_moves
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.names import name_of
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.scoring import Payment
from cardnight.games.thirteen.state import ThirteenState, Turns


class ThirteenView(View, frozen=True, kw_only=True):
    rules: Rules
    legal: tuple[Play, ...]
    turn: int | None  # none once the game is over
    pile: Cards  # the play to beat
    pile_name: Phrase | None
    cards_left: tuple[int, ...]
    plays: Turns  # on this pile, oldest first
    passed: tuple[int, ...]
    history: tuple[Turns, ...]  # every play and pass, pile by pile, this pile included
    places: tuple[int, ...]  # the seats that are out, best first
    dealer: int | None
    lowest_led: bool  # the first lead went to the holder of the lowest card
    must_include: Card | None  # told to its holder alone
    frozen: tuple[int, ...] = ()  # out of play, though they hold cards
    debt: Payment | None = None  # the unpaid chop on this pile
    payments: tuple[Payment, ...] = ()  # the chops settled so far


def view(state: ThirteenState, seat: int | None) -> ThirteenView:
    turn = None if state.result else state.turn
    acting = seat is not None and seat == turn
    return ThirteenView(
        game="thirteen",
        seat=seat,
        rules=state.rules,
        hand=() if seat is None else state.hands[seat],
        legal=legal_moves(state, state.turn) if acting else (),
        events=state.events,
        turn=turn,
        pile=state.pile.cards if state.pile else (),
        pile_name=name_of(state.pile) if state.pile else None,
        cards_left=tuple(map(len, state.hands)),
        plays=tuple([each for each in state.turns if each.cards]),
        passed=state.passed,
        history=(*state.cleared, state.turns) if state.turns else state.cleared,
        places=state.places,
        dealer=state.dealer,
        lowest_led=state.lowest_led,
        must_include=state.opening_card if acting else None,
        frozen=state.frozen,
        debt=state.debt,
        payments=state.payments,
    )
