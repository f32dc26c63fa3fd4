"""Lines of five spaces, and when they count as sequences.

`held` is always the spaces that count for one team: its chips and the corners.
"""

from itertools import combinations

from msgspec import Struct

from cardnight.games.sequence.board import ROW_BITS, SPACES, Mask, Space, Spaces, mask_of

LENGTH = 5
STEPS = (1, ROW_BITS - 1, ROW_BITS, ROW_BITS + 1)  # across, down left, down, down right


class Five(Struct, frozen=True):
    spaces: Spaces  # in reading order
    mask: Mask

    @property
    def ends(self) -> tuple[Space, Space]:
        return self.spaces[0], self.spaces[-1]


Fives = tuple[Five, ...]


def _every_five() -> Fives:
    at = {space.position: space for space in SPACES.values()}
    lines = (range(start, start + LENGTH * step, step) for start in at for step in STEPS)
    on_board = (tuple(at[p] for p in line) for line in lines if all(p in at for p in line))
    return tuple(Five(spaces, mask_of(spaces)) for spaces in on_board)


FIVES = _every_five()  # in the reading order of their first spaces
THROUGH = {space: tuple(f for f in FIVES if f.mask & space.bit) for space in SPACES.values()}


def _line_through(space: Space, step: int) -> Mask:
    """The spaces of the fives that pass through `space` in one direction."""
    fives = (f for f in THROUGH[space] if f.spaces[1].position - f.spaces[0].position == step)
    return mask_of(other for five in fives for other in five.spaces)


_LINES_THROUGH = {space: [_line_through(space, step) for step in STEPS] for space in THROUGH}


def finished(held: Mask, among: Fives = FIVES) -> Fives:
    return tuple([five for five in among if five.mask & held == five.mask])


def finished_through(held: Mask, space: Space) -> Fives:
    for line in _LINES_THROUGH[space]:
        if (held & line).bit_count() >= LENGTH:  # seldom, and quicker to see than a five
            return finished(held, THROUGH[space])
    return ()


def are_separate(one: Five, other: Five) -> bool:
    """Two sequences may share one space, no more."""
    return (one.mask & other.mask).bit_count() <= 1


def winning_fives(held: Mask, needed: int, locked: Mask = 0) -> Fives:
    """The `needed` sequences with which a team has won, or none.

    Any two separate fives will do, so nine in a row wins whichever five were locked. Where
    several pairs would, the answer is the one that keeps most of the `locked` five together.
    """
    fives = finished(held)
    if needed == 1:
        return fives[:1]
    return max(
        (pair for pair in combinations(fives, 2) if are_separate(*pair)),
        key=lambda pair: (
            ((pair[0].mask | pair[1].mask) & locked).bit_count(),
            max((five.mask & locked).bit_count() for five in pair),
        ),
        default=(),
    )


def gaps_in_long_lines(held: Mask) -> Mask:
    """The spaces with three held in a row on one side, and one held on the other."""
    spaces = 0
    for step in STEPS:
        before, after = held << step, held >> step
        if middles := before & held & after:
            spaces |= before & after & (middles << 2 * step | middles >> 2 * step)
    return spaces
