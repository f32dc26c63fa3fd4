"""What sets one move apart from another: threats and forks, jacks, the hand's plan, room."""

from collections.abc import Hashable, Iterator

from cardnight.core.cards import Card, faces
from cardnight.core.phrases import Phrase, phrase
from cardnight.games.sequence.board import CORNERS
from cardnight.games.sequence.cards import JACKS, TWO_EYED_JACKS
from cardnight.games.sequence.fives import LENGTH, Five
from cardnight.games.sequence.moves import Exchange, Pass, Play, SequenceMove
from cardnight.games.sequence.outlook import Line, Outlook
from cardnight.games.sequence.view import SequenceView

Reasons = Iterator[Phrase]


def gist(view: SequenceView, move: SequenceMove) -> Hashable:
    return (move.card in JACKS, move.space) if isinstance(move, Play) else type(move)


def why_forced(view: SequenceView, move: SequenceMove) -> Phrase:
    return phrase("coach.sequence.no_play" if isinstance(move, Pass) else "coach.forced")


def contrasts(view: SequenceView, move: SequenceMove, other: SequenceMove) -> Reasons:
    this, that = Outlook(view, move), Outlook(view, other)
    if that.wins:
        return
    if isinstance(move, Exchange) and not isinstance(other, Exchange):
        yield phrase("coach.sequence.dead", card=move.card)
    if not isinstance(move, Play):
        return
    if this.wins:
        yield phrase("coach.sequence.wins")
    for topic in (_threats, _jacks, _lines, _cards, _room):
        yield from topic(view, this, that)


def _threats(view: SequenceView, this: Outlook, that: Outlook) -> Reasons:
    left, allowed = this.threats(), that.threats()
    if len(left) < len(allowed):
        team, space = next(threat for threat in allowed if threat not in left)
        yield phrase("coach.sequence.stops_win", team=_team(team), space=space)
    if this.builds == LENGTH > that.builds:
        yield phrase("coach.sequence.completes", line=_line(this.built[0].five))
    gaps = this.gaps()
    if len(gaps) > 1 >= len(that.gaps()):
        yield phrase("coach.sequence.fork", first=str(gaps[0]), second=str(gaps[1]))
    if this.spoils >= LENGTH - 1 > that.spoils:
        yield _spoils(this)


def _jacks(view: SequenceView, this: Outlook, that: Outlook) -> Reasons:
    if that.card in JACKS and this.card not in JACKS:
        key = "keeps_wild" if that.card in TWO_EYED_JACKS else "keeps_remover"
        yield phrase(f"coach.sequence.{key}", card=that.card)


def _lines(view: SequenceView, this: Outlook, that: Outlook) -> Reasons:
    builds, spoils = this.builds > max(that.builds, 1), this.spoils > max(that.spoils, 1)
    plan = max(this.built, key=this.reach, default=None)
    if plan and this.reach(plan) > max([2, *map(that.reach, that.built)]) and this.in_hand(plan):
        key = "holds_the_rest" if this.reach(plan) == LENGTH else "holds_more"
        cards = faces(this.in_hand(plan))
        yield phrase(f"coach.sequence.{key}", cards=cards, **_worded(plan))
    if (builds or spoils) and min(this.builds, this.spoils) >= 3 and this.builds < LENGTH:
        theirs = this.spoilt[0]
        yield phrase(
            "coach.sequence.builds_and_blocks",
            team=_team(theirs.team),
            theirs=_number(theirs.held),
            **_worded(this.built[0]),
        )
    if spoils and (this.spoils >= this.builds or not builds):
        yield _spoils(this)
    if builds:
        yield phrase("coach.sequence.builds", **_worded(this.built[0]))
    if this.opens > max(that.opens, 2):
        yield phrase("coach.sequence.clears", **_worded(this.opened[0]))
    ways = _directions(this.built, 2)
    if len(ways) > max(len(_directions(that.built, 2)), 1):
        yield phrase("coach.sequence.crosses", ways=_number(len(ways)))


def _cards(view: SequenceView, this: Outlook, that: Outlook) -> Reasons:
    """Which of two cards should go first."""
    if not (this.card and that.card) or JACKS & {this.card, that.card}:
        return
    if _is_ours_alone(view, that.card) and not _is_ours_alone(view, this.card):
        yield phrase("coach.sequence.can_wait", card=that.card)
    if len(view.targets[this.card]) < len(view.targets[that.card]):
        yield phrase("coach.sequence.last_space", card=this.card)


def _room(view: SequenceView, this: Outlook, that: Outlook) -> Reasons:
    for least in range(this.builds, 0, -1):
        count, fewer = (sum(line.held >= least for line in each.built) for each in (this, that))
        if count > fewer > 0 and least > 1:
            yield phrase("coach.sequence.more_ways", count=count, held=_number(least), fewer=fewer)
    if len(this.built) > len(that.built) and that.card:
        yield phrase("coach.sequence.room", count=len(this.built), fewer=len(that.built))
    if (count := this.hindered()) > that.hindered():
        yield phrase(f"coach.sequence.{'uproots' if this.removes else 'hinders'}", count=count)


def _is_ours_alone(view: SequenceView, card: Card) -> bool:
    return (view.hand + view.discards).count(card) == 2


def _directions(lines: list[Line], least: int) -> set[int]:
    fives = (line.five for line in lines if line.held >= least)
    return {five.spaces[1].position - five.spaces[0].position for five in fives}


def _spoils(outlook: Outlook) -> Phrase:
    key, line = "breaks" if outlook.removes else "blocks", outlook.spoilt[0]
    return phrase(f"coach.sequence.{key}", team=_team(line.team), **_worded(line))


def _worded(line: Line) -> dict[str, Phrase]:
    where = _line(line.five)
    if line.five.mask & CORNERS:  # or the count would seem one too many
        where = phrase("coach.line.with_corner", line=where)
    return {"held": _number(line.held), "line": where}


def _number(count: int) -> Phrase:
    return Phrase(f"coach.number.{count}")


def _line(five: Five) -> Phrase:
    first, last = map(str, five.ends)
    if first[0] == last[0]:
        return phrase("coach.line.column", column=first[0])
    if first[1:] == last[1:]:
        return phrase("coach.line.row", row=first[1:])
    return phrase("coach.line.diagonal", first=first, last=last)


def _team(colour: str) -> Phrase:
    return Phrase(f"coach.team.{colour}")
