"""Speed as numbers. A play names a pile, and the slots of the sorted hand in the order laid."""

from itertools import permutations

from cardnight.core.cards import JOKER, RANKS, Card, faces, in_deck_order
from cardnight.core.contract import Feature
from cardnight.core.encoding import counts, starting_at, win_or_lose
from cardnight.core.phrases import Detail, phrase
from cardnight.games.speed.deal import pack_for
from cardnight.games.speed.moves import CATCH, FLIP, SPEED, Play, SpeedMove
from cardnight.games.speed.state import HAND_SIZE
from cardnight.games.speed.view import SpeedView

_CALLS: dict[SpeedMove, int] = {FLIP: 1, CATCH: 2, SPEED: 3}
FIRST_PLAY = 1 + len(_CALLS)

_RANKS = (*RANKS, JOKER.rank)
# A joker can stand anywhere in a run, so every order of slots is needed. Single cards come first.
_ORDERS = {
    slots: number
    for number, slots in enumerate(
        slots for length in range(HAND_SIZE) for slots in permutations(range(HAND_SIZE), length + 1)
    )
}

rewards = win_or_lose


def action_count(view: SpeedView) -> int:
    return FIRST_PLAY + len(view.tops) * _plays_a_pile(view)


def action_of(view: SpeedView, move: SpeedMove) -> int:
    if not isinstance(move, Play):
        return _CALLS[move]
    hand: list[Card | None] = [*in_deck_order(view.hand)]
    slots = []
    for card in move.cards:
        slots.append(hand.index(card))
        hand[slots[-1]] = None  # its twin from another deck has the next slot
    return FIRST_PLAY + move.pile * _plays_a_pile(view) + _ORDERS[tuple(slots)]


def _plays_a_pile(view: SpeedView) -> int:
    return len(_ORDERS) if view.rules.sequences else HAND_SIZE


def features(view: SpeedView) -> dict[str, Feature]:
    piles = range(len(view.tops))
    seats = starting_at(view.seat, piles)
    pack = pack_for(len(seats), view.rules)
    of_a_rank = sum(card.rank == RANKS[0] for card in pack)
    held = [card.rank for card in in_deck_order(view.hand)]
    slots = held + [""] * (HAND_SIZE - len(held))
    jokers = [view.catchable] if view.catchable else []
    return {
        "hand": Feature([slot == rank for slot in slots for rank in _RANKS]),
        "tops": Feature([top.rank == rank for top in view.tops for rank in _RANKS]),
        "cards_left": Feature(starting_at(view.seat, view.cards_left), len(pack)),
        "draw": Feature(starting_at(view.seat, view.draw), len(pack)),
        "side": Feature(view.side, len(pack)),
        "face_up": Feature([view.face_up.get(rank, 0) for rank in _RANKS], of_a_rank),
        "reshuffled": Feature([view.reshuffled.get(rank, 0) for rank in _RANKS], of_a_rank),
        "joker_seat": Feature(counts((joker.seat for joker in jokers), seats)),
        "joker_pile": Feature(counts((joker.pile for joker in jokers), piles)),
        "stuck": Feature([view.stuck]),
    }


def picture(view: SpeedView) -> list[Detail]:
    return [
        phrase("envs.picture.tops", cards=faces(view.tops)),
        phrase("envs.picture.side", counts=" ".join(map(str, view.side))),
        phrase("envs.picture.cards_left", counts=" ".join(map(str, view.cards_left))),
    ]
