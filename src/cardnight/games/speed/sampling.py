"""A whole position from one seat's view, with the hidden cards dealt at random."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from msgspec.structs import replace

from cardnight.core.cards import JOKER, Card, Cards
from cardnight.core.seats import with_item
from cardnight.core.shuffler import Shuffler
from cardnight.games.speed.deal import pack_for
from cardnight.games.speed.events import Blocked, Called, Played
from cardnight.games.speed.fitting import cards_on, fitting
from cardnight.games.speed.moves import Play
from cardnight.games.speed.plays import can_play_without_joker
from cardnight.games.speed.rules import is_stuck, legal_moves
from cardnight.games.speed.state import HAND_SIZE, JokerPlay, SpeedState
from cardnight.games.speed.view import Catchable, SpeedView

REDEALS = 2000


def is_over(view: SpeedView) -> bool:
    return any(isinstance(event, Blocked | Called) for event in view.events)


def sample(view: SpeedView, random: Random, shuffler: Shuffler) -> SpeedState | None:
    """An ordinary deal if one fits the view, and failing that any."""
    if not all(0 <= size <= HAND_SIZE for size in _hand_sizes(view)):
        return None
    seen = _seen(view, random, shuffler)
    for ordinary in (True, False):
        for _ in range(REDEALS):
            state = _dealt(seen, view, random, only_misfits=ordinary and view.stuck)
            if _agrees(state, view) and (not ordinary or is_ordinary(state, view)):
                return _with_joker(state, view.catchable, random) if view.catchable else state
    return None


def is_ordinary(state: SpeedState, view: SpeedView) -> bool:
    """Only a setup or a penalty leaves a seat with nothing but jokers, or stuck with a fit."""
    wanted = wanted_on(view.tops, view) if view.stuck else frozenset()
    return all(
        wanted.isdisjoint(hand) and set(hand + draw) != {JOKER}
        for seat, (hand, draw) in enumerate(zip(state.hands, state.draw, strict=True))
        if seat != view.seat
    )


def wanted_on(tops: Cards, view: SpeedView) -> frozenset[Card]:
    return frozenset[Card]().union(*[cards_on(view.rules)[top] for top in tops])


def will_draw_only_jokers(view: SpeedView) -> bool:
    """Nothing else forbids a play that fits to a seat with cards still to draw."""
    if view.seat is None or not (view.rules.jokers and view.draw[view.seat]):
        return False
    fits = sum(len(fitting(view.hand, top, view.rules)) for top in view.tops)
    return sum(isinstance(move, Play) for move in view.legal) < fits


def _hand_sizes(view: SpeedView) -> list[int]:
    return [left - draw for left, draw in zip(view.cards_left, view.draw, strict=True)]


def _seen(view: SpeedView, random: Random, shuffler: Shuffler) -> SpeedState:
    """With every unseen card out of play. Where the view counts by rank, suits are guessed."""
    seats, nothing = range(len(view.tops)), ((),) * len(view.tops)
    jokers = (JOKER,) * view.draw[view.seat or 0] if will_draw_only_jokers(view) else ()
    named = _named_in_centre(view)
    rest = list(
        (Counter(pack_for(len(seats), view.rules)) - named - Counter(view.hand + jokers)).elements()
    )
    random.shuffle(rest)
    unnamed = Counter(view.face_up) - Counter(card.rank for card in named.elements())
    covered = (*(named - Counter(view.tops)).elements(), *_take(rest, unnamed))
    face_down = _take(rest, Counter(view.reshuffled))
    return SpeedState(
        rules=view.rules,
        shuffler=shuffler,
        hands=tuple(view.hand if seat == view.seat else () for seat in seats),
        events=view.events,
        draw=tuple(jokers if seat == view.seat else () for seat in seats),
        # Which pile a covered card lies in makes no difference.
        centre=((view.tops[0], *covered), *((top,) for top in view.tops[1:])),
        side=nothing,
        out_of_play=tuple(rest),
        buried=face_down,
        reshuffles=int(bool(face_down)),
        catchable=_joker_play(view.catchable, foul=False) if view.catchable else None,
    )


def _named_in_centre(view: SpeedView) -> Counter[Card]:
    named = Counter(view.tops)
    for event in view.events:
        if isinstance(event, Played):
            named |= Counter(event.cards)
    if joker := view.catchable:
        named |= Counter(chain(joker.tops, *(play.cards for play in joker.laid)))
    return named


def _take(cards: list[Card], ranks: Counter[str]) -> Cards:
    """Remove from `cards` the first that make up `ranks`."""
    taken, kept = list[Card](), list[Card]()
    for card in cards:
        (taken if ranks.get(card.rank, 0) > 0 else kept).append(card)
        ranks[card.rank] -= 1
    cards[:] = kept
    return tuple(taken)


def _dealt(seen: SpeedState, view: SpeedView, random: Random, only_misfits: bool) -> SpeedState:
    unseen = random.sample(seen.out_of_play, len(seen.out_of_play))
    sizes = _hand_sizes(view)
    if only_misfits:  # hands that cannot play are too rare to wait for
        wanted = wanted_on(view.tops, view)
        unseen.sort(key=lambda card: card in wanted)
        held = sum(sizes) - len(view.hand)
        unseen[held:] = random.sample(unseen[held:], len(unseen[held:]))
    cards = iter(unseen)
    middle = iter(random.sample(seen.buried, len(seen.buried)))
    return replace(
        seen,
        hands=_filled(seen.hands, sizes, cards),
        draw=_filled(seen.draw, list(view.draw), cards),
        side=_filled(seen.side, list(view.side), middle if seen.reshuffles else cards),
        buried=tuple(middle),
        out_of_play=tuple(cards),
    )


def _filled(piles: tuple[Cards, ...], sizes: list[int], cards: Iterator[Card]) -> tuple[Cards, ...]:
    return tuple(
        pile or tuple(islice(cards, size)) for pile, size in zip(piles, sizes, strict=True)
    )


def _agrees(state: SpeedState, view: SpeedView) -> bool:
    if view.seat is not None and legal_moves(state, view.seat) != view.legal:
        return False
    return is_stuck(state) == view.stuck


def _with_joker(state: SpeedState, joker: Catchable, random: Random) -> SpeedState:
    """Take back the plays since the joker, to see whether these cards made it a foul."""
    hand, draw = list(state.hands[joker.seat]), list(state.draw[joker.seat])
    for play in reversed(joker.laid):
        kept = len(hand) - play.drawn
        hand, draw = hand[:kept], hand[kept:] + draw
        for card in play.cards:
            hand.insert(random.randint(0, len(hand)), card)
    then = replace(
        state,
        hands=with_item(state.hands, joker.seat, tuple(hand)),
        draw=with_item(state.draw, joker.seat, tuple(draw)),
        centre=tuple((top,) for top in joker.tops),
    )
    return replace(state, catchable=_joker_play(joker, can_play_without_joker(then, joker.seat)))


def _joker_play(joker: Catchable, foul: bool) -> JokerPlay:
    return JokerPlay(joker.seat, joker.pile, joker.tops, joker.laid, foul)
