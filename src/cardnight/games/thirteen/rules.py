"""What a move does, and whose turn comes next."""

from itertools import chain

from msgspec.structs import replace

from cardnight.core.seats import clockwise_after, with_item
from cardnight.games.thirteen.events import Cleared, Froze, Passed, Played, WentOut
from cardnight.games.thirteen.legality import judged
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.names import name_of
from cardnight.games.thirteen.scoring import for_a_chop, for_cards, for_places, result_of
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
    hand = list(state.hands[seat])
    for card in play.cards:
        hand.remove(card)
    still_out = state.passed if state.rules.pass_locks_out else ()
    chopped = play.is_bomb and state.pile is not None
    if chopped and state.rules.scores_southern:
        state = _chop(state, seat)
    worth = state.debt.amount if state.debt else 0
    return replace(
        state,
        hands=with_item(state.hands, seat, tuple(hand)),
        turns=(*state.turns, Turn(seat, play.cards)),
        pile=play,
        last_player=seat,
        passed=tuple([other for other in still_out if other != seat]),
        twos_played=state.twos_played or play.is_twos,
        events=(Played(seat, play.cards, name_of(play), play.is_bomb, chopped, worth),),
    )


def _chop(state: ThirteenState, seat: int) -> ThirteenState:
    """Chopping the play that a seat went out on earns nothing, and cancels nothing."""
    chopped, pile = state.last_player, state.pile
    if chopped is None or pile is None or not state.hands[chopped]:
        return _settle(state)
    return replace(state, debt=for_a_chop(chopped, seat, pile, state.debt, state.rules))


def _settle(state: ThirteenState) -> ThirteenState:
    if state.debt is None:
        return state
    return replace(state, debt=None, payments=(*state.payments, state.debt))


def _go_out(state: ThirteenState, seat: int) -> ThirteenState:
    places = (*state.places, seat)
    state = replace(state, places=places, events=(*state.events, WentOut(seat, len(places))))
    if len(places) == 1 and state.rules.scores_southern:
        state = _freeze(state, winner=seat)
    playing = [other for other in range(len(state.hands)) if state.is_playing(other)]
    if not state.rules.play_out:
        return _end(state)
    if len(playing) > 1:
        return state
    return _end(replace(state, places=(*places, *playing, *state.frozen)))


def _freeze(state: ThirteenState, winner: int) -> ThirteenState:
    laid = {turn.seat for turn in chain(*state.cleared, state.turns) if turn.cards}
    frozen = tuple(seat for seat in clockwise_after(winner, len(state.hands)) if seat not in laid)
    return replace(state, frozen=frozen, events=(*state.events, *map(Froze, frozen)))


def _end(state: ThirteenState) -> ThirteenState:
    state = _settle(state)
    places, hands, rules = state.places, state.hands, state.rules
    if rules.play_out:
        reason, owed = "played_out", for_places(places, hands, state.frozen, rules)
    else:
        reason, owed = "went_out", for_cards(places[0], hands, state.frozen, rules)
    return replace(state, result=result_of(reason, places, len(hands), (*state.payments, *owed)))


def _next_turn(state: ThirteenState) -> ThirteenState:
    """Once 2s are down, seats that passed are asked too, whether or not they hold a bomb."""
    ask_all = state.twos_played and state.rules.bomb_after_pass
    for seat in clockwise_after(state.turn, len(state.hands)):
        if seat == state.last_player:
            break
        if state.is_playing(seat) and (ask_all or seat not in state.passed):
            return replace(state, turn=seat)
    return _clear_pile(state, winner=seat)


def _clear_pile(state: ThirteenState, winner: int) -> ThirteenState:
    in_line = (winner, *clockwise_after(winner, len(state.hands)))
    leader = next(seat for seat in in_line if state.is_playing(seat))
    return replace(
        _settle(state),
        turn=leader,
        cleared=(*state.cleared, state.turns),
        turns=(),
        pile=None,
        last_player=None,
        passed=(),
        twos_played=False,
        events=(*state.events, Cleared(leader)),
    )
