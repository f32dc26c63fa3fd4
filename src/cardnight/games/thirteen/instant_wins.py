"""Hands that win as they are dealt."""

from collections.abc import Callable

from cardnight.core.cards import Cards
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.order import HEIGHT, TWO, by_rank

HAND_SIZE = 13

# What each reason asks of a hand, given how many cards it has of each rank.
_CLAIMS: dict[str, Callable[[list[int]], bool]] = {
    "dragon": lambda counts: all(counts[:TWO]),
    "four_twos": lambda counts: counts[TWO] == 4,
    "five_pairs": lambda counts: any(min(counts[low : low + 5]) >= 2 for low in range(TWO - 4)),
    "six_pairs": lambda counts: sum(count // 2 for count in counts) == 6,
}

# The reasons that each choice of `instant_wins` allows, the strongest first.
_REASONS: dict[str, tuple[str, ...]] = {
    "off": (),
    "classic": ("dragon", "four_twos"),
    "southern": ("dragon", "four_twos", "five_pairs", "six_pairs"),
}


def instant_win(hands: tuple[Cards, ...], rules: Rules) -> tuple[int, str] | None:
    """The seat that wins as dealt, and the reason."""
    dealt = {seat: _rank_counts(hand) for seat, hand in enumerate(hands) if len(hand) == HAND_SIZE}
    for reason in _REASONS[rules.instant_wins]:
        if seats := [seat for seat, counts in dealt.items() if _CLAIMS[reason](counts)]:
            return max(seats, key=lambda seat: HEIGHT[hands[seat][-1]]), reason
    return None


def _rank_counts(hand: Cards) -> list[int]:
    return list(map(len, by_rank(hand)))
