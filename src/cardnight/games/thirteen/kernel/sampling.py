"""Guesses at the hidden hands."""

from cardnight.core.bits import Dice, Ints, below, bit_count, nth_bit, random_word
from cardnight.core.compiling import compiled
from cardnight.games.thirteen.kernel.dealing import draw, instant_claim, spread
from cardnight.games.thirteen.kernel.knowledge import Floats, Knowledge
from cardnight.games.thirteen.kernel.likelihood import likelihood
from cardnight.games.thirteen.kernel.table import (
    INSTANT,
    PLAYERS,
    REQUIRED,
    SEATS,
    TURN,
    begin,
    copy_position,
    make_move,
)
from cardnight.games.thirteen.kernel.units import Weights

REDEALS = 200  # a setup can leave hardly any deal without an instant win
UNDEALT = SEATS  # holds cards, like a seat


@compiled
def guess(
    known: Knowledge,
    table: Ints,
    trial: Ints,
    moves: Ints,
    fits: Floats,
    dice: Dice,
    weights: Weights,
    plain: int,
    steps: int,
) -> None:
    """Set `table` to a position that the seat cannot tell from the real one.

    In each step two hands trade cards, and trades that explain their moves are favoured (a
    Metropolis chain). `fits` is room for each seat's likelihood.
    """
    pool, holders = deal_hidden(known, table, moves, dice, plain), 0
    for seat in range(SEATS):
        if known.hidden[seat] and steps:
            holders |= 1 << seat
            fits[seat] = _fit(known, table, trial, seat, table[seat], plain, 0.0, moves, weights)
    for _ in range(steps if holders else 0):
        undealt = pool & ~(table[0] | table[1] | table[2] | table[3])
        one = _any_of(holders, dice)
        others = holders ^ 1 << one | (undealt != 0) << UNDEALT
        if not others:
            break
        other = _any_of(others, dice)
        both = table[one] | (undealt if other == UNDEALT else table[other])
        loose = both & pool & ~(_skipped(known, one, plain) | _skipped(known, other, plain))
        loose &= random_word(dice) | random_word(dice)  # three in four
        held = table[one] & loose
        traded = held ^ draw(moves, spread(loose, moves), bit_count(held), dice)
        if not traded:
            continue
        needed = _fraction(dice) * fits[one] * (1.0 if other == UNDEALT else fits[other])
        first = _fit(known, table, trial, one, table[one] ^ traded, plain, needed, moves, weights)
        if first <= needed:
            continue
        if other != UNDEALT:
            hand, needed = table[other] ^ traded, needed / first
            second = _fit(known, table, trial, other, hand, plain, needed, moves, weights)
            if second <= needed:
                continue
            table[other], fits[other] = hand, second
        table[one], fits[one] = table[one] ^ traded, first
    for play in known.history:
        make_move(table, play)


@compiled
def _fit(
    known: Knowledge,
    table: Ints,
    trial: Ints,
    seat: int,
    hand: int,
    plain: int,
    needed: float,
    moves: Ints,
    weights: Weights,
) -> float:
    """The likelihood of a seat's moves, had it been dealt `hand`."""
    if instant_claim(hand, table[INSTANT]):
        return 0.0
    copy_position(table, trial)
    trial[seat] = hand
    return likelihood(known.history, trial, seat, plain, needed, moves, weights)


@compiled
def deal_hidden(known: Knowledge, table: Ints, pack: Ints, dice: Dice, plain: int) -> int:
    """Any deal that fits the cards seen. Gives the cards that could as well lie elsewhere."""
    leader, pool = known.start[TURN], 0
    for attempt in range(REDEALS):
        row = pick(known.shares, dice)
        pool = known.openings[row, 1]
        left, claims = spread(pool, pack), 0
        for seat in range(table[PLAYERS]):
            lowest = known.openings[row, 0] if seat == leader else 0
            count = known.hidden[seat] - (lowest != 0)
            table[seat] = known.start[seat] | lowest | draw(pack, left, count, dice)
            left -= count
        if plain and attempt < REDEALS // 2:  # the swaps themselves may force an instant win
            _swap_skipped(known, table, pool, plain, dice)
        for seat in range(table[PLAYERS]):
            claims |= instant_claim(table[seat], table[INSTANT])
        if not claims:
            break
    begin(table, leader, known.start[REQUIRED])
    return pool


@compiled
def _swap_skipped(known: Knowledge, table: Ints, pool: int, plain: int, dice: Dice) -> None:
    """Rid each plain seat of the cards that it would have laid, where another can hold them."""
    for seat in range(table[PLAYERS]):
        wrong = table[seat] & pool & _skipped(known, seat, plain)
        while wrong:
            card, offers = wrong & -wrong, pool & ~known.skipped[seat]
            wrong ^= card
            for other in range(table[PLAYERS]):
                if _skipped(known, other, plain) & card:
                    offers &= ~table[other]
            if offers:
                both = card | 1 << _any_of(offers, dice)
                for other in range(table[PLAYERS]):
                    table[other] ^= both if table[other] & both else 0


@compiled
def _skipped(known: Knowledge, seat: int, plain: int) -> int:
    return int(known.skipped[seat]) if plain >> seat & 1 else 0


@compiled
def _any_of(mask: int, dice: Dice) -> int:
    return nth_bit(mask, below(dice, bit_count(mask)))


@compiled
def pick(shares: Floats, dice: Dice) -> int:
    """An index, drawn by the running total of their chances."""
    index, point = 0, _fraction(dice)
    while index < len(shares) - 1 and point >= shares[index]:
        index += 1
    return index


@compiled
def _fraction(dice: Dice) -> float:
    return (random_word(dice) & 2**53 - 1) / 2**53
