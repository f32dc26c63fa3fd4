"""The rules of Speed: who may do what, and what comes of it."""

from itertools import chain

from msgspec.structs import replace

from cardnight.core.cards import JOKER, Cards, without
from cardnight.core.contract import Result
from cardnight.core.errors import IllegalMove
from cardnight.core.seats import with_item
from cardnight.games.speed.events import Blocked, Called, Caught, Flipped, Played, Reshuffled
from cardnight.games.speed.moves import CATCH, FLIP, SPEED, Play, SpeedMove
from cardnight.games.speed.plays import as_laid, can_play_without_joker, plays_on, who_can_play
from cardnight.games.speed.state import HAND_SIZE, JokerPlay, Laid, SpeedState

PENALTY = 2


def to_act(state: SpeedState) -> tuple[int, ...]:
    seats, able = range(len(state.hands)), who_can_play(state, state.tops)
    if all(state.hands):
        if not able:
            return tuple(seats)  # anyone may flip
        if state.catchable is None:
            return tuple(able)
    return tuple(
        [seat for seat in seats if seat in able or is_out(state, seat) or may_catch(state, seat)]
    )


def legal_moves(state: SpeedState, seat: int) -> tuple[SpeedMove, ...]:
    moves: list[SpeedMove] = []
    for pile, laid in enumerate(state.centre):
        for cards in plays_on(state, seat, laid[0]):
            moves.append(Play(cards, pile))
    if is_out(state, seat):
        moves.append(SPEED)
    if not moves and is_stuck(state):
        moves.append(FLIP)
    if may_catch(state, seat):
        moves.append(CATCH)
    return tuple(moves)


def apply(state: SpeedState, seat: int, move: SpeedMove) -> SpeedState:
    if isinstance(move, Play):
        return _play(state, seat, move)
    if move == FLIP:
        return _flip(state, seat)
    return _catch(state, seat) if move == CATCH else _call_speed(state, seat)


def is_out(state: SpeedState, seat: int) -> bool:
    """A hand refills at once, so an empty one means an empty draw pile too."""
    return not state.hands[seat]


def is_stuck(state: SpeedState) -> bool:
    """Whether it is time to flip: everybody holds a card, and nobody can play."""
    return all(state.hands) and not who_can_play(state, state.tops)


def may_catch(state: SpeedState, seat: int) -> bool:
    return state.catchable is not None and state.catchable.seat != seat


def _play(state: SpeedState, seat: int, play: Play) -> SpeedState:
    cards = as_laid(state, seat, play)
    hand = state.hands[seat]
    for card in cards:
        hand = without(hand, card)
    hand, draw = _refilled(hand, state.draw[seat])
    catchable, drawn = state.catchable, len(state.draw[seat]) - len(draw)
    if JOKER in cards:
        foul = can_play_without_joker(state, seat)
        catchable = JokerPlay(seat, play.pile, state.tops, (Laid(cards, drawn),), foul)
    elif catchable and catchable.seat == seat:
        catchable = replace(catchable, laid=(*catchable.laid, Laid(cards, drawn)))
    return replace(
        state,
        hands=with_item(state.hands, seat, hand),
        draw=with_item(state.draw, seat, draw),
        centre=with_item(state.centre, play.pile, cards[::-1] + state.centre[play.pile]),
        catchable=catchable,
        events=(Played(seat, cards, play.pile),),
    )


def _refilled(hand: Cards, draw: Cards) -> tuple[Cards, Cards]:
    missing = HAND_SIZE - len(hand)
    return hand + draw[:missing], draw[missing:]


def _flip(state: SpeedState, seat: int) -> SpeedState:
    if not is_stuck(state):
        if not all(state.hands):
            raise IllegalMove("speed.refusal.someone_is_out")
        if seat in who_can_play(state, state.tops):
            raise IllegalMove("speed.refusal.you_can_play")
        raise IllegalMove("speed.refusal.someone_can_play")
    state = replace(state, catchable=None, events=())
    if not who_can_play(state, tuple(chain(*state.side, *state.centre, state.buried))):
        return _end_blocked(state, seat)
    if not any(state.side):
        state = _reshuffle(state)
    centre = tuple([side[:1] + pile for side, pile in zip(state.side, state.centre, strict=True)])
    turned = tuple([pile for pile, side in enumerate(state.side) if side])
    return replace(
        state,
        centre=centre,
        side=tuple([side[1:] for side in state.side]),
        events=(*state.events, Flipped(seat, turned, tuple([pile[0] for pile in centre]))),
    )


def _reshuffle(state: SpeedState) -> SpeedState:
    """Deal the centre into equal side piles. What is left over stays, under the next flip."""
    number, piles = state.reshuffles + 1, len(state.centre)
    cards = state.shuffler.shuffled(chain(*state.centre, state.buried), f"reshuffle {number}")
    each = len(cards) // piles
    return replace(
        state,
        centre=((),) * piles,
        side=tuple(cards[pile * each : (pile + 1) * each] for pile in range(piles)),
        buried=cards[piles * each :],
        reshuffles=number,
        events=(Reshuffled(each),),
    )


def _end_blocked(state: SpeedState, seat: int) -> SpeedState:
    fewest = min(state.cards_left)
    winners = tuple(each for each, left in enumerate(state.cards_left) if left == fewest)
    return replace(state, result=Result(winners, "blocked"), events=(Blocked(seat),))


def _catch(state: SpeedState, seat: int) -> SpeedState:
    joker = state.catchable
    if joker is None:
        raise IllegalMove("speed.refusal.nothing_to_catch")
    if not may_catch(state, seat):
        raise IllegalMove("speed.refusal.own_joker")
    taker, giver = (joker.seat, seat) if joker.foul else (seat, joker.seat)
    penalty, kept = state.draw[giver][:PENALTY], state.draw[giver][PENALTY:]
    hand, draw = _refilled(state.hands[taker], state.draw[taker] + penalty)
    return replace(
        state,
        hands=with_item(state.hands, taker, hand),
        draw=with_item(with_item(state.draw, giver, kept), taker, draw),
        catchable=None,
        events=(Caught(seat, joker.seat, joker.foul, len(penalty)),),
    )


def _call_speed(state: SpeedState, seat: int) -> SpeedState:
    if not is_out(state, seat):
        raise IllegalMove("speed.refusal.cards_left", count=state.cards_left[seat])
    return replace(state, result=Result((seat,), "speed"), catchable=None, events=(Called(seat),))
