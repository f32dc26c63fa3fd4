"""Who may act, and with which moves. Seats come as masks."""

from cardnight.core.bits import Ints, lowest_bit
from cardnight.core.compiling import compiled
from cardnight.games.speed.kernel import layout as at
from cardnight.games.speed.kernel.layout import CATCH, FLIP, MOST_SEATS, NOBODY, PILE_BITS, SPEED
from cardnight.games.speed.kernel.runs import list_runs


@compiled
def who_can_play(table: Ints, wanted: int) -> int:
    seats = 0
    for seat in range(MOST_SEATS):  # a loop of fixed length is unrolled
        seats |= (table[at.USABLE + seat] & wanted != 0) << seat
    return seats


@compiled
def _able_or_out(table: Ints) -> int:
    """With nobody in it, it is time to flip."""
    seats = 0
    for seat in range(MOST_SEATS):
        if seat == table[at.PLAYERS]:
            break
        able = table[at.USABLE + seat] & table[at.OPEN] != 0
        seats |= (able | (table[at.LEFT + seat] == 0)) << seat
    return seats


@compiled
def to_act(table: Ints) -> int:
    everyone: int = (1 << table[at.PLAYERS]) - 1
    seats = _able_or_out(table)
    if not seats:
        return everyone
    if table[at.CATCHABLE] != NOBODY:
        seats |= everyone ^ (1 << table[at.CATCHABLE])
    return seats


@compiled
def list_moves(table: Ints, seat: int) -> int:
    """Writes the seat's distinct legal moves at `MOVES`, and returns how many there are."""
    end = at.MOVES
    if table[at.USABLE + seat] & table[at.OPEN]:
        for pile in range(table[at.PLAYERS]):
            cards = table[at.USABLE + seat] & table[at.FITS + table[at.TOPS + pile]]
            if cards and table[at.RUNS_ALLOWED]:
                end = list_runs(table, seat, pile, end)
            while cards:
                table[end] = (lowest_bit(cards) + 1) << PILE_BITS | pile
                end += 1
                cards &= cards - 1
    elif table[at.LEFT + seat] == 0:
        table[end] = SPEED
        end += 1
    elif not _able_or_out(table):
        table[end] = FLIP
        end += 1
    if table[at.CATCHABLE] != NOBODY and table[at.CATCHABLE] != seat:
        table[end] = CATCH
        end += 1
    return end - at.MOVES
