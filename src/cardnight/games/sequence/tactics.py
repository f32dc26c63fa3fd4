"""The `easy` and `normal` bots."""

from random import Random

from cardnight.games.sequence.board import CORNERS
from cardnight.games.sequence.cards import JACKS, ONE_EYED_JACKS
from cardnight.games.sequence.fives import THROUGH
from cardnight.games.sequence.moves import Exchange, Play, SequenceMove
from cardnight.games.sequence.prospects import Prospects
from cardnight.games.sequence.threats import Position
from cardnight.games.sequence.view import SequenceView

EASY_WHIM = 1.5  # by how many chips `easy` may misjudge a line


def easy(view: SequenceView, random: Random) -> SequenceMove:
    """Takes a win, or adds to its longest line. It never looks at the other teams' lines."""
    position = Position.seen_in(view)
    if obvious := _obvious_move(view, position):
        return obvious
    held = position.chips[0] | CORNERS
    blocked = sum(position.chips[1:])

    def appeal(play: Play) -> float:
        lines = (five.mask for five in THROUGH[play.space] if not five.mask & blocked)
        longest = max(((line & held).bit_count() for line in lines), default=0)
        return longest + random.uniform(0, EASY_WHIM)

    return max(_plays(view), key=appeal)


def normal(view: SequenceView, random: Random) -> SequenceMove:
    """Takes a win, stops a loss, and otherwise makes the play that builds and blocks most."""
    position = Position.seen_in(view)
    if obvious := _obvious_move(view, position):
        return obvious
    plays = _safest(_plays(view), position)
    random.shuffle(plays)  # so that equal plays are equally likely
    prospects = Prospects(view, position)
    return max(plays, key=lambda play: (prospects.worth(play), prospects.room_to_grow(play)))


def _plays(view: SequenceView) -> list[Play]:
    return [move for move in view.legal if isinstance(move, Play)]


def _obvious_move(view: SequenceView, position: Position) -> SequenceMove | None:
    """A win, else an exchange (which costs nothing), else a forced pass."""
    plays, winning = _plays(view), position.winning_spaces(0)
    if wins := [play for play in plays if play.space.bit & winning]:
        return min(wins, key=lambda play: play.card in JACKS)
    exchange = next((move for move in view.legal if isinstance(move, Exchange)), None)
    return exchange or (None if plays else view.legal[0])


def _safest(plays: list[Play], position: Position) -> list[Play]:
    """The plays that leave the other teams the fewest winning spaces."""
    danger = position.danger()
    threatened = 0
    for team in range(1, len(position.chips)):
        threatened |= position.winning_spaces(team)
    # A removal is always looked at, since the space that it frees may be a winning one.
    left = [
        position.after(play).danger()
        if play.card in ONE_EYED_JACKS or play.space.bit & threatened
        else danger
        for play in plays
    ]
    least = min(left)
    return [play for play, danger in zip(plays, left, strict=True) if danger == least]
