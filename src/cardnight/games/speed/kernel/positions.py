"""Lays out a given position, and deals its hidden cards anew.

A position is a row of cards: each seat's hand and draw pile, the side piles, the rest of the
middle, and what is out of play. Its `plan` says where each lies, and what a view has shown.
"""

from cardnight.core.bits import Ints, below, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.speed import KIND
from cardnight.games.speed.kernel import layout as at
from cardnight.games.speed.kernel import piles
from cardnight.games.speed.kernel.choices import list_moves, who_can_play
from cardnight.games.speed.kernel.layout import CARD_KINDS, JOKER, JOKER_BIT, NOBODY
from cardnight.games.speed.state import HAND_SIZE

SEATS = max(KIND.player_counts)
# By seat or pile: the row's place where it starts, its size, or the card.
HAND_AT, IN_HAND, LEFT, SIDE_AT, SIDE_SIZE, TOP = range(0, 6 * SEATS, SEATS)
MIDDLE_END, MOST_FLIPS, ACCUSED, FOUL = range(6 * SEATS, 6 * SEATS + 4)
# From a view. The first RESTRICTED hidden places take only ALLOWED cards.
VIEWER, LEGAL_MOVES, CAN_PLAY, ORDINARY, RESTRICTED, ALLOWED = range(FOUL + 1, FOUL + 7)
# FACE_DOWN cards of the middle were reshuffled. WANTED fitted before the joker, and SHOWN others
# have been laid with it or since.
IN_PLAY, FACE_DOWN, WANTED, SHOWN, PLAN_SIZE = range(ALLOWED + 1, ALLOWED + 6)
UNKNOWN = -1  # for CAN_PLAY
DRAWN = -1  # among the cards to take back


@compiled
def lay_out(table: Ints, cards: Ints, plan: Ints) -> None:
    """The kernel's own side piles are left empty, since a setup's may be uneven."""
    for seat in range(table[at.PLAYERS]):
        _give(table, seat, cards, plan)
        table[at.TOPS + seat] = plan[TOP + seat]
    reach = 0
    table[at.IN_MIDDLE] = plan[MIDDLE_END] - plan[SIDE_AT]
    for place in range(table[at.IN_MIDDLE]):
        table[at.MIDDLE + place] = card = cards[plan[SIDE_AT] + place]
        reach |= table[at.FITS + card]
    table[at.WITHIN_REACH] = reach
    table[at.SIDE_SIZE] = table[at.FLIPS] = table[at.WINNERS] = 0
    table[at.CATCHABLE], table[at.FOUL] = plan[ACCUSED], plan[FOUL]
    piles.note_tops(table)


@compiled
def _give(table: Ints, seat: int, cards: Ints, plan: Ints) -> None:
    copies, hand = at.COPIES + seat * CARD_KINDS, table[at.HAND + seat]
    while hand:
        table[copies + lowest_bit(hand)] = 0
        hand &= hand - 1
    start, held, left, jokers = plan[HAND_AT + seat], plan[IN_HAND + seat], plan[LEFT + seat], 0
    for place in range(held):
        card = cards[start + place]
        table[copies + card] += 1
        hand |= 1 << card
        jokers += card == JOKER
    for place in range(left - held):
        table[at.DRAW + seat * at.DRAW_RING + place] = card = cards[start + held + place]
        jokers += card == JOKER
    table[at.HAND + seat], table[at.IN_HAND + seat], table[at.DRAW_TOP + seat] = hand, held, 0
    table[at.LEFT + seat], table[at.JOKERS_LEFT + seat] = left, jokers
    if jokers and left - jokers <= 1:  # `refill` would also top up a setup's short hand
        hand &= JOKER_BIT if left > jokers else 0
    table[at.USABLE + seat] = hand


@compiled
def flip_given(table: Ints, cards: Ints, plan: Ints, flips: int) -> bool:
    """Turn the position's own side piles. False if they are spent, or the game is blocked."""
    if flips >= plan[MOST_FLIPS] or not who_can_play(table, table[at.WITHIN_REACH]):
        return False
    for pile in range(table[at.PLAYERS]):
        if flips < plan[SIDE_SIZE + pile]:
            table[at.TOPS + pile] = cards[plan[SIDE_AT + pile] + flips]
    table[at.CATCHABLE] = NOBODY
    piles.note_tops(table)
    return True


@compiled
def shuffle_hidden(table: Ints, cards: Ints, plan: Ints, hidden: Ints) -> None:
    """`hidden` lists places in the row, of which the first IN_PLAY matter."""
    index = 0
    while index < plan[IN_PLAY]:
        one, other = hidden[index], hidden[index + below(table, len(hidden) - index)]
        if index >= plan[RESTRICTED] or plan[ALLOWED] >> cards[other] & 1:
            cards[one], cards[other] = cards[other], cards[one]
            index += 1
    for place in range(1, plan[FACE_DOWN]):
        one, other = plan[SIDE_AT] + place, plan[SIDE_AT] + below(table, place + 1)
        cards[one], cards[other] = cards[other], cards[one]


@compiled
def agrees(table: Ints, plan: Ints) -> bool:
    """Whether the table would give the view."""
    can_play = who_can_play(table, table[at.OPEN]) != 0
    if plan[CAN_PLAY] != UNKNOWN and plan[CAN_PLAY] != can_play:
        return False
    for seat in range(table[at.PLAYERS]):
        left, jokers = table[at.LEFT + seat], table[at.JOKERS_LEFT + seat]
        if seat == plan[VIEWER]:
            if jokers and list_moves(table, seat) != plan[LEGAL_MOVES]:
                return False
        elif plan[ORDINARY] and 0 < left == jokers:
            return False
    return True


@compiled
def was_foul(table: Ints, cards: Ints, plan: Ints, taken_back: Ints) -> bool:
    """Take back the accused's draws and plays, latest first, to find the hand before the joker."""
    seat, hand = plan[ACCUSED], at.SHUFFLED
    size = plan[IN_HAND + seat]
    for place in range(size):
        table[hand + place] = cards[plan[HAND_AT + seat] + place]
    for card in taken_back:
        if card == DRAWN:
            size = max(0, size - 1)
        elif size < HAND_SIZE:
            spot = below(table, size + 1)
            for place in range(size, spot, -1):
                table[hand + place] = table[hand + place - 1]
            table[hand + spot] = card
            size += 1
    held = 0
    for place in range(size):
        held |= 1 << table[hand + place]
    spare = table[at.LEFT + seat] - table[at.JOKERS_LEFT + seat] + plan[SHOWN] > 1
    return bool(spare and held & plan[WANTED] & ~JOKER_BIT != 0)
