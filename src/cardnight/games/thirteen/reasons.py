"""Why a move is worth making: the weightiest thing that it does for the hand."""

from cardnight.core.cards import Cards, faces
from cardnight.core.phrases import Phrase, phrase
from cardnight.games.thirteen.holdings import combinations_in
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.odds import rivals
from cardnight.games.thirteen.order import HEIGHT, PACK, RANK, TWO
from cardnight.games.thirteen.shapes import Combination, combination_of
from cardnight.games.thirteen.view import ThirteenView


def reason_for(view: ThirteenView, move: Play) -> Phrase:
    """Something true of `move`, which is any of `view.legal`."""
    plays = [each.cards for each in view.legal if each.cards]
    if not move.cards:
        return _for_passing(view, plays)
    return _for_the_finish(view, move.cards) or _for_the_hand(view, move.cards, plays)


def _for_passing(view: ThirteenView, plays: list[Cards]) -> Phrase:
    if not plays:
        if view.seat in view.passed:
            return phrase("coach.thirteen.sits_out")
        return phrase("coach.thirteen.cannot_beat", pile=faces(view.pile))
    if all(RANK[cards[-1]] == TWO for cards in plays):
        return phrase("coach.thirteen.saves_twos")
    for held in _holdings(view, view.hand):
        if all(_splits(view, cards, held) for cards in plays):
            return phrase("coach.thirteen.keeps_whole", holding=_holding(held))
    return phrase("coach.thirteen.holds_back", cards=faces(min(plays, key=_price)))


def _for_the_finish(view: ThirteenView, cards: Cards) -> Phrase | None:
    rest = _without(view.hand, cards)
    if not rest:
        return phrase("coach.thirteen.goes_out")
    if view.pile and _is_bomb(cards):
        return phrase("coach.thirteen.chops", pile=faces(view.pile))
    if 1 in rivals(view).values():
        if len(cards) > 1:
            return phrase("coach.thirteen.too_many_to_follow", count=len(cards))
        if cards[0] == view.hand[-1]:
            return phrase("coach.thirteen.guards")
    if any(held.cards == rest for held in _holdings(view, rest)) or len(rest) == 1:
        return phrase("coach.thirteen.leaves_one_play", cards=faces(rest))
    seen = {card for pile in view.history for turn in pile for card in turn.cards}
    if len(cards) == 1 and seen.union(view.hand).issuperset(PACK[HEIGHT[cards[0]] :]):
        return phrase("coach.thirteen.highest_left", card=cards[0])
    return None


def _for_the_hand(view: ThirteenView, cards: Cards, plays: list[Cards]) -> Phrase:
    if view.must_include:
        return phrase("coach.thirteen.opens", card=view.must_include, count=len(cards))
    if len(cards) > 2:
        return phrase("coach.thirteen.sheds", count=len(cards))
    holdings = _holdings(view, view.hand)
    longest = holdings[0] if holdings else None
    if longest and len(longest.cards) > 2 and not _splits(view, cards, longest):
        others = (each for each in plays if len(each) == len(cards))
        if any(_splits(view, each, longest) for each in others):
            return phrase("coach.thirteen.keeps_whole", holding=_holding(longest))
    if len(cards) == 1 and not any(cards[0] in held.cards for held in holdings):
        return phrase("coach.thirteen.loose_card", card=cards[0])
    if view.pile and cards == min(plays, key=_price):
        return phrase("coach.thirteen.cheapest", pile=faces(view.pile))
    if cards[0] == view.hand[0]:
        return phrase("coach.thirteen.lowest", card=cards[0])
    if view.pile:
        return phrase("coach.thirteen.raises", card=cards[-1])
    return phrase("coach.thirteen.keeps_lower", card=view.hand[0])


def _holdings(view: ThirteenView, hand: Cards) -> list[Combination]:
    """The combinations of several cards, longest first."""
    found = [
        held
        for width in (4, 3, 2, 1)
        for held in combinations_in(hand, width)
        if len(held.cards) > 1 and (view.rules.twos_in_runs or not held.runs_to_two)
    ]
    return sorted(found, key=lambda held: -len(held.cards))


def _splits(view: ThirteenView, cards: Cards, held: Combination) -> bool:
    """Whether too few cards of some rank would be left to make `held`."""
    left = [card.rank for card in _without(view.hand, cards)]
    return any(left.count(card.rank) < held.shape.width for card in held.cards)


def _holding(held: Combination) -> Phrase:
    key = f"coach.holding.{held.shape.kind}"
    if held.shape.length > 1:
        return Phrase(key, {"length": Phrase(f"coach.number.{held.shape.length}")})
    return Phrase(key, {"ranks": Phrase(f"thirteen.ranks.{held.cards[0].rank}")})


def _without(hand: Cards, cards: Cards) -> Cards:
    return tuple(card for card in hand if card not in cards)


def _is_bomb(cards: Cards) -> bool:
    play = combination_of(cards)
    return play is not None and play.is_bomb


def _price(cards: Cards) -> tuple[int, list[int]]:
    return len(cards), [HEIGHT[card] for card in reversed(cards)]
