"""Why a move is worth making: what it sheds, and what it lets follow."""

from cardnight.core.cards import JOKER, without
from cardnight.core.phrases import Phrase, phrase
from cardnight.games.speed.evidence import saw_foul
from cardnight.games.speed.fitting import UP, step
from cardnight.games.speed.moves import FLIP, SPEED, Play, SpeedMove
from cardnight.games.speed.view import SpeedView


def reason_for(view: SpeedView, move: SpeedMove) -> Phrase:
    """Something true of `move`, which is any of `view.legal`."""
    if isinstance(move, Play):
        return _for_playing(view, move)
    if move == SPEED:
        return phrase("coach.speed.calls")
    if move == FLIP:
        return phrase("coach.speed.stuck")
    return phrase("coach.speed.foul_seen" if saw_foul(view) else "coach.speed.foul_guessed")


def _for_playing(view: SpeedView, play: Play) -> Phrase:
    assert view.seat is not None
    card, top = play.cards[-1], view.tops[play.pile]
    if JOKER in play.cards:
        plain = any(isinstance(each, Play) and JOKER not in each.cards for each in view.legal)
        return phrase("coach.speed.joker_risked" if plain else "coach.speed.joker_needed")
    if len(play.cards) == view.cards_left[view.seat]:
        return phrase("coach.speed.empties")
    if len(play.cards) > 1:
        return phrase("coach.speed.run", count=len(play.cards))
    rest, one_to_go = without(view.hand, card), view.cards_left[view.seat] == 2
    for following in rest:
        # No play may leave nothing but jokers.
        allowed = one_to_go or any(each != JOKER for each in without(rest, following))
        if allowed and following != JOKER and following.rank in view.fits[card.rank]:
            return phrase("coach.speed.sets_up", card=card, next=following)
    if top == JOKER:
        return phrase("coach.speed.on_joker")
    if card.rank == top.rank:
        return phrase("coach.speed.same", card=card, top=top)
    if card.rank == step(top.rank, UP):
        return phrase("coach.speed.one_up", card=card, top=top)
    return phrase("coach.speed.one_down", card=card, top=top)
