"""What a move does, and whose turn comes next."""

from msgspec.structs import replace

from cardnight.core.seats import clockwise_after, with_item
from cardnight.games.thirteen.events import Cleared, Passed, Played, WentOut
from cardnight.games.thirteen.legality import judged
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.names import name_of
from cardnight.games.thirteen.scoring import paid_by_cards, paid_by_places
from cardnight.games.thirteen.shapes import Combination
from cardnight.games.thirteen.state import ThirteenState, Turn


def to_act(state: ThirteenState) -> tuple[int, ...]:
    return (state.turn,)


def apply(state: ThirteenState, seat: int, move: Play) -> ThirteenState:
    play = judged(state, seat, move)
    state = _lay(state, seat, play) if play else _pass(state, seat)
    if not state.hands[seat]:
        state = _go_out(state, seat)
    return state if state.result else _next_turn(state)


def _pass(state: ThirteenState, seat: int) -> ThirteenState:
    return replace(
        state,
        turns=(*state.turns, Turn(seat, ())),
        passed=tuple(sorted({*state.passed, seat})),
        events=(Passed(seat),),
    )


def _lay(state: ThirteenState, seat: int, play: Combination) -> ThirteenState:
    hand = tuple([card for card in state.hands[seat] if card not in play.cards])
    still_out = state.passed if state.rules.pass_locks_out else ()
    chopped = play.is_bomb and state.pile is not None
    return replace(
        state,
        hands=with_item(state.hands, seat, hand),
        turns=(*state.turns, Turn(seat, play.cards)),
        pile=play,
        last_player=seat,
        passed=tuple([other for other in still_out if other != seat]),
        twos_played=state.twos_played or play.is_twos,
        events=(Played(seat, play.cards, name_of(play), play.is_bomb, chopped),),
    )


def _go_out(state: ThirteenState, seat: int) -> ThirteenState:
    places = (*state.places, seat)
    state = replace(state, places=places, events=(*state.events, WentOut(seat, len(places))))
    if not state.rules.play_out:
        return replace(state, result=paid_by_cards(seat, "went_out", state.hands))
    holding = [other for other, hand in enumerate(state.hands) if hand]
    if len(holding) > 1:
        return state
    places = (*places, *holding)
    return replace(state, places=places, result=paid_by_places(places))


def _next_turn(state: ThirteenState) -> ThirteenState:
    """Once 2s are down, seats that passed are asked too, whether or not they hold a bomb."""
    for seat in clockwise_after(state.turn, len(state.hands)):
        if seat == state.last_player:
            break
        if state.hands[seat] and (state.twos_played or seat not in state.passed):
            return replace(state, turn=seat)
    return _clear_pile(state, winner=seat)


def _clear_pile(state: ThirteenState, winner: int) -> ThirteenState:
    in_line = (winner, *clockwise_after(winner, len(state.hands)))
    leader = next(seat for seat in in_line if state.hands[seat])
    return replace(
        state,
        turn=leader,
        cleared=(*state.cleared, state.turns),
        turns=(),
        pile=None,
        last_player=None,
        passed=(),
        twos_played=False,
        events=(*state.events, Cleared(leader)),
    )
