"""What sets one move apart from another: what it sheds, and what it lets follow."""

from collections.abc import Hashable, Iterator

from cardnight.core.cards import JOKER, faces
from cardnight.core.phrases import Phrase, phrase
from cardnight.games.speed.evidence import saw_foul, unseen_ranks
from cardnight.games.speed.moves import CATCH, FLIP, SPEED, Play, SpeedMove
from cardnight.games.speed.outlook import outlook_of
from cardnight.games.speed.view import SpeedView


def gist(view: SpeedView, move: SpeedMove) -> Hashable:
    if isinstance(move, Play):
        return view.tops[move.pile].rank, *(card.rank for card in move.cards)
    return move


def why_forced(view: SpeedView, move: SpeedMove) -> Phrase:
    if isinstance(move, Play):
        return phrase("coach.speed.only_fit")
    return _for_calling(view, move)


def contrasts(view: SpeedView, move: SpeedMove, other: SpeedMove) -> Iterator[Phrase]:
    if not isinstance(move, Play):
        yield _for_calling(view, move)
    elif isinstance(other, Play):
        yield from _between_plays(view, move, other)
    elif other == CATCH and not saw_foul(view):
        yield phrase("coach.speed.no_proof")


def _for_calling(view: SpeedView, move: SpeedMove) -> Phrase:
    if move == SPEED:
        return phrase("coach.speed.calls")
    if move == FLIP:
        return phrase("coach.speed.stuck")
    return phrase("coach.speed.foul_seen" if saw_foul(view) else "coach.speed.foul_guessed")


def _between_plays(view: SpeedView, play: Play, other: Play) -> Iterator[Phrase]:
    unseen = unseen_ranks(view)
    this, that = outlook_of(play, view, unseen), outlook_of(other, view, unseen)
    if JOKER in other.cards and JOKER not in play.cards:
        yield phrase("coach.speed.keeps_joker")
    if len(play.cards) > len(other.cards):
        yield phrase("coach.speed.run", count=len(play.cards), fewer=len(other.cards))
    # No play may leave nothing but jokers, so with one in hand a streak may stop short.
    if len(this.streak) > len(that.streak) and view.hand.count(JOKER) == play.cards.count(JOKER):
        yield phrase("coach.speed.sets_up", cards=faces(this.streak))
    if this.ranks > that.ranks and len(play.cards) == len(other.cards) == 1:
        yield phrase("coach.speed.twin", card=play.cards[0])
    if this.openings == 0 < that.openings:
        yield phrase("coach.speed.shuts_out")
    elif this.openings < that.openings:
        yield phrase("coach.speed.starves", count=this.openings, more=that.openings)
