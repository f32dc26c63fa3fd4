"""The board, as tables.

A card is its place in the deck. Its two spaces are numbered `card` and `card + 64`, so a set of
spaces is two words, and either word can be compared with a hand directly.
"""

from collections.abc import Iterable

import numpy as np

from cardnight.core.cards import DECK, Card
from cardnight.games.sequence import board, cards, fives

CARD_NUMBERS = {card: number for number, card in enumerate(DECK)}
SPACE_NUMBERS = {
    space: number + 64 * copy
    for card, number in CARD_NUMBERS.items()
    for copy, space in enumerate(board.spaces_in(board.SHOWING[card]))
}
CORNER = 62  # stands for all four; no card has this number
FIVE_COUNT = len(fives.FIVES)


def card_mask(given: Iterable[Card]) -> int:
    return sum({1 << CARD_NUMBERS[card] for card in given})


def words_of(spaces: Iterable[board.Space]) -> tuple[int, int]:
    mask = sum(1 << SPACE_NUMBERS[space] for space in spaces if space.card)
    return mask % 2**64, mask >> 64


TWO_EYED, ONE_EYED = card_mask(cards.TWO_EYED_JACKS), card_mask(cards.ONE_EYED_JACKS)
JACKS = TWO_EYED | ONE_EYED
PLAIN = card_mask(DECK) & ~JACKS

FIVE_WORDS = np.array([words_of(five.spaces) for five in fives.FIVES], np.int64)
FIVE_SPACES = np.array(
    [[SPACE_NUMBERS.get(space, CORNER) for space in five.spaces] for five in fives.FIVES], np.uint8
)
THROUGH = np.zeros((128, 4 * fives.LENGTH), np.uint8)  # the fives through each space
THROUGH_COUNT = np.zeros(128, np.uint8)
for _number in SPACE_NUMBERS.values():
    _fives = np.nonzero(np.equal(FIVE_SPACES, _number))[0]
    THROUGH[_number, : len(_fives)], THROUGH_COUNT[_number] = _fives, len(_fives)


def _lines() -> list[tuple[int, list[board.Space]]]:
    """Each row, column and diagonal with room for a five, and its direction."""
    at = {space.position: space for space in board.SPACES.values()}
    lines = []
    for direction, step in enumerate(fives.STEPS):
        for start in (position for position in at if position - step not in at):
            line = [at[start]]
            while line[-1].position + step in at:
                line.append(at[line[-1].position + step])
            if len(line) >= fives.LENGTH:
                lines.append((direction, line))
    return lines


# A team's hold on a line is a pattern of ten bits. A diagonal that is too short has no bits.
_LINES = _lines()
LINE_COUNT = len(_LINES)
LINE_OF = np.zeros((128, 4), np.uint8)  # by space and direction
LINE_BIT = np.zeros((128, 4), np.int16)
LINE_SPACES = np.full((LINE_COUNT, board.SIZE), CORNER, np.uint8)
EMPTY_LINES = np.zeros(LINE_COUNT, np.int64)  # the corners alone
for _line, (_direction, _spaces) in enumerate(_LINES):
    for _place, _space in enumerate(_spaces):
        if _space.card:
            _number = LINE_SPACES[_line, _place] = SPACE_NUMBERS[_space]
            LINE_OF[_number, _direction], LINE_BIT[_number, _direction] = _line, 1 << _place
        else:
            EMPTY_LINES[_line] |= 1 << _place

_RUNS = [(2**fives.LENGTH - 1) << start for start in range(board.SIZE - fives.LENGTH + 1)]


def _sequences(pattern: int) -> int:
    full = [run for run in _RUNS if run & pattern == run]
    return 0 if not full else 1 + ((full[0] & full[-1]).bit_count() <= 1)


def _gaps(pattern: int) -> int:
    return sum({gap for run in _RUNS if (gap := run & ~pattern).bit_count() == 1})


# By pattern: its separate fives, and the places where one more chip would finish a five.
SEQUENCES = np.array([_sequences(pattern) for pattern in range(2**board.SIZE)], np.int8)
GAPS = np.array([_gaps(pattern) for pattern in range(2**board.SIZE)], np.int16)
