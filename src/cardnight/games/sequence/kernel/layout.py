"""A game is one array of integers, and a move is one integer. This says what lies where."""

from itertools import accumulate

from cardnight.core.bits import Ints
from cardnight.core.cards import DECK
from cardnight.core.compiling import compiled
from cardnight.games.sequence.kernel.geometry import LINE_COUNT
from cardnight.games.sequence.options import HAND_SIZES

MOST_SEATS, MOST_TEAMS = max(HAND_SIZES), 3

PLAYERS, TEAMS, NEEDED, TURN, TEAM, EXCHANGED, IDLE_TURNS, OUTCOME, DRAW_SIZE = range(9)
FREE, LOCKED, DISCARDS, CHIPS, CLOSE, HANDS, UNDEALT, LINES, DRAW, GAME_SIZE = accumulate(
    (
        DRAW_SIZE + 1,
        2,  # FREE: a set of spaces
        2,  # LOCKED
        2,  # DISCARDS: the cards of which there is a copy, then those of which there are two
        2 * MOST_TEAMS,  # CHIPS
        2 * MOST_TEAMS,  # CLOSE: where a chip would finish a five, or once would have
        2 * MOST_SEATS,  # HANDS, kept as the discards are
        MOST_SEATS,  # UNDEALT: how many cards each seat has yet to be dealt
        LINE_COUNT * MOST_TEAMS,  # LINES: patterns
        2 * len(DECK),  # DRAW: the top card is last
    )
)
PLAYING, DRAWN = -1, MOST_TEAMS  # any other OUTCOME is the team that won

NOWHERE = 63  # the space of an exchange, and both the card and the space of a pass
PASS = NOWHERE | NOWHERE << 8
CHOICE = 1 << 16  # a move with a choice of five adds this, times one more than the five's number
MOST_MOVES = 2048  # a space takes three different cards at most, each with five fives at most


@compiled
def card_of(move: int) -> int:
    return move & 63


@compiled
def space_of(move: int) -> int:
    return move >> 8 & 127


@compiled
def is_exchange(move: int) -> bool:
    return space_of(move) == NOWHERE and move != PASS


@compiled
def has(game: Ints, spaces: int, space: int) -> int:
    """1 if the set that lies at `spaces` has `space`, else 0."""
    found: int = game[spaces + (space >> 6)] >> (space & 63) & 1
    return found


@compiled
def copy_game(game: Ints, into: Ints) -> None:
    for index in range(GAME_SIZE):
        into[index] = game[index]
