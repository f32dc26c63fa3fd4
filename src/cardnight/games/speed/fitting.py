"""Which cards go on which. Ranks form a ring, with the ace between the king and the 2."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from cardnight.core.cards import CARDS, JOKER, RANKS, Card, Cards, without
from cardnight.games.speed.options import Rules

UP, DOWN = 1, -1


@cache
def step(rank: str, way: int) -> str:
    return RANKS[(RANKS.index(rank) + way) % len(RANKS)]


@cache
def ranks_on(top: str, rules: Rules) -> tuple[str, ...]:
    """The ranks that may go on the rank `top`."""
    jokers = (JOKER.rank,) if rules.jokers else ()
    if top == JOKER.rank:
        return (*RANKS, *jokers)
    same = (top,) if rules.doubles else ()
    return (step(top, DOWN), *same, step(top, UP), *jokers)


@cache
def cards_on(rules: Rules) -> dict[Card, frozenset[Card]]:
    """For each top card, the cards that may go on it."""
    return {
        top: frozenset(card for card in CARDS.values() if card.rank in ranks_on(top.rank, rules))
        for top in CARDS.values()
    }


def fitting(hand: Cards, top: Card, rules: Rules) -> list[Cards]:
    """Each card and each run of `hand` that goes on `top`, once."""
    wanted = cards_on(rules)[top]
    found: list[Cards] = []
    for card in hand:
        if card in wanted and (card,) not in found:
            found.append((card,))
    if found and rules.sequences:
        return list(dict.fromkeys((*found, *_runs(hand, top))))
    return found


def _runs(hand: Cards, top: Card) -> Iterator[Cards]:
    starts = RANKS if top == JOKER else top.rank
    return chain.from_iterable(_steps(hand, rank, way) for rank in starts for way in (UP, DOWN))


def _steps(hand: Cards, rank: str, way: int) -> Iterator[Cards]:
    """Every way to step on from `rank`, a rank at a time. A joker stands for any rank."""
    wanted = step(rank, way)
    for card in dict.fromkeys(hand):
        if card.rank == wanted or card == JOKER:
            yield (card,)
            for rest in _steps(without(hand, card), wanted, way):
                yield (card, *rest)
