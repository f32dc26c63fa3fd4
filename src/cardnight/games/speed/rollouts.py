"""Random games of Speed from a given position, on its kernel."""

from collections.abc import Iterable
from itertools import chain

import numpy as np

from cardnight.core.bits import Ints, seed_dice
from cardnight.core.cards import JOKER, Card
from cardnight.core.compiling import entry_point
from cardnight.core.errors import BadArgument
from cardnight.games.speed.kernel import positions as at
from cardnight.games.speed.kernel.layout import (
    CODES,
    DRAW_RING,
    FLIP,
    FOUL,
    NOBODY,
    WINNERS,
    new_table,
)
from cardnight.games.speed.kernel.playing import apply, random_move
from cardnight.games.speed.sampling import is_ordinary, wanted_on, will_draw_only_jokers
from cardnight.games.speed.state import SpeedState
from cardnight.games.speed.view import SpeedView


def play_on(
    state: SpeedState, view: SpeedView | None, seed: int, first: int, count: int
) -> tuple[int, list[int]]:
    if (held := sum(state.cards_left)) > DRAW_RING:  # no deal gives so many, but a setup can
        raise BadArgument("core.refusal.too_many_to_roll_out", limit=DRAW_RING, given=held)
    row, plan = _row_and_plan(state)
    hidden = _note_view(plan, state, view, len(row)) if view else []
    taken_back = _note_joker(plan, view) if view else []
    cards, places, undone, wins = (
        np.array(numbers, np.int64) for numbers in (row, hidden, taken_back, [0] * len(state.hands))
    )
    table = new_table(len(state.hands), state.rules)
    made = _play_on(
        table, (cards, plan, places, undone), view is not None, seed, first, count, wins
    )
    return made, wins.tolist()


def _mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << CODES[card] for card in cards)


def _row_and_plan(state: SpeedState) -> tuple[list[int], Ints]:
    row, plan = list[Card](), np.zeros(at.PLAN_SIZE, np.int64)
    for seat, (hand, draw) in enumerate(zip(state.hands, state.draw, strict=True)):
        plan[at.HAND_AT + seat], plan[at.IN_HAND + seat] = len(row), len(hand)
        plan[at.LEFT + seat] = len(hand + draw)
        row += hand + draw
    for pile, (side, top) in enumerate(zip(state.side, state.tops, strict=True)):
        plan[at.SIDE_AT + pile], plan[at.SIDE_SIZE + pile] = len(row), len(side)
        plan[at.TOP + pile] = CODES[top]
        row += side
    row += chain(state.buried, *state.centre)
    plan[at.MIDDLE_END], plan[at.MOST_FLIPS] = len(row), max(map(len, state.side))
    joker = state.catchable
    plan[at.ACCUSED], plan[at.FOUL] = (joker.seat, joker.foul) if joker else (NOBODY, False)
    return [CODES[card] for card in (*row, *state.out_of_play)], plan


def _note_view(plan: Ints, state: SpeedState, view: SpeedView, size: int) -> list[int]:
    """Returns the places in the row of the cards that `view` hides, hands first."""
    hands, others = list[int](), list[int]()
    for seat, hand in enumerate(state.hands):
        start = int(plan[at.HAND_AT + seat])
        if seat != view.seat:
            hands += range(start, start + len(hand))
        if seat != view.seat or not will_draw_only_jokers(view):
            others += range(start + len(hand), start + view.cards_left[seat])
    if state.reshuffles:
        plan[at.FACE_DOWN] = sum(view.side) + len(state.buried)
    else:
        others += range(plan[at.SIDE_AT], plan[at.SIDE_AT] + sum(view.side))
    plan[at.IN_PLAY] = len(hands + others)
    plan[at.VIEWER] = NOBODY if view.seat is None else view.seat
    plan[at.LEGAL_MOVES] = len(view.legal)
    plan[at.CAN_PLAY] = not view.stuck if all(state.hands) else at.UNKNOWN
    plan[at.ORDINARY] = is_ordinary(state, view)
    if view.stuck and plan[at.ORDINARY]:
        plan[at.RESTRICTED], plan[at.ALLOWED] = len(hands), ~_mask_of(wanted_on(view.tops, view))
    return [*hands, *others, *range(plan[at.MIDDLE_END], size)]


def _note_joker(plan: Ints, view: SpeedView) -> list[int]:
    """Returns the accused's draws and cards since the joker, latest first."""
    taken_back: list[int] = []
    if joker := view.catchable:
        plan[at.WANTED] = _mask_of(wanted_on(joker.tops, view))
        for play in reversed(joker.laid):
            taken_back += [at.DRAWN] * play.drawn + [CODES[card] for card in play.cards]
            plan[at.SHOWN] += len(play.cards) - play.cards.count(JOKER)
    return taken_back


@entry_point("i8(i8[::1], UniTuple(i8[::1], 4), b1, i8, i8, i8, i8[::1])")
def _play_on(
    table: Ints,
    position: tuple[Ints, Ints, Ints, Ints],
    deal_anew: bool,
    seed: int,
    first: int,
    count: int,
    wins: Ints,
) -> int:
    (cards, plan, hidden, taken_back), made = position, 0
    for number in range(first, first + count):
        seed_dice(table, seed, number)
        while True:
            at.shuffle_hidden(table, cards, plan, hidden)
            at.lay_out(table, cards, plan)
            if not deal_anew or at.agrees(table, plan):
                break
        if len(taken_back):
            table[FOUL] = at.was_foul(table, cards, plan, taken_back)
        flips = 0
        while not table[WINNERS]:
            seat, move = random_move(table)
            if move == FLIP and at.flip_given(table, cards, plan, flips):
                flips += 1
            else:
                apply(table, seat, move)
            made += 1
        for seat in range(len(wins)):
            wins[seat] += table[WINNERS] >> seat & 1
    return made
