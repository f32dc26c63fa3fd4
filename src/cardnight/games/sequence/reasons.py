"""Why a move is worth making: the weightiest thing that it does on the board."""

from cardnight.core.phrases import Phrase, phrase
from cardnight.games.sequence.board import CORNERS, Mask, Space, mask_of
from cardnight.games.sequence.cards import ONE_EYED_JACKS
from cardnight.games.sequence.fives import LENGTH, THROUGH, Five, finished, winning_fives
from cardnight.games.sequence.moves import Exchange, Play, SequenceMove
from cardnight.games.sequence.view import SequenceView

Line = tuple[int, Five]  # how many of its spaces a team holds, corners included


def reason_for(view: SequenceView, move: SequenceMove) -> Phrase:
    """Something true of `move`, which is any of `view.legal`."""
    if isinstance(move, Exchange):
        return phrase("coach.sequence.dead", card=move.card)
    if not isinstance(move, Play):
        return phrase("coach.sequence.no_play")
    if move.card in ONE_EYED_JACKS:
        return _for_removing(view, move.space)
    return _for_placing(view, move.space)


def _for_removing(view: SequenceView, space: Space) -> Phrase:
    colour = view.chips[space]
    count, five = _best_line(view, colour, space)
    if count < 2:
        return phrase("coach.sequence.frees", space=str(space), team=_team(colour))
    return phrase("coach.sequence.breaks", team=_team(colour), **_worded(count, five))


def _for_placing(view: SequenceView, space: Space) -> Phrase:
    assert view.seat is not None
    own = view.teams[view.seat]
    if _wins(view, own, space):
        return phrase("coach.sequence.wins", space=str(space))
    built, ours = _best_line(view, own, space)
    if built == LENGTH - 1:
        return phrase("coach.sequence.completes", line=_line(ours))
    rivals = [each for each in dict.fromkeys(view.teams[view.seat :] + view.teams) if each != own]
    rivals.sort(key=lambda each: not _wins(view, each, space))
    rival = max(rivals, key=lambda each: _best_line(view, each, space)[0])
    blocked, theirs = _best_line(view, rival, space)
    if blocked > max(built, 1):
        return phrase("coach.sequence.blocks", team=_team(rival), **_worded(blocked, theirs))
    if built > 0:
        return phrase("coach.sequence.builds", **_worded(built + 1, ours))
    if lines := _open_lines(view, own, space):
        return phrase("coach.sequence.starts", space=str(space), count=len(lines))
    return phrase("coach.sequence.spare", space=str(space))


def _held(view: SequenceView, colour: str) -> Mask:
    return CORNERS | mask_of(space for space, owner in view.chips.items() if owner == colour)


def _wins(view: SequenceView, colour: str, space: Space) -> bool:
    assert view.rules.sequences_to_win is not None
    return bool(winning_fives(_held(view, colour) | space.bit, view.rules.sequences_to_win))


def _open_lines(view: SequenceView, colour: str, space: Space) -> list[Five]:
    """The fives through `space` that could still be a new sequence of this colour."""
    held, locked = _held(view, colour), mask_of(view.locked)
    if _wins(view, colour, space):  # nine in a row may overlap the locked five as it likes
        return list(finished(held | space.bit, THROUGH[space]))
    others = mask_of(view.chips) & ~held
    return [
        five
        for five in THROUGH[space]
        if not five.mask & others and (five.mask & locked).bit_count() <= 1
    ]


def _best_line(view: SequenceView, colour: str, space: Space) -> Line:
    held = _held(view, colour)
    lines = [((five.mask & held).bit_count(), five) for five in _open_lines(view, colour, space)]
    return max(lines, key=lambda line: line[0], default=(0, THROUGH[space][0]))


def _worded(count: int, five: Five) -> dict[str, Phrase]:
    return {"held": Phrase(f"coach.number.{count}"), "line": _line(five)}


def _line(five: Five) -> Phrase:
    first, last = map(str, five.ends)
    if first[0] == last[0]:
        return phrase("coach.line.column", column=first[0])
    if first[1:] == last[1:]:
        return phrase("coach.line.row", row=first[1:])
    return phrase("coach.line.diagonal", first=first, last=last)


def _team(colour: str) -> Phrase:
    return Phrase(f"coach.team.{colour}")
