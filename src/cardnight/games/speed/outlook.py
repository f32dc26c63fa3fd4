"""What a play leaves, for its player and for the others."""

from collections import Counter
from typing import NamedTuple

from cardnight.core.cards import JOKER, Cards, without
from cardnight.core.seats import with_item
from cardnight.games.speed.moves import Play
from cardnight.games.speed.view import SpeedView


class Outlook(NamedTuple):
    streak: Cards  # the most that could follow, if nobody gets in first
    ranks: int  # different ones, left in hand
    openings: int  # unseen cards that would fit a pile


def outlook_of(play: Play, view: SpeedView, unseen: Counter[str]) -> Outlook:
    hand = view.hand
    for card in play.cards:
        hand = without(hand, card)
    tops = with_item(view.tops, play.pile, play.cards[-1])
    open_ranks = {rank for top in tops for rank in view.fits[top.rank]}
    return Outlook(
        _longest_streak(hand, tops, view),
        len({card.rank for card in hand}),
        sum(unseen[rank] for rank in open_ranks),
    )


def _longest_streak(hand: Cards, tops: Cards, view: SpeedView) -> Cards:
    """The cards of `hand`, jokers aside, that could be played one after another."""
    longest: Cards = ()
    for card in hand:
        for pile, top in enumerate(tops):
            if card != JOKER and card.rank in view.fits[top.rank]:
                rest = _longest_streak(without(hand, card), with_item(tops, pile, card), view)
                if len(rest) >= len(longest):
                    longest = (card, *rest)
                if len(longest) == len(hand):
                    return longest
    return longest
