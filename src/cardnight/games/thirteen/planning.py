"""Splits a hand into the plays that will be least trouble to get rid of."""

from collections.abc import Callable
from typing import NamedTuple

from cardnight.core.cards import Cards
from cardnight.games.thirteen.holdings import combinations_in
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.shapes import Combination


class Plan(NamedTuple):
    cost: float
    plays: tuple[Combination, ...]


class Planner:
    """Plans a hand and what is left of it after a play. Parts of the hand are bit masks."""

    def __init__(self, hand: Cards, rules: Rules, cost: Callable[[Combination], float]) -> None:
        self._bits = {card: 1 << position for position, card in enumerate(hand)}
        self._by_lowest: dict[int, list[tuple[int, float, Combination]]] = {
            bit: [] for bit in self._bits.values()
        }
        for width in (1, 2, 3, 4):
            for play in combinations_in(hand, width):
                if rules.twos_in_runs or not play.runs_to_two:
                    entry = (self._mask(play.cards), cost(play), play)
                    self._by_lowest[self._bits[play.cards[0]]].append(entry)
        self._whole = self._mask(hand)
        self._plans = {0: Plan(0.0, ())}

    def without(self, cards: Cards) -> Plan:
        """The cheapest split of the hand once `cards` have gone."""
        return self._plan(self._whole - self._mask(cards))

    def _plan(self, held: int) -> Plan:
        if held not in self._plans:
            # Some play has to take the lowest card, so only those plays need be tried.
            cost, mask, play = min(
                (cost + self._plan(held - mask).cost, mask, play)
                for mask, cost, play in self._by_lowest[held & -held]
                if held & mask == mask
            )
            self._plans[held] = Plan(cost, (play, *self._plans[held - mask].plays))
        return self._plans[held]

    def _mask(self, cards: Cards) -> int:
        return sum(map(self._bits.__getitem__, cards))
