"""What an attentive player can work out from a view."""

from collections import Counter

from cardnight.core.cards import JOKER
from cardnight.games.speed.deal import pack_for
from cardnight.games.speed.view import Catchable, SpeedView


def unseen_ranks(view: SpeedView) -> Counter[str]:
    """The cards that other seats could be holding, by rank."""
    pack = Counter(card.rank for card in pack_for(len(view.tops), view.rules))
    held = Counter(card.rank for card in view.hand)
    return pack - held - Counter(view.face_up) - Counter(view.reshuffled)


def saw_foul(view: SpeedView) -> bool:
    """Whether another seat's joker was a foul, however the hidden cards lie."""
    joker = view.catchable
    if joker is None or joker.seat == view.seat:
        return False
    wanted = {rank for top in joker.tops for rank in view.fits[top.rank]} - {JOKER.rank}
    held_a_fit = _laid_more_than_drawn(joker, wanted) or _too_few_misfits(view, joker, wanted)
    return held_a_fit and _had_a_card_to_spare(view, joker)


def _laid_more_than_drawn(joker: Catchable, wanted: set[str]) -> bool:
    """Whether the accused has shown more cards that fitted than they can have drawn since."""
    unexplained = 0
    for play in joker.laid:
        unexplained += sum(card.rank in wanted for card in play.cards)
        if unexplained > 0:
            return True
        unexplained -= play.drawn
    return False


def _too_few_misfits(view: SpeedView, joker: Catchable, wanted: set[str]) -> bool:
    """Whether the cards that did not fit are too few to have filled the accused's hand."""
    laid = [card for play in joker.laid for card in play.cards]
    in_hand = view.cards_left[joker.seat] - view.draw[joker.seat]
    hand_then = in_hand + len(laid) - sum(play.drawn for play in joker.laid)
    candidates = unseen_ranks(view) + Counter(card.rank for card in laid)
    return sum(count for rank, count in candidates.items() if rank not in wanted) < hand_then


def _had_a_card_to_spare(view: SpeedView, joker: Catchable) -> bool:
    """A seat's one card besides jokers must be kept for last, so it makes no foul.

    Whatever a play leaves includes such a card. Jokers alone cannot account for a long pile.
    """
    shown = sum(card != JOKER for play in joker.laid for card in play.cards)
    left = view.cards_left[joker.seat]
    return shown + max(min(left, 1), left - unseen_ranks(view)[JOKER.rank]) > 1
