"""Sequence as numbers. The actions are a pass, the exchanges, then planes of 100 spaces."""

from cardnight.core.cards import CARDS, DECK
from cardnight.core.contract import Feature
from cardnight.core.encoding import counts, starting_at, win_or_lose
from cardnight.core.phrases import Detail, phrase
from cardnight.games.sequence.board import COLUMNS, SIZE, SPACES, Space
from cardnight.games.sequence.fives import LENGTH
from cardnight.games.sequence.moves import Exchange, Play, SequenceMove
from cardnight.games.sequence.options import HAND_SIZES
from cardnight.games.sequence.view import SequenceView

COPIES = 2  # of each card
MOST_SEQUENCES = 2
FIRST_PLAY = 1 + len(DECK)

# The ways to play on a space. Way 0 is the card that it shows, and the first three put a chip.
_JACK_WAYS = {CARDS[jack]: way for way, jack in enumerate(("JC", "JD", "JS", "JH"), start=1)}
_WAYS, _PLACING_WAYS = 5, 3
_NUMBERS = {space: number for number, space in enumerate(SPACES.values())}

rewards = win_or_lose


def action_count(view: SequenceView) -> int:
    return FIRST_PLAY + (_WAYS + _PLACING_WAYS * LENGTH) * len(SPACES)


def action_of(view: SequenceView, move: SequenceMove) -> int:
    return action_number(move)


def action_number(move: SequenceMove) -> int:
    if isinstance(move, Play):
        return FIRST_PLAY + _plane_of(move) * len(SPACES) + _NUMBERS[move.space]
    return 1 + DECK.index(move.card) if isinstance(move, Exchange) else 0


def _plane_of(play: Play) -> int:
    """The fives on offer lie in one line, so the new chip's place in a five tells them apart."""
    way = _JACK_WAYS.get(play.card, 0)
    if play.ends is None:
        return way
    first, last = (end.position for end in play.ends)
    place = (play.space.position - first) * (LENGTH - 1) // (last - first)
    return _WAYS + way * LENGTH + place


def features(view: SequenceView) -> dict[str, Feature]:
    seats = starting_at(view.seat, range(len(view.teams)))
    teams = list(dict.fromkeys(starting_at(view.seat, view.teams)))
    hand_size = HAND_SIZES[len(seats)]
    return {
        "chips": Feature([view.chips.get(space) == team for team in teams for space in _NUMBERS]),
        "locked": Feature(counts(view.locked, SPACES)),
        "last_move": Feature(counts([view.last_move.space] if view.last_move else [], SPACES)),
        "hand": Feature(counts(view.hand, DECK), COPIES),
        "discards": Feature(counts(view.discards, DECK), COPIES),
        "sequences": Feature(counts((made.team for made in view.sequences), teams), MOST_SEQUENCES),
        "turn": Feature(counts([view.turn], seats)),
        "hand_sizes": Feature(starting_at(view.seat, view.hand_sizes), hand_size),
        "draw_size": Feature([view.draw_size], COPIES * len(DECK)),
        "exchanged": Feature([view.exchanged]),
    }


def picture(view: SequenceView) -> list[Detail]:
    cells = [_cell(view, space) for space in SPACES.values()]
    rows = [("", list(COLUMNS))]
    rows += [(str(row + 1), cells[row * SIZE : (row + 1) * SIZE]) for row in range(SIZE)]
    return [
        *(f"{label:>2}" + "".join(f"{cell:>4}" for cell in row) for label, row in rows),
        phrase("envs.picture.teams", colours=" ".join(view.teams)),
    ]


def _cell(view: SequenceView, space: Space) -> str:
    if team := view.chips.get(space):
        return f"[{team[0].upper()}]" if space in view.locked else f"({team[0]})"
    return space.card.face if space.card else "**"
