"""The points that hang on a move under southern scoring, judged from a view."""

from cardnight.core.cards import Cards
from cardnight.games.thirteen.odds import rivals
from cardnight.games.thirteen.order import less
from cardnight.games.thirteen.prices import price, rot
from cardnight.games.thirteen.scoring import FROZEN_FLAT
from cardnight.games.thirteen.shapes import combination_of
from cardnight.games.thirteen.view import ThirteenView

NEAR = 4.0  # a rival with this many cards is as likely as not to go out before the next chance


def points_at_stake(view: ThirteenView, cards: Cards) -> float:
    """What laying `cards`, or passing, wins at once, less what it leaves at risk."""
    rest = less(view.hand, cards)
    sizes, rotting = rivals(view).values(), rot(rest, view.rules)[0]
    someone_out = _soon_out(min(sizes))
    if view.rules.play_out:  # only the last seat's cards rot
        risk, freezing = _soon_out(sum(sizes)) * rotting, FROZEN_FLAT + rotting
    else:
        risk, freezing = someone_out * (rotting + len(rest)), len(rest)
    if not cards and not _has_laid(view):
        risk += someone_out * freezing
    return _won_by_chopping(view, cards) - risk


def _won_by_chopping(view: ThirteenView, cards: Cards) -> int:
    if not (cards and view.pile):
        return 0
    play, pile = combination_of(cards), combination_of(view.pile)
    if not (play and pile and play.is_bomb and view.cards_left[view.plays[-1].seat]):
        return 0
    won = price(pile, view.rules)
    if view.debt:  # a seat that chops back is also rid of its own debt
        won += view.debt.amount * (2 if view.debt.payer == view.seat else 1)
    return won


def _has_laid(view: ThirteenView) -> bool:
    return any(turn.cards for pile in view.history for turn in pile if turn.seat == view.seat)


def _soon_out(size: int) -> float:
    return 1 / (1 + (size / NEAR) ** 2)
