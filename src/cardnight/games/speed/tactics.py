"""What the bots play. How soon they play it is up to their reflexes."""

from collections import Counter
from random import Random

from cardnight.core.cards import JOKER
from cardnight.games.speed.evidence import saw_foul, unseen_ranks
from cardnight.games.speed.moves import CATCH, FLIP, SPEED, Play, SpeedMove
from cardnight.games.speed.outlook import outlook_of
from cardnight.games.speed.view import SpeedView

# What a play is worth, in cards laid by it.
FOLLOW_UP = 0.6  # each card that could come next, if nobody gets in first
VARIETY = 0.3  # each different rank kept in hand
OPENING = -3.0  # a top card that every unseen card would fit
SPENT_JOKER = -1.2


def easy(view: SpeedView, random: Random) -> SpeedMove | None:
    """Plays any card that fits, with no thought for the next."""
    plays = _fair_plays(view)
    return random.choice(plays) if plays else _call(view)


def normal(view: SpeedView, random: Random) -> SpeedMove | None:
    """Sets up its own next cards, keeps a varied hand, and leaves the others little to play on."""
    if plays := _fair_plays(view):
        return _best(plays, view, random)
    if SPEED not in view.legal and _catch_is_free(view):
        return CATCH
    return _call(view)


def strong(view: SpeedView, random: Random) -> SpeedMove | None:
    """Chooses cards as `normal` does, and catches a joker only when it can prove the foul."""
    # A catch sheds cards from the draw pile, so without one it is a waste of time.
    if view.seat is not None and view.draw[view.seat] and CATCH in view.legal and saw_foul(view):
        return CATCH
    if plays := _fair_plays(view):
        return _best(plays, view, random)
    return _call(view)


def _best(plays: list[Play], view: SpeedView, random: Random) -> Play:
    random.shuffle(plays)
    unseen = unseen_ranks(view)
    return max(plays, key=lambda play: _worth(play, view, unseen))


def _fair_plays(view: SpeedView) -> list[Play]:
    """The legal plays that are no foul: a joker only when nothing else will go."""
    plays = [move for move in view.legal if isinstance(move, Play)]
    return [play for play in plays if JOKER not in play.cards] or plays


def _call(view: SpeedView) -> SpeedMove | None:
    return next((call for call in (SPEED, FLIP) if call in view.legal), None)


def _catch_is_free(view: SpeedView) -> bool:
    """Whether a right catch would shed cards, while a wrong one could bring none."""
    if view.catchable is None or view.seat is None or CATCH not in view.legal:
        return False
    return view.draw[view.seat] > 0 and view.draw[view.catchable.seat] == 0


def _worth(play: Play, view: SpeedView, unseen: Counter[str]) -> float:
    after = outlook_of(play, view, unseen)
    return (
        len(play.cards)
        + FOLLOW_UP * len(after.streak)
        + VARIETY * after.ranks
        + OPENING * after.openings / max(unseen.total(), 1)
        + SPENT_JOKER * play.cards.count(JOKER)
    )
