"""Finds the combinations that a hand holds. Every hand given is sorted."""

from bisect import bisect
from functools import cache, lru_cache
from itertools import chain, combinations, product

from cardnight.core.cards import Cards
from cardnight.games.thirteen.order import HEIGHT, PACK, RANK
from cardnight.games.thirteen.shapes import SHORTEST_RUN, SINGLE, Combination, Shape, laid_as

Stretch = tuple[Cards, ...]  # the cards held of each of some consecutive ranks

_SINGLES = {card: laid_as((card,), SINGLE) for card in PACK}
_FEWEST_REPEATS_IN_A_BOMB = 3  # a four repeats its rank three times, as three pairs do theirs


@lru_cache(maxsize=2**8)
def combinations_in(hand: Cards, width: int) -> tuple[Combination, ...]:
    """Every combination with `width` cards to a rank, by top rank: its sets, then its runs."""
    plays: list[Combination] = []
    ranks = _ranks(hand)
    stretch: Stretch = ()
    for rank, cards in ranks.items():
        if len(cards) < width:
            stretch = ()
            continue
        plays += _sets(cards, width)
        stretch = (*stretch, cards) if rank - 1 in ranks else (cards,)
        if len(stretch) >= SHORTEST_RUN and width <= 2:
            for length in range(len(stretch), SHORTEST_RUN - 1, -1):
                plays += _runs(stretch[-length:], width)
    return tuple(plays)


def rivals_to(pile: Combination, hand: Cards) -> list[Combination]:
    """The combinations of the pile's shape that reach its top rank or a higher one."""
    if pile.shape == SINGLE:  # the commonest pile, and no search is needed
        higher = hand[bisect(hand, pile.highest, key=HEIGHT.__getitem__) :]
        return [_SINGLES[card] for card in higher]
    width, length = pile.shape
    lowest, ranks = RANK[pile.cards[0]], _ranks(hand)
    plays: list[Combination] = []
    stretch: Stretch = ()
    for rank, cards in ranks.items():
        if rank < lowest or len(cards) < width:
            stretch = ()
        elif length == 1:
            plays += _sets(cards, width)
        else:
            stretch = (*stretch, cards) if rank - 1 in ranks else (cards,)
            if len(stretch) >= length:
                plays += _runs(stretch[-length:], width)
    return plays


def bombs_in(hand: Cards) -> list[Combination]:
    if len(hand) - len(_ranks(hand)) < _FEWEST_REPEATS_IN_A_BOMB:
        return []
    return [play for width in (2, 4) for play in combinations_in(hand, width) if play.is_bomb]


@cache
def _sets(cards: Cards, width: int) -> tuple[Combination, ...]:
    """Each way to take `width` of these cards, which are of one rank."""
    return tuple(laid_as(taken, Shape(width, 1)) for taken in combinations(cards, width))


@lru_cache(maxsize=2**7)
def _runs(ranks: Stretch, width: int) -> list[Combination]:
    """Each way to take `width` cards from every one of these consecutive ranks."""
    shape = Shape(width, len(ranks))
    if width == 1:
        return [laid_as(cards, shape) for cards in product(*ranks)]
    ways = product(*(combinations(cards, width) for cards in ranks))
    return [laid_as(tuple(chain(*sets)), shape) for sets in ways]


@lru_cache(maxsize=2**7)
def _ranks(hand: Cards) -> dict[int, Cards]:
    """The cards of each rank that is held."""
    held: dict[int, Cards] = {}
    for card in hand:
        rank = RANK[card]
        held[rank] = (*held[rank], card) if rank in held else (card,)
    return held
