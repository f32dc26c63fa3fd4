"""What a seat knows of the deal, as the arrays that the sampler reads."""

from math import perm
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardnight.core.bits import Ints
from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.games.thirteen.instant_wins import HAND_SIZE
from cardnight.games.thirteen.kernel.masks import ALL_CARDS, PACK_SIZE, mask_of, play_of
from cardnight.games.thirteen.kernel.table import REQUIRED, SEATS, TURN, new_table
from cardnight.games.thirteen.state import Turn
from cardnight.games.thirteen.view import ThirteenView

Floats: TypeAlias = NDArray[np.float64]


class Knowledge(NamedTuple):
    start: Ints  # the table as dealt, with only the cards that this seat can place
    hidden: Ints  # how many more each seat was dealt
    skipped: Ints  # the cards that each seat would have laid by now, if it played plainly
    history: Ints  # every move since
    # The ways in which the leader can hold the lowest card, a row for each: a hidden card that
    # it must hold, or 0, and the cards from which the rest of the deal comes.
    openings: Ints
    shares: Floats  # the running total of their chances


def knowledge_of(view: ThirteenView, seat: int) -> Knowledge:
    turns = [turn for pile in view.history for turn in pile]
    # Compiled code checks no index, and a view may have come from another program.
    if not _could_be_dealt(view, seat, turns):
        raise BadArgument("core.refusal.not_a_view", given=quoted(view))
    known, hidden = [0] * SEATS, np.zeros(SEATS, np.int64)
    known[seat] = mask_of(view.hand)
    for turn in turns:
        known[turn.seat] |= mask_of(turn.cards)
    hidden[: len(view.cards_left)] = view.cards_left
    hidden[seat] = 0

    leader, unseen = turns[0].seat if turns else seat, ALL_CARDS - sum(known)
    ways = {(0, unseen): 1}
    if view.lowest_led:
        shown = leader == seat or view.rules.open_with_lowest
        ways = _openings(known, leader, 0 if shown else int(hidden[leader]), int(hidden.sum()))
    if not ways:
        raise BadArgument("core.refusal.not_a_view", given=quoted(view))
    start = new_table(len(view.cards_left), view.rules)
    start[:SEATS], start[TURN] = known, leader
    if view.lowest_led and view.rules.open_with_lowest:
        start[REQUIRED] = known[leader] & -known[leader]
    total = sum(ways.values())
    return Knowledge(
        start,
        hidden,
        _skipped(view),
        np.array([play_of(turn.cards) for turn in turns], np.int64),
        np.array(list(ways), np.int64),
        np.cumsum([count / total for count in ways.values()]),
    )


def _skipped(view: ThirteenView) -> Ints:
    """The cards under a seat's leads, and those that would have beaten a single more cheaply."""
    skipped, unplayed = [0] * SEATS, ALL_CARDS
    for pile in view.history:
        top = 0
        for turn in pile:
            cards = mask_of(turn.cards)
            unplayed &= ~cards
            under = unplayed & (cards & -cards) - 1  # after a pass, all of them
            if not top:
                skipped[turn.seat] |= under
            elif top.bit_count() == 1:
                skipped[turn.seat] |= under & -2 * top
            top = cards or top
    return np.array(skipped, np.int64)


def _could_be_dealt(view: ThirteenView, seat: int, turns: list[Turn]) -> bool:
    seats = range(len(view.cards_left))
    played = [
        [card for turn in turns if turn.seat == each for card in turn.cards] for each in seats
    ]
    seen = [*view.hand, *(card for cards in played for card in cards)]
    return (
        2 <= len(seats) <= SEATS
        and all(each in seats for each in (seat, *(turn.seat for turn in turns)))
        and all(0 <= view.cards_left[each] <= HAND_SIZE - len(played[each]) for each in seats)
        and view.cards_left[seat] == len(view.hand)
        and len(seen) == len(set(seen))
    )


def _openings(known: list[int], leader: int, room: int, dealt: int) -> dict[tuple[int, int], int]:
    """Count the deals for each card that may have been the lowest.

    `dealt` cards are hidden, and `room` of them could be the leader's lowest.
    """
    ways = {}
    placed = sum(known)
    for height in range(PACK_SIZE):
        card = 1 << height
        higher = ALL_CARDS & ~placed & -2 * card
        if card & known[leader]:
            ways[0, higher] = perm(higher.bit_count(), dealt)
        if card & placed:
            break
        if room:
            ways[card, higher] = room * perm(higher.bit_count(), dealt - 1)
    return {opening: count for opening, count in ways.items() if count}
